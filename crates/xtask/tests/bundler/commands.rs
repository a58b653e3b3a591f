//! `bundle` and `judge`, run from the command line.

use std::fs;
use std::process::{Command, Output, Stdio};

use xtask::bundle::SIZE_LIMIT;
use xtask::scratch::Scratch;
use xtask::workspace::Workspace;

use crate::workspace;

pub const XTASK: &str = env!("CARGO_BIN_EXE_xtask");

/// A workspace with this program, and one case that has no input and this answer.
pub fn problem(main: &str, answer: &str) -> Scratch {
    let (scratch, _) = workspace(&[("main.rs", main)]);
    scratch.write("fixtures/fourth/1.in", "").unwrap();
    scratch.write("fixtures/fourth/1.out", answer).unwrap();
    scratch
}

/// A command that finds the workspace in `scratch`.
pub fn command(scratch: &Scratch, program: &str, args: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(args).current_dir(scratch.path());
    command.env("CARGO_MANIFEST_DIR", scratch.path().join("crates/xtask"));
    command
}

/// Whether `command` succeeds, and all that it says.
pub fn outcome(command: &mut Command) -> (bool, String) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    (status.success(), String::from_utf8([stdout, stderr].concat()).unwrap())
}

pub fn xtask(scratch: &Scratch, args: &[&str]) -> (bool, String) {
    outcome(&mut command(scratch, XTASK, args))
}

fn submission(scratch: &Scratch) -> String {
    fs::read_to_string(scratch.path().join("target/submit/fourth.rs")).unwrap()
}

#[test]
fn judging_writes_the_file_that_is_submitted() {
    let scratch = problem("fn main() { print!(\"wrong\") }", "right");
    assert_eq!(xtask(&scratch, &["bundle"]), (true, "target/submit/fourth.rs\n".into()));
    let mended = "fn main() { print!(\"right\") }";
    scratch.write("crates/fourth/src/main.rs", mended).unwrap();
    let (passed, said) = xtask(&scratch, &["judge", "fourth"]);
    assert!(passed, "{said}");
    assert!(submission(&scratch).starts_with(mended));
}

#[test]
fn a_bundle_that_does_not_compile_is_an_error() {
    for (main, message) in [
        ("mod open {", "unclosed delimiter"),
        ("use rand::Rng;\nfn main() {}", "unresolved import `rand`"),
    ] {
        let (passed, said) = xtask(&problem(main, ""), &["bundle"]);
        assert!(!passed && said.contains(message), "{said}");
    }
}

#[test]
fn packing_is_reported_in_one_line() {
    let scratch = problem("fn main() { let _ = deck_core::a::One; }", "");
    scratch
        .write("crates/deck-core/src/show.rs", "// x\n".repeat(SIZE_LIMIT) + "fn f() {}")
        .unwrap();
    let (passed, said) = xtask(&scratch, &["bundle"]);
    assert!(
        passed && said.starts_with("target/submit/fourth.rs\nnote: with library files packed"),
        "{said}"
    );
    assert_eq!(said.lines().count(), 2, "{said}");
}

#[test]
fn warnings_are_shown_and_stop_nothing() {
    let main = format!("fn main() {{}}\nfn idle() {{}}\n// {}", "x".repeat(SIZE_LIMIT));
    for task in ["bundle", "judge"] {
        let scratch = problem(&main, "");
        let (passed, said) = xtask(&scratch, &[task, "fourth"]);
        assert!(passed && said.contains("`idle` is never used"), "{said}");
        assert!(said.contains("DMOJ's limit is 65536"), "{said}");
        assert!(submission(&scratch).starts_with(&main));
    }
}

#[test]
fn errors_and_panics_point_into_the_submission() {
    for main in ["\nfn main() { wrong }", "\nfn main() { panic!() }"] {
        let scratch = problem(main, "");
        let (passed, said) = xtask(&scratch, &["judge", "fourth"]);
        let (_, place) = said.split_once(" target/submit/fourth.rs:").expect(&said);
        let line: usize = place.split(':').next().unwrap().parse().unwrap();
        assert!(!passed);
        assert_eq!(submission(&scratch).lines().nth(line - 1), Some(main.trim()));
    }
}

#[test]
fn a_panic_is_shown_after_debug_lines_and_with_backtraces_on() {
    let main = r#"fn main() { for i in 0..50_000 { eprintln!("debug {i}") } panic!("lost") }"#;
    let scratch = problem(main, "");
    let (passed, said) =
        outcome(command(&scratch, XTASK, &["judge"]).env("RUST_BACKTRACE", "full"));
    assert!(!passed && said.contains("debug 49999") && said.contains("  lost\n"), "{said}");
}

#[test]
fn a_closed_pipe_does_not_change_the_exit_status() {
    for (answer, status) in [("", 0), ("other", 1)] {
        let scratch = problem("fn main() {} fn idle() {}", answer);
        let mut judge = command(&scratch, XTASK, &["judge"]);
        let mut child = judge.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout = None;
        child.stderr = None;
        assert_eq!(child.wait().unwrap().code(), Some(status));
    }
}

#[test]
#[ignore = "needs just, and a system that allows a large stack; CI runs it"]
fn the_recipes_allow_deep_recursion() {
    let main = r#"fn depth(n: u32) -> u32 {
    let frame = std::hint::black_box([1; 64]);
    if n == 0 { 0 } else { depth(n - 1) + std::hint::black_box(&frame)[0] }
}
fn main() { print!("{}", depth(300_000)) }"#;
    let scratch = problem(main, "300000");
    let justfile = Workspace::current().unwrap().root.join("justfile");
    let justfile = fs::read_to_string(justfile).unwrap();
    // Each step that would run a fixture judges this one instead.
    let step = format!("'{XTASK}' judge && true");
    let justfile = justfile.replace("cargo build", "true").replace("cargo test", &step);
    scratch.write("justfile", justfile).unwrap();
    scratch.write(".ci/toolchain", "").unwrap();
    for (recipe, steps) in [("judge", 1), ("test", 3), ("matrix", 1)] {
        let (passed, said) =
            outcome(&mut command(&scratch, "just", &["--set", "xtask", &step, recipe]));
        assert!(passed && said.matches("1 of 1 accepted").count() == steps, "{recipe}: {said}");
    }
}

#[test]
fn the_compiler_can_be_chosen() {
    let scratch = problem("fn main() {}", "");
    for (variables, chosen) in [
        (&[("RUSTC", "no-rustc")][..], "no-rustc"),
        (&[("JUDGE_RUSTC", "no-judge-rustc")], "no-judge-rustc"),
        (&[("RUSTC", "no-rustc"), ("JUDGE_RUSTC", "no-judge-rustc")], "no-judge-rustc"),
    ] {
        let mut judge = command(&scratch, XTASK, &["judge"]);
        let (passed, said) = outcome(judge.env_remove("JUDGE_RUSTC").envs(variables.to_vec()));
        assert!(!passed && said.contains(&format!("xtask: {chosen}: ")), "{said}");
    }
}

#[test]
fn missed_cases_are_counted() {
    let scratch = problem("fn main() {}", "other");
    for (file, text) in [("2.in", ""), ("2.out", "other"), ("3.in", ""), ("3.out", "")] {
        scratch.write(&format!("fixtures/fourth/{file}"), text).unwrap();
    }
    let (passed, said) = xtask(&scratch, &["judge", "fourth"]);
    assert!(!passed && said.ends_with("xtask: fourth missed 2 cases\n"), "{said}");
}

#[test]
fn a_misnamed_fixture_folder_is_named_beside_the_programs() {
    let scratch = problem("fn main() {}", "");
    scratch.write("fixtures/forth/1.in", "").unwrap();
    let message = "xtask: fixtures/forth/: no program is called \"forth\"; there are fourth\n";
    assert_eq!(xtask(&scratch, &["fixtures"]), (false, message.into()));
}

#[test]
fn a_lack_of_cases_is_found_before_compiling() {
    let (passed, said) = xtask(&problem("not Rust", ""), &["judge", "fourth", "crates"]);
    assert!(!passed && said.starts_with("xtask: crates has no cases"), "{said}");
}

#[test]
fn a_lone_file_is_bundled_and_judged_under_its_own_name() {
    let scratch = problem("not Rust", "7 4.5.6");
    let main = r#"use deck_core::Word;
fn main() { print!("{} {}", 1u8.seven(), env!("CARGO_PKG_VERSION")) }"#;
    for (folder, name) in [("", "a.rs"), ("round 1/", "my sol.v2.rs"), ("", "fourth.rs")] {
        let file = &format!("{folder}{name}");
        scratch.write(file, main).unwrap();
        assert_eq!(xtask(&scratch, &["bundle", file]), (true, format!("target/submit/{name}\n")));
        let (passed, said) = xtask(&scratch, &["judge", file, "fixtures"]);
        assert!(passed && said.ends_with("1 of 1 accepted\n"), "{said}");
    }
}

#[test]
fn a_lone_file_must_exist_and_be_given_cases() {
    let scratch = problem("fn main() {}", "");
    scratch.write("fourth.rs", "fn main() {}").unwrap();
    for (args, message) in [
        (&["bundle", "missing.rs"][..], "xtask: missing.rs: "),
        (&["judge", "missing.rs"], "xtask: missing.rs: "),
        (&["judge", "fourth.rs", "missing"], "xtask: missing: "),
        (&["judge", "fourth.rs"], "xtask: fourth.rs has no fixtures, so give the PATH"),
    ] {
        let (passed, said) = xtask(&scratch, args);
        assert!(!passed && said.starts_with(message), "{said}");
    }
}

#[test]
fn a_source_is_never_replaced_by_its_bundle() {
    let scratch = problem("", "");
    let main = "fn main() { deck_core::b::one(); }\n";
    scratch.write("target/submit/fourth.rs", main).unwrap();
    for file in ["target/submit/fourth.rs", "crates/../target/submit/fourth.rs"] {
        for args in [&["bundle", file][..], &["judge", file, "fixtures"]] {
            let (passed, said) = xtask(&scratch, args);
            assert!(!passed && said.contains("would be overwritten by its bundle"), "{said}");
            assert_eq!(submission(&scratch), main);
        }
    }
}

#[test]
fn a_saved_bundle_is_judged_as_it_is() {
    for padding in [0, SIZE_LIMIT] {
        let main = r#"fn main() { print!("{}", deck_core::a::One.show()) } //"#;
        let scratch = problem(&format!("{main}{}", "x".repeat(padding)), "1");
        assert!(xtask(&scratch, &["bundle"]).0);
        let saved = submission(&scratch);
        scratch.write("saved/fourth.rs", &saved).unwrap();
        scratch.write("crlf/fourth.rs", saved.replace('\n', "\r\n")).unwrap();
        for file in ["saved/fourth.rs", "crlf/fourth.rs", "target/submit/fourth.rs"] {
            let (passed, said) = xtask(&scratch, &["judge", file, "fixtures"]);
            assert!(passed && said.contains("1 of 1 accepted"), "{said}");
            assert_eq!(submission(&scratch), saved);
        }
    }
}
