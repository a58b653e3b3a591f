//! What every format shares: line ends, comments and separators.
//!
//! Everything returned here is a slice of its input, which is how an error finds its position.

use std::iter;

/// The first line of `text`, and what follows its LF, CRLF or CR.
///
/// Any line may carry a byte-order mark or a Ctrl-Z, because files get concatenated.
#[inline]
pub(crate) fn split_line(text: &str) -> (&str, &str) {
    let (line, rest) = text.split_at(line_length(text.as_bytes()));
    let ending = match rest.as_bytes() {
        [] => 0,
        [b'\r', b'\n', ..] => 2,
        _ => 1,
    };
    let line = line.strip_prefix('\u{feff}').unwrap_or(line);
    (line.strip_suffix('\x1a').unwrap_or(line), &rest[ending..])
}

#[inline]
fn line_length(bytes: &[u8]) -> usize {
    // With no early exit, the test of a block compiles to a few vector instructions.
    let is_clear = |block: &&[u8]| block.iter().fold(true, |all, &byte| all & (byte > b'\r'));
    let clear = 16 * bytes.chunks_exact(16).take_while(is_clear).count();
    let end = bytes[clear..].iter().position(|&byte| byte == b'\n' || byte == b'\r');
    end.map_or(bytes.len(), |end| clear + end)
}

/// The lines of `text`, without their ends.
pub(crate) fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let (line, rest) = split_line(text);
        text = rest;
        Some(line)
    })
}

pub(crate) fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#')
}

pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

/// The first `count` characters of `text`, or all that it has.
pub(crate) fn take(text: &str, count: usize) -> &str {
    let end = text.char_indices().nth(count);
    end.map_or(text, |(end, _)| &text[..end])
}

/// Reads one item from each part into `items`, which the parts must fill exactly.
///
/// Otherwise `miscount` gets their number and the place to blame: the first part too many, or
/// the end of the last, if there is one.
pub(crate) fn fill<'a, T, E>(
    items: &mut [T],
    parts: impl Iterator<Item = &'a str>,
    read: impl Fn(&str) -> Result<T, E>,
    miscount: impl FnOnce(Option<&str>, usize) -> E,
) -> Result<(), E> {
    let (mut count, mut place) = (0, None);
    for part in parts {
        let item = read(part)?;
        if count < items.len() {
            items[count] = item;
            place = Some(&part[part.len()..]);
        } else if count == items.len() {
            place = Some(part);
        }
        count += 1;
    }
    if count == items.len() {
        Ok(())
    } else {
        Err(miscount(place, count))
    }
}
