//! The short names in a pruned bundle, and the words that keep theirs.

use xtask::bundle::{Bundle, Fit, SIZE_LIMIT};
use xtask::compile::Build;
use xtask::scratch::Scratch;

use crate::{pruned, run, with_library};

const MAIN: &str = "fn main() { print!(\"{:?}\", deck_core::b::answer()) }";
/// Each word with `long` in it is to be shortened.
const LONG_NAMES: &str = "const LONG_CONSTANT: u8 = 2;
fn long_function(long_parameter: u8, _unused: u8) -> u8 {
    let mut long_total = 0;
    for long_step in [1, 2].map(|long_item| long_item * LONG_CONSTANT) { long_total += long_step }
    long_total + long_parameter
}
pub fn one() -> u8 {
    let long_variable = long_function(1, 0);
    format!(\"{}\", long_variable).parse().unwrap()
}";

/// Asserts that `main` prints `expected`, both as written and with `items` among shortened names.
fn assert_prints(main: &str, items: &str, expected: &str) {
    let library = format!("{LONG_NAMES}\n{items}");
    let (_scratch, program) = with_library(main, &library);
    assert_eq!(run(&program), expected, "as written: {items}");

    let (text, printed) = pruned(main, &library);
    assert_eq!(printed, expected, "renamed: {items}");
    assert!(!text.contains("long_function"), "{items}");
}

/// Asserts that the value of `body` is `expected`, as written and in a renamed library.
fn assert_gives(body: &str, expected: &str) {
    let items = format!("pub fn answer() -> Box<dyn std::fmt::Debug> {{ Box::new({{ {body} }}) }}");
    assert_prints(MAIN, &items, expected);
}

#[test]
fn the_librarys_names_are_shortened_with_no_warning_and_the_programs_stay() {
    let main = "use crate::deck_core::b::one;
fn main() {
    let the_answer = one(); // Why.
    print!(\"{}\", the_answer)
}";
    let (text, printed) = pruned(main, LONG_NAMES);
    assert_eq!(printed, "7");
    assert!(text.starts_with(main) && !text.to_lowercase().contains("long"));
    let scratch = Scratch::new().unwrap();
    let source = scratch.write("bundle.rs", text).unwrap();
    assert_eq!(Build::with("-Dwarnings").compile(&source, &scratch).err(), None);
}

#[test]
fn a_bundle_that_fits_without_pruning_keeps_its_names() {
    for (comments, expected) in [(0, Fit::AsWritten), (SIZE_LIMIT, Fit::Packed)] {
        let library = "//\n".repeat(comments) + LONG_NAMES;
        let (_scratch, program) = with_library("fn main() { deck_core::b::one(); }", &library);
        let Bundle { text, fit } = Bundle::of(&program).unwrap();
        assert_eq!(fit, expected);
        assert_eq!(text.matches("long_").count(), LONG_NAMES.matches("long_").count());
    }
}

#[test]
fn a_short_name_is_one_that_nothing_has() {
    // The library has every letter, and two of the names that come after those.
    let words = Vec::from_iter(('a'..='z').map(String::from).chain(["a0".into(), "b0".into()]));
    let ones = String::from_iter(words.iter().map(|word| format!("let {word} = 1; ")));
    assert_gives(&format!("{ones} let total = 100; total + {}", words.join(" + ")), "128");

    // The program has `E`, but only in a format string.
    let main = "use deck_core::b::*; use std::f32::consts::*; fn main() { print!(\"{E:.1}\") }";
    let constants = String::from_iter((0..9).map(|n| format!("pub const NUMBER_{n}: f32 = 0.;")));
    assert_prints(main, &constants, "2.7");
}

#[test]
fn a_word_of_the_programs_keeps_its_name() {
    let items = "pub const LIMIT: u8 = 2; pub fn double(half: u8) -> u8 { 2 * half }";
    for (call, expected) in [("print!(\"{}\", double(LIMIT))", "4"), ("print!(\"{LIMIT}\")", "2")] {
        assert_prints(&format!("use deck_core::b::*; fn main() {{ {call} }}"), items, expected);
    }
}

#[test]
fn a_word_that_may_be_stds_keeps_its_name() {
    for body in [
        "fn len(text: &str) -> usize { text.len() } len(\"ab\")",
        "struct Two; impl Two { fn get(self: &Self) -> u8 { 2 } } Two.get()",
        "let sum = [1, 1]; sum.iter().sum::<u8>()",
        "let max = 2; [max].into_iter().fold(1, u8::max)",
        "use std::{iter}; let iter = iter::once(2); iter.sum::<u8>()",
        "let cmp = 2; std::cmp::max(cmp, 1)",
        "let vec = vec![1, 1]; vec.len()",
        "let line = line!(); line.min(2)",
        "let size_of_val = size_of_val(&0_u16); size_of_val",
        "let size_of = size_of::<u16>(); size_of",
        "use std::cmp::{max, min}; let max = [2].into_iter().fold(1, max); max",
        "use core::cmp::{max, min}; let max = [2].into_iter().fold(1, max); max",
        "use std::cmp::*; let max = max(1, 2); max",
        "let drop = [(), ()].map(drop); drop.len()",
        "std::ops::Range { start: 1, end: 3 }.len()",
    ] {
        assert_gives(body, "2");
    }
}

#[test]
fn a_word_after_a_module_of_the_librarys_is_shortened() {
    let items = "mod inner {
        pub const LONG_LIMIT: u8 = 1;
        pub fn long_double(half: u8) -> u8 { 2 * half }
    }
    pub fn answer() -> u8 { inner::long_double(self::inner::LONG_LIMIT) }";
    let (text, printed) = pruned(MAIN, &format!("{LONG_NAMES}\n{items}"));
    assert_eq!(printed, "2");
    assert!(!text.to_lowercase().contains("long"));
}

#[test]
fn a_word_after_a_module_that_may_be_stds_keeps_its_name() {
    for body in [
        "mod io { pub fn stdin() -> u8 { std::io::stdin(); 2 } } io::stdin()",
        "mod io { use std::{fmt, io}; pub fn stdin() -> u8 { io::stdin(); 2 } } io::stdin()",
        "mod cmp { pub fn max() -> u8 { core::cmp::max(1, 2) } } cmp::max()",
        "mod cmp { use ::core::{cmp}; pub fn max() -> u8 { cmp::max(1, 2) } } cmp::max()",
        "mod consts { pub const SQRT_2: u8 = std::f64::consts::SQRT_2 as u8; } 2 * consts::SQRT_2",
    ] {
        assert_gives(body, "2");
    }
}

#[test]
fn a_word_that_may_be_a_traits_keeps_its_name() {
    let body = "struct Two;
        fn add(left: u8, right: u8) -> u8 { left + right }
        impl std::ops::Add<u8> for Two {
            type Output = u8;
            fn add(self, other: u8) -> u8 { add(2, other) }
        }
        impl Drop for Two { fn drop(&mut self) { print!(\"dropped \") } }
        drop(Two);
        Two + 1";
    assert_gives(body, "dropped dropped 3");
}

#[test]
fn a_path_may_start_with_two_colons() {
    for body in [
        "struct Score; impl ::std::ops::Neg for Score { type Output = u8; fn neg(self) -> u8 { 2 } }
        -Score",
        "use ::std::cmp::{max, min}; let max = [2].into_iter().fold(1, max); max",
        "use ::core::f64::consts::*; mod own { const TAU: f64 = 6.; }
        if let TAU = 1. { 1 } else { 2 }",
    ] {
        assert_gives(body, "2");
    }
}

#[test]
fn a_type_keeps_its_name() {
    for body in [
        "fn text<T>(value: T) -> String where String: From<T> { value.into() } text('2').len() + 1",
        "fn size<T>(value: T) -> usize where usize: From<T> { value.into() } size(2_u8)",
        "let char: char = '2'; let str: &str = \"2\"; let bool: bool = true; 2",
        "let u32: u32 = 2; let isize: isize = 2; isize",
    ] {
        assert_gives(body, "2");
    }
}

#[test]
fn a_field_is_shortened_if_its_type_has_no_debug() {
    let items = "#[derive(Clone, Copy)] struct Hand { long_left: u8 }
    #[derive(Debug)] struct Other;
    enum Play { Few { long_right: u8 } }
    pub fn answer() -> u8 {
        let Play::Few { long_right } = Play::Few { long_right: 1 };
        Hand { long_left: 1 }.long_left + long_right
    }";
    let (text, printed) = pruned(MAIN, &format!("{LONG_NAMES}\n{items}"));
    assert_eq!(printed, "2");
    assert!(!text.to_lowercase().contains("long"));
}

#[test]
fn a_word_in_a_struct_or_an_enum_with_debug_keeps_its_name() {
    for (item, value, expected) in [
        ("struct Hand { left: u8 }", "Hand { left: 0 }", "Hand { left: 0 }"),
        ("enum Play { Pass(u8), Few { left: u8 } }", "Play::Few { left: 0 }", "Few { left: 0 }"),
        ("struct Hand<T: From<()>> { left: T }", "Hand { left: () }", "Hand { left: () }"),
    ] {
        for attributes in [
            "#[derive(Debug)]",
            "#[derive(Clone, std::fmt::Debug)] #[allow(dead_code)] pub",
            "#[derive(Clone)] #[derive(Debug)]",
        ] {
            assert_gives(&format!("{attributes} {item} {value}"), expected);
        }
    }
}

#[test]
fn a_pattern_keeps_its_name_and_never_becomes_a_binding() {
    for (items, pattern, value) in [
        ("", "'@'", "'a'"),
        ("", "200", "1"),
        ("", "\"text\"", "\"other\""),
        ("", "true", "false"),
        ("", "false", "true"),
        ("", "None", "Some(1)"),
        ("use std::cmp::Ordering::*;", "Less", "1.cmp(&0)"),
        ("use std::f64::consts::*; mod own { const TAU: f64 = 6.; }", "TAU", "1."),
        ("const MOST: u8 = 9;", "MOST", "1"),
    ] {
        assert_gives(&format!("{items} if let {pattern} = {value} {{ 1 }} else {{ 2 }}"), "2");
    }
}

#[test]
fn a_word_between_the_braces_of_a_format_string_keeps_its_name() {
    let body = r##"let value = 1.5; let width = 5; let places = 2; let inner = 3;
        format!("{value:width$.places$} {{{inner}}}") + &format!(r#" {named}"#, named = 4)"##;
    assert_gives(body, "\" 1.50 {3} 4\"");
}

#[test]
fn a_width_behind_a_zero_flag_keeps_its_name() {
    assert_gives(r#"let digits = 3; format!("{:0digits$}", 7, digits = digits)"#, "\"007\"");
}

#[test]
fn a_word_that_a_macro_or_an_attribute_may_read_keeps_its_name() {
    for (body, expected) in [
        ("let total = 0; stringify!(total)", "\"total\""),
        ("let debug_assertions = cfg!(debug_assertions); debug_assertions", "true"),
        (
            "let debug_assertions = 1; #[cfg(debug_assertions)] let debug_assertions = 2; \
          debug_assertions",
            "2",
        ),
        ("macro_rules! same { ($value:expr) => { $value } } let expr = 2; same!(1) * expr", "2"),
        (
            "macro_rules! name { ($x:ident) => { stringify!($x) } } let sum = 0; name!(sum)",
            "\"sum\"",
        ),
    ] {
        assert_gives(body, expected);
    }
}
