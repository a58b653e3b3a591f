//! Fields that hold a whole grid, or were meant to.

use std::iter;

use super::symbol::{ends_field, has_word, is_cell, value, Symbol, Tally, CELL, ONE_LINE};
use super::{counted, plain, Grid, ParseError, Result, Span};

/// The most cells in a date, such as `2026-12-25`.
pub const DATE: usize = 10;

/// Each field of a line, with its grid if it is one.
pub fn fields(mut rest: Span<'_>) -> impl Iterator<Item = (Span<'_>, Option<Grid>)> {
    iter::from_fn(move || {
        rest = rest.split_before(|c| !ends_field(c)).1;
        let ends_at_81 = |_: &[u8; 81]| rest[81..].chars().next().map_or(true, ends_field);
        let plain = plain::cells(rest.as_bytes()).filter(ends_at_81);
        let (field, after) =
            if plain.is_some() { rest.split_at(81) } else { rest.split_before(ends_field) };
        rest = after;
        let grid = plain.or_else(|| cells(&field)).map(|cells| Grid { cells });
        (!field.is_empty()).then(|| (field, grid))
    })
}

fn cells(field: &str) -> Option<[u8; 81]> {
    let tally = (field.len() >= 81).then(|| Tally::of(field))?;
    // 81 dashes are a rule.
    (tally.cells() == 81 && tally.strays() == 0 && tally.figures() > 0).then(|| tally.values)
}

/// The fields that are not grids.
pub fn others(line: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    fields(line).filter(|(_, grid)| grid.is_none()).map(|(field, _)| field)
}

/// Whether `field` is longer than a band of rows, and than any number that serves as an id.
pub fn is_long(field: &str) -> bool {
    field.chars().count() > 27
}

/// Whether a field that is not a grid was meant as one. Hashes and names have more letters.
pub fn is_damaged(field: &str) -> bool {
    let tally = Tally::of(field);
    if tally.marks() <= DATE || has_word(field) {
        return tally.figures() > 64;
    }
    let cells = tally.figures() + tally.count(&[Symbol::Dash]);
    let is_nearly_whole = cells > 64 || tally.marks() == 81;
    let is_cut_short = is_long(field) && !tally.has(Symbol::Letter);
    let is_no_number = field.contains("..") && field.contains(char::is_numeric);
    tally.figures() > 0 && cells >= 9 && (is_nearly_whole || is_cut_short || is_no_number)
}

/// Whether a spreadsheet took a grid for a number, and wrote `5.3007E+80`.
pub fn is_rounded(field: &str) -> bool {
    field.contains('+') && matches!(field.parse(), Ok(number) if (1e50..1e99).contains(&number))
}

/// Whether a field beside a puzzle is another one, damaged or joined to its neighbour.
pub fn is_lost_puzzle(field: &str) -> bool {
    // A damaged solution does no harm, and nor do pencil marks, which are far longer.
    let is_unfinished = || field.chars().filter(|&c| value(c) == 0).count() > 1;
    field.len() > DATE && is_damaged(field) && is_unfinished() && field.chars().count() <= 2 * 81
}

/// Says what is wrong with the first field that is not a grid and passes `test`.
pub fn refuse(line: Span<'_>, test: fn(&str) -> bool) -> Result<()> {
    others(line).find(|field| test(field)).map_or(Ok(()), |field| {
        let count = counted(field.chars().count(), "cell");
        Err(match field.matches(|c| !is_cell(c)).next() {
            _ if is_rounded(&field) => {
                ParseError::unexpected(field, "81 cells, not a rounded number")
            }
            Some(stray) => ParseError::unexpected(stray, CELL),
            None => ParseError::new(field.split_chars(81).1, &count, ONE_LINE),
        })
    })
}
