//! Writes a grid as pandas and tabulate export a table, with or without a header of numbers.

use crate::common::layouts::symbols;
use crate::common::Cells;

/// One way to export a table.
#[derive(Clone, Copy)]
pub struct Export {
    /// Before a row's fields, between them and after them.
    row: [&'static str; 3],
    /// Above the header, above the first row, between the rows and under the last.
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

impl Export {
    pub fn write(self, header: Option<[u8; 9]>, cells: &Cells, empty: &str) -> String {
        let ([left, gap, right], [top, above_rows, between, bottom]) = (self.row, self.rules);
        let line = |fields: &[String]| format!("{left}{}{right}", fields.join(gap));
        let head = header.map_or(String::new(), |row| line(&symbols(&row, "0")));
        let rows = Vec::from_iter(symbols(cells, empty).chunks(9).map(line));
        format!("{top}{head}{above_rows}{}{bottom}", rows.join(between))
    }
}
