//! The grammar of one line. Its errors are all on line 1.

use super::note::{is_note, is_puzzle};
use super::symbol::{ends_field, is_cell, symbol, value, Symbol};
use crate::error::counted;
use crate::sudoku::Grid;
use crate::{text, ParseError};

#[derive(Debug, PartialEq)]
pub(super) enum Line {
    Blank,
    Rule,
    Note,
    Row([u8; 9], Fields),
    Grid(Grid),
}

/// What a row's commas, semicolons or tabs say beyond its cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fields {
    Plain,
    /// An empty field was read as an empty cell.
    SomeEmpty,
    /// An empty field at either end was read as padding.
    Padded,
}

const CELL: &str = "a cell: 1 to 9, or . 0 _ X for an empty one";

pub(super) fn read(line: &str) -> Result<Line, ParseError> {
    let mut fields = line.split(|c| ends_field(c) || c == '#');
    if text::is_comment(line) {
        Ok(Line::Blank)
    } else if let Some(field) = fields.find(|field| is_puzzle(field)) {
        // Spaces for empty cells would break up the puzzle, and leave its solution to be judged.
        let columns = line.split(&[',', ';', '\t', '"'][..]);
        let mut before = columns.take_while(|column| !column.contains(field));
        let field = before.find(|c| c.len() == 81 && is_puzzle(c)).unwrap_or(field);
        refuse(line, field, |c| !is_cell(c), CELL)?;
        let cells = fill(line, field.matches(is_cell), "81 in a one-line grid")?;
        Ok(Line::Grid(Grid { cells }))
    } else if is_rule(line.trim()) {
        Ok(Line::Rule)
    } else if is_note(line) {
        refuse(line, line, |c| c.is_control() && !c.is_whitespace(), "text")?;
        Ok(Line::Note)
    } else {
        refuse(line, line, |c| !is_cell(c) && !ends_field(c), CELL)?;
        row(line)
    }
}

fn is_rule(line: &str) -> bool {
    // Some frames draw their top corners and joints as dots.
    let dotted = line.starts_with(".-") && line.ends_with("-.");
    let is_dash = |c| symbol(c) == Symbol::Dash;
    line.contains(is_dash)
        && line.chars().all(|c| is_dash(c) || ends_field(c) || dotted && c == '.')
}

fn row(line: &str) -> Result<Line, ParseError> {
    let delimiter = line.chars().find(|&c| c == ',' || c == ';').unwrap_or('\t');
    let (width, cells) = (line.split(delimiter).count(), line.matches(is_cell).count());
    let has_bars = line.contains(|c| symbol(c) == Symbol::Bar);
    if cells == 0 && width != 9 && !has_bars {
        return Ok(Line::Blank);
    }
    let mut inner = line.trim_matches(ends_field).split(delimiter);
    let is_table = width >= 8 && !has_bars;
    if is_table && (cells != 9 || inner.any(|field| !field.contains(is_cell))) {
        let cells = fill(line, line.split(delimiter), "9 in a row")?;
        return Ok(Line::Row(cells, Fields::SomeEmpty));
    }
    let fields = if is_table && width > 9 { Fields::Padded } else { Fields::Plain };
    Ok(Line::Row(fill(line, line.matches(is_cell), "9 in a row")?, fields))
}

fn refuse(
    line: &str,
    part: &str,
    is_stray: fn(char) -> bool,
    expected: &str,
) -> Result<(), ParseError> {
    match part.matches(is_stray).next() {
        Some(stray) => Err(ParseError::unexpected(line, stray, expected)),
        None => Ok(()),
    }
}

/// Reads exactly `N` slots of `line`, each with one cell in it or none.
fn fill<'a, const N: usize>(
    line: &'a str,
    slots: impl Iterator<Item = &'a str>,
    expected: &str,
) -> Result<[u8; N], ParseError> {
    let read = |slot: &str| {
        let mut values = slot.chars().filter_map(value);
        match (values.next(), values.next()) {
            (value, None) => Ok(value.unwrap_or(0)),
            _ => Err(ParseError::unexpected(line, slot, "one cell in a field")),
        }
    };
    let mut cells = [0; N];
    text::fill(&mut cells, slots, read, |place, count| {
        ParseError::new(line, place.unwrap_or(line), &counted(count, "cell"), expected)
    })?;
    Ok(cells)
}
