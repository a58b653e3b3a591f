//! Reading a text word by word.

use std::any::{self, Any};
use std::str::FromStr;

use crate::span::Span;
use crate::text::{is_comment, is_separator};
use crate::ParseError;

/// Reads a text word by word, with each error placed in the whole text.
///
/// Words are separated by white space, commas or semicolons. Lines that start with `#` are skipped,
/// so it cannot read a maze that has `#` for its walls.
///
/// ```
/// use deck_core::{card::Card, Words};
///
/// let mut words = Words::new("# a hand\n2\nAs, Kx");
/// assert_eq!(words.read::<usize>()?, 2);
/// assert_eq!(words.read::<Card>()?.to_string(), "As");
/// let error = words.read::<Card>().unwrap_err();
/// assert_eq!((error.line(), error.column()), (3, 6));
/// # Ok::<(), deck_core::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Words<'a> {
    /// What is left of the line of the last word.
    line: Span<'a>,
    /// The lines after that one.
    below: Span<'a>,
}

impl<'a> Words<'a> {
    /// Starts before the first word of `text`.
    #[must_use]
    pub fn new(text: &'a str) -> Self {
        let (line, below) = Span::new(text).split_at(0);
        Words { line, below }
    }

    /// Parses the next word. A grid of several words needs
    /// [`Grid::from_words`](crate::sudoku::Grid::from_words).
    ///
    /// # Errors
    ///
    /// If no word is left, or the word is not a `T`. This crate's types say what is wrong with it,
    /// and for any other the message names the type.
    pub fn read<T: FromStr>(&mut self) -> Result<T, ParseError>
    where
        T::Err: 'static,
    {
        let word = self.next_word().ok_or_else(|| {
            ParseError::new(self.here(), "the end of the input", &value_of::<T>())
        })?;
        word.as_str().parse().map_err(|error| {
            match (&error as &dyn Any).downcast_ref::<ParseError>() {
                Some(error) => error.inside(word),
                None => ParseError::unexpected(word, &value_of::<T>()),
            }
        })
    }

    /// Whether no word is left.
    ///
    /// ```
    /// let mut words = deck_core::Words::new("7\n# the end\n");
    /// assert!(!words.is_empty());
    /// assert_eq!(words.read(), Ok(7));
    /// assert!(words.is_empty());
    /// ```
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.clone().next_word().is_none()
    }

    pub(crate) fn next_word(&mut self) -> Option<Span<'a>> {
        let mut line = self.line.skip_while(is_separator);
        while line.is_empty() {
            if self.below.is_empty() {
                return None;
            }
            let (next, below) = self.below.split_line();
            self.below = below;
            if !is_comment(next.as_str()) {
                line = next.skip_while(is_separator);
            }
        }
        let (word, rest) = line.split_before(is_separator);
        self.line = rest;
        Some(word)
    }

    /// Whether the last word was the last on its line.
    pub(crate) fn is_at_line_end(&self) -> bool {
        self.line.skip_while(is_separator).is_empty()
    }

    /// The place just after the last word.
    pub(crate) fn here(&self) -> Span<'a> {
        self.line
    }
}

// The path is left out, since it is not the same in a bundle.
fn value_of<T>() -> String {
    let path = any::type_name::<T>().split('<').next();
    format!("a value of type {}", path.and_then(|path| path.rsplit("::").next()).unwrap_or(""))
}

/// A value read from the front of a span, and the rest of that span.
pub type Parsed<'a, T> = Result<(T, Span<'a>), ParseError>;

/// Reads one value with nothing but white space around it.
pub fn parse_alone<T>(text: &str, read: fn(Span<'_>) -> Parsed<'_, T>) -> Result<T, ParseError> {
    match read(Span::new(text).trim())? {
        (value, rest) if rest.is_empty() => Ok(value),
        (_, rest) => Err(ParseError::unexpected(rest.trim(), "nothing more")),
    }
}
