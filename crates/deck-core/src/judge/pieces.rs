//! Input that is streamed.

use std::io::{self, BufRead};
use std::{iter, mem};

use super::encoding::Encoding;
use super::{too_large, Job, LIMIT};
use crate::text;

impl Job<'_> {
    /// The input in pieces of whole lines, for [`sudoku::stream`](crate::sudoku::stream).
    ///
    /// Output is flushed before each read, so that answers keep up with a slow source.
    ///
    /// # Errors
    ///
    /// If the input cannot be opened. A piece is an error if I/O fails or a line passes 1 MiB.
    pub fn pieces(&self) -> io::Result<impl Iterator<Item = io::Result<String>> + '_> {
        let mut pieces = Pieces::new(self.open()?);
        Ok(iter::from_fn(move || {
            let read = |()| pieces.read().map_err(|error| self.reading(&error));
            self.flush().and_then(read).transpose()
        }))
    }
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
