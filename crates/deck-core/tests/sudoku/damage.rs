//! Seeded damage to every layout, which must never give a verdict.

use deck_core::sudoku::{grids, Grid};

use crate::common::layouts::{
    collection, record, symbols, Layout, EMPTIES, FRAME, LAYOUTS, PLAIN, SHEET, SPACED,
    SPACED_FRAME,
};
use crate::common::{Cells, Rng};
use crate::{assert_reads, assert_refused, assert_stops, read, PUZZLE};

/// Removes one of `items`, or inserts `extra` among them.
fn damage<T>(rng: &mut Rng, items: &mut Vec<T>, extra: T) {
    if rng.below(2) == 0 {
        items.remove(rng.below(items.len()));
    } else {
        items.insert(rng.below(items.len() + 1), extra);
    }
}

/// Asserts that each layout, and a record, is refused with one cell lost or an `extra` one.
fn assert_damage_shows(rng: &mut Rng, layouts: &[Layout], cells: &Cells, empty: &str, extra: &str) {
    for layout in layouts {
        let mut rows = layout.rows(cells, empty);
        let row = rng.below(9);
        damage(rng, &mut rows[row], extra.into());
        assert_refused(&layout.join(&rows));
    }
    let mut puzzle = symbols(cells, empty);
    damage(rng, &mut puzzle, extra.into());
    assert_refused(&record(rng, &puzzle.concat()));
}

#[test]
fn deleting_or_adding_one_cell_never_gives_a_verdict() {
    let rng = &mut Rng(1);
    for _ in 0..300 {
        let cells = rng.cells();
        let empty = rng.pick(&EMPTIES);
        let extra = rng.pick(&["7", empty]);
        assert_damage_shows(rng, &LAYOUTS, &cells, empty, extra);
    }
}

#[test]
fn a_lost_or_extra_dash_never_gives_a_verdict() {
    let rng = &mut Rng(4);
    for _ in 0..300 {
        let cells = rng.puzzle();
        let dash = rng.pick(&["-", "*"]);
        assert_damage_shows(rng, &[PLAIN, SPACED, FRAME, SPACED_FRAME], &cells, dash, dash);
    }
}

#[test]
fn a_lost_or_extra_row_never_gives_a_verdict_even_with_a_grid_after_it() {
    let rng = &mut Rng(2);
    for layout in &LAYOUTS {
        for count in [7, 8, 10] {
            let mut rows = layout.rows(&rng.puzzle(), ".");
            rows.resize(count, symbols(&[1; 81], ".")[..9].to_vec());
            let text = layout.join(&rows);
            let found = [format!("found {count} rows"), format!("found {} cells", 9 * count)];
            // Where a border follows each row, the first nine are whole before the tenth comes.
            if count == 10 && text.ends_with("|\n----\n") {
                assert!(read(&text).contains("found 1 row"), "{}\n{text}", read(&text));
                continue;
            }
            assert!(
                found.iter().any(|found| read(&text).contains(found)),
                "{}\n{text}",
                read(&text)
            );
            assert_refused(&format!("{text}\n{}", layout.write(&rng.puzzle())));
        }
    }
}

#[test]
fn a_spreadsheet_gap_never_makes_up_for_a_lost_or_doubled_row() {
    let rng = &mut Rng(5);
    for count in 3..25 {
        for damaged in 0..count {
            let puzzles = Vec::from_iter((0..count).map(|_| rng.puzzle()));
            let mut sheets = Vec::from_iter(puzzles.iter().map(|cells| SHEET.rows(cells, "")));
            let twin = sheets[damaged][rng.below(9)].clone();
            damage(rng, &mut sheets[damaged], twin);
            let sheets = Vec::from_iter(sheets.iter().map(|rows| SHEET.join(rows)));
            assert_stops(&sheets.join(";;;;;;;;\n"), &puzzles[..damaged]);
        }
    }
}

#[test]
fn a_slip_in_touching_double_spaced_or_ruled_grids_shifts_no_verdict() {
    let rng = &mut Rng(7);
    for _ in 0..3000 {
        let (layout, digits) = rng.pick(&[
            (PLAIN, "123456789\n"),
            (SPACED, "1 2 3 4 5 6 7 8 9\n"),
            (SHEET, "1;2;3;4;5;6;7;8;9\n"),
        ]);
        let puzzles = Vec::from_iter((0..1 + rng.below(12)).map(|_| rng.puzzle()));
        let whole = String::from_iter(puzzles.iter().map(|cells| layout.write(cells)));
        let mut rows = Vec::from_iter(whole.split_inclusive('\n'));
        let (above, under_each) =
            rng.pick(&[("", ""), ("", "\n"), ("", "---\n"), ("---\n", "---\n")]);
        let write = |rows: &[&str]| format!("{above}{}{under_each}", rows.join(under_each));
        assert_reads(&write(&rows), &puzzles);

        let at = rng.below(rows.len());
        match rng.below(3) {
            0 => drop(rows.remove(at)),
            1 => rows.insert(at, rows[at]),
            _ => rows.insert(at / 9 * 9, digits),
        }
        assert_stops(&write(&rows), &puzzles[..at / 9]);
    }
}

#[test]
fn a_stray_letter_anywhere_is_found() {
    let cells = Rng(3).cells();
    for text in [PUZZLE.to_string(), PLAIN.write(&cells), FRAME.write(&cells)] {
        for (at, _) in text.match_indices(|c: char| c == '.' || c.is_ascii_digit()) {
            for rest in [at, at + 1] {
                let error =
                    format!("{}q{}", &text[..at], &text[rest..]).parse::<Grid>().unwrap_err();
                let before = Vec::from_iter(text[..at].split('\n'));
                assert_eq!(
                    (error.line(), error.column()),
                    (before.len(), before.last().unwrap().len() + 1)
                );
            }
        }
    }
}

#[test]
fn a_digit_and_point_zero_never_counts_as_three_cells() {
    let cure = "expected a whole number, or . for the 0 if it is three cells";
    for (line, column, number) in [
        ("| 5.0 |     |     | 6.0 |     |     | 9.0 |     |     |", 3, "5.0"),
        ("5.0     6.0     9.0", 1, "5.0"),
        ("\"5.0\" \"6.0\" \"9.0\"", 2, "5.0"),
        ("│53.│0.0│...│", 6, "0.0"),
        ("|5.0|.7.|...|", 2, "5.0"),
        ("|53.|7.0|...|", 6, "7.0"),
        ("|53.|.7.|9.0|", 10, "9.0"),
        (&"53. 7.0 ... ".repeat(9), 5, "7.0"),
    ] {
        let said = read(&format!("{line}\n").repeat(9));
        assert!(said.starts_with(&format!("1:{column}: found \"{number}\", {cure}")), "{said}");
    }
}

#[test]
fn other_mixes_of_point_and_zero_are_read() {
    let cells: Cells = [5, 3, 0, 0, 7, 0, 0, 0, 0].repeat(9).try_into().unwrap();
    for row in [
        "53.07.0.0",
        "5 3.07 .0 .0",
        "|53.|07.|.00|",
        "[5.0, 3.0, 0.0, 0.0, 7.0, 0.0, 0.0, 0.0, 0.0]",
    ] {
        assert_reads(&format!("{row}\n").repeat(9), &[cells]);
    }
    assert_eq!(read(&format!("{PUZZLE} 5.0\n{},5.0", "123456789".repeat(9))), "1 2");
}

#[test]
fn any_jumble_of_tokens_ends_in_grids_or_in_one_error_inside_the_text() {
    let tokens = [
        PUZZLE,
        "123456789\n",
        "[5,3,0,0,7,0,0,0,0]",
        ";;;;;;;;\n",
        "1;;;;;;;;\n",
        "0;1;2;3;4;5;6;7;8\n",
        "1;2;3;4;5;6;7;8;9\n",
        "Week;3;4;;;;;;\n",
        "_________\n",
        "---------\n",
        "5--------\n",
        "| - - - | - - - | - - - |\n",
        "| | | | | | | | | |\n",
        "+---+---+---+\n",
        "\n",
        "\r",
        "[\n",
        "5,\n",
        "null,\n",
        "],\n",
        "[",
        "]",
        "(",
        "\"",
        ",",
        ":",
        "|",
        "│",
        " ",
        "\t",
        "None",
        "5.0",
        "…",
        "—",
        "“",
        "é",
        "５",
        "\u{feff}",
        "\x1a",
        "Day 1",
        "5.3E+80",
        "<",
        "#",
    ];
    let rng = &mut Rng(6);
    for _ in 0..20_000 {
        let mut text = if rng.below(8) == 0 { collection(rng).0 } else { String::new() };
        for _ in 0..rng.below(8) {
            text += &rng.pick(&tokens).repeat(rng.pick(&[1, 1, 1, 2, 3, 8, 9]));
        }
        let changes = rng.below(3);
        let text = rng.mutated(&text, changes);
        let lines = 1 + text.matches(['\n', '\r']).count();
        let results = Vec::from_iter(grids(&text));
        let (_, before) = results.split_last().expect(&text);
        assert!(before.iter().all(Result::is_ok), "{text:?}");
        let starts = results.iter().map(|r| r.as_ref().map_or_else(|e| e.line(), |e| e.line()));
        assert!(starts.into_iter().all(|line| (1..=lines).contains(&line)), "{text:?}");
    }
}
