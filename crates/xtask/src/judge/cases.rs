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
            let names = "NAME.in with NAME.out or NAME.ans, or NAME.in.7 with NAME.out.7";
            return Err(format!("{} has no cases: {names}", relative(path).display()));
        }
        found.cases.sort_by_cached_key(|case| natural_order(&case.name));
        Ok(found)
    }

    fn pair(folder: &Path, files: Vec<PathBuf>) -> Self {
        let (mut cases, mut skipped) = (BTreeMap::<_, Case>::new(), Vec::new());
        let name = |file: &Path| file.strip_prefix(folder).unwrap_or(file).display().to_string();
        for file in files {
            let whole = name(&file);
            let Some((stem, role, number)) = split_name(&whole) else {
                skipped.push(whole);
                continue;
            };
            let case = cases.entry([stem, number].map(String::from)).or_default();
            case.name = [stem, number].concat();
            let slot =
                if role.eq_ignore_ascii_case("in") { &mut case.input } else { &mut case.answer };
            // Files come sorted, so of two answers the `.out` is kept.
            skipped.extend(slot.replace(file).as_deref().map(name));
        }
        Cases { cases: cases.into_values().collect(), skipped }
    }
}

/// Hidden folders, and links back to one of the `ancestors`, are listed and not entered.
fn files_under(folder: &Path, ancestors: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let ancestors = [ancestors, &[fs::canonicalize(folder).map_err(at(folder))?]].concat();
    let mut files = Vec::new();
    for path in entries(folder)? {
        let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes()[0] == b'.');
        let is_new = fs::canonicalize(&path).is_ok_and(|real| !ancestors.contains(&real));
        if path.is_dir() && is_new && !is_hidden {
            files.extend(files_under(&path, &ancestors)?);
        } else {
            files.push(path);
        }
    }
    Ok(files)
}

/// Cuts `a.in` into `a`, `in` and nothing, and COCI's `karte.out.7b` into `karte`, `out` and `.7b`.
fn split_name(name: &str) -> Option<(&str, &str, &str)> {
    let (head, tail) = name.rsplit_once('.')?;
    let is_numbered =
        tail.starts_with(|c: char| c.is_ascii_digit()) && tail.chars().all(char::is_alphanumeric);
    let (name, number) = name.split_at(if is_numbered { head.len() } else { name.len() });
    let (stem, role) = name.rsplit_once('.')?;
    let is_role = ["in", "out", "ans"].iter().any(|known| role.eq_ignore_ascii_case(known));
    is_role.then_some((stem, role, number))
}

/// A key that puts 2 before 10: each run of text, with the number after it.
fn natural_order(mut name: &str) -> Vec<(String, u128)> {
    let mut key = Vec::new();
    while !name.is_empty() {
        let digits = name.trim_start_matches(|c: char| !c.is_ascii_digit());
        let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        let (text, number) =
            (&name[..name.len() - digits.len()], &digits[..digits.len() - rest.len()]);
        key.push((text.to_lowercase(), number.parse().unwrap_or(0)));
        name = rest;
    }
    key
}
