//! The built program: its fixtures, and everything that it says.

use insta::assert_snapshot;
use xtask::binary::Binary;

const KARTE: Binary = Binary(env!("CARGO_BIN_EXE_karte"));

#[test]
fn fixtures() {
    KARTE.check_fixtures();
}

xtask::command_line_tests!(KARTE);

#[test]
fn help() {
    let said = KARTE.run("--help", "");
    assert_snapshot!(said);
}

#[test]
fn junk() {
    let said = KARTE.run_on_junk();
    assert_snapshot!(said);
}

#[test]
fn errors() {
    let long = format!("{0}Q01{0}", "P01".repeat(100));
    let said = KARTE.run_each(
        "",
        &[
            ("too high, after a duplicate", b"P01P01P14"),
            ("too low", b"P00"),
            ("no such suit", b"P01X02"),
            ("one digit", b"P01K2H03"),
            ("three digits", b"P011"),
            ("no digits", b"P01 K"),
            ("letter for a digit", b"P0l"),
            ("Greek letter", "P01Κ02".as_bytes()),
            ("later line, after a mark and wide blanks", "\u{feff}# x\r\u{a0}\tP01 # x".as_bytes()),
            ("long line", long.as_bytes()),
            ("longest line shown whole", &long.as_bytes()[255..330]),
        ],
    );
    assert_snapshot!(said);
}

#[test]
fn explanations() {
    let said = KARTE.explain(&["sample-1", "sample-2", "full-suit", "several-duplicates"]);
    assert_snapshot!(said);
}

#[test]
fn usage_errors() {
    let said =
        ["--verbose", "-\x1b[2J", "a.in b.in", "- -"].map(|args| KARTE.run(args, "")).concat();
    assert_snapshot!(said);
}
