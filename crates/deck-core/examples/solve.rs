//! Solves the grids of a file, or of standard input, and prints each on one line.

use std::fs::File;
use std::io::{self, Read, Write};
use std::{env, process};

use deck_core::sudoku::{self, Cell, Grid};

/// Backtracks, always at the empty cell with the fewest candidates.
fn solve(mut grid: Grid) -> Option<Grid> {
    let empty = Cell::all().filter(|&cell| grid.get(cell).is_none());
    match empty.min_by_key(|&cell| grid.candidates(cell).count()) {
        None => Some(grid),
        Some(cell) => grid.candidates(cell).find_map(|digit| {
            grid.set(cell, Some(digit));
            solve(grid)
        }),
    }
}

fn run() -> io::Result<()> {
    let source: Box<dyn Read> = match env::args_os().nth(1) {
        Some(path) => Box::new(File::open(path)?),
        None => Box::new(io::stdin()),
    };
    for entry in sudoku::read(source) {
        let grid = *entry?.grid();
        let answer = match grid.is_valid().then(|| solve(grid)) {
            Some(Some(solved)) => solved.to_line(),
            Some(None) => "no solution".to_string(),
            None => "invalid".to_string(),
        };
        writeln!(io::stdout(), "{}", answer)?;
    }
    Ok(())
}

fn main() {
    if let Err(error) = run() {
        eprintln!("solve: {}", error);
        process::exit(1);
    }
}
