//! Input that is streamed.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::mem;

use super::encoding::Encoding;
use super::{too_large, LIMIT};
use crate::text;

/// Cuts a source at line ends, so that no piece splits a character or a CRLF.
pub struct Pieces<R> {
    source: Option<BufReader<R>>,
    encoding: Option<Encoding>,
    /// The line that has not ended yet.
    bytes: Vec<u8>,
    lines: usize,
}

impl<R: Read> Pieces<R> {
    pub fn new(source: R) -> Self {
        let source = Some(BufReader::with_capacity(1 << 16, source));
        Pieces { source, encoding: None, bytes: Vec::new(), lines: 0 }
    }

    pub fn read(&mut self) -> io::Result<Option<String>> {
        while let Some(source) = &mut self.source {
            let fresh = match source.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                result => result?,
            };
            let (old, added) = (self.bytes.len(), fresh.len());
            self.bytes.extend_from_slice(fresh);
            source.consume(added);
            let encoding = self.encoding.unwrap_or_else(|| Encoding::of(&self.bytes));
            let end = if added == 0 {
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
                self.lines += text::count_line_ends(&piece);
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
