#![doc = include_str!("../README.md")]

pub mod card;
pub mod cardgame;
mod error;
pub mod judge;
pub mod karte;
pub mod sudoku;
mod text;
mod words;

#[cfg(test)]
#[path = "../tests/common/mod.rs"]
mod common;

pub use self::error::ParseError;
