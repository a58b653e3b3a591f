//! `just test NAME` and `just matrix`, with the project's own justfile and profile.

use std::fs;

use xtask::scratch::Scratch;
use xtask::workspace::Workspace;

use crate::commands::{command, outcome, xtask, XTASK};

const RIGHT: &str = r#"fn main() { println!("right") }"#;
/// An optimiser removes the loop, which would otherwise take hours.
const LONG_LOOP: &str = r#"fn main() {
    let mut count = 0_u64;
    while count < 1 << 44 { count = count.wrapping_add(1) }
    println!("right")
}"#;
const SLOW: &str = r#"fn main() {
    std::thread::sleep(std::time::Duration::from_secs(6));
    println!("right")
}"#;
const OVERFLOW: &str = r#"fn main() {
    let _ = u8::MAX + std::env::args().count() as u8;
    println!("right")
}"#;

/// A Cargo workspace with the program `first` and its example `quick`. Both must print `right`.
fn project(first: &str, quick: &str) -> Scratch {
    let root = Workspace::current().unwrap().root;
    let scratch = Scratch::new().unwrap();
    for file in ["Cargo.toml", "justfile"] {
        scratch.write(file, fs::read(root.join(file)).unwrap()).unwrap();
    }
    for (file, text) in [
        ("crates/first/Cargo.toml", "[package]\nname = \"first\"\nedition = \"2021\"\n"),
        ("crates/first/src/main.rs", first),
        ("crates/first/examples/quick.rs", quick),
        ("fixtures/first/1.in", ""),
        ("fixtures/first/1.out", "right"),
        ("fixtures/quick/1.in", ""),
        ("fixtures/quick/1.out", "right"),
    ] {
        scratch.write(file, text).unwrap();
    }
    scratch
}

fn just_test(scratch: &Scratch, name: &str) -> (bool, String) {
    // xtask looks for the programs beside itself.
    let target = scratch.path().join("target");
    fs::create_dir_all(target.join("debug")).unwrap();
    fs::copy(XTASK, target.join("debug/xtask")).unwrap();
    let args = ["--set", "xtask", "target/debug/xtask", "test", name];
    outcome(command(scratch, "just", &args).env("CARGO_TARGET_DIR", target))
}

#[test]
#[ignore = "needs just; CI runs it"]
fn a_program_fails_if_only_its_bundle_does() {
    let main = r#"fn main() { let _ = env!("CARGO_BIN_NAME"); println!("right") }"#;
    let (passed, said) = just_test(&project(main, RIGHT), "first");
    assert!(said.starts_with("first fixtures: 1 of 1 accepted"), "{said}");
    assert!(!passed && said.contains("a judge will not have"), "{said}");
}

#[test]
#[ignore = "needs just; CI runs it"]
fn programs_and_bundles_are_optimised() {
    let scratch = project(LONG_LOOP, LONG_LOOP);
    let (passed, said) = just_test(&scratch, "first");
    assert!(passed && said.matches("1 of 1 accepted").count() == 3, "{said}");
    let (passed, said) = xtask(&scratch, &["matrix", "rustc"]);
    assert!(passed, "{said}");
}

#[test]
#[ignore = "needs just; CI runs it"]
fn a_right_answer_passes_the_tests_though_it_is_too_slow_for_the_judge() {
    let scratch = project(RIGHT, SLOW);
    let (passed, said) = just_test(&scratch, "quick");
    assert!(passed, "{said}");
    let (passed, said) = xtask(&scratch, &["judge", "quick"]);
    assert!(!passed && said.contains("TIME LIMIT"), "{said}");
}

#[test]
#[ignore = "needs just; CI runs it"]
fn programs_and_bundles_check_for_overflow() {
    let (passed, said) = just_test(&project(OVERFLOW, OVERFLOW), "first");
    assert!(!passed && said.matches("attempt to add with overflow").count() == 2, "{said}");
}

#[test]
#[ignore = "needs just; CI runs it"]
fn the_tests_in_a_second_solution_are_run() {
    let quick = format!("{RIGHT}\n#[test]\nfn wrong() {{ assert_eq!(1 + 1, 3) }}");
    let (passed, said) = just_test(&project(RIGHT, &quick), "quick");
    assert!(!passed && said.contains("0 passed; 1 failed"), "{said}");
}
