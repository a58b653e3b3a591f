//! Reading word by word.

use std::fmt::Debug;
use std::str::FromStr;

use deck_core::card::{Card, Rank};
use deck_core::karte::Label;
use deck_core::Words;

/// The error that ends the reading of `text`.
fn error<T: FromStr<Err: 'static> + Debug>(text: &str) -> String {
    let mut words = Words::new(text);
    let error = std::iter::repeat_with(|| words.read::<T>()).find_map(Result::err).unwrap();
    format!("{error}\n{}\n", error.excerpt())
}

#[derive(Debug)]
struct Never;

impl FromStr for Never {
    type Err = ();

    fn from_str(_: &str) -> Result<Self, ()> {
        Err(())
    }
}

#[test]
fn words_are_split_as_cards_are() {
    let mut words = Words::new("\u{feff}# one\r\n 3,-1.5;\u{a0}queen\r\r  # two\nk13\tx#y\x1a");
    assert_eq!(words.read(), Ok(3u8));
    assert_eq!(words.read(), Ok(-1.5));
    assert_eq!(words.read(), Ok(Rank::Queen));
    assert_eq!(words.read::<Label>().unwrap().to_string(), "K13");
    assert_eq!(words.read(), Ok("x#y".to_string()));
    assert!(words.read::<String>().is_err() && words.read::<String>().is_err());
}

#[test]
fn errors_are_placed_in_the_whole_text() {
    let errors = [
        error::<Card>("As\n\n# Kx\n10♦ Kx"),
        error::<Card>("As Kd\n\n# end\n"),
        error::<u8>("255 256"),
        error::<usize>(""),
        error::<u8>("1\n2\0"),
        error::<Never>("\n word"),
        error::<std::num::NonZero<u8>>("1 0"),
    ]
    .concat();
    insta::assert_snapshot!(errors);
}
