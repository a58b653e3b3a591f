//! Gathers a list with one item to a line, as JSON is usually saved, to be read as one line.

use super::line::{closes_list, is_filler, is_item, opens_list};
use crate::span::Span;
use crate::text::is_comment;

/// The most bytes that are gathered, which is ample for 81 items at any depth.
const LIMIT: usize = 1 << 16;

/// A line that ends by opening a list, and the lines of that list so far.
pub struct OpenList {
    first_line: usize,
    text: String,
}

impl OpenList {
    /// The list that `line` opens, if it ends with a bracket as `"puzzle": [` does.
    pub fn at(line: Span<'_>) -> Option<Self> {
        let text = line.as_str();
        let opens = text.trim_end().ends_with(opens_list) && !is_comment(text);
        opens.then(|| OpenList { first_line: line.first_line(), text: text.to_string() })
    }

    /// Adds `line` if it is the next item or the list's end, and says whether it was.
    pub fn add(&mut self, line: &str) -> bool {
        let line = if is_comment(line) { "" } else { line };
        let belongs = is_end(line) || is_item(line) && self.text.len() < LIMIT;
        if belongs {
            self.text.extend(["\n", line]);
        }
        belongs
    }

    pub fn joined(&self) -> Span<'_> {
        Span::from_line(self.first_line, &self.text)
    }
}

/// Whether `line` is just the end of a list: `],`.
pub fn is_end(line: &str) -> bool {
    line.trim_start().starts_with(closes_list) && line.chars().all(is_filler)
}
