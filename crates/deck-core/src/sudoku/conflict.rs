use std::fmt;

use super::{Cell, Digit, Grid, Unit};
use crate::text::list;

/// A digit that occurs more than once in a unit.
///
/// ```
/// let grid: deck_core::sudoku::Grid = format!("4..4{}", ".".repeat(77)).parse()?;
/// let conflict = grid.conflicts().next().unwrap();
/// assert_eq!(conflict.to_string(), "row 1: 4 appears at r1c1 and r1c4");
/// # Ok::<(), deck_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Conflict {
    unit: Unit,
    digit: Digit,
    /// One bit for each cell of the unit.
    places: u16,
}

impl Conflict {
    /// The conflicts in `unit`, by digit.
    pub(super) fn all_in(grid: &Grid, unit: Unit) -> impl Iterator<Item = Conflict> {
        let mut places = [0u16; 10];
        for (i, cell) in unit.cells().enumerate() {
            places[usize::from(grid.cells[cell.index()])] |= 1 << i;
        }
        let of =
            move |digit: Digit| Conflict { unit, digit, places: places[usize::from(digit.get())] };
        Digit::ALL.iter().copied().map(of).filter(|conflict| conflict.places.count_ones() > 1)
    }

    /// The row, column or box.
    #[must_use]
    pub fn unit(self) -> Unit {
        self.unit
    }

    /// The digit that repeats.
    #[must_use]
    pub fn digit(self) -> Digit {
        self.digit
    }

    /// The two or more cells that hold the digit, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let cells = self.unit.cells().enumerate();
        cells.filter(move |(i, _)| self.places >> i & 1 == 1).map(|(_, cell)| cell)
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}: {} appears at {}", self.unit, self.digit, list(self.cells())))
    }
}
