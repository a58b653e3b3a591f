//! Refuses a grid whose first or last row may have been skipped, because it has a word in it.
//!
//! Titles, tables of counts and lines of code look like such a row too. So it takes a second sign:
//! a gap or pandas' header at the grid's other end, which would make up for the lost row.

use super::line::{may_be_worded_row, Row, TITLE_HINT};
use crate::error::{mismatch, ParseError, Result};
use crate::span::Span;

/// The notes that may be rows.
#[derive(Default)]
pub struct WordedRows {
    /// The lines of the latest two, since a grid may have one above it and one under it.
    lines: [Option<usize>; 2],
}

impl WordedRows {
    /// Remembers `note`, if it may be a row.
    pub fn note(&mut self, note: Span<'_>) {
        if may_be_worded_row(note.as_str()) {
            self.lines = [self.lines[1], Some(note.first_line())];
        }
    }

    /// Checks a grid of just these nine `rows`.
    pub fn refuse_stand_in(&self, rows: &[(usize, Row)]) -> Result<()> {
        let ((top, first), (bottom, last)) = (rows[0], rows[8]);
        let is_lost_row = |&line: &usize| {
            line + 1 == top && last.is_void
                || line == bottom + 1 && (first.is_void || first.looks_like_header)
        };
        match self.lines.iter().flatten().copied().find(is_lost_row) {
            Some(line) => {
                let message = mismatch("a word in what may be a grid's row", "9 cells");
                Err(ParseError::on_line(line, message).with_hint(TITLE_HINT))
            }
            None => Ok(()),
        }
    }
}
