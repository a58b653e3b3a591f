//! An extra row with each grid, such as a number or a separator. Several can add up to a grid.

use std::iter;

use deck_core::sudoku::grids;

use crate::common::layouts::{Layout, PLAIN, SHEET, SPACED};
use crate::common::{Cells, Rng};
use crate::sheets::{with_zeros, GAP};
use crate::stacking::{assert_starts, shape};
use crate::{assert_reads, assert_refused, assert_says, read};

pub const EXTRA: &str = "found what may be titles or separators,";

/// Each kind of extra row, with `N` for its grid's number, and the layout that it goes with.
const KINDS: [(&str, Layout); 8] = [
    ("N;;;;;;;;\n", SHEET),
    ("1;2;3;4;5;6;7;8;9\n", SHEET),
    ("0;0;0;0;0;0;0;0;0\n", SHEET),
    ("0 1 2 3 4 5 6 7 8\n", SPACED),
    ("123456789\n", PLAIN),
    ("N.12.2026\n", PLAIN),
    ("000000000\n", PLAIN),
    ("_________\n", PLAIN),
];

/// Where the extra row `E` stands, beside its grid `G` and the gaps `_`.
const PLACES: [&str; 8] = ["EG", "EG_", "E_G", "E_G_", "GE", "GE_", "G_E", "G_E_"];

/// The text of `puzzles`, each with an `extra` row in that `place`.
fn write(puzzles: &[Cells], layout: Layout, extra: &str, place: &str) -> String {
    let parts = puzzles.iter().zip(1..).flat_map(|(cells, number)| {
        place.chars().map(move |part| match part {
            'E' => extra.replace('N', &number.to_string()),
            'G' => layout.write(cells),
            _ => GAP.to_string(),
        })
    });
    parts.collect()
}

/// A puzzle with three or more digits in each row, so that no row of it is like an extra one.
fn dense(rng: &mut Rng) -> Cells {
    let is_dense = |row: &[u8]| row.iter().filter(|&&cell| cell > 0).count() >= 3;
    iter::repeat_with(|| rng.puzzle()).find(|cells| cells.chunks(9).all(is_dense)).unwrap()
}

/// A valid puzzle of 30 clues, with no empty row.
fn thirty_clues(rng: &mut Rng) -> Cells {
    let has_no_empty_row = |cells: &Cells| cells.chunks(9).all(|row| row != [0; 9]);
    iter::repeat_with(|| rng.clues(30)).find(has_no_empty_row).unwrap()
}

#[test]
fn an_extra_row_with_each_grid_gives_no_verdict_until_it_starts_with_a_hash() {
    let rng = &mut Rng(1);
    for count in 2..=12 {
        for ((extra, layout), place) in KINDS.iter().flat_map(|&kind| PLACES.map(|at| (kind, at))) {
            let puzzles = Vec::from_iter((0..count).map(|_| rng.puzzle()));
            let whole = write(&puzzles, layout, extra, place);
            // What comes after the last grid is often left out.
            let after_last = place.len() - 1 - place.find('G').unwrap();
            let lines = Vec::from_iter(whole.split_inclusive('\n'));
            for left_out in 0..=after_last {
                assert_refused(&lines[..lines.len() - left_out].concat());
            }
            assert_reads(&write(&puzzles, layout, &format!("#{extra}"), place), &puzzles);
        }
    }
}

#[test]
fn extra_rows_that_are_unlike_or_uneven_give_no_verdict_until_they_start_with_a_hash() {
    let rng = &mut Rng(5);
    for _ in 0..100 {
        let dates = Vec::from_iter((15..24).map(|day| format!("{day}.1.2026\n")));
        let ids = Vec::from_iter((0..9).map(|_| format!("{:09}\n", rng.below(1_000_000_000))));
        // The extra rows, one above each grid while they last. Each text adds up to one more grid.
        for (extras, header, layout, count) in [
            (vec![shape("n"); 9], "", SHEET, 10),
            (vec!["_________\n".into(); 9], "", PLAIN, 8),
            (dates, "", PLAIN, 9),
            (ids, "", PLAIN, 9),
            (vec!["1.12.2026\n".into()], "h", SHEET, 8),
        ] {
            let puzzles = Vec::from_iter((0..count).map(|_| thirty_clues(rng)));
            let write = |mark: &str| {
                let mut extras = extras.iter().map(|extra| format!("{mark}{extra}"));
                let mut text = String::new();
                for cells in &puzzles {
                    text.extend(extras.next());
                    text += &(shape(header) + &layout.write(cells));
                }
                text + &String::from_iter(extras)
            };
            assert_refused(&write(""));
            assert!(read(&write("")).contains(EXTRA), "{}", write(""));
            assert_reads(&write("#"), &puzzles);
        }
    }
}

#[test]
fn the_error_is_at_the_first_extra_row() {
    let rng = &mut Rng(2);
    for count in [2, 5, 9] {
        let puzzles = Vec::from_iter((0..count).map(|_| dense(rng)));
        for (extra, layout) in KINDS {
            for (place, line) in PLACES.into_iter().zip([1, 1, 1, 1, 10, 10, 11, 11]) {
                assert_says(&write(&puzzles, layout, extra, place), line, EXTRA);
            }
        }
    }
}

#[test]
fn extra_rows_are_found_in_a_run_too_long_to_wait_for() {
    let rng = &mut Rng(3);
    let puzzles = Vec::from_iter((0..9000).map(|_| dense(rng)));
    assert_says(&write(&puzzles, PLAIN, "_________\n", "GE"), 10, EXTRA);
}

#[test]
fn rows_are_alike_if_they_differ_in_at_most_one_cell() {
    let rng = &mut Rng(4);
    let [upper, lower] = [dense(rng), dense(rng)].map(|cells| PLAIN.write(&cells));
    for (second, is_alike) in [("2.12.2026", true), ("2.11.2026", false)] {
        let said = read(&format!("1.12.2026\n{upper}{second}\n{lower}"));
        assert_eq!(said.contains(EXTRA), is_alike, "{said}");
    }
}

#[test]
fn grids_that_are_alike_may_each_have_a_gap_or_pandas_header() {
    // Row 1 of the first grid, row 2 of the second, and so on, are ten filled rows apart.
    let diagonal =
        Vec::from_iter((0..10).map(|at| "1".repeat(at % 9) + "n" + &"1".repeat(8 - at % 9)));
    for grids in [vec!["n8".to_string(); 10], diagonal] {
        for (name, first) in [(grids.join("e"), 1), ("h".to_string() + &grids.join("h"), 2)] {
            let starts = Vec::from_iter((0..10).map(|at| (first + 10 * at).to_string()));
            assert_starts(&[(&name, &starts.join(" "))]);
        }
    }
}

#[test]
fn a_run_that_does_not_fall_into_blocks_of_ten_is_read() {
    assert_starts(&[("n8 1n7 2n6 3n5 4n4 5n3", "1 10 19 28 37 46")]);
}

#[test]
fn over_eight_blocks_need_not_fit() {
    // These grids break a rule wherever they are cut, so only the alike rows can show.
    assert_says(&shape(&("n9".repeat(8) + "n")), 1, EXTRA);
    assert_starts(&[(&("n9".repeat(7) + "n1"), "1 10 19 28 37 46 55 64")]);
}

#[test]
fn separators_around_each_grid_are_found_though_the_grids_have_few_digits() {
    let rng = &mut Rng(6);
    for clues in [12, 16] {
        let puzzles = Vec::from_iter((0..8).map(|_| rng.clues(clues)));
        assert_says(&(write(&puzzles, PLAIN, "_________\n", "EG") + "_________\n"), 1, EXTRA);
    }
}

#[test]
fn extra_rows_are_found_among_grids_that_have_a_blank_row() {
    // Without their blank rows, these are blocks of nine.
    assert_says(&shape(&"n 4e4".repeat(9)), 1, EXTRA);
}

#[test]
fn extra_rows_must_be_unlike_over_a_quarter_of_the_run() {
    // Of 180 rows, 18 are ten apart. With 117 more like them, they are three quarters.
    let text = |more: usize| {
        let others = "n".repeat(more) + &"1".repeat(162 - more);
        let blocks = (0..18).map(|block| format!("n{}", &others[9 * block..][..9]));
        shape(&String::from_iter(blocks))
    };
    assert_says(&text(116), 1, EXTRA);
    assert!(grids(&text(117)).all(|entry| entry.is_ok()));
}

#[test]
fn nearly_empty_grids_may_touch() {
    let puzzles = Vec::from_iter((0..10).map(|at| {
        let mut cells = [0; 81];
        cells[8 * at] = 5;
        cells
    }));
    assert_reads(&String::from_iter(puzzles.iter().map(with_zeros)), &puzzles);
}

#[test]
fn real_rows_that_pass_for_extra_ones_are_read_once_titles_part_the_grids() {
    // The gaps put the rows of 1 to 9 ten rows apart.
    assert_says(&shape("n8 1n7e 1n7e 1n7e 1n7e 1n7e"), 1, EXTRA);
    assert_starts(&[("n8 t 1n7e t 1n7e t 1n7e t 1n7e t 1n7e", "1 11 22 33 44 55")]);
}
