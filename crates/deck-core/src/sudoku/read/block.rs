//! The rows of one grid, as they come in.

use super::row::{Row, Table};
use super::{counted, Entry, Grid, ParseError, Result, Span};

/// The start of a line, kept for an error that shows only later. Inline, so as not to allocate.
#[derive(Clone, Copy)]
pub struct Mark {
    number: usize,
    bytes: [u8; 128],
}

impl Mark {
    pub fn new(number: usize, line: &str) -> Self {
        let (mut bytes, length) = ([b' '; 128], line.len().min(128));
        bytes[..length].copy_from_slice(&line.as_bytes()[..length]);
        Mark { number, bytes }
    }

    pub fn error(&self, found: &str, expected: &str) -> ParseError {
        let line = String::from_utf8_lossy(&self.bytes);
        ParseError::new(Span::new(line.trim_end()).trim(), found, expected).on_line(self.number)
    }

    /// Adds the cure for a title, if the line is short and is no part of a frame or a binary file.
    pub fn hint(&self, error: ParseError) -> ParseError {
        if self.bytes[64..] != [b' '; 64] || self.bytes.iter().any(|byte| b"|+\0".contains(byte)) {
            return error;
        }
        error.with_hint("if this is a title, start it with #")
    }

    pub fn ambiguous(&self) -> ParseError {
        let found = "empty rows that may be gaps or part of a grid";
        self.error(found, "9 rows between gaps, with a 0 in any row of a grid that is empty")
    }
}

/// Up to nine rows.
pub struct Block {
    start: Mark,
    grid: Grid,
    pub rows: usize,
    /// How many of the first rows are void. They are a gap, if the grid has nine without them.
    pub lead: usize,
    /// The line of the first row that is not void.
    top: usize,
    pub last: Last,
    pub is_under_gap: bool,
    /// With blank fields, only a steady width places the cells.
    widths: Option<(usize, usize)>,
    has_blank: bool,
}

/// What came last in a block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Last {
    Row,
    Void,
    Rule,
}

impl Block {
    pub fn new(start: Mark, is_under_gap: bool) -> Self {
        let (grid, last) = (Grid::default(), Last::Rule);
        Block {
            start,
            grid,
            rows: 0,
            lead: 0,
            top: 0,
            last,
            is_under_gap,
            widths: None,
            has_blank: false,
        }
    }

    #[inline]
    pub fn push(&mut self, line: usize, row: &Row) {
        if self.is_void() {
            self.lead += usize::from(row.is_void());
            self.top = line;
        }
        self.grid.cells[self.rows * 9..][..9].copy_from_slice(&row.cells);
        self.rows += 1;
        self.last = if row.is_void() { Last::Void } else { Last::Row };
        if let Some(Table { width, has_blank, .. }) = row.table {
            self.has_blank |= has_blank;
            let (least, most) = self.widths.unwrap_or((width, width));
            self.widths = Some((least.min(width), most.max(width)));
        }
    }

    pub fn is_void(&self) -> bool {
        self.lead == self.rows
    }

    pub fn is_ragged(&self) -> bool {
        self.has_blank && self.widths.map_or(false, |(least, most)| least != most)
    }

    pub fn entry(&self) -> Entry {
        Entry { line: self.start.number, grid: self.grid }
    }

    /// The grid that is left if the rows of `next` push as many void rows out of the top.
    pub fn slide(&self, next: &Block) -> Result<Entry> {
        if next.last == Last::Void {
            return Err(next.start.ambiguous());
        }
        let (mut grid, cells) = (self.grid, 9 * next.rows);
        grid.cells[..cells].copy_from_slice(&next.grid.cells[..cells]);
        grid.cells.rotate_left(cells);
        let top = if self.is_void() { next.top } else { self.top };
        Ok(Entry { line: top - (self.lead - next.rows), grid })
    }

    pub fn miscount(&self, rows: usize) -> ParseError {
        let error =
            self.start.error(&(counted(rows, "row") + " in the grid that starts here"), "9");
        if rows % 9 == 1 {
            self.start.hint(error)
        } else {
            error
        }
    }
}
