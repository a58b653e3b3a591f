//! Rows and lists in every form.

use deck_core::sudoku::Grid;

use crate::common::layouts::{record, symbols, EMPTIES, LAYOUTS, PLAIN, SPACED};
use crate::common::Rng;
use crate::{assert_reads, assert_refused, read};

#[test]
fn every_layout_reads_back() {
    let rng = &mut Rng(1);
    for layout in &LAYOUTS {
        for _ in 0..50 {
            let grids = [rng.cells(), rng.cells()];
            let texts = grids.map(|cells| layout.join(&layout.rows(&cells, rng.pick(&EMPTIES))));
            // A sheet that starts with an empty row may not end the text.
            assert_reads(&(texts.join("\n") + "\n"), &grids);
        }
    }
}

#[test]
fn dashes_are_empty_cells_even_when_they_fill_a_row() {
    let rng = &mut Rng(2);
    for row in 0..9 {
        for dash in ["-", "*"] {
            let above = rng.puzzle();
            let mut cells = rng.puzzle();
            cells[row * 9..][..9].fill(0);
            for layout in [PLAIN, SPACED] {
                let texts = [above, cells].map(|cells| layout.write_with(&cells, dash));
                assert_reads(&texts.join("\n"), &[above, cells]);
            }
            assert_reads(&record(rng, &symbols(&cells, dash).concat()), &[cells]);
        }
    }
}

#[test]
fn a_full_row_does_not_make_a_grid_forget_its_dashes() {
    assert_eq!(read(&"5--------\n123456789\n---------\n".repeat(3)), "1");
}

#[test]
fn nine_dashes_are_a_border_in_a_grid_that_has_none() {
    let band = "5........\n".repeat(3);
    assert_eq!(read(&[&*band; 3].join("---------\n")), "1");
}

#[test]
fn nine_dashes_with_bars_among_them_are_a_border() {
    let band = "5--|---|---\n".repeat(3);
    assert_eq!(read(&[&*band; 3].join("---|---|---\n")), "1");
    assert_eq!(read(&format!("[-,-,-,-,-,-,-,-,-]\n{}", &band.repeat(3)[12..])), "1");
    assert_refused(&[&*band; 3].join("---------\n").replace('|', ""));
}

#[test]
fn a_list_may_spell_its_cells_as_any_language_does() {
    let cells = Rng(3).puzzle();
    for (digit, empty, gap, brackets) in [
        ("Some(#)", "None", ", ", "[]"),
        ("np.int64(#)", "np.int64(0)", ", ", "[]"),
        ("#.", "0.", " ", "[]"),
        ("#.0", "0.0", ", ", "[]"),
        ("'#'", "''", " ", "[]"),
        ("\"#\"", "\" \"", ",", "{}"),
        ("#", "-", ",", "[]"),
        ("#", "None", ", ", "()"),
        ("#", "0", ", ", "()"),
        ("#", "NULL", ",", "  "),
        ("#", "-1", ", ", "[]"),
        ("#", "-1", ", ", "()"),
        ("#", "-1", ",", "  "),
        ("#", "-1", " ", "[]"),
        ("#.", "-1.", " ", "[]"),
        ("#.0", "-1.0", ", ", "[]"),
    ] {
        let spell = |cell: &u8| {
            if *cell == 0 {
                empty.into()
            } else {
                digit.replace('#', &cell.to_string())
            }
        };
        let (open, close) = brackets.split_at(1);
        let row = |row: &[u8]| {
            format!("{open}{}{close}", Vec::from_iter(row.iter().map(spell)).join(gap))
        };
        let rows = Vec::from_iter(cells.chunks(9).map(row));
        assert_reads(&format!("{open}{}{close}", rows.join(",\n")), &[cells]);
        assert_reads(&format!("{open}{}{close}", rows.join(gap)), &[cells]);
    }
}

#[test]
fn spaced_rows_may_have_minus_one_for_an_empty_cell() {
    let expected = ["53..7....".repeat(9)];
    assert_eq!(crate::cells(&" 5  3 -1 -1  7 -1 -1 -1 -1\n".repeat(9)), expected);
    // Nine characters, but only eight cells.
    assert_refused(&"5 3 -1 4 7 6 8 9\n".repeat(9));
}

#[test]
fn a_list_that_closes_ends_its_grid() {
    let rows = |count: usize| format!("[{}]\n", vec!["[1,2,3,4,5,6,7,8,9]"; count].join(",\n"));
    assert_eq!(read(&rows(9).repeat(2)), "1 10");
    assert_refused(&[rows(8), rows(9), rows(10)].concat());
    assert_refused(&[rows(9), rows(8), rows(10)].concat().replace('\n', ""));
}

#[test]
fn padding_and_empty_fields_are_each_read_but_never_together() {
    let full = "1,2,3,4,5,6,7,8,9";
    let sparse = ",2,3,4,5,6,7,8,9";
    assert_eq!(read(&(format!("{full},\n").repeat(8) + full)), "1");
    assert_eq!(read(&format!("\t{}\n", full.replace(',', "\t")).repeat(9)), "1");
    assert_eq!(read(&"|\t1\t2\t3\t|\t4\t5\t6\t|\t7\t8\t9\t|\n".repeat(9)), "1");
    assert_eq!(
        read(&format!("{}{}", format!("{full},\n").repeat(9), format!("{sparse}\n").repeat(9))),
        "1 10"
    );
    assert_refused(&(format!("{full},\n").repeat(8) + sparse));
    assert_refused(&"1,2,3,,4,5,6,7,8,9\n".repeat(9));
    assert_refused(&"1,2,3,4,5,6,78,\n".repeat(9));
}

#[test]
fn a_doubled_cell_does_not_pass_for_a_blank_one() {
    for row in [
        ",22,3,4,5,6,7,8,9",
        "|1|22|3| |5|6|7|8|9|",
        "|1|2|2|3| |5|6|7|8|9|",
        "|1|.|3| |5|6|7|8|9|",
    ] {
        assert_refused(&format!("{row}\n{}", "|1|2|3|4|5|6|7|8|9|\n".repeat(8)));
    }
    assert_eq!(read(&"||123||456||789||\n".repeat(9)), "1");
    assert_eq!(read(&"|1|2|3||4|5|6||7|8|9|\n".repeat(9)), "1");
}

#[test]
fn a_line_of_81_fields_may_leave_its_empty_cells_blank() {
    let cells = Rng(4).puzzle();
    for gap in [",", ";", "\t"] {
        assert_reads(&symbols(&cells, "").join(gap), &[cells]);
        assert_refused(&symbols(&cells, "")[1..].join(gap));
        assert_refused(&(symbols(&cells, "0")[1..].join(gap) + gap));
    }
}

#[test]
fn only_a_short_row_blames_its_spaces() {
    for (row, is_blamed) in [("52  81", true), ("  52 81", false), ("52.....81  1", false)] {
        assert_eq!(read(row).contains("a space is not an empty cell"), is_blamed, "{row}");
    }
}

#[test]
fn nine_columns_of_nine_cells_are_no_header() {
    assert_eq!(read(&["XXXXXXXX1"; 9].join(",")), "1");
}

#[test]
fn a_table_needs_no_outer_bars() {
    let grid: Grid = "  | 2 |   |   |   |   |   |   |  \n".repeat(9).parse().unwrap();
    assert_eq!(grid.to_line(), ".2.......".repeat(9));
}

#[test]
fn a_table_with_one_outer_bar_keeps_the_cell_at_its_other_edge() {
    for row in ["|1|2|3|4|5|6|7|8|9\n", "1|2|3|4|5|6|7|8|9|\n"] {
        let grid: Grid = row.repeat(9).parse().unwrap();
        assert_eq!(grid.to_line(), "123456789".repeat(9), "{row}");
    }
}

#[test]
fn a_row_that_lost_a_column_counts_its_blank_ones() {
    assert!(read("1,2,,4,5,6,7,8").starts_with("1:15: found 8 cells, expected 9 in a row"));
}
