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
//! **Nine rows**, bare, spaced or framed. Rules and blank lines may stand between them.
//!
//! ```text
//! 53..7....     5 3 0 0 7 0 0 0 0     +---+---+---+
//! 6..195...     6 0 0 1 9 5 0 0 0     |53.|.7.|...|
//! .98....6.     0 9 8 0 0 0 0 6 0     |6..|195|...|
//! ```
//!
//! **A spreadsheet or a table**, with commas, semicolons, tabs or bars. A blank field is an empty
//! cell. Grids may touch, or have rows of blank fields as gaps between them. A grid's empty row
//! looks like a gap, so in a run of more than nine rows, each grid must start and end with a filled
//! row. Put a `0` in each empty row to fill it.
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
//! # What is skipped
//!
//! Between grids, the reader skips titles, headers and other lines with words in them, and a count
//! on the first line. It skips a line that starts with `#` anywhere. In a record it skips the other
//! fields: a full grid beside a puzzle is taken for its solution, and a grid that only adds digits
//! to the puzzle for its progress. Neither is checked. Progress is skipped only if it comes after
//! the puzzle. A puzzle in a notation that the reader does not know passes for a label, so a
//! solution beside it gets the verdict.
//!
//! In one record, a wholly empty grid beside an unfinished puzzle is skipped, whichever comes
//! first. It counts if it is a list, or if a `[` or `<` before the grids makes them a collection.
//!
//! Each line is read alone, so a solution or an empty grid on a line of its own is a grid like any
//! other, and gets its own verdict.
//!
//! # What is refused
//!
//! The reader stops with an error at a row or a grid of the wrong size, a stray character among
//! cells, text inside a grid, or a record whose puzzle is damaged or missing. It does not read
//! pencil marks, labelled rows, or spaces for empty cells. A title with no word in it, such as
//! `2026-12-25`, looks like a damaged row, so put `#` before it. A wholly empty row of `-` or `*`
//! can be taken for a rule, which ends in an error.
//!
//! Rows are counted before they are trusted, so a grid is yielded only after the line under it. In
//! a spreadsheet with rows of blank fields, that can be as late as the end of the sheet.
//!
//! # What can be misread
//!
//! A damaged file that looks like a whole one is read. So a first record that has lost most of its
//! puzzle can pass for a title, or for a full grid with an id.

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
