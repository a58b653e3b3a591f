//! Each fast path takes the text that it is meant for, and agrees with the grammar on any text.

use super::line::{self, Line};
use super::{fast, whole};
use crate::common::layouts::{self, FRAME, PLAIN};
use crate::common::Rng;
use crate::text;

/// `text`, then many copies of it with a byte or two changed.
fn mutants(rng: &mut Rng, text: &str) -> Vec<String> {
    [0, 1, 1, 1, 1, 1, 2, 2].map(|changes| rng.mutated(text, changes)).to_vec()
}

#[test]
fn on_single_lines() {
    let read = |text: &str| {
        fast::grid(text).map(Line::Grid).or_else(|| fast::line(text::split_line(text).0))
    };
    let rng = &mut Rng(1);
    for _ in 0..200 {
        let cells = rng.cells();
        let grid = layouts::line(&cells);
        let rows = FRAME.write(&cells) + &PLAIN.write(&cells);
        let ends = ["", "\n1", "\r1", " 1", "\t1", ",1", ";1", ":1"];
        let grids = ends.map(|end| format!("{}{grid}{end}", rng.pick(&["", " "])));
        for clean in rows.lines().chain(grids.iter().map(String::as_str)) {
            assert!(read(clean).is_some(), "{clean:?}");
            for text in mutants(rng, clean) {
                if let Some(fast) = read(&text) {
                    assert_eq!(line::read(text::split_line(&text).0), Ok(fast), "{text:?}");
                }
            }
        }
    }
}

#[test]
fn on_whole_texts() {
    let rng = &mut Rng(2);
    for _ in 0..500 {
        let cells = rng.cells();
        for clean in [layouts::line(&cells), FRAME.write(&cells)] {
            assert!(whole::exact(&clean).is_some(), "{clean:?}");
            for text in mutants(rng, &clean) {
                if let Some(fast) = whole::exact(&text) {
                    assert_eq!(whole::only_grid(&text), Ok(fast), "{text:?}");
                }
            }
        }
    }
}
