//! Input that is streamed.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::mem;

use super::encoding::Encoding;
use super::{too_large, LIMIT};
use crate::{text, ParseError};

const LF: Option<u16> = Some(b'\n' as u16);
const CR: Option<u16> = Some(b'\r' as u16);

/// Cuts a source at line ends, so that no piece splits a character or a CRLF.
pub struct Pieces<R> {
    /// Gone once it has ended: a terminal would wait for a second Ctrl-D if it were read again.
    source: Option<BufReader<R>>,
    encoding: Option<Encoding>,
    /// The line that has not ended yet.
    bytes: Vec<u8>,
    /// How many lines have been handed over.
    lines: usize,
}

impl<R: Read> Pieces<R> {
    pub fn new(source: R) -> Self {
        let source = Some(BufReader::with_capacity(1 << 16, source));
        Pieces { source, encoding: None, bytes: Vec::new(), lines: 0 }
    }

    /// The next whole lines, as soon as there is one.
    pub fn read(&mut self) -> io::Result<Option<String>> {
        while let Some(source) = &mut self.source {
            let searched = self.bytes.len();
            let added = append_some(source, &mut self.bytes)?;
            let encoding = self.encoding.unwrap_or_else(|| Encoding::of(&self.bytes));
            let end = if added == 0 {
                self.source = None;
                self.bytes.len()
            } else {
                self.end_of_lines(encoding, searched)?
            };
            if end > 0 {
                return Ok(Some(self.cut(encoding, end)));
            }
        }
        Ok(None)
    }

    /// Where the last whole line ends, or 0. The first `searched` bytes hold no whole line.
    fn end_of_lines(&self, encoding: Encoding, searched: usize) -> Result<usize, ParseError> {
        let width = encoding.width();
        let count = self.bytes.len() / width;
        // The last unit that was searched may be a CR that had to wait.
        let mut fresh = (searched / width).saturating_sub(1)..count;
        let unit_at = |index: usize| encoding.unit(&self.bytes[index * width..]);

        // A read is far smaller than the limit, so only the first line can pass it.
        let first_end = fresh.clone().find(|&index| matches!(unit_at(index), LF | CR));
        if first_end.unwrap_or(count) * width > LIMIT {
            return Err(ParseError::on_line(self.lines + 1, too_large("the line")));
        }
        // A final CR may be half of a CRLF.
        let surely_ends_line =
            |&index: &usize| unit_at(index) == LF || unit_at(index) == CR && index + 1 < count;
        Ok(fresh.rfind(surely_ends_line).map_or(0, |index| (index + 1) * width))
    }

    /// Takes the first `end` bytes as a piece.
    fn cut(&mut self, encoding: Encoding, end: usize) -> String {
        let rest = self.bytes.split_off(end);
        let piece = encoding.decode(mem::replace(&mut self.bytes, rest));
        self.encoding = Some(encoding);
        self.lines += text::count_line_ends(&piece);
        piece
    }
}

/// Adds what one read gives to `bytes`, and says how much that is. It is 0 only at the end.
fn append_some(source: &mut impl BufRead, bytes: &mut Vec<u8>) -> io::Result<usize> {
    loop {
        let fresh = match source.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            result => result?,
        };
        let added = fresh.len();
        bytes.extend_from_slice(fresh);
        source.consume(added);
        return Ok(added);
    }
}
