//! The scoring rule.

use std::fmt;

use crate::card::Rank;

/// One of the two players. It displays as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// Turns the first card, and every odd one.
    A,
    /// Turns every even card.
    B,
}

impl Player {
    /// Both players, in turn order.
    pub const ALL: [Player; 2] = [Player::A, Player::B];
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["A", "B"][*self as usize])
    }
}

/// Whether a high card scored, or why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Enough low cards followed it.
    Scored,
    /// Enough cards remained, but another high card came too soon.
    Blocked {
        /// The turn of the next high card, from 1.
        turn: usize,
        /// The rank of that card.
        rank: Rank,
    },
    /// Fewer cards remained than it is worth, whatever they were.
    TooFewLeft {
        /// How many remained.
        left: usize,
    },
}

/// A high card as it was turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Play {
    index: usize,
    rank: Rank,
    outcome: Outcome,
}

/// Zero for a low card.
fn worth(rank: Rank) -> u32 {
    match rank {
        Rank::Jack => 1,
        Rank::Queen => 2,
        Rank::King => 3,
        Rank::Ace => 4,
        _ => 0,
    }
}

impl Play {
    /// Judges the card at `index`, if it is high.
    pub(super) fn at(ranks: &[Rank], index: usize) -> Option<Play> {
        let is_high = |rank: &Rank| worth(*rank) > 0;
        let rank = ranks.get(index).copied().filter(is_high)?;
        let rest = &ranks[index + 1..];
        let outcome = match rest.get(..worth(rank) as usize) {
            None => Outcome::TooFewLeft { left: rest.len() },
            Some(next) => match next.iter().position(is_high) {
                None => Outcome::Scored,
                Some(offset) => Outcome::Blocked { turn: index + offset + 2, rank: next[offset] },
            },
        };
        Some(Play { index, rank, outcome })
    }

    /// The card's place in the deck, from 1 to 52.
    #[must_use]
    pub fn turn(self) -> usize {
        self.index + 1
    }

    /// Who turned the card.
    #[must_use]
    pub fn player(self) -> Player {
        Player::ALL[self.index % 2]
    }

    /// Jack, queen, king or ace.
    #[must_use]
    pub fn rank(self) -> Rank {
        self.rank
    }

    /// What the card can score, from 1 to 4, which is also how many low cards it needs.
    #[must_use]
    pub fn worth(self) -> u32 {
        worth(self.rank)
    }

    /// What the card did score: its worth, or 0.
    #[must_use]
    pub fn points(self) -> u32 {
        match self.outcome {
            Outcome::Scored => self.worth(),
            _ => 0,
        }
    }

    /// Whether the card scored, or why not.
    #[must_use]
    pub fn outcome(self) -> Outcome {
        self.outcome
    }
}
