//! Draws a grid as the statement does.

use std::fmt;

use super::grid::{Grid, RULE};

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.to_line();
        for start in (0..81).step_by(9) {
            if start % 27 == 0 {
                writeln!(f, "{}", RULE)?;
            }
            let row = &line[start..];
            writeln!(f, "|{}|{}|{}|", &row[..3], &row[3..6], &row[6..9])?;
        }
        f.write_str(RULE)
    }
}
