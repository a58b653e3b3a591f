//! The borders of a frame: `+---+---+---+`, `------+------`, `╠═══╬═══╣`.

use super::kind::Line;
use super::symbol::{is_bar, is_cell, is_long_dash, Symbol};
use super::tally::Tally;
use crate::text::is_separator;

/// Reads a line whose marks are all strokes.
pub fn read(line: &str, tally: &Tally) -> Option<Line> {
    let strokes = tally.count(Symbol::Dash) + tally.count(Symbol::Stroke);
    if strokes == 0 || strokes + corner_dots(line) != tally.marks() {
        return None;
    }
    // `[-, -, -, -, -, -, -, -, -]` is a row of a list.
    if strokes == 9 && tally.has(Symbol::Bracket) {
        return None;
    }
    let may_be_row = tally.cells() == 9 && !tally.has(Symbol::Stroke);
    Some(if may_be_row { dashes(line.trim()) } else { Line::Border })
}

/// Reads a line of nine dashes.
fn dashes(line: &str) -> Line {
    if line.chars().all(|c| is_cell(c) || is_separator(c)) {
        Line::BareDashes
    } else if line.starts_with(is_bar) && matches!(line.split_whitespace().nth(1), Some("-" | "*"))
    {
        Line::FramedDashes
    } else {
        Line::Dashes
    }
}

/// Some frames draw their top corners and joints as dots: `.---.---.---.`.
fn corner_dots(line: &str) -> usize {
    let is_dash = |c| c == '-' || is_long_dash(c);
    match line.trim().strip_prefix('.').and_then(|rest| rest.strip_suffix('.')) {
        Some(edge) if edge.starts_with(is_dash) && edge.ends_with(is_dash) => {
            line.matches('.').count()
        }
        _ => 0,
    }
}
