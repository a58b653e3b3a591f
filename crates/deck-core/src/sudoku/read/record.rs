//! Lines with columns, where a lost puzzle can look like a note, or leave its solution behind.

use super::field::{fields, others, DATE};
use super::list::is_null;
use super::symbol::{ends_column, is_cell, is_filler, Symbol, Tally};
use super::{ParseError, Result, Span};

/// Where a line had its puzzle.
#[derive(Clone, Copy)]
pub struct Record {
    /// In bytes.
    offset: usize,
    column: Option<usize>,
    /// Whether the line starts with a digit, as a line of totals under it would not.
    is_numbered: bool,
}

impl Record {
    pub fn of(puzzle: Span<'_>) -> Self {
        let (line, range) = (puzzle.whole(), puzzle.range());
        let column = line[..range.start].matches(ends_column).count();
        let column =
            Some(column).filter(|&column| column > 0 || line[range.end..].contains(ends_column));
        Record { offset: range.start, column, is_numbered: line.starts_with(char::is_numeric) }
    }

    /// What `line` has in the place of the puzzle, if that is neither a grid nor a word.
    fn damaged_place(self, line: Span<'_>) -> Option<Span<'_>> {
        let is_cut = |field: &Span<'_>| field.len() > DATE && field.chars().all(is_cell);
        let is_like =
            self.column == Some(0) || line.starts_with(char::is_numeric) == self.is_numbered;
        let is_record = has_grid(&line) || is_like && !is_title(&line);
        let column = self.column.and_then(|column| line.split(ends_column).nth(column));
        let column = column.filter(|column| is_record && !has_grid(column) && is_wordless(column));
        others(line).find(|field| field.range().start == self.offset).filter(is_cut).or(column)
    }
}

/// Refuses a line with no unfinished grid, if it is a record that has lost its puzzle.
pub fn refuse_damaged(line: Span<'_>, above: Option<Record>) -> Result<()> {
    let first = fields(line).find(|(_, grid)| grid.is_some()).map(|(field, _)| field);
    let is_missing = |column: &Span<'_>| {
        let value = column.trim_matches(&[' ', '"'][..]);
        value.is_empty() || is_null(value)
    };
    let missing = first.and_then(|grid| {
        let columns = line.split(|c| matches!(c, ',' | ';' | ':'));
        columns.take_while(|column| column.range().end < grid.range().start).find(is_missing)
    });
    // Spaces for empty cells break a puzzle up into short fields.
    let is_spaced =
        |column: &Span<'_>| column.len() == 81 && is_wordless(column) && !has_grid(column);
    let spaced = first.and_then(|_| line.split(|c| ends_column(c) || c == '"').find(is_spaced));
    let lost = above.and_then(|above| above.damaged_place(line)).or(missing).or(spaced);
    lost.map_or(Ok(()), |lost| Err(ParseError::unexpected(lost.trim(), "the record's 81 cells")))
}

fn has_grid(text: &Span<'_>) -> bool {
    fields(*text).any(|(_, grid)| grid.is_some())
}

/// Whether a column has no letters, but for a `"key":` or a `null`.
fn is_wordless(column: &str) -> bool {
    let value = column.rsplit("\":").next().unwrap_or(column).trim_matches(is_filler);
    is_null(value) || !Tally::of(value).has(Symbol::Letter)
}

/// Whether no more than one column has anything in it.
pub fn is_title(line: &str) -> bool {
    line.split(ends_column).filter(|column| !column.chars().all(is_filler)).count() < 2
}
