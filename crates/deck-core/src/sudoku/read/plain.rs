//! Shortcuts for the lines that judges and large collections use, which are known by their shape.
//!
//! Each returns what follows its line. A test holds them to what `line` would say.

use super::Grid;
use crate::sudoku::grid::RULE;

/// A line of 81 digits and dots.
#[inline]
pub fn grid(text: &str) -> Option<(Grid, &str)> {
    let rest = after_line(text, 81)?;
    Some((Grid { cells: cells(text.as_bytes())? }, rest))
}

/// A line of nine digits and dots, bare or in the statement's frame.
#[inline]
pub fn row(text: &str) -> Option<([u8; 9], &str)> {
    match *text.as_bytes() {
        [b'|', a, b, c, b'|', d, e, f, b'|', g, h, i, b'|', ..] => {
            cells(&[a, b, c, d, e, f, g, h, i]).zip(after_line(text, RULE.len()))
        }
        _ => after_line(text, 9).and_then(|rest| Some((cells(text.as_bytes())?, rest))),
    }
}

/// A rule of the statement's frame.
#[inline]
pub fn rule(text: &str) -> Option<&str> {
    after_line(text, RULE.len()).filter(|_| text.starts_with(RULE))
}

/// What follows the first `width` bytes and a line end, if one comes there.
#[inline]
fn after_line(text: &str, width: usize) -> Option<&str> {
    match text.as_bytes().get(width..)? {
        [] => Some(""),
        [b'\n', ..] => text.get(width + 1..),
        [b'\r', b'\n', ..] => text.get(width + 2..),
        _ => None,
    }
}

/// The first `N` bytes, if they are all digits and dots.
#[inline]
pub fn cells<const N: usize>(bytes: &[u8]) -> Option<[u8; N]> {
    // With no branch in it, this loop compiles to a few vector instructions.
    let (mut cells, mut is_plain) = ([0; N], true);
    for (cell, &byte) in cells.iter_mut().zip(bytes.get(..N)?) {
        is_plain &= byte.is_ascii_digit() | (byte == b'.');
        *cell = byte.saturating_sub(b'0');
    }
    is_plain.then(|| cells)
}
