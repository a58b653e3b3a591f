//! From bytes to text, within the size limit.

use std::io::{self, BufRead, ErrorKind, Read};
use std::mem;

use crate::text;

const LIMIT: usize = 1 << 20;

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    fn of(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, ..] => Encoding::Utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        }
    }

    fn width(self) -> usize {
        match self {
            Encoding::Utf8 => 1,
            Encoding::Utf16(_) => 2,
        }
    }

    /// The code unit that `bytes` start with, if they hold a whole one.
    fn unit(self, bytes: &[u8]) -> Option<u16> {
        match (self, bytes) {
            (Encoding::Utf8, &[byte, ..]) => Some(byte.into()),
            (Encoding::Utf16(join), &[first, second, ..]) => Some(join([first, second])),
            _ => None,
        }
    }

    fn decode(self, bytes: Vec<u8>) -> String {
        if let Encoding::Utf8 = self {
            // The strict check is much the faster, so the lossy one waits until it is needed.
            let lossy = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
            return String::from_utf8(bytes).unwrap_or_else(|error| lossy(error.as_bytes()));
        }
        // `copy` appends its Ctrl-Z as one byte, whatever the encoding.
        let odd = |rest: &[u8]| if rest == b"\x1a" { 0x1a } else { 0xfffd };
        let units = bytes.chunks(2).map(|pair| self.unit(pair).unwrap_or_else(|| odd(pair)));
        String::from_utf16_lossy(&units.collect::<Vec<_>>())
    }
}

fn too_large(what: &str) -> io::Error {
    let message = format!("{} is larger than the limit of {} MiB", what, LIMIT >> 20);
    io::Error::new(ErrorKind::InvalidData, message)
}

pub(super) fn whole(source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::with_capacity(1024);
    if source.take(LIMIT as u64 + 1).read_to_end(&mut bytes)? > LIMIT {
        return Err(too_large("the input"));
    }
    Ok(Encoding::of(&bytes).decode(bytes))
}

/// Cuts a source at line ends, so that no piece splits a character or a CRLF.
pub(super) struct Pieces<R> {
    source: Option<R>,
    encoding: Option<Encoding>,
    /// The line that has not ended yet.
    bytes: Vec<u8>,
    lines: usize,
}

impl<R: BufRead> Pieces<R> {
    pub(super) fn new(source: R) -> Self {
        Pieces { source: Some(source), encoding: None, bytes: Vec::new(), lines: 0 }
    }

    pub(super) fn read(&mut self) -> io::Result<Option<String>> {
        while let Some(source) = &mut self.source {
            let old = self.bytes.len();
            self.bytes.extend_from_slice(source.fill_buf()?);
            source.consume(self.bytes.len() - old);
            let encoding = self.encoding.unwrap_or_else(|| Encoding::of(&self.bytes));
            let end = if self.bytes.len() == old {
                // A terminal would wait for a second Ctrl-D if it were read again.
                self.source = None;
                old
            } else {
                self.last_end(encoding, old)?
            };
            if end > 0 {
                self.encoding = Some(encoding);
                let rest = self.bytes.split_off(end);
                let piece = encoding.decode(mem::replace(&mut self.bytes, rest));
                self.lines += text::lines(&piece).count();
                return Ok(Some(piece));
            }
        }
        Ok(None)
    }

    /// Where the last whole line ends, or 0. The first `old` bytes have been searched before.
    fn last_end(&self, encoding: Encoding, old: usize) -> io::Result<usize> {
        let width = encoding.width();
        let units = self.bytes.len() / width;
        let is =
            |index: usize, end: u8| encoding.unit(&self.bytes[index * width..]) == Some(end.into());
        let mut fresh = (old / width).saturating_sub(1)..units;
        // A read is far smaller than the limit, so only the first line can pass it.
        let first = fresh.clone().find(|&i| is(i, b'\n') || is(i, b'\r'));
        if first.unwrap_or(units) * width > LIMIT {
            return Err(too_large(&format!("line {}", self.lines + 1)));
        }
        // A final CR may be half of a CRLF.
        let last = fresh.rfind(|&i| is(i, b'\n') || is(i, b'\r') && i + 1 < units);
        Ok(last.map_or(0, |i| (i + 1) * width))
    }
}
