//! How rows, gaps and borders make grids.

use deck_core::sudoku::{stream, Grid};
use deck_core::ParseError;

use crate::common::layouts::line;
use crate::{read, PUZZLE};

/// A digit is that many rows. Of the letters, `r` is a border, `b` a blank line, `g` a one-line
/// grid, `x` a bad row, `t` a title, `w` a note that may be a row with a word in it, `h` pandas'
/// header, `n` the numbers 1 to 9 and `e` a row of empty fields. Spaces are only for the eye.
pub fn shape(shape: &str) -> String {
    let lines = shape.chars().map(|c| match c {
        ' ' => String::new(),
        'r' => "---\n".to_string(),
        'b' => "\n".to_string(),
        'g' => format!("{PUZZLE}\n"),
        'x' => "12345678\n".to_string(),
        't' => "Title;;;;;;;;\n".to_string(),
        'w' => "Week;3;4;;;;;;\n".to_string(),
        'h' => "0;1;2;3;4;5;6;7;8\n".to_string(),
        'e' => ";;;;;;;;\n".to_string(),
        'n' => "1;2;3;4;5;6;7;8;9\n".to_string(),
        _ => "9;8;7;6;5;4;3;2;1\n".repeat(c.to_digit(10).unwrap() as usize),
    });
    lines.collect()
}

/// Asserts that each shape gives grids at these lines, and no error.
pub fn assert_starts(cases: &[(&str, &str)]) {
    for (name, starts) in cases {
        assert_eq!(read(&shape(name)), *starts, "{name}");
    }
}

/// Asserts that each shape gives grids at these lines, and then an error that starts so.
pub fn assert_errors(cases: &[(&str, &str, &str)]) {
    for (name, starts, error) in cases {
        let said = read(&shape(name));
        assert!(said.starts_with(format!("{starts} {error}").trim_start()), "{name}: {said}");
    }
}

#[test]
fn rows_are_stacked_into_grids() {
    assert_starts(&[
        ("99", "1 10"),
        ("999 b 9", "1 10 19 29"),
        ("3b3b6b3b3", "1 12"),
        ("1b1b1b1b1b1b1b1b1", "1"),
        ("r3r3r3 r3r3r3r", "1 13"),
        ("r b 9", "3"),
        ("r 99", "1 11"),
        ("g 9 g g", "1 2 11 12"),
        ("g r g 9", "1 3 4"),
    ]);
}

#[test]
fn a_lost_or_extra_row_is_blamed_on_its_grid() {
    assert_errors(&[
        ("g g 4 g 5", "1 2", "3:1: found 4 rows"),
        ("91", "", "1:1: found 10 rows in the grid that starts here, expected 9"),
        ("98", "", "1:1: found 17 rows"),
        ("992", "", "1:1: found 20 rows from here on, expected a multiple of 9"),
        ("9 b 998", "1", "11:1: found 26 rows"),
        ("9 b 1", "1", "11:1: found 1 row"),
        ("8 b 9", "", "1:1: found 8 rows"),
        ("6 b 9", "", "1:1: found 6 rows"),
        ("6 b 93", "", "1:1: found 6 rows"),
        ("8 b 99", "", "1:1: found 8 rows"),
        ("8 b 8", "", "1:1: found 16 rows"),
        ("3b3b4", "", "1:1: found 10 rows"),
        ("3b3b5b3b3", "", "1:1: found 11 rows"),
        ("93 b 6", "", "1:1: found 12 rows"),
        ("r3r3r b r3r3r3r", "", "1:1: found 6 rows"),
        ("r r", "", "1:1: found only notes or borders"),
    ]);
}

#[test]
fn grids_whose_rows_stand_alone_wait_for_a_title_or_the_end() {
    assert_errors(&[
        ("1b1b1b1b1b1b1b1b1 b 1", "", "19:1: found 1 row"),
        ("1b1b1b1b1b1b1b2 b 1", "", "18:1: found 1 row"),
        ("9 b 1r1r1r1r1r1r1r1r1 b 9 b 8", "1", "39:1: found 8 rows"),
        ("1b1b1b1b1b1b1b1b1 t 8", "1", "19:1: found 8 rows"),
        ("1b1b1b1b1b1b1b1b1 g 8", "1 18", "19:1: found 8 rows"),
        ("3b3b3 b 8", "1", "13:1: found 8 rows"),
    ]);
}

#[test]
fn grids_that_wait_get_no_verdict_at_a_bad_line() {
    assert_errors(&[
        ("9 b x", "1", "11:9: found 8 cells"),
        ("3r3r3r x", "1", "13:9: found 8 cells"),
        ("9 b 99 x", "1", "29:9: found 8 cells"),
        ("9 x", "", "10:9: found 8 cells"),
        ("9 4x", "", "14:9: found 8 cells"),
        ("8 9 8x", "", "26:9: found 8 cells"),
        ("9 e 4e4 x", "", "20:9: found 8 cells"),
        ("8x", "", "9:9: found 8 cells"),
        ("3r3r3x", "", "12:9: found 8 cells"),
        ("e 8x", "", "10:9: found 8 cells"),
        ("91 e 9 x", "", "21:9: found 8 cells"),
    ]);
}

#[test]
fn a_title_gets_a_hint_only_where_one_could_stand() {
    for (name, has_hint) in [
        ("91", true),
        ("991", true),
        ("9 b 1", true),
        ("1b1b1b1b1b1b1b1b1 b 1", false),
        ("1r1r1r1r1r1r1r1r1 b 91", false),
        // These rows are too many to wait, so the error is not at the first of them.
        (&("1".to_string() + &"9".repeat(7282)), false),
        ("92", false),
        ("r 91", false),
        ("9 x", true),
        ("99 x", true),
        ("9 e x", true),
        ("9 e 9 e x", true),
        ("h9 x", true),
        ("h x", false),
        ("h8 x", false),
        ("h 91", false),
        ("4e3 x", false),
        ("3b3b6b x", false),
    ] {
        assert_eq!(read(&shape(name)).ends_with("start it with #"), has_hint, "{name}");
    }
}

#[test]
fn parsing_takes_exactly_one_grid() {
    let error = shape("gb9").parse::<Grid>().unwrap_err();
    assert_eq!(error.to_string(), "3:1: found a second grid, expected only one");
    assert_eq!(shape("gx").parse::<Grid>().unwrap_err().line(), 2);
}

#[test]
fn a_stream_counts_empty_pieces_and_passes_on_errors() {
    let failure = "".parse::<Grid>().unwrap_err();
    let rows = shape("9");
    let grid = line(&[0; 81]);
    let pieces: [Result<&str, ParseError>; 5] =
        [Ok(""), Ok(&grid), Ok(&rows), Err(failure.clone()), Ok(&grid)];
    // The nine rows still wait for the end of their run.
    let lines = stream(pieces).map(|entry| entry.map(|entry| entry.line()));
    assert_eq!(Vec::from_iter(lines), [Ok(2), Err(failure)]);
}
