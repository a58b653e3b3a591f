//! Lists with one item to a line.

use std::iter;

use deck_core::sudoku::stream;
use deck_core::ParseError;

use crate::common::layouts::{symbols, INDENTED_JSON};
use crate::common::Rng;
use crate::{assert_reads, assert_stops, read, PUZZLE};

fn list(label: &str, items: &[String]) -> String {
    format!("{label}[\n  {}\n]\n", items.join(",\n  "))
}

#[test]
fn a_flat_list_takes_any_item_that_a_list_on_one_line_does() {
    let cells = Rng(1).puzzle();
    for (digit, empty) in [
        ("#", "0"),
        ("#", "null"),
        ("#", "-1"),
        ("#.0", "0.0"),
        ("\"#\"", "\".\""),
        ("\"#\"", "\"\""),
        ("'#'", "'-'"),
        ("Some(#)", "None"),
    ] {
        let spell = |cell: u8| match cell {
            0 => empty.to_string(),
            _ => digit.replace('#', &cell.to_string()),
        };
        assert_reads(&list("\"puzzle\": ", &cells.map(spell)), &[cells]);
    }
}

#[test]
fn a_grid_starts_where_its_first_row_opens() {
    let cells = Rng(2).puzzle();
    let text = INDENTED_JSON.write(&cells) + &list("", &symbols(&cells, "0"));
    assert_eq!(read(&text), "2 102");
}

#[test]
fn white_space_and_comments_may_stand_among_the_items() {
    let cells = Rng(3).puzzle();
    for end in [" \n", "\t\n", "\u{a0}\n", "\n\n", "\n\t\t\t\t\t\t\t\t", "\n# the next item [\n"] {
        assert_reads(&INDENTED_JSON.write(&cells).replace('\n', end), &[cells]);
    }
}

#[test]
fn other_lists_are_notes() {
    for other in [
        "\"size\": [\n9,\n9\n],",
        "\"tags\": [\nnull,\n\"easy\"\n],",
        "[\n]",
        "\"ids\": [\n17,\n230\n],",
        "\"cut\": [",
    ] {
        assert_eq!(read(&format!("{PUZZLE}\n{other}")), "1", "{other}");
    }
    assert_eq!(read(&format!("[\nnull,\n\"{PUZZLE}\"\n]")), "3");
}

#[test]
fn a_list_with_no_end_is_read_before_the_line_that_follows_it() {
    let open = list("", &symbols(&Rng(5).puzzle(), "0")).replace("]\n", "");
    assert_eq!(read(&format!("{open}{PUZZLE}")), "1 83");
}

#[test]
fn a_row_with_one_digit_is_no_item() {
    for row in ["1,,,,,,,,\n", "1;;;;;;;;\n", "1\t\t\t\t\t\t\t\t\n"] {
        assert_eq!(read(&format!("[\n{}]", row.repeat(9))), "2");
    }
}

#[test]
fn a_fault_is_placed_at_its_own_line() {
    let row = "[\n1,\n2,\n3,\n4,\n5,\n6,\n7,\n8,\n9\n]";
    for (text, error) in [
        (row.replace("4,", "44,"), "5:1: found \"44\", expected a cell"),
        (row.replace("4,", "nil,"), "5:1: found \"nil\", expected a cell"),
        (row.replace("4,\n", ""), "9:2: found 8 cells, expected 9 in a row"),
        (row.replace("4,", "4,\n4,"), "11:1: found 10 cells, expected 9 in a row"),
        (row.replace("4,", "a long remark"), "4:2: found 3 cells, expected 9 in a row"),
    ] {
        assert!(read(&text).starts_with(error), "{}\n{text}", read(&text));
    }
}

#[test]
fn a_file_that_is_cut_inside_a_list_is_an_error() {
    let rng = &mut Rng(4);
    let whole = rng.puzzle();
    let cut = INDENTED_JSON.write(&rng.puzzle());
    for lines in 3..99 {
        let kept: String = cut.split_inclusive('\n').take(lines).collect();
        assert_stops(&(INDENTED_JSON.write(&whole) + &kept), &[whole]);
    }
}

#[test]
fn an_endless_list_is_refused() {
    let lines = iter::once("[").chain(iter::repeat("5,"));
    assert!(stream(lines.map(Ok::<_, ParseError>)).next().unwrap().is_err());
}
