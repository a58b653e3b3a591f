//! Sudoku: read 9×9 grids as people save them, and find where they break a rule.
//!
//! Parse one [`Grid`] with `str::parse`, a collection in memory with [`grids`], or a collection
//! of any size with [`stream`].
//!
//! # Layouts
//!
//! A cell is a digit from `1` to `9`, or one of `.`, `0`, `_`, `X`, `x` and `·` when empty. Each
//! line is read on its own, as the first of these that fits:
//!
//! | Line | What it holds |
//! |---|---|
//! | Comment | `#`, then anything |
//! | Grid | A field of 81 cells. Fields end at white space, `,`, `;`, `:`, bars and quotes. The others are ignored |
//! | Rule | Only `-`, `+`, `=`, `*`, `~`, bars and box-drawing characters |
//! | Note | A title, header or remark: words, or anything else that is not mostly cells |
//! | Row | Nine cells, with any white space, `,`, `;`, bars and quotes around them. Or nine fields split by `,`, `;` or tabs, where an empty field is an empty cell |
//! | Blank | White space or separators |
//!
//! Nine rows make a grid. Comments, rules and blank lines may come between them.
//!
//! # What is refused
//!
//! Where reading on would be a guess, the result is an error:
//!
//! - A row with the wrong number of cells or a stray character. That covers pencil marks, spaces
//!   for empty cells, and a title that is mostly cells, such as a bare date. Put `#` before those.
//! - A damaged one-line puzzle, even with a whole solution beside it. Any field longer than 27
//!   characters that has cells and hardly any letters counts as the puzzle.
//! - A note, or two rules in a row, inside a grid.
//! - Adjacent rows that run past a ninth, unless they are whole grids. So a grid is yielded only
//!   once the line after it has been read.
//! - A row of empty fields right after a ninth row, since a spreadsheet saves a gap that way.
//! - Empty fields and a tenth field in one grid, since either could be the mistake.

// The rule comes first, here and so in a submission.
mod grid;

mod conflict;
mod digit;
mod place;
mod read;

pub use self::conflict::Conflict;
pub use self::digit::Digit;
pub use self::grid::Grid;
pub use self::place::{Cell, Unit, UnitKind};
pub use self::read::{grids, stream, Entry};
