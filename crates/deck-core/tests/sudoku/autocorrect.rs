//! Grids in which a word processor has put an ellipsis, a long dash or curly quotes.

use deck_core::sudoku::grids;

use crate::common::layouts::{symbols, FRAME, PLAIN};
use crate::common::Rng;
use crate::{assert_reads, assert_says, assert_stops, read, PUZZLE};

#[test]
fn a_line_that_may_have_had_nine_places_is_refused_at_its_mark() {
    for (line, column, mark) in [
        ("55…….", 3, '…'),
        ("…….5.", 1, '…'),
        ("…..….", 1, '…'),
        ("|5..|…|…|", 6, '…'),
        ("> 55…….", 5, '…'),
        ("5–3–7–", 2, '–'),
        ("5——-3", 2, '—'),
        ("|5–|—|—|", 3, '–'),
        ("1—2…3", 2, '—'),
        ("2026–12–25", 5, '–'),
        ("“1234567”", 1, '“'),
        ("“5…..1”", 1, '“'),
        (&"5.. … ..1 ".repeat(9), 5, '…'),
    ] {
        let said = read(&format!("{PUZZLE}\n{line}\n{PUZZLE}"));
        let error = format!("1 2:{column}: found \"{mark}\"");
        assert!(said.starts_with(&error) && said.contains("expected a cell"), "{line}: {said}");
    }
}

#[test]
fn other_lines_with_those_marks_are_skipped() {
    for line in [
        "Loading…",
        "Grid 12 — 2026–12–25",
        "…",
        "………",
        "…---…",
        "1…9",
        "— 3 —",
        "— 12 —",
        "“1”",
        "“123456”",
        "« 12 »",
        "Nikos’s “hard” one",
        "—————————",
        "+–––+–––+–––+",
        ".—.—.—.",
        ".–––.–––.–––.",
    ] {
        assert_eq!(read(&format!("{PUZZLE}\n{line}\n{PUZZLE}")), "1 3", "{line}");
    }
}

#[test]
fn rows_in_curly_quotes_are_refused_beside_a_readable_grid() {
    for (open, close) in
        ["“”", "‘’", "„“", "‚‘", "‛’", "””", "’’", "«»"].map(|pair| pair.split_at(pair.len() / 2))
    {
        let rows = format!("{open}110000000{close},\n").repeat(9);
        assert_says(&format!("{rows}{PUZZLE}"), 1, &format!("found \"{open}\""));
        assert_eq!(read(&rows.replace(open, "\"").replace(close, "\"")), "1");
    }
}

#[test]
fn a_solvers_log_is_skipped() {
    assert_eq!(read(&("(1, 3) -> 4\n".repeat(20) + PUZZLE)), "21");
}

#[test]
fn a_changed_grid_never_vanishes_above_or_below_a_readable_one() {
    let rng = &mut Rng(1);
    for _ in 0..200 {
        let good = rng.puzzle();
        // With no more than two digits in a row, autocorrect changes every row that is bare.
        let mut cells = rng.puzzle();
        for row in cells.chunks_mut(9) {
            row.iter_mut().filter(|cell| **cell != 0).skip(2).for_each(|cell| *cell = 0);
        }
        for (typed, mark) in [("...", "…"), ("--", "–"), ("--", "—"), ("---", "—")] {
            let empty = &typed[..1];
            let [rows, frame] = [PLAIN, FRAME].map(|layout| layout.write_with(&cells, empty));
            let threes = Vec::from_iter(symbols(&cells, empty).chunks(3).map(<[_]>::concat));
            for grid in [rows, frame, threes.join(" ") + "\n"] {
                let (readable, changed) = (PLAIN.write(&good), grid.replace(typed, mark));
                assert_reads(&format!("{readable}\n{grid}"), &[good, cells]);
                for (text, intact) in [
                    (format!("{readable}\n{changed}"), &[good][..]),
                    (format!("{changed}\n{readable}"), &[]),
                ] {
                    assert_stops(&text, intact);
                    let error = grids(&text).find_map(Result::err).unwrap().to_string();
                    assert!(error.contains(&format!("found \"{mark}\"")), "{error}\n{text}");
                }
            }
        }
    }
}
