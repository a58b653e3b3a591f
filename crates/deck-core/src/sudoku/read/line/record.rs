//! Lines with columns, where a lost puzzle can look like a note, or leave its solution behind.

use super::field::{fields, others, LONGEST_DATE};
use super::symbol::{dash_in, ends_column, is_cell, is_filler, is_null, Symbol};
use super::tally::Tally;
use crate::error::{ParseError, Result};
use crate::span::Span;

/// Where a line had its puzzle, and so where the next one should.
#[derive(Clone, Copy)]
pub struct Record {
    /// In bytes.
    pub offset: usize,
    /// From 0, if the line has columns.
    column: Option<usize>,
    starts_with_digit: bool,
    /// The `-` or `*` of its empty cells, if it has the line to itself.
    dash: Option<char>,
}

impl Record {
    /// Where `puzzle` is in the line that it was cut from.
    pub fn of(puzzle: Span<'_>) -> Self {
        let line = puzzle.source().as_str();
        let before = &line[..puzzle.range().start];
        let after = &line[puzzle.range().end..];
        let column = before.matches(ends_column).count();
        let has_columns = column > 0 || after.contains(ends_column);
        let is_alone = before.chars().chain(after.chars()).all(is_filler);
        Record {
            offset: before.len(),
            column: has_columns.then(|| column),
            starts_with_digit: line.starts_with(char::is_numeric),
            dash: if is_alone { dash_in(puzzle.as_str()) } else { None },
        }
    }

    /// Whether `line` is 81 of this puzzle's dashes, and so an empty puzzle and not a border.
    pub fn is_over_empty_puzzle(self, line: &str) -> bool {
        let cells = line.trim_matches(is_filler);
        cells.len() == 81 && cells.chars().all(|c| Some(c) == self.dash)
    }

    /// Too few cells where the puzzle started: `{"puzzle":"530070000600`.
    fn cut_puzzle(self, line: Span<'_>) -> Option<Span<'_>> {
        let field = others(line).find(|field| field.range().start == self.offset)?;
        let text = field.as_str();
        (text.len() > LONGEST_DATE && text.chars().all(is_cell)).then(|| field)
    }

    /// Neither a grid nor a word in the puzzle's column: `2,hard,5200000` under `1,easy,52…`.
    fn spoilt_column(self, line: Span<'_>) -> Option<Span<'_>> {
        let column = line.split(ends_column).nth(self.column?)?;
        (self.is_followed_by(line) && has_no_grid_or_word(column)).then(|| column)
    }

    /// Whether `line` is a record too, and not `Week 2,,` or `Total,17` under numbered records.
    fn is_followed_by(self, line: Span<'_>) -> bool {
        let starts_alike = self.column == Some(0)
            || line.as_str().starts_with(char::is_numeric) == self.starts_with_digit;
        first_grid(line).is_some() || starts_alike && !is_title(line.as_str())
    }
}

/// Refuses a line whose grids are all full or empty, if it is a record that has lost its puzzle.
pub fn refuse_lost_puzzle(line: Span<'_>, above: Option<Record>) -> Result<()> {
    let beside_solution = |solution| missing_puzzle(line, solution).or_else(|| spaced_puzzle(line));
    let lost = above
        .and_then(|above| above.cut_puzzle(line).or_else(|| above.spoilt_column(line)))
        .or_else(|| first_grid(line).and_then(beside_solution));
    match lost {
        Some(place) => Err(ParseError::unexpected(place.trim(), "the record's 81 cells")),
        None => Ok(()),
    }
}

/// An empty value before the solution: `17,,5346…` or `{"puzzle": null, "solution": "5346…"}`.
fn missing_puzzle<'a>(line: Span<'a>, solution: Span<'a>) -> Option<Span<'a>> {
    let values = line.split(|c| matches!(c, ',' | ';' | ':'));
    let mut before = values.take_while(|value| value.range().end < solution.range().start);
    before.find(|value| {
        let value = value.as_str().trim_matches(&[' ', '"'][..]);
        value.is_empty() || is_null(value)
    })
}

/// A puzzle with spaces for its empty cells, which break it up into short fields: `53  7    6…`.
fn spaced_puzzle(line: Span<'_>) -> Option<Span<'_>> {
    let mut columns = line.split(|c| ends_column(c) || c == '"');
    columns.find(|&column| column.as_str().len() == 81 && has_no_grid_or_word(column))
}

fn first_grid(text: Span<'_>) -> Option<Span<'_>> {
    fields(text).find(|(_, grid)| grid.is_some()).map(|(field, _)| field)
}

/// Whether a column has no grid and no letters, but for a `"key":` or a `null`.
fn has_no_grid_or_word(column: Span<'_>) -> bool {
    let text = column.as_str();
    let value = text.rsplit_once("\":").map_or(text, |(_, value)| value).trim_matches(is_filler);
    first_grid(column).is_none() && (is_null(value) || !Tally::of(value).has(Symbol::Letter))
}

/// Whether no more than one column has anything in it, as in `Grid 1;;;;;;;;`.
pub fn is_title(line: &str) -> bool {
    line.split(ends_column).filter(|column| !column.chars().all(is_filler)).count() < 2
}
