//! Shortcuts for the commonest text. Each gives what the grammar would, or `None` to defer to it.

use super::line::{Fields, Line};
use super::symbol::ends_field;
use crate::sudoku::grid::RULE;
use crate::sudoku::Grid;

/// Decodes `N` digits and dots. With no branch in it, the loop is vectorised.
#[inline]
fn decode<const N: usize>(bytes: &[u8]) -> Option<[u8; N]> {
    let (mut cells, mut all_cells) = ([0; N], true);
    for (cell, &byte) in cells.iter_mut().zip(bytes.get(..N)?) {
        all_cells &= byte.is_ascii_digit() | (byte == b'.');
        *cell = byte.saturating_sub(b'0');
    }
    all_cells.then(|| cells)
}

/// The nine bytes between the bars of `|123|456|789|`.
#[inline]
fn unframe(row: &[u8]) -> Option<[u8; 9]> {
    match *row {
        [b'|', a, b, c, b'|', d, e, f, b'|', g, h, i, b'|'] => Some([a, b, c, d, e, f, g, h, i]),
        _ => None,
    }
}

/// A line that starts with a whole grid, a bare row, or a line of the statement's frame.
#[inline]
pub(super) fn line(line: &str) -> Option<Line> {
    let line = line.trim_start_matches(' ');
    match line.len() {
        9 => Some(Line::Row(decode(line.as_bytes())?, Fields::Plain)),
        13 if line == RULE => Some(Line::Rule),
        13 => Some(Line::Row(decode(&unframe(line.as_bytes())?)?, Fields::Plain)),
        _ => {
            let grid = Grid { cells: decode(line.as_bytes())? };
            line[81..].chars().take(1).all(ends_field).then(|| Line::Grid(grid))
        }
    }
}

/// A text that is just 81 cells, or just the statement's frame with LF line ends.
#[inline]
pub(super) fn grid(text: &str) -> Option<Grid> {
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
