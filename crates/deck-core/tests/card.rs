//! Cards, sets and everyday notation.

mod common;

use std::collections::BTreeSet;

use common::Rng;
use deck_core::card::{Card, CardSet, Rank, Suit};

fn deck() -> Vec<Card> {
    Suit::ALL.iter().flat_map(|&suit| Rank::ALL.map(|rank| Card::new(rank, suit))).collect()
}

#[test]
fn every_card_parses_in_every_spelling_and_round_trips() {
    let suits = [
        ["s", "S", "♠", "♤"],
        ["d", "D", "♦", "♢"],
        ["h", "H", "♥\u{fe0f}", "♡"],
        ["c", "C", "♣", "♧"],
    ];
    for (suit, spellings) in Suit::ALL.into_iter().zip(suits) {
        assert_eq!(suit.to_string().parse(), Ok(suit));
        for (rank, symbol) in Rank::ALL.into_iter().zip("A 2 3 4 5 6 7 8 9 T J Q K".split(' ')) {
            let card = Card::new(rank, suit);
            assert_eq!((card.rank(), card.suit()), (rank, suit));
            for text in
                [rank.to_string(), rank.name().into(), format!(" {}\n", rank.name().to_uppercase())]
            {
                assert_eq!(text.parse(), Ok(rank));
            }
            assert_eq!(format!("{card:>3}"), format!(" {symbol}{}", spellings[0]));
            for suit in spellings {
                for rank in [symbol.to_string(), symbol.to_lowercase(), symbol.replace('T', "10")] {
                    assert_eq!(format!("{rank}{suit}\n").parse(), Ok(card));
                }
            }
        }
    }
}

#[test]
fn a_suit_symbol_may_ask_to_be_drawn_as_text_or_as_an_emoji() {
    for selector in ['\u{fe0e}', '\u{fe0f}'] {
        assert_eq!(format!("♥{selector}").parse(), Ok(Suit::Hearts));
        let set = format!("A♠{selector}K♦{selector} 2♣{selector}").parse::<CardSet>();
        assert_eq!(set.unwrap().to_string(), "As Kd 2c");
    }
}

#[test]
fn errors_name_the_fault() {
    let cards = ["", "A", "1s", "11s", "Ax", "A s", "Asjunk", "As Kd", "Αs", "A♠♠"];
    let cards = cards.map(|text| format!("{text:?}: {}\n", text.parse::<Card>().unwrap_err()));
    let sets = ["AsKdas", "As\n A♠", "As K"];
    let sets = sets.map(|text| format!("{text:?}: {}\n", text.parse::<CardSet>().unwrap_err()));
    let ranks =
        ["quen", "Ax"].map(|text| format!("{text:?}: {}\n", text.parse::<Rank>().unwrap_err()));
    let errors = cards.concat() + &sets.concat() + &ranks.concat();
    insta::assert_snapshot!(errors);
}

#[test]
fn a_set_parses_with_or_without_separators() {
    for text in ["AsKd", "As Kd", " kd,\nA♠ "] {
        assert_eq!(format!("{:?}", text.parse::<CardSet>().unwrap()), "CardSet(As Kd)");
    }
    assert_eq!("".parse(), Ok(CardSet::default()));
}

#[test]
fn the_full_set_and_the_suits_iterate_in_order() {
    assert_eq!(Vec::from_iter(CardSet::FULL), deck());
    assert_eq!(Vec::from_iter(Suit::ALL.into_iter().flat_map(CardSet::of_suit)), deck());
    for rank in Rank::ALL {
        assert!(CardSet::of_rank(rank).iter().eq(Suit::ALL.map(|suit| Card::new(rank, suit))));
    }
    assert!(CardSet::new().is_empty() && !CardSet::FULL.is_empty());
}

#[test]
fn a_set_behaves_like_the_standard_one() {
    let rng = &mut Rng(1);
    let deck = deck();
    for _ in 0..300 {
        let mut hand = || BTreeSet::from_iter((0..rng.below(60)).map(|_| rng.pick(&deck)));
        let mut a = hand();
        let b = hand();
        let [mut x, y] = [&a, &b].map(|cards| CardSet::from_iter(cards.iter().copied()));
        let mut assigned = [x; 4];
        assigned[0] |= y;
        assigned[1] &= y;
        assigned[2] ^= y;
        assigned[3] -= y;
        assert_eq!(assigned, [x | y, x & y, x ^ y, x - y]);
        assert_eq!(assigned.map(BTreeSet::from_iter), [&a | &b, &a & &b, &a ^ &b, &a - &b]);
        assert_eq!((x.len(), x.iter().len(), (!x).len()), (a.len(), a.len(), 52 - a.len()));
        assert_eq!(x.to_string().parse(), Ok(x));

        let mut ours = x.iter();
        let mut theirs = a.iter().copied();
        for _ in 0..=a.len() {
            match rng.below(2) {
                0 => assert_eq!(ours.next(), theirs.next()),
                _ => assert_eq!(ours.next_back(), theirs.next_back()),
            }
        }

        let new = rng.pick(&deck);
        let old = rng.pick(&deck);
        assert_eq!(x.contains(new), a.contains(&new));
        assert_eq!((x.insert(new), x.remove(old)), (a.insert(new), a.remove(&old)));
        assert_eq!(BTreeSet::from_iter(&x), a);
    }
}
