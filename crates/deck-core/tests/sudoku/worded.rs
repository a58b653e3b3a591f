//! A first or last row with a word in it, whose place a gap or pandas' header could take.

use crate::common::layouts::{symbols, SHEET};
use crate::common::{with_row, Rng};
use crate::headers::PANDAS_HEADER;
use crate::stacking::{assert_errors, assert_starts, shape};
use crate::{assert_reads, assert_says, read};

const WORD: &str = "found a word in what may be a grid's row, expected 9 cells; \
    if this is a title, start it with #";

#[test]
fn a_note_like_a_row_is_refused_if_the_other_end_of_the_grid_may_stand_in_for_it() {
    for (name, starts, line) in [
        ("t e 8 w", "", 11),
        ("h 8 w", "", 10),
        ("w 8 e", "", 1),
        ("w 8 e b 9", "", 1),
        ("w 8 e g", "", 1),
        ("w 8 e w 9", "", 1),
        ("w w 8 e t", "", 2),
        ("w e 8 w", "", 11),
        ("9 w 8 e", "1", 10),
        ("9 b e 8 w 9", "1", 20),
        // Markdown has a border under a table's first line.
        ("t r e 8 w", "", 12),
        ("h r 8 w", "", 11),
    ] {
        assert_errors(&[(name, starts, &format!("{line}:1: {WORD}"))]);
    }
}

#[test]
fn an_empty_last_row_of_dashes_may_stand_in_too() {
    let rows = "5--------\n".repeat(8) + "---------\n";
    assert_says(&format!("Week,3,4,,,,,,\n{rows}"), 1, WORD);
    assert_eq!(read(&format!("#Week,3,4,,,,,,\n{rows}")), "2");
}

#[test]
fn anywhere_else_it_is_skipped() {
    assert_starts(&[
        ("w 9 w", "2"),
        ("w 4e4 w", "2"),
        ("w e8 b", "2"),
        ("8e w", "1"),
        ("w 8h w", "2"),
        ("n8 w", "1"),
        ("w b 8e", "3"),
        ("w t 8e", "3"),
        ("w r 8e", "2"),
        ("e8 b w", "1"),
        ("e8 t w", "1"),
        ("w e 9 e w", "3"),
        ("h9 w", "2"),
        ("9 w eeee b eeeee w", "1"),
    ]);
    assert_says(&shape("w h8"), 2, PANDAS_HEADER);
    for row in [";1;2;3;4;5;6;7;8", ".;1;2;3;4;5;6;7;8", "012345678"] {
        assert_eq!(read(&format!("{row}\n{}", shape("8 w"))), "1", "{row}");
    }
}

#[test]
fn a_note_is_like_a_row_if_it_has_nine_columns_or_more_and_one_is_a_lone_digit() {
    for (note, is_like_row) in [
        ("1 or 3,,,,8,,,7,9", true),
        ("0,0,0,0,8,0,0,7,9 # ok", true),
        ("NA\t0\t\t\t\t\t\t\t", true),
        ("\"NA\",\"5\",,,,,,,", true),
        ("| NA | 5 | | | | | | | |", true),
        ("Week,3,4,,,,,,", true),
        ("for n in (1, 2, 3, 4, 5, 6, 7, 8, 9):", true),
        ("Week,3,4,,,,,", false),
        ("Week 3,,,,,,,,", false),
        ("Week,34,x,,,,,,", false),
        ("c1,c2,c3,c4,c5,c6,c7,c8,c9", false),
        ("Digits: 1 2 3 4 5 6 7 8 9", false),
    ] {
        let said = read(&format!("{note}\n{}", shape("8e")));
        assert_eq!(said, if is_like_row { format!("1:1: {WORD}") } else { "2".into() }, "{note}");
        assert_eq!(read(&format!("{note}\n{}{note}", shape("9"))), "2", "{note}");
    }
}

#[test]
fn a_word_in_any_cell_of_a_first_or_last_row_gives_no_verdict() {
    let rng = &mut Rng(1);
    for _ in 0..50 {
        // With a digit in two cells of each row, the word always leaves one.
        let mut puzzles = std::iter::repeat_with(|| rng.puzzle());
        let has_two_digits = |row: &[u8]| row.iter().filter(|&&cell| cell != 0).count() >= 2;
        let cells = puzzles.find(|cells| cells.chunks(9).all(has_two_digits)).unwrap();
        for (above, row, below, line) in [("te", 8, "", 11), ("h", 8, "", 10), ("", 0, "e", 1)] {
            for (column, empty) in (0..9).flat_map(|column| [(column, ""), (column, "0")]) {
                let mut fields = symbols(&cells, empty);
                fields[9 * row + column] = rng.pick(&["NA", "1 or 3", "five", "5 # ok"]).into();
                let rows = String::from_iter(fields.chunks(9).map(|row| row.join(";") + "\n"));
                let text = shape(above) + &rows + &shape(below);
                assert_says(&text.replace(';', rng.pick(&[",", ";", "\t"])), line, WORD);
            }
        }
    }
}

#[test]
fn a_hash_before_a_real_title_is_the_cure() {
    let title = shape("w");
    let puzzle = Rng(2).puzzle();
    let (ends_blank, starts_blank) = (with_row(puzzle, 8, [0; 9]), with_row(puzzle, 0, [0; 9]));
    for (cells, text, line) in [
        (ends_blank, title.clone() + &SHEET.write(&ends_blank), 1),
        (starts_blank, SHEET.write(&starts_blank) + &title, 10),
    ] {
        assert_says(&text, line, WORD);
        assert_reads(&text.replace(&title, &format!("#{title}")), &[cells]);
    }
}
