//! Input that is read all at once.

use std::io::{self, Read};

use super::encoding::Encoding;
use super::{too_large, Job, LIMIT};

impl Job<'_> {
    /// The whole input.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or is larger than 1 MiB.
    pub fn text(&self) -> io::Result<String> {
        read(self.open()?).map_err(|error| self.reading(&error))
    }
}

pub(super) fn read(source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::with_capacity(1024);
    if source.take(LIMIT as u64 + 1).read_to_end(&mut bytes)? > LIMIT {
        return Err(too_large("the input"));
    }
    Ok(Encoding::of(&bytes).decode(bytes))
}
