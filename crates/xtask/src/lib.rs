//! Development tasks: bundling the programs, running cases as a judge does, and testing binaries.

pub mod binary;
pub mod bundle;
pub mod compile;
pub mod judge;
pub mod scratch;
pub mod workspace;

use std::io::{self, Write};
use std::path::Path;
use std::{env, fs};

/// A value, or a message for the person who ran the task.
pub type Result<T> = std::result::Result<T, String>;

/// Turns an I/O error into a message that names `path`.
fn at(path: &Path) -> impl Fn(io::Error) -> String + '_ {
    move |error| format!("{}: {error}", path.display())
}

/// `path` from the current folder, if it lies inside that.
pub fn relative(path: &Path) -> &Path {
    let here = env::current_dir().and_then(fs::canonicalize).unwrap_or_default();
    path.strip_prefix(here).ok().filter(|&rest| rest != Path::new("")).unwrap_or(path)
}

/// Prints a line. Unlike `println!`, it does not panic when the reader has gone.
pub fn say(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}

/// Like [`say`], on standard error.
pub fn complain(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}
