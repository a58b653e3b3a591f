//! Seeded inputs and naive answers for the tests and the benchmark. Nothing here uses the crate.

#![allow(dead_code)] // Each test file uses its own part.

pub mod layouts;
pub mod naive;

/// A grid in reading order, with 0 for an empty cell.
pub type Cells = [u8; 81];

/// `cells` with a `new` row in place of the one at `row`, from 0.
pub fn with_row(mut cells: Cells, row: usize, new: [u8; 9]) -> Cells {
    cells[9 * row..][..9].copy_from_slice(&new);
    cells
}

pub const NAMES: [&str; 13] = [
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king", "ace",
];

/// A xorshift generator. The seed must not be 0.
pub struct Rng(pub u64);

impl Rng {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 16) as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffled(&mut self, count: usize) -> Vec<usize> {
        let mut items: Vec<usize> = (0..count).collect();
        for i in 1..count {
            items.swap(i, self.below(i + 1));
        }
        items
    }

    /// Anything from an empty grid to a solved one. Half have one cell overwritten.
    pub fn cells(&mut self) -> Cells {
        let digits = self.shuffled(9);
        let percent = self.pick(&[0, 10, 35, 35, 60, 100]);
        let mut cells = [0; 81];
        for (i, cell) in cells.iter_mut().enumerate() {
            if self.below(100) < percent {
                *cell = 1 + digits[(i + i / 9 * 3 + i / 27) % 9] as u8;
            }
        }
        if self.below(2) == 0 {
            cells[self.below(81)] = 1 + self.below(9) as u8;
        }
        cells
    }

    /// An unfinished grid, with a digit and an empty cell in every row.
    pub fn puzzle(&mut self) -> Cells {
        let is_mixed = |row: &[u8]| row.contains(&0) && row != [0; 9];
        std::iter::repeat_with(|| self.cells()).find(|cells| cells.chunks(9).all(is_mixed)).unwrap()
    }

    /// A valid grid with just that many digits.
    pub fn clues(&mut self, count: usize) -> Cells {
        let digits = self.shuffled(9);
        // A solved grid stays solved if its bands, or the rows of one band, change places.
        let [rows, columns] = [(); 2].map(|()| {
            let bands = self.shuffled(3).into_iter();
            let lines = |band| self.shuffled(3).into_iter().map(move |line| 3 * band + line);
            bands.flat_map(lines).collect::<Vec<usize>>()
        });
        let mut cells = [0; 81];
        for &at in &self.shuffled(81)[..count] {
            let (row, column) = (rows[at / 9], columns[at % 9]);
            cells[at] = 1 + digits[(3 * row + row / 3 + column) % 9] as u8;
        }
        cells
    }

    /// From 1 to 52 different labels. Half the time, one of them is added again.
    pub fn labels(&mut self) -> Vec<String> {
        let mut cards = self.shuffled(52);
        cards.truncate(1 + self.below(52));
        if self.below(2) == 0 {
            cards.push(self.pick(&cards));
        }
        let label =
            |card: usize| format!("{}{:02}", ["P", "K", "H", "T"][card / 13], card % 13 + 1);
        cards.into_iter().map(label).collect()
    }

    /// A shuffled deck.
    pub fn names(&mut self) -> Vec<&'static str> {
        self.shuffled(52).iter().map(|card| NAMES[card % 13]).collect()
    }

    /// Inserts, removes or replaces one byte.
    pub fn mutate(&mut self, bytes: &mut Vec<u8>) {
        let at = self.below(bytes.len() + 1);
        let any = self.below(256) as u8;
        let likely = self.pick(b"\n\r\t ,;:|+-#.019XxPa/\"\x1a\0");
        let byte = self.pick(&[likely, likely, any]);
        let (removed, added) = self.pick(&[(0, 1), (1, 0), (1, 1)]);
        bytes.splice(at..bytes.len().min(at + removed), vec![byte; added]);
    }

    /// `text` after that many mutations, decoded as the programs would decode it.
    pub fn mutated(&mut self, text: &str, changes: usize) -> String {
        let mut bytes = Vec::from(text);
        (0..changes).for_each(|_| self.mutate(&mut bytes));
        String::from_utf8_lossy(&bytes).into_owned()
    }
}
