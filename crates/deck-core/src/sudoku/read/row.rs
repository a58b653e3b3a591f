//! Lines of nothing but cells and what may stand between them.

use super::symbol::{is_cell, symbol, value, Symbol, Tally, ONE_LINE};
use super::{counted, Grid, Line, ParseError, Queue, Result, Span};

pub struct Row {
    pub cells: [u8; 9],
    pub table: Option<Table>,
    pub has_dashes: bool,
    /// Whether the list of rows closes after it.
    pub ends_list: bool,
}

impl Row {
    #[inline]
    pub fn new(values: &[u8], table: Option<Table>) -> Self {
        let mut cells = [0; 9];
        cells.copy_from_slice(&values[..9]);
        Row { cells, table, has_dashes: false, ends_list: false }
    }

    /// Whether it has only empty fields, as a gap in a spreadsheet does too.
    #[inline]
    pub fn is_void(&self) -> bool {
        matches!(self.table, Some(Table { filled: 0, .. }))
    }
}

/// The shape of a line that has a field for each cell, or nearly.
#[derive(Clone, Copy, Default)]
pub struct Table {
    pub width: usize,
    /// Whether an empty field is more than padding at an edge.
    pub has_blank: bool,
    filled: usize,
}

impl Table {
    fn of(text: &str, ends_field: impl Fn(char) -> bool) -> Option<Self> {
        // `first` and `last` number the fields with a cell in them.
        let (mut width, mut filled, mut first, mut last) = (1, 0, 0, 0);
        for c in text.chars() {
            if ends_field(c) {
                width += 1;
            } else if last != width && is_cell(c) {
                first = if filled == 0 { width } else { first };
                last = width;
                filled += 1;
            }
        }
        (width >= 8).then(|| Table { width, has_blank: last - first >= filled, filled })
    }

    /// Whether each field is a cell. Otherwise each mark is one, and the fields only space them.
    fn has_cells(self, tally: &Tally) -> bool {
        let (size, has_bars) = (size(self.width.max(tally.cells())), tally.has(Symbol::Bar));
        if tally.cells() == size {
            // A blank field would hide an extra cell. But frames double their bars.
            (self.width, self.filled) == (size, size - 1) || self.has_blank && !has_bars
        } else {
            // Only a spreadsheet's row mixes blank cells with marked ones.
            size == 9 && !has_bars || !tally.values[..tally.cells().min(81)].contains(&0)
        }
    }
}

pub fn read(line: Span<'_>, tally: &Tally) -> Result<Line> {
    let bars = tally.count(&[Symbol::Bar]);
    let is_wide = bars + tally.count(&[Symbol::Delimiter]) >= 7;
    let delimiter = line.chars().find(|&c| !is_wide || c == ',' || c == ';').unwrap_or('\t');
    let ends_field = move |c| if bars > 0 { symbol(c) == Symbol::Bar } else { c == delimiter };
    // Eight bars stand between nine cells, so any more include the frame.
    let text = if bars > 8 { unframed(line) } else { line };
    let mut table = if is_wide { Table::of(&text, ends_field) } else { None };
    if tally.cells() + bars == 0 && table.map_or(true, |table| table.width != 9) {
        return Ok(Line::Blank);
    }

    let has_dashes = tally.has(Symbol::Dash);
    let row = |values: &[u8], table| Line::Row(Row { has_dashes, ..Row::new(values, table) });
    let (cells, count) = match &mut table {
        Some(table) if table.has_cells(tally) => {
            table.has_blank = true;
            fill(line, text.split(ends_field))?
        }
        _ if tally.cells() == 9 => return Ok(row(&tally.values, table)),
        _ => fill(line, line.matches(is_cell))?,
    };
    Ok(if count == 9 {
        row(&cells, table)
    } else {
        Line::Grids(Queue::of(Some(Grid { cells })), None)
    })
}

fn unframed(line: Span<'_>) -> Span<'_> {
    let (left, rest) = line.trim().split_chars(1);
    let (inner, right) = rest.split_chars(rest.chars().count() - 1);
    let is_framed = left.chars().chain(right.chars()).all(|c| symbol(c) == Symbol::Bar);
    Some(inner).filter(|_| is_framed).unwrap_or(line)
}

/// Whether so many cells were meant as a row or as a grid.
fn size(count: usize) -> usize {
    if count <= 27 {
        9
    } else {
        81
    }
}

/// Reads 9 or 81 parts of `line`, each with one cell in it or none, and says which.
pub fn fill<'a>(
    line: Span<'a>,
    slots: impl Iterator<Item = Span<'a>>,
) -> Result<([u8; 81], usize)> {
    // The first slot too many is to blame, or else the end of the last.
    let (mut cells, mut count, mut blame) = ([0; 81], 0, [line; 2]);
    for slot in slots {
        let mut values = slot.chars().filter(|&c| is_cell(c)).map(value);
        cells[count.min(80)] = values.next().unwrap_or(0);
        if values.next().is_some() {
            return Err(ParseError::unexpected(slot, "one cell in a field"));
        }
        for (blame, size) in blame.iter_mut().zip([9, 81]).filter(|&(_, size)| count <= size) {
            *blame = if count < size { slot.end() } else { slot };
        }
        count += 1;
    }
    let (place, expected) = match size(count) {
        size if size == count => return Ok((cells, count)),
        9 if count < 9 && line.trim_start().contains("  ") => {
            (blame[0], "9 in a row; a space is not an empty cell")
        }
        9 => (blame[0], "9 in a row"),
        _ => (blame[1], ONE_LINE),
    };
    Err(ParseError::new(place, &counted(count, "cell"), expected))
}
