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

#[test]
fn every_bundle_passes_its_fixtures() {
    let compile = |program: &Program| {
        let is_ours = program.name == "frame" || PROBLEMS.contains(&&*program.name);
        let warnings = if is_ours { "-Dwarnings" } else { "" };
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

#[test]
fn each_problem_fits_dmojs_limit_and_puts_its_solution_first() {
    for name in PROBLEMS {
        let program = Workspace::current().unwrap().program(name).unwrap();
        let text = Bundle::of(&program).unwrap().text;
        let length = posted_length(&text);
        assert!(
            length <= SIZE_LIMIT,
            "the {name} bundle has {length} characters, and DMOJ's limit is {SIZE_LIMIT}; \
            see \"How a long bundle is shortened\" in crates/xtask/README.md"
        );
        assert!(text.is_ascii(), "the {name} bundle has a character that is not ASCII");
        assert!(!text.contains("#[test]") && !text.contains(program.root.to_str().unwrap()));
        assert_eq!(text.find("fn "), text.find("fn main()"), "{name}");

        assert_eq!(text.find("pub mod "), text.find(&format!("pub mod {name}")), "{name}");
        let carried = PROBLEMS.iter().filter(|other| text.contains(&format!("mod {other}")));
        assert_eq!(Vec::from_iter(carried), [&name]);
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

    for (rows, message) in [
        (8, "8:14: found 72 cells, expected 81 in a grid"),
        (10, "found text after the 81st cell, expected one grid"),
    ] {
        let said = frame.run("", "|...|...|...|\n".repeat(rows));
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
