//! The built program: its fixtures, and everything that it says.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use insta::assert_snapshot;
use xtask::binary::Binary;

const SUDOKU: Binary = Binary(env!("CARGO_BIN_EXE_sudoku"));

#[test]
fn fixtures() {
    SUDOKU.check_fixtures();
}

xtask::command_line_tests!(SUDOKU);

#[test]
fn help() {
    let said = SUDOKU.run("--help", "");
    assert_snapshot!(said);
}

#[test]
fn junk() {
    let said = SUDOKU.run_on_junk();
    assert_snapshot!(said);
}

#[test]
fn errors() {
    let frame = SUDOKU.fixture("sample-1");
    let lines = SUDOKU.fixture("one-line-grids");
    let row = " |1..|43.|86.|\n";
    let gap = ";;;;;;;;\n";
    let header = "1;2;3;4;5;6;7;8;9\n";
    let puzzle = "52.....81".repeat(9);
    let full = "123456789".repeat(9);
    let with = |new: &str| frame.replace(row, new);
    let said = SUDOKU.run_each(
        "",
        &[
            ("8 cells", with(" |1..|43.|86|\n").as_bytes()),
            ("10 cells", with(" |1..|43.|86.7|\n").as_bytes()),
            ("stray letter", with(" |1..|4e.|86.|\n").as_bytes()),
            ("Greek letter", with(" |1Χ.|43.|86.|\n").as_bytes()),
            ("spaces for empty cells", with(" |   |   |   |\n").as_bytes()),
            ("pencil marks", b"| 5 2 467 | 367 46 346 | 479 8 1 |"),
            ("pencil marks in a field", b"5,2,467,,,,,8,1"),
            ("8 fields", b"5;2;;;;;;8"),
            ("8 rows with blank fields", "5;2;;;;;;8;1\n".repeat(8).as_bytes()),
            (
                "a tenth field",
                ("1,2,3,4,5,6,7,8,9,\n".to_string() + &",2,3,4,5,6,7,8,9\n".repeat(8)).as_bytes(),
            ),
            ("columns B to J", ",5,2,,,,,,8,1\n".repeat(9).as_bytes()),
            ("a gap at either end", format!("{gap}{}{gap}", "1;;;;;;;;\n".repeat(8)).as_bytes()),
            ("a bare date", format!("2026-12-25\n{frame}").as_bytes()),
            ("a date of nine cells", format!("1.12.2026\n{}", "123456789\n".repeat(9)).as_bytes()),
            ("a header of 1 to 9", "1,2,3,4,5,6,7,8,9\n".repeat(19).as_bytes()),
            (
                "a header of 0 to 8 over 17 rows",
                format!("0,1,2,3,4,5,6,7,8\n{}", "5,,,,,,,,\n".repeat(17)).as_bytes(),
            ),
            (
                "a header of 1 to 9 over 8 rows",
                format!("{header}{}1;;;;;;;;\n", gap.repeat(7)).as_bytes(),
            ),
            (
                "pandas' header over 8 rows",
                format!("0,1,2,3,4,5,6,7,8\n{}", "5,0,0,0,0,0,0,0,0\n".repeat(8)).as_bytes(),
            ),
            (
                "a footer under an empty first row of dashes",
                format!("---------\n{}123456789\n", "5--------\n".repeat(8)).as_bytes(),
            ),
            ("rows in curly quotes", "“110000000”,\n".repeat(9).as_bytes()),
            (
                "row numbers beside 8 columns",
                b"1;;;;;;;;1\n2;;;;;;;;\n3;;;;;;;;\n4;;;;;;;;\n5;;;;;;;;\n\
                6;;;;;;;;\n7;;;;;;;;\n8;;;;;;;;\n9;;;;;;;;\n",
            ),
            (
                "a header of 1 to 9 over each of 9 grids",
                format!("{header}{}", "5;;;;;;;;\n".repeat(9)).repeat(9).as_bytes(),
            ),
            ("labelled rows", "Row 1: 52.....81\n".repeat(9).as_bytes()),
            ("a word in a list", b"[5, 2, 0, 0, 0, 0, nil, 8, 1]"),
            ("8 lists", "[5,2,0,0,0,0,0,8,1],".repeat(8).as_bytes()),
            ("a rounded record", format!("5.3007E+80,{full}").as_bytes()),
            ("a record with no puzzle", format!("1,easy,{puzzle}\n2,hard,5200000").as_bytes()),
            ("a solution alone", format!("1,,{full}").as_bytes()),
            ("only some solutions", format!("[{puzzle},{full},{puzzle}]").as_bytes()),
            ("8 rows", with("").as_bytes()),
            ("10 rows", with(&row.repeat(2)).as_bytes()),
            ("title inside a grid", with("Grid 02\n").as_bytes()),
            ("no grid", b"\nGrid 01\nGrid 02\n"),
            ("80 cells", &lines.as_bytes()[1..]),
            (
                "82 cells, after two good grids",
                format!("{}.{}", &lines[..164], &lines[164..]).as_bytes(),
            ),
        ],
    );
    assert_snapshot!(said);
}

#[test]
fn a_sheet_is_refused_until_its_empty_rows_have_0s() {
    for (name, line) in
        [("sheet-gaps-with-empty-rows", 11), ("sheets-touching-with-empty-rows", 21)]
    {
        let cured = SUDOKU.fixture(name);
        let error = format!(
            "! sudoku: <stdin>:{line}:1: found empty rows that may be gaps or part of this grid, \
            expected 9 rows; in a grid, fill each empty row with 0s, and delete any blank rows \
            between its bands\n"
        );
        let said = SUDOKU.run("", cured.replace('0', ""));
        assert!(said.starts_with(&error) && said.ends_with("exit 1\n"), "{said}");
        assert_eq!(SUDOKU.run("", cured), "OK\nGRESKA\nOK\nexit 0\n");
    }
}

#[test]
fn explanations() {
    let said = SUDOKU.explain(&["sample-1", "sample-2", "sample-3", "titled-blocks"]);
    assert_snapshot!(said);
}

#[test]
fn a_verdict_comes_before_the_input_ends() {
    let mut child = SUDOKU.command("").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let stdout = child.stdout.take().unwrap();
    let (sender, verdicts) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    for (name, verdict) in [("sample-1", "OK"), ("sample-2", "GRESKA")] {
        stdin.write_all(SUDOKU.fixture(name).as_bytes()).unwrap();
        assert_eq!(verdicts.recv_timeout(Duration::from_secs(50)).unwrap(), verdict);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}
