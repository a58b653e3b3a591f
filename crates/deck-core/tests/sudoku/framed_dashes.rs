//! An empty row of dashes that is read as a row, since it is spaced out inside a frame.

use crate::common::layouts::SPACED_FRAME;
use crate::common::{with_row, Rng};
use crate::dashes::HINT;
use crate::exports::{BLANK, BOX, RULED_BOX};
use crate::{assert_reads, assert_says, read};

const RULE: &str = "+-------+-------+-------+\n";
const EMPTY_ROW: &str = "| - - - | - - - | - - - |\n";

#[test]
fn any_rows_may_be_empty_once_a_row_has_shown_the_mark() {
    let rng = &mut Rng(1);
    for _ in 0..200 {
        let mut puzzles = [rng.puzzle(), rng.puzzle(), [0; 81]];
        for _ in 0..3 {
            puzzles[0] = with_row(puzzles[0], 1 + rng.below(8), [0; 9]);
            puzzles[1] = with_row(puzzles[1], rng.below(9), [0; 9]);
        }
        let (dash, between) = (rng.pick(&["-", "*"]), rng.pick(&["", "\n", "Title\n"]));
        for texts in [
            puzzles.map(|cells| SPACED_FRAME.write_with(&cells, dash)),
            puzzles.map(|cells| SPACED_FRAME.write_with(&cells, dash).replace('|', "  │")),
            puzzles.map(|cells| BOX.write(Some(BLANK), &cells, dash)),
            puzzles.map(|cells| RULED_BOX.write(None, &cells, dash)),
        ] {
            assert_reads(&texts.join(between), &puzzles);
        }
    }
}

#[test]
fn an_empty_first_row_of_the_first_grid_is_refused_with_a_hint() {
    let text = SPACED_FRAME.write_with(&with_row(Rng(2).puzzle(), 0, [0; 9]), "-");
    assert_says(&text, 2, &format!("found 8 rows in the grid that starts here, expected 9{HINT}"));
}

#[test]
fn other_lines_of_nine_dashes_stay_borders() {
    let cells = Rng(3).puzzle();
    for (top, between_bands, empty) in [
        (RULE, "|---|---|---|\n", "-"),
        (RULE, "|-|-|-|-|-|-|-|-|-|\n", "-"),
        (RULE, "| --- | --- | --- |\n", "-"),
        (RULE, "- - - | - - - | - - -\n", "-"),
        (RULE, EMPTY_ROW, "*"),
        (RULE, EMPTY_ROW, "."),
        ("", EMPTY_ROW, "-"),
        (EMPTY_ROW, EMPTY_ROW, "-"),
    ] {
        let text = SPACED_FRAME.write_with(&cells, empty);
        let bands = Vec::from_iter(text.split(RULE).filter(|band| !band.is_empty()));
        assert_reads(&format!("{top}{}", bands.join(between_bands)), &[cells]);
    }
}

#[test]
fn a_border_of_nine_dashes_makes_borders_of_those_under_it_until_the_next_frame() {
    let rows = |count| "| 5 - - | - - - | - - - |\n".repeat(count);
    let mixed = format!("{RULE}{0}|---|---|---|\n{0}{EMPTY_ROW}{0}", rows(3));
    assert_eq!(read(&format!("{mixed}{RULE}{}{EMPTY_ROW}", rows(8))), "1 13");
}

#[test]
fn borders_that_are_written_as_empty_rows_are_refused() {
    let band = "| 5 - - | - - - | - - - |\n".repeat(3);
    assert_says(&format!("{RULE}{}{RULE}", [&*band; 3].join(EMPTY_ROW)), 1, "found 11 rows");
}
