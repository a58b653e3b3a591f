//! Places in a grid: cells, and the 27 units that they form.

use std::fmt;

/// One of the 81 positions. Cells sort in reading order, and display as `r5c9`.
///
/// ```
/// use deck_core::sudoku::Cell;
///
/// let cell = Cell::new(5, 9).unwrap();
/// assert_eq!((cell.to_string(), cell.index()), ("r5c9".into(), 44));
/// assert_eq!(cell.units().map(|unit| unit.to_string()), ["row 5", "column 9", "box 6"]);
/// assert_eq!(Cell::new(0, 9), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell at this row and column, if both are from 1 to 9.
    #[must_use]
    pub fn new(row: u8, column: u8) -> Option<Self> {
        ((1..=9).contains(&row) && (1..=9).contains(&column)).then(|| Cell { row, column })
    }

    /// Every cell, in reading order.
    pub fn all() -> impl Iterator<Item = Cell> {
        (0..81).map(|index| Cell { row: index / 9 + 1, column: index % 9 + 1 })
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

    /// Its place in reading order, from 0 to 80.
    #[must_use]
    pub fn index(self) -> usize {
        usize::from((self.row - 1) * 9 + (self.column - 1))
    }

    /// Its row, its column and its box.
    #[must_use]
    pub fn units(self) -> [Unit; 3] {
        let row = self.row - 1;
        let column = self.column - 1;
        [
            Unit { kind: UnitKind::Row, index: row },
            Unit { kind: UnitKind::Column, index: column },
            Unit { kind: UnitKind::Box, index: row / 3 * 3 + column / 3 },
        ]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("r{}c{}", self.row, self.column))
    }
}

/// The three shapes of a [`Unit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum UnitKind {
    /// Numbered from the top.
    Row,
    /// Numbered from the left.
    Column,
    /// A 3×3 box, numbered in reading order.
    Box,
}

/// Nine cells in which no digit may repeat. It displays as `row 1`, `column 9` or `box 5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Unit {
    kind: UnitKind,
    index: u8,
}

impl Unit {
    /// All 27: the rows, then the columns, then the boxes.
    pub fn all() -> impl Iterator<Item = Unit> {
        let kinds = [UnitKind::Row, UnitKind::Column, UnitKind::Box].iter();
        kinds.flat_map(|&kind| (0..9).map(move |index| Unit { kind, index }))
    }

    /// Whether this is a row, a column or a box.
    #[must_use]
    pub fn kind(self) -> UnitKind {
        self.kind
    }

    /// Which one of its kind, from 1 to 9.
    #[must_use]
    pub fn number(self) -> u8 {
        self.index + 1
    }

    /// Its nine cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..9).map(move |i| {
            let (row, column) = match self.kind {
                UnitKind::Row => (self.index, i),
                UnitKind::Column => (i, self.index),
                UnitKind::Box => (self.index / 3 * 3 + i / 3, self.index % 3 * 3 + i % 3),
            };
            Cell { row: row + 1, column: column + 1 }
        })
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = ["row", "column", "box"][self.kind as usize];
        f.pad(&format!("{} {}", kind, self.number()))
    }
}
