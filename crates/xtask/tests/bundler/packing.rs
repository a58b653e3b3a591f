//! Bundles that are too long as written.

use xtask::bundle::{posted_length, Bundle, Fit, SIZE_LIMIT};

use crate::{run, workspace};

/// It needs the library's files `macros`, `a`, `b` and `show`, which are pasted in that order.
const MAIN: &str = "fn main() {\n    print!(\"{}\", deck_core::a::One.show()); // Why.\n}\n//";

/// The bundle of a program that is `excess` characters too long as written.
fn too_long_by(excess: usize) -> Bundle {
    let bundle = |main: &str| {
        let (_scratch, program) = workspace(&[("main.rs", main)]);
        let bundle = Bundle::of(&program).unwrap();
        assert!(bundle.text.starts_with(&main.replace("deck_core", "crate::deck_core")));
        bundle
    };
    let spare = SIZE_LIMIT - posted_length(&bundle(MAIN).text);
    bundle(&format!("{MAIN}{}", "é".repeat(spare + excess)))
}

/// The pruned bundle of a program with this `main` and this module `b`, and what it prints.
fn pruned(main: &str, library: &str) -> (String, String) {
    let (scratch, program) =
        workspace(&[("main.rs", &format!("{main} //{}", "x".repeat(SIZE_LIMIT)))]);
    scratch.write("crates/deck-core/src/b.rs", library).unwrap();
    let Bundle { text, fit } = Bundle::of(&program).unwrap();
    assert_eq!(fit, Fit::Pruned);
    (text, run(&program))
}

#[test]
fn a_line_end_counts_twice_and_any_other_character_once() {
    assert_eq!(posted_length("é\n\tb\n"), 7);
}

#[test]
fn a_bundle_at_the_limit_is_left_as_written() {
    let bundle = too_long_by(0);
    assert!(
        bundle.fit == Fit::AsWritten && bundle.text.contains("\n    pub fn show(&self) -> u8 {")
    );
    assert_eq!(posted_length(&bundle.text), SIZE_LIMIT);
}

#[test]
fn files_are_packed_from_the_end_until_the_bundle_fits() {
    let as_written = ["    () => { 1 };", "    // Why.\n    pub(in", "// café", "    pub fn show"];
    for (excess, untouched) in [(1, 3), (50, 2), (110, 1), (165, 0)] {
        let bundle = too_long_by(excess);
        assert!(bundle.fit == Fit::Packed && posted_length(&bundle.text) <= SIZE_LIMIT, "{excess}");
        let kept = Vec::from_iter(as_written.into_iter().filter(|part| bundle.text.contains(part)));
        assert_eq!(kept, as_written[..untouched], "{excess}");
    }
}

#[test]
fn packing_joins_no_tokens_and_changes_no_literal() {
    let library = r##"pub fn one() -> u8 { 1 }
pub fn all<'a, 'b: 'a>(text: &'a &'b str) -> String {
    let number = (6 & &3) / *&1 - -1 + 1. as i32; // Why.
    let sign = match number { 0.. => '+', _ => ' ' };
    let/* no space */r = if number < -1 { return "a".into() } else { r#" // " b "# };
    for letter in 'a'..'b' { print!("{letter}") }
    format!("{number}{sign}{r}{text}
    /* kept */")
}"##;
    let main = format!(
        "fn main() {{ print!(\"{{}}\", deck_core::b::all(&\"t\")) }} //{}",
        "x".repeat(SIZE_LIMIT)
    );
    let (scratch, program) = workspace(&[("main.rs", &main)]);
    scratch.write("crates/deck-core/src/b.rs", library).unwrap();
    assert!(!Bundle::of(&program).unwrap().text.contains("Why"));
    assert_eq!(run(&program), "a4+ // \" b t\n    /* kept */");
}

#[test]
fn functions_that_nothing_names_go_when_packing_is_not_enough() {
    let library = "use std::iter::once; use std::{fmt::Debug, mem as m}; pub use std::mem::swap;
pub fn one() -> u8 { let idle = 0; once(&Thing).map(Thing::by_path).sum::<u8>() + idle }
pub struct Thing;
impl Thing {
    pub fn by_path(&self) -> u8 { self.by_dot::<u8>() }
    pub const fn by_dot<T>(&self) -> u8 { Thing::generic::<T>(self) }
    pub const fn generic<T>(&self) -> u8 { 1 }
    #[allow(unused)]
    pub fn idle(&self) -> [u8; 1] { only_for_idle(); [0] }
}
pub fn only_for_idle() -> crate::unused::Two { crate::unused::Two }";
    let (text, printed) = pruned(MAIN, library);
    for gone in ["fn idle", "fn only_for_idle", "mod unused", "allow(unused)"] {
        assert!(!text.contains(gone), "{gone}");
    }
    assert!(text.contains("use std::{iter::once,{fmt::Debug,mem as m}};pub use std::mem::swap;"));
    assert_eq!(printed, "1");
}

/// A module that has a function and a method of one name.
const NAMESAKES: &str = "pub fn one() -> u8 { 1 }
pub struct Thing;
impl Thing { pub fn one(&self) -> u8 { 2 } }";

#[test]
fn a_name_in_an_import_keeps_no_method() {
    for before in ["", "pub", "pub(crate)", "#[allow(unused)]", "struct A;", "struct A {}"] {
        let main =
            format!("{before} use deck_core::b::one; fn main() {{ print!(\"{{}}\", one()) }}");
        let (text, printed) = pruned(&main, NAMESAKES);
        assert_eq!((text.contains("fn one(&self)"), &*printed), (false, "1"), "{before}");
    }
}

#[test]
fn a_use_that_starts_no_item_hides_no_method() {
    for word in ["stringify!(use)", "stringify![{} use]", "stringify! { use }"] {
        let main = format!(
            "use deck_core::b::Thing;
            fn main() {{ print!(\"{{}} {{}}\", {word}, Thing::one(&Thing)) }}"
        );
        assert!(pruned(&main, NAMESAKES).1.ends_with("use 2"), "{word}");
    }
}

#[test]
fn a_function_that_only_the_library_could_call_is_pruned_too() {
    let library = "pub fn one() -> u8 { called() }
pub(crate) fn called() -> u8 { 1 }
pub(crate) fn idle() {}
pub(crate) const fn idle_constant() {}
pub(super) fn idle_helper() {}";
    let (text, printed) = pruned(MAIN, library);
    assert_eq!((text.contains("idle"), &*printed), (false, "1"));
}

#[test]
fn pruning_drops_a_comma_before_a_brace_and_no_other() {
    let library = r#"pub fn one() -> u8 { match (1,) { (one,) => one, } }
pub const TEXT: &str = ",}";"#;
    let (text, printed) = pruned(MAIN, library);
    assert!(text.contains("match(1,){(one,)=>one}}") && text.contains(r#"",}""#));
    assert_eq!(printed, "1");
}

#[test]
fn a_method_that_only_a_macro_calls_is_not_pruned() {
    for call in ["$value.$method()", "deck_core::a::One::$method(&$value)"] {
        let main = format!(
            "macro_rules! call {{ ($value:expr, $method:ident) => {{ {call} }} }}
            fn main() {{ print!(\"{{}}\", call!(deck_core::a::One, show)) }}"
        );
        assert_eq!(pruned(&main, "pub fn one() -> u8 { 1 }").1, "1");
    }
}

#[test]
fn merged_imports_read_as_written_in_a_file_that_is_not_packed() {
    let (scratch, program) = workspace(&[("main.rs", MAIN)]);
    let imports = "use std::convert::TryFrom;\nuse std::io::{\n    self,\n    Read as _,\n};";
    let idle = format!("pub fn idle() {{ \"{}\"; }}", "x".repeat(SIZE_LIMIT));
    let library = format!("{imports}\npub fn one() -> u8 {{ 1 }}\n{idle}");
    scratch.write("crates/deck-core/src/b.rs", library).unwrap();
    let text = Bundle::of(&program).unwrap().text;
    assert!(text.contains("\nuse std::{convert::TryFrom, io::{self, Read as _}};\n"), "{text}");
}
