use super::deck::{from_lines, from_words};
use crate::common::Rng;

#[test]
fn the_fast_path_agrees_with_the_general_one() {
    let rng = &mut Rng(1);
    for _ in 0..3000 {
        let (clean, changes) = (rng.names().join("\n") + "\n", rng.below(3));
        assert!(from_lines(clean.as_bytes()).is_some());
        let text = rng.mutated(&clean, changes);
        if let Some(fast) = from_lines(text.as_bytes()) {
            assert_eq!(from_words(&text), Ok(fast), "{text:?}");
        }
    }
}
