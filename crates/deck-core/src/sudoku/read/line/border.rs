//! The borders of a frame: `+---+---+---+`, `------+------`, `╠═══╬═══╣`.

use super::kind::Line;
use super::symbol::{is_cell, Symbol};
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
    let is_bare = line.chars().all(|c| is_cell(c) || is_separator(c));
    Some(if is_bare && tally.cells() == 9 { Line::Dashes } else { Line::Border })
}

/// Some frames draw their top corners and joints as dots: `.---.---.---.`.
fn corner_dots(line: &str) -> usize {
    let line = line.trim();
    if line.starts_with(".-") && line.ends_with("-.") {
        line.matches('.').count()
    } else {
        0
    }
}
