//! Parsing cards, a deck or a one-line puzzle, and checking them, allocate nothing.
//!
//! A counting allocator would need `unsafe`, so valgrind counts instead.

mod common;

use std::env;
use std::process::Command;

use common::layouts::{line, symbols};
use common::Rng;
use deck_core::card::{Card, CardSet};
use deck_core::cardgame::{Deck, Player};
use deck_core::karte::Inventory;
use deck_core::sudoku::Grid;

const ROUNDS: &str = "DECK_ROUNDS";

fn work(rounds: usize) {
    let mut cells = [1; 81];
    cells[..2].fill(0);
    let grids = [line(&cells), symbols(&cells, "_").concat() + "\r\n"];
    let decks = ["\n", ", "].map(|gap| Rng(1).names().join(gap) + gap);
    for _ in 0..rounds {
        for grid in grids.iter().map(|text| text.parse::<Grid>().unwrap()) {
            assert!(!grid.is_valid());
            assert_eq!(grid.conflicts().flat_map(|conflict| conflict.cells()).count(), 237);
        }
        for deck in decks.iter().map(|text| text.parse::<Deck>().unwrap()) {
            assert!(deck.total(Player::A) <= 40 && deck.scores().count() <= 16);
        }
        for text in ["P01P01", "# one\np01, P01"] {
            assert!(text.parse::<Inventory>().unwrap().has_duplicates());
        }
        assert!("As 10♦".parse::<CardSet>().unwrap().contains("Td".parse::<Card>().unwrap()));
    }
}

#[test]
#[ignore = "needs valgrind; CI runs it"]
fn more_rounds_make_no_more_allocations() {
    if let Ok(rounds) = env::var(ROUNDS) {
        return work(rounds.parse().unwrap());
    }
    let allocations = |rounds: &str| {
        let mut valgrind = Command::new("valgrind");
        valgrind.arg(env::current_exe().unwrap()).args(["--ignored", "--test-threads=1"]);
        let output = valgrind.env(ROUNDS, rounds).output().unwrap();
        let report = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{report}");
        let (_, usage) = report.split_once("total heap usage: ").unwrap();
        usage.split(' ').next().unwrap().replace(',', "").parse::<usize>().unwrap()
    };
    // The test harness makes a few more or fewer on a busy machine. The work would make 100 more.
    let (idle, busy) = (allocations("0"), allocations("100"));
    assert!(busy < idle + 50, "{idle} allocations, and {busy} with the work");
}
