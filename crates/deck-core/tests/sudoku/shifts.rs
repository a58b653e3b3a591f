//! Touching grids that break a rule, and whether they do so only because of where they were cut.

use std::iter;

use deck_core::sudoku::grids;

use crate::common::layouts::PLAIN;
use crate::common::{naive, Cells, Rng};
use crate::extras::EXTRA;
use crate::sheets::{sheet_row, with_zeros, GAP};
use crate::{assert_reads, assert_says, read};

/// Rows that break a rule wherever they are cut. No two are alike, so they pass for no separators.
fn bad_rows(count: usize, rng: &mut Rng) -> String {
    let row = |digits: Vec<usize>| [0, 0, 1, 2, 3, 4, 5, 6, 7].map(|at| 1 + digits[at] as u8);
    (0..count).map(|_| sheet_row(&row(rng.shuffled(9)), "0")).collect()
}

/// A run of `valid` grids in their places, and then `broken` ones. The rows of those hold
/// `shifted` grids that `write` makes, each under one bad row.
fn run(valid: usize, broken: usize, shifted: usize, write: impl Fn(&mut Rng) -> String) -> String {
    let rng = &mut Rng(1);
    let mut text = String::from_iter((0..valid).map(|_| solved(rng)));
    for _ in 0..shifted {
        text += &(bad_rows(1, rng) + &write(rng));
    }
    text + &bad_rows(9 * broken - 10 * shifted, rng)
}

fn solved(rng: &mut Rng) -> String {
    with_zeros(&rng.clues(81))
}

/// Asserts that `text` gives that many grids, and no error.
fn assert_count(text: &str, count: usize) {
    let entries = Result::<Vec<_>, _>::from_iter(grids(text));
    assert_eq!(entries.map(|entries| entries.len()), Ok(count), "{}\n{text}", read(text));
}

/// Asserts that runs are read whose grids come from `make`, and all break a rule.
fn assert_broken_grids_may_touch(make: impl FnMut() -> Cells) {
    let mut broken = iter::repeat_with(make).filter(|cells| !naive::is_valid(cells));
    for count in 6..60 {
        let puzzles = Vec::from_iter(broken.by_ref().take(count));
        assert_reads(&String::from_iter(puzzles.iter().map(|cells| PLAIN.write(cells))), &puzzles);
    }
}

#[test]
fn the_error_is_at_the_first_grid_that_breaks_a_rule() {
    for valid in [0, 1, 20] {
        assert_says(&run(valid, 7, 5, solved), 9 * valid + 1, EXTRA);
    }
}

#[test]
fn it_takes_six_grids_of_which_three_break_a_rule() {
    assert_count(&run(2, 3, 2, solved), 5);
    assert_count(&run(4, 2, 1, solved), 6);
    assert_says(&run(3, 3, 2, solved), 28, EXTRA);
}

#[test]
fn the_other_cut_must_mend_over_half() {
    assert_count(&run(3, 8, 4, solved), 11);
    assert_says(&run(3, 9, 5, solved), 28, EXTRA);
}

#[test]
fn the_other_cut_counts_only_grids_of_17_digits_or_more() {
    assert_count(&run(3, 3, 2, |rng| with_zeros(&rng.clues(16))), 6);
    assert_says(&run(3, 3, 2, |rng| with_zeros(&rng.clues(17))), 28, EXTRA);
}

#[test]
fn the_other_cut_takes_no_gap_and_no_header() {
    // Rows that complete `0;1;2;3;4;5;6;7;8` to a valid grid.
    let cells = Vec::from_iter((9..81).map(|at: u8| (at + at / 9 * 3 + at / 27) % 9));
    let rest = String::from_iter(cells.chunks(9).map(|row| sheet_row(row, "0")));
    let under = |top: &str| run(3, 3, 2, |_| top.to_string() + &rest);
    assert_count(&under(GAP), 6);
    assert_says(&under("0;0;0;0;0;0;0;0;0\n"), 28, EXTRA);
    assert_count(&under("0;1;2;3;4;5;6;7;8\n"), 6);
    assert_says(&under(";1;2;3;4;5;6;7;8\n"), 28, EXTRA);
}

#[test]
fn the_other_cut_takes_no_row_twice() {
    let rng = &mut Rng(4);
    // A grid and its mirror image, which share their middle row.
    let grid = solved(rng);
    let mirrored = String::from_iter(grid.split_inclusive('\n').rev().skip(1));
    assert_count(
        &[run(3, 0, 0, solved), bad_rows(2, rng), grid, mirrored, bad_rows(8, rng)].concat(),
        6,
    );
}

#[test]
fn a_run_too_long_to_wait_for_is_checked_in_parts() {
    let rest = run(8000, 0, 0, solved);
    assert_count(&(run(0, 3, 0, solved) + &rest), 8003);
    assert_says(&(run(0, 3, 2, solved) + &rest), 1, EXTRA);
}

#[test]
fn easy_puzzles_that_are_all_mistyped_are_read() {
    let rng = &mut Rng(2);
    assert_broken_grids_may_touch(|| {
        let mut cells = rng.clues(40);
        cells[rng.below(81)] = 1 + rng.below(9) as u8;
        cells
    });
}

#[test]
fn grids_of_just_two_clashing_digits_are_read() {
    let rng = &mut Rng(3);
    assert_broken_grids_may_touch(|| {
        let mut cells = [0; 81];
        let digit = 1 + rng.below(9) as u8;
        rng.shuffled(81)[..2].iter().for_each(|&at| cells[at] = digit);
        cells
    });
}

#[test]
fn a_broken_puzzle_that_repeats_is_read_once_titles_part_its_copies() {
    // Its 1s share the first box. Cut one row lower, they do not.
    let mut cells = [0; 81];
    (cells[0], cells[10]) = (1, 1);
    cells[19..27].copy_from_slice(&[2, 3, 4, 5, 6, 7, 8, 9]);
    cells[47..54].copy_from_slice(&[2, 3, 4, 5, 6, 7, 8]);
    let grid = PLAIN.write(&cells);
    assert_says(&grid.repeat(6), 1, EXTRA);
    assert_reads(&format!("Copy\n{grid}").repeat(6), &[cells; 6]);
}
