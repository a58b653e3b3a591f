//! Seeded sheets with empty rows, spaced as people space them.

use deck_core::sudoku::grids;

use crate::common::{naive, Cells, Rng};
use crate::margins::MARGIN;
use crate::sheets::{sheet_row, GAP};
use crate::stacking::shape;
use crate::{assert_reads, assert_stops};

/// A puzzle in which about one row in eight is empty, as in those with the fewest clues.
fn sparse(rng: &mut Rng) -> Cells {
    let mut cells = rng.puzzle();
    cells.chunks_mut(9).filter(|_| rng.below(8) == 0).for_each(|row| row.fill(0));
    cells
}

/// What stands around the rows of a sheet, as [`shape`] spells it.
struct Spacing {
    /// Above each grid.
    above: Vec<&'static str>,
    between_bands: &'static str,
    /// Under the last grid, or none if the blank rows at the end are dropped.
    below: Option<&'static str>,
}

impl Spacing {
    fn random(rng: &mut Rng, grids: usize) -> Self {
        // Grids stand further apart than their bands do.
        let (between_bands, between_grids): (_, &[_]) = match rng.below(4) {
            0 => ("e", &["ee", "eee", "te", "we"]),
            1 => ("b", &["bb", "e", "ee", "eee", "te", "w"]),
            _ => ("", &["", "e", "ee", "eee"]),
        };
        let mut above = vec![rng.pick(&["", "e", "eee", "t", "te", "tee", "w", "we"])];
        above.extend((1..grids).map(|_| rng.pick(between_grids)));
        let below = rng.pick(&[None, None, Some(""), Some("e"), Some("eee")]);
        Spacing { above, between_bands, below }
    }

    /// Writes the sheet, with 0s in the rows that `has_zeros` picks.
    fn write(&self, puzzles: &[Cells], has_zeros: impl Fn(&[u8]) -> bool) -> String {
        let mut text = String::new();
        for (above, cells) in self.above.iter().zip(puzzles) {
            let write = |row| sheet_row(row, if has_zeros(row) { "0" } else { "" });
            let rows = Vec::from_iter(cells.chunks(9).map(write));
            let bands = Vec::from_iter(rows.chunks(3).map(<[_]>::concat));
            text += &(shape(above) + &bands.join(&shape(self.between_bands)));
        }
        while self.below.is_none() && text.ends_with(&format!("\n{GAP}")) {
            text.truncate(text.len() - GAP.len());
        }
        text + &shape(self.below.unwrap_or(""))
    }
}

/// Whether a grid has at most one empty row, which is not its first or last.
fn is_clear(cells: &Cells) -> bool {
    let empty = Vec::from_iter((0..9).filter(|row| cells[row * 9..][..9] == [0; 9]));
    matches!(empty[..], [] | [1..=7])
}

/// Whether a grid has a conflict, and an empty first column.
fn may_have_margin(cells: &Cells) -> bool {
    !naive::is_valid(cells) && cells.chunks(9).all(|row| row[0] == 0)
}

#[test]
fn a_sheet_is_read_rightly_or_refused_and_the_cure_works() {
    let rng = &mut Rng(3);
    let mut refused = 0;
    for _ in 0..10_000 {
        let puzzles = Vec::from_iter((0..1 + rng.below(5)).map(|_| sparse(rng)));
        let spacing = Spacing::random(rng, puzzles.len());
        let text = spacing.write(&puzzles, |_| false);
        let has_gaps_in_grids = spacing.between_bands == "e";
        let between_bands = if has_gaps_in_grids { "" } else { spacing.between_bands };
        let spacing = Spacing { between_bands, ..spacing };
        let looks_shifted = may_have_margin(&puzzles[0]);
        let cured = spacing.write(&puzzles, |row| looks_shifted || row == [0; 9]);
        assert_reads(&cured, &puzzles);
        // Such a grid, with its last two rows dropped, is a run of just nine rows.
        if has_gaps_in_grids && puzzles.last().unwrap()[63..] == [0; 18] {
            continue;
        }
        let error = grids(&text).find_map(Result::err);
        match error {
            None => assert_reads(&text, &puzzles),
            Some(error) => {
                assert_stops(&text, &puzzles);
                let blames_margin = looks_shifted && error.to_string().contains(MARGIN);
                let is_unclear = !puzzles.iter().all(is_clear) || blames_margin;
                assert!(has_gaps_in_grids || is_unclear, "{error}\n{text}");
                assert_ne!(text.split_inclusive('\n').nth(error.line() - 1), Some(GAP), "{text}");
                refused += 1;
            }
        }
    }
    assert!((2000..8000).contains(&refused), "{refused}");
}
