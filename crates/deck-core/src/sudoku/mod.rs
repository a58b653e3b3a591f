//! Sudoku: read 9×9 grids as people save them, and find where they break a rule.
//!
//! Parse one [`Grid`] with `str::parse`. Take a collection from a file with [`read`], from a text
//! with [`grids`], or from pieces of text with [`stream`]. In a judge's problem, where numbers
//! stand among the grids, use [`Grid::from_words`].
//!
//! # Layouts
//!
//! A cell is a digit from `1` to `9`. An empty one is any of `.` `0` `_` `X` `x` `·` `-` `*`. One
//! file may mix these layouts.
//!
//! **Nine rows**, bare, spaced or framed. Blank lines and borders, the lines of a frame, may stand
//! between them.
//!
//! ```text
//! 53..7....     5 3 0 0 7 0 0 0 0     +---+---+---+
//! 6..195...     6 0 0 1 9 5 0 0 0     |53.|.7.|...|
//! .98....6.     0 9 8 0 0 0 0 6 0     |6..|195|...|
//! ```
//!
//! **A spreadsheet or a table**, with commas, semicolons, tabs or bars. A blank field is an empty
//! cell. Grids may touch, or have [blank rows](#blank-rows) as gaps between them.
//!
//! ```text
//! c1,c2,c3,c4,c5,c6,c7,c8,c9     |---|---|---|---|---|---|---|---|---|
//! 5,3,,,7,,,,                    | 5 | 3 |   |   | 7 |   |   |   |   |
//! 6,,,1,9,5,,,                   | 6 |   |   | 1 | 9 | 5 |   |   |   |
//! ```
//!
//! **Lists** of 9 or 81 cells, as programs and JSON write them. A line may hold one item, one row
//! or many grids. `None`, `null`, `-1` and `""` are empty cells. A list whose only cells are `-1`s
//! is other data, unless it has 9 or 81 items.
//!
//! ```text
//! board = [[5, 3, None, None, 7, None, None, None, None],     "puzzle": [
//!          [6, None, None, 1, 9, 5, None, None, None],          [
//!          [None, 9, 8, None, None, None, None, 6, None],         5,
//! ```
//!
//! **81 cells on one line**, alone or as one field of a record.
//!
//! ```text
//! 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
//! 17,530070000600195…,534678912672195…,easy
//! {"id": 17, "puzzle": "53..7....6..195…"}
//! ```
//!
//! # Blank rows
//!
//! A blank row is a row of blank fields, `,,,,,,,,`. It may be a gap or a grid's empty row, so a
//! grid may have one blank row, but not as its first or last.
//!
//! A *run* is a series of rows, blank or filled, with no other kind of line between them. A line
//! that starts with `#` counts as a blank line, so it ends a run.
//!
//! A grid that is a run of just nine rows may have any blank rows, and so may a grid in a frame.
//! But nine rows that start blank and end filled are refused if no line comes after them. They may
//! be a gap and eight rows, since a spreadsheet does not save an empty last row.
//!
//! If a sheet is refused, fill each empty row with 0s. Also delete any blank rows between a grid's
//! bands, its three groups of three rows.
//!
//! # What is skipped
//!
//! Between grids, the reader skips titles, headers and other lines with words in them, and a count
//! on the first line. It skips a line that starts with `#` anywhere. A grid's first or last row is
//! skipped too if it has a word in it, such as `NA` for a cell, and that grid then lacks a row.
//!
//! It skips the header `0,1,2,3,4,5,6,7,8` as pandas' `to_csv(index=False)` writes it, with commas,
//! semicolons, tabs or bars. That row must be at the top of a grid, in a run of more than nine
//! rows. Any other grid that starts with it is refused. If it is really part of the grid, leave its
//! first cell blank. A header of 1 to 9 is not skipped, since many solved grids start that way.
//!
//! In a record that has a puzzle, it skips any full or empty grid, and a later grid that only adds
//! digits to the puzzle or has just one empty cell. Of two grids that are each full or empty, the
//! first is the puzzle. Each line is read alone, so a solution on a line of its own gets a verdict.
//!
//! A line is a collection, and not a record, if its grids come after `<`, are inside `[` or are all
//! lists. There only full grids are skipped, if there is one for each of the others. So
//! `[puzzle, puzzle]` and `[puzzle, solution, puzzle, solution]` each give two grids, and
//! `[puzzle, solution, puzzle]` is an error.
//!
//! A line of 81 `-` or `*` is a border. It is an empty grid only under a puzzle that has its line
//! to itself, and has that mark for its empty cells.
//!
//! # What is refused
//!
//! The reader stops with an error at a row or a grid of the wrong size, a stray character among
//! cells, text inside a grid, or a record whose puzzle is damaged or missing. It does not read
//! pencil marks, labelled rows, or spaces for empty cells. A title with no word in it, such as
//! `2026-12-25`, looks like a damaged row, so put `#` before it.
//!
//! A line with a word in it may be a row if it has nine columns or more, and one is a lone digit,
//! as in `1 or 3,,,,8,,,7,9`. It is refused on the very next line to a grid of just nine rows, if
//! the row at the grid's other end may stand in for it. That is a blank first or last row, an empty
//! one of `-` or `*`, or pandas' header on top. If the line is a title, put `#` before it.
//!
//! Autocorrect turns `...` into `…`, `--` into `–` or `—`, and straight quotes into curly ones or
//! `«`. A line with such a mark and no word is refused if it has a cell other than `-` or `*`, and
//! nine places or more, unless it reads as a record, a list or a border. A quote counts for one
//! place, and the other marks for three. Type the plain marks again, or put `#` before a title.
//!
//! The reader also refuses columns beside a grid, such as an index, and numbers such as `5.0`
//! outside a list. From Python, save a grid with `np.savetxt(…, fmt='%d')`, or with pandas'
//! `fillna(0).astype(int).to_csv(index=False, header=False)`.
//!
//! # Headers and margins
//!
//! A spreadsheet does not save an empty last row or column, so a header or a margin can take its
//! place. Here a *header* is a first row of 0 to 8 or 1 to 9, with all nine digits written. A
//! *margin* is a first column that has those numbers or is empty. A grid is refused in these
//! cases:
//!
//! - It has blank fields and a digit in its last row, and breaks a rule only because of a header.
//! - It is the text's first grid, has blank fields, a header and a digit in its last row, and the
//!   next grid starts right under it.
//! - It is the text's first grid, has blank fields and a digit in its last column, and breaks a
//!   rule only because of a margin.
//!
//! If it is a header or a margin, delete it first. Then, either way, write 0 in each empty cell, so
//! that all nine rows and columns are saved.
//!
//! In a table with bars that is under a border, only the first case applies, and only if the grid's
//! first two rows are not on adjacent lines. A blank row that is left over in such a table is
//! refused while a grid [waits longer](#when-a-grid-is-yielded), since it may be the last row of a
//! ruled table with a header. Delete the header, or that row if there is none.
//!
//! # Empty rows of dashes
//!
//! A *dash line* has just nine `-` or `*`, with any bars, quotes or separators, but no brackets. It
//! is taken for a border, except in two cases:
//!
//! - With no bars or quotes, it is an empty row under a row that has dashes in the same grid. In a
//!   run of more than nine rows, it counts as blank.
//! - It is an ordinary row if it starts with a bar, and its second word is the mark of the latest
//!   row with dashes, as in `| - - - | - - - | - - - |`. The grid must have a top border, and no
//!   dash line may have been taken for a border there or since.
//!
//! Another line could make up for an empty row that was missed. A row is *doubtful* if it is blank,
//! is a dash line of the first kind, or is 0 to 8 or 1 to 9 with all nine digits written. A grid
//! with dashes for its empty cells is refused in these cases:
//!
//! - Its first or last row is doubtful, and a dash line was taken for a border inside the grid,
//!   just under it or at most two lines above it.
//! - Its first row is doubtful, and an empty row may still come: the row after its ninth counts as
//!   blank, or its last run has fewer than three rows, as in a ruled table.
//!
//! If the line in the error is not a row, delete it. Then, either way, write 0 in each empty cell.
//!
//! # Extra rows
//!
//! A title or a separator with no word in it may read as a row: `3,,,,,,,,`, `3.12.2026`,
//! `123456789` or `_________`. Several such rows can add up to one more grid, and shift the real
//! ones. Two rules find them in a run of six or more grids:
//!
//! - **Alike rows.** A run is refused if it falls into blocks of ten rows, and the blocks' first
//!   rows are alike, or their last rows are. Rows are *alike* if each differs from the first in at
//!   most one cell. Gaps between the blocks, or between an extra row and its grid, do not count.
//!   The last block may have nine rows, or any number if eight blocks come before it. The error is
//!   at the first extra row.
//! - **Shifted grids.** A run is refused if three or more of its grids break a rule, and cutting
//!   the rows elsewhere would mend over half of those. The other cut takes each nine adjacent rows
//!   that make a valid grid, from the top down. They must hold 17 digits or more, and have no blank
//!   row or pandas' header among them. The error is at the first grid that breaks a rule.
//!
//! Start each extra row with `#`. Whole grids can still match either rule and be refused. If a run
//! has no extra rows, put a title with a word in it between its grids.
//!
//! Neither rule refuses whole grids that each have a gap under them or pandas' header over them.
//! The first also passes grids so empty that three quarters of their rows are alike.
//!
//! The second passes versions of one puzzle, such as copies with a different slip in each. For
//! that, each grid must *agree* with the one above it: the two have the same digit in five of every
//! six cells that both fill, and the digits that they share break no rule. So two adjacent copies
//! with the same slip do not agree.
//!
//! # When a grid is yielded
//!
//! A lost or extra row shifts every grid after it, so a grid waits until a later line shows that
//! the rows fit. After any error, even a failed read, the grids that still wait are not yielded.
//!
//! - A grid of rows waits for the end of the run that it ends in, so grids that touch come
//!   together. At most 65,536 rows wait. Then the grids in the upper half are yielded, and a later
//!   error counts only the rows under them.
//! - Blank lines or borders inside a grid can hide where it ends. So a grid waits longer if it has
//!   one just above its eighth or ninth row, as in double-spaced text, or if it has any and stands
//!   under a gap. That grid and those after it wait for a title, a one-line grid or the end of the
//!   text. At most 7,281 grids wait, and then each new one releases the oldest.
//!
//! # What can be misread
//!
//! A file that looks like whole grids is read as those grids:
//!
//! - In a run of just nine rows, a gap can stand in for a lost row. A row counts as lost if it
//!   starts with `#`, or if it has a word and the rule under [What is refused](#what-is-refused)
//!   does not find it.
//! - A header or a margin in place of an unsaved row or column is missed if the grid breaks no rule
//!   with it, breaks one either way, or has no blank fields. The cells are then one place off,
//!   which can hide a conflict in a box, or make one.
//! - A margin is missed in any grid but the text's first.
//! - A header, a footer or a separator can stand in for an empty row of dashes, if the grid has two
//!   such rows or no other empty cell. A footer of 1 to 9 can also stand in for an empty first row
//!   of dashes that passes for a gap under another grid.
//! - Any added row can go unseen if its grid's first or last row is blank, since the blank row then
//!   passes for a gap. Where grids touch, that blank row may be in a later grid.
//! - Extra rows can add up to a grid, and a lost row can cancel an extra one. Unless the extra rows
//!   are alike and ten apart, the shift is missed if it covers only a few grids, or if the grids
//!   have few digits, have blank rows, really break a rule or are versions of one puzzle. Among
//!   nearly empty grids and in double-spaced text, alike rows are missed too.
//! - Lost rows can add up to a grid, as when nine grids that touch each lack a row.
//! - A file that is cut off inside a grid can pass for whole if an earlier grid's first row is
//!   blank. That row passes for a gap, which shifts the grids that touch under it.
//! - Nine puzzles side by side are read as one grid to a line. Nine puzzles that each fill a column
//!   of 81 cells are read as one grid to every nine rows.
//! - A separator of nine cells under each band can pass for a row.
//! - If a sheet has space between a grid's bands or rows, and no more than that between its grids,
//!   the space does not show where a grid ends. The sheet can then be cut into the wrong grids.
//! - A wholly blank grid can pass for a gap, and a wholly empty grid of dashes for borders.
//! - A puzzle that is mostly lost or in an unknown notation can pass for a title or a label.
//! - In a run too long to wait for, the upper grids are yielded before a fault further down can
//!   show that they were shifted.

// The rule comes first, here and so in a submission.
mod grid;

mod conflict;
mod digit;
mod from_words;
mod place;
mod read;

pub use self::conflict::Conflict;
pub use self::digit::Digit;
pub use self::grid::{CellError, Grid};
pub use self::place::{Cell, Unit, UnitKind};
pub use self::read::{grids, read, stream, Entry};
