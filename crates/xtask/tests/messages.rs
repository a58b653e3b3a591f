//! Snapshots of everything that the programs say: help, errors and explanations.

mod common;

use common::{fixture, run, PROGRAMS};
use insta::assert_snapshot;

fn cases(line: &str, cases: &[(&str, &[u8])]) -> String {
    cases.iter().flat_map(|(name, input)| [format!("== {name}\n"), run(line, input)]).collect()
}

fn explained(program: &str, names: &[&str]) -> String {
    let explain = |name: &&str| {
        let input = fixture(&format!("{program}/{name}"));
        cases(&format!("{program} --explain"), &[(name, input.as_bytes())])
    };
    names.iter().map(explain).collect()
}

#[test]
fn help() {
    assert_snapshot!(PROGRAMS.map(|name| run(&format!("{name} --help"), "")).concat());
}

#[test]
fn usage_errors() {
    let lines = ["karte --verbose", "karte -\x1b[2J", "karte a.in b.in", "karte - -"];
    assert_snapshot!(lines.map(|line| run(line, "")).concat());
}

#[test]
fn errors_of_every_program() {
    let inputs: &[(&str, &[u8])] = &[
        ("empty", b""),
        ("only comments", b"\n# nothing\n"),
        ("binary", b"\x7fELF\x02\x01\0\0"),
        ("UTF-16 with no mark", b"1\x002\0\n\0"),
        ("not UTF-8", b"\xca12345678"),
        ("terminal codes", b"\x1b[2J\xc2\x9b\xe2\x80\xae'\""),
        ("too large", &[b'0'; (1 << 20) + 1]),
    ];
    assert_snapshot!(PROGRAMS.map(|name| cases(name, inputs)).concat());
}

#[test]
fn karte_errors() {
    let long = format!("{0}Q01{0}", "P01".repeat(100));
    assert_snapshot!(cases(
        "karte",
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
        ]
    ));
}

#[test]
fn cardgame_errors() {
    let deck = fixture("cardgame/sample-1");
    assert_snapshot!(cases(
        "cardgame",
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
                deck.replacen("two", "six", 1).as_bytes()
            ),
        ]
    ));
}

#[test]
fn sudoku_errors() {
    let (frame, lines) = (fixture("sudoku/sample-1"), fixture("sudoku/one-line-grids"));
    let row = " |1..|43.|86.|\n";
    let (gap, puzzle, full) = (";;;;;;;;\n", "52.....81".repeat(9), "123456789".repeat(9));
    let with = |new: &str| frame.replace(row, new);
    assert_snapshot!(cases(
        "sudoku",
        &[
            ("8 cells", with(" |1..|43.|86|\n").as_bytes()),
            ("10 cells", with(" |1..|43.|86.7|\n").as_bytes()),
            ("stray letter", with(" |1..|4e.|86.|\n").as_bytes()),
            ("Greek letter", with(" |1Χ.|43.|86.|\n").as_bytes()),
            ("spaces for empty cells", with(" |   |   |   |\n").as_bytes()),
            ("pencil marks", b"| 5 2 467 | 367 46 346 | 479 8 1 |"),
            ("pencil marks in a field", b"5,2,467,,,,,8,1"),
            ("8 fields", b"5;2;;;;;;8"),
            ("a tenth field", b"1,2,3,4,5,6,7,8,9,\n,2,3,4,5,6,7,8,9"),
            ("a gap at either end", format!("{gap}{}{gap}", "1;;;;;;;;\n".repeat(8)).as_bytes()),
            ("a bare date", format!("2026-12-25\n{frame}").as_bytes()),
            ("a date of nine cells", format!("1.12.2026\n{}", "123456789\n".repeat(9)).as_bytes()),
            ("labelled rows", "Row 1: 52.....81\n".repeat(9).as_bytes()),
            ("a word in a list", b"[5, 2, 0, 0, 0, 0, nil, 8, 1]"),
            ("8 lists", "[5,2,0,0,0,0,0,8,1],".repeat(8).as_bytes()),
            ("a rounded record", format!("5.3007E+80,{full}").as_bytes()),
            ("a record with no puzzle", format!("1,easy,{puzzle}\n2,hard,5200000").as_bytes()),
            ("a solution alone", format!("1,,{full}").as_bytes()),
            ("only some solutions", format!("[{puzzle},{full},{puzzle}]").as_bytes()),
            ("8 rows", with("").as_bytes()),
            ("10 rows", with(&row.repeat(2)).as_bytes()),
            ("title inside a grid", with("Grid 02\n").as_bytes()),
            ("no grid", b"\nGrid 01\nGrid 02\n"),
            ("80 cells", &lines.as_bytes()[1..]),
            (
                "82 cells, after two good grids",
                format!("{}.{}", &lines[..164], &lines[164..]).as_bytes()
            ),
        ]
    ));
}

#[test]
fn karte_explanations() {
    assert_snapshot!(explained(
        "karte",
        &["sample-1", "sample-2", "full-suit", "several-duplicates"]
    ));
}

#[test]
fn sudoku_explanations() {
    assert_snapshot!(explained("sudoku", &["sample-1", "sample-2", "sample-3", "titled-blocks"]));
}

#[test]
fn cardgame_explanations() {
    let low = cases("cardgame --explain", &[("no high card", "two\n".repeat(52).as_bytes())]);
    assert_snapshot!(explained("cardgame", &["sample-1", "king-with-one-too-few-left"]) + &low);
}
