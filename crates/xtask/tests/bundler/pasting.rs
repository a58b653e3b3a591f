//! What goes into a bundle.

use std::fs;

use xtask::bundle::{self, Bundle};

use crate::{run, workspace};

/// What the bundle of these files prints.
fn printed(files: &[(&str, &str)]) -> String {
    let (_scratch, program) = workspace(files);
    run(&program)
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
    let bundle = fs::read_to_string(bundle::write(&program).unwrap()).unwrap();
    insta::assert_snapshot!(bundle);
}

#[test]
fn a_program_whose_code_never_names_the_library_gets_none() {
    let main = "// Not for mod deck_core {}.\nfn main() { print!(\"deck_core\") }\nmod own;\n";
    let (_scratch, program) = workspace(&[("main.rs", main), ("own.rs", "fn a() {}")]);
    let expected = main.replace("mod own;", "mod own {\nfn a() {}\n} // mod own");
    assert_eq!(Bundle::of(&program).unwrap().text, expected);
}

#[test]
fn a_module_is_found_through_any_path() {
    for (import, path) in [
        ("use deck_core::*;", "unused::Two"),
        ("use deck_core as core;", "core::unused::Two"),
        ("use deck_core::{a, unused as other};", "other::Two"),
        ("use deck_core::{self, unused};", "(unused::Two, deck_core::unused::Two)"),
        ("use ::deck_core::unused;", "unused::Two"),
        ("use crate::deck_core::unused;", "unused::Two"),
        ("use self::deck_core::unused;", "unused::Two"),
        ("mod inner { pub use super::deck_core::unused; }", "inner::unused::Two"),
        ("macro_rules! two { () => { $crate::deck_core::unused::Two } }", "two!()"),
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
        assert!(!Bundle::of(&program).unwrap().text.contains("mod unused"));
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
fn a_module_may_have_a_raw_name() {
    let main = r#"mod r#match; fn main() { print!("{}", r#match::r#in::r#type::NAME) }"#;
    let printed = printed(&[
        ("main.rs", main),
        ("match.rs", "pub mod r#in { pub mod r#type; }"),
        ("match/in/type.rs", "pub const NAME: &str = \"raw\";"),
    ]);
    assert_eq!(printed, "raw");
}

#[test]
fn the_item_after_a_test_module_stays() {
    for item in ["::std::thread_local!(static X: u8 = 7);", "_x!();"] {
        let main = format!(
            "macro_rules! _x {{ () => {{ thread_local!(static X: u8 = 7); }} }}
            #[cfg(test)] mod t {{}} {item}
            fn main() {{ X.with(|x| print!(\"{{x}}\")) }}"
        );
        assert_eq!(printed(&[("main.rs", &main)]), "7");
    }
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
        ("mod missing;", "has no file: neither missing.rs nor missing/mod.rs exists"),
        ("mod twice;", "module twice needs just one of twice.rs and twice/mod.rs"),
        ("\nconst A: &str = \"open", "main.rs:2: a literal or comment never ends"),
    ] {
        let (scratch, program) =
            workspace(&[("main.rs", main), ("twice.rs", ""), ("twice/mod.rs", "")]);
        let stale = scratch.write("target/submit/fourth.rs", "stale").unwrap();
        let error = bundle::write(&program).unwrap_err();
        assert!(error.contains(message), "{error}");
        assert!(!stale.exists());
    }
}
