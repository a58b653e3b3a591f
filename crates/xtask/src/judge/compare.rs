//! Compares a program's output with the answer.

use std::iter;

/// The most lines that a failure shows, of output and of standard error.
const DIFFERENCES: usize = 5;
const LAST_LINES: usize = 10;
/// The most characters that it shows of a line.
const WIDTH: usize = 100;

/// How close the output must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// Byte for byte. Only the answer's file may have CRLF, or lack its last line end.
    Exact,
    /// As CMS does: spaces around words and blank lines at the end do not count.
    Lenient,
}

impl Comparison {
    /// The first few lines that differ, quoted so that spaces and line ends show.
    pub(super) fn differences(self, answer: &str, output: &str) -> Vec<String> {
        let answer = answer.trim_start_matches('\u{feff}').lines();
        let answer: String = answer.flat_map(|line| [line, "\n"]).collect();
        let pairs = self.lines(&answer).zip(self.lines(output));
        let pairs = (1..).zip(pairs.take_while(|&pair| pair != (None, None)));
        let differing = pairs.filter(|&(_, pair)| !self.is_match(pair)).take(DIFFERENCES);
        differing.map(|(number, pair)| describe(number, pair.into())).collect()
    }

    /// The lines that count, and then `None` without end.
    fn lines(self, text: &str) -> impl Iterator<Item = Option<&str>> {
        let is_ignored = move |c: char| self == Self::Lenient && is_space(c);
        let lines = text.trim_end_matches(is_ignored).split_inclusive('\n');
        lines.map(move |line| Some(line.trim_end_matches(is_ignored))).chain(iter::repeat(None))
    }

    fn is_match(self, pair: (Option<&str>, Option<&str>)) -> bool {
        match (self, pair) {
            (Self::Lenient, (Some(expected), Some(found))) => words(expected).eq(words(found)),
            (_, (expected, found)) => expected == found,
        }
    }
}

/// CMS counts a vertical tab too.
fn is_space(c: char) -> bool {
    c.is_ascii_whitespace() || c == '\x0b'
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_space).filter(|word| !word.is_empty())
}

fn describe(number: usize, lines: [Option<&str>; 2]) -> String {
    let [a, b] = lines.map(|line| line.unwrap_or_default().chars());
    // Long lines are clipped around the place where they part.
    let skip = a.zip(b).take_while(|(a, b)| a == b).count().saturating_sub(WIDTH / 2);
    let [expected, found] =
        lines.map(|line| line.map_or("nothing".into(), |line| format!("{:?}", clip(line, skip))));
    format!("line {number}: expected {expected}, found {found}")
}

/// The last few lines of `text`, each clipped. A panic comes after any debug output.
pub(super) fn tail(text: &str) -> Vec<String> {
    let lines = Vec::from_iter(text.trim().lines());
    let (dropped, shown) = lines.split_at(lines.len().saturating_sub(LAST_LINES));
    let dots = dropped.first().map(|_| "…".to_string());
    dots.into_iter().chain(shown.iter().map(|line| clip(line, 0))).collect()
}

fn clip(line: &str, skip: usize) -> String {
    let mut chars = line.chars().skip(skip);
    let shown: String = chars.by_ref().take(WIDTH).collect();
    let dots = |is_cut| if is_cut { "…" } else { "" };
    format!("{}{shown}{}", dots(skip > 0), dots(chars.next().is_some()))
}
