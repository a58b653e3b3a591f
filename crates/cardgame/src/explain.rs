//! The words of `--explain`.

use std::io;

use deck_core::cardgame::{Deck, Outcome, Play, Player};
use deck_core::judge::Job;

pub fn explain(job: &Job, deck: &Deck) -> io::Result<()> {
    if deck.plays().next().is_none() {
        return writeln!(job, "the deck has no high card");
    }
    let mut a = 0;
    let mut b = 0;
    for play in deck.plays() {
        match play.player() {
            Player::A => a += play.points(),
            Player::B => b += play.points(),
        }
        write!(job, "turn {}: {}'s {} ", play.turn(), play.player(), play.rank().name())?;
        writeln!(job, "{} (A {}, B {})", reason(play), a, b)?;
    }
    Ok(())
}

fn reason(play: Play) -> String {
    match (play.outcome(), play.worth()) {
        (Outcome::Scored, 1) => "scores 1, as the next card is low".to_string(),
        (Outcome::Scored, n) => format!("scores {0}, as the next {0} cards are low", n),
        (Outcome::Blocked { turn, rank }, _) => {
            format!("is blocked by the {} at turn {}", rank.name(), turn)
        }
        (Outcome::TooFewLeft { left }, n) => {
            format!("has too few cards left: {} of the {} it needs", left, n)
        }
    }
}
