//! Writes grids as people keep them.

use super::{Cells, Rng};

/// One way to write a grid as rows.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// Above the grid, between its bands and below it.
    rules: [&'static str; 3],
    /// Before and after a row.
    edges: [&'static str; 2],
    /// Between its boxes and between its cells.
    gaps: [&'static str; 2],
    /// An empty cell, if the layout leaves no choice.
    empty: Option<&'static str>,
    /// How many lines come before the one that the grid starts on.
    head: usize,
}

const fn drawn(
    rules: [&'static str; 3],
    edges: [&'static str; 2],
    gaps: [&'static str; 2],
) -> Layout {
    Layout { rules, edges, gaps, empty: None, head: 0 }
}

const fn fields(edges: [&'static str; 2], gap: &'static str, empty: &'static str) -> Layout {
    Layout { empty: Some(empty), ..drawn([""; 3], edges, [gap; 2]) }
}

impl Layout {
    const fn inside(self, above: &'static str, below: &'static str, head: usize) -> Self {
        Layout { rules: [above, "", below], head, ..self }
    }
}

const BARE: [&str; 2] = ["", "\n"];
const BARS: [&str; 2] = ["|", "|\n"];
const TABLE: Layout = fields(["| ", " |\n"], " | ", " ");

pub const FRAME: Layout = drawn(["+---+---+---+\n"; 3], BARS, ["|", ""]);
pub const PLAIN: Layout = drawn([""; 3], BARE, [""; 2]);
pub const SPACED: Layout = drawn([""; 3], BARE, [" "; 2]);
pub const SHEET: Layout = fields(BARE, ";", "");
pub const LAYOUTS: [Layout; 27] = [
    FRAME,
    PLAIN,
    SPACED,
    drawn(["", "\n", ""], BARE, [", ", ","]),
    drawn(["", "\n", ""], BARE, [" \t", " "]),
    drawn(["", "------+-------+------\n", ""], BARE, [" | ", " "]),
    drawn(["", "---!---!---\n", ""], BARE, ["!", ""]),
    drawn(["*-----------*\n", "|---+---+---|\n", "*-----------*\n"], BARS, ["|", ""]),
    drawn([".---.---.---.\n", ":---+---+---:\n", "'---'---'---'\n"], BARS, ["|", ""]),
    drawn(["╔═══╦═══╗\n", "╠═══╬═══╣\n", "╚═══╩═══╝\n"], ["║", "║\n"], ["┆", "│"]),
    // Spreadsheets and tables.
    SHEET,
    fields(BARE, "\t", ""),
    fields(["\"", "\"\n"], "\",\"", ""),
    fields(BARE, ",", "").inside("A,B,C,D,E,F,G,H,I\n", "", 1),
    Layout { edges: ["| ", " |\n----\n"], ..TABLE.inside("----\n", "", 0) },
    TABLE.inside("| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\n", "", 1),
    // Lists, a row to a line.
    fields(["    [", "],\n"], ", ", "None").inside("board = [\n", "]\n", 1),
    fields(["[", "],\n"], ", ", "0").inside("grid = [", "]\n", 0),
    fields([" [", "]\n"], " ", "0").inside("[", "]\n", 0),
    fields(["  {", "},\n"], ", ", "0").inside("int grid[9][9] = {\n", "};\n", 1),
    fields(["vec!['", "'],\n"], "', '", ".").inside("\"7\": [\n", "],\n", 1),
    drawn([""; 3], ["\"", "\",\n"], [""; 2]).inside("[\n", "]\n", 1),
    // A grid to a line.
    fields(["[", "],"], ",", "null").inside("{\"id\": 17, \"rows\": [", "]}\n", 0),
    fields(["[\"", "\"], "], "\", \"", "").inside("board = [", "]\n", 0),
    fields(["", ", "], ", ", "0").inside("let grid: [u8; 81] = [", "];\n", 0),
    fields(["\"", "\","], "", ".").inside("[", "]\n", 0),
    fields(["", " "], " ", ".").inside("", "\n", 0),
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
        symbols(cells, self.empty.unwrap_or(empty)).chunks(9).map(<[_]>::to_vec).collect()
    }

    /// Writes any number of rows, of any lengths.
    pub fn join(&self, rows: &[Vec<String>]) -> String {
        let ([left, right], [between_boxes, between_cells]) = (self.edges, self.gaps);
        let row = |row: &Vec<String>| {
            let boxes: Vec<String> = row.chunks(3).map(|three| three.join(between_cells)).collect();
            format!("{left}{}{right}", boxes.join(between_boxes))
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
    match rng.below(7) {
        0 => format!("{puzzle}\n"),
        1 => format!("{{\"puzzle\": \"{puzzle}\", \"solution\": \"{solution}\"}}\n"),
        2 => format!("17,\"{puzzle}\",{solution},2.5\n"),
        3 => Vec::from_iter(puzzle.matches(|_| true)).join(",") + "\n",
        4 => format!("{puzzle}:1:{solution}\n"),
        5 => format!("00a3f09c1e42 {puzzle} # rated 7.1\n"),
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
        let layout = LAYOUTS.get(rng.below(LAYOUTS.len() + 6));
        grids.push((text.lines().count() + 1 + layout.map_or(0, |layout| layout.head), cells));
        let grid = match layout {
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
