//! Card Game: two players turn over 52 cards, and score for high cards that low ones follow.
//!
//! A jack, queen, king or ace is a high card, worth 1, 2, 3 or 4. One worth n scores n for the
//! player who turns it if at least n cards remain and none of the next n is high.

// The rule comes first, here and so in a submission.
mod play;

mod deck;

pub use self::deck::Deck;
pub use self::play::{Outcome, Play, Player};
