//! Writes a grid as pandas, tabulate and rich export a table, with or without a header or a footer.

use crate::common::layouts::symbols;
use crate::common::Cells;

/// One way to export a table.
#[derive(Clone, Copy)]
pub struct Export {
    /// Before a row's fields, between them and after them.
    row: [&'static str; 3],
    /// At the top, above the first row or the footer, between the rows, and at the bottom.
    rules: [&'static str; 4],
}

const RULE: &str = "+---+---+---+---+---+---+---+---+---+\n";
pub const COMMAS: Export = Export { row: ["", ",", "\n"], rules: [""; 4] };
pub const TABS: Export = Export { row: ["", "\t", "\n"], ..COMMAS };
pub const SPACES: Export = Export { row: ["", " ", "\n"], ..COMMAS };
pub const BARS: Export = Export { row: ["", "|", "\n"], ..COMMAS };
pub const QUOTES: Export = Export { row: ["\"", "\",\"", "\"\n"], ..COMMAS };
pub const MARKDOWN: Export =
    Export { row: ["| ", " | ", " |\n"], rules: ["", "|-|-|-|-|-|-|-|-|-|\n", "", ""] };
pub const BOX: Export = Export { rules: [RULE, RULE, "", RULE], ..MARKDOWN };
pub const RULED_BOX: Export = Export { rules: [RULE; 4], ..MARKDOWN };
/// A box with no space in it, whose empty row of dashes is always taken for a border.
pub const TIGHT_BOX: Export = Export { row: ["|", "|", "|\n"], ..BOX };

/// A header or a footer of blank fields.
pub const BLANK: [u8; 9] = [0; 9];

impl Export {
    pub fn write(self, header: Option<[u8; 9]>, cells: &Cells, empty: &str) -> String {
        self.write_between([header, None], cells, empty)
    }

    /// Writes `cells` under a header and over a footer, where there is one.
    pub fn write_between(self, ends: [Option<[u8; 9]>; 2], cells: &Cells, empty: &str) -> String {
        let ([left, gap, right], [top, above_rows, between, bottom]) = (self.row, self.rules);
        let line = |fields: &[String]| format!("{left}{}{right}", fields.join(gap));
        let end = |row: [u8; 9]| line(&symbols(&row, if row == BLANK { "" } else { "0" }));
        let head = ends[0].map_or(String::new(), end);
        let foot = ends[1].map_or(String::new(), |row| above_rows.to_string() + &end(row));
        let rows = Vec::from_iter(symbols(cells, empty).chunks(9).map(line));
        format!("{top}{head}{above_rows}{}{foot}{bottom}", rows.join(between))
    }
}
