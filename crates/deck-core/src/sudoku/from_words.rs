//! A grid among other words, as a judge's problem gives it.

use super::grid::Grid;
use crate::text::counted;
use crate::ParseError;

impl Grid {
    /// Takes the next 81 cells: digits, with `.` or `0` for an empty one.
    ///
    /// The cells may be split into words in any way. It passes over `|`, `+` and `-`, and takes any
    /// words of just those after the last cell, so that a number can follow a frame. Unlike
    /// `str::parse`, it knows no titles and no other layouts.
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
    /// Also at a negative number, such as `-1` for an empty cell. That is a `-` and a digit at the
    /// start of a word or just after a `|`, so the dashes of `530-170-000` are passed over.
    pub fn from_words(words: &mut crate::Words<'_>) -> Result<Self, ParseError> {
        let mut grid = Grid::default();
        let mut count = 0;
        while count < 81 {
            let word = words.next_word().ok_or_else(|| {
                ParseError::new(words.here(), &counted(count, "cell"), "81 in a grid")
            })?;
            if let Some(number) = word.split(|c| c == '|').find(|part| is_negative(part.as_str())) {
                return Err(ParseError::unexpected(number, CELL));
            }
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

fn is_negative(text: &str) -> bool {
    matches!(text.as_bytes(), [b'-', b'0'..=b'9', ..])
}
