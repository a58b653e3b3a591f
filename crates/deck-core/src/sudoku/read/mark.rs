use crate::ParseError;

/// The start of a line, kept for an error that shows only later. Inline, so as not to allocate.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub(super) number: usize,
    bytes: [u8; 128],
}

impl Mark {
    pub(super) fn new(number: usize, line: &str) -> Self {
        let (mut bytes, length) = ([b' '; 128], line.len().min(128));
        bytes[..length].copy_from_slice(&line.as_bytes()[..length]);
        Mark { number, bytes }
    }

    pub(super) fn error(&self, found: &str, expected: &str) -> ParseError {
        let line = String::from_utf8_lossy(&self.bytes);
        ParseError::new(line.trim_end(), line.trim(), found, expected).on_line(self.number)
    }
}
