/// One of the four suits. It parses from its initial or its symbol, and displays as its initial.
///
/// ```
/// use deck_core::card::Suit;
///
/// assert_eq!("♥".parse(), Ok(Suit::Hearts));
/// assert_eq!(Suit::Hearts.to_string(), "h");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// ♠, `P` in a Karte label.
    Spades,
    /// ♦, `K` in a Karte label.
    Diamonds,
    /// ♥, `H` in a Karte label.
    Hearts,
    /// ♣, `T` in a Karte label.
    Clubs,
}

impl Suit {
    /// Every suit, in the order of Karte's answer.
    pub const ALL: [Suit; 4] = [Suit::Spades, Suit::Diamonds, Suit::Hearts, Suit::Clubs];
}
