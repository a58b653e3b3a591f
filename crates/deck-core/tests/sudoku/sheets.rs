//! Spreadsheets, where a row of empty fields is a gap or a grid's empty row.

use std::iter;

use deck_core::sudoku::{grids, stream};
use deck_core::ParseError;

use crate::common::layouts::SHEET;
use crate::common::{Cells, Rng};
use crate::stacking::{assert_errors, assert_starts, shape};
use crate::{assert_reads, assert_stops, read};

const GAP: &str = ";;;;;;;;\n";

#[test]
fn empty_rows_around_whole_grids_are_gaps() {
    assert_starts(&[
        ("t e 9", "3"),
        ("e r 9", "3"),
        ("e 9 e 9", "2 12"),
        ("ee 9 e 9", "3 13"),
        ("9 eee 9", "1 13"),
        ("9 ee t 9", "1 13"),
        ("9 e 9 ee", "1 11"),
        ("9 e 9 eee 4e4 ee 9", "1 11 23 34"),
        ("9 e 9 eeeeeeee 9", "1 11 28"),
        ("9 eeeeeeeee 9", "1 19"),
        ("9 eeeeeeeeee 9", "1 20"),
        ("9 eeeeeeeee", "1"),
        ("9 eeeeeeeeee", "1"),
        ("9 eeeee b eeeee 9", "1 21"),
        ("eeeeeeeeee 9", "11"),
        ("eeeeee b eeeeee b 9", "15"),
        ("3b3b3 e 3b3b3", "1 13"),
        ("3b3b3 e 2b1b3b3", "1 13"),
        ("9 e 4b5", "1 11"),
        ("9 ee 3b3b3 9", "1 12 23"),
        ("e 3b3b6b3b3", "2 13"),
    ]);
}

#[test]
fn grids_may_touch_in_one_place_and_have_a_gap_in_another() {
    assert_starts(&[
        ("99 e 9", "1 10 20"),
        ("9 e 99 e 9", "1 11 20 30"),
        ("9 e 99 eeeeeeee 9", "1 11 20 37"),
        ("e 9 4e4", "2 11"),
        ("9 1e7 9", "1 10 19"),
        ("9 4e4 ee 1e7 9 e", "1 10 21 30"),
    ]);
}

#[test]
fn just_nine_rows_are_a_grid_whichever_of_them_are_empty() {
    assert_starts(&[
        ("e8", "1"),
        ("8e", "1"),
        ("e7e", "1"),
        ("4e4", "1"),
        ("e8 t", "1"),
        ("er8", "1"),
        ("re8r", "1"),
        ("e8 b 9", "1 11"),
        ("e8 b 8e t e7e", "1 11 21"),
        ("eeeeeeeee", "1"),
    ]);
}

#[test]
fn a_longer_run_is_refused_if_a_grid_starts_or_ends_with_an_empty_row() {
    assert_errors(&[
        ("e 8 e", "", "10:1: found empty rows"),
        ("ee 7 e", "", "10:1: found empty rows"),
        ("eee 6 e", "", "10:1: found empty rows"),
        ("eeee 8 e", "", "13:1: found empty rows"),
        ("9 ee 8 e", "", "20:1: found empty rows"),
        ("9 e 4e4 9 e8", "", "29:1: found empty rows"),
        ("ee e8", "", "3:1: found empty rows"),
        ("e8 9", "", "1:1: found empty rows"),
        ("8e 9", "", "9:1: found empty rows"),
        ("9 e8", "", "10:1: found empty rows"),
        ("9 e e8", "", "11:1: found empty rows"),
        ("9 e e8 t", "", "11:1: found empty rows"),
        ("9 e e8 b 9", "", "11:1: found empty rows"),
        ("8e e e8 e 9", "", "9:1: found empty rows"),
        ("9 b 9 8e", "1", "28:1: found empty rows"),
        // The first nine filled rows are not a grid, which only the last rows show.
        ("e8 9 e 9", "", "19:1: found empty rows"),
    ]);
}

#[test]
fn a_gap_never_makes_up_for_a_lost_or_doubled_row() {
    assert_errors(&[
        ("9 e 8", "", "10:1: found empty rows"),
        ("9 e 7", "", "10:1: found empty rows"),
        ("8 e 9", "", "9:1: found empty rows"),
        ("9 e 8 e 9", "", "19:1: found empty rows"),
        ("8 b e 9", "", "10:1: found empty rows"),
        ("3e3e3", "", "8:1: found empty rows"),
        ("91 e 9", "", "11:1: found empty rows"),
        ("9 e 91 e 9", "", "21:1: found empty rows"),
        ("8 e 9 e 9", "", "9:1: found empty rows"),
        // These have a multiple of nine rows, so they could pass for grids that touch.
        ("8 e 9 ee 9 ee 9 ee 9 ee 9 e", "", "9:1: found empty rows"),
        ("8 e 9 e 9 e 9 e 9 e 9 e 9 e 9 e 9 e 4e4 e 9", "", "9:1: found empty rows"),
        ("9 eee 8 ee 9 eee 8 eeee 8", "", "21:1: found empty rows"),
        ("e 8 eee 8 eeeeeee", "", "10:1: found empty rows"),
        ("e7 t", "", "9:1: found text after 8 rows"),
        ("ee", "", "1:1: found only notes or borders"),
    ]);
}

#[test]
fn an_empty_row_keeps_its_place() {
    let rng = &mut Rng(1);
    for rows in (0..9).map(|row| row..row + 1).chain([0..3, 6..9, 0..9]) {
        let mut cells = rng.puzzle();
        cells[rows.start * 9..rows.end * 9].fill(0);
        assert_reads(&SHEET.write(&cells), &[cells]);
    }
}

#[test]
fn a_gap_of_any_size_leaves_the_grid_under_it_whole() {
    let cells = Rng(2).puzzle();
    for rows in 1..25 {
        let text = GAP.repeat(rows) + &SHEET.write(&cells);
        assert_reads(&text, &[cells]);
        assert_eq!(read(&text), (rows + 1).to_string());
    }
}

/// A puzzle in which about one row in eight is empty, as in those with the fewest clues.
fn sparse(rng: &mut Rng) -> Cells {
    let mut cells = rng.puzzle();
    cells.chunks_mut(9).filter(|_| rng.below(8) == 0).for_each(|row| row.fill(0));
    cells
}

#[test]
fn a_sparse_sheet_in_any_spacing_is_read_unless_a_grid_has_an_empty_edge() {
    let rng = &mut Rng(3);
    let has_empty_edge = |cells: &Cells| cells[..9] == [0; 9] || cells[72..] == [0; 9];
    let mut refused = 0;
    for _ in 0..5000 {
        let puzzles = Vec::from_iter((0..2 + rng.below(5)).map(|_| sparse(rng)));
        let mut sheet = |empty_row: &str| {
            let write = |cells| {
                let rows = SHEET.write(cells);
                let rows = rows.split_inclusive('\n');
                String::from_iter(rows.map(|row| if row == GAP { empty_row } else { row }))
            };
            let parts = puzzles.iter().map(|cells| GAP.repeat(rng.below(4)) + &write(cells));
            String::from_iter(parts) + &GAP.repeat(rng.below(4))
        };
        if puzzles.iter().any(has_empty_edge) {
            assert_stops(&sheet(GAP), &puzzles);
            refused += 1;
        } else {
            assert_reads(&sheet(GAP), &puzzles);
        }
        assert_reads(&sheet("0;;;;;;;;\n"), &puzzles);
    }
    assert!((1000..4000).contains(&refused), "{refused}");
}

/// Asserts that `part`, which has grids at these lines, gives them each time that it is repeated.
fn assert_repeats(part: &str, starts: &[usize], rows: usize) {
    let text = shape(part);
    let height = text.lines().count();
    let times = rows / height;
    let expected =
        (0..times).flat_map(|time| starts.iter().map(move |start| time * height + start));
    let text = text.repeat(times);
    assert!(grids(&text).map(|entry| entry.unwrap().line()).eq(expected), "{part}");
}

#[test]
fn a_sheet_may_have_over_a_million_rows() {
    assert_repeats("1e7 e 9 e 7e1 e", &[1, 11, 21], 1_100_000);
}

#[test]
fn a_sheet_too_long_to_wait_for_is_read_in_every_spacing() {
    assert_repeats("9 1e7", &[1, 10], 140_000);
    assert_repeats("e 9 1e7 4e4", &[2, 11, 20], 140_000);
    assert_repeats("9 e 4e4 eee", &[1, 11], 140_000);
    assert_repeats("99 e", &[1, 10], 140_000);

    let touching_under_gap = shape("9 e") + &shape("9").repeat(10_000);
    assert!(grids(&touching_under_gap)
        .map(|entry| entry.unwrap().line())
        .skip(1)
        .eq((11..90_011).step_by(9)));
    let long_gap = shape("9") + &GAP.repeat(140_000) + &shape("9");
    assert_eq!(read(&long_gap), "1 140010");
}

#[test]
fn a_lost_row_in_a_long_sheet_is_found_where_it_is() {
    // Grids are settled 32,768 rows at a time, and only if as many rows after them fit.
    for (above, settled) in [(5, 0), (5000, 0), (12_000, 6554)] {
        let text = shape("9 e").repeat(above) + &shape("8 e") + &shape("9 e").repeat(10_000);
        let results = Vec::from_iter(grids(&text));
        let (error, entries) = results.split_last().unwrap();
        assert_eq!(error.as_ref().unwrap_err().line(), 10 * above + 9);
        let lines = Vec::from_iter(entries.iter().map(|entry| entry.as_ref().unwrap().line()));
        assert_eq!(lines, Vec::from_iter((1..10 * settled).step_by(10)));
    }
}

#[test]
fn a_lost_row_is_reported_before_a_long_sheet_ends() {
    let (top, part) = (shape("9 e 9 e 8 e"), shape("9 e"));
    let mut pieces = iter::once(&top).chain(iter::repeat(&part).take(7000));
    let last = stream(pieces.by_ref().map(Ok::<_, ParseError>)).last().unwrap();
    assert_eq!(last.unwrap_err().line(), 29);
    assert!(pieces.next().is_some());
}

#[test]
fn an_endless_sheet_gives_grids_as_it_goes() {
    let part = shape("4e4 e");
    let mut entries = stream(iter::repeat(Ok::<_, ParseError>(&part)));
    assert_eq!(entries.nth(5000).unwrap().unwrap().line(), 50_001);
}
