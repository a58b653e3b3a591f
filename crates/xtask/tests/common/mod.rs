//! Builds the real programs, and runs them as a user would.

#![allow(dead_code)] // Each test file uses its own part.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;
use std::{env, fs, thread};

use xtask::workspace::{Program, Workspace};

/// The programs that share the command line. Any other needs only its fixtures.
pub const PROGRAMS: [&str; 3] = ["karte", "sudoku", "cardgame"];

pub fn programs() -> Vec<Program> {
    Workspace::current().unwrap().programs().unwrap()
}

/// Cargo builds a binary only for its own crate's tests, so these ask for theirs.
pub fn binary(name: &str) -> PathBuf {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("programs");
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--quiet", "--workspace", "--exclude", "xtask", "--target-dir"]);
        assert!(cargo.arg(&target).status().unwrap().success());
        target.join("debug")
    });
    FOLDER.join(name).with_extension(env::consts::EXE_EXTENSION)
}

/// The input of a fixture, such as `karte/sample-1`.
pub fn fixture(name: &str) -> String {
    fs::read_to_string(Workspace::current().unwrap().root.join(format!("fixtures/{name}.in")))
        .unwrap()
}

/// A program and its arguments, split at spaces, with all three streams piped.
pub fn command(line: &str) -> Command {
    let mut words = line.split(' ');
    let mut command = Command::new(binary(words.next().unwrap()));
    command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn feed(command: &mut Command, input: &[u8]) -> Output {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // A program may rightly stop before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    })
}

/// Standard output, standard error after a `!`, and the exit status.
pub fn transcript(output: Output) -> String {
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    let stderr: String = stderr.lines().flat_map(|line| ["! ", line, "\n"]).collect();
    format!("{stdout}{stderr}exit {}\n", output.status.code().unwrap())
}

pub fn run(line: &str, input: impl AsRef<[u8]>) -> String {
    transcript(feed(&mut command(line), input.as_ref()))
}
