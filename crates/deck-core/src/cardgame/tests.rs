use super::names::{from_lines, from_words};
use crate::common::Rng;

#[test]
fn the_fast_path_agrees_with_the_general_one() {
    let rng = &mut Rng(1);
    for _ in 0..3000 {
        let mut bytes = (rng.names().join("\n") + "\n").into_bytes();
        assert!(from_lines(&bytes).is_some());
        (0..rng.below(3)).for_each(|_| rng.mutate(&mut bytes));
        let text = String::from_utf8_lossy(&bytes);
        if let Some(fast) = from_lines(text.as_bytes()) {
            assert_eq!(from_words(&text), Ok(fast), "{text:?}");
        }
    }
}
