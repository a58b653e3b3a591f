//! A shortcut for the lines that judges and large collections use, which are known by their shape.
//!
//! A test holds it to what the rules would say.

use super::kind::{Line, Row};
use super::symbol::digits_and_dots;
use crate::sudoku::grid::{Grid, BORDER};

/// Reads a line of the statement's frame, or one of just 9 or 81 digits and dots.
///
/// A framed row with `.0` in it is left to the rules, which refuse a box such as `|5.0|`.
#[inline]
pub fn read_plain(line: &str) -> Option<Line> {
    match *line.as_bytes() {
        [b'|', a, b, c, b'|', d, e, f, b'|', g, h, i, b'|'] if !line.contains(".0") => {
            row(&[a, b, c, d, e, f, g, h, i])
        }
        _ if line == BORDER => Some(Line::Border),
        _ if line.len() == 9 => row(line.as_bytes()),
        _ => digits_and_dots(line.as_bytes()).map(|cells| Line::Grid(Grid { cells })),
    }
}

#[inline]
fn row(bytes: &[u8]) -> Option<Line> {
    digits_and_dots::<9>(bytes).map(|cells| Line::Row(Row::of(&cells)))
}
