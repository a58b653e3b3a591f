//! The bundles of this workspace's programs.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::thread;

use xtask::binary::Binary;
use xtask::bundle::{posted_length, Bundle, Fit, SIZE_LIMIT};
use xtask::compile::{Build, CHECKED};
use xtask::judge::{Cases, Judge};
use xtask::scratch::Scratch;
use xtask::workspace::{Program, Workspace};

const PROBLEMS: [&str; 3] = ["cardgame", "karte", "sudoku"];
/// This project's programs. One that a user adds need only pass its fixtures.
const OURS: [&str; 4] = ["cardgame", "frame", "karte", "sudoku"];

#[test]
fn every_bundle_passes_its_fixtures() {
    let compile = |program: &Program| {
        let warnings = if OURS.contains(&&*program.name) { "-Dwarnings" } else { "" };
        let scratch = Scratch::new()?;
        let source = scratch.write("bundle.rs", Bundle::of(program)?.text)?;
        let executable =
            Build::with(&format!("{CHECKED} {warnings}")).compile(&source, &scratch)?;
        xtask::Result::Ok((scratch, executable))
    };
    let programs = Workspace::current().unwrap().programs().unwrap();
    let builds = thread::scope(|scope| {
        let jobs = Vec::from_iter(programs.iter().map(|program| scope.spawn(|| compile(program))));
        Vec::from_iter(jobs.into_iter().map(|job| job.join().unwrap()))
    });
    // One at a time, since a program that must share the processor may miss the time limit.
    for (program, build) in programs.iter().zip(builds) {
        let (_scratch, executable) = build.unwrap_or_else(|message| panic!("{message}"));
        let report = Judge::EXACT.judge(&executable, &Cases::find(&program.fixtures()).unwrap());
        assert!(report.passed(), "{}:\n{}{}", program.name, report.problems(), report.summary());
    }
}

/// The name and the bundle of each of these programs.
fn bundles<const N: usize>(names: [&str; N]) -> [(&str, String); N] {
    let workspace = Workspace::current().unwrap();
    names.map(|name| (name, Bundle::of(&workspace.program(name).unwrap()).unwrap().text))
}

#[test]
fn each_problem_fits_dmojs_limit() {
    for (name, text) in bundles(PROBLEMS) {
        let length = posted_length(&text);
        assert!(
            length <= SIZE_LIMIT,
            "the {name} bundle has {length} characters, and DMOJ's limit is {SIZE_LIMIT}; \
            see \"How a long bundle is shortened\" in crates/xtask/README.md"
        );
    }
}

#[test]
fn each_of_our_bundles_is_ascii_and_holds_no_test_or_local_path() {
    let root = Workspace::current().unwrap().root;
    for (name, text) in bundles(OURS) {
        for line in text.lines() {
            assert!(
                line.is_ascii(),
                "the {name} bundle must be ASCII, since a clipboard can mangle other characters, \
                but it has this line:\n{line}"
            );
        }
        assert!(!text.contains("#[test]"), "the {name} bundle must hold no tests");
        assert!(
            !text.contains(root.to_str().unwrap()),
            "the {name} bundle must not hold the path of this checkout"
        );
    }
}

#[test]
fn each_problem_has_its_program_first_and_then_its_own_part_of_the_library() {
    for (name, text) in bundles(PROBLEMS) {
        let (program, library) = text.rsplit_once("mod deck_core {").unwrap_or((&text, ""));
        assert!(
            program.contains("fn main("),
            "in the {name} bundle, the program must come before the library"
        );
        assert!(
            library.find("pub mod ") == library.find(&format!("pub mod {name}")),
            "in the {name} bundle, `{name}` must be the library's first public module"
        );
        let carried = PROBLEMS.iter().filter(|other| library.contains(&format!("mod {other}")));
        assert_eq!(
            Vec::from_iter(carried),
            [&name],
            "the {name} bundle must hold the library's module for that problem, and for no other"
        );
    }
}

#[test]
fn frame_is_bundled_as_written_and_never_panics() {
    let program = Workspace::current().unwrap().program("frame").unwrap();
    let Bundle { text, fit } = Bundle::of(&program).unwrap();
    assert!(fit == Fit::AsWritten && !text.contains("mod read"));
    let scratch = Scratch::new().unwrap();
    let source = scratch.write("bundle.rs", text).unwrap();
    let executable = Build::with("-Dwarnings").compile(&source, &scratch).unwrap();
    // `Binary` finds the fixtures by the file's name.
    let path = scratch.path().join(format!("frame{EXE_SUFFIX}"));
    fs::rename(executable, &path).unwrap();
    let frame = Binary(path.display().to_string().leak());

    let rows = |count| "|...|...|...|\n".repeat(count);
    for (input, message) in [
        (rows(8), "8:14: found 72 cells, expected 81 in a grid"),
        (rows(10), "found text after the 81st cell, expected one grid"),
        (
            "2,,,5,4,,,,\n".repeat(27),
            "1:8: found 3 cells, expected 1, 9 or 81 on a line, with . or 0 for each empty one",
        ),
        (
            "5 3 -1 -1 7 -1 -1 -1 -1\n".to_string() + &rows(8),
            r#"1:5: found "-1", expected a cell: 1 to 9, or . or 0 for an empty one"#,
        ),
    ] {
        let said = frame.run("", input);
        assert_eq!(said, format!("! frame: {message}\nexit 1\n"));
    }
    frame.a_closed_pipe_ends_it_quietly();
    if cfg!(target_os = "linux") {
        let sample = File::open(program.fixtures().join("sample-1.in")).unwrap();
        let full = File::options().write(true).open("/dev/full").unwrap();
        let said = frame.command("").stdin(sample).stdout(full).output().unwrap();
        assert_eq!(said.status.code(), Some(1));
        let message = "frame: No space left on device (os error 28)\n";
        assert_eq!(String::from_utf8_lossy(&said.stderr), message);
    }
}
