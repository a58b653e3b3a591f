//! Lists of labels or names, as people separate them.

use crate::text::{is_comment, is_separator, lines};

/// The runs between separators and line ends, outside comments.
pub(crate) fn of(text: &str) -> impl Iterator<Item = &str> {
    lines(text)
        .filter(|line| !is_comment(line))
        .flat_map(|line| line.split(is_separator))
        .filter(|word| !word.is_empty())
}
