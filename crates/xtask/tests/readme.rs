//! New problems, added as the README says.

use std::fs;
use std::path::Path;
use std::process::Command;

use xtask::bundle::{posted_length, Bundle, Fit, SIZE_LIMIT};
use xtask::compile::Build;
use xtask::judge::{Cases, Judge};
use xtask::scratch::Scratch;
use xtask::workspace::{entries, Program, Workspace};

fn copy(root: &Path, path: &Path, scratch: &Scratch) {
    if path.is_dir() {
        entries(path).unwrap().iter().for_each(|path| copy(root, path, scratch));
    } else {
        let name = path.strip_prefix(root).unwrap().to_str().unwrap();
        scratch.write(name, fs::read(path).unwrap()).unwrap();
    }
}

/// A copy of the library, with the program `new` beside it and one case for that.
fn add_problem(main: &str, input: &str, answer: &str) -> (Scratch, Program) {
    let root = Workspace::current().unwrap().root;
    let scratch = Scratch::new().unwrap();
    for path in ["Cargo.toml", "crates/deck-core/src"] {
        copy(&root, &root.join(path), &scratch);
    }
    let manifest = fs::read_to_string(root.join("crates/karte/Cargo.toml")).unwrap();
    for (file, text) in [
        ("crates/new/Cargo.toml", &*manifest.replace("karte", "new")),
        ("crates/new/src/main.rs", main),
        ("fixtures/new/1.in", input),
        ("fixtures/new/1.out", answer),
    ] {
        scratch.write(file, text).unwrap();
    }
    let program = Workspace { root: scratch.path().into() }.program("new").unwrap();
    (scratch, program)
}

fn assert_fits_and_passes(program: &Program, scratch: &Scratch) {
    let text = Bundle::of(program).unwrap().text;
    assert!(posted_length(&text) <= SIZE_LIMIT, "{} characters", posted_length(&text));
    assert_passes(text, program, scratch);
}

fn assert_passes(text: String, program: &Program, scratch: &Scratch) {
    let source = scratch.write("bundle.rs", text).unwrap();
    let executable = Build::with("-Dwarnings").compile(&source, scratch).unwrap();
    let report = Judge::EXACT.judge(&executable, &Cases::find(&program.fixtures()).unwrap());
    assert_eq!(report.summary(), "1 of 1 accepted", "{report}");
}

/// The README's program whose `//!` line starts with `title`.
fn example(title: &str) -> String {
    let readme = fs::read_to_string(Workspace::current().unwrap().root.join("README.md")).unwrap();
    let mut programs = readme.split("```").filter_map(|block| block.strip_prefix("rust\n"));
    programs.find(|main| main.starts_with(&format!("//! {title}"))).unwrap().into()
}

#[test]
fn the_new_problem_is_bundled_and_accepted() {
    let (scratch, program) = add_problem(&example("Hearts"), "# a hand\n3\nAh, 10♥ Ks\n", "2\n");
    assert_fits_and_passes(&program, &scratch);
}

#[test]
fn the_program_that_reads_its_own_input_takes_a_maze_of_over_1_mib() {
    let (scratch, program) = add_problem(&example("Maze"), &"#..#\n".repeat(300_000), "600000\n");
    assert_fits_and_passes(&program, &scratch);
}

/// A program that takes its grid with this expression, and has that many lines besides.
///
/// Its own `mod read` has the grid reader's name, and must not be taken for the reader.
fn long_program(grid: &str, lines: usize) -> (Scratch, Program) {
    let code = r#"use deck_core::{judge, sudoku::Grid};

mod read {}

fn main() {
    judge::run("new", "1", "Checks a grid.", |job| {
        let text = job.text()?;
        writeln!(job, "{}", GRID?.is_valid())
    })
}
"#;
    let main = code.replace("GRID", grid) + &"// One more line of a long solution.\n".repeat(lines);
    add_problem(&main, &"1".repeat(81), "false\n")
}

const FROM_WORDS: &str = "Grid::from_words(&mut deck_core::Words::new(&text))";

#[test]
fn a_long_program_that_uses_from_words_fits() {
    let (scratch, program) = long_program(FROM_WORDS, 600);
    assert_fits_and_passes(&program, &scratch);
}

#[test]
fn the_warning_names_from_words_only_if_the_bundle_holds_the_grid_reader() {
    for (grid, lines, has_reader) in
        [("text.parse::<Grid>()", 600, true), (FROM_WORDS, 2000, false)]
    {
        let (scratch, _) = long_program(grid, lines);
        let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
        xtask
            .args(["bundle", "new"])
            .env("CARGO_MANIFEST_DIR", scratch.path().join("crates/xtask"));
        let said = String::from_utf8(xtask.output().unwrap().stderr).unwrap();
        assert!(said.starts_with("warning: even when packed, new.rs has"), "{said}");
        assert_eq!(said.contains("`Grid::from_words` does without"), has_reader, "{said}");
    }
}

#[test]
fn the_grid_reader_is_pasted_only_if_a_parse_needs_it() {
    for (grid, has_reader) in
        [("Grid::from_words(&mut words)?", false), ("words.read::<Grid>()?", true)]
    {
        let main = r#"use deck_core::{card::Card, sudoku::Grid, Words};

fn main() -> std::io::Result<()> {
    let text = std::io::read_to_string(std::io::stdin())?;
    let mut words = Words::new(&text);
    let card: Card = words.read()?;
    println!("{} {}", card, GRID.is_valid());
    Ok(())
}"#;
        let input = format!("as {}", "1".repeat(81));
        let (scratch, program) = add_problem(&main.replace("GRID", grid), &input, "As false\n");
        let Bundle { text, fit } = Bundle::of(&program).unwrap();
        assert_eq!((text.contains("mod read"), fit != Fit::AsWritten), (has_reader, has_reader));
        assert!(has_reader || posted_length(&text) <= SIZE_LIMIT);
        assert_passes(text, &program, &scratch);
    }
}

#[test]
fn the_grid_reader_is_pasted_if_only_one_side_of_a_cfg_needs_it() {
    let main = r#"use deck_core::sudoku::Grid;

fn main() {
    let _ = Grid::default();
    #[cfg(WHEN)]
    let _ = "".parse::<Grid>();
}"#;
    for when in ["ONLINE_JUDGE", "not(debug_assertions)", "not(ONLINE_JUDGE)"] {
        let (scratch, program) = add_problem(&main.replace("WHEN", when), "", "");
        let source = scratch.write("bundle.rs", Bundle::of(&program).unwrap().text).unwrap();
        for flags in ["--emit=metadata", "--emit=metadata -O --cfg ONLINE_JUDGE"] {
            assert_eq!(Build::with(flags).compile(&source, &scratch).err(), None, "{when}");
        }
    }
}
