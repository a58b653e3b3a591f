//! Grids, their cells and their conflicts.

use crate::common::layouts::{line, FRAME};
use crate::common::{naive, Cells, Rng};
use deck_core::sudoku::{Cell, Digit, Grid, Unit, UnitKind};

fn index(cell: Cell) -> usize {
    usize::from(cell.row() - 1) * 9 + usize::from(cell.column() - 1)
}

fn build(cells: &Cells) -> Grid {
    let mut grid = Grid::default();
    Cell::all().for_each(|cell| grid.set(cell, Digit::new(cells[index(cell)])));
    grid
}

#[test]
fn every_pair_of_cells_with_every_digit() {
    for a in Cell::all() {
        for b in Cell::all().filter(|&b| a < b) {
            let shared =
                (0..3).filter(|&kind| naive::units(index(a))[kind] == naive::units(index(b))[kind]);
            let kinds = Vec::from_iter(
                shared.map(|kind| [UnitKind::Row, UnitKind::Column, UnitKind::Box][kind]),
            );
            let mut grid = Grid::default();
            for digit in 1..=9 {
                grid.set(a, Digit::new(digit));
                assert!(grid.is_valid(), "{grid:?}");
                grid.set(b, Digit::new(digit));
                assert_eq!(grid.is_valid(), kinds.is_empty(), "{grid:?}");
            }
            assert_eq!(
                Vec::from_iter(grid.conflicts().map(|conflict| conflict.unit().kind())),
                kinds
            );
            assert!(grid.conflicts().all(|conflict| conflict.cells().eq([a, b])));
        }
    }
}

#[test]
fn every_three_cells_with_one_digit() {
    for a in 0..81 {
        for b in 0..a {
            for c in 0..b {
                let mut cells = [0; 81];
                [a, b, c].iter().for_each(|&cell| cells[cell] = 1 + a as u8 % 9);
                let grid = build(&cells);
                assert_eq!(grid.is_valid(), naive::is_valid(&cells), "{grid:?}");
            }
        }
    }
}

#[test]
fn no_number_of_repeats_cancels_out() {
    for digit in 1..=9 {
        for count in 2..=9 {
            let mut cells = [0; 81];
            cells[..count].fill(digit);
            assert!(!build(&cells).is_valid());
        }
        assert!(!build(&[digit; 81]).is_valid());
    }
}

#[test]
fn random_grids_agree_with_the_naive_answer() {
    let rng = &mut Rng(1);
    for _ in 0..1000 {
        let mut cells = rng.cells();
        (0..rng.pick(&[0, 0, 30])).for_each(|_| cells[rng.below(81)] = rng.below(10) as u8);
        let grid = build(&cells);
        let conflicts = grid
            .conflicts()
            .map(|c| (c.unit().to_string(), c.digit().get(), c.cells().map(index).collect()));
        assert_eq!(Vec::from_iter(conflicts), naive::conflicts(&cells));
        assert_eq!(grid.is_valid(), naive::is_valid(&cells), "{grid:?}");
    }
}

#[test]
fn a_grid_displays_as_the_frame_and_round_trips() {
    let rng = &mut Rng(2);
    for _ in 0..100 {
        let cells = rng.cells();
        let grid = build(&cells);
        assert!(Cell::all().all(|cell| grid.get(cell) == Digit::new(cells[index(cell)])));
        assert_eq!(format!("{grid}\n"), FRAME.write(&cells));
        assert_eq!(format!("{grid:?}"), format!("Grid({})", line(&cells)));
        assert_eq!(grid.to_string().parse(), Ok(grid));
    }
}

#[test]
fn candidates_are_the_digits_that_break_no_rule_at_the_cell() {
    let rng = &mut Rng(3);
    for _ in 0..20 {
        let grid = build(&rng.cells());
        for cell in Cell::all() {
            let units = Vec::from_iter(Unit::all().filter(|unit| unit.cells().any(|c| c == cell)));
            assert_eq!(units, cell.units());
            let fits = |&digit: &Digit| {
                let mut grid = grid;
                grid.set(cell, Some(digit));
                !Vec::from_iter(grid.conflicts().flat_map(|conflict| conflict.cells()))
                    .contains(&cell)
            };
            assert!(
                grid.candidates(cell).eq(Digit::ALL.into_iter().filter(fits)),
                "{grid:?} {cell}"
            );
        }
    }
}

#[test]
fn an_array_converts_unless_a_value_is_over_nine() {
    let cells = Rng(4).puzzle();
    assert_eq!(Grid::try_from(cells), Ok(build(&cells)));
    assert_eq!(Grid::try_from([9; 81]).unwrap().to_line(), "9".repeat(81));
    for (cell, value) in Cell::all().zip([10, 255].into_iter().cycle()) {
        let mut cells = cells;
        cells[cell.index()..].fill(value);
        let error = Grid::try_from(cells).unwrap_err();
        assert_eq!((error.cell(), error.to_string()), (cell, format!("{cell} is not from 0 to 9")));
    }
}

#[test]
fn constructors_take_only_one_to_nine() {
    assert!((0..=255)
        .filter_map(Digit::new)
        .map(|digit| digit.to_string())
        .eq("123456789".matches(|_| true)));
    let cells =
        (0..=255).flat_map(|row| (0..=255).filter_map(move |column| Cell::new(row, column)));
    assert!(cells.eq(Cell::all()));
    assert!(Cell::all().map(index).eq(0..81) && Cell::all().map(Cell::index).eq(0..81));
    assert!(Digit::ALL.map(Digit::get).into_iter().eq(1..=9));
    assert_eq!(Cell::new(2, 7).unwrap().to_string(), "r2c7");
}

#[test]
fn a_digit_parses_from_one_to_nine_and_nothing_else() {
    for digit in Digit::ALL {
        assert_eq!(format!(" {digit}\n").parse(), Ok(digit));
    }
    for text in ["", "0", ".", "12", "+1", "５"] {
        let error = text.parse::<Digit>().unwrap_err().to_string();
        assert!(error.ends_with("expected a digit from 1 to 9"), "{error}");
    }
}
