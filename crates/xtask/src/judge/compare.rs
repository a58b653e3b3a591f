//! Compares a program's output with the answer.

/// The most lines, and characters of a line, that a failure shows.
const LINES: usize = 5;
const WIDTH: usize = 100;

/// How close the output must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// Byte for byte. Only the answer's file may have CRLF, or lack its last line end.
    Exact,
    /// As judges compare: without space at the ends of lines, or blank lines at the end.
    Lenient,
}

impl Comparison {
    /// The first few lines that differ, quoted so that spaces and line ends show.
    pub(super) fn differences(self, answer: &str, output: &str) -> Vec<String> {
        let answer = answer.trim_start_matches('\u{feff}').lines();
        let answer: String = answer.flat_map(|line| [line, "\n"]).collect();
        let (expected, found) = (self.lines(&answer), self.lines(output));
        let pairs =
            (0..expected.len().max(found.len())).map(|i| (i + 1, expected.get(i), found.get(i)));
        let differing = pairs.filter(|(_, expected, found)| expected != found).take(LINES);
        differing
            .map(|(number, expected, found)| describe(number, [expected.copied(), found.copied()]))
            .collect()
    }

    fn lines(self, text: &str) -> Vec<&str> {
        let is_space = |c: char| c.is_ascii_whitespace();
        match self {
            Self::Exact => text.split_inclusive('\n').collect(),
            Self::Lenient => text
                .trim_end_matches(is_space)
                .lines()
                .map(|line| line.trim_end_matches(is_space))
                .collect(),
        }
    }
}

fn describe(number: usize, lines: [Option<&str>; 2]) -> String {
    let [a, b] = lines.map(|line| line.unwrap_or_default().chars());
    // Long lines are clipped around the place where they part.
    let skip = a.zip(b).take_while(|(a, b)| a == b).count().saturating_sub(WIDTH / 2);
    let [expected, found] =
        lines.map(|line| line.map_or("nothing".into(), |line| format!("{:?}", clip(line, skip))));
    format!("line {number}: expected {expected}, found {found}")
}

/// The first few lines of `text`, each clipped.
pub(super) fn head(text: &str) -> Vec<String> {
    let mut lines = text.trim().lines();
    let shown = Vec::from_iter(lines.by_ref().take(LINES).map(|line| clip(line, 0)));
    shown.into_iter().chain(lines.next().map(|_| "…".into())).collect()
}

fn clip(line: &str, skip: usize) -> String {
    let mut chars = line.chars().skip(skip);
    let shown: String = chars.by_ref().take(WIDTH).collect();
    let dots = |is_cut| if is_cut { "…" } else { "" };
    format!("{}{shown}{}", dots(skip > 0), dots(chars.next().is_some()))
}
