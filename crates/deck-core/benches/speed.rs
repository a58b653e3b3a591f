//! Times each job in the library, from its input in memory to its answer as a value.

// The compiler floor binds only the bundled sources.
#![allow(clippy::incompatible_msrv)]

#[path = "../tests/common/mod.rs"]
mod common;

use std::hint::black_box;
use std::iter;
use std::time::Instant;

use common::layouts::{line, FRAME, SPACED};
use common::{Cells, Rng};
use deck_core::card::Suit;
use deck_core::cardgame::{Deck, Player};
use deck_core::karte::Inventory;
use deck_core::sudoku;

/// Too many for the branch predictor to learn.
const INPUTS: usize = 8192;
const ROUNDS: usize = 31;

fn main() {
    let rng = &mut Rng(1);

    let texts = inputs(|| rng.labels().concat());
    time("karte", || {
        for text in &texts {
            let inventory: Inventory = black_box(text).parse().unwrap();
            black_box((inventory.has_duplicates(), Suit::ALL.map(|suit| inventory.missing(suit))));
        }
    });

    let texts = inputs(|| rng.names().join("\n") + "\n");
    time("cardgame", || {
        for text in &texts {
            let deck: Deck = black_box(text).parse().unwrap();
            black_box(Player::ALL.map(|player| deck.total(player)));
        }
    });

    time_sudoku("sudoku, one line", rng, |cells| line(cells) + "\n");
    time_sudoku("sudoku, frame", rng, |cells| FRAME.write(cells));
    time_sudoku("sudoku, spaced", rng, |cells| SPACED.write(cells) + "\n");
}

fn inputs(input: impl FnMut() -> String) -> Vec<String> {
    iter::repeat_with(input).take(INPUTS).collect()
}

/// The grids are read as the program reads them: from the bytes of one file.
fn time_sudoku(name: &str, rng: &mut Rng, write: fn(&Cells) -> String) {
    let file = inputs(|| write(&rng.cells())).concat();
    time(name, || {
        for entry in sudoku::read(black_box(file.as_bytes())) {
            black_box(entry.unwrap().grid().is_valid());
        }
    });
}

/// Prints the time for one input, in the median round.
fn time(name: &str, all_inputs: impl Fn()) {
    let mut rounds = [(); ROUNDS].map(|()| {
        let start = Instant::now();
        all_inputs();
        start.elapsed()
    });
    rounds.sort();
    println!("{name:<18}{:>6} ns", rounds[ROUNDS / 2].as_nanos() / INPUTS as u128);
}
