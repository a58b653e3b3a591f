use std::fmt;
use std::str::FromStr;

use super::{Outcome, Play, Player};
use crate::card::Rank;
use crate::text::counted;
use crate::{ParseError, Words};

const SIZE: usize = 52;

/// Fifty-two ranks, in the order that they are turned. Suits play no part.
///
/// It parses from rank names (`two` to `ten`, `jack`, `queen`, `king`, `ace`) in either case,
/// separated by spaces, commas, semicolons or line ends. It displays one name a line.
///
/// ```
/// use deck_core::cardgame::{Deck, Player};
///
/// let deck: Deck = format!("two king {}", "five ".repeat(50)).parse()?;
/// assert_eq!((deck.total(Player::A), deck.total(Player::B)), (0, 3));
/// # Ok::<(), deck_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deck([Rank; SIZE]);

impl Deck {
    /// The cards, first turn first.
    #[must_use]
    pub fn ranks(&self) -> &[Rank; SIZE] {
        &self.0
    }

    /// Every high card in turn order, whether it scored or not.
    pub fn plays(&self) -> impl Iterator<Item = Play> + '_ {
        (0..SIZE).filter_map(move |index| Play::at(&self.0, index))
    }

    /// The high cards that scored, in turn order.
    ///
    /// ```
    /// use deck_core::{card::Rank, cardgame::Deck};
    ///
    /// let mut ranks = [Rank::Two; 52];
    /// ranks[0] = Rank::Ace; // blocked by the jack
    /// ranks[4] = Rank::Jack;
    /// let turns: Vec<_> = Deck::from(ranks).scores().map(|play| play.turn()).collect();
    /// assert_eq!(turns, [5]);
    /// ```
    pub fn scores(&self) -> impl Iterator<Item = Play> + '_ {
        self.plays().filter(|play| play.outcome() == Outcome::Scored)
    }

    /// The points of `player` at the end of the game.
    #[must_use]
    pub fn total(&self, player: Player) -> u32 {
        let own = self.plays().filter(|play| play.player() == player);
        own.map(Play::points).sum()
    }

    /// Each rank that does not occur exactly four times, with its count. A real deck has none.
    pub fn miscounts(&self) -> impl Iterator<Item = (Rank, usize)> {
        let mut counts = [0; 13];
        for rank in self.0 {
            counts[rank as usize] += 1;
        }
        let all = Rank::ALL.iter().copied().zip(counts);
        all.filter(|&(_, count)| count != 4)
    }
}

impl From<[Rank; SIZE]> for Deck {
    fn from(ranks: [Rank; SIZE]) -> Self {
        Deck(ranks)
    }
}

impl FromStr for Deck {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut words = Words::new(text);
        let mut ranks = [Rank::Ace; SIZE];
        let mut count = 0;
        let mut first_extra = None;
        while let Some(word) = words.next_word() {
            let rank = Rank::named(word)?;
            match ranks.get_mut(count) {
                Some(slot) => *slot = rank,
                None => first_extra = first_extra.or(Some(word)),
            }
            count += 1;
        }
        match count {
            SIZE => Ok(Deck(ranks)),
            0 => Err(ParseError::empty("52 card names")),
            _ => {
                let place = first_extra.unwrap_or(words.here());
                Err(ParseError::new(place, &counted(count, "card"), "52"))
            }
        }
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map(Rank::name).join("\n"))
    }
}
