//! Karte (COCI 2015/16, contest 1): which cards does a deck lack?

use std::io;

use deck_core::card::Suit;
use deck_core::judge::{self, Job};
use deck_core::karte::Inventory;

const ABOUT: &str = "\
Prints how many cards the suits P, K, H and T each lack, or GRESKA if a card
occurs twice.

Input: up to 1 MiB of labels, each a suit and a number from 01 to 13. They may
touch, or be separated by spaces, commas, semicolons or line ends.

Example: P01K02H03H04 gives 12 12 11 13";

fn main() {
    judge::run("karte", env!("CARGO_PKG_VERSION"), ABOUT, answer)
}

fn answer(job: &Job) -> io::Result<()> {
    let text = job.text()?;
    let inventory: Inventory = text.parse()?;
    if inventory.has_duplicates() {
        writeln!(job, "GRESKA")?;
    } else {
        let [p, k, h, t] = Suit::ALL.map(|suit| inventory.missing(suit));
        writeln!(job, "{} {} {} {}", p, k, h, t)?;
    }
    if job.explain() {
        explain::explain(job, &text, &inventory)?;
    }
    Ok(())
}

// Declared last, so that a submission opens with `main`.
mod explain;
