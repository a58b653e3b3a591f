use super::Inventory;
use crate::common::Rng;

#[test]
fn the_fast_path_agrees_with_the_general_one() {
    let rng = &mut Rng(1);
    for _ in 0..3000 {
        let mut bytes = rng.labels().concat().into_bytes();
        assert!(Inventory::from_run(&bytes).is_some());
        (0..rng.below(3)).for_each(|_| rng.mutate(&mut bytes));
        let text = String::from_utf8_lossy(&bytes);
        if let Some(fast) = Inventory::from_run(text.as_bytes()) {
            assert_eq!(Inventory::from_labels(&text), Ok(fast), "{text:?}");
        }
    }
}
