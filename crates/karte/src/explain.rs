//! The words of `--explain`.

use std::io;

use deck_core::card::Suit;
use deck_core::judge::{self, Job};
use deck_core::karte::{self, Inventory, Label};

pub fn explain(job: &Job, text: &str, inventory: &Inventory) -> io::Result<()> {
    if inventory.has_duplicates() {
        repeats(job, text, inventory)
    } else {
        gaps(job, inventory)
    }
}

fn repeats(job: &Job, text: &str, inventory: &Inventory) -> io::Result<()> {
    let labels: Vec<Label> = karte::labels(text).collect::<Result<_, _>>()?;
    for repeated in inventory.repeated().iter().map(Label::from) {
        let places = (1..).zip(&labels).filter(|&(_, label)| *label == repeated);
        let places = judge::list(places.map(|(place, _)| place));
        writeln!(job, "{} appears as cards {}", repeated, places)?;
    }
    Ok(())
}

fn gaps(job: &Job, inventory: &Inventory) -> io::Result<()> {
    for suit in Suit::ALL {
        let letter = karte::letter(suit);
        let missing = inventory.missing_cards(suit);
        if missing.is_empty() {
            writeln!(job, "{} is complete", letter)?;
        } else {
            let labels = judge::list(missing.iter().map(Label::from));
            writeln!(job, "{} lacks {}", letter, labels)?;
        }
    }
    Ok(())
}
