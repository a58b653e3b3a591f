//! An empty row of dashes that passes for a border, and the lines that could take its place.

use deck_core::sudoku::grids;

use crate::common::layouts::{FRAME, PLAIN, SPACED};
use crate::common::{with_row, Rng};
use crate::exports::{
    BARS, BLANK, BOX, COMMAS, MARKDOWN, QUOTES, RULED_BOX, SPACES, TABS, TIGHT_BOX,
};
use crate::margins::{FROM_0, FROM_1};
use crate::sheets::{with_zeros, GAP};
use crate::{assert_reads, assert_says, assert_stops, read};

const FIRST_ROW: &str = "found a first row that may be a header or a separator, \
    expected 9 rows of 9 cells; if so, delete it; then, either way, write 0 in each empty cell, \
    since a row of dashes can pass for a border or a gap";
const LAST_ROW: &str = "found a last row that may be a footer or a separator, \
    expected 9 rows of 9 cells; if so, delete it; then, either way, write 0 in each empty cell";
pub const HINT: &str = "; a row of dashes can pass for a border, so write 0 in each empty cell";
const DASHES: &str = "---------\n";

#[test]
fn no_whole_table_is_read_as_another_grid_and_the_cure_works() {
    let rng = &mut Rng(1);
    for export in [COMMAS, TABS, SPACES, BARS, QUOTES, MARKDOWN, BOX, RULED_BOX, TIGHT_BOX] {
        for _ in 0..3000 {
            let (dash, between) = (rng.pick(&["-", "*"]), rng.pick(&["", "\n", DASHES]));
            let header = rng.pick(&[None, Some(FROM_0), Some(FROM_1), Some(BLANK)]);
            let footer = rng.pick(&[None, None, Some(FROM_1), Some(BLANK)]);
            let row = rng.below(9);
            let mut tables = vec![(with_row(rng.puzzle(), row, [0; 9]), [header, footer])];
            if rng.below(3) > 0 {
                let at = rng.below(2);
                // Under a plain grid, an empty first row can pass for a gap and a footer take its
                // place, as "What can be misread" says.
                let may_be_plain = !(at == 0 && row == 0 && footer == Some(FROM_1));
                let ends =
                    if may_be_plain && rng.below(2) == 0 { [None; 2] } else { [header, footer] };
                tables.insert(at, (rng.puzzle(), ends));
            }
            let puzzles = Vec::from_iter(tables.iter().map(|&(cells, _)| cells));
            let texts = tables.iter().map(|(cells, ends)| export.write_between(*ends, cells, dash));
            let text = Vec::from_iter(texts).join(between);
            if grids(&text).all(|entry| entry.is_ok()) {
                assert_reads(&text, &puzzles);
            } else {
                assert_stops(&text, &puzzles);
                let cured = puzzles.iter().map(|cells| export.write(None, cells, "0"));
                assert_reads(&Vec::from_iter(cured).join(between), &puzzles);
            }
        }
    }
}

#[test]
fn a_header_in_place_of_an_empty_row_is_refused() {
    let puzzle = Rng(2).puzzle();
    for (export, header, row, line) in [
        (SPACES, FROM_0, 0, 1),
        (COMMAS, FROM_1, 0, 1),
        (QUOTES, FROM_1, 8, 1),
        (MARKDOWN, FROM_1, 4, 1),
        (TIGHT_BOX, FROM_1, 4, 2),
        (TIGHT_BOX, BLANK, 4, 2),
        // Here the empty row is not taken for a border, but comes after the ninth.
        (COMMAS, FROM_1, 8, 1),
        (RULED_BOX, FROM_1, 8, 2),
        (RULED_BOX, BLANK, 8, 2),
    ] {
        for dash in ["-", "*"] {
            let text = export.write(Some(header), &with_row(puzzle, row, [0; 9]), dash);
            assert_says(&text, line, FIRST_ROW);
        }
    }
    // The last row is empty too, but a border parts the header from the rest.
    let cells = with_row(with_row(puzzle, 0, [0; 9]), 8, [0; 9]);
    assert_says(&COMMAS.write(Some(FROM_1), &cells, "-"), 1, FIRST_ROW);
}

#[test]
fn a_footer_in_place_of_an_empty_row_is_refused() {
    let cells = with_row(Rng(2).puzzle(), 0, [0; 9]);
    for (export, line) in [(COMMAS, 10), (QUOTES, 10), (BOX, 13), (RULED_BOX, 21)] {
        for footer in [FROM_0, FROM_1, BLANK] {
            assert_says(&export.write_between([None, Some(footer)], &cells, "-"), line, LAST_ROW);
        }
    }
}

#[test]
fn a_separator_between_frames_in_place_of_an_empty_row_is_refused() {
    let (above, puzzle) = (Rng(2).puzzle(), Rng(3).puzzle());
    for row in 0..9 {
        let text = FRAME.write_with(&above, "-")
            + DASHES
            + &FRAME.write_with(&with_row(puzzle, row, [0; 9]), "-");
        assert_stops(&text, &[above]);
        assert!(row % 3 != 1 || read(&text) == format!("1 14:1: {FIRST_ROW}"), "{}", read(&text));
    }
}

#[test]
fn each_grid_of_a_run_is_checked() {
    let above = PLAIN.write_with(&Rng(2).puzzle(), "-");
    let cells = with_row(Rng(3).puzzle(), 8, [0; 9]);
    for export in [COMMAS, QUOTES] {
        let text = above.clone() + &export.write(Some(FROM_1), &cells, "-");
        assert!(read(&text).ends_with(&format!("10:1: {FIRST_ROW}")), "{}", read(&text));
    }
}

#[test]
fn a_real_first_row_that_counts_is_refused_only_if_a_row_may_be_lost_or_still_come() {
    for numbers in [FROM_0, FROM_1] {
        let cells = with_row(Rng(3).puzzle(), 0, numbers);
        let rows =
            PLAIN.write_with(&cells, "0")[..10].to_string() + &PLAIN.write_with(&cells, "-")[10..];
        // The text with a blank line above its last rows.
        let parted = |last: usize| [&rows[..90 - 10 * last], &rows[90 - 10 * last..]].join("\n");
        for text in [rows.clone(), parted(3), format!("{DASHES}\n\n{rows}\n{DASHES}")] {
            assert_reads(&text, &[cells]);
        }
        assert_reads(&rows.repeat(2), &[cells; 2]);
        for (text, line) in [
            (format!("{DASHES}\n{rows}"), 3),
            (format!("{rows}|---|---|---|\n"), 1),
            (rows.clone() + GAP, 1),
            (parted(2), 1),
        ] {
            assert_says(&text, line, FIRST_ROW);
            let cure = |line: &str| {
                line.replace('-', if line.contains(char::is_numeric) { "0" } else { "-" })
            };
            assert_reads(&String::from_iter(text.split_inclusive('\n').map(cure)), &[cells]);
        }
    }
}

#[test]
fn a_first_row_of_a_dash_and_1_to_8_is_no_header() {
    let cells = with_row(Rng(3).puzzle(), 0, FROM_0);
    for text in [
        PLAIN.write_with(&cells, "-"),
        COMMAS.write(None, &cells, "*"),
        BOX.write(None, &cells, "-"),
    ] {
        assert_reads(&text, &[cells]);
    }
}

#[test]
fn a_grid_may_start_with_1_to_9_and_end_in_empty_rows() {
    let mut cells = with_row([0; 81], 0, FROM_1);
    cells[9] = 4;
    for dash in ["-", "*"] {
        assert_reads(&PLAIN.write_with(&cells, dash), &[cells]);
        assert_reads(&SPACED.write_with(&cells, dash), &[cells]);
    }
}

#[test]
fn a_border_or_a_gap_in_place_of_an_empty_first_row_is_refused() {
    let cells = with_row(Rng(4).puzzle(), 0, [0; 9]);
    for dash in ["-", "*"] {
        let sheet = COMMAS.write(None, &cells, dash).replace(',', ";");
        for (text, below) in [(PLAIN.write_with(&cells, dash), "---------\n"), (sheet, GAP)] {
            assert_says(&(text.clone() + below), 10, LAST_ROW);
            assert_says(&format!("======\n{text}{below}"), 11, LAST_ROW);
            assert_reads(&text.replace(dash, "0"), &[cells]);
        }
    }
}

#[test]
fn a_real_empty_last_row_is_refused_only_near_a_line_of_nine_dashes() {
    let cells = with_row(Rng(5).puzzle(), 8, [0; 9]);
    let (dashes, zeros) = (PLAIN.write_with(&cells, "-"), with_zeros(&cells));
    for border in [DASHES, "|---|---|---|\n", "'*********'\n", "---------\n\n"] {
        assert_says(&format!("{border}{dashes}"), border.lines().count() + 9, LAST_ROW);
        assert_reads(&format!("{border}{zeros}"), &[cells]);
    }
    for border in ["", "======\n", "----------\n", "---+---+---\n", "---------\n\n\n"] {
        assert_reads(&format!("{border}{dashes}"), &[cells]);
    }
}

#[test]
fn nine_filled_rows_may_stand_between_borders_of_nine_dashes() {
    let cells = Rng(6).puzzle();
    assert_reads(&format!("---------\n{}---------\n", PLAIN.write_with(&cells, "-")), &[cells]);
}

#[test]
fn a_list_of_dashes_is_a_row() {
    let cells = with_row(with_row(Rng(6).puzzle(), 0, FROM_1), 4, [0; 9]);
    let lists = COMMAS.write(None, &cells, "-");
    assert_reads(&String::from_iter(lists.lines().map(|row| format!("[{row}]\n"))), &[cells]);
}

#[test]
fn a_short_or_broken_grid_gets_a_hint_if_it_has_dashes_and_a_line_of_them_is_near() {
    let rows = |count| "5--------\n".repeat(count);
    let with_empty_row = |row| FRAME.write_with(&with_row(Rng(7).puzzle(), row, [0; 9]), "-");
    for (text, error, has_hint) in [
        (format!("{DASHES}{}", rows(8)), "found 8 rows", true),
        (format!("{DASHES}\n{}", rows(8)), "found 8 rows", true),
        (format!("{DASHES}{}Title", rows(8)), "found text after 8 rows", true),
        (format!("{DASHES}{}", rows(17)), "found 17 rows", true),
        (with_empty_row(3), "found 3 rows", true),
        (with_empty_row(4), "found 8 rows", true),
        (format!("{DASHES}{}", rows(10)), "found 10 rows", false),
        (format!("{DASHES}\n\n{}", rows(8)), "found 8 rows", false),
        (format!("{DASHES}{}", rows(8).replace('-', ".")), "found 8 rows", false),
        (rows(8) + "Title", "found text after 8 rows", false),
    ] {
        let said = read(&text);
        assert!(said.contains(error) && said.contains(HINT) == has_hint, "{said}\n{text}");
    }
}
