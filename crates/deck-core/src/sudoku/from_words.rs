//! A grid among other words, as a judge's problem gives it.

use super::grid::Grid;
use crate::text::counted;
use crate::ParseError;

impl Grid {
    /// Takes the next 81 cells: digits, with `.` or `0` for an empty one.
    ///
    /// The cells may be split into words in any way. It passes over `|`, `+` and `-`, and takes any
    /// words of just those after the last cell, so that a number can follow a frame. Unlike
    /// `str::parse`, it knows no titles and no other layouts, and to it `-1` is a 1.
    ///
    /// ```
    /// use deck_core::{sudoku::Grid, Words};
    ///
    /// let text = format!("2\n{}\n{}", Grid::default(), "1 2 3 4 5 6 7 8 9\n".repeat(9));
    /// let mut words = Words::new(&text);
    /// let mut verdicts = Vec::new();
    /// for _ in 0..words.read::<usize>()? {
    ///     verdicts.push(Grid::from_words(&mut words)?.is_valid());
    /// }
    /// assert_eq!(verdicts, [true, false]);
    /// assert!(words.is_empty());
    /// # Ok::<(), deck_core::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// At any other character, at the end of the text, or at a word that runs past the 81st cell.
    pub fn from_words(words: &mut crate::Words<'_>) -> Result<Self, ParseError> {
        let mut grid = Grid::default();
        let mut count = 0;
        while count < 81 {
            let word = words.next_word().ok_or_else(|| {
                ParseError::new(words.here(), &counted(count, "cell"), "81 in a grid")
            })?;
            for cell in word.chars_where(|c| !is_frame(c)) {
                if count == 81 {
                    return Err(ParseError::unexpected(cell, "the word to end at the 81st cell"));
                }
                grid.cells[count] = match *cell.as_str().as_bytes() {
                    [b'.'] => 0,
                    [digit @ b'0'..=b'9'] => digit - b'0',
                    _ => return Err(ParseError::unexpected(cell, CELL)),
                };
                count += 1;
            }
        }
        words.skip_while(|word| word.chars().all(is_frame));
        Ok(grid)
    }
}

const CELL: &str = "a cell: 1 to 9, or . or 0 for an empty one";

fn is_frame(c: char) -> bool {
    matches!(c, '|' | '+' | '-')
}
