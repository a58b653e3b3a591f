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
