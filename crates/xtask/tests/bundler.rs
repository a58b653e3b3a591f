//! The bundler, on a small workspace of its own.

use std::fs;
use std::process::Command;

use xtask::bundle::{SIZE_LIMIT, bundle, write};
use xtask::compile::Build;
use xtask::scratch::Scratch;
use xtask::workspace::{Program, Workspace};

const LIBRARY: [(&str, &str); 7] = [
    (
        "lib.rs",
        "#![doc = include_str!(\"../README.md\")]\npub mod a;\nmod b;\npub mod unused;\nmod zero;\npub use self::zero::Zero;\n",
    ),
    ("a/mod.rs", "mod show;\n#[cfg(test)]\nmod tests;\n\n/// Docs.\npub struct One;\n"),
    (
        "a/show.rs",
        "impl super::One {\n    #[must_use]\n    pub fn show(&self) -> u8 {\n        crate::b::one()\n    }\n}\n",
    ),
    (
        "b.rs",
        "\u{feff}pub(crate) fn one() -> u8 {\r\n    1 // caf\u{e9}\r\n}\r\n// No final newline.",
    ),
    (
        "unused.rs",
        "mod inner;\npub use self::inner::Two;\npub const ZERO: crate::Zero = crate::Zero;\n",
    ),
    ("unused/inner.rs", "pub struct Two;\n"),
    ("zero.rs", "pub struct Zero;\n"),
];

/// A workspace whose only program has this `main.rs`.
fn workspace(main: &str) -> (Scratch, Program) {
    let scratch = Scratch::new().unwrap();
    for (name, source) in LIBRARY {
        scratch.write(&format!("crates/deck-core/src/{name}"), source).unwrap();
    }
    scratch.write("Cargo.toml", "[workspace.package]\nversion = \"4.5.6\"\n").unwrap();
    scratch.write("crates/fourth/Cargo.toml", "[package]\nversion.workspace = true\n").unwrap();
    scratch.write("crates/fourth/src/main.rs", main).unwrap();
    let program = Workspace { root: scratch.path().into() }.program("fourth").unwrap();
    (scratch, program)
}

#[test]
fn a_new_program_gets_just_the_modules_it_needs_every_time() {
    let (scratch, program) = workspace(
        "//! Fourth: a new problem.\n\nmod say;\n\nfn main() {\n    say::it(env!(\"CARGO_PKG_VERSION\"));\n}\n\n\
         #[cfg(test)]\nuse std::{fs, io};\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn secret() {}\n}\n",
    );
    let say = "use deck_core::a::One;\n\npub fn it(v: &str) {\n    println!(\"{} {}\", v, One.show());\n}\n";
    scratch.write("crates/fourth/src/say.rs", say).unwrap();
    let text = fs::read_to_string(write(&program).unwrap()).unwrap();
    assert_eq!(bundle(&program).unwrap(), text);
    insta::assert_snapshot!(text);
}

#[test]
fn literals_are_left_alone() {
    let (scratch, program) = workspace(
        r####"fn first<'a>(text: &'a str) -> &'a str { /* a /* nested */ " comment */ text }
fn main() {
    print!("{}{}{}|", '"', '\'', b'\\');
    print!("{}|", first("http://x \" /* mod a; */ deck_core::a"));
    print!("{}", r##"one
    /// "# env!("X")
mod b;"##);
}"####,
    );
    let executable = Build::usual().compile(&bundle(&program).unwrap(), &scratch).unwrap();
    let printed = String::from_utf8(Command::new(executable).output().unwrap().stdout).unwrap();
    assert_eq!(
        printed,
        "\"'92|http://x \" /* mod a; */ deck_core::a|one\n    /// \"# env!(\"X\")\nmod b;"
    );
}

#[test]
fn source_that_cannot_travel_is_an_error_and_leaves_no_file() {
    let large = format!("fn main() {{ print!(\"{}\") }}", "x".repeat(SIZE_LIMIT));
    for (main, message) in [
        (
            "fn main() {}\nconst A: &str = include_str!(\"main.rs\");",
            "main.rs:2: include_str! reads",
        ),
        ("const A: &str = env!(\"HOME\");", "main.rs:1: env! reads"),
        ("#[path = \"b.rs\"]\nmod a;", "main.rs:1: #[path] is not supported"),
        ("fn main() { match 0 { 0 => (), #[cfg(test)] 1 => {} _ => () } }", "only whole items"),
        ("mod missing;", "cannot find the file of module missing"),
        ("const A: char = 'é';", "a bundle is ASCII"),
        ("\nconst A: &str = \"open", "main.rs:2: a literal or comment never ends"),
        ("use rand::Rng;\nfn main() {}", "unresolved import `rand`"),
        ("fn main() { let unused = 1; }", "unused variable"),
        ("fn main() { let gen = 1; print!(\"{}\", gen) }", "--edition=2024"),
        (&large, "over the limit of 32000"),
    ] {
        let (scratch, program) = workspace(main);
        let stale = scratch.write("target/submit/fourth.rs", "stale").unwrap();
        let error = write(&program).unwrap_err();
        assert!(error.contains(message), "{error}");
        assert!(!stale.exists());
    }
}

#[test]
fn an_unknown_name_lists_the_programs() {
    let (scratch, _) = workspace("");
    let error = Workspace { root: scratch.path().into() }.program("fifth").unwrap_err();
    assert_eq!(error, "no program is called \"fifth\"; there are fourth");
}
