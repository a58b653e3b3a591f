//! Stacks rows into grids.
//!
//! Gaps are allowed inside a grid, so a lost or extra row would shift every grid after it. To
//! catch that, a full grid is held back until the adjacent rows around its ninth have ended.

use super::line::{Fields, Line};
use super::mark::Mark;
use super::Entry;
use crate::error::counted;
use crate::sudoku::Grid;
use crate::ParseError;

#[derive(Default)]
pub(super) struct Rows {
    grid: Grid,
    count: usize,
    /// The grid's first row, or the rule just above it.
    start: Option<Mark>,
    fields: Option<Fields>,
    /// Rows since the last line of another kind.
    run: usize,
    /// Whether a rule has come since the grid's last row.
    ruled: bool,
    held: Option<(Mark, Grid)>,
    /// A grid that is now known to be whole.
    pub(super) ready: Option<Entry>,
}

impl Rows {
    /// Takes line `number`, whose `text` was read as `line`.
    pub(super) fn push(
        &mut self,
        number: usize,
        text: &str,
        line: &Line,
    ) -> Result<(), ParseError> {
        let here = |found: &str, expected: &str| Mark::new(number, text).error(found, expected);
        if let Line::Row(cells, fields) = *line {
            if self.count == 0
                && self.held.is_some()
                && (cells, fields) == ([0; 9], Fields::SomeEmpty)
            {
                self.held = None;
                return Err(here("a tenth row, of empty fields", "a blank line between grids"));
            }
            if fields != Fields::Plain && *self.fields.get_or_insert(fields) != fields {
                return Err(here("rows of different widths", "9 fields in each"));
            }
            let start = *self.start.get_or_insert_with(|| Mark::new(number, text));
            return self.add(start, cells);
        }
        self.end_run()?;
        match *line {
            Line::Rule if self.count == 0 => self.start = Some(Mark::new(number, text)),
            _ if self.count == 0 => self.start = None,
            Line::Blank => {}
            Line::Rule if !self.ruled => self.ruled = true,
            Line::Note => {
                return Err(here(&format!("text after {}", counted(self.count, "row")), "9 rows"))
            }
            _ => return self.finish(),
        }
        Ok(())
    }

    fn add(&mut self, start: Mark, cells: [u8; 9]) -> Result<(), ParseError> {
        self.grid.cells[self.count * 9..][..9].copy_from_slice(&cells);
        self.count += 1;
        self.run += 1;
        self.ruled = false;
        if self.count == 9 {
            self.release(self.run % 9 == 0)?;
            self.held = Some((start, self.grid));
            self.count = 0;
            self.start = None;
            self.fields = None;
        }
        Ok(())
    }

    fn end_run(&mut self) -> Result<(), ParseError> {
        // Six adjacent rows are one grid's last band and the next one's first.
        self.release(self.count == 0 || (self.count, self.run) == (3, 6))?;
        self.run = 0;
        Ok(())
    }

    fn release(&mut self, is_whole: bool) -> Result<(), ParseError> {
        match self.held.take() {
            None => {}
            Some((start, grid)) if is_whole => {
                self.ready = Some(Entry { line: start.number, grid })
            }
            Some((start, _)) => {
                // After a gap, nine adjacent rows are a grid, and the rows before them fell short.
                let rows = 9 + self.count;
                let is_short = (9..rows).contains(&self.run);
                return Err(miscount(&start, if is_short { rows - self.run } else { rows }));
            }
        }
        Ok(())
    }

    /// Ends the input, or a grid's frame.
    pub(super) fn finish(&mut self) -> Result<(), ParseError> {
        self.end_run()?;
        match self.start {
            Some(start) if self.count > 0 => Err(miscount(&start, self.count)),
            _ => Ok(()),
        }
    }

    /// Stops at an unreadable line, which cannot be part of nine adjacent rows before it.
    pub(super) fn abandon(&mut self) {
        let _ = self.release(self.run % 9 == self.count);
    }
}

fn miscount(start: &Mark, rows: usize) -> ParseError {
    start.error(&(counted(rows, "row") + " in the grid that starts here"), "9")
}
