//! The bundler and its commands, on a small workspace of their own.

mod commands;
mod examples;
mod packing;
mod pasting;
mod recipes;
mod renaming;

use std::process::Command;

use xtask::bundle::{Bundle, Fit, SIZE_LIMIT};
use xtask::compile::Build;
use xtask::scratch::Scratch;
use xtask::workspace::{Program, Workspace};

const LIB: &str = r#"#![doc = include_str!("../README.md")]
#[macro_use]
pub mod macros;

pub mod a;
pub mod b;
#[cfg(unix)]
pub mod unused;

mod show;
mod word;

pub use self::word::Word;
"#;
const A: &str = "//! Docs.

#[cfg(test)]
mod tests;

/// Docs.
pub struct One;

impl One {
    // Why.
    pub(crate) fn secret(&self) -> u8 {
        crate::b::one()
    }
}
";
const LIBRARY: [(&str, &str); 7] = [
    ("lib.rs", LIB),
    ("macros.rs", "macro_rules! one {\n    () => { 1 };\n}\n"),
    ("a/mod.rs", A),
    ("b.rs", "\u{feff}pub fn one() -> u8 {\r\n    one!() // café\r\n}\r\n// No final newline."),
    ("word.rs", "pub trait Word { fn seven(&self) -> u8 { 7 } }\nimpl Word for u8 {}\n"),
    ("unused.rs", "pub struct Two;\n"),
    (
        "show.rs",
        "impl super::a::One {\n    #[must_use]\n    pub fn show(&self) -> u8 { self.secret() }\n}",
    ),
];

/// A workspace whose only program has these files.
fn workspace(files: &[(&str, &str)]) -> (Scratch, Program) {
    let scratch = Scratch::new().unwrap();
    for (folder, files) in [("deck-core", &LIBRARY[..]), ("fourth", files)] {
        for (name, source) in files {
            scratch.write(&format!("crates/{folder}/src/{name}"), source).unwrap();
        }
    }
    let manifest = "[package]\nversion.workspace = true\n[dependencies.a]\nversion = \"1\"\n";
    scratch.write("Cargo.toml", "[workspace.package]\nversion = \"4.5.6\"\n").unwrap();
    scratch.write("crates/fourth/Cargo.toml", manifest).unwrap();
    let program = Workspace { root: scratch.path().into() }.program("fourth").unwrap();
    (scratch, program)
}

/// A workspace whose program has this `main`, and whose library has this module `b`.
fn with_library(main: &str, library: &str) -> (Scratch, Program) {
    let (scratch, program) = workspace(&[("main.rs", main)]);
    scratch.write("crates/deck-core/src/b.rs", library).unwrap();
    (scratch, program)
}

/// What the bundle of `program` prints.
fn run(program: &Program) -> String {
    let scratch = Scratch::new().unwrap();
    let source = scratch.write("bundle.rs", Bundle::of(program).unwrap().text).unwrap();
    let executable = Build::with("-Awarnings").compile(&source, &scratch).unwrap();
    String::from_utf8(Command::new(executable).output().unwrap().stdout).unwrap()
}

/// The pruned bundle of a program with this `main` and this module `b`, and what it prints.
fn pruned(main: &str, library: &str) -> (String, String) {
    let (_scratch, program) =
        with_library(&format!("{main} //{}", "x".repeat(SIZE_LIMIT)), library);
    let Bundle { text, fit } = Bundle::of(&program).unwrap();
    assert_eq!(fit, Fit::Pruned);
    (text, run(&program))
}
