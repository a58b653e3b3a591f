//! Labels and inventories.

mod common;

use common::{naive, Rng};
use deck_core::card::{Card, CardSet, Rank, Suit};
use deck_core::karte::{labels, Inventory, Label};

#[test]
fn only_the_52_labels_parse_in_either_case() {
    let mut cards = Vec::new();
    for suit in (b'!'..=b'~').map(char::from) {
        for number in 0..100 {
            let text = format!("{suit}{number:02}");
            if let Ok(inventory) = text.parse::<Inventory>() {
                assert_eq!(inventory.to_string(), text.to_uppercase());
                cards.extend(inventory.seen());
            }
        }
    }
    assert_eq!((cards.len(), CardSet::from_iter(cards)), (104, CardSet::FULL));
}

#[test]
fn nothing_but_digits_makes_a_number() {
    let ascii = || (0..128).map(char::from);
    let texts = ascii().flat_map(|tens| ascii().map(move |ones| format!("P{tens}{ones}")));
    assert_eq!(texts.filter(|text| text.parse::<Inventory>().is_ok()).count(), 13);
}

#[test]
fn labels_name_the_right_cards() {
    let cards: Vec<Card> = labels("P01K10 H11\nT13").map(|label| label.unwrap().card()).collect();
    assert_eq!(cards, ["As", "Td", "Jh", "Kc"].map(|card| card.parse().unwrap()));
    assert_eq!(Label::from(Card::new(Rank::Two, Suit::Hearts)).to_string(), "H02");
}

#[test]
fn a_label_parses_alone_or_not_at_all() {
    for label in CardSet::FULL.iter().map(Label::from) {
        assert_eq!(format!(" {label}\n").parse(), Ok(label));
    }
    for (text, column) in [("", 1), ("P14", 1), ("P01K02", 4), (" P01 K02", 6)] {
        assert_eq!(text.parse::<Label>().unwrap_err().column(), column, "{text:?}");
    }
}

#[test]
fn labels_end_after_an_error() {
    assert_eq!(Vec::from_iter(labels("P01 X02 P03").map(|label| label.is_ok())), [true, false]);
}

#[test]
fn every_pair_of_cards_is_a_duplicate_only_when_equal() {
    for a in CardSet::FULL {
        for b in CardSet::FULL {
            let inventory: Inventory =
                format!("{}{}", Label::from(a), Label::from(b)).parse().unwrap();
            assert_eq!(Inventory::from_iter([a, b]), inventory);
            assert_eq!(inventory.has_duplicates(), a == b);
            assert_eq!(inventory.repeated(), CardSet::from(a) & CardSet::from(b));
        }
    }
}

#[test]
fn a_card_stays_repeated_however_often_it_comes() {
    for count in 2..6 {
        assert_eq!("H07".repeat(count).parse::<Inventory>().unwrap().repeated().to_string(), "7h");
    }
}

#[test]
fn random_decks_agree_with_the_naive_answer_and_round_trip() {
    let rng = &mut Rng(1);
    for _ in 0..2000 {
        let text = rng.labels().concat();
        let inventory: Inventory = text.parse().unwrap();
        let missing = Suit::ALL.map(|suit| inventory.missing(suit));
        assert_eq!((!inventory.has_duplicates()).then(|| missing), naive::karte(&text), "{text}");
        assert_eq!(inventory.to_string().parse(), Ok(inventory));
    }
}

#[test]
fn every_line_end_of_a_long_run_is_counted() {
    for end in ["\n", "\r\n", "\r"] {
        for count in 0..50 {
            let error = (end.repeat(count) + "X02").parse::<Inventory>().unwrap_err();
            assert_eq!((error.line(), error.column()), (count + 1, 1), "{end:?}");
        }
    }
}
