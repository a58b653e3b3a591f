//! The three statements, followed word for word.

use super::Cells;

/// The cards that P, K, H and T lack, or `None` for a duplicate.
pub fn karte(text: &str) -> Option<[usize; 4]> {
    let labels: Vec<&[u8]> = text.trim().as_bytes().chunks(3).collect();
    if (0..labels.len()).any(|i| labels[..i].contains(&labels[i])) {
        return None;
    }
    Some(b"PKHT".map(|suit| 13 - labels.iter().filter(|label| label[0] == suit).count()))
}

/// The turn, from 1, and the points of each score.
pub fn scores(names: &[&str]) -> Vec<(usize, u32)> {
    let high = ["jack", "queen", "king", "ace"];
    let mut scores = Vec::new();
    for (i, name) in names.iter().enumerate() {
        if let Some(n) = high.iter().position(|high| high == name).map(|n| n + 1) {
            if i + n < names.len() && (1..=n).all(|k| !high.contains(&names[i + k])) {
                scores.push((i + 1, n as u32));
            }
        }
    }
    scores
}

/// The points of A, who has the odd turns, and of B.
pub fn totals(names: &[&str]) -> [u32; 2] {
    let mut totals = [0; 2];
    for (turn, points) in scores(names) {
        totals[(turn - 1) % 2] += points;
    }
    totals
}

/// The row, column and box of a cell, from 0.
pub fn units(cell: usize) -> [usize; 3] {
    [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3]
}

pub fn is_valid(cells: &Cells) -> bool {
    let related = |a, b| units(a).iter().zip(units(b)).any(|(&x, y)| x == y);
    (0..81).all(|a| cells[a] == 0 || (0..a).all(|b| cells[a] != cells[b] || !related(a, b)))
}

/// Each conflict as its unit's name, its digit and its cells.
pub fn conflicts(cells: &Cells) -> Vec<(String, u8, Vec<usize>)> {
    let mut conflicts = Vec::new();
    for (kind, name) in ["row", "column", "box"].iter().enumerate() {
        for unit in 0..9 {
            for digit in 1..=9 {
                let places: Vec<usize> =
                    (0..81).filter(|&i| cells[i] == digit && units(i)[kind] == unit).collect();
                if places.len() > 1 {
                    conflicts.push((format!("{} {}", name, unit + 1), digit, places));
                }
            }
        }
    }
    conflicts
}
