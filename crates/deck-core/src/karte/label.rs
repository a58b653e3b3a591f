use std::{fmt, iter};

use crate::card::{Card, Rank, Suit};
use crate::{text, words, ParseError};

/// A card that displays as the robot writes it.
///
/// ```
/// use deck_core::{card::Card, karte::Label};
///
/// assert_eq!(Label::from("Kd".parse::<Card>()?).to_string(), "K13");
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
    let (mut words, mut rest) = (Some(words::of(text)), "");
    iter::from_fn(move || {
        let source = words.as_mut()?;
        if rest.is_empty() {
            rest = source.next()?;
        }
        if let Some(card) = decode(rest.as_bytes()) {
            rest = &rest[3..];
            return Some(Ok(Label(card)));
        }
        words = None;
        Some(Err(diagnose(text, rest)))
    })
}

// The suit that each byte names. A search mispredicts on shuffled cards, and is four times slower.
const SUITS: [Option<Suit>; 256] = {
    let (mut table, mut index) = ([None; 256], 0);
    while index < Suit::ALL.len() {
        let suit = Suit::ALL[index];
        table[letter(suit) as usize] = Some(suit);
        table[letter(suit).to_ascii_lowercase() as usize] = Some(suit);
        index += 1;
    }
    table
};

/// The card that the first three bytes name.
pub(super) fn decode(bytes: &[u8]) -> Option<Card> {
    match *bytes {
        [suit, tens @ b'0'..=b'1', ones @ b'0'..=b'9', ..] => {
            let number = usize::from((tens - b'0') * 10 + (ones - b'0'));
            Some(Card::new(*Rank::ALL.get(number.checked_sub(1)?)?, SUITS[usize::from(suit)]?))
        }
        _ => None,
    }
}

/// Says why `rest` does not start with a label.
fn diagnose(text: &str, rest: &str) -> ParseError {
    let is_suit = |c: char| matches!(SUITS.get(c as usize), Some(Some(_)));
    let number = match rest.strip_prefix(is_suit) {
        Some(number) => text::take(number, 2).trim_end_matches(is_suit),
        None => return ParseError::unexpected(text, text::take(rest, 1), "a suit: P, K, H or T"),
    };
    let expected = match number.matches(|c: char| c.is_ascii_digit()).count() {
        2 => "a number from 01 to 13 after the suit",
        _ => "two digits after the suit, from 01 to 13",
    };
    ParseError::unexpected(text, &rest[..=number.len()], expected)
}
