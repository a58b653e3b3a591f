//! Sudoku: read 9×9 grids as people save them, and find where they break a rule.
//!
//! Parse one [`Grid`] with `str::parse`. Take a collection from a file with [`read`], from a text
//! with [`grids`], or from pieces of text with [`stream`].
//!
//! # Layouts
//!
//! A cell is a digit from `1` to `9`, or one of `.` `0` `_` `X` `x` `·` `-` `*` when empty. Fields
//! end at white space, `,` `;` `:` `=` `#`, bars, quotes, brackets and tags. A line is the first
//! of these that fits:
//!
//! | Line | What it holds | Example |
//! |---|---|---|
//! | Comment | `#`, then anything | `# 2026-12-25` |
//! | Rule | Only dashes, `+` `=` `~`, bars and box drawing | `+---+---+---+` |
//! | Record | Fields of 81 cells, and any others | `17,53..7…,easy` |
//! | List | 9 or 81 cells in brackets, or nine lists of nine, with any label. `None`, `null` and `""` are empty | `board = [[5, 3, None, …],` |
//! | Row or grid | 9 or 81 cells, with any spaces, commas, bars, quotes or brackets. Or that many fields between commas, semicolons, tabs or bars, where a blank one is empty | `5;3;;;7;;;;` |
//! | Note | Two different letters, with any date or number. Or signs, unless the line is a row but for them. Or a number, on the first line or in brackets | `Hard 12.05.2024` |
//!
//! Nine rows make a grid, and blank lines, comments and rules may come between them. A row of blank
//! fields next to a grid is a gap, unless the grid needs it to make nine. So is a line of nine bare
//! dashes, once a row has had dashes for its empty cells.
//!
//! Each unfinished grid on a line is a puzzle, and the full ones are their solutions. With no
//! unfinished one, the full ones count. Unless `[` or `<` comes first, two more things are
//! skipped: a grid that only adds digits to the puzzle before it, or has just one empty cell; and
//! the second of just two full grids.
//!
//! # What is refused
//!
//! - A row with the wrong number of cells, a stray character or spaces for empty cells. That covers
//!   a title with no word, such as `2026-12-25`: put `#` before it.
//! - A field that was meant as a grid. It has over 64 cells; or over 27 and no letter; or over 10,
//!   with `..` and a digit; or 81 marks and no word; or it is rounded, as `5.3007E+80`.
//! - A record with no grid and no word where the record above had its puzzle, or with an empty
//!   field before a full grid. A list in which only some puzzles have a solution.
//! - A note with a grid's cells in it. Nine notes in a row that each have nine cells or fields.
//! - A note, or two rules in a row, inside a grid. Blank fields in rows of different widths.
//! - Adjacent rows that run past a ninth, unless they are whole grids. So a grid is yielded only
//!   once the line after it has been read.
//! - Blank rows that could be either gaps or part of a grid.
//!
//! # What is left unread
//!
//! Pencil marks, and one cell to a line, are errors. A saved game's other nine-row sections count
//! as grids. A grid with no digit is a rule if it is all dashes, and a gap if it is blank fields
//! right under another. A gap beside eight rows stands in for the ninth, even if that was lost. A
//! first record that has lost most of its puzzle may pass for a note, or for a full grid with an id.

// The rule comes first, here and so in a submission.
mod grid;

mod conflict;
mod digit;
mod place;
mod read;

pub use self::conflict::Conflict;
pub use self::digit::Digit;
pub use self::grid::{CellError, Grid};
pub use self::place::{Cell, Unit, UnitKind};
pub use self::read::{grids, read, stream, Entry};
