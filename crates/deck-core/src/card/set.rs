use std::iter::{FromIterator, FusedIterator};
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign};
use std::ops::{Not, Sub, SubAssign};

use super::{Card, Rank, Suit};

/// A set of cards in 64 bits. Adding, testing, counting and combining take constant time.
///
/// `|`, `&`, `^` and `-` are union, intersection, symmetric difference and difference, and `!`
/// gives the rest of the deck. A set parses from cards with or without spaces, commas or
/// semicolons between them, where a repeated card is an error. It displays in sorted order.
///
/// ```
/// use deck_core::card::{CardSet, Suit};
///
/// let hand: CardSet = "Kd As 2d".parse()?;
/// assert_eq!((hand & CardSet::of_suit(Suit::Diamonds)).to_string(), "2d Kd");
/// assert_eq!((!hand).len(), 49);
/// assert!("AsAs".parse::<CardSet>().is_err());
/// # Ok::<(), deck_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardSet(u64);

const fn bit(card: Card) -> u64 {
    1 << (card.suit as u32 * 13 + card.rank as u32)
}

impl CardSet {
    /// The whole deck.
    pub const FULL: CardSet = CardSet((1 << 52) - 1);

    /// The empty set.
    #[must_use]
    pub const fn new() -> Self {
        CardSet(0)
    }

    /// The thirteen cards of `suit`.
    #[must_use]
    pub const fn of_suit(suit: Suit) -> Self {
        CardSet(0x1fff * bit(Card::new(Rank::Ace, suit)))
    }

    /// The four cards of `rank`.
    ///
    /// ```
    /// use deck_core::card::{CardSet, Rank};
    ///
    /// assert_eq!(CardSet::of_rank(Rank::Jack).to_string(), "Js Jd Jh Jc");
    /// ```
    #[must_use]
    pub const fn of_rank(rank: Rank) -> Self {
        const ACES: u64 = 1 | 1 << 13 | 1 << 26 | 1 << 39;
        CardSet(ACES << rank as u32)
    }

    /// Whether `card` is in the set.
    #[must_use]
    pub const fn contains(self, card: Card) -> bool {
        self.0 & bit(card) != 0
    }

    /// Adds `card`, and says whether it is new.
    ///
    /// ```
    /// let mut set = deck_core::card::CardSet::new();
    /// let ace = "As".parse()?;
    /// assert!(set.insert(ace));
    /// assert!(!set.insert(ace));
    /// # Ok::<(), deck_core::ParseError>(())
    /// ```
    pub fn insert(&mut self, card: Card) -> bool {
        let is_new = !self.contains(card);
        self.0 |= bit(card);
        is_new
    }

    /// Takes `card` out, and says whether it was there.
    pub fn remove(&mut self, card: Card) -> bool {
        let was_there = self.contains(card);
        self.0 &= !bit(card);
        was_there
    }

    /// The number of cards.
    #[must_use]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no cards.
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The cards, in sorted order.
    pub fn iter(self) -> Cards {
        Cards(self)
    }
}

impl From<Card> for CardSet {
    fn from(card: Card) -> Self {
        CardSet(bit(card))
    }
}

impl Extend<Card> for CardSet {
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        for card in cards {
            self.insert(card);
        }
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut set = CardSet::new();
        set.extend(cards);
        set
    }
}

impl Not for CardSet {
    type Output = Self;

    fn not(self) -> Self {
        CardSet::FULL - self
    }
}

macro_rules! operator {
    ($Op:ident::$op:ident, $Assign:ident::$assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $Op for CardSet {
            type Output = Self;

            fn $op(self, other: Self) -> Self {
                let $a = self.0;
                let $b = other.0;
                CardSet($bits)
            }
        }

        impl $Assign for CardSet {
            fn $assign(&mut self, other: Self) {
                *self = self.$op(other);
            }
        }
    };
}

operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = Cards;

    fn into_iter(self) -> Cards {
        self.iter()
    }
}

impl IntoIterator for &CardSet {
    type Item = Card;
    type IntoIter = Cards;

    fn into_iter(self) -> Cards {
        self.iter()
    }
}

/// The cards of a [`CardSet`], in sorted order, from either end.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Cards(CardSet);

impl Cards {
    /// Takes out the card whose bit `pick` finds, unless no card is left.
    fn take_by(&mut self, pick: fn(u64) -> u32) -> Option<Card> {
        let Cards(set) = self;
        if set.is_empty() {
            return None;
        }
        let index = pick(set.0) as usize;
        let card = Card::new(Rank::ALL[index % 13], Suit::ALL[index / 13]);
        set.remove(card);
        Some(card)
    }
}

impl Iterator for Cards {
    type Item = Card;

    fn next(&mut self) -> Option<Card> {
        self.take_by(u64::trailing_zeros)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl DoubleEndedIterator for Cards {
    fn next_back(&mut self) -> Option<Card> {
        self.take_by(|bits| 63 - bits.leading_zeros())
    }
}

impl ExactSizeIterator for Cards {}

impl FusedIterator for Cards {}
