#![doc = include_str!("../README.md")]

pub mod cardgame;
pub mod karte;
pub mod sudoku;

// What the problems share comes after them, here and so in a submission.
pub mod card;
pub mod judge;

mod error;
mod input;
mod span;
mod text;
mod words;

#[cfg(test)]
#[path = "../tests/common/mod.rs"]
mod common;

pub use self::error::ParseError;
pub use self::words::Words;
