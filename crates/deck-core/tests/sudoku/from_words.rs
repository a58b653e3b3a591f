//! Grids among the other words of a judge's input.

use deck_core::sudoku::Grid;
use deck_core::Words;

use crate::common::layouts::{line, symbols, FRAME, PLAIN, SPACED};
use crate::common::{Cells, Rng};
use crate::PUZZLE;

const CELL: &str = "expected a cell: 1 to 9, or . or 0 for an empty one";
const LINE: &str = "expected 1, 9 or 81 on a line, with . or 0 for each empty one";

fn puzzle() -> Cells {
    PUZZLE.parse::<Grid>().unwrap().into()
}

/// A grid with that sign for its empty cells, and that many cells to a line.
fn write(cells: &Cells, empty: &str, separator: &str, width: usize) -> String {
    symbols(cells, empty).chunks(width).map(|line| line.join(separator) + "\n").collect()
}

fn take(words: &mut Words<'_>) -> Result<Cells, String> {
    Grid::from_words(words).map(Cells::from).map_err(|error| error.to_string())
}

fn assert_fails(text: &str, error: &str) {
    assert_eq!(take(&mut Words::new(text)), Err(error.to_string()), "\n{text}");
}

#[test]
fn numbers_and_grids_take_turns_in_any_spacing() {
    let cells = Rng(1).puzzle();
    let frame = FRAME.write(&cells).trim_end().to_string();
    let spaced_frame = frame.replace('|', " | ").replace('+', " + ");
    // The number after a grid is on its last line, unless the grid ends with a line end.
    for grid in [
        line(&cells),
        line(&cells).replace('.', "0"),
        symbols(&cells, "0").join(", "),
        PLAIN.write(&cells),
        PLAIN.write(&cells).replace('\n', "|---+---|"),
        PLAIN.write(&cells).replace('\n', "\r\n\r\n# 1 2 3\r\n"),
        SPACED.write(&cells),
        SPACED.write(&cells).replace('\n', " ;\r"),
        write(&cells, "0", "", 1),
        frame.replace('\n', ""),
        spaced_frame.replace('\n', ""),
        frame,
        spaced_frame,
    ] {
        let text = format!("2\n{grid} -7\n# next\n{grid}\n3 {grid}\n");
        let mut words = Words::new(&text);
        assert_eq!(words.read(), Ok(2));
        assert_eq!(take(&mut words), Ok(cells), "\n{text}");
        assert_eq!(words.read(), Ok(-7));
        assert!(!words.is_empty());
        assert_eq!(take(&mut words), Ok(cells), "\n{text}");
        assert_eq!(words.read(), Ok(3));
        assert_eq!(take(&mut words), Ok(cells), "\n{text}");
        assert!(words.is_empty(), "{text}");
    }
}

/// The words that are left after the grid that `text` starts with.
fn left_after_grid(text: &str) -> String {
    let mut words = Words::new(text);
    assert_eq!(take(&mut words), Ok(puzzle()), "\n{text}");
    Vec::from_iter(std::iter::from_fn(|| words.read::<String>().ok())).join(" ")
}

#[test]
fn signs_after_a_grid_are_left() {
    let rows = SPACED.write(&puzzle());
    for grid in [format!("{PUZZLE}\n"), format!("| {PUZZLE} |\n"), rows, FRAME.write(&puzzle())] {
        for rest in ["- 5", "+ 1 2", "| 1 2", "++ 3", "-", "|", "- -\n-", "-\n---", "--5"] {
            assert_eq!(left_after_grid(&format!("{grid}{rest}")), rest.replace('\n', " "));
        }
    }
    for rest in ["+ 5", "| 5", "+", "||"] {
        assert_eq!(left_after_grid(&format!("{PUZZLE} {rest}\n")), rest);
    }
}

#[test]
fn borders_and_a_closing_bar_after_a_grid_are_taken() {
    for taken in [
        " |\n",
        " | ;\r\n",
        " | + - ",
        "\n---\n",
        "\n- - -\n",
        "\n+---+ ",
        " |\n+ --- + --- +\n\n# note\n|-|\n",
    ] {
        assert_eq!(left_after_grid(&format!("{PUZZLE}{taken}")), "");
        assert_eq!(left_after_grid(&format!("{PUZZLE}{taken}5 ---")), "5 ---");
    }
}

#[test]
fn errors_are_placed_in_the_whole_text() {
    for (grid, error) in [
        (PUZZLE.replacen('.', "x", 1), format!("2:3: found \"x\", {CELL}")),
        (format!("Grid\n{PUZZLE}"), format!("2:1: found \"G\", {CELL}")),
        (format!("{PUZZLE}|7"), format!("2:84: found 82 cells, {LINE}")),
        (format!("{}\n\n", &PUZZLE[1..]), format!("2:81: found 80 cells, {LINE}")),
        (String::new(), "1:2: found 0 cells, expected 81 in a grid".into()),
    ] {
        let text = format!("1\n{grid}");
        let mut words = Words::new(&text);
        assert_eq!(words.read(), Ok(1));
        assert_eq!(take(&mut words), Err(error));
    }
}

#[test]
fn a_line_holds_one_cell_a_row_or_the_whole_grid() {
    for width in (2..81).filter(|&width| width != 9) {
        let error = format!("1:{}: found {width} cells, {LINE}", 2 * width);
        assert_fails(&write(&puzzle(), ".", " ", width), &error);
    }
    assert_fails(&"2,,,5,4,,,,\n".repeat(27), &format!("1:8: found 3 cells, {LINE}"));
    assert_fails(&"2 - - 5 4 - - - -\n".repeat(27), &format!("1:18: found 3 cells, {LINE}"));
}

#[test]
fn a_cell_too_many_is_refused_in_every_row() {
    for row in 0..9 {
        for (last_cell, column) in [("10", 19), ("1 0", 20)] {
            let mut rows = SPACED.rows(&puzzle(), "0");
            rows[row][8] = last_cell.into();
            let error = format!("{}:{column}: found 10 cells, {LINE}", row + 1);
            assert_fails(&SPACED.join(&rows), &error);
        }
    }
}

#[test]
fn a_grid_of_several_lines_ends_its_last_line() {
    let [cells, rows, whole] = [1, 9, 81].map(|width| write(&puzzle(), ".", " ", width));
    for (text, error) in [
        (format!("{} end", rows.trim_end()), format!("9:19: found \"e\", {CELL}")),
        (format!("{} 7", cells.trim_end()), format!("81:4: found 2 cells, {LINE}")),
        (format!("7\n{rows}"), "10:18: found 82 cells, expected 81 in a grid".into()),
        (format!("7\n{rows}123456789"), "10:18: found 82 cells, expected 81 in a grid".into()),
        (format!("123456789\n{whole}"), "2:162: found 90 cells, expected 81 in a grid".into()),
    ] {
        assert_fails(&text, &error);
    }
}

#[test]
fn a_dash_before_a_digit_is_refused_anywhere_in_a_word() {
    for number in ["-1", "-9"] {
        let cells = symbols(&puzzle(), number);
        for (text, place) in [
            (cells.join(" "), "1:5"),
            (cells.join(","), "1:5"),
            (cells.join(";"), "1:5"),
            (cells.join("\t"), "1:5"),
            (cells.join("|"), "1:5"),
            (cells.join("\n"), "3:1"),
            // Columns two characters wide.
            (format!("{number} 9 8{number}{number} 1 2 3 4\n").repeat(9), "1:1"),
        ] {
            assert_fails(&text, &format!("{place}: found \"{number}\", {CELL}"));
        }
    }
    for (row, error) in [
        (" 5 3-1-1 7-1-1-1-1", r#"1:5: found "-1""#),
        ("53-1-17-1-1-1-1", r#"1:3: found "-1""#),
        ("530-170-000", r#"1:4: found "-1""#),
        ("5-3-0-0-7-0-0-0-0", r#"1:2: found "-3""#),
        ("-9--1--67", r#"1:1: found "-9""#),
        ("é-0", r#"1:2: found "-0""#),
    ] {
        assert_fails(&format!("{row}\n").repeat(9), &format!("{error}, {CELL}"));
    }
}

#[test]
fn a_digit_and_point_zero_is_refused_as_a_word_or_between_bars() {
    // Each row would count as nine cells.
    for (row, error) in [
        ("5.0,3.0,,,7.0,,,,", r#"1:1: found "5.0""#),
        ("|5.0|3.0|||7.0|||||", r#"1:2: found "5.0""#),
        ("53.|.7.|0.0", r#"1:9: found "0.0""#),
    ] {
        assert_fails(&format!("{row}\n").repeat(9), &format!("{error}, {CELL}"));
    }
}

#[test]
fn other_dashes_and_mixes_of_point_and_zero_are_read() {
    for row in [
        "- 53..7....",
        "53. - .7. - ...",
        "53.-.7.-...|---+---|",
        "53.07.0.0",
        "5 3.07 .0 .0",
        "|53.|07.|00.|",
    ] {
        let cells = take(&mut Words::new(&format!("{row}\n").repeat(9)));
        assert_eq!(cells.map(Vec::from), Ok([5, 3, 0, 0, 7, 0, 0, 0, 0].repeat(9)), "{row}");
    }
}

#[test]
fn no_sign_for_an_empty_cell_gives_a_grid_that_was_not_written() {
    let rng = &mut Rng(1);
    for _ in 0..100 {
        let puzzles = Vec::from_iter((0..2 + rng.below(6)).map(|_| rng.puzzle()));
        for empty in [".", "0", "-", "-1", ""] {
            for separator in ["", " ", ",", ", ", ";", "\t", "|", " | "] {
                let width = rng.pick(&[9, 81]);
                let grids = puzzles.iter().map(|cells| write(cells, empty, separator, width));
                let text = format!("{}\n{}", puzzles.len(), String::from_iter(grids));

                let mut words = Words::new(&text);
                let count = words.read::<usize>().unwrap();
                let found = Vec::from_iter((0..count).map_while(|_| take(&mut words).ok()));
                let expected = if matches!(empty, "." | "0") { &puzzles[..] } else { &[] };
                assert_eq!(found, expected, "\n{text}");
            }
        }
    }
}
