//! Decides what a line is. Its errors are all on line 1.

use super::puzzles::Puzzles;
use super::record::Record;
use super::row::{self, Row};
use super::symbol::{ends_field, is_cell, Symbol, Tally};
use super::{field, list, note, record, Grid, Queue, Result, Span};
use crate::text;

pub enum Line {
    Blank,
    Rule,
    /// Nine bare dashes: a void row under rows that have dashes, and otherwise a rule.
    Dashes,
    Row(Row),
    Grids(Queue<Grid>, Option<Record>),
    Note,
    /// A note that could be a row with a label, or with a word for its empty cells.
    RowLike,
}

/// Reads `line`, which may be one more record like the one `above` it.
pub fn read(line: Span<'_>, above: Option<Record>) -> Result<Line> {
    if text::is_comment(&line) {
        return Ok(Line::Blank);
    }
    let mut puzzles = Puzzles::default();
    if line.len() >= 81 {
        puzzles.add_fields(line);
    }
    if puzzles.unfinished.len() > 0 {
        field::refuse(line, field::is_lost_puzzle)?;
        return puzzles.finish(line);
    }
    let tally = Tally::of(&line);
    if is_rule(&line, &tally) {
        let is_bare = || line.chars().all(|c| is_cell(c) || text::is_separator(c));
        return Ok(if tally.cells() == 9 && is_bare() { Line::Dashes } else { Line::Rule });
    }
    if tally.count(&[Symbol::Bracket, Symbol::Letter]) > 0 {
        if let Some(list) = list::read(line, &mut puzzles)? {
            return Ok(list);
        }
    }
    if has_only_cells(&line, &tally) {
        return row::read(line, &tally);
    }
    field::refuse(line, |field| field::is_damaged(field) || field::is_rounded(field))?;
    record::refuse_damaged(line, above)?;
    if puzzles.full.len() > 0 {
        puzzles.finish(line)
    } else {
        note::read(line, &tally)
    }
}

fn is_rule(line: &str, tally: &Tally) -> bool {
    // Some frames draw their top corners and joints as dots.
    let is_dotted = || line.trim().starts_with(".-") && line.trim().ends_with("-.");
    let strokes = tally.count(&[Symbol::Dash, Symbol::Stroke]);
    let dots = if strokes > 0 && is_dotted() { line.matches('.').count() } else { 0 };
    strokes > 0 && strokes + dots == tally.marks() && !(strokes == 9 && tally.has(Symbol::Bracket))
}

/// Whether the line is cells and what stands between them, and not a record or a number as `(3)`.
fn has_only_cells(line: &str, tally: &Tally) -> bool {
    let is_number =
        tally.has(Symbol::Bracket) && tally.cells() < 8 && !tally.has(Symbol::Delimiter);
    let is_record = || tally.cells() > 27 && line.split(ends_field).any(field::is_long);
    tally.strays() == 0 && (tally.marks() == 0 || !is_number && !is_record())
}
