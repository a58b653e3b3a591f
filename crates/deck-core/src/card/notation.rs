//! Everyday notation, both ways: `As`, `10♦`, `As Kd`.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::{Card, CardSet, Rank, Suit};
use crate::span::Span;
use crate::words::{parse_alone, Parsed};
use crate::{ParseError, Words};

const RANKS: &str = "A23456789TJQK";
const SUITS: &str = "sdhc";
/// The filled symbols, then the outlined ones, each in the order of `Suit::ALL`.
const SYMBOLS: &str = "\u{2660}\u{2666}\u{2665}\u{2663}\u{2664}\u{2662}\u{2661}\u{2667}";

fn position(symbol: Span<'_>, alphabet: &str) -> Option<usize> {
    let symbol = symbol.as_str().chars().next()?;
    alphabet.chars().position(|c| c.eq_ignore_ascii_case(&symbol))
}

fn rank(text: Span<'_>) -> Parsed<'_, Rank> {
    if text.as_str().starts_with("10") {
        return Ok((Rank::Ten, text.split_at(2).1));
    }
    let (symbol, rest) = text.split_chars(1);
    let index = position(symbol, RANKS)
        .ok_or_else(|| ParseError::unexpected(symbol, "a rank: A, 2 to 10, T, J, Q or K"))?;
    Ok((Rank::ALL[index], rest))
}

fn suit(text: Span<'_>) -> Parsed<'_, Suit> {
    let (symbol, rest) = text.split_chars(1);
    let index = position(symbol, SUITS)
        .or_else(|| position(symbol, SYMBOLS))
        .ok_or_else(|| ParseError::unexpected(symbol, "a suit: s, d, h, c or its symbol"))?;
    // A suit symbol may be followed by a selector, which draws it as text or as an emoji.
    Ok((Suit::ALL[index % 4], rest.skip_while(|c| c == '\u{fe0e}' || c == '\u{fe0f}')))
}

fn card(text: Span<'_>) -> Parsed<'_, Card> {
    let (rank, rest) = rank(text)?;
    let (suit, rest) = suit(rest)?;
    Ok((Card::new(rank, suit), rest))
}

impl FromStr for Rank {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let word = Span::new(text).trim();
        // The shortest names have three letters, and no symbol has more than one.
        if word.as_str().chars().take_while(|c| c.is_alphabetic()).count() >= 3 {
            return Rank::named(word);
        }
        parse_alone(text, rank)
    }
}

impl FromStr for Suit {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_alone(text, suit)
    }
}

impl FromStr for Card {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_alone(text, card)
    }
}

impl FromStr for CardSet {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut set = CardSet::new();
        let mut words = Words::new(text);
        while let Some(mut word) = words.next_word() {
            while !word.is_empty() {
                let (card, rest) = card(word)?;
                if !set.insert(card) {
                    let found = format!("{} again", card);
                    return Err(ParseError::new(word, &found, "each card once"));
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
