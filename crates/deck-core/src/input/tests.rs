//! From bytes to values, through the private readers.

use std::io::{self, ErrorKind, Read};
use std::iter;

use super::{read_all, Pieces, LIMIT};
use crate::card::{Card, CardSet};
use crate::cardgame::Deck;
use crate::common::layouts::{collection, line, save};
use crate::common::Rng;
use crate::karte::Inventory;
use crate::span::Span;
use crate::sudoku::{self, Grid};
use crate::ParseError;

/// Gives at most `size` bytes at a time, and is interrupted by a signal before each read.
struct Slow<R> {
    source: R,
    size: usize,
    interrupted: bool,
}

impl<R: Read> Read for Slow<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.interrupted = !self.interrupted;
        if self.interrupted {
            return Err(ErrorKind::Interrupted.into());
        }
        self.source.by_ref().take(self.size as u64).read(buffer)
    }
}

fn pieces(source: impl Read, size: usize) -> impl Iterator<Item = io::Result<String>> {
    let mut pieces = Pieces::new(Slow { source, size, interrupted: false });
    iter::from_fn(move || pieces.read().transpose())
}

fn grids(bytes: &[u8], buffer: usize) -> Vec<Result<(usize, Grid), String>> {
    let entries = sudoku::read(Slow { source: bytes, size: buffer, interrupted: false });
    entries.map(|entry| entry.map(|e| (e.line(), *e.grid())).map_err(|e| e.to_string())).collect()
}

#[test]
fn any_grid_in_any_layout_reads_back_wherever_the_buffer_splits_it() {
    let rng = &mut Rng(1);
    for _ in 0..300 {
        let (text, written) = collection(rng);
        let bytes = save(rng, &text);
        let expected: Vec<_> =
            written.iter().map(|(at, cells)| Ok((*at, line(cells).parse().unwrap()))).collect();
        // A one-byte buffer splits the input everywhere.
        for buffer in [1, 2 + rng.below(200), 1 << 16] {
            assert_eq!(grids(&bytes, buffer), expected, "buffer {buffer}:\n{text}");
        }
    }
}

#[test]
fn labels_and_names_read_back_however_they_are_saved() {
    let rng = &mut Rng(2);
    let resave = |rng: &mut Rng, words: &[&str]| {
        let mut text = String::from("# σχόλιο, ace P01\n");
        for word in words {
            text += &if rng.below(2) == 0 { word.to_uppercase() } else { word.to_lowercase() };
            text += rng.pick(&[" ", ",", "; ", "\n", "\t", "\u{a0}\n\n  ", "\n  # two\n"]);
        }
        read_all(&save(rng, &text)[..]).unwrap()
    };
    for _ in 0..300 {
        let labels = rng.labels();
        let names = rng.names();
        let text = resave(rng, &Vec::from_iter(labels.iter().map(String::as_str)));
        assert_eq!(text.parse(), Ok(labels.concat().parse::<Inventory>().unwrap()));
        assert_eq!(resave(rng, &names).parse(), Ok(names.join(" ").parse::<Deck>().unwrap()));
    }
}

#[test]
fn random_and_mutated_bytes_give_a_value_or_a_safe_error_inside_the_text() {
    let rng = &mut Rng(3);
    for _ in 0..3000 {
        let clean = match rng.below(5) {
            0 => rng.labels().concat(),
            1 => rng.names().join("\n"),
            2 => "As 10♦ Kh".to_string(),
            3 => collection(rng).0,
            _ => String::new(),
        };
        let mut bytes = save(rng, &clean);
        (0..rng.pick(&[1, 2, 50])).for_each(|_| rng.mutate(&mut bytes));
        let text = read_all(&bytes[..]).unwrap();
        let errors: [Option<ParseError>; 5] = [
            text.parse::<Inventory>().err(),
            text.parse::<Deck>().err(),
            text.parse::<Grid>().err(),
            text.parse::<Card>().err(),
            text.parse::<CardSet>().err(),
        ];
        for error in errors.iter().flatten() {
            let line =
                Span::new(&text).lines().chain([Span::new("")]).nth(error.line() - 1).unwrap();
            assert!(error.column() <= line.as_str().chars().count() + 1, "{error} in {text:?}");
            let shown = format!("{error}{}", error.excerpt());
            assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "{shown:?}");
        }
        assert_eq!(grids(&bytes, 1 + rng.below(40)), grids(&bytes, 1 << 16), "{text:?}");
    }
}

#[test]
fn half_a_utf16_unit_is_not_text_unless_it_is_ctrl_z() {
    assert_eq!(read_all(&b"\xff\xfeP\0\x1a"[..]).unwrap(), "\u{feff}P\x1a");
    assert_eq!(read_all(&b"\xff\xfeP\0Q"[..]).unwrap(), "\u{feff}P\u{fffd}");
}

#[test]
fn the_limit_is_exact_and_stops_endless_input() {
    let spaces = |count: usize| io::repeat(b' ').take(count as u64);
    assert_eq!(read_all(spaces(LIMIT)).unwrap().len(), 1_048_576);
    assert!(read_all(spaces(LIMIT + 1)).is_err());
    assert!(read_all(io::repeat(0)).is_err());

    let refusal = |source: &mut dyn Read| {
        pieces(source, 1 << 16).find_map(Result::err).map(|e| e.to_string())
    };
    let third = Some("3:1: the line is larger than the limit of 1 MiB".to_string());
    for end in [&b""[..], b"\n", b"\r", b"\r\n"] {
        assert_eq!(refusal(&mut b"a\r\rb".chain(spaces(LIMIT - 1)).chain(end)), None);
        assert_eq!(refusal(&mut b"a\r\rb".chain(spaces(LIMIT)).chain(end)), third);
    }
    assert_eq!(refusal(&mut b"\n\n".chain(io::repeat(0))), third);
    assert_eq!(refusal(&mut b"\r\n\n".chain(io::repeat(0))), third);
    assert_eq!(refusal(&mut b"\xff\xfe\n\0\n\0".chain(spaces(LIMIT))), None);
    assert_eq!(refusal(&mut b"\xff\xfe\n\0\n\0".chain(spaces(LIMIT + 2))), third);
}

#[test]
fn a_line_over_the_limit_is_a_parse_error() {
    let error = sudoku::read(b"\n".chain(io::repeat(b'1'))).next().unwrap().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InvalidData);
    assert_eq!(error.get_ref().unwrap().downcast_ref().map(ParseError::line), Some(2));
}

#[test]
#[cfg(unix)]
fn a_failed_read_ends_the_grids() {
    let folder = std::fs::File::open(".").unwrap();
    assert!(matches!(Vec::from_iter(sudoku::read(folder))[..], [Err(_)]));
}

#[test]
fn each_line_is_handed_over_as_soon_as_it_ends() {
    let text = "\u{feff}one\ntwo\r\nthree\rfour";
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [Vec::from(text), utf16] {
        let lines = Vec::from_iter(pieces(&bytes[..], 1).map(Result::unwrap));
        assert_eq!(lines, ["\u{feff}one\n", "two\r\n", "three\r", "four"]);
    }
}
