//! Fields that hold a whole grid, or were meant to.

use std::iter;

use super::symbol::{
    digits_and_dots, ends_field, has_word, is_cell, symbol, value, Symbol, CELL, ONE_LINE,
};
use super::tally::{Tally, LONGEST_ROW};
use crate::error::{ParseError, Result};
use crate::span::Span;
use crate::sudoku::grid::Grid;
use crate::text::{counted, is_decimal};

/// The most cells in a date, such as `2026-12-25`.
pub const LONGEST_DATE: usize = 10;
/// The most digits that a name or a SHA-256 has. A field with more is most of a grid.
const MOST_DIGITS: usize = 64;
/// A longer hash has more digits, but also some three letters in eight, and never as few as this.
const FEWEST_HASH_LETTERS: usize = 12;

/// Each field of a line, with its grid if it is one.
pub fn fields(mut rest: Span<'_>) -> impl Iterator<Item = (Span<'_>, Option<Grid>)> {
    iter::from_fn(move || {
        rest = rest.skip_while(ends_field);
        let (field, after) = rest.split_at(field_length(rest.as_str()));
        rest = after;
        (!field.is_empty()).then(|| (field, grid_in(field.as_str())))
    })
}

fn field_length(text: &str) -> usize {
    // A plain grid is passed in one step, which saves most of the time that a record takes.
    let plain = text.as_bytes().get(..81).and_then(digits_and_dots::<81>).map_or(0, |_| 81);
    text[plain..].find(ends_field).map_or(text.len(), |rest| plain + rest)
}

/// The fields that are not grids.
pub fn others(line: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    fields(line).filter(|(_, grid)| grid.is_none()).map(|(field, _)| field)
}

/// The grid, if `field` is 81 cells and nothing else.
#[inline]
pub fn grid_in(field: &str) -> Option<Grid> {
    if field.len() < 81 {
        return None;
    }
    let cells = digits_and_dots(field.as_bytes()).or_else(|| any_cells(field))?;
    Some(Grid { cells })
}

fn any_cells(field: &str) -> Option<[u8; 81]> {
    let mut chars = field.chars();
    let mut cells = [0; 81];
    for cell in &mut cells {
        *cell = chars.next().filter(|&c| is_cell(c)).map(value)?;
    }
    // 81 dashes are a border, unless the puzzle above says otherwise.
    let is_border = field.chars().all(|c| symbol(c) == Symbol::Dash);
    (chars.next().is_none() && !is_border).then(|| cells)
}

/// Whether `field` is too long for a row, and for any number that serves as an id.
pub fn is_long(field: &str) -> bool {
    field.chars().count() > LONGEST_ROW
}

/// Whether a field that is not a grid was meant as one.
pub fn is_damaged(field: &str) -> bool {
    let tally = Tally::of(field);
    if has_word(field) {
        // `Easy53..7…`, where a line end was lost.
        return tally.figures() > MOST_DIGITS && !is_hash(field, &tally);
    }
    let cells = tally.figures() + tally.count(Symbol::Dash);
    // `2026-12-25`, `------------` and `%%%%%%%%%%%1` are no part of a grid.
    if tally.marks() <= LONGEST_DATE || tally.figures() == 0 || cells < 9 {
        return false;
    }
    // A cell more or less, or a stray among them.
    let is_nearly_whole = cells > MOST_DIGITS;
    // `53oo7oooo…`
    let has_unknown_empty_cell = tally.marks() == 81;
    // `5300700006001950000980000608000`
    let is_cut_short = is_long(field) && !tally.has(Symbol::Letter);
    // `53..7....6..1`, which no number looks like.
    let has_empty_cells = field.contains("..") && field.contains(char::is_numeric);
    is_nearly_whole || has_unknown_empty_cell || is_cut_short || has_empty_cells
}

/// Whether letters are strewn all through `field`, as in a SHA-512: `70f79ae689132405e7…`.
fn is_hash(field: &str, tally: &Tally) -> bool {
    let mut stretches = field.split(|c| symbol(c) == Symbol::Letter);
    tally.count(Symbol::Letter) >= FEWEST_HASH_LETTERS
        && stretches.all(|stretch| stretch.chars().count() <= MOST_DIGITS)
}

/// Whether a spreadsheet took a grid for a number, and wrote `5.3007E+80`.
pub fn is_rounded(field: &str) -> bool {
    // The exponent is under 80 by as many empty cells as the grid starts with.
    field.contains('+') && matches!(field.parse(), Ok(number) if (1e50..1e99).contains(&number))
}

/// Whether a field beside a puzzle is another one, damaged or joined to its neighbour.
pub fn is_lost_puzzle(field: &str) -> bool {
    // A solution with one slip in it does no harm.
    let is_unfinished = || field.chars().filter(|&c| value(c) == 0).count() > 1;
    // Nor do pencil marks, which are longer than two grids.
    let is_pencil_marks = || field.chars().count() > 2 * 81;
    field.len() > LONGEST_DATE && is_damaged(field) && is_unfinished() && !is_pencil_marks()
}

/// Says what is wrong with the first field that is not a grid and passes `test`.
pub fn refuse_any(line: Span<'_>, test: fn(&str) -> bool) -> Result<()> {
    match others(line).find(|field| test(field.as_str())) {
        Some(field) => Err(fault_in(field)),
        None => Ok(()),
    }
}

fn fault_in(field: Span<'_>) -> ParseError {
    if is_rounded(field.as_str()) {
        return ParseError::unexpected(field, "81 cells, not a rounded number");
    }
    if is_decimal(field.as_str()) {
        let expected = "a whole number, or . for the 0 if it is three cells";
        return ParseError::unexpected(field, expected);
    }
    if let Some(stray) = field.chars_where(|c| !is_cell(c)).next() {
        return ParseError::unexpected(stray, CELL);
    }
    let found = counted(field.as_str().chars().count(), "cell");
    ParseError::new(field.split_chars(81).1, &found, ONE_LINE)
}
