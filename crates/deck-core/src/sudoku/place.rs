//! Places in a grid: cells, and the 27 units that they form.

use std::fmt;

/// One of the 81 positions. Cells sort in reading order, and display as `r5c9`.
///
/// ```
/// use deck_core::sudoku::Cell;
///
/// assert_eq!(Cell::new(5, 9).unwrap().to_string(), "r5c9");
/// assert_eq!(Cell::new(0, 9), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub(super) row: u8,
    pub(super) column: u8,
}

impl Cell {
    /// Every cell, in reading order.
    pub fn all() -> impl Iterator<Item = Cell> {
        Unit::all().take(9).flat_map(Unit::cells)
    }

    pub(super) fn index(self) -> usize {
        usize::from((self.row - 1) * 9 + (self.column - 1))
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
    pub(super) kind: UnitKind,
    index: u8,
}

impl Unit {
    /// The rows, then the columns, then the boxes.
    pub(super) fn all() -> impl Iterator<Item = Unit> {
        let kinds = [UnitKind::Row, UnitKind::Column, UnitKind::Box].iter();
        kinds.flat_map(|&kind| (0..9).map(move |index| Unit { kind, index }))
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
