use super::{Cell, Digit, Grid, Unit};

/// A digit that occurs more than once in a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Conflict {
    unit: Unit,
    digit: Digit,
    /// One bit for each cell of the unit.
    places: u16,
}

impl Conflict {
    /// The conflict over `digit` in `unit`, if there is one.
    pub(super) fn find(grid: &Grid, unit: Unit, digit: Digit) -> Option<Self> {
        let holders = unit.cells().enumerate().filter(|&(_, cell)| grid.get(cell) == Some(digit));
        let places: u16 = holders.map(|(i, _)| 1 << i).sum();
        (places.count_ones() > 1).then(|| Conflict { unit, digit, places })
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
