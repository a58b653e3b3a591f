//! Times each job, from text to answer, beside the tests' naive version of it.

// The compiler floor binds only the bundled sources.
#![allow(clippy::incompatible_msrv)]

#[path = "../tests/common/mod.rs"]
mod common;

use std::fmt::Debug;
use std::hint::black_box;
use std::iter;
use std::time::Instant;

use common::layouts::{line, FRAME, SPACED};
use common::{naive, Cells, Rng};
use deck_core::card::Suit;
use deck_core::cardgame::{Deck, Player};
use deck_core::karte::Inventory;
use deck_core::sudoku;

/// Too many for the branch predictor to learn.
const INPUTS: usize = 8192;
const ROUNDS: usize = 31;

fn main() {
    let rng = &mut Rng(1);
    println!("{:<18}{:>12}{:>12}{:>8}", "job", "deck-core", "naive", "ratio");

    let texts = inputs(|| rng.labels().concat());
    let karte = |text: &str| {
        let inventory: Inventory = text.parse().unwrap();
        (!inventory.has_duplicates()).then(|| Suit::ALL.map(|suit| inventory.missing(suit)))
    };
    race("karte", || each(&texts, karte), || each(&texts, naive::karte));

    race_sudoku("sudoku, one line", rng, |cells| line(cells) + "\n");
    race_sudoku("sudoku, frame", rng, |cells| FRAME.write(cells));
    race_sudoku("sudoku, spaced", rng, |cells| SPACED.write(cells) + "\n");

    let texts = inputs(|| rng.names().join("\n") + "\n");
    let cardgame = |text: &str| {
        let deck: Deck = text.parse().unwrap();
        Player::ALL.map(|player| deck.total(player))
    };
    let naive_cardgame = |text: &str| naive::totals(&Vec::from_iter(text.lines()));
    race("cardgame", || each(&texts, cardgame), || each(&texts, naive_cardgame));
}

fn inputs(input: impl FnMut() -> String) -> Vec<String> {
    iter::repeat_with(input).take(INPUTS).collect()
}

fn each<T>(texts: &[String], job: impl Fn(&str) -> T) -> Vec<T> {
    texts.iter().map(|text| job(black_box(text))).collect()
}

/// The grids are read as the program reads them: from the bytes of one file.
fn race_sudoku(name: &str, rng: &mut Rng, write: fn(&Cells) -> String) {
    let texts = inputs(|| write(&rng.cells()));
    let file = texts.concat();
    let ours =
        || sudoku::read(black_box(file.as_bytes())).map(|entry| entry.unwrap().grid().is_valid());
    race(name, || ours().collect(), || each(&texts, |text| naive::is_valid(&naive::cells(text))));
}

/// Checks that both sides agree, then alternates them and prints the round with the median ratio.
fn race<T: PartialEq + Debug>(name: &str, ours: impl Fn() -> Vec<T>, naive: impl Fn() -> Vec<T>) {
    assert_eq!(ours(), naive(), "{name}");
    let mut rounds = [(); ROUNDS].map(|()| (nanos(&ours), nanos(&naive)));
    rounds.sort_by(|a, b| (a.1 / a.0).total_cmp(&(b.1 / b.0)));
    let (ours, naive) = rounds[ROUNDS / 2];
    println!("{name:<18}{ours:>9.0} ns{naive:>9.0} ns{:>7.1}x", naive / ours);
}

fn nanos<T>(job: impl Fn() -> Vec<T>) -> f64 {
    let start = Instant::now();
    black_box(job());
    start.elapsed().as_nanos() as f64 / INPUTS as f64
}
