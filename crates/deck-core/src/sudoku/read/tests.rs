use super::line::{self, Line};
use super::plain;
use crate::common::layouts::{self, FRAME, PLAIN};
use crate::common::Rng;
use crate::span::Span;

/// The cells of the first line, or none for a rule, and what follows the line.
fn shortcut(text: &str) -> Option<(Vec<u8>, &str)> {
    let grid = plain::grid(text).map(|(grid, rest)| (grid.cells.to_vec(), rest));
    let row = plain::row(text).map(|(row, rest)| (row.to_vec(), rest));
    grid.or(row).or(plain::rule(text).map(|rest| (Vec::new(), rest)))
}

fn long_way(text: &str) -> (Vec<u8>, &str) {
    let (line, rest) = Span::new(text).split_line();
    let cells = match line::read(Span::new(&line), None) {
        Ok(Line::Grids(mut grids, _)) => grids.pop().unwrap().cells.to_vec(),
        Ok(Line::Row(row)) => row.cells.to_vec(),
        Ok(Line::Rule) => Vec::new(),
        _ => panic!("{text:?} is not plain"),
    };
    (cells, rest.as_str())
}

#[test]
fn the_shortcuts_take_their_lines_and_agree_with_the_long_way() {
    let rng = &mut Rng(1);
    for _ in 0..500 {
        let cells = rng.cells();
        for line in (FRAME.write(&cells) + &PLAIN.write(&cells) + &layouts::line(&cells)).lines() {
            let clean = line.to_string() + rng.pick(&["", "\n", "\n1", "\r\n1"]);
            assert_eq!(shortcut(&clean), Some(long_way(&clean)));
            let text = rng.mutated(&clean, 1);
            assert!(shortcut(&text).is_none_or(|read| read == long_way(&text)), "{text:?}");
        }
    }
}
