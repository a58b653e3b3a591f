//! Tells the puzzles on a line from their solutions.

use std::mem;

use super::field::fields;
use super::record::Record;
use super::{Grid, Line, ParseError, Queue, Result, Span};

#[derive(Default)]
pub struct Puzzles {
    pub unfinished: Queue<Grid>,
    pub full: Queue<Grid>,
    last: Option<Grid>,
    /// Where the first puzzle is, if it is a field.
    record: Option<Record>,
    /// Whether no list or tag opens before that. If one does, no grid is another's progress.
    is_plain: bool,
}

impl Puzzles {
    pub fn add_fields(&mut self, line: Span<'_>) {
        for (field, grid) in fields(line).filter_map(|(field, grid)| Some((field, grid?))) {
            if self.unfinished.len() == 0 && (self.last.is_none() || holes(&grid) > 0) {
                self.record = Some(Record::of(field));
                self.is_plain = !line[..field.range().start].contains(&['[', '<'][..]);
            }
            self.add(grid);
        }
    }

    pub fn add(&mut self, grid: Grid) {
        let keeps = |last: Grid| last.cells.iter().zip(grid.cells).all(|(&a, b)| a == 0 || a == b);
        match holes(&grid) {
            0 => self.full.push(grid),
            // A slip in a solution.
            1 if self.is_plain && self.unfinished.len() > 0 => {}
            _ if self.is_plain && self.last.map_or(false, keeps) => {}
            _ => self.unfinished.push(grid),
        }
        self.last = Some(grid);
    }

    /// The unfinished grids, or else the full ones.
    pub fn finish(&mut self, line: Span<'_>) -> Result<Line> {
        let grids = match (self.unfinished.len(), self.full.len()) {
            (0, 2) if self.is_plain => Queue::of(self.full.pop()),
            (0, _) => mem::take(&mut self.full),
            (puzzles, full) if full > 0 && full != puzzles && !self.is_plain => {
                let found = format!("{} unfinished and {} full grids in a list", puzzles, full);
                return Err(ParseError::new(line, &found, "a solution for each puzzle, or none"));
            }
            _ => mem::take(&mut self.unfinished),
        };
        Ok(Line::Grids(grids, self.record))
    }
}

fn holes(grid: &Grid) -> u8 {
    grid.cells.iter().map(|&cell| u8::from(cell == 0)).sum()
}
