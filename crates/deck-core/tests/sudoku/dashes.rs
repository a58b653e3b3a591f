//! An empty row of dashes that passes for a border, and the lines that could take its place.

use deck_core::sudoku::grids;

use crate::common::layouts::{PLAIN, SPACED};
use crate::common::{with_row, Cells, Rng};
use crate::exports::{BARS, BOX, COMMAS, MARKDOWN, QUOTES, RULED_BOX, SPACES, TABS};
use crate::margins::{FROM_0, FROM_1, HEADER};
use crate::sheets::{sheet_row, with_zeros, GAP};
use crate::{assert_reads, assert_says, assert_stops};

const LAST_ROW: &str = "found a last row that may be a border or a gap, \
    expected 9 rows of 9 cells; if so, delete it; then, either way, write 0 in each empty cell";

fn plain(cells: &Cells, empty: &str) -> String {
    PLAIN.join(&PLAIN.rows(cells, empty))
}

#[test]
fn no_whole_table_is_read_as_another_grid_and_the_cure_works() {
    let rng = &mut Rng(1);
    for export in [COMMAS, TABS, SPACES, BARS, QUOTES, MARKDOWN, BOX, RULED_BOX] {
        for header in [None, Some(FROM_0), Some(FROM_1)] {
            for (row, dash) in (0..9).flat_map(|row| [(row, "-"), (row, "*")]) {
                for _ in 0..10 {
                    let cells = with_row(rng.puzzle(), row, [0; 9]);
                    let text = export.write(header, &cells, dash);
                    if grids(&text).all(|entry| entry.is_ok()) {
                        assert_reads(&text, &[cells]);
                    } else {
                        assert_stops(&text, &[]);
                        assert_reads(&export.write(None, &cells, "0"), &[cells]);
                    }
                }
            }
        }
    }
}

#[test]
fn a_header_in_place_of_an_empty_row_is_refused() {
    let puzzle = Rng(2).puzzle();
    for (export, header, row, line) in [
        (COMMAS, FROM_0, 0, 1),
        (COMMAS, FROM_1, 0, 1),
        (COMMAS, FROM_1, 8, 1),
        (QUOTES, FROM_0, 8, 1),
        (MARKDOWN, FROM_0, 4, 1),
        (BOX, FROM_1, 4, 2),
    ] {
        for dash in ["-", "*"] {
            let text = export.write(Some(header), &with_row(puzzle, row, [0; 9]), dash);
            assert_says(&text, line, HEADER);
        }
    }
    // The last row is empty too, but a border parts the header from the rest.
    let cells = with_row(with_row(puzzle, 0, [0; 9]), 8, [0; 9]);
    assert_says(&COMMAS.write(Some(FROM_1), &cells, "-"), 1, HEADER);
}

#[test]
fn a_real_first_row_that_counts_is_read_once_the_grid_has_0s() {
    for numbers in [FROM_0, FROM_1] {
        let cells = with_row(Rng(3).puzzle(), 0, numbers);
        let text = sheet_row(&numbers, "0") + &plain(&cells, "-")[10..];
        assert_says(&text, 1, HEADER);
        assert_reads(&text.replace('-', "0"), &[cells]);
    }
}

#[test]
fn a_first_row_of_a_dash_and_1_to_8_is_no_header() {
    let cells = with_row(Rng(3).puzzle(), 0, FROM_0);
    for text in [plain(&cells, "-"), COMMAS.write(None, &cells, "*"), BOX.write(None, &cells, "-")]
    {
        assert_reads(&text, &[cells]);
    }
}

#[test]
fn nine_adjacent_rows_may_start_with_1_to_9_if_the_last_is_empty() {
    let mut cells = with_row([0; 81], 0, FROM_1);
    cells[9] = 4;
    for dash in ["-", "*"] {
        assert_reads(&plain(&cells, dash), &[cells]);
        assert_reads(&SPACED.join(&SPACED.rows(&cells, dash)), &[cells]);
    }
}

#[test]
fn a_border_or_a_gap_in_place_of_an_empty_first_row_is_refused() {
    let cells = with_row(Rng(4).puzzle(), 0, [0; 9]);
    for dash in ["-", "*"] {
        let sheet = COMMAS.write(None, &cells, dash).replace(',', ";");
        for (text, below) in [(plain(&cells, dash), "---------\n"), (sheet, GAP)] {
            assert_says(&(text.clone() + below), 10, LAST_ROW);
            assert_says(&format!("======\n{text}{below}"), 11, LAST_ROW);
            assert_reads(&text.replace(dash, "0"), &[cells]);
        }
    }
}

#[test]
fn a_real_empty_last_row_is_refused_only_under_nine_bare_dashes() {
    let cells = with_row(Rng(5).puzzle(), 8, [0; 9]);
    let (dashes, zeros) = (plain(&cells, "-"), with_zeros(&cells));
    assert_says(&format!("---------\n{dashes}"), 10, LAST_ROW);
    assert_reads(&format!("---------\n{zeros}"), &[cells]);
    for border in ["", "======\n", "----------\n", "---+---+---\n", "---------\n\n"] {
        assert_reads(&format!("{border}{dashes}"), &[cells]);
    }
}

#[test]
fn nine_filled_rows_may_stand_between_borders_of_nine_dashes() {
    let cells = Rng(6).puzzle();
    assert_reads(&format!("---------\n{}---------\n", plain(&cells, "-")), &[cells]);
}
