//! Headers and margins that could pass for a grid's first row or column.

use deck_core::sudoku::grids;

use crate::common::layouts::{FRAME, PLAIN, SHEET};
use crate::common::{naive, Cells, Rng};
use crate::exports::{BLANK, BOX, RULED_BOX};
use crate::sheets::{sheet_row, with_zeros, GAP};
use crate::stacking::{assert_starts, shape};
use crate::{assert_reads, assert_says, read};

pub const FROM_0: [u8; 9] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
pub const FROM_1: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const HEADER: &str = "found a first row that may be a header,";
pub const MARGIN: &str = "found a first column that may be row numbers or a margin,";

/// A grid of these digits, each after its row and column from 0.
fn grid(digits: impl IntoIterator<Item = (usize, usize, u8)>) -> Cells {
    let mut cells = [0; 81];
    digits.into_iter().for_each(|(row, column, digit)| cells[9 * row + column] = digit);
    cells
}

fn starting_1_to_9(digits: &[(usize, usize, u8)]) -> Cells {
    grid((0..9).map(|column| (0, column, FROM_1[column])).chain(digits.iter().copied()))
}

fn transposed(cells: &Cells) -> Cells {
    grid((0..81).map(|at| (at % 9, at / 9, cells[at])))
}

/// What is drawn around a grid in a spreadsheet.
#[derive(Clone, Copy)]
enum Trim {
    Header([u8; 9]),
    RowNumbers([u8; 9]),
    BlankColumn,
}

impl Trim {
    /// The sheet as a spreadsheet saves it, with no empty last rows or columns.
    fn save(self, cells: &Cells) -> String {
        let mut rows = Vec::from_iter(cells.chunks(9).map(|row| {
            Vec::from_iter(row.iter().map(|&cell| Some(cell).filter(|&cell| cell > 0)))
        }));
        match self {
            Trim::Header(numbers) => rows.insert(0, numbers.map(Some).to_vec()),
            Trim::RowNumbers(numbers) => {
                rows.iter_mut().zip(numbers).for_each(|(row, number)| row.insert(0, Some(number)));
            }
            Trim::BlankColumn => rows.iter_mut().for_each(|row| row.insert(0, None)),
        }
        let end = |row: &Vec<Option<u8>>| row.iter().rposition(Option::is_some).map(|at| at + 1);
        let width = rows.iter().filter_map(end).max().unwrap();
        let height = rows.iter().rposition(|row| end(row).is_some()).unwrap() + 1;
        let field = |cell: &Option<u8>| cell.map_or(String::new(), |cell| cell.to_string());
        let line = |row: &Vec<_>| Vec::from_iter(row[..width].iter().map(field)).join(";") + "\n";
        rows[..height].iter().map(line).collect()
    }

    /// Does to a `saved` sheet what its error says: deletes the trim, and then writes the 0s.
    fn cure(self, saved: &str) -> String {
        let mut rows = Vec::from_iter(saved.lines().map(|line| Vec::from_iter(line.split(';'))));
        match self {
            Trim::Header(_) => drop(rows.remove(0)),
            _ => rows.iter_mut().for_each(|row| *row = row.split_off(1)),
        }
        rows.resize(9, Vec::new());
        for row in &mut rows {
            row.resize(9, "");
            row.iter_mut().filter(|field| field.is_empty()).for_each(|field| *field = "0");
        }
        rows.iter().map(|row| row.join(";") + "\n").collect()
    }
}

#[test]
fn a_saved_sheet_hides_at_most_a_box_conflict_or_is_refused_until_it_is_cured() {
    let rng = &mut Rng(1);
    let (mut headers, mut margins) = (0, 0);
    for _ in 0..10_000 {
        let mut cells = rng.puzzle();
        if rng.below(2) == 0 {
            cells[72..].fill(0);
        }
        if rng.below(2) == 0 {
            cells.chunks_mut(9).for_each(|row| row[8] = 0);
        }
        let numbers = rng.pick(&[FROM_0, FROM_1]);
        let trim = rng.pick(&[Trim::Header(numbers), Trim::RowNumbers(numbers), Trim::BlankColumn]);
        let (above, delimiter) = (rng.pick(&["", "t", "e", "te"]), rng.pick(&[";", ",", "\t"]));
        let file = |sheet: &str| (shape(above) + sheet).replace(';', delimiter);
        let saved = trim.save(&cells);
        let text = file(&saved);
        match &Vec::from_iter(grids(&text))[..] {
            [Ok(entry)] if naive::is_valid(&cells) => assert!(entry.grid().is_valid(), "{text}"),
            // A shift can hide a conflict in a box, as "What can be misread" says.
            [Ok(entry)] if entry.grid().is_valid() => {
                let conflicts = naive::conflicts(&cells);
                assert!(conflicts.iter().all(|(unit, ..)| unit.starts_with("box")), "{text}");
            }
            [Ok(_)] => {}
            [Err(error)] => {
                headers += usize::from(error.to_string().contains(HEADER));
                margins += usize::from(error.to_string().contains(MARGIN));
                assert_reads(&file(&trim.cure(&saved)), &[cells]);
            }
            _ => panic!("{}\n{text}", read(&text)),
        }
    }
    assert!(headers > 300 && margins > 300, "{headers} {margins}");
}

#[test]
fn a_real_first_row_or_column_is_read_once_the_grid_has_0s() {
    let numbered = starting_1_to_9(&[(8, 0, 1)]);
    let blank_column = grid([(0, 3, 5), (1, 4, 5), (8, 8, 1)]);
    for (cells, error) in
        [(numbered, HEADER), (transposed(&numbered), MARGIN), (blank_column, MARGIN)]
    {
        assert_says(&SHEET.write(&cells), 1, error);
        assert_reads(&with_zeros(&cells), &[cells]);
        for text in [BOX.write(None, &cells, " "), FRAME.write(&cells), PLAIN.write(&cells)] {
            assert_reads(&text, &[cells]);
        }
    }
}

#[test]
fn a_grid_is_read_unless_its_first_row_or_column_alone_makes_the_conflict() {
    let valid = starting_1_to_9(&[(8, 0, 2)]);
    let broken_either_way = starting_1_to_9(&[(8, 0, 1), (8, 8, 1)]);
    let with_empty_last_row = starting_1_to_9(&[(7, 0, 1)]);
    for cells in [valid, broken_either_way, with_empty_last_row] {
        assert_reads(&SHEET.write(&cells), &[cells]);
        assert_reads(&SHEET.write(&transposed(&cells)), &[transposed(&cells)]);
    }
    let above = SHEET.write(&with_empty_last_row).strip_suffix(GAP).unwrap().to_string();
    assert_reads(&(above + &sheet_row(&[0; 9], "0")), &[with_empty_last_row]);
}

#[test]
fn a_first_row_counts_only_with_all_nine_digits_written() {
    let rest = GAP.repeat(7) + ";1;;;;;;;\n";
    assert_says(&(shape("h") + &rest), 1, HEADER);
    assert_eq!(read(&format!(";1;2;3;4;5;6;7;8\n{rest}")), "1");
}

#[test]
fn any_grid_may_have_a_header_but_only_the_first_a_margin() {
    let cells = starting_1_to_9(&[(8, 0, 1)]);
    for above in ["g", "9b"] {
        let text = shape(above) + &SHEET.write(&transposed(&cells));
        assert!(grids(&text).all(|entry| entry.is_ok()), "{text}");
        let said = read(&(shape(above) + &SHEET.write(&cells)));
        assert!(said.starts_with("1 ") && said.contains(HEADER), "{said}");
    }
}

#[test]
fn a_likely_header_is_refused_over_a_first_grid_that_touches_the_next() {
    let cells = starting_1_to_9(&Vec::from_iter((1..9).map(|row| (row, 8, row as u8))));
    let sheet = SHEET.write(&cells);
    assert_says(&sheet.repeat(2), 1, HEADER);
    assert_reads(&with_zeros(&cells).repeat(2), &[cells; 2]);
    for (above, between, starts) in [("", "e", "1 11"), ("", "h", "1 11"), ("9b", "", "1 11 20")] {
        assert_eq!(read(&(shape(above) + &sheet + &shape(between) + &sheet)), starts);
    }
}

#[test]
fn a_header_is_refused_in_a_frame_if_a_line_parts_it_from_the_grid() {
    let cells = grid((0..8).map(|row| (row, row, 1 + row as u8)));
    for export in [BOX, RULED_BOX] {
        for header in [FROM_0, FROM_1] {
            assert_says(&export.write(Some(header), &cells, " "), 2, HEADER);
        }
        assert_reads(&export.write(None, &cells, "0"), &[cells]);
    }
}

#[test]
fn a_frame_is_not_refused_for_a_margin_or_for_a_grid_that_touches() {
    let numbered = transposed(&starting_1_to_9(&[(8, 0, 1)]));
    assert_reads(&RULED_BOX.write(None, &numbered, " "), &[numbered]);

    let cells = starting_1_to_9(&Vec::from_iter((1..9).map(|row| (row, 8, row as u8))));
    assert_reads(&RULED_BOX.write(None, &cells, " "), &[cells]);
    let touching = SHEET.write(&cells).repeat(2).replace(';', "|");
    assert_reads(&(shape("r") + &touching), &[cells; 2]);
}

#[test]
fn a_titles_underline_is_not_a_frame() {
    let numbered = starting_1_to_9(&[(8, 0, 1)]);
    for (cells, error) in [(numbered, HEADER), (transposed(&numbered), MARGIN)] {
        assert_says(&format!("Monday\n======\n{}", SHEET.write(&cells)), 3, error);
        assert_reads(&format!("Monday\n======\n{}", with_zeros(&cells)), &[cells]);
    }
}

#[test]
fn a_blank_tenth_row_of_a_ruled_table_is_refused() {
    let error = "found a blank row left over, expected 9 rows; \
        if the table has a header, delete that; if not, delete this row";
    let cells = grid((0..7).map(|row| (row, row, 1 + row as u8)));
    let cured = RULED_BOX.write(None, &cells, " ");
    for (ends, line) in
        [([Some(FROM_1), None], 20), ([Some(BLANK), None], 20), ([None, Some(BLANK)], 21)]
    {
        for below in ["", "Title\n", &cured, &format!("\n{cured}")] {
            assert_says(&(RULED_BOX.write_between(ends, &cells, " ") + below), line, error);
        }
    }
    assert_reads(&cured, &[cells]);
    // A gap has no bars, and nine adjacent rows are whole.
    assert_reads(&(cured + GAP), &[cells]);
    assert_reads(&BOX.write_between([None, Some(BLANK)], &cells, " "), &[cells]);
}

#[test]
fn grids_may_each_start_with_1_to_9() {
    assert_starts(&[
        ("n8 n8", "1 10"),
        ("n8 nn7", "1 10"),
        ("n8 1n7", "1 10"),
        ("n8 e 1n7", "1 11"),
        ("n8 e n8", "1 11"),
        ("h n8 h n8", "2 12"),
    ]);
}
