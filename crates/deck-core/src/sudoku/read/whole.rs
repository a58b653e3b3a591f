//! Text that is all in memory.

use std::iter;
use std::str::FromStr;

use super::fast::{decode, unframe};
use super::{stream, Entry, GRID};
use crate::sudoku::grid::RULE;
use crate::sudoku::Grid;
use crate::{text, ParseError};

/// The grids of `text` in order, ending after the first error. Having none is an error.
///
/// ```
/// let text = format!("Two puzzles\n{0}1\n1{0}", "0".repeat(80));
/// let lines: Vec<_> = deck_core::sudoku::grids(&text).map(|e| e.unwrap().line()).collect();
/// assert_eq!(lines, [2, 3]);
/// ```
pub fn grids(text: &str) -> impl Iterator<Item = Result<Entry, ParseError>> + '_ {
    stream(iter::once(Ok(text)))
}

impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        exact(text).map_or_else(|| only_grid(text), Ok)
    }
}

pub(super) fn only_grid(text: &str) -> Result<Grid, ParseError> {
    let mut entries = grids(text);
    let first = entries.next().unwrap_or_else(|| Err(ParseError::empty(GRID)))?;
    match entries.next().transpose()? {
        None => Ok(first.grid),
        Some(second) => {
            let line = text::lines(text).nth(second.line - 1).unwrap_or(text);
            Err(ParseError::new(text, line, "a second grid", "only one"))
        }
    }
}

/// The fast path: just 81 cells, or just the statement's frame with LF line ends.
#[inline]
pub(super) fn exact(text: &str) -> Option<Grid> {
    let bytes = text.strip_suffix('\n').unwrap_or(text).as_bytes();
    if bytes.len() == 81 {
        return decode(bytes).map(|cells| Grid { cells });
    }
    if bytes.len() != 13 * 14 - 1 || !(1..13).all(|line| bytes[line * 14 - 1] == b'\n') {
        return None;
    }
    let line = |index: usize| &bytes[index * 14..][..13];
    let mut cells = [0; 81];
    for (row, cells) in cells.chunks_exact_mut(9).enumerate() {
        cells.copy_from_slice(&unframe(line(1 + row + row / 3))?);
    }
    let grid = Grid { cells: decode(&cells)? };
    (0..4).all(|band| line(band * 4) == RULE.as_bytes()).then(|| grid)
}
