//! Everyday notation, both ways: `As`, `10♦`, `As Kd`.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::{Card, CardSet, Rank, Suit};
use crate::{text, words, ParseError};

const RANKS: &str = "A23456789TJQK";
const SUITS: &str = "sdhc";
/// The filled symbols, then the outlined ones, each in the order of `Suit::ALL`.
const SYMBOLS: &str = "\u{2660}\u{2666}\u{2665}\u{2663}\u{2664}\u{2662}\u{2661}\u{2667}";

/// A value read from the front of a slice, and the rest of that slice.
type Parsed<'a, T> = Result<(T, &'a str), ParseError>;

fn position(symbol: &str, alphabet: &str) -> Option<usize> {
    let symbol = symbol.chars().next()?;
    alphabet.chars().position(|c| c.eq_ignore_ascii_case(&symbol))
}

fn rank<'a>(text: &str, rest: &'a str) -> Parsed<'a, Rank> {
    if let Some(rest) = rest.strip_prefix("10") {
        return Ok((Rank::Ten, rest));
    }
    let symbol = text::take(rest, 1);
    let index = position(symbol, RANKS)
        .ok_or_else(|| ParseError::unexpected(text, symbol, "a rank: A, 2 to 10, T, J, Q or K"))?;
    Ok((Rank::ALL[index], &rest[symbol.len()..]))
}

fn suit<'a>(text: &str, rest: &'a str) -> Parsed<'a, Suit> {
    let symbol = text::take(rest, 1);
    let index = position(symbol, SUITS)
        .or_else(|| position(symbol, SYMBOLS))
        .ok_or_else(|| ParseError::unexpected(text, symbol, "a suit: s, d, h, c or its symbol"))?;
    // Phones follow a suit symbol with the selector that draws it as an emoji.
    let rest = rest[symbol.len()..].trim_start_matches('\u{fe0f}');
    Ok((Suit::ALL[index % 4], rest))
}

fn card<'a>(text: &str, rest: &'a str) -> Parsed<'a, Card> {
    let (rank, rest) = rank(text, rest)?;
    let (suit, rest) = suit(text, rest)?;
    Ok((Card::new(rank, suit), rest))
}

/// Reads one value with nothing but white space around it.
fn whole<T>(text: &str, read: for<'a> fn(&str, &'a str) -> Parsed<'a, T>) -> Result<T, ParseError> {
    match read(text, text.trim())? {
        (value, "") => Ok(value),
        (_, rest) => Err(ParseError::unexpected(text, rest.trim(), "nothing more")),
    }
}

impl FromStr for Rank {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        whole(text, rank)
    }
}

impl FromStr for Suit {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        whole(text, suit)
    }
}

impl FromStr for Card {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        whole(text, card)
    }
}

impl FromStr for CardSet {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut set = CardSet::new();
        for mut word in words::of(text) {
            while !word.is_empty() {
                let (card, rest) = card(text, word)?;
                if !set.insert(card) {
                    let found = format!("{} again", card);
                    return Err(ParseError::new(text, word, &found, "each card once"));
                }
                word = rest;
            }
        }
        Ok(set)
    }
}

impl Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&RANKS[*self as usize..][..1])
    }
}

impl Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&SUITS[*self as usize..][..1])
    }
}

impl Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.rank, self.suit))
    }
}

impl Display for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cards: Vec<String> = self.iter().map(|card| card.to_string()).collect();
        f.pad(&cards.join(" "))
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "CardSet({})", self)
    }
}
