use super::Inventory;
use crate::common::Rng;

#[test]
fn the_fast_path_agrees_with_the_general_one() {
    let rng = &mut Rng(1);
    for _ in 0..3000 {
        let clean = rng.labels().concat();
        let changes = rng.below(3);
        assert!(Inventory::from_run(clean.as_bytes()).is_some());
        let text = rng.mutated(&clean, changes);
        if let Some(fast) = Inventory::from_run(text.as_bytes()) {
            assert_eq!(Inventory::from_labels(&text), Ok(fast), "{text:?}");
        }
    }
}
