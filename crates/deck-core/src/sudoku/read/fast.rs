//! Shortcuts for the commonest text. Each gives what the grammar would, or `None` to defer to it.

use super::line::{Fields, Line};
use crate::sudoku::grid::RULE;
use crate::sudoku::Grid;

/// Decodes `N` digits and dots. With no branch in it, the loop is vectorised.
#[inline]
pub(super) fn decode<const N: usize>(bytes: &[u8]) -> Option<[u8; N]> {
    let (mut cells, mut all_cells) = ([0; N], true);
    for (cell, &byte) in cells.iter_mut().zip(bytes.get(..N)?) {
        all_cells &= byte.is_ascii_digit() | (byte == b'.');
        *cell = byte.saturating_sub(b'0');
    }
    all_cells.then(|| cells)
}

/// The nine bytes between the bars of `|123|456|789|`.
#[inline]
pub(super) fn unframe(row: &[u8]) -> Option<[u8; 9]> {
    match *row {
        [b'|', a, b, c, b'|', d, e, f, b'|', g, h, i, b'|'] => Some([a, b, c, d, e, f, g, h, i]),
        _ => None,
    }
}

/// The grid that the first line of `text` starts with.
#[inline]
pub(super) fn grid(text: &str) -> Option<Grid> {
    let bytes = text.trim_start_matches(' ').as_bytes();
    let ends = bytes.get(81).map_or(true, |byte| b"\n\r \t,;:".contains(byte));
    Some(Grid { cells: decode(bytes).filter(|_| ends)? })
}

/// A bare row, or a line of the statement's frame.
pub(super) fn line(line: &str) -> Option<Line> {
    let cells = match line.trim_start_matches(' ') {
        RULE => return Some(Line::Rule),
        row if row.len() == 9 => decode(row.as_bytes())?,
        row => decode(&unframe(row.as_bytes())?)?,
    };
    Some(Line::Row(cells, Fields::Plain))
}
