use super::{read, read_plain, Line};
use crate::common::layouts::{self, FRAME, PLAIN};
use crate::common::Rng;
use crate::span::Span;

/// The cells of a row or a grid, or none for a border.
fn cells(line: Line) -> Vec<u8> {
    match line {
        Line::Grid(grid) => grid.cells.to_vec(),
        Line::Puzzles(grids, _) => grids.iter().flat_map(|grid| grid.cells).collect(),
        Line::Row(row) => row.cells.to_vec(),
        Line::Border => Vec::new(),
        _ => panic!("the line is not plain"),
    }
}

#[test]
fn the_shortcut_takes_its_lines_and_agrees_with_the_rules() {
    let rng = &mut Rng(1);
    let long_way = |line: &str| cells(read(Span::new(line), None).unwrap());
    for _ in 0..500 {
        let grid = rng.cells();
        for clean in (FRAME.write(&grid) + &PLAIN.write(&grid) + &layouts::line(&grid)).lines() {
            assert_eq!(read_plain(clean).map(cells), Some(long_way(clean)));
            let changed = rng.mutated(clean, 1);
            if let Some(line) = read_plain(&changed) {
                assert_eq!(cells(line), long_way(&changed), "{changed:?}");
            }
        }
    }
}
