use crate::span::Span;
use crate::ParseError;

/// One of the thirteen ranks. Ranks sort as Karte numbers them, so the ace is lowest.
///
/// A rank parses from its symbol or its name, and displays as its symbol.
///
/// ```
/// use deck_core::card::Rank;
///
/// assert_eq!("10".parse(), Ok(Rank::Ten));
/// assert_eq!("ten".parse(), Ok(Rank::Ten));
/// assert_eq!(Rank::Ten.to_string(), "T");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    /// Written `A`.
    Ace,
    /// Written `2`.
    Two,
    /// Written `3`.
    Three,
    /// Written `4`.
    Four,
    /// Written `5`.
    Five,
    /// Written `6`.
    Six,
    /// Written `7`.
    Seven,
    /// Written `8`.
    Eight,
    /// Written `9`.
    Nine,
    /// Written `T`.
    Ten,
    /// Written `J`.
    Jack,
    /// Written `Q`.
    Queen,
    /// Written `K`.
    King,
}

impl Rank {
    /// Every rank, from the ace to the king.
    pub const ALL: [Rank; 13] = {
        use self::Rank::*;
        [Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King]
    };

    /// The English name, in lower case.
    ///
    /// ```
    /// assert_eq!(deck_core::card::Rank::Queen.name(), "queen");
    /// ```
    #[must_use]
    pub const fn name(self) -> &'static str {
        const NAMES: [&str; 13] = [
            "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack",
            "queen", "king",
        ];
        NAMES[self as usize]
    }

    /// The rank whose name is `word`, in either case.
    pub(crate) fn named(word: Span<'_>) -> Result<Self, ParseError> {
        let mut ranks = Rank::ALL.iter().copied();
        ranks.find(|rank| rank.name().eq_ignore_ascii_case(word.as_str())).ok_or_else(|| {
            ParseError::unexpected(word, "a card name: two to ten, jack, queen, king or ace")
        })
    }
}
