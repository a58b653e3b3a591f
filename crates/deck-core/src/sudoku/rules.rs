//! The one rule: no digit twice in a unit.

// The quick check sums up each box in a `u64`, as six 9-bit sets: the digits of its first row, its
// first column, its second row, and so on. Any two cells of a box differ in row or in column, so
// every conflict is a digit that two of these sets share.

use super::{Cell, Digit, Grid, Unit};

/// What a cell adds to its box, at `10 * place + value`. Any byte fits, so no index is checked.
const BITS: [u64; 80 + 256] = {
    let (mut table, mut i) = ([0; 80 + 256], 0);
    while i < 81 {
        let (place, digit) = (i / 9, i % 9);
        let (row, column) = (place / 3 * 18, place % 3 * 18 + 9);
        table[10 * place + digit + 1] = ((1 << row) + (1 << column)) << digit;
        i += 1;
    }
    table
};
const ROW_SETS: u64 = 0x1ff0_07fc_01ff;

/// The bits that at least two of the three have.
fn shared(a: u64, b: u64, c: u64) -> u64 {
    a & b | c & (a | b)
}

impl Grid {
    /// Whether no digit repeats in any row, column or box. A valid grid need not be solvable.
    #[must_use]
    pub fn is_valid(&self) -> bool {
        let (mut boxes, mut repeats) = ([[0; 3]; 3], 0);
        for (band, cells) in boxes.iter_mut().zip(self.cells.chunks_exact(27)) {
            for (stack, sets) in band.iter_mut().enumerate() {
                for place in 0..9 {
                    let value = cells[place / 3 * 9 + stack * 3 + place % 3];
                    *sets |= BITS[10 * place + usize::from(value)];
                }
                repeats |= shared(*sets, *sets >> 18, *sets >> 36);
            }
        }
        for (i, band) in boxes.iter().enumerate() {
            repeats |= shared(band[0], band[1], band[2]) & ROW_SETS;
            repeats |= shared(boxes[0][i], boxes[1][i], boxes[2][i]) & !ROW_SETS;
        }
        repeats == 0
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
