use std::fmt;
use std::iter::FromIterator;
use std::str::FromStr;

use super::{label, labels, Label};
use crate::card::{Card, CardSet, Suit};
use crate::ParseError;

/// Some cards, and which of them came more than once.
///
/// It parses from one or more labels, or collects from cards. It displays as the fewest labels.
///
/// ```
/// use deck_core::{card::Suit, karte::Inventory};
///
/// let inventory: Inventory = "P01K02H03H04".parse()?;
/// assert!(!inventory.has_duplicates());
/// assert_eq!(Suit::ALL.map(|suit| inventory.missing(suit)), [12, 12, 11, 13]);
/// # Ok::<(), deck_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Inventory {
    seen: CardSet,
    repeated: CardSet,
}

impl Inventory {
    const EMPTY: Inventory = Inventory { seen: CardSet::new(), repeated: CardSet::new() };

    /// Whether any card came more than once.
    #[must_use]
    pub fn has_duplicates(&self) -> bool {
        !self.repeated.is_empty()
    }

    /// How many cards of `suit` never came.
    #[must_use]
    pub fn missing(&self, suit: Suit) -> usize {
        self.missing_cards(suit).len()
    }

    /// The cards of `suit` that never came.
    #[must_use]
    pub fn missing_cards(&self, suit: Suit) -> CardSet {
        CardSet::of_suit(suit) - self.seen
    }

    /// The cards that came at least once.
    #[must_use]
    pub fn seen(&self) -> CardSet {
        self.seen
    }

    /// The cards that came at least twice.
    ///
    /// ```
    /// let inventory: deck_core::karte::Inventory = "H02H10P11H02".parse()?;
    /// assert_eq!(inventory.repeated().to_string(), "2h");
    /// # Ok::<(), deck_core::ParseError>(())
    /// ```
    #[must_use]
    pub fn repeated(&self) -> CardSet {
        self.repeated
    }

    fn with(self, card: Card) -> Self {
        let card = CardSet::from(card);
        Inventory { seen: self.seen | card, repeated: self.repeated | (self.seen & card) }
    }

    // The statement's one run of labels needs no splitting, which is most of the work.
    pub(super) fn from_run(run: &[u8]) -> Option<Self> {
        let mut labels = run.chunks_exact(3);
        if !labels.remainder().is_empty() {
            return None;
        }
        labels.try_fold(Inventory::EMPTY, |so_far, bytes| {
            Some(so_far.with(label::decode(bytes).ok()?))
        })
    }

    pub(super) fn from_labels(text: &str) -> Result<Self, ParseError> {
        labels(text).map(|label| label.map(Label::card)).collect()
    }
}

impl FromIterator<Card> for Inventory {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Inventory::EMPTY, Inventory::with)
    }
}

impl FromStr for Inventory {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let inventory = match Inventory::from_run(text.trim_end().as_bytes()) {
            Some(inventory) => inventory,
            None => Inventory::from_labels(text)?,
        };
        if inventory == Inventory::EMPTY {
            return Err(ParseError::empty("labels such as P01K13"));
        }
        Ok(inventory)
    }
}

impl fmt::Display for Inventory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut cards = self.seen.iter().chain(self.repeated);
        cards.try_for_each(|card| write!(f, "{}", Label::from(card)))
    }
}
