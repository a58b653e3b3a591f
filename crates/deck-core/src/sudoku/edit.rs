//! Working with cells and units, beyond what reading and checking a grid need.

use super::{Cell, Digit, Grid, Unit, UnitKind};

impl Cell {
    /// The cell at this row and column, if both are from 1 to 9.
    #[must_use]
    pub fn new(row: u8, column: u8) -> Option<Self> {
        ((1..=9).contains(&row) && (1..=9).contains(&column)).then(|| Cell { row, column })
    }

    /// The row, from 1 at the top.
    #[must_use]
    pub fn row(self) -> u8 {
        self.row
    }

    /// The column, from 1 at the left.
    #[must_use]
    pub fn column(self) -> u8 {
        self.column
    }
}

impl Unit {
    /// Whether this is a row, a column or a box.
    #[must_use]
    pub fn kind(self) -> UnitKind {
        self.kind
    }
}

impl Grid {
    /// Fills `cell`, or empties it with `None`.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.cells[cell.index()] = digit.map_or(0, Digit::get);
    }
}
