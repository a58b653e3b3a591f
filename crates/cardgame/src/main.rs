//! Card Game (CCC 1999): keep score for two players.

use std::io;

use deck_core::card::Rank;
use deck_core::cardgame::{Deck, Player};
use deck_core::judge::{self, Job};

const ABOUT: &str = "\
Scores a game in which players A and B turn cards in turn. A jack, queen, king
or ace scores 1, 2, 3 or 4 if at least that many low cards come straight after.

Input: 52 names (two to ten, jack, queen, king, ace) in up to 1 MiB, separated
by spaces, commas, semicolons or line ends.

Example: a deck that starts with queen, two, nine gives first
  Player A scores 2 point(s).";

fn main() {
    judge::run("cardgame", env!("CARGO_PKG_VERSION"), ABOUT, answer)
}

fn answer(job: &Job) -> io::Result<()> {
    let deck: Deck = job.text()?.parse()?;
    let miscount = |(rank, count): (Rank, _)| format!("{} of {}", count, rank.name());
    let miscounts = judge::list(deck.miscounts().map(miscount));
    if !miscounts.is_empty() {
        job.warn(&format!("found {}, expected 4 of each name", miscounts));
    }
    for play in deck.scores() {
        writeln!(job, "Player {} scores {} point(s).", play.player(), play.points())?;
    }
    for player in Player::ALL {
        writeln!(job, "Player {}: {} point(s).", player, deck.total(player))?;
    }
    if job.explain() {
        explain::explain(job, &deck)?;
    }
    Ok(())
}

// Declared last, so that a submission opens with `main`.
mod explain;
