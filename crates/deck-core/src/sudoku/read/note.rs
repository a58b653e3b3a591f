//! Tells a note, which is skipped, from a row or a grid with something wrong in it.

use super::record::is_title;
use super::symbol::{ends_column, ends_field, has_word, is_cell, is_filler, Tally, CELL};
use super::{Line, ParseError, Result, Span};

pub fn read(line: Span<'_>, tally: &Tally) -> Result<Line> {
    if let Some(control) = line.matches(|c| c.is_control() && !c.is_whitespace()).next() {
        return Err(ParseError::unexpected(control, "text"));
    }
    let fields = || line.split(ends_field).filter(|field| !field.is_empty());
    let loose =
        fields().filter(|field| field.chars().all(is_cell)).map(|field| field.chars().count());
    let (loose, columns) = (loose.sum::<usize>(), line.split(ends_column).count());
    let (marks, figures) = (tally.marks(), tally.figures());

    let has_nine = marks == 9 || columns == 9 && !is_title(&line);
    let is_damaged =
        figures > 0 && has_nine || figures >= 8 && (tally.strays() == 1 || marks == 81);
    let holds_grid = figures >= 9 && loose >= if columns >= 81 { 9 } else { 80 };
    // A row's label may add a number of its own.
    let holds_row = has_nine || columns > 9 || fields().count() == 9 || (9..=11).contains(&loose);
    match line.matches(|c| !is_cell(c) && !is_filler(c)).next() {
        Some(stray) if holds_grid || is_damaged && !has_word(&line) => {
            Err(ParseError::unexpected(stray, CELL))
        }
        _ if holds_row => Ok(Line::RowLike),
        _ => Ok(Line::Note),
    }
}

/// Whether the line is a lone number, and not a row of tabs with one digit in it.
pub fn is_count(line: &str) -> bool {
    let is_number =
        line.trim().bytes().all(|byte| byte.is_ascii_digit()) && !line.trim().starts_with('0');
    is_number && (1..8).contains(&line.trim().len()) && line.matches('\t').count() < 8
}
