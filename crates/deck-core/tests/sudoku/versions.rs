//! Versions of one puzzle that touch, as in a checker's tests. Another cut may mend their slips.

use crate::common::layouts::PLAIN;
use crate::common::{naive, Cells, Rng};
use crate::extras::EXTRA;
use crate::{assert_reads, assert_says, read};

struct Suite {
    solution: Cells,
    puzzle: Cells,
    /// Copies of the puzzle that break a rule, each because of a different cell.
    slips: Vec<Cells>,
}

impl Suite {
    /// The grids `first`, and then the slips, and their text.
    fn under(&self, first: &[Cells]) -> (Vec<Cells>, String) {
        let grids = [first, &self.slips].concat();
        let text = grids.iter().map(|cells| PLAIN.write(cells)).collect();
        (grids, text)
    }

    fn assert_is_read_under(&self, first: &[Cells]) {
        let (grids, text) = self.under(first);
        assert_reads(&text, &grids);
    }
}

/// Many suites, since another cut mends the slips of only a few.
fn suites() -> impl Iterator<Item = Suite> {
    let mut rng = Rng(1);
    (0..1000).map(move |_| {
        let solution = rng.clues(81);
        let mut puzzle = [0; 81];
        rng.shuffled(81)[..20].iter().for_each(|&at| puzzle[at] = solution[at]);
        let count = 6 + rng.below(6);
        let copies = rng.shuffled(81).into_iter().map(|at| {
            let mut cells = puzzle;
            cells[at] = 1 + rng.below(9) as u8;
            cells
        });
        let slips = copies.filter(|cells| !naive::is_valid(cells)).take(count).collect();
        Suite { solution, puzzle, slips }
    })
}

#[test]
fn copies_with_a_slip_in_each_are_read() {
    suites().for_each(|suite| suite.assert_is_read_under(&[]));
}

#[test]
fn the_puzzle_and_its_solution_may_come_first() {
    suites().for_each(|suite| suite.assert_is_read_under(&[suite.puzzle, suite.solution]));
}

#[test]
fn an_empty_grid_may_come_first() {
    suites().for_each(|suite| suite.assert_is_read_under(&[[0; 81]]));
}

#[test]
fn two_grids_agree_if_five_in_six_of_the_cells_that_both_fill_are_the_same() {
    // That many of the puzzle's digits, of which three are changed.
    let altered = |puzzle: Cells, count: usize| {
        let mut cells = [0; 81];
        for (index, at) in (0..81).filter(|&at| puzzle[at] != 0).take(count).enumerate() {
            cells[at] = if index < 3 { puzzle[at] % 9 + 1 } else { puzzle[at] };
        }
        cells
    };
    let mut refused = 0;
    for suite in suites() {
        suite.assert_is_read_under(&[altered(suite.puzzle, 18), suite.puzzle]);
        let (_, text) = suite.under(&[altered(suite.puzzle, 17), suite.puzzle]);
        refused += usize::from(read(&text).contains(EXTRA));
    }
    assert!(refused > 0, "14 of 17 passed for five in six");
}

#[test]
fn shifted_copies_of_one_solved_grid_are_refused() {
    let rng = &mut Rng(2);
    for count in 7..40 {
        let text = PLAIN.write(&rng.clues(81)).repeat(count);
        let rows = Vec::from_iter(text.split_inclusive('\n'));
        let last = rows.len() - 1;
        // A cut between two bands would leave the grids valid.
        let top = rng.pick(&[1, 2, 4, 5, 7, 8]);

        let under_a_date = [&["1.12.2026\n"], &rows[..last]].concat();
        let cut_at_both_ends = rows[top..][..9 * (count - 1)].to_vec();
        let lost_and_doubled = [&rows[..1], &rows[2..last], &rows[last - 1..]].concat();
        for damaged in [under_a_date, cut_at_both_ends, lost_and_doubled] {
            assert_says(&damaged.concat(), 1, EXTRA);
        }
    }
}
