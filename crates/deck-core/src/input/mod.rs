//! From a source of bytes to text: decoded, limited in size, and whole or in pieces.

mod encoding;
mod pieces;
#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind, Read};

use self::encoding::Encoding;
pub use self::pieces::Pieces;

/// The most bytes in a whole input, or in one line of a stream.
const LIMIT: usize = 1 << 20;

pub fn read_all(source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::with_capacity(1024);
    if source.take(LIMIT as u64 + 1).read_to_end(&mut bytes)? > LIMIT {
        return Err(io::Error::new(ErrorKind::InvalidData, too_large("the input")));
    }
    Ok(Encoding::of(&bytes).decode(bytes))
}

fn too_large(what: &str) -> String {
    format!("{} is larger than the limit of {} MiB", what, LIMIT >> 20)
}
