//! Writes grids as people keep them.

use super::{Cells, Rng};

/// One way to write a grid as rows.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// Above the grid, between its bands and below it.
    borders: [&'static str; 3],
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
    borders: [&'static str; 3],
    edges: [&'static str; 2],
    gaps: [&'static str; 2],
) -> Layout {
    Layout { borders, edges, gaps, empty: None, head: 0 }
}

const fn fields(edges: [&'static str; 2], gap: &'static str, empty: &'static str) -> Layout {
    Layout { empty: Some(empty), ..drawn([""; 3], edges, [gap; 2]) }
}

impl Layout {
    const fn inside(self, above: &'static str, below: &'static str, head: usize) -> Self {
        Layout { borders: [above, "", below], head, ..self }
    }
}

const BARE: [&str; 2] = ["", "\n"];
const BARS: [&str; 2] = ["|", "|\n"];
const TABLE: Layout = fields(["| ", " |\n"], " | ", " ");

// Drawn grids.
pub const FRAME: Layout = drawn(["+---+---+---+\n"; 3], BARS, ["|", ""]);
pub const SPACED_FRAME: Layout =
    drawn(["+-------+-------+-------+\n"; 3], ["| ", " |\n"], [" | ", " "]);
pub const PLAIN: Layout = drawn([""; 3], BARE, [""; 2]);
pub const SPACED: Layout = drawn([""; 3], BARE, [" "; 2]);
const COMMA_BANDS: Layout = drawn(["", "\n", ""], BARE, [", ", ","]);
const TAB_BANDS: Layout = drawn(["", "\n", ""], BARE, [" \t", " "]);
const INNER_BORDERS: Layout = drawn(["", "------+-------+------\n", ""], BARE, [" | ", " "]);
const BANG_BARS: Layout = drawn(["", "---!---!---\n", ""], BARE, ["!", ""]);
const STAR_FRAME: Layout =
    drawn(["*-----------*\n", "|---+---+---|\n", "*-----------*\n"], BARS, ["|", ""]);
const DOTTED_FRAME: Layout =
    drawn([".---.---.---.\n", ":---+---+---:\n", "'---'---'---'\n"], BARS, ["|", ""]);
const BOX_DRAWING: Layout =
    drawn(["╔═══╦═══╗\n", "╠═══╬═══╣\n", "╚═══╩═══╝\n"], ["║", "║\n"], ["┆", "│"]);

// Spreadsheets and tables.
pub const SHEET: Layout = fields(BARE, ";", "");
const TAB_SHEET: Layout = fields(BARE, "\t", "");
const QUOTED_SHEET: Layout = fields(["\"", "\"\n"], "\",\"", "");
const LETTERED_SHEET: Layout = fields(BARE, ",", "").inside("A,B,C,D,E,F,G,H,I\n", "", 1);
const NUMBERED_SHEET: Layout = fields(BARE, ",", "0").inside("c1,c2,c3,c4,c5,c6,c7,c8,c9\n", "", 1);
const BORDERED_TABLE: Layout =
    Layout { edges: ["| ", " |\n----\n"], ..TABLE.inside("----\n", "", 0) };
const MARKDOWN: Layout = TABLE.inside("| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\n", "", 1);

// Lists with an item to a line.
pub const INDENTED_JSON: Layout =
    fields(["  [\n    ", "\n  ],\n"], ",\n    ", "0").inside("[\n", "]\n", 1);
const INDENTED_STRINGS: Layout = fields(["[\n\t\"", "\"\n],\n"], "\",\n\t\"", "").inside(
    "{\n\"id\": 17,\n\"rows\": [\n",
    "]\n}\n",
    3,
);

// Lists with a row to a line.
const PYTHON_NONE: Layout = fields(["    [", "],\n"], ", ", "None").inside("board = [\n", "]\n", 1);
const PYTHON_NAMED: Layout = fields(["[", "],\n"], ", ", "0").inside("grid = [", "]\n", 0);
const NUMPY: Layout = fields([" [", "]\n"], " ", "0").inside("[", "]\n", 0);
const C_ARRAY: Layout =
    fields(["  {", "},\n"], ", ", "0").inside("int grid[9][9] = {\n", "};\n", 1);
const RUST_CHARS: Layout = fields(["vec!['", "'],\n"], "', '", ".").inside("\"7\": [\n", "],\n", 1);
const ROW_STRINGS: Layout = drawn([""; 3], ["\"", "\",\n"], [""; 2]).inside("[\n", "]\n", 1);

// A grid to a line.
const JSON_LINE: Layout =
    fields(["[", "],"], ",", "null").inside("{\"id\": 17, \"rows\": [", "]}\n", 0);
const STRINGS_LINE: Layout = fields(["[\"", "\"], "], "\", \"", "").inside("board = [", "]\n", 0);
const FLAT_ARRAY: Layout =
    fields(["", ", "], ", ", "0").inside("let grid: [u8; 81] = [", "];\n", 0);
const ROW_STRINGS_LINE: Layout = fields(["\"", "\","], "", ".").inside("[", "]\n", 0);
const SPACED_LINE: Layout = fields(["", " "], " ", ".").inside("", "\n", 0);

pub const LAYOUTS: [Layout; 31] = [
    FRAME,
    SPACED_FRAME,
    PLAIN,
    SPACED,
    COMMA_BANDS,
    TAB_BANDS,
    INNER_BORDERS,
    BANG_BARS,
    STAR_FRAME,
    DOTTED_FRAME,
    BOX_DRAWING,
    SHEET,
    TAB_SHEET,
    QUOTED_SHEET,
    LETTERED_SHEET,
    NUMBERED_SHEET,
    BORDERED_TABLE,
    MARKDOWN,
    INDENTED_JSON,
    INDENTED_STRINGS,
    PYTHON_NONE,
    PYTHON_NAMED,
    NUMPY,
    C_ARRAY,
    RUST_CHARS,
    ROW_STRINGS,
    JSON_LINE,
    STRINGS_LINE,
    FLAT_ARRAY,
    ROW_STRINGS_LINE,
    SPACED_LINE,
];

pub const EMPTIES: [&str; 6] = [".", "0", "_", "X", "x", "·"];

/// One string for each cell.
pub fn symbols(cells: &[u8], empty: &str) -> Vec<String> {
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
        let [left, right] = self.edges;
        let [between_boxes, between_cells] = self.gaps;
        let row = |row: &Vec<String>| {
            let boxes: Vec<String> = row.chunks(3).map(|three| three.join(between_cells)).collect();
            format!("{left}{}{right}", boxes.join(between_boxes))
        };
        let rows: Vec<String> = rows.iter().map(row).collect();
        // Rows past the ninth stay in the last band.
        let bands = [&rows[..3], &rows[3..6], &rows[6..]].map(|band| band.concat());
        [self.borders[0], &bands.join(self.borders[1]), self.borders[2]].concat()
    }

    pub fn write(&self, cells: &Cells) -> String {
        self.write_with(cells, ".")
    }

    /// Writes a grid with `empty` for its empty cells, if the layout leaves a choice.
    pub fn write_with(&self, cells: &Cells, empty: &str) -> String {
        self.join(&self.rows(cells, empty))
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
    let mut text = String::new();
    let mut grids = Vec::new();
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
        let cells = rng.cells();
        let empty = rng.pick(&EMPTIES);
        let layout = LAYOUTS.get(rng.below(LAYOUTS.len() + 6));
        grids.push((text.lines().count() + 1 + layout.map_or(0, |layout| layout.head), cells));
        let grid = match layout {
            Some(layout) => layout.write_with(&cells, empty),
            None => record(rng, &symbols(&cells, empty).concat()),
        };
        let indent = rng.pick(&["", "", " ", "\u{a0} "]);
        let trail = rng.pick(&["", "", " \u{a0}"]);
        text.extend(grid.lines().flat_map(|line| [indent, line, trail, "\n"]));
    }
    // A sheet that starts with an empty row may not end the text.
    if grids.last().map_or(false, |(_, cells)| cells[..9] == [0; 9]) {
        text += "The end\n";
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
