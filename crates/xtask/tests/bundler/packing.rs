//! Bundles that are too long as written.

use xtask::bundle::{posted_length, Bundle, Fit, SIZE_LIMIT};

use crate::{pruned, run, with_library, workspace};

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
    let (_scratch, program) = with_library(&main, library);
    assert!(!Bundle::of(&program).unwrap().text.contains("Why"));
    assert_eq!(run(&program), "a4+ // \" b t\n    /* kept */");
}

#[test]
fn functions_that_nothing_names_go_when_packing_is_not_enough() {
    let library = r#"use std::iter::once;
pub fn one() -> u8 { let idle = 0; once(&Thing).map(Thing::by_path).sum::<u8>() + idle }
pub struct Thing;
impl Thing {
    pub fn by_path(&self) -> u8 { self.by_dot::<u8>() }
    pub const fn by_dot<T>(&self) -> u8 { Thing::generic::<T>(self) }
    pub const fn generic<T>(&self) -> u8 { "stays"; 1 }
    #[allow(unused)]
    pub fn idle(&self) -> [u8; 1] { "goes: a method"; only_for_idle(); [0] }
}
pub fn only_for_idle() -> crate::unused::Two { "goes: its helper"; crate::unused::Two }
pub const fn idle_constant() { "goes: const"; }
pub(super) fn idle_helper() { "goes: super"; }"#;
    let (text, printed) = pruned(MAIN, library);
    // A name would also be missing if it were shortened, but a literal never changes.
    for gone in ["goes", "struct Two", "#[allow(unused)]"] {
        assert!(!text.contains(gone), "{gone}");
    }
    assert_eq!((text.contains("stays"), &*printed), (true, "1"));
}

#[test]
fn a_macro_of_the_library_may_match_a_last_comma_and_declare_a_crates_method() {
    let library = "pub struct Thing;
macro_rules! getter {
    { $name:ident, } => { impl Thing { pub(crate) fn $name(&self) -> u8 { 1 } } };
}
getter!(number,);
pub fn one() -> u8 { Thing.number() }";
    assert_eq!(pruned(MAIN, library).1, "1");
}

#[test]
fn a_pruned_library_is_packed_whole() {
    let idle = format!("pub fn idle() {{ \"{}\"; }}", "x".repeat(SIZE_LIMIT));
    let (_scratch, program) = with_library(MAIN, &(idle + "pub fn one() -> u8 { 1 }"));
    let Bundle { text, fit } = Bundle::of(&program).unwrap();
    assert!(fit == Fit::Pruned && text.contains("macro_rules!one{()=>{1};}"), "{text}");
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
