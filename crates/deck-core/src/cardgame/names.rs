//! A deck as text, both ways.

use std::fmt;
use std::str::FromStr;

use super::{Deck, SIZE};
use crate::card::Rank;
use crate::error::counted;
use crate::{text, words, ParseError};

fn rank(text: &str, word: &str) -> Result<Rank, ParseError> {
    let mut ranks = Rank::ALL.iter().copied();
    ranks.find(|rank| rank.name().eq_ignore_ascii_case(word)).ok_or_else(|| {
        ParseError::unexpected(text, word, "a card name: two to ten, jack, queen, king or ace")
    })
}

impl FromStr for Deck {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        from_lines(text.as_bytes()).map_or_else(|| from_words(text), Ok)
    }
}

/// The fast path, for the statement's 52 lower-case lines.
pub(super) fn from_lines(mut rest: &[u8]) -> Option<Deck> {
    let mut ranks = [Rank::Ace; SIZE];
    for slot in &mut ranks {
        let starts = |rank: &&Rank| rest.starts_with(rank.name().as_bytes());
        *slot = *Rank::ALL.iter().find(starts)?;
        rest = rest[slot.name().len()..].strip_prefix(b"\n")?;
    }
    rest.is_empty().then(|| Deck(ranks))
}

pub(super) fn from_words(text: &str) -> Result<Deck, ParseError> {
    let mut ranks = [Rank::Ace; SIZE];
    let miscount = |place: Option<&str>, count| match place {
        Some(place) => ParseError::new(text, place, &counted(count, "card"), "52"),
        None => ParseError::empty("52 card names"),
    };
    text::fill(&mut ranks, words::of(text), |word| rank(text, word), miscount)?;
    Ok(Deck(ranks))
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map(Rank::name).join("\n"))
    }
}
