use std::str::FromStr;
use std::{fmt, iter};

use crate::card::{Card, Rank, Suit};
use crate::span::Span;
use crate::words::{whole, Parsed};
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
        whole(text, label)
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
    let (mut words, mut rest) = (Some(Words::new(text)), Span::new(""));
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
    let card = decode(text.as_bytes()).ok_or_else(|| diagnose(text))?;
    Ok((Label(card), text.split_at(3).1))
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
    let label = bytes.get(..3)?;
    let (tens, ones) = (label[1].wrapping_sub(b'0'), label[2].wrapping_sub(b'0'));
    let number = (ones <= 9).then(|| usize::from(tens) * 10 + usize::from(ones))?;
    Some(Card::new(*Rank::ALL.get(number.wrapping_sub(1))?, SUITS[usize::from(label[0])]?))
}

/// Says why `text` does not start with a label.
fn diagnose(text: Span<'_>) -> ParseError {
    let is_suit = |c: char| matches!(SUITS.get(c as usize), Some(Some(_)));
    let number = match text.strip_prefix(is_suit) {
        Some(number) => text::take(number, 2).trim_end_matches(is_suit),
        None => return ParseError::unexpected(text.split_chars(1).0, "a suit: P, K, H or T"),
    };
    let expected = match number.matches(|c: char| c.is_ascii_digit()).count() {
        2 => "a number from 01 to 13 after the suit",
        _ => "two digits after the suit, from 01 to 13",
    };
    ParseError::unexpected(text.split_at(1 + number.len()).0, expected)
}
