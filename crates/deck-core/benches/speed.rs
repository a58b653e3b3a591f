//! Times each job, from text to answer, beside the tests' naive version of it.

// The compiler floor binds only the bundled sources.
#![allow(clippy::incompatible_msrv)]

#[path = "../tests/common/mod.rs"]
mod common;

use std::fmt::Debug;
use std::hint::black_box;
use std::time::Instant;

use common::layouts::{line, FRAME};
use common::{naive, Rng};
use deck_core::card::Suit;
use deck_core::cardgame::{Deck, Player};
use deck_core::karte::Inventory;
use deck_core::sudoku::Grid;

/// Too many for the branch predictor to learn.
const INPUTS: usize = 8192;
const ROUNDS: usize = 31;

fn main() {
    let rng = &mut Rng(1);
    println!("{:<18}{:>12}{:>12}{:>8}", "job", "deck-core", "naive", "ratio");

    let karte = |text: &str| {
        let inventory: Inventory = text.parse().unwrap();
        (!inventory.has_duplicates()).then(|| Suit::ALL.map(|suit| inventory.missing(suit)))
    };
    race("karte", || rng.labels().concat(), karte, naive::karte);

    let sudoku = |text: &str| text.parse::<Grid>().unwrap().is_valid();
    let naive_sudoku = |text: &str| naive::is_valid(&naive::cells(text));
    race("sudoku, one line", || line(&rng.cells()), sudoku, naive_sudoku);
    race("sudoku, frame", || FRAME.write(&rng.cells()), sudoku, naive_sudoku);

    let cardgame = |text: &str| {
        let deck: Deck = text.parse().unwrap();
        Player::ALL.map(|player| deck.total(player))
    };
    let naive_cardgame = |text: &str| naive::totals(&Vec::from_iter(text.lines()));
    race("cardgame", || rng.names().join("\n") + "\n", cardgame, naive_cardgame);
}

/// Checks that both sides agree, then alternates them and prints the round with the median ratio.
fn race<T: PartialEq + Debug>(
    name: &str,
    input: impl FnMut() -> String,
    ours: impl Fn(&str) -> T,
    naive: impl Fn(&str) -> T,
) {
    let inputs = Vec::from_iter(std::iter::repeat_with(input).take(INPUTS));
    for input in &inputs {
        assert_eq!(ours(input), naive(input), "{input}");
    }
    let mut rounds = [(); ROUNDS].map(|()| (nanos(&inputs, &ours), nanos(&inputs, &naive)));
    rounds.sort_by(|a, b| (a.1 / a.0).total_cmp(&(b.1 / b.0)));
    let (ours, naive) = rounds[ROUNDS / 2];
    println!("{name:<18}{ours:>9.0} ns{naive:>9.0} ns{:>7.1}x", naive / ours);
}

fn nanos<T>(inputs: &[String], job: impl Fn(&str) -> T) -> f64 {
    let start = Instant::now();
    for input in inputs {
        black_box(job(black_box(input)));
    }
    start.elapsed().as_nanos() as f64 / inputs.len() as f64
}
