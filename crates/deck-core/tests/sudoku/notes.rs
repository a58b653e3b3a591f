//! What is skipped, and what only looks as if it could be.

use crate::common::layouts::{symbols, PLAIN};
use crate::common::Rng;
use crate::stacking::shape;
use crate::{assert_reads, assert_stops, read, PUZZLE};

#[test]
fn notes_are_skipped() {
    let notes = [
        "Grid 01",
        "Grid01",
        "Grid_0001",
        "Puzzle20261225001",
        "Puzzle 123456789",
        "Puzzle 12345678",
        "No. 1234567",
        "Q1",
        "A12",
        "(3)",
        "%%",
        "Sudoku X",
        "Σελίδα 12",
        "Σελίδα 123",
        "数独 001",
        "第1题",
        "🧩 1",
        "=== Grid 1 ===",
        "Grid 2026-12-25 10:30",
        "Number of Givens: 24",
        "id,puzzle_1,solution_1",
        "Grid 1;;;;;;;;",
        "Grid\t2",
        "Grid 1234 5678",
        "\u{fffd}\u{fffd}\u{fffd} 1",
        "ab12",
        ",,,",
        "\t\t",
        "[Puzzle]",
        "Day 20261225",
        "Hard 12.05.2024",
        "Hard [12.5.2026]",
        "Mon 3/4/26",
        "12/25/2026",
        "2026年12月25日",
        "Combinations: 6.67E+21",
        "Givens ........... 24",
        "A B C D E F G H I",
        "None",
        "\"123456789\": [",
        "],",
        "(1234567)",
        "(-)",
        "ooooooooo",
        "Digits: 1 2 3 4 5 6 7 8 9",
        "sum = [12345+6789]",
        "Range 1..2345678",
        "------------------------------ Title",
        &format!("ab{}", "1".repeat(64)),
        &format!("ab{}", "1/".repeat(39) + "1"),
        "----------------------------------------",
        "sha1 2fd4e1c67a2d28fced849ee1bb76e7391b93eb12",
    ];
    for note in notes {
        assert_eq!(read(&format!("{PUZZLE}\n{note}\n{PUZZLE}")), "1 3", "{note}");
    }
}

#[test]
fn a_header_may_number_its_columns() {
    let cells = Rng(2).puzzle();
    for name in ["c#", "\"V#\"", "X#", "x#", "c_0#", "c #", "$#", "#a", "列#"] {
        for gap in [",", "; ", "\t", " | "] {
            let names = Vec::from_iter((1..=9).map(|n| name.replace('#', &n.to_string())));
            let header = format!("{}\n", names.join(gap));
            assert_reads(&(header + &PLAIN.write(&cells)).repeat(10), &[cells; 10]);
        }
    }
}

#[test]
fn damaged_puzzles_are_not_skipped() {
    let rows = [
        "52.....8",
        "52.....811",
        "52a....81",
        "5;;q;;;;;;1",
        "c1,c2,c3,c4,5,c6,c7,c8,c9",
        "c1,c2,c3,c4,c,c6,c7,c8,c99",
        "5\0,2\0,3\0,4\0,5\0,6\0,7\0,8\0,9\0",
        "%%53..7....%",
        "52ooooo81",
        "5 2 ? ? ? ? ? 8 1",
        "52?/?/?81",
        "52□■□■□81",
        "５２．．．．．８１",
        "52-----81",
        "52     81",
        "|   |   |   |",
        "5 2 47 467 1347 36 479 8 1",
        "5,2,47,,,,,8,1",
        "7",
        "(12345678)",
        ".-3-.-.-.",
        "....-.",
        &format!("ab{}", "1".repeat(65)),
        "[5, 3, 0]",
        "easy 52.....81.39",
        "2026-12-25",
        "Grid \x1b[1m1",
    ];
    let lines = ["?", "o", " ", "\u{fffd}"].map(|empty| PUZZLE.replace('.', empty));
    let solution = "123456789".repeat(9);
    let beside = [
        &PUZZLE[..28],
        &PUZZLE[..40].replace('.', "X"),
        &PUZZLE[..40].replace('.', "?"),
        &PUZZLE.replace('.', "o"),
        &PUZZLE.replace('.', " "),
        &format!("{}a", &PUZZLE[..36]),
        &format!("see-the-file-called-{}", &PUZZLE[..65]),
    ];
    let beside = beside.map(|puzzle| format!("{puzzle},{solution}"));
    for line in rows.into_iter().chain(lines.iter().chain(&beside).map(String::as_str)) {
        let result = read(&format!("{PUZZLE}\n{line}\n{PUZZLE}"));
        assert!(result.starts_with("1 2:"), "{line}: {result}");
    }
}

#[test]
fn a_grid_with_labels_or_unknown_words_is_not_skipped() {
    let rng = &mut Rng(1);
    for (label, empty, gap, tail) in [
        ("Zeile #: ", ".", "", ""),
        ("Row # ", "0", " ", ""),
        ("row #,", "", ",", ""),
        ("| row # | ", " ", " | ", " |"),
        ("<row>", "0", "", "</row>"),
        ("", "0", " ", " // checked"),
        ("[", "nil", ", ", "],"),
        ("", "NaN", " ", ""),
    ] {
        for _ in 0..20 {
            let good = rng.puzzle();
            let bad = symbols(&rng.puzzle(), empty);
            let row = |(row, n): (&[String], u8)| {
                label.replace('#', &n.to_string()) + &row.join(gap) + tail
            };
            let rows = Vec::from_iter(bad.chunks(9).zip(1..).map(row));
            assert_stops(&(PLAIN.write(&good) + "\n" + &rows.join("\n")), &[good]);
        }
    }
    for (empty, gap) in [("0", " "), ("", ","), ("nil", ",")] {
        let good = rng.puzzle();
        let bad = symbols(&rng.puzzle(), empty).join(gap);
        assert_stops(&format!("{}easy{gap}{bad}", PLAIN.write(&good)), &[good]);
    }
}

#[test]
fn it_takes_nine_notes_like_rows_in_a_row_to_be_an_error() {
    let row = "Puzzle 123456789\n";
    let dated = "Solved 2026-12-25 10:30:11\n";
    assert_eq!(read(&format!("{0}Notes\n{0}{PUZZLE}\n{0}", row.repeat(8))), "18");
    assert_eq!(read(&format!("{row}{PUZZLE}\n").repeat(9)), "2 4 6 8 10 12 14 16 18");
    assert_eq!(read(&(dated.repeat(9) + &"Remark;;;;;;;;\n".repeat(9) + PUZZLE)), "19");
    assert!(read(&(format!("{row}---\n\n").repeat(9) + PUZZLE)).starts_with("1:1: found 9 lines"));
}

#[test]
fn only_a_line_that_may_be_a_title_gets_the_hint() {
    for (line, has_hint) in [
        (&*"1".repeat(64), true),
        (&"1".repeat(65), false),
        ("|1|", false),
        ("12,,,,,,,,", true),
        (";2026-12-25;;;;;;;", true),
        ("5.0,3.0,,,7.0,,,,", false),
        ("55,3,0,0,7,0,0,0,0", false),
        (",5,,,,,,,,", false),
    ] {
        assert_eq!(read(&format!("{PUZZLE}\n{line}")).ends_with('#'), has_hint, "{line}");
    }
}

#[test]
fn a_grid_outside_a_frame_that_lacks_one_row_is_told_that_words_are_skipped() {
    for (name, has_hint) in [
        ("8", true),
        ("8 t 9", true),
        ("8 b 9", true),
        ("8 9", true),
        ("7", false),
        ("7 t 9", false),
        ("r 8 r", false),
        ("r 8 t", false),
    ] {
        for first in ["5;3;NA;NA;7;NA;NA;NA;NA\n", "53..7.... checked\n"] {
            let said = read(&(first.to_string() + &shape(name)));
            assert!(said.contains("expected"), "{name}: {said}");
            assert_eq!(said.ends_with("a row with a word in it is skipped"), has_hint, "{said}");
        }
    }
}

#[test]
fn rows_end_what_the_lines_above_them_began() {
    let rows = "1;;;;;;;;\n".repeat(9);
    let labelled = "Puzzle 123456789\n";
    assert_eq!(read(&format!("{}{rows}{labelled}", labelled.repeat(8))), "9");
    assert_eq!(read(&format!("1,{PUZZLE}\n{rows}2nd,3\n")), "1 2");
    assert!(read(&format!("1,{PUZZLE}\n,,,,,,,,\n2nd,3\n")).starts_with("1 3:5:"));
}

#[test]
fn only_the_first_line_may_be_a_count() {
    assert_eq!(read(&format!("# cases\n\n 1000000 \n{PUZZLE}")), "4");
    assert_eq!(read(&"\t\t5\t\t\t\t\t\t\n".repeat(9)), "1");
    for head in [
        "1\n1",
        "Title\n1",
        "+---+---+---+\n1",
        &("123456789\n".repeat(9) + "1"),
        "0530",
        "53007000",
        "1.12.2026",
    ] {
        assert!(read(&format!("{head}\n{PUZZLE}")).ends_with("start it with #"), "{head}");
    }
}
