//! Writes grids as people keep them.

use super::{Cells, Rng};

/// One way to write a grid as rows.
pub struct Layout {
    /// Above the grid, between its bands and below it.
    rules: [&'static str; 3],
    /// At each end of a row, between its boxes and between its cells.
    gaps: [&'static str; 3],
    /// Whether an empty cell is an empty field.
    fields: bool,
}

const fn layout(rules: [&'static str; 3], gaps: [&'static str; 3], fields: bool) -> Layout {
    Layout { rules, gaps, fields }
}

pub const FRAME: Layout = layout(["+---+---+---+\n"; 3], ["|", "|", ""], false);
pub const PLAIN: Layout = layout([""; 3], [""; 3], false);
pub const LAYOUTS: [Layout; 14] = [
    FRAME,
    PLAIN,
    layout([""; 3], ["", " ", " "], false),
    layout(["", "\n", ""], ["", ", ", ","], false),
    layout(["", "\n", ""], ["", " \t", " "], false),
    layout(["", "------+-------+------\n", ""], ["", " | ", " "], false),
    layout(["", "---!---!---\n", ""], ["", "!", ""], false),
    layout(["*-----------*\n", "|---+---+---|\n", "*-----------*\n"], ["|", "|", ""], false),
    layout([".---.---.---.\n", ":---+---+---:\n", "'---'---'---'\n"], ["|", "|", ""], false),
    layout(["╔═══╦═══╗\n", "╠═══╬═══╣\n", "╚═══╩═══╝\n"], ["║", "┆", "│"], false),
    layout([""; 3], ["", ",", ","], true),
    layout([""; 3], ["", ";", ";"], true),
    layout([""; 3], ["", "\t", "\t"], true),
    layout([""; 3], ["\"", "\",\"", "\",\""], true),
];

pub const EMPTIES: [&str; 6] = [".", "0", "_", "X", "x", "·"];

/// One string for each cell.
pub fn symbols(cells: &Cells, empty: &str) -> Vec<String> {
    cells.iter().map(|&cell| if cell == 0 { empty.into() } else { cell.to_string() }).collect()
}

pub fn line(cells: &Cells) -> String {
    symbols(cells, ".").concat()
}

impl Layout {
    pub fn rows(&self, cells: &Cells, empty: &str) -> Vec<Vec<String>> {
        symbols(cells, if self.fields { "" } else { empty }).chunks(9).map(<[_]>::to_vec).collect()
    }

    /// Writes any number of rows, of any lengths.
    pub fn join(&self, rows: &[Vec<String>]) -> String {
        let [edge, between_boxes, between_cells] = self.gaps;
        let row = |row: &Vec<String>| {
            let boxes: Vec<String> = row.chunks(3).map(|three| three.join(between_cells)).collect();
            format!("{edge}{}{edge}\n", boxes.join(between_boxes))
        };
        let rows: Vec<String> = rows.iter().map(row).collect();
        // Rows past the ninth stay in the last band.
        let bands = [&rows[..3], &rows[3..6], &rows[6..]].map(|band| band.concat());
        [self.rules[0], &bands.join(self.rules[1]), self.rules[2]].concat()
    }

    pub fn write(&self, cells: &Cells) -> String {
        self.join(&self.rows(cells, "."))
    }
}

/// A line with `puzzle` among other fields.
pub fn record(rng: &mut Rng, puzzle: &str) -> String {
    let solution = "123456789".repeat(9);
    match rng.below(5) {
        0 => format!("{puzzle}\n"),
        1 => format!("17,\"{puzzle}\",{solution},2.5\n"),
        2 => format!("{puzzle}:1:{solution}\n"),
        3 => format!("00a3f09c1e42 {puzzle} # rated 7.1\n"),
        _ => format!("{puzzle}|{solution}\n"),
    }
}

/// A few grids in mixed layouts with notes between them, and the line that each starts on.
pub fn collection(rng: &mut Rng) -> (String, Vec<(usize, Cells)>) {
    let (mut text, mut grids) = (String::new(), Vec::new());
    for _ in 0..=rng.below(4) {
        text += rng.pick(&[
            "\n",
            " \n\n",
            "Grid 01\n",
            "# 123456789\n",
            "Πίνακας 7\n",
            "puzzle,solution\n",
            "数独 第3题\n",
        ]);
        let (cells, empty) = (rng.cells(), rng.pick(&EMPTIES));
        grids.push((text.lines().count() + 1, cells));
        let grid = match LAYOUTS.get(rng.below(LAYOUTS.len() + 4)) {
            Some(layout) => layout.join(&layout.rows(&cells, empty)),
            None => record(rng, &symbols(&cells, empty).concat()),
        };
        let (indent, trail) = (rng.pick(&["", "", " ", "\u{a0} "]), rng.pick(&["", "", " \u{a0}"]));
        text.extend(grid.lines().flat_map(|line| [indent, line, trail, "\n"]));
    }
    (text, grids)
}

/// The bytes of `text` as some editor would save it.
pub fn save(rng: &mut Rng, text: &str) -> Vec<u8> {
    // No CR is mixed with a bare LF, as the two would join into one line end.
    let ends: &[&str] = rng.pick(&[&["\n"], &["\r\n"], &["\r"], &["\n", "\r\n"], &["\r", "\r\n"]]);
    let text: String = text.lines().flat_map(|line| [line, rng.pick(ends)]).collect();
    let text = match rng.below(3) {
        0 => text.trim_end_matches(['\r', '\n']).to_string(),
        1 => text + "\x1a",
        _ => text,
    };
    let marked = format!("\u{feff}{text}");
    match rng.below(4) {
        0 => text.into_bytes(),
        1 => marked.into_bytes(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}
