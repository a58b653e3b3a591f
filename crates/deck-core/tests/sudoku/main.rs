//! Grids: the rule, and what the reader takes, skips and refuses.

mod autocorrect;
#[path = "../common/mod.rs"]
mod common;
mod damage;
mod dashes;
mod exports;
mod extras;
mod framed_dashes;
mod from_words;
mod headers;
mod indented;
mod layouts;
mod margins;
mod notes;
mod records;
mod rules;
mod sheets;
mod shifts;
mod sparse;
mod stacking;
mod versions;
mod worded;

use common::layouts::line;
use common::Cells;
use deck_core::sudoku::grids;

const PUZZLE: &str =
    "52.....81.3958.....8..9....24....1.31..43.86..63..7.24...1.935...8.746..31.86.7.9";

/// The line of each grid, and then the error, if there is one.
fn read(text: &str) -> String {
    let results =
        grids(text).map(|entry| entry.map_or_else(|e| e.to_string(), |e| e.line().to_string()));
    Vec::from_iter(results).join(" ")
}

fn assert_refused(text: &str) {
    assert!(matches!(Vec::from_iter(grids(text))[..], [Err(_)]), "{}\n{text}", read(text));
}

fn assert_says(text: &str, line: usize, error: &str) {
    assert!(read(text).starts_with(&format!("{line}:1: {error}")), "{}\n{text}", read(text));
}

/// Each grid as a line of 81 cells, and then the error, if there is one.
fn cells(text: &str) -> Vec<String> {
    let results =
        grids(text).map(|entry| entry.map_or_else(|e| e.to_string(), |e| e.grid().to_line()));
    results.collect()
}

fn assert_reads(text: &str, expected: &[Cells]) {
    assert_eq!(cells(text), Vec::from_iter(expected.iter().map(line)), "\n{text}");
}

/// Asserts that `text` gives some of the `intact` grids before its fault, and then an error.
fn assert_stops(text: &str, intact: &[Cells]) {
    let mut found = cells(text);
    let has_error = found.pop().map_or(false, |last| last.contains("expected"));
    assert!(
        has_error && Vec::from_iter(intact.iter().map(line)).starts_with(&found),
        "{}\n{text}",
        read(text)
    );
}
