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
