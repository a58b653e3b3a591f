//! Grids among the other words of a judge's input.

use deck_core::sudoku::Grid;
use deck_core::Words;

use crate::common::layouts::{line, FRAME, PLAIN, SPACED};
use crate::common::Rng;
use crate::PUZZLE;

#[test]
fn numbers_and_grids_take_turns_in_any_spacing() {
    let rng = &mut Rng(1);
    let cells = rng.puzzle();
    for grid in [
        line(&cells),
        line(&cells).replace('.', "0"),
        PLAIN.write(&cells),
        SPACED.write(&cells),
        FRAME.write(&cells),
        FRAME.write(&cells).replace('|', " | ").replace('+', " + "),
    ] {
        let text = format!("2\n{grid} -7\n# next\n{grid}\n");
        let mut words = Words::new(&text);
        assert_eq!(words.read(), Ok(2));
        assert_eq!(Grid::from_words(&mut words).map(<[u8; 81]>::from), Ok(cells));
        assert_eq!(words.read(), Ok(-7));
        assert!(!words.is_empty());
        assert_eq!(Grid::from_words(&mut words).map(<[u8; 81]>::from), Ok(cells));
        assert!(words.is_empty(), "{text}");
    }
}

#[test]
fn errors_are_placed_in_the_whole_text() {
    for (grid, error) in [
        (
            PUZZLE.replacen('.', "x", 1),
            r#"2:3: found "x", expected a cell: 1 to 9, or . or 0 for an empty one"#,
        ),
        (
            format!("Grid\n{PUZZLE}"),
            r#"2:1: found "G", expected a cell: 1 to 9, or . or 0 for an empty one"#,
        ),
        (format!("{PUZZLE}|7"), r#"2:83: found "7", expected the word to end at the 81st cell"#),
        (format!("{}\n\n", &PUZZLE[1..]), "2:81: found 80 cells, expected 81 in a grid"),
        (String::new(), "1:2: found 0 cells, expected 81 in a grid"),
    ] {
        let text = format!("1\n{grid}");
        let mut words = Words::new(&text);
        assert_eq!(words.read(), Ok(1));
        assert_eq!(Grid::from_words(&mut words).unwrap_err().to_string(), error);
    }
}

#[test]
fn a_negative_number_is_refused() {
    for number in ["-1", "-9"] {
        let cells = PUZZLE.chars().map(|cell| cell.to_string().replace('.', number));
        let cells = Vec::from_iter(cells);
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
            let error = Grid::from_words(&mut Words::new(&text)).unwrap_err().to_string();
            let expected = "expected a cell: 1 to 9, or . or 0 for an empty one";
            assert_eq!(error, format!("{place}: found \"{number}\", {expected}"), "{text}");
        }
    }
}

#[test]
fn a_dash_that_starts_no_number_is_passed_over() {
    let cells = Rng(1).puzzle();
    let digits = cells.map(|cell| cell.to_string());
    let rows = |write: fn(&[String]) -> String| Vec::from_iter(digits.chunks(9).map(write));
    for text in [
        rows(|row| Vec::from_iter(row.chunks(3).map(<[_]>::concat)).join("-")).join("\n"),
        rows(|row| row.join("-")).join("\n"),
        rows(|row| format!("- {}", row.concat())).join("\n"),
        rows(|row| row.concat()).join("|---+---|"),
        FRAME.write(&cells).replace('\n', ""),
    ] {
        let grid = Grid::from_words(&mut Words::new(&text));
        assert_eq!(grid.map(<[u8; 81]>::from), Ok(cells), "{text}");
    }
}
