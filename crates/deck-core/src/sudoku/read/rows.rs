//! Stacks rows into grids.
//!
//! Gaps are allowed inside a grid, so a lost or extra row would shift every grid after it. To
//! catch that, a full grid is held back until the adjacent rows around its ninth have ended.

use super::line::{self, Fields, Line};
use super::mark::Mark;
use super::{fast, Entry, GRID};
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
    has_cells: bool,
    /// To show if no grid ever comes.
    first_note: Option<Mark>,
}

impl Rows {
    /// Whether a one-line grid would leave everything here as it is.
    pub(super) fn is_idle(&self) -> bool {
        self.has_cells && self.start.is_none() && self.held.is_none()
    }

    /// Takes line `number`, and returns the grid on it, if it holds a whole one.
    pub(super) fn read(&mut self, number: usize, text: &str) -> Result<Option<Entry>, ParseError> {
        let here = || Mark::new(number, text);
        let line = fast::line(text).map_or_else(|| line::read(text), Ok);
        let line = line.map_err(|error| error.on_line(number))?;
        if let Line::Row(cells, fields) = line {
            return self.add(here(), cells, fields).map(|()| None);
        }
        self.end_run()?;
        match line {
            Line::Rule if self.count == 0 => self.start = Some(here()),
            _ if self.count == 0 => self.start = None,
            Line::Blank => {}
            Line::Rule if !self.ruled => self.ruled = true,
            Line::Note => {
                let found = format!("text after {}", counted(self.count, "row"));
                return Err(here().error(&found, "9 rows"));
            }
            _ => self.finish()?,
        }
        if let Line::Grid(grid) = line {
            self.has_cells = true;
            return Ok(Some(Entry { line: number, grid }));
        } else if line != Line::Blank {
            self.first_note.get_or_insert_with(here);
        }
        Ok(None)
    }

    fn add(&mut self, row: Mark, cells: [u8; 9], fields: Fields) -> Result<(), ParseError> {
        let is_void = fields == Fields::SomeEmpty && cells == [0; 9];
        if is_void && self.count == 0 && self.held.take().is_some() {
            return Err(row.error("a tenth row, of empty fields", "a blank line between grids"));
        } else if fields != Fields::Plain && *self.fields.get_or_insert(fields) != fields {
            return Err(row.error("rows of different widths", "9 fields in each"));
        }
        let start = *self.start.get_or_insert(row);
        self.grid.cells[self.count * 9..][..9].copy_from_slice(&cells);
        self.count += 1;
        self.run += 1;
        self.ruled = false;
        self.has_cells = true;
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

    /// Ends the input, or a grid that is cut short.
    pub(super) fn finish(&mut self) -> Result<(), ParseError> {
        self.end_run()?;
        match (self.start, self.first_note) {
            (Some(start), _) if self.count > 0 => Err(miscount(&start, self.count)),
            _ if self.has_cells => Ok(()),
            (_, Some(note)) => Err(note.error("only notes or rules", GRID)),
            _ => Err(ParseError::empty(GRID)),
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
