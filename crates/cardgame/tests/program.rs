//! The built program: its fixtures, and everything that it says.

use insta::assert_snapshot;
use xtask::binary::Binary;

const CARDGAME: Binary = Binary(env!("CARGO_BIN_EXE_cardgame"));

#[test]
fn fixtures() {
    CARDGAME.check_fixtures();
}

xtask::command_line_tests!(CARDGAME);

#[test]
fn help() {
    let said = CARDGAME.run("--help", "");
    assert_snapshot!(said);
}

#[test]
fn junk() {
    let said = CARDGAME.run_on_junk();
    assert_snapshot!(said);
}

#[test]
fn errors() {
    let deck = CARDGAME.fixture("sample-1");
    let said = CARDGAME.run_each(
        "",
        &[
            ("unknown name", deck.replacen("queen", "quen", 1).as_bytes()),
            ("Greek letter", deck.replacen("two", "twο", 1).as_bytes()),
            ("long name", "ace".repeat(40).as_bytes()),
            ("one card", b"ace"),
            ("51 cards", deck.replacen("ace\n", "", 1).as_bytes()),
            ("53 cards", format!("{deck}ace\n").as_bytes()),
            ("54 cards", format!("{deck}ace two\n").as_bytes()),
            (
                "not four of each, which is only a warning",
                deck.replacen("two", "six", 1).as_bytes(),
            ),
        ],
    );
    assert_snapshot!(said);
}

#[test]
fn explanations() {
    let said = CARDGAME.explain(&["sample-1", "king-with-one-too-few-left"])
        + &CARDGAME.run_each("--explain", &[("no high card", "two\n".repeat(52).as_bytes())]);
    assert_snapshot!(said);
}
