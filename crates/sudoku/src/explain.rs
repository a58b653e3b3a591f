//! The words of `--explain`.

use std::io;

use deck_core::judge::Job;
use deck_core::sudoku::{Cell, Entry, Grid};

const BORDER: &str = "+---------+---------+---------+";

pub fn explain(job: &Job, entry: &Entry) -> io::Result<()> {
    let grid = entry.grid();
    let line = entry.line();
    if grid.is_valid() {
        return writeln!(job, "grid at line {}: no digit repeats in a row, column or box", line);
    }
    writeln!(job, "grid at line {}:", line)?;
    let mut marked = Vec::new();
    for conflict in grid.conflicts() {
        writeln!(job, "{}", conflict)?;
        marked.extend(conflict.cells());
    }
    draw(job, grid, &marked)
}

fn draw(job: &Job, grid: &Grid, marked: &[Cell]) -> io::Result<()> {
    let show = |cell| match grid.get(cell) {
        Some(digit) if marked.contains(&cell) => format!("[{}]", digit),
        Some(digit) => format!(" {} ", digit),
        None => " . ".to_string(),
    };
    let cells: Vec<String> = Cell::all().map(show).collect();
    for band in cells.chunks(27) {
        writeln!(job, "{}", BORDER)?;
        for row in band.chunks(9) {
            let boxes: Vec<String> = row.chunks(3).map(|three| three.concat()).collect();
            writeln!(job, "|{}|", boxes.join("|"))?;
        }
    }
    writeln!(job, "{}", BORDER)
}
