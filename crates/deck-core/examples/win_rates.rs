//! Estimates how often each player wins Card Game, from seeded shuffles.

use std::cmp::Ordering;

use deck_core::card::{CardSet, Rank};
use deck_core::cardgame::{Deck, Player};

const GAMES: u32 = 1_000_000;

/// A Fisher–Yates shuffle, driven by a xorshift generator.
fn shuffle(ranks: &mut [Rank], state: &mut u64) {
    for last in 1..ranks.len() {
        *state ^= *state << 13;
        *state ^= *state >> 7;
        *state ^= *state << 17;
        ranks.swap(last, (*state >> 32) as usize % (last + 1));
    }
}

fn main() {
    let mut ranks = [Rank::Ace; 52];
    for (rank, card) in ranks.iter_mut().zip(CardSet::FULL) {
        *rank = card.rank();
    }

    let mut state = 1999;
    let mut a = 0;
    let mut b = 0;
    let mut draws = 0;
    for _ in 0..GAMES {
        shuffle(&mut ranks, &mut state);
        let deck = Deck::from(ranks);
        match deck.total(Player::A).cmp(&deck.total(Player::B)) {
            Ordering::Greater => a += 1,
            Ordering::Less => b += 1,
            Ordering::Equal => draws += 1,
        }
    }

    let share = |games: u32| 100.0 * f64::from(games) / f64::from(GAMES);
    println!(
        "A wins {:.1}%, B wins {:.1}%, and {:.1}% are drawn",
        share(a),
        share(b),
        share(draws)
    );
}
