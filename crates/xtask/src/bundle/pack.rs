//! Shortens pasted files by their comments and spare white space. No token changes.

use super::lex::{is_word_part, Tokens};
use super::paste::END_OF_FILE;

/// The length of `text` as a browser posts it, with CRLF for each line end.
pub fn posted_length(text: &str) -> usize {
    text.chars().count() + text.matches('\n').count()
}

/// Packs the files of `library` from the last backwards, until `excess` characters are saved.
pub(super) fn pack(library: &str, excess: usize) -> String {
    let Tokens { code, mut gaps } = Tokens::of(library).expect("each pasted file has been lexed");
    let mut saved = 0;
    for index in (1..code.len()).rev() {
        let gap = &mut gaps[index];
        let is_between_files = gap.iter().any(|token| token.starts_with(END_OF_FILE));
        if is_between_files && saved >= excess {
            break;
        }
        let packed = if is_between_files {
            "\n"
        } else if !gap.is_empty() && could_merge(code[index - 1], code[index]) {
            " "
        } else {
            ""
        };
        saved += posted_length(&gap.concat()) - posted_length(packed);
        *gap = vec![packed];
    }
    Tokens { code, gaps }.text()
}

/// Whether two tokens could be read as one if they touched, as in `in "x"`, `1. as` and `& &`.
fn could_merge(left: &str, right: &str) -> bool {
    const OPERATORS: &str =
        ":: -> => <- <= >= == != && || .. .= << >> += -= *= /= %= ^= &= |= // /*";
    let in_word_or_literal = |c: char| is_word_part(c) || "\"'#".contains(c);
    let joins_word = left.ends_with(in_word_or_literal) || left == ".";
    let seam: String = left.chars().last().into_iter().chain(right.chars().next()).collect();
    joins_word && right.starts_with(in_word_or_literal)
        || OPERATORS.split(' ').any(|operator| operator == seam)
}
