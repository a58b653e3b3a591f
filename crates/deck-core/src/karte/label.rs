use std::str::FromStr;
use std::{fmt, iter};

use crate::card::{Card, Rank, Suit};
use crate::span::Span;
use crate::words::{parse_alone, Parsed};
use crate::{text, ParseError, Words};

/// A card that parses and displays as the robot writes it.
///
/// ```
/// use deck_core::{card::Card, karte::Label};
///
/// assert_eq!(Label::from("Kd".parse::<Card>()?).to_string(), "K13");
/// assert_eq!("k13".parse::<Label>()?.card().to_string(), "Kd");
/// # Ok::<(), deck_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Label(Card);

impl Label {
    /// The card that the label names.
    #[must_use]
    pub const fn card(self) -> Card {
        self.0
    }
}

impl From<Card> for Label {
    fn from(card: Card) -> Self {
        Label(card)
    }
}

impl FromStr for Label {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_alone(text, label)
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.0.rank() as u8 + 1;
        f.pad(&format!("{}{:02}", letter(self.0.suit()), number))
    }
}

/// The letter that starts the labels of `suit`.
#[must_use]
pub const fn letter(suit: Suit) -> char {
    b"PKHT"[suit as usize] as char
}

/// The labels of `text` in order, ending after the first error.
///
/// ```
/// let mut labels = deck_core::karte::labels("p01, K14");
/// assert_eq!(labels.next().unwrap()?.to_string(), "P01");
/// assert_eq!(labels.next().unwrap().unwrap_err().column(), 6);
/// # Ok::<(), deck_core::ParseError>(())
/// ```
pub fn labels(text: &str) -> impl Iterator<Item = Result<Label, ParseError>> + '_ {
    let mut words = Some(Words::new(text));
    let mut rest = Span::new("");
    iter::from_fn(move || {
        let source = words.as_mut()?;
        if rest.is_empty() {
            rest = source.next_word()?;
        }
        let read = label(rest);
        match read {
            Ok((_, after)) => rest = after,
            Err(_) => words = None,
        }
        Some(read.map(|(label, _)| label))
    })
}

fn label(text: Span<'_>) -> Parsed<'_, Label> {
    match decode(text.as_str().as_bytes()) {
        Ok(card) => Ok((Label(card), text.split_at(3).1)),
        Err(fault) => Err(fault.at(text)),
    }
}

/// The card that the first three bytes name.
pub(super) fn decode(bytes: &[u8]) -> Result<Card, Fault> {
    let suit = bytes.first().and_then(|&byte| SUITS[usize::from(byte)]).ok_or(Fault::Suit)?;
    let number = match *bytes {
        [_, tens @ b'0'..=b'9', ones @ b'0'..=b'9', ..] => 10 * (tens - b'0') + (ones - b'0'),
        _ => return Err(Fault::Digits),
    };
    match number {
        1..=13 => Ok(Card::new(Rank::ALL[usize::from(number) - 1], suit)),
        _ => Err(Fault::Number),
    }
}

// The suit that each byte names. A search mispredicts on shuffled cards, and is four times slower.
const SUITS: [Option<Suit>; 256] = {
    let mut table = [None; 256];
    let mut index = 0;
    while index < Suit::ALL.len() {
        let suit = Suit::ALL[index];
        table[letter(suit) as usize] = Some(suit);
        table[letter(suit).to_ascii_lowercase() as usize] = Some(suit);
        index += 1;
    }
    table
};

/// The part of a label that is wrong.
pub(super) enum Fault {
    Suit,
    Digits,
    Number,
}

impl Fault {
    /// The error for the label that `text` starts with.
    fn at(self, text: Span<'_>) -> ParseError {
        let (suit, rest) = text.split_chars(1);
        let expected = match self {
            Fault::Suit => return ParseError::unexpected(suit, "a suit: P, K, H or T"),
            Fault::Digits => "two digits after the suit, from 01 to 13",
            Fault::Number => "a number from 01 to 13 after the suit",
        };
        // In `K2H03`, the `H` belongs to the next label.
        let is_suit = |c: char| matches!(SUITS.get(c as usize), Some(Some(_)));
        let number = text::take(rest.as_str(), 2).trim_end_matches(is_suit);
        ParseError::unexpected(text.split_at(1 + number.len()).0, expected)
    }
}
