//! Lists as programming languages write them: `board = [[5, 3, None, …], …]`.

use super::puzzles::Puzzles;
use super::row::{self, fill, Row};
use super::symbol::{is_cell, is_filler, Tally, CELL};
use super::{counted, Grid, Line, ParseError, Result, Span};

/// Reads a row, or any number of grids, if `line` has a list of cells. All else on it is a label.
pub fn read(line: Span<'_>, puzzles: &mut Puzzles) -> Result<Option<Line>> {
    let (opens, closes) = (|c| c == '[' || c == '{', |c| c == ']' || c == '}');
    let needs_no_brackets =
        !line.contains(opens) && line.split(is_filler).any(|item| is_null(&item));
    let parts = line.split(opens).skip(usize::from(!needs_no_brackets));
    // Shorter lists are sizes or remarks. Eight allows for one fault.
    let is_long = |(list, _): &(Span<'_>, _)| items(*list).filter_map(slot).count() >= 8;
    let mut lists = parts.map(|part| part.split_before(closes)).filter(is_long).peekable();

    let (mut grid, mut count) = (Grid::default(), 0);
    while let Some((list, after)) = lists.next() {
        if let Some(stray) = items(list).find(|&item| slot(item).is_none()) {
            return Err(ParseError::unexpected(stray, CELL));
        }
        let (cells, size) = fill(list, items(list).filter_map(slot))?;
        grid.cells
            .iter_mut()
            .skip(count % 81)
            .zip(&cells[..size])
            .for_each(|(to, &cell)| *to = cell);
        count += size;
        let (ends_list, is_last) = (after.matches(closes).count() > 1, lists.peek().is_none());
        if count % 81 == 0 {
            puzzles.add(grid);
        } else if is_last && count == 9 {
            return Ok(Some(Line::Row(Row { ends_list, ..Row::new(&cells, None) })));
        } else if is_last || ends_list {
            return Err(ParseError::new(after, &counted(count / 9, "row"), "9 in each list"));
        }
    }
    if count > 0 {
        return puzzles.finish(line).map(Some);
    }
    // After a label such as `board =` or `"7":`, brackets may also just group a row's cells.
    let (label, rest) = line.split_before(opens);
    let tally = label.trim_end().ends_with(&['=', ':'][..]).then(|| Tally::of(&rest));
    let tally = tally.filter(|tally| !rest.is_empty() && tally.strays() == 0);
    Ok(tally.and_then(|tally| row::read(rest, &tally).ok()))
}

fn items(list: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    let separator = if list.contains(',') { ',' } else { ' ' };
    list.split(move |c| c == separator).map(Span::trim).filter(|item| !item.is_empty())
}

/// The cell of an item such as `5`, `5.0`, `"5"` or `Some(5)`. For `None` or `""` it is empty.
fn slot(item: Span<'_>) -> Option<Span<'_>> {
    let inner = item.split_at(item.rfind('(').unwrap_or(0)).1;
    let text = inner.split_before(|c| !is_filler(c)).1;
    let (first, rest) = text.split_chars(1);
    match rest.trim_end_matches(is_filler) {
        _ if text.is_empty() || is_null(text.trim_end_matches(is_filler)) => Some(item.end()),
        "" => Some(first).filter(|first| first.contains(is_cell)),
        "." | ".0" => Some(first).filter(|first| first.contains(|c: char| c.is_ascii_digit())),
        _ => None,
    }
}

pub fn is_null(text: &str) -> bool {
    text.eq_ignore_ascii_case("none") || text.eq_ignore_ascii_case("null")
}
