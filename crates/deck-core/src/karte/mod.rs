//! Karte: the labels that a robot read from a deck, and what that deck lacks.
//!
//! A label is a suit (`P`, `K`, `H` or `T`, in either case) and a number from `01`, the ace, to
//! `13`, the king. Labels may touch, or be separated by spaces, commas, semicolons or line ends.

mod inventory;
mod label;
#[cfg(test)]
mod tests;

pub use self::inventory::Inventory;
pub use self::label::{labels, letter, Label};
