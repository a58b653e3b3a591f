//! What each character means in a grid, and how many of each kind a text has.

use self::Symbol::*;

pub const CELL: &str = "a cell: 1 to 9, or . 0 _ X - * for an empty one";
pub const ONE_LINE: &str = "81 in a one-line grid";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    /// A digit, or a sign that only ever means an empty cell.
    Cell,
    /// An empty cell in a row, and a stroke in a rule.
    Dash,
    /// Any other stroke of a frame.
    Stroke,
    /// An upright stroke, which may stand between cells.
    Bar,
    Bracket,
    /// A spreadsheet's comma, semicolon or tab.
    Delimiter,
    /// White space or a quote.
    Space,
    Letter,
    /// A digit of another script, so that a puzzle in them is refused and not skipped.
    Numeral,
    Sign,
}

// A lookup has no branch to mispredict, as a `match` would at each digit and dot.
const ASCII: [Symbol; 128] = {
    let (mut table, mut byte) = ([Sign; 128], 0);
    while byte < 128 {
        table[byte as usize] = match byte {
            b'0'..=b'9' | b'.' | b'_' | b'X' | b'x' => Cell,
            b'-' | b'*' => Dash,
            b'+' | b'=' | b'~' => Stroke,
            b'|' | b'!' | b':' => Bar,
            b'[' | b']' | b'{' | b'}' | b'(' | b')' => Bracket,
            b',' | b';' | b'\t' => Delimiter,
            b' ' | b'\n'..=b'\r' | b'"' | b'\'' => Space,
            b'A'..=b'Z' | b'a'..=b'z' => Letter,
            _ => Sign,
        };
        byte += 1;
    }
    table
};

#[inline]
pub fn symbol(c: char) -> Symbol {
    ASCII.get(c as usize).copied().unwrap_or_else(|| beyond_ascii(c))
}

fn beyond_ascii(c: char) -> Symbol {
    match c {
        '\u{b7}' => Cell,
        '\u{a6}' | '\u{2502}' | '\u{2503}' | '\u{2506}' | '\u{2507}' => Bar,
        '\u{250a}' | '\u{250b}' | '\u{254e}' | '\u{254f}' | '\u{2551}' => Bar,
        '\u{2013}' | '\u{2014}' | '\u{2500}'..='\u{257f}' => Stroke,
        _ if c.is_whitespace() => Space,
        _ if c.is_numeric() => Numeral,
        _ if c.is_alphabetic() => Letter,
        _ => Sign,
    }
}

/// What a cell holds, with 0 for empty.
pub fn value(cell: char) -> u8 {
    cell.to_digit(10).unwrap_or(0) as u8
}

pub fn is_cell(c: char) -> bool {
    // Digits need no lookup.
    c.is_ascii_digit() || matches!(symbol(c), Cell | Dash)
}

/// Whether `c` may stand between the cells of a row.
pub fn is_filler(c: char) -> bool {
    matches!(symbol(c), Bar | Bracket | Delimiter | Space)
}

pub fn ends_field(c: char) -> bool {
    is_filler(c) || matches!(c, '<' | '>' | '=' | '#')
}

pub fn ends_column(c: char) -> bool {
    matches!(c, ',' | ';' | '\t' | '|')
}

/// Whether `text` has two different letters. One over and over may stand for empty cells.
pub fn has_word(text: &str) -> bool {
    let mut letters = text.chars().filter(|&c| symbol(c) == Letter);
    letters.next().map_or(false, |first| letters.any(|letter| letter != first))
}

/// One look at a text, on which the rules then decide.
pub struct Tally {
    counts: [usize; Sign as usize + 1],
    /// Of its cells, if there are no more than 81.
    pub values: [u8; 81],
}

impl Tally {
    #[inline]
    pub fn of(text: &str) -> Self {
        let (mut tally, mut cells) = (Tally { counts: Default::default(), values: [0; 81] }, 0);
        for c in text.chars() {
            let symbol = symbol(c);
            tally.counts[symbol as usize] += 1;
            if let Cell | Dash = symbol {
                tally.values[cells.min(80)] = value(c);
                cells += 1;
            }
        }
        tally
    }

    pub fn count(&self, symbols: &[Symbol]) -> usize {
        symbols.iter().map(|&symbol| self.counts[symbol as usize]).sum()
    }

    pub fn has(&self, symbol: Symbol) -> bool {
        self.count(&[symbol]) > 0
    }

    pub fn cells(&self) -> usize {
        self.count(&[Cell, Dash])
    }

    /// The cells that are not dashes, in any script.
    pub fn figures(&self) -> usize {
        self.count(&[Cell, Numeral])
    }

    /// The characters that have no place in a row.
    pub fn strays(&self) -> usize {
        self.count(&[Stroke, Letter, Numeral, Sign])
    }

    pub fn marks(&self) -> usize {
        self.cells() + self.strays()
    }
}
