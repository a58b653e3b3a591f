//! Tells a note, which is skipped, from a damaged puzzle, which is an error.

use super::symbol::{ends_field, is_cell, symbol, Symbol};

/// Digits of other scripts count, so that a puzzle in them is refused and not skipped.
fn looks_like_cell(c: char) -> bool {
    is_cell(c) || c.is_numeric()
}

fn is_other(c: char) -> bool {
    symbol(c) == Symbol::Other && !c.is_numeric()
}

fn is_letter(c: char) -> bool {
    is_other(c) && c.is_alphabetic()
}

fn count(text: &str, test: fn(char) -> bool) -> usize {
    text.matches(test).count()
}

/// Four letters or mostly letters, but not one over and over, which may stand for empty cells.
fn is_word(field: &str) -> bool {
    let mut letters = field.matches(is_letter);
    let first = letters.next();
    letters.any(|c| Some(c) != first)
        && count(field, is_other) >= count(field, looks_like_cell).min(4)
}

/// Whether `field` is meant as a whole grid. Ids and hashes are shorter or have more letters.
pub(super) fn is_puzzle(field: &str) -> bool {
    let (length, cells) = (field.chars().count(), count(field, looks_like_cell));
    cells > 64 || cells >= 9 && (length == 81 || length > 27 + 9 * count(field, is_letter))
}

/// Whether `line` is text for people: it has words or signs, and is not mostly cells.
pub(super) fn is_note(line: &str) -> bool {
    let others = count(line, is_other);
    if line.split(ends_field).any(is_word) {
        // Beside a word, the digits of a date or a code are not cells, and nor is a short number.
        let bare = line.split(ends_field).filter(|field| field.chars().all(is_cell));
        let cells: usize = bare.map(|field| field.chars().count()).sum();
        return cells < 8 || cells <= 2 * others;
    }
    // Nine marks are a row, whatever sign it has for an empty cell.
    let cells = count(line, looks_like_cell);
    others > 0 && cells <= 2 * others && cells + others != 9
}
