//! The one rule: no digit twice in a unit.

// The quick check gives each digit a 4-bit counter in a `u64`. Adding a unit's nine cells counts
// all its digits at once, and a counter above 1 has one of its top three bits set.

use super::{Cell, Digit, Grid, Unit};

/// What each cell value adds to the counters. It covers every byte, so that no index is checked.
const COUNTS: [u64; 256] = {
    let (mut table, mut digit) = ([0; 256], 1);
    while digit <= 9 {
        table[digit] = 1 << (4 * digit);
        digit += 1;
    }
    table
};
const ABOVE_ONE: u64 = 0xeeee_eeee_eeee_eeee;

impl Grid {
    /// Whether no digit repeats in any row, column or box. A valid grid need not be solvable.
    #[must_use]
    pub fn is_valid(&self) -> bool {
        let (mut merged, mut columns) = (0, [0; 9]);
        for band in self.cells.chunks_exact(27) {
            let mut rows = [0; 3];
            for (stack, columns) in columns.chunks_exact_mut(3).enumerate() {
                let mut square = 0;
                for (i, column) in columns.iter_mut().enumerate() {
                    let counts =
                        [0, 9, 18].map(|row| COUNTS[usize::from(band[row + 3 * stack + i])]);
                    let sum = counts[0] + counts[1] + counts[2];
                    *column += sum;
                    square += sum;
                    rows = [0, 1, 2].map(|row| rows[row] + counts[row]);
                }
                merged |= square;
            }
            merged |= rows[0] | rows[1] | rows[2];
        }
        columns.iter().fold(merged, |merged, unit| merged | unit) & ABOVE_ONE == 0
    }

    /// One conflict for each unit and digit that repeats in it: rows, then columns, then boxes.
    ///
    /// It is empty exactly when the grid [is valid](Grid::is_valid), which is far quicker to ask.
    ///
    /// ```
    /// use deck_core::sudoku::Grid;
    ///
    /// let grid: Grid = format!("4.4{}", ".".repeat(78)).parse()?;
    /// let units: Vec<_> = grid.conflicts().map(|c| c.unit().to_string()).collect();
    /// assert_eq!(units, ["row 1", "box 1"]);
    /// # Ok::<(), deck_core::ParseError>(())
    /// ```
    pub fn conflicts(&self) -> impl Iterator<Item = Conflict> + '_ {
        Unit::all().flat_map(move |unit| {
            let mut places = [0u16; 10];
            for (i, cell) in unit.cells().enumerate() {
                places[usize::from(self.cells[cell.index()])] |= 1 << i;
            }
            (1..=9)
                .map(move |digit| Conflict {
                    unit,
                    digit: Digit(digit),
                    places: places[usize::from(digit)],
                })
                .filter(|conflict| conflict.places.count_ones() > 1)
        })
    }
}

/// A digit that occurs more than once in a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Conflict {
    unit: Unit,
    digit: Digit,
    /// One bit for each cell of the unit.
    places: u16,
}

impl Conflict {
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
