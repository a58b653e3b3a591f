//! Finds test cases, as contests name them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::workspace::entries;
use crate::{at, relative, Result};

/// The cases of a folder or a file, and the files that belong to none.
#[derive(Debug)]
pub struct Cases {
    pub(super) cases: Vec<Case>,
    pub(super) skipped: Vec<String>,
}

/// An input and its answer. One of the two may be missing.
#[derive(Debug, Default)]
pub(super) struct Case {
    pub(super) name: String,
    pub(super) input: Option<PathBuf>,
    pub(super) answer: Option<PathBuf>,
}

/// What a file is to its case.
#[derive(Clone, Copy)]
enum Role {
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

impl Cases {
    /// Every case in or under the folder `path`, or the one that the file `path` is part of.
    pub fn find(path: &Path) -> Result<Self> {
        let mut found = if fs::metadata(path).map_err(at(path))?.is_dir() {
            Cases::pair(path, files_under(path, &[])?)
        } else {
            let folder = path.parent().filter(|&folder| folder != Path::new(""));
            let folder = folder.unwrap_or(Path::new("."));
            let is_it = |file: &PathBuf| file.file_name() == path.file_name();
            let mut cases = Cases::pair(folder, entries(folder)?).cases;
            cases.retain(|case| case.input.iter().chain(&case.answer).any(is_it));
            Cases { cases, skipped: Vec::new() }
        };
        if found.cases.is_empty() {
            let names = "NAME.in with NAME.out or NAME.ans, or input7.txt with output7.txt";
            return Err(format!("{} has no cases: {names}", relative(path).display()));
        }
        found.cases.sort_by_cached_key(|case| natural_order(&case.name));
        Ok(found)
    }

    fn pair(folder: &Path, files: Vec<PathBuf>) -> Self {
        let name = |file: &Path| file.strip_prefix(folder).unwrap_or(file).display().to_string();
        let mut cases = BTreeMap::<_, Case>::new();
        let mut skipped = Vec::new();
        for file in files {
            let whole = name(&file);
            let Some((before, role, after)) = split_name(&whole) else {
                skipped.push(whole);
                continue;
            };
            let case = cases.entry([before, after].map(String::from)).or_default();
            case.name = case_name(before, after);
            let unused = match role {
                Role::Input => case.input.replace(file),
                Role::Output if case.answer.is_some() => Some(file),
                Role::Output | Role::Answer => case.answer.replace(file),
            };
            skipped.extend(unused.as_deref().map(name));
        }
        Cases { cases: cases.into_values().collect(), skipped }
    }
}

/// Hidden files and folders are left out. A link to one of the `ancestors` is not entered.
fn files_under(folder: &Path, ancestors: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let ancestors = [ancestors, &[fs::canonicalize(folder).map_err(at(folder))?]].concat();
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes()[0] == b'.');
    let mut files = Vec::new();
    for path in entries(folder)?.into_iter().filter(|path| !is_hidden(path)) {
        let is_new = fs::canonicalize(&path).is_ok_and(|real| !ancestors.contains(&real));
        if path.is_dir() && is_new {
            files.extend(files_under(&path, &ancestors)?);
        } else {
            files.push(path);
        }
    }
    Ok(files)
}

/// Cuts a name around the word for its role, which only a number and `.txt` may follow.
///
/// So `a.in`, `karte.out.7b`, `K.IN1` and `input2.txt` have a role, and `2.in.bak` has none.
fn split_name(name: &str) -> Option<(&str, Role, &str)> {
    let lower = name.to_ascii_lowercase();
    let lower = lower.strip_suffix(".txt").unwrap_or(&lower);
    ROLES.into_iter().find_map(|(word, role)| {
        let (before, after) = lower.rsplit_once(word)?;
        let fits = !before.ends_with(char::is_alphabetic) && (after.is_empty() || is_number(after));
        fits.then(|| (&name[..before.len()], role, &name[before.len() + word.len()..]))
    })
}

/// Whether `text` is a case's number, such as `1`, `_01` or `.7b`.
fn is_number(text: &str) -> bool {
    let number = text.trim_start_matches(SEPARATORS);
    number.starts_with(|c: char| c.is_ascii_digit()) && number.chars().all(char::is_alphanumeric)
}

/// What is left of a file's name without its role: `karte.7b`, `K.1` or `2.txt`.
fn case_name(before: &str, after: &str) -> String {
    let after = after.trim_start_matches(SEPARATORS);
    format!("{before}{after}").trim_end_matches(SEPARATORS).into()
}

/// A key that puts 2 before 10: each run of text, with the number after it.
fn natural_order(mut name: &str) -> Vec<(String, u128)> {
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
