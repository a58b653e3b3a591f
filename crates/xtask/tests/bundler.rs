//! The bundler, on a small workspace of its own.

use std::fs;
use std::process::{Command, Output};

use xtask::bundle::{draft, submission, text, SIZE_LIMIT};
use xtask::compile::{Build, Mode};
use xtask::scratch::Scratch;
use xtask::workspace::{Program, Workspace};

const LIB: &str = r#"#![doc = include_str!("../README.md")]
#[macro_use]
pub mod macros;

pub mod a;
pub mod b;
#[cfg(unix)]
pub mod unused;

mod show;
mod word;

pub use self::word::Word;
"#;
const A: &str = "//! Docs.

#[cfg(test)]
mod tests;

/// Docs.
pub struct One;

impl One {
    // Why.
    pub(crate) fn secret(&self) -> u8 {
        crate::b::one()
    }
}
";
const LIBRARY: [(&str, &str); 7] = [
    ("lib.rs", LIB),
    ("macros.rs", "macro_rules! one {\n    () => { 1 };\n}\n"),
    ("a/mod.rs", A),
    ("b.rs", "\u{feff}pub fn one() -> u8 {\r\n    one!() // café\r\n}\r\n// No final newline."),
    ("word.rs", "pub trait Word { fn seven(&self) -> u8 { 7 } }\nimpl Word for u8 {}\n"),
    ("unused.rs", "pub struct Two;\n"),
    (
        "show.rs",
        "impl super::a::One {\n    #[must_use]\n    pub fn show(&self) -> u8 { self.secret() }\n}",
    ),
];

/// A workspace whose only program has these files.
fn workspace(files: &[(&str, &str)]) -> (Scratch, Program) {
    let scratch = Scratch::new().unwrap();
    for (folder, files) in [("deck-core", &LIBRARY[..]), ("fourth", files)] {
        for (name, source) in files {
            scratch.write(&format!("crates/{folder}/src/{name}"), source).unwrap();
        }
    }
    let manifest = "[package]\nversion.workspace = true\n[dependencies.a]\nversion = \"1\"\n";
    scratch.write("Cargo.toml", "[workspace.package]\nversion = \"4.5.6\"\n").unwrap();
    scratch.write("crates/fourth/Cargo.toml", manifest).unwrap();
    let program = Workspace { root: scratch.path().into() }.program("fourth").unwrap();
    (scratch, program)
}

/// What the bundle of these files prints.
fn printed(files: &[(&str, &str)]) -> String {
    let (scratch, program) = workspace(files);
    let build = Build { mode: Mode::Debug, ..Build::usual() };
    let executable = build.compile(&draft(&program).unwrap(), &scratch).unwrap();
    String::from_utf8(Command::new(executable).output().unwrap().stdout).unwrap()
}

/// Runs this crate's command line on the workspace in `scratch`.
fn xtask(scratch: &Scratch, args: &[&str], variables: &[(&str, &str)]) -> (bool, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.args(args).envs(variables.iter().copied()).current_dir(scratch.path());
    command.env("CARGO_MANIFEST_DIR", scratch.path().join("crates/xtask"));
    let Output { status, stdout, stderr } = command.output().unwrap();
    (status.success(), String::from_utf8([stdout, stderr].concat()).unwrap())
}

#[test]
fn a_new_program_gets_the_modules_that_it_names() {
    let main = r#"//! Fourth: a new problem.

/// Καλημέρα.
fn main() {
    say::it(env!("CARGO_PKG_VERSION")); // Why.
}

mod say;

#[cfg(test)]
use std::{fs, io};
/// Docs of a test.
#[allow(dead_code)]
#[cfg(test)]
const SAMPLE: &str = if true { include_str!("1.in") } else { "" };
#[test]
fn secret() {}
"#;
    let say = "use deck_core::a::One;\n\npub fn it(v: &str) {\n    print!(\"{} {}\", v, One.show());\n}\n";
    let (_scratch, program) = workspace(&[("main.rs", main), ("say.rs", say)]);
    let bundle = fs::read_to_string(submission(&program).unwrap()).unwrap();
    assert_eq!(text(&program).unwrap(), bundle);
    insta::assert_snapshot!(bundle);
}

#[test]
fn a_module_is_found_through_any_path() {
    for (import, path) in [
        ("use deck_core::*;", "unused::Two"),
        ("use deck_core as core;", "core::unused::Two"),
        ("use deck_core::{a, unused as other};", "other::Two"),
        ("macro_rules! two { ($m:ident) => { deck_core::$m::Two } }", "two!(unused)"),
    ] {
        let main = format!("{import} fn main() {{ print!(\"{{}}\", size_of_val(&{path})) }}");
        assert_eq!(printed(&[("main.rs", &main)]), "0");
    }
}

#[test]
fn an_export_is_found_by_its_name_or_through_a_glob() {
    for import in ["Word", "*"] {
        let main =
            format!("use deck_core::{import}; fn main() {{ print!(\"{{}}\", 1u8.seven()) }}");
        assert_eq!(printed(&[("main.rs", &main)]), "7");
        let (_scratch, program) = workspace(&[("main.rs", &main)]);
        assert!(!text(&program).unwrap().contains("mod unused"));
    }
}

#[test]
fn a_bundle_is_the_program_that_cargo_builds() {
    let main = r#"#[macro_use] mod macros; mod a { pub mod b; } mod b;
trait Secret { fn secret(&self) -> &str { "the trait's" } }
impl Secret for deck_core::a::One {}
fn main() {
    say!(a::b::NAME, b::NAME, deck_core::a::One.secret());
    match 0 { #[cfg(test)] 0 => say!("test"), _ => {} }
}"#;
    let printed = printed(&[
        ("main.rs", main),
        ("macros.rs", "macro_rules! say { ($($x:expr),*) => { $(print!(\"{};\", $x));* } }"),
        ("a/b.rs", "pub const NAME: &str = \"inner\";"),
        ("b.rs", "pub const NAME: &str = \"outer\";"),
    ]);
    assert_eq!(printed, "inner;outer;the trait's;");
}

#[test]
fn literals_are_left_alone() {
    let main = r####"fn first<'a>(text: &'a str) -> &'a str { /* a /* nested */ " comment */ text }
fn main() {
    print!("{}{}{}{}|", '"', '\'', b'\\', 'é');
    print!("{}|", first("http://x \" /* mod a; */ deck_core::a"));
    print!("{}", r##"one
    /// "# env!("X")
mod b;"##);
}"####;
    assert_eq!(
        printed(&[("main.rs", main)]),
        "\"'92é|http://x \" /* mod a; */ deck_core::a|one\n    /// \"# env!(\"X\")\nmod b;"
    );
}

#[test]
fn source_that_cannot_travel_is_an_error_and_leaves_no_submission() {
    for (main, message) in [
        ("fn main() {}\nconst A: &str = include_str!(\"a\");", "main.rs:2: include_str! reads"),
        ("const A: &str = env!(\"HOME\");", "main.rs:1: env! reads"),
        ("#[path = \"b.rs\"]\nmod a;", "main.rs:1: #[path] is not supported"),
        ("#[cfg_attr(unix, path = \"b.rs\")]\nmod a;", "main.rs:1: #[path] is not supported"),
        ("mod missing;", "module missing needs just one of missing.rs and missing/mod.rs"),
        ("mod twice;", "module twice needs just one of"),
        ("\nconst A: &str = \"open", "main.rs:2: a literal or comment never ends"),
        ("mod open {", "unclosed delimiter"),
        ("use rand::Rng;\nfn main() {}", "unresolved import `rand`"),
    ] {
        let (scratch, program) =
            workspace(&[("main.rs", main), ("twice.rs", ""), ("twice/mod.rs", "")]);
        let stale = scratch.write("target/submit/fourth.rs", "stale").unwrap();
        let error = submission(&program).unwrap_err();
        assert!(error.contains(message), "{error}");
        assert!(!stale.exists());
    }
}

#[test]
fn warnings_are_shown_and_stop_nothing() {
    let main = format!("fn main() {{}}\nfn idle() {{}}\n// {}", "x".repeat(SIZE_LIMIT));
    let (scratch, _) = workspace(&[("main.rs", &main)]);
    scratch.write("fixtures/fourth/1.in", "").unwrap();
    scratch.write("fixtures/fourth/1.out", "").unwrap();
    for task in ["bundle", "judge"] {
        let (passed, said) = xtask(&scratch, &[task, "fourth"], &[]);
        assert!(passed && said.contains("`idle` is never used"), "{said}");
        assert!(said.contains("DMOJ's limit is 65536"), "{said}");
    }
    assert!(scratch.path().join("target/submit/fourth.rs").exists());
}

#[test]
fn errors_and_panics_point_into_a_file_that_stays() {
    for main in ["\nfn main() { wrong }", "\nfn main() { panic!() }"] {
        let (scratch, _) = workspace(&[("main.rs", main)]);
        scratch.write("fixtures/fourth/1.in", "").unwrap();
        scratch.write("fixtures/fourth/1.out", "").unwrap();
        let (passed, said) = xtask(&scratch, &["judge", "fourth"], &[]);
        let (_, place) = said.split_once(" target/bundle/fourth.rs:").expect(&said);
        let line: usize = place.split(':').next().unwrap().parse().unwrap();
        let draft = fs::read_to_string(scratch.path().join("target/bundle/fourth.rs")).unwrap();
        assert_eq!((passed, draft.lines().nth(line - 1)), (false, Some(main.trim())));
    }
}

#[test]
fn the_compiler_can_be_chosen() {
    let (scratch, _) = workspace(&[("main.rs", "fn main() {}")]);
    let (passed, said) = xtask(&scratch, &["bundle"], &[("RUSTC", "no-such-rustc")]);
    assert!(!passed && said.starts_with("xtask: no-such-rustc: "), "{said}");
}

#[test]
fn a_lack_of_cases_is_found_before_compiling() {
    let (scratch, _) = workspace(&[("main.rs", "not Rust")]);
    let (passed, said) = xtask(&scratch, &["judge", "fourth", "crates"], &[]);
    assert!(!passed && said.starts_with("xtask: crates has no cases"), "{said}");
}
