//! What every format shares: line ends, comments, separators, and turns of phrase.

use std::convert::TryInto;
use std::fmt;

/// The number of bytes before the first LF or CR.
#[inline]
pub fn line_length(bytes: &[u8]) -> usize {
    // Eight bytes at a time: one that is CR or lower borrows when 0x0e is taken from it.
    const EACH: u64 = 0x0101_0101_0101_0101;
    let mut clear = 0;
    while let Some(Ok(word)) = bytes.get(clear..clear + 8).map(TryInto::try_into) {
        let word = u64::from_le_bytes(word);
        let low = word.wrapping_sub(0x0e * EACH) & !word & (0x80 * EACH);
        if low != 0 {
            clear += low.trailing_zeros() as usize / 8;
            break;
        }
        clear += 8;
    }
    let end = bytes[clear..].iter().position(|&byte| byte == b'\n' || byte == b'\r');
    end.map_or(bytes.len(), |end| clear + end)
}

/// How many lines end in `text`.
pub fn count_line_ends(text: &str) -> usize {
    // A count that fits in a byte is made with vector instructions.
    let count = |end: u8| -> usize {
        let in_block = |block: &[u8]| block.iter().map(|&byte| u8::from(byte == end)).sum::<u8>();
        text.as_bytes().chunks(128).map(|block| usize::from(in_block(block))).sum()
    };
    match count(b'\r') {
        0 => count(b'\n'),
        crs => crs + count(b'\n') - text.matches("\r\n").count(),
    }
}

#[inline]
pub fn is_comment(line: &str) -> bool {
    line.chars().find(|c| !c.is_whitespace()) == Some('#')
}

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

/// Whether `word` is a digit and `.0`, which may be one number or three cells of a grid.
pub fn is_decimal(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0'..=b'9', b'.', b'0'])
}

/// The first `count` characters of `text`, or all that it has.
pub fn take(text: &str, count: usize) -> &str {
    let end = text.char_indices().nth(count);
    end.map_or(text, |(end, _)| &text[..end])
}

/// `1 card`, `51 cards`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {}{}", count, noun, if count == 1 { "" } else { "s" })
}

/// `text` with nothing in it that can drive a terminal.
pub fn escape(text: &str) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        match c {
            '"' | '\'' | '\\' => safe.push(c),
            _ if c.is_whitespace() => safe.push(' '),
            _ => safe.extend(c.escape_debug()),
        }
    }
    safe
}

/// Joins items as a sentence does.
///
/// ```
/// assert_eq!(deck_core::judge::list(1..=3), "1, 2 and 3");
/// ```
pub fn list<T: fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {}", rest.join(", "), last),
        _ => items.concat(),
    }
}
