//! Development tasks: bundling the programs, and running cases as a judge does.

pub mod bundle;
pub mod compile;
pub mod judge;
pub mod scratch;
pub mod workspace;

use std::path::Path;

/// A value, or a message for the person who ran the task.
pub type Result<T> = std::result::Result<T, String>;

/// Turns an I/O error into a message that names `path`.
fn at(path: &Path) -> impl Fn(std::io::Error) -> String {
    move |error| format!("{}: {error}", path.display())
}
