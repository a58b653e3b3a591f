//! Spreadsheets, where a row of empty fields is a gap or a grid's empty row.

use std::iter;

use deck_core::sudoku::{grids, stream, Entry};
use deck_core::ParseError;

use crate::common::layouts::{line, SHEET};
use crate::common::{Cells, Rng};
use crate::stacking::{assert_errors, assert_starts, shape};
use crate::{assert_reads, read};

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
    ]);
}

#[test]
fn an_empty_row_is_part_of_a_grid_that_needs_it() {
    assert_starts(&[
        ("e8", "1"),
        ("8e", "1"),
        ("e7e", "1"),
        ("4e4", "1"),
        ("ee e8", "3"),
        ("e8 t", "1"),
        ("er8", "1"),
        ("re8r", "1"),
        ("e8 b 9", "1 11"),
        ("ee e8 t 9", "3 13"),
        ("eeeeeeeee", "1"),
        ("eeeeeeeee 9", "1 10"),
        // With gaps.
        ("9 e e8", "1 11"),
        ("9 e ee7", "1 11"),
        ("9 e e7e", "1 11"),
        ("e8 e 9", "1 11"),
        ("8e e e8 e 9", "1 11 21"),
        ("e 8e e e8 e 9", "2 12 22"),
        ("e8 ee 8e ee 9", "1 12 23"),
        ("9 e e8 e 9 e", "1 11 21"),
        ("9 e 9 eee e8", "1 11 23"),
        ("9 ee 9 e 8e", "1 12 22"),
        // With none.
        ("e8 9", "1 10"),
        ("8e 9", "1 10"),
        ("9 e8", "1 10"),
        ("9 1eeeeeeee", "1 10"),
        ("9 1e7 9", "1 10 19"),
        ("e8 1e7 2e6 3e5 4e4", "1 10 19 28 37"),
        ("9 e7e 9 e7e 9 e7e 9 e7e 9 e7e", "1 10 19 28 37 46 55 64 73 82"),
        // With some.
        ("99 e 9", "1 10 20"),
        ("9 e 99 e 9", "1 11 20 30"),
        ("9 e 99 eeeeeeee 9", "1 11 20 37"),
        ("9 e e8 9", "1 11 20"),
        ("9 e e8 e8", "1 11 20"),
        ("9 e e8 8e", "1 11 20"),
        ("9 e e8 9 1e7", "1 11 20 29"),
        ("9 e 9 8e 9", "1 11 20 29"),
        ("e 9 4e4", "2 11"),
    ]);
}

#[test]
fn empty_rows_that_leave_a_doubt_are_refused() {
    assert_errors(&[
        ("e 8 e", "", "10:1: found empty rows"),
        ("ee 7 e", "", "10:1: found empty rows"),
        ("eee 6 e", "", "10:1: found empty rows"),
        ("eeee 8 e", "", "4:1: found empty rows"),
        ("3e3e3", "", "8:1: found empty rows"),
        ("9 ee 8 e", "1", "20:1: found empty rows"),
        ("9 e 8 e 9", "1", "19:1: found empty rows"),
        ("8 e 9 e 9", "", "9:1: found empty rows"),
        ("8 b e 9", "", "10:1: found empty rows"),
        ("9 e 4e4 9 e8", "1", "15:1: found empty rows"),
        // These have a multiple of nine rows, but mostly look like grids with gaps.
        ("8 e 9 ee 9 ee 9 ee 9 ee 9 e", "", "9:1: found empty rows"),
        ("8 e 9 e 9 e 9 e 9 e 9 e 9 e 9 e 9 e 4e4 e 9", "", "9:1: found empty rows"),
    ]);
}

#[test]
fn grids_touch_only_if_they_cannot_all_have_gaps_between_them() {
    let uneven = "9 eee 8 ee 9 eee 8 eeee 8";
    assert_errors(&[
        (uneven, "1", "12:1: found empty rows"),
        ("e 8 eee 8 eeeeeee", "", "10:1: found empty rows"),
        (&format!("{uneven} e").repeat(1300), "1", "12:1: found empty rows"),
    ]);
}

#[test]
fn a_grid_cut_from_a_longer_run_is_in_doubt_if_it_starts_or_ends_with_an_empty_row() {
    for (name, expected) in [
        ("e8 9 e 9", &[11][..]),
        ("e8 9", &[1]),
        ("9 8e", &[10]),
        ("8e e e8 e 9", &[1, 11]),
        ("ee e8", &[3]),
        ("e7e", &[]),
        ("e8 b 8e b e7e", &[]),
        ("e8 t 8e g", &[]),
        ("e 9 eee 9 e", &[]),
        ("9 4e4 9", &[]),
    ] {
        let text = shape(name);
        let in_doubt = grids(&text).map(Result::unwrap).filter(Entry::is_in_doubt);
        assert_eq!(Vec::from_iter(in_doubt.map(|entry| entry.line())), expected, "{name}");
    }
}

#[test]
fn each_misread_sheet_in_a_sample_with_uneven_gaps_has_a_grid_in_doubt() {
    let rng = &mut Rng(4);
    let mut misread = 0;
    for _ in 0..3000 {
        let puzzles = Vec::from_iter((0..=rng.below(6)).map(|_| sparse(rng)));
        let with_gap = |cells| SHEET.write(cells) + &GAP.repeat(rng.below(4));
        let text = String::from_iter(puzzles.iter().map(with_gap));
        let Ok(entries) = grids(&text).collect::<Result<Vec<_>, _>>() else { continue };
        if !entries.iter().map(|entry| entry.grid().to_line()).eq(puzzles.iter().map(line)) {
            assert!(entries.iter().any(Entry::is_in_doubt), "\n{text}");
            misread += 1;
        }
    }
    assert!(misread > 0);
}

#[test]
fn a_grid_between_gaps_is_blamed_for_its_own_rows() {
    assert_errors(&[
        ("9 e 7", "1", "11:1: found 7 rows"),
        ("91 e 9", "", "1:1: found 10 rows"),
        ("9 e 91 e 9", "1", "11:1: found 10 rows"),
        ("e7 t", "", "9:1: found text after 8 rows"),
        ("ee", "", "1:1: found only notes or rules"),
    ]);
}

#[test]
fn an_empty_row_keeps_its_place() {
    let rng = &mut Rng(1);
    for rows in (0..9).map(|row| row..row + 1).chain([0..3, 6..9, 0..9]) {
        let mut cells = rng.puzzle();
        let other = rng.puzzle();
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
fn sheets_of_sparse_puzzles_are_read_with_or_without_gaps() {
    let rng = &mut Rng(3);
    for _ in 0..300 {
        let puzzles = Vec::from_iter((0..=rng.below(24)).map(|_| sparse(rng)));
        let sheets = Vec::from_iter(puzzles.iter().map(|cells| SHEET.write(cells)));
        assert_reads(&sheets.concat(), &puzzles);
        assert_reads(&sheets.join(GAP), &puzzles);
    }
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
    assert_repeats("e8 e 9 e 8e e", &[1, 11, 21], 1_100_000);
}

#[test]
fn a_sheet_too_long_to_wait_for_is_read_in_every_spacing() {
    assert_repeats("9 e8", &[1, 10], 140_000);
    assert_repeats("e8 1e7 4e4", &[1, 10, 19], 140_000);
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
    for above in [5, 3000, 5000] {
        let text = shape("9 e").repeat(above) + &shape("8 e") + &shape("9 e").repeat(10_000);
        let results = Vec::from_iter(grids(&text));
        assert_eq!(results.len(), above + 1);
        assert_eq!(results[above].as_ref().unwrap_err().line(), 10 * above + 9);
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
