//! From bytes to text.

#[derive(Clone, Copy)]
pub enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    pub fn of(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, ..] => Encoding::Utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        }
    }

    pub fn width(self) -> usize {
        match self {
            Encoding::Utf8 => 1,
            Encoding::Utf16(_) => 2,
        }
    }

    /// The code unit that `bytes` start with, if they hold a whole one.
    pub fn unit(self, bytes: &[u8]) -> Option<u16> {
        match (self, bytes) {
            (Encoding::Utf8, &[byte, ..]) => Some(byte.into()),
            (Encoding::Utf16(join), &[first, second, ..]) => Some(join([first, second])),
            _ => None,
        }
    }

    pub fn decode(self, bytes: Vec<u8>) -> String {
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
