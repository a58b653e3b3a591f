//! What the grammar takes, what it skips, and what it refuses.

mod common;

use common::layouts::{line, record, symbols, EMPTIES, FRAME, LAYOUTS, PLAIN};
use common::Rng;
use deck_core::sudoku::{grids, stream, Grid};
use deck_core::ParseError;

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

/// A digit is that many rows. The letters are a rule, a blank line, a one-line grid and a bad row.
fn shape(shape: &str) -> String {
    let lines = shape.chars().map(|c| match c {
        'r' => "---\n".to_string(),
        'b' => "\n".to_string(),
        'g' => format!("{PUZZLE}\n"),
        'x' => "12345678\n".to_string(),
        _ => "123456789\n".repeat(c.to_digit(10).unwrap() as usize),
    });
    lines.collect()
}

#[test]
fn deleting_or_adding_one_cell_never_gives_a_verdict() {
    let rng = &mut Rng(1);
    for _ in 0..300 {
        let (cells, empty) = (rng.cells(), rng.pick(&EMPTIES));
        let extra = rng.pick(&["7", empty]);
        let damage = |rng: &mut Rng, symbols: &mut Vec<String>| match rng.below(2) {
            0 => drop(symbols.remove(rng.below(symbols.len()))),
            _ => symbols.insert(rng.below(symbols.len() + 1), extra.into()),
        };
        for layout in &LAYOUTS {
            let (mut rows, row) = (layout.rows(&cells, empty), rng.below(9));
            damage(rng, &mut rows[row]);
            assert_refused(&layout.join(&rows));
        }
        let mut puzzle = symbols(&cells, empty);
        damage(rng, &mut puzzle);
        assert_refused(&record(rng, &puzzle.concat()));
    }
}

#[test]
fn a_lost_or_extra_row_never_gives_a_verdict_even_with_a_grid_after_it() {
    let rng = &mut Rng(2);
    for layout in &LAYOUTS {
        for count in [7, 8, 10] {
            let mut rows = layout.rows(&rng.cells(), ".");
            rows.resize(count, symbols(&[1; 81], ".")[..9].to_vec());
            let text = layout.join(&rows);
            assert!(
                read(&text).contains(&format!("found {count} rows")),
                "{}\n{text}",
                read(&text)
            );
            assert_refused(&format!("{text}\n{}", layout.write(&rng.cells())));
        }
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
fn notes_are_skipped() {
    let notes = [
        "Grid 01",
        "Grid01",
        "Grid_0001",
        "Puzzle20261225001",
        "Puzzle 123456789",
        "Puzzle 12345678",
        "No. 1234567",
        "Q1",
        "A12",
        "(3)",
        "%%",
        "Sudoku X",
        "Σελίδα 12",
        "数独 001",
        "第1题",
        "🧩 1",
        "=== Grid 1 ===",
        "Grid 2026-12-25 10:30",
        "Number of Givens: 24",
        "id,puzzle_1,solution_1",
        "Grid 1;;;;;;;;",
        "Grid\t2",
        "Grid 1234 5678",
        "\u{fffd}\u{fffd}\u{fffd} 1",
        "ab12",
        ",,,",
        "\t\t",
        "[Puzzle]",
        "----------------------------------------",
        "sha1 2fd4e1c67a2d28fced849ee1bb76e7391b93eb12",
    ];
    for note in notes {
        assert_eq!(read(&format!("{PUZZLE}\n{note}\n{PUZZLE}")), "1 3", "{note}");
    }
}

#[test]
fn damaged_puzzles_are_not_skipped() {
    let rows = [
        "52.....8",
        "52.....811",
        "52ab...81",
        "52abc..81",
        "52ooooo81",
        "5 2 ? ? ? ? ? 8 1",
        "52?/?/?81",
        "５２．．．．．８１",
        "52-----81",
        "52     81",
        "|   |   |   |",
        "Row 1: 52.....81",
        "ab 52.....8",
        "52.....81 easy",
        "5 2 47 467 1347 36 479 8 1",
        "5,2,47,,,,,8,1",
        "Q123",
        "7",
        "2026-12-25",
        "+---+.---+",
        ".---+---",
        "Grid \x1b[1m1",
    ];
    let lines = ["-", "o", " ", "\u{fffd}"].map(|empty| PUZZLE.replace('.', empty));
    let solution = "123456789".repeat(9);
    let beside = [
        &PUZZLE[..28],
        &PUZZLE[..40].replace('.', "X"),
        &PUZZLE[..40].replace('.', "?"),
        &PUZZLE.replace('.', "o"),
        &PUZZLE.replace('.', " "),
        &format!("{}a", &PUZZLE[..36]),
        &format!("see-the-file-called-{}", &PUZZLE[..65]),
    ];
    let beside = beside.map(|puzzle| format!("{puzzle},{solution}"));
    for line in rows.into_iter().chain(lines.iter().chain(&beside).map(String::as_str)) {
        let result = read(&format!("{PUZZLE}\n{line}\n{PUZZLE}"));
        assert!(result.starts_with("1 2:"), "{line}: {result}");
    }
}

#[test]
fn ids_before_a_puzzle_are_ignored() {
    let hash = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855";
    for id in [
        "18446744073709551615",
        &"1".repeat(27),
        &format!("{}a", "1".repeat(35)),
        hash,
        &"=".repeat(81),
        &format!("{}{}", "f".repeat(20), "1".repeat(64)),
    ] {
        assert_eq!(
            format!("{id} '{PUZZLE}'#1").parse(),
            Ok(PUZZLE.parse::<Grid>().unwrap()),
            "{id}"
        );
    }
}

#[test]
fn a_column_of_81_characters_is_ignored_unless_it_is_the_first_puzzle() {
    let (remark, spaced) = ("a ".repeat(40) + "b", PUZZLE.replace('.', " "));
    assert_eq!(read(&format!("{remark},\"{PUZZLE}\",{spaced}")), "1");
    assert!(read(&format!(" {}", &PUZZLE[1..])).contains("found 80 cells"));
}

#[test]
fn rows_are_stacked_into_grids() {
    let shapes = [
        "99",
        "999b9",
        "3b3b6b3b3",
        "1b1b1b1b1b1b1b1b1",
        "r3r3r3r3r3r3r",
        "rb9",
        "g9gg",
        "grg9",
        "gg4g5",
        "91",
        "98",
        "992",
        "8b9",
        "6b9",
        "8b99",
        "8b8",
        "3b3b4",
        "3b3b5b3b3",
        "93b6",
        "r3r3rbr3r3r3r",
        "9x",
        "94x",
        "3r3r3x",
        "3r3r3rx",
        "9b1",
        "rr",
    ];
    insta::assert_snapshot!(shapes.map(|s| format!("{s}: {}\n", read(&shape(s)))).concat());
}

#[test]
fn padding_and_empty_fields_are_each_read_but_never_together() {
    let (full, sparse) = ("1,2,3,4,5,6,7,8,9", ",2,3,4,5,6,7,8,9");
    assert_eq!(read(&(format!("{full},\n").repeat(8) + full)), "1");
    assert_eq!(read(&format!("\t{}\n", full.replace(',', "\t")).repeat(9)), "1");
    assert_eq!(read(&"|\t1\t2\t3\t|\t4\t5\t6\t|\t7\t8\t9\t|\n".repeat(9)), "1");
    assert_eq!(
        read(&format!("{}{}", format!("{full},\n").repeat(9), format!("{sparse}\n").repeat(9))),
        "1 10"
    );
    assert_refused(&(format!("{full},\n").repeat(8) + sparse));
    assert_refused(&"1,2,3,,4,5,6,7,8,9\n".repeat(9));
    assert_refused(&"1,2,3,4,5,6,78,\n".repeat(9));
}

#[test]
fn a_spreadsheet_gap_is_not_read_as_a_row() {
    let (row, gap) = ("1;;;;;;;;\n", ";;;;;;;;\n");
    assert_refused(&(row.repeat(9) + gap).repeat(9));
    assert_eq!(read(&(row.repeat(10) + &gap.repeat(8))), "1 10");
    assert_eq!(read(&".........\n".repeat(18)), "1 10");
}

#[test]
fn parsing_takes_exactly_one_grid() {
    let error = shape("gb9").parse::<Grid>().unwrap_err();
    assert_eq!(error.to_string(), "3:1: found a second grid, expected only one");
    assert_eq!(shape("gx").parse::<Grid>().unwrap_err().line(), 2);
}

#[test]
fn a_stream_counts_empty_pieces_and_passes_on_errors() {
    let failure = "".parse::<Grid>().unwrap_err();
    let (rows, grid) = (shape("9"), line(&[0; 81]));
    let pieces: [Result<&str, ParseError>; 5] =
        [Ok(""), Ok(&grid), Ok(&rows), Err(failure.clone()), Ok(&grid)];
    let lines = stream(pieces).map(|entry| entry.map(|entry| entry.line()));
    assert_eq!(Vec::from_iter(lines), [Ok(2), Ok(3), Err(failure)]);
}
