//! How many characters of each kind a text has.

use super::symbol::Symbol::{self, *};
use super::symbol::{symbol, value};

/// One look at a text, on which the rules then decide.
pub struct Tally {
    counts: [usize; Sign as usize + 1],
    values: [u8; 81],
}

impl Tally {
    #[inline]
    pub fn of(text: &str) -> Self {
        let mut tally = Tally { counts: Default::default(), values: [0; 81] };
        let mut cells = 0;
        for c in text.chars() {
            let symbol = symbol(c);
            tally.counts[symbol as usize] += 1;
            if let Cell | Dash = symbol {
                tally.values[cells.min(80)] = value(c);
                cells += 1;
            }
        }
        tally
    }

    pub fn count(&self, symbol: Symbol) -> usize {
        self.counts[symbol as usize]
    }

    pub fn has(&self, symbol: Symbol) -> bool {
        self.count(symbol) > 0
    }

    /// The characters that can be cells.
    pub fn cells(&self) -> usize {
        self.count(Cell) + self.count(Dash)
    }

    /// What those cells hold, if there are no more than 81.
    pub fn values(&self) -> &[u8] {
        &self.values[..self.cells().min(81)]
    }

    /// The cells that are not dashes, in any script.
    pub fn figures(&self) -> usize {
        self.count(Cell) + self.count(Numeral)
    }

    /// The characters that have no place in a row.
    pub fn strays(&self) -> usize {
        self.count(Stroke) + self.count(Letter) + self.count(Numeral) + self.count(Sign)
    }

    /// The cells and the strays: all that is not just spacing.
    pub fn marks(&self) -> usize {
        self.cells() + self.strays()
    }
}

/// The most cells that are taken for a row. More than a band of three rows were meant as a grid.
pub const LONGEST_ROW: usize = 27;

/// Whether so many cells were meant as 9 or as 81.
pub fn intended_size(count: usize) -> usize {
    if count <= LONGEST_ROW {
        9
    } else {
        81
    }
}
