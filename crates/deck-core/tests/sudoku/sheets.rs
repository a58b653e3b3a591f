//! Spreadsheets, where a row of empty fields is a gap or a grid's empty row.

use std::iter;

use deck_core::sudoku::{grids, stream};
use deck_core::ParseError;

use crate::common::layouts::{symbols, SHEET};
use crate::common::{Cells, Rng};
use crate::stacking::{assert_errors, assert_starts, shape};
use crate::{assert_reads, read};

pub const GAP: &str = ";;;;;;;;\n";

/// A line of a sheet, with `empty` for each 0 among `cells`.
pub fn sheet_row(cells: &[u8], empty: &str) -> String {
    symbols(cells, empty).join(";") + "\n"
}

/// A sheet with 0 in each empty cell, which is the last step of each cure.
pub fn with_zeros(cells: &Cells) -> String {
    cells.chunks(9).map(|row| sheet_row(row, "0")).collect()
}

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
fn nine_rows_alone_or_in_a_frame_are_a_grid_whichever_of_them_are_empty() {
    assert_starts(&[
        ("8e", "1"),
        ("e7e", "1"),
        ("4e4", "1"),
        ("2e2e3", "1"),
        ("e8 t", "1"),
        ("e8 b", "1"),
        ("9 b e4ee2 b", "1 11"),
        ("re8", "1"),
        ("re8r", "1"),
        ("r e2 r 1ee r 2e r e2 r 3 r 3", "1 13"),
        ("e8 b 9", "1 11"),
        ("e8 b 8e t e7e", "1 11 21"),
        ("eeeeeeeee", "1"),
    ]);
}

#[test]
fn nine_rows_across_other_lines_are_cut_as_a_longer_run_is() {
    assert_starts(&[
        ("3 b 1e1 b 3", "1"),
        ("eee 3b3b3 eeeeee", "4"),
        ("eee 3r3r3", "4"),
        ("e b 1b1b1b1b1b1b1b1b1 b e b 1b1b1b1b1b1b1b1b1", "3 23"),
    ]);
    assert_blames(&[("er8", 3), ("e2b3b3", 2), ("3b3b2e", 1), ("3r1ee r3", 1), ("e2r3r3 t", 2)]);
}

#[test]
fn a_lone_grid_may_have_any_rows_of_dashes() {
    let band = "5--------\n---------\n---------\n";
    assert_eq!(read(&[band; 3].join("\n")), "1");
    let first_row_empty = "---------\n".to_string() + &"5--------\n".repeat(8);
    assert_eq!(read(&format!("{}\n{first_row_empty}", band.repeat(3))), "1 11");
}

/// Asserts that each shape gives no grid, and an error about empty rows at this line.
fn assert_blames(cases: &[(&str, usize)]) {
    for (name, line) in cases {
        assert_errors(&[(name, "", &format!("{line}:1: found empty rows"))]);
    }
}

#[test]
fn nine_rows_that_end_the_text_are_refused_if_they_may_be_a_gap_and_eight() {
    assert_blames(&[("e8", 2), ("t e 8", 3), ("t ee 7", 4), ("t e 4e3", 3)]);
    assert_errors(&[("9 t e 8", "1", "12:1: found empty rows")]);
}

#[test]
fn a_longer_run_is_refused_if_a_grid_starts_or_ends_with_an_empty_row() {
    assert_blames(&[
        ("e 8 e", 2),
        ("ee 7 e", 3),
        ("eee 6 e", 4),
        ("eeee 8 e", 5),
        ("9 ee 8 e", 12),
        ("9 e 4e4 9 e8", 30),
        ("ee e8", 4),
        ("e8 9", 11),
        ("8e 9", 1),
        ("9 e8", 11),
        ("9 e e8", 12),
        ("9 e e8 t", 12),
        ("9 e e8 b 9", 12),
        ("9 e e8 e 9", 12),
        ("8e e e8 e 9", 1),
        // The first nine filled rows are not a grid, which only the last rows show.
        ("e8 9 e 9", 11),
    ]);
    assert_errors(&[("9 b 9 8e", "1", "20:1: found empty rows")]);
}

#[test]
fn a_longer_run_is_refused_if_a_grid_has_two_empty_rows() {
    assert_blames(&[("9 e 2e2e3", 11), ("e 3ee4", 2), ("3e3e3", 1), (&"3e3e3 e".repeat(7), 1)]);
}

#[test]
fn a_grid_that_may_have_taken_rows_from_the_next_waits_for_the_rest() {
    assert_errors(&[
        ("e2b3b3 b 3b3b3", "", "2:1: found empty rows"),
        ("eee b 3b3 bb 3b3b3", "", "18:1: found 6 rows"),
        ("eee r 3r3 bb 3r3r3", "", "17:1: found 6 rows"),
        ("e b 1b1b1b1b1b1b1b1 bb 1b1b1b1b1b1b1b1b1", "", "22:1: found 8 rows"),
        ("9 b e 3b3b3 b 9 b 8", "1", "34:1: found 8 rows"),
        ("e 3b3b3 t 9 b 8", "2 14", "24:1: found 8 rows"),
    ]);
}

#[test]
fn a_gap_never_makes_up_for_a_lost_or_doubled_row() {
    assert_blames(&[
        ("e7", 2),
        ("9 e 8", 11),
        ("9 e 7", 11),
        ("8 e 9", 1),
        ("9 e 8 e 9", 11),
        ("8 b e 9", 1),
        ("4e3 b 91", 1),
        ("91 e 9", 19),
        ("9 e 91 e 9", 29),
        ("8 e 9 e 9", 1),
        // These have a multiple of nine rows, so they could pass for grids that touch.
        ("8 e 9 ee 9 ee 9 ee 9 ee 9 e", 1),
        ("8 e 9 e 9 e 9 e 9 e 9 e 9 e 9 e 9 e 4e4 e 9", 1),
        ("9 eee 8 ee 9 eee 8 eeee 8", 13),
        ("e 8 eee 8 eeeeeee", 2),
    ]);
    assert_errors(&[
        ("e7 t", "", "9:1: found text after 8 rows"),
        ("r 3r1e r3", "", "1:1: found 8 rows"),
        ("ee", "", "1:1: found only notes or borders"),
    ]);
}

#[test]
fn columns_beside_a_grid_are_counted_and_never_taken_for_a_title() {
    let wide = format!("5,3{}", ",".repeat(25));
    for (row, columns) in [
        (",5,3,,,7,,,,", 10),
        ("5;3;;;7;;;;1;", 10),
        ("1,5,3,0,0,7,0,0,0,0", 10),
        ("17\t\t5\t3\t\t\t7\t\t\t\t", 11),
        (&wide, 27),
    ] {
        let error = format!(
            "1:1: found {columns} columns, expected 9, or 81 in a one-line grid; \
            delete the columns beside the grid"
        );
        assert_eq!(read(&format!("{row}\n").repeat(9)), error);
    }
}

#[test]
fn a_one_line_sheet_with_a_lost_or_extra_field_is_not_told_to_delete_columns() {
    for fields in [28, 80, 82] {
        let said = read(&format!("5,3{}", ",".repeat(fields - 2)));
        let error = format!("found {fields} cells, expected 81 in a one-line grid");
        assert!(said.ends_with(&error), "{said}");
    }
}

#[test]
fn a_small_sheet_with_blank_fields_is_told_to_write_0s() {
    for (row, rows, has_hint) in [
        ("5,3,,,7,,,\n", 9, true),
        ("5;3;;;7;;1\n", 9, true),
        ("\t3\t1\t2\t7\t4\t5\t6\n", 9, true),
        ("5, 3, , 2, 7, 4, 1, 6\n", 9, true),
        ("5,3,0,0,7,0,0,0\n", 9, false),
        ("55,3,,,7,,,,\n", 9, false),
        ("\"53..7...\",\n", 9, false),
        ("|   |   |   |\n", 9, false),
        ("5,3,,,7,,,,\n", 8, true),
        ("5,3,,,7,,,,\n", 7, true),
        ("5,3,,,7,,,,\n", 17, true),
        ("5,3,,,7,,,,\n", 6, false),
        ("5,3,0,0,7,0,0,0,0\n", 8, false),
    ] {
        let said = read(&row.repeat(rows));
        let hint = "; if an empty last row or column was not saved, write 0 in each empty cell";
        assert!(said.contains("expected"), "{said}");
        assert_eq!(said.ends_with(hint), has_hint, "{rows} of {row}{said}");
    }
}

#[test]
fn an_empty_row_keeps_its_place() {
    let rng = &mut Rng(1);
    for rows in (0..9).map(|row| row..row + 1).chain([0..3, 6..9, 0..9]) {
        let mut cells = rng.puzzle();
        cells[rows.start * 9..rows.end * 9].fill(0);
        assert_reads(&(SHEET.write(&cells) + "\n"), &[cells]);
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
        assert_eq!(error.as_ref().unwrap_err().line(), 10 * above + 1);
        let lines = Vec::from_iter(entries.iter().map(|entry| entry.as_ref().unwrap().line()));
        assert_eq!(lines, Vec::from_iter((1..10 * settled).step_by(10)));
    }
}

#[test]
fn a_lost_row_is_reported_before_a_long_sheet_ends() {
    let (top, part) = (shape("9 e 9 e 8 e"), shape("9 e"));
    let mut pieces = iter::once(&top).chain(iter::repeat(&part).take(7000));
    let last = stream(pieces.by_ref().map(Ok::<_, ParseError>)).last().unwrap();
    assert_eq!(last.unwrap_err().line(), 21);
    assert!(pieces.next().is_some());
}

#[test]
fn an_endless_sheet_gives_grids_as_it_goes() {
    for (part, line) in
        [("9", 45_001), ("4e4 e", 50_001), ("3b3b3 e", 60_001), ("1b1b1b1b1b1b1b1b1b", 90_001)]
    {
        let part = shape(part);
        let mut pieces = iter::repeat(Ok::<_, ParseError>(&part)).take(20_000);
        assert_eq!(stream(pieces.by_ref()).nth(5000).unwrap().unwrap().line(), line);
        assert!(pieces.next().is_some(), "{part}");
    }
}
