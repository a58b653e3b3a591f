#![doc = include_str!("../README.md")]

pub mod card;
pub mod cardgame;
mod error;
pub mod judge;
pub mod karte;
pub mod sudoku;
mod text;
mod words;

pub use self::error::ParseError;
