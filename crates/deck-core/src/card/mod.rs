//! The 52 playing cards, sets of them, and their everyday notation.

mod notation;
mod rank;
mod set;
mod suit;

pub use self::rank::Rank;
pub use self::set::{CardSet, Cards};
pub use self::suit::Suit;

/// One of the 52 cards. Cards sort by suit, then by rank.
///
/// A card is written as its rank and then its suit. Parsing takes either case, `10` or `T`, and
/// suit symbols. `Display` writes two ASCII characters.
///
/// ```
/// use deck_core::card::{Card, Rank, Suit};
///
/// let card: Card = "10♦".parse()?;
/// assert_eq!(card, Card::new(Rank::Ten, Suit::Diamonds));
/// assert_eq!(card.to_string(), "Td");
/// assert!("Asjunk".parse::<Card>().is_err());
/// # Ok::<(), deck_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    suit: Suit,
    rank: Rank,
}

impl Card {
    /// The card of this rank and suit.
    #[must_use]
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Card { suit, rank }
    }

    /// The card's rank.
    #[must_use]
    pub const fn rank(self) -> Rank {
        self.rank
    }

    /// The card's suit.
    #[must_use]
    pub const fn suit(self) -> Suit {
        self.suit
    }
}
