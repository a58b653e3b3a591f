//! What a file's name says of its case.

use std::path::Path;

/// What a file is to its case.
#[derive(Clone, Copy)]
pub(super) enum Role {
    Input,
    /// The answer, unless the case has an `Answer`: then it is left over from some run.
    Output,
    Answer,
}

const ROLES: [(&str, Role); 5] = [
    ("in", Role::Input),
    ("input", Role::Input),
    ("out", Role::Output),
    ("output", Role::Output),
    ("ans", Role::Answer),
];
const SEPARATORS: [char; 3] = ['.', '_', '-'];

/// A file's role, between the two parts of its name that it shares with its partner.
pub(super) type Split = (String, Role, String);

/// Cuts a name around the word for its role, which only a number and `.txt` may follow.
///
/// So `a.in`, `karte.out.7b`, `K.IN1` and `input2.txt` have a role, and `2.in.bak` has none.
pub(super) fn split_name(name: &str) -> Option<Split> {
    let lower = name.to_ascii_lowercase();
    let lower = lower.strip_suffix(".txt").unwrap_or(&lower);
    ROLES.into_iter().find_map(|(word, role)| {
        let (before, after) = lower.rsplit_once(word)?;
        let fits = !before.ends_with(char::is_alphabetic) && (after.is_empty() || is_number(after));
        fits.then(|| (name[..before.len()].into(), role, name[before.len() + word.len()..].into()))
    })
}

/// Like [`split_name`], where a folder gives the role: `in/a.txt` or `output/output0.txt`.
pub(super) fn split_by_folder(name: &str) -> Option<Split> {
    let path = Path::new(name);
    let folder = path.parent()?;
    let flat = folder.with_file_name(path.file_name()?).display().to_string();
    let (before, after) = match split_name(&flat) {
        Some((before, _, after)) => (before, after),
        None => (flat, String::new()),
    };
    Some((before, role_of(folder)?, after))
}

/// The role that `folder` is named for.
pub(super) fn role_of(folder: &Path) -> Option<Role> {
    let name = folder.file_name()?;
    ROLES.into_iter().find(|(word, _)| name.eq_ignore_ascii_case(word)).map(|(_, role)| role)
}

/// Whether `text` is a case's number, such as `1`, `_01` or `.7b`.
fn is_number(text: &str) -> bool {
    let number = text.trim_start_matches(SEPARATORS);
    number.starts_with(|c: char| c.is_ascii_digit()) && number.chars().all(char::is_alphanumeric)
}

/// What is left of a file's name without its role: `karte.7b`, `K.1` or `2.txt`.
pub(super) fn case_name(before: &str, after: &str) -> String {
    let after = after.trim_start_matches(SEPARATORS);
    format!("{before}{after}").trim_end_matches(SEPARATORS).into()
}

/// A key that puts 2 before 10: each run of text, with the number after it.
pub(super) fn natural_order(mut name: &str) -> Vec<(String, u128)> {
    let mut key = Vec::new();
    while !name.is_empty() {
        let digits = name.trim_start_matches(|c: char| !c.is_ascii_digit());
        let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        let text = &name[..name.len() - digits.len()];
        let number = &digits[..digits.len() - rest.len()];
        key.push((text.to_lowercase(), number.parse().unwrap_or(0)));
        name = rest;
    }
    key
}
