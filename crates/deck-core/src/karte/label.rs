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

/// The suit that each byte names. Shuffled cards would make a `match` mispredict.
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

/// The rank that two digits name, by how far their bytes lie past `00`.
const RANKS: [Option<Rank>; 0x104] = {
    let (mut table, mut number) = ([None; 0x104], 1);
    while number <= Rank::ALL.len() {
        table[number / 10 * 0x100 + number % 10] = Some(Rank::ALL[number - 1]);
        number += 1;
    }
    table
};

/// The card that the first three bytes name.
pub(super) fn decode(bytes: &[u8]) -> Option<Card> {
    let label = bytes.get(..3)?;
    let digits = usize::from(u16::from_be_bytes([label[1], label[2]]));
    let rank = RANKS.get(digits.wrapping_sub(0x3030)).copied()??;
    Some(Card::new(rank, SUITS[usize::from(label[0])]?))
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
