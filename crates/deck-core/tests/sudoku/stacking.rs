//! How rows, gaps and rules make grids.

use deck_core::sudoku::{stream, Grid};
use deck_core::ParseError;

use crate::common::layouts::{line, SHEET};
use crate::common::Rng;
use crate::{assert_reads, read, PUZZLE};

/// A digit is that many rows. The letters are a rule, a blank line, a one-line grid, a bad row, a
/// title and a row of empty fields.
fn shape(shape: &str) -> String {
    let lines = shape.chars().map(|c| match c {
        'r' => "---\n".to_string(),
        'b' => "\n".to_string(),
        'g' => format!("{PUZZLE}\n"),
        'x' => "12345678\n".to_string(),
        't' => "Title;;;;;;;;\n".to_string(),
        'e' => ";;;;;;;;\n".to_string(),
        _ => "1;2;3;4;5;6;7;8;9\n".repeat(c.to_digit(10).unwrap() as usize),
    });
    lines.collect()
}

#[test]
fn rows_are_stacked_into_grids() {
    let shapes = [
        "99",
        "999b9",
        "3b3b6b3b3",
        "1b1b1b1b1b1b1b1b1",
        "r3r3r3r3r3r3r",
        "rb9",
        "g9gg",
        "grg9",
        "gg4g5",
        "91",
        "98",
        "992",
        "8b9",
        "6b9",
        "8b99",
        "8b8",
        "3b3b4",
        "3b3b5b3b3",
        "93b6",
        "r3r3rbr3r3r3r",
        "9x",
        "94x",
        "3r3r3x",
        "3r3r3rx",
        "9b1",
        "rr",
    ];
    let results = shapes.map(describe).concat();
    insta::assert_snapshot!(results);
}

fn describe(name: &str) -> String {
    format!("{name}: {}\n", read(&shape(name)))
}

#[test]
fn empty_rows_are_gaps_unless_a_grid_needs_them() {
    let shapes = "te9 9eee7 e9e9 ee9e9 9eet9 9eeeeeeeeee9 9e9ee 9eee9 99e9 e8 8e e7e 4e4 eee8 eee8t9 9ee8 e8b9 e89 e8x 8e9 re8r er9 \
        eeeeeeeee eeeeeeeee9 9eeeeeeeeee eeeeeeeeee9 91eeeeeeee 91e79 \
        e8e ee7e eee6e 9e8 9ee7e 9e8e9 8e9e9 91e9 91e9x 91e7e9 er8 3e3e3 ee e8t e7t";
    let results: String = shapes.split(' ').map(describe).collect();
    insta::assert_snapshot!(results);
}

#[test]
fn an_empty_row_keeps_its_place() {
    let rng = &mut Rng(1);
    for rows in (0..9).map(|row| row..row + 1).chain([0..3, 6..9, 0..9]) {
        let (mut cells, other) = (rng.puzzle(), rng.puzzle());
        cells[rows.start * 9..rows.end * 9].fill(0);
        let text = SHEET.write(&cells);
        assert_reads(&text, &[cells]);
        assert_reads(&(text + &SHEET.write(&other)), &[cells, other]);
    }
}

#[test]
fn a_gap_of_any_size_leaves_the_grid_under_it_whole() {
    let cells = Rng(2).puzzle();
    for rows in (1..25).filter(|&rows| rows != 9) {
        let text = ";;;;;;;;\n".repeat(rows) + &SHEET.write(&cells);
        assert_reads(&text, &[cells]);
        assert_eq!(read(&text), (rows + 1).to_string());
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
    let (rows, grid) = (shape("9"), line(&[0; 81]));
    let pieces: [Result<&str, ParseError>; 5] =
        [Ok(""), Ok(&grid), Ok(&rows), Err(failure.clone()), Ok(&grid)];
    let lines = stream(pieces).map(|entry| entry.map(|entry| entry.line()));
    assert_eq!(Vec::from_iter(lines), [Ok(2), Ok(3), Err(failure)]);
}
