//! What each character means in a grid.

use crate::text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbol {
    /// A digit, or 0 for an empty cell.
    Cell(u8),
    Space,
    /// An upright stroke, which may stand between cells.
    Bar,
    /// Any other stroke of a frame.
    Dash,
    Other,
}

pub(super) fn symbol(c: char) -> Symbol {
    match c {
        '0'..='9' => Symbol::Cell(c as u8 - b'0'),
        '.' | '_' | 'X' | 'x' | '\u{b7}' => Symbol::Cell(0),
        '|' | '!' | ':' | '\u{a6}' | '\u{2502}' | '\u{2503}' | '\u{2551}' => Symbol::Bar,
        '\u{2506}' | '\u{2507}' | '\u{250a}' | '\u{250b}' | '\u{254e}' | '\u{254f}' => Symbol::Bar,
        '-' | '+' | '=' | '*' | '~' | '\u{2013}' | '\u{2014}' | '\u{2500}'..='\u{257f}' => {
            Symbol::Dash
        }
        _ if c == '"' || c == '\'' || text::is_separator(c) => Symbol::Space,
        _ => Symbol::Other,
    }
}

pub(super) fn value(c: char) -> Option<u8> {
    match symbol(c) {
        Symbol::Cell(value) => Some(value),
        _ => None,
    }
}

pub(super) fn is_cell(c: char) -> bool {
    value(c).is_some()
}

pub(super) fn ends_field(c: char) -> bool {
    matches!(symbol(c), Symbol::Space | Symbol::Bar)
}
