//! A grid among other words, as a judge's problem gives it.
//!
//! Only `pub` and `pub(super)` functions may name `Words`, since the bundler prunes nothing else.
//! An import or a private helper would pull that module into the `sudoku` bundle, which is full.

use super::grid::Grid;
use crate::span::Span;
use crate::text::{counted, is_decimal, is_separator};
use crate::ParseError;

impl Grid {
    /// Takes the next grid: 81 cells, which are digits, with `.` or `0` for an empty one.
    ///
    /// A line holds one cell, a row of nine or all 81, split into words in any way. It passes over
    /// `|`, `+` and `-`, and over lines with no cell, such as a frame's borders. Unlike
    /// `str::parse`, it knows no titles and no other layouts.
    ///
    /// Other words may stand before the grid on its first line, and after a one-line grid or a
    /// frame's bottom border. A grid of several lines takes the whole line that has its last cell.
    /// A one-line grid takes a `|` that closes its line. Either then takes any borders: words of
    /// just `|`, `+` and `-` that stand together on a line, with three marks or more in all. So the
    /// sign of a next line `- 5` is left.
    ///
    /// It counts cells and does not match borders, so a lost or extra cell or row can shift this
    /// grid and those after it. Before you trust any grid, read them all and check
    /// `words.is_empty()`. Even that misses slips that cancel out or add up to whole grids.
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
    /// - At any other character.
    /// - After the last word of a line that has any other number of cells.
    /// - If the text ends before the 81st cell, or the lines add up to more than 81.
    /// - At a `-` just before a digit, anywhere in a word, since `-1` may stand for an empty cell.
    ///   So `530-170-000` is refused too.
    /// - At a digit and `.0`, such as `5.0`, that is a whole word or a part of one between bars.
    ///   It may be one number or three cells.
    pub fn from_words(words: &mut crate::Words<'_>) -> Result<Self, ParseError> {
        let mut grid = Grid::default();
        let (mut count, mut on_line) = (0, 0);
        while let Some(word) = words.next_word() {
            if let Some(number) = find_negative(word).or_else(|| find_decimal(word)) {
                return Err(ParseError::unexpected(number, CELL));
            }
            for cell in word.chars_where(|c| !is_frame(c)) {
                let value = match *cell.as_str().as_bytes() {
                    [b'.'] => 0,
                    [digit @ b'0'..=b'9'] => digit - b'0',
                    _ => return Err(ParseError::unexpected(cell, CELL)),
                };
                // Cells past the 81st are only counted, for the error.
                if count < 81 {
                    grid.cells[count] = value;
                }
                count += 1;
                on_line += 1;
            }
            // Only a one-line grid may end before its line does.
            if on_line == 81 || words.is_at_line_end() {
                if !matches!(on_line, 0 | 1 | 9 | 81) {
                    let expected = "1, 9 or 81 on a line, with . or 0 for each empty one";
                    return Err(ParseError::new(words.here(), &counted(on_line, "cell"), expected));
                }
                if count >= 81 {
                    break;
                }
                on_line = 0;
            }
        }
        if count != 81 {
            return Err(ParseError::new(words.here(), &counted(count, "cell"), "81 in a grid"));
        }
        take_borders(words);
        Ok(grid)
    }
}

const CELL: &str = "a cell: 1 to 9, or . or 0 for an empty one";
/// Fewer marks may be a problem's own signs, such as `-` or `++`.
const SHORTEST_BORDER: usize = 3;

/// Takes a `|` that closes the line, and then any borders.
pub(super) fn take_borders(words: &mut crate::Words<'_>) {
    if words.here().as_str().trim_matches(is_separator) == "|" {
        words.next_word();
    }
    // Look ahead, and take the marks of a line only once they are enough for a border.
    let (mut ahead, mut marks) = (words.clone(), 0);
    while let Some(word) = ahead.next_word().filter(|word| word.as_str().chars().all(is_frame)) {
        marks += word.as_str().len();
        if marks >= SHORTEST_BORDER {
            *words = ahead.clone();
        }
        if ahead.is_at_line_end() {
            if marks < SHORTEST_BORDER {
                break;
            }
            marks = 0;
        }
    }
}

fn is_frame(c: char) -> bool {
    matches!(c, '|' | '+' | '-')
}

/// The first `-` that is just before a digit, with that digit.
fn find_negative(word: Span<'_>) -> Option<Span<'_>> {
    let mut pairs = word.as_str().as_bytes().windows(2);
    let at = pairs.position(|pair| matches!(pair, [b'-', b'0'..=b'9']))?;
    Some(word.split_at(at).1.split_at(2).0)
}

/// The first part between bars that is a digit and `.0`.
fn find_decimal(word: Span<'_>) -> Option<Span<'_>> {
    let mut parts = word.split(|c| c == '|');
    parts.find(|part| is_decimal(part.as_str()))
}
