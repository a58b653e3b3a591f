//! Scoring.

mod common;

use common::{naive, Rng};
use deck_core::card::Rank;
use deck_core::cardgame::{Deck, Outcome, Player};

fn check(names: &[&str]) -> Deck {
    let deck: Deck = names.join("\n").parse().unwrap();
    let scores = naive::scores(names);
    assert_eq!(
        Vec::from_iter(deck.scores().map(|play| (play.turn(), play.points()))),
        scores,
        "{names:?}"
    );
    assert_eq!(Player::ALL.map(|player| deck.total(player)), naive::totals(names), "{names:?}");
    deck
}

#[test]
fn every_high_card_at_every_position_with_every_pattern_behind_it() {
    for (worth, high) in (1..).zip(["jack", "queen", "king", "ace"]) {
        for at in 0..52 {
            // Five cards reach one past the longest look-ahead.
            let left = 51 - at;
            for pattern in 0..1u32 << left.min(5) {
                let mut names = ["two"; 52];
                names[at] = high;
                (0..5)
                    .filter(|bit| pattern >> bit & 1 == 1)
                    .for_each(|bit| names[at + 1 + bit] = "king");
                let lows = pattern.trailing_zeros() as usize;
                let expected = if left < worth {
                    Outcome::TooFewLeft { left }
                } else if lows < worth {
                    Outcome::Blocked { turn: at + lows + 2, rank: Rank::King }
                } else {
                    Outcome::Scored
                };
                let play = check(&names).plays().next().unwrap();
                assert_eq!(
                    (play.rank().name(), play.worth(), play.outcome()),
                    (high, worth as u32, expected)
                );
            }
        }
    }
}

#[test]
fn random_decks_agree_with_the_naive_answer_and_round_trip() {
    let rng = &mut Rng(1);
    for _ in 0..1000 {
        let names = rng.names();
        let deck = check(&names);
        assert_eq!(deck.ranks().map(Rank::name)[..], names);
        assert_eq!(deck.miscounts().count(), 0);
        assert_eq!(deck.to_string().parse(), Ok(Deck::from(*deck.ranks())));
    }
}

#[test]
fn miscounts_list_the_ranks_that_are_not_four() {
    let text = Rng(1).names().join(" ").replacen("two", "ace", 1);
    let miscounts = Vec::from_iter(text.parse::<Deck>().unwrap().miscounts());
    assert_eq!(miscounts, [(Rank::Ace, 5), (Rank::Two, 3)]);
}
