//! Examples that are programs.

use xtask::bundle::SIZE_LIMIT;
use xtask::scratch::Scratch;
use xtask::workspace::Workspace;

use crate::commands::{problem, xtask};

const SHORT: &str = "crates/fourth/examples/short.rs";

/// The program `fourth`, and its example `short`, which prints `right` for a case with this answer.
fn with_example(main: &str, answer: &str) -> Scratch {
    let scratch = problem(main, "");
    scratch.write(SHORT, "fn main() { println!(\"right\") }").unwrap();
    scratch.write("fixtures/short/1.in", "").unwrap();
    scratch.write("fixtures/short/1.out", answer).unwrap();
    scratch
}

#[test]
fn an_example_is_a_program_if_it_has_fixtures_and_no_crate_has_its_name() {
    let scratch = with_example("", "");
    for file in [
        "crates/fifth/src/main.rs",
        "crates/fourth/examples/fifth.rs",
        "crates/fourth/examples/fourth.rs",
        "crates/fourth/examples/idle.rs",
        "crates/fourth/examples/split/main.rs",
        "crates/deck-core/examples/solve.rs",
        "fixtures/fifth/1.in",
        "fixtures/solve/1.in",
        "fixtures/split/1.in",
    ] {
        scratch.write(file, "").unwrap();
    }
    let programs = Workspace { root: scratch.path().into() }.programs().unwrap();
    let found = programs.into_iter().map(|program| (program.name, program.main_file));
    let expected = [
        ("fifth", "crates/fifth/src/main.rs"),
        ("fourth", "crates/fourth/src/main.rs"),
        ("short", SHORT),
        ("split", "crates/fourth/examples/split/main.rs"),
    ];
    let expected = expected.map(|(name, file)| (name.to_string(), scratch.path().join(file)));
    assert_eq!(Vec::from_iter(found), expected);
}

#[test]
fn an_example_is_known_by_its_name_and_its_path() {
    let scratch = with_example("fn main() {}", "right");
    let both = "target/submit/fourth.rs\ntarget/submit/short.rs\n";
    assert_eq!(xtask(&scratch, &["bundle"]), (true, both.into()));
    for name in ["short", SHORT] {
        assert_eq!(xtask(&scratch, &["bundle", name]), (true, "target/submit/short.rs\n".into()));
        assert_eq!(xtask(&scratch, &["package", name]), (true, "fourth\n".into()));
        let (passed, said) = xtask(&scratch, &["judge", name]);
        assert!(passed && said.ends_with("1 of 1 accepted\n"), "{said}");
    }
}

#[test]
fn a_wrong_example_fails_its_own_fixtures_and_its_crates() {
    let scratch = with_example("fn main() {}", "other");
    for args in [&["fixtures"][..], &["fixtures", "fourth"], &["fixtures", "short"]] {
        let (passed, said) = xtask(&scratch, args);
        assert!(!passed && said.contains("xtask: short missed 1 case"), "{said}");
    }
}

#[test]
fn the_note_on_a_packed_bundle_points_to_the_example() {
    let scratch = with_example("fn main() { deck_core::b::one(); }", "");
    let library = "// x\n".repeat(SIZE_LIMIT) + "pub fn one() -> u8 { 1 }";
    scratch.write("crates/deck-core/src/b.rs", library).unwrap();
    let (passed, said) = xtask(&scratch, &["bundle", "fourth"]);
    assert!(passed && said.ends_with("try `just bundle short`\n"), "{said}");
}
