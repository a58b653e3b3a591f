use std::fmt;
use std::str::FromStr;

use crate::span::Span;
use crate::ParseError;

/// A digit from 1 to 9. It parses and displays as that one character.
///
/// ```
/// use deck_core::sudoku::Digit;
///
/// assert_eq!("7".parse().map(Digit::get), Ok(7));
/// assert!("0".parse::<Digit>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// Every digit, from 1 to 9.
    pub const ALL: [Digit; 9] =
        [Digit(1), Digit(2), Digit(3), Digit(4), Digit(5), Digit(6), Digit(7), Digit(8), Digit(9)];

    /// The digit with this value, if that is from 1 to 9.
    ///
    /// ```
    /// use deck_core::sudoku::Digit;
    ///
    /// assert_eq!(Digit::new(9).map(Digit::get), Some(9));
    /// assert_eq!(Digit::new(0), None);
    /// ```
    #[must_use]
    pub fn new(value: u8) -> Option<Self> {
        (1..=9).contains(&value).then(|| Digit(value))
    }

    /// The value, from 1 to 9.
    #[must_use]
    pub fn get(self) -> u8 {
        self.0
    }
}

impl FromStr for Digit {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let word = Span::new(text).trim();
        match *word.as_str().as_bytes() {
            [digit @ b'1'..=b'9'] => Ok(Digit(digit - b'0')),
            _ => Err(ParseError::unexpected(word, "a digit from 1 to 9")),
        }
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
