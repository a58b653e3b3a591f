//! The row of 0 to 8 that pandas writes above a table.

use crate::common::layouts::SHEET;
use crate::common::{with_row, Rng};
use crate::exports::{BARS, BOX, COMMAS, MARKDOWN, QUOTES, RULED_BOX, TABS};
use crate::margins::FROM_0;
use crate::stacking::{assert_errors, assert_starts, shape};
use crate::{assert_reads, assert_refused, read};

pub const PANDAS_HEADER: &str = "found a first row that may be a header, \
    expected 9 rows of 9 cells; if so, delete it; if not, leave its first cell blank";

#[test]
fn a_header_is_skipped_above_one_grid_or_many_or_each() {
    let rng = &mut Rng(1);
    for (tables, grids_in_each) in [(1, 1), (1, 10_000), (9, 1)] {
        let puzzles = Vec::from_iter((0..tables * grids_in_each).map(|_| rng.puzzle()));
        let mut text = String::new();
        for table in puzzles.chunks(grids_in_each) {
            text += &shape("h");
            text.extend(table.iter().map(|cells| SHEET.write(cells)));
        }
        for delimiter in [",", ";", "\t"] {
            assert_reads(&text.replace(';', delimiter), &puzzles);
        }
    }
}

#[test]
fn a_header_may_stand_at_the_top_of_any_grid_in_a_long_run() {
    assert_starts(&[
        ("9 h9", "1 11"),
        ("h9 b h9", "2 13"),
        ("t h e 9 e h 4e4", "4 15"),
        ("h9 e 3b3b3", "2 12"),
    ]);
}

#[test]
fn the_same_cells_are_a_row_lower_in_a_grid() {
    assert_starts(&[("4h4 8h 9", "1 10 19"), ("h 4h4 8h", "2 11"), ("h 8h", "2")]);
}

#[test]
fn a_header_that_is_not_skipped_is_refused_as_a_first_row() {
    for (name, starts, line) in [
        ("h8", "", 1),
        ("9 b h8 t 9", "1", 11),
        ("r h r 8 r", "", 2),
        ("h2 b 1e1 b 3", "", 1),
        ("e h2b3b3 e h2b3b3", "", 2),
        ("h2b3b3 h2b3b3", "", 1),
    ] {
        assert_errors(&[(name, starts, &format!("{line}:1: {PANDAS_HEADER}"))]);
    }
    assert!(read(&shape("9 e h b 8")).ends_with(&format!("11:1: {PANDAS_HEADER}")));
}

#[test]
fn a_real_first_row_of_0_to_8_is_read_once_its_first_cell_is_blank() {
    let cells = with_row(Rng(2).puzzle(), 0, FROM_0);
    for export in [COMMAS, TABS, BARS, QUOTES, MARKDOWN, BOX, RULED_BOX] {
        let text = export.write(None, &cells, "0");
        assert!(read(&text).ends_with(PANDAS_HEADER), "{}\n{text}", read(&text));
        assert_reads(&text.replacen('0', " ", 1), &[cells]);
    }
}

#[test]
fn only_a_table_row_that_starts_with_0_is_a_header() {
    for row in [";1;2;3;4;5;6;7;8", ".;1;2;3;4;5;6;7;8", "012345678", "[0,1,2,3,4,5,6,7,8]"] {
        assert_eq!(read(&format!("{row}\n{}", shape("8 9"))), "1 10", "{row}");
    }
}

#[test]
fn an_error_says_which_row_was_taken_for_a_header() {
    for (name, error, header) in [
        ("h8 9", "1:1: found rows left over, expected a multiple of 9", 1),
        ("9 h8", "1:1: found rows left over", 10),
        ("h 91", "1:1: found rows left over", 1),
        ("h8 h9", "1:1: found rows left over", 10),
        ("h91 h9", "1:1: found rows left over", 12),
        ("h9 e 3b3b3 8 h9", "12:1: found empty rows", 31),
        ("h8 e 9", "2:1: found empty rows", 1),
    ] {
        let said = read(&shape(name));
        let hint = format!(
            "; line {header} was taken for a header; if it is a grid's row, leave its first cell blank"
        );
        assert!(said.starts_with(error) && said.ends_with(&hint), "{name}: {said}");
    }
    assert!(!read(&shape("4h4 8")).contains("header"));
}

#[test]
fn no_order_of_up_to_nine_rows_panics_or_skips_a_header() {
    let mut names = vec![String::new()];
    for rows in 1..=9 {
        let longer = names.iter().flat_map(|name| ["1", "e", "h"].map(|row| name.clone() + row));
        names = longer.collect();
        for name in &names {
            let said = read(&shape(name));
            let may_lack_last_row = name.starts_with('e') && !name.ends_with('e');
            let is_grid =
                if name.starts_with('h') { said.ends_with(PANDAS_HEADER) } else { said == "1" };
            assert_eq!(is_grid, rows == 9 && !may_lack_last_row, "{name}: {said}");
            assert!(!said.contains("taken for a header"), "{name}: {said}");
        }
    }
    assert_errors(&[("eeeeeeee h", "", "9:1: found empty"), ("e h7", "", "2:1: found empty")]);
}

#[test]
fn a_header_never_makes_up_for_an_unreadable_row() {
    assert_errors(&[("h8 x", "", "10:9: found 8 cells"), ("h9 h8 x", "", "20:9: found 8 cells")]);
}

#[test]
fn headers_never_make_up_for_a_lost_or_doubled_row() {
    for table in ["h9", "h99", "h4e4"] {
        let whole = shape(table).repeat(12);
        let lines = Vec::from_iter(whole.split_inclusive('\n'));
        for at in (0..lines.len()).filter(|&at| lines[at].starts_with('9')) {
            assert_refused(&(lines[..at].concat() + &lines[at + 1..].concat()));
            assert_refused(&(lines[..=at].concat() + &lines[at..].concat()));
        }
    }
}
