//! Finds test cases, as contests name them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::names::{case_name, natural_order, role_of, split_by_folder, split_name, Role, Split};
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

impl Case {
    pub(super) fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.input.iter().chain(&self.answer)
    }
}

impl Cases {
    /// Every case in or under the folder `path`, or the one that the file `path` is part of.
    pub fn find(path: &Path) -> Result<Self> {
        let mut found = if fs::metadata(path).map_err(at(path))?.is_dir() {
            Cases::pair(path, files_under(path, &[])?)
        } else {
            let (folder, files) = files_near(path)?;
            let mut cases = Cases::pair(folder, files).cases;
            cases.retain(|case| case.files().any(|file| file.ends_with(path)));
            Cases { cases, skipped: Vec::new() }
        };
        if found.cases.is_empty() {
            let names = "NAME.in with NAME.out or NAME.ans, or input7.txt with output7.txt";
            return Err(format!("{} has no cases: {names}", relative(path).display()));
        }
        found.cases.sort_by_cached_key(|case| natural_order(&case.name));
        Ok(found)
    }

    /// A file with no partner beside it may have one across two folders, such as `in` and `out`.
    fn pair(folder: &Path, files: Vec<PathBuf>) -> Self {
        let whole = |files: &[PathBuf], split| {
            let cases = Cases::group(folder, files, split).cases;
            Vec::from_iter(cases.into_iter().filter(|case| case.files().count() == 2))
        };
        let outside = |cases: &[Case]| {
            let taken = BTreeSet::from_iter(cases.iter().flat_map(Case::files));
            Vec::from_iter(files.iter().filter(|file| !taken.contains(file)).cloned())
        };
        let beside = whole(&files, split_name);
        let across = whole(&outside(&beside), split_by_folder);
        let mut found = Cases::group(folder, &outside(&across), split_name);
        found.cases.extend(across);
        found
    }

    /// Makes a case of the files whose names `split` into the same parts.
    fn group(folder: &Path, files: &[PathBuf], split: fn(&str) -> Option<Split>) -> Self {
        let name = |file: &Path| file.strip_prefix(folder).unwrap_or(file).display().to_string();
        let mut cases = BTreeMap::<_, Case>::new();
        let mut skipped = Vec::new();
        for file in files.iter().cloned() {
            let whole = name(&file);
            let Some((before, role, after)) = split(&whole) else {
                skipped.push(whole);
                continue;
            };
            let case = cases.entry([before.clone(), after.clone()]).or_default();
            case.name = case_name(&before, &after);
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

/// The files that could share a case with `file`, and a folder that they are all in or under.
fn files_near(file: &Path) -> Result<(&Path, Vec<PathBuf>)> {
    let folder = parent(file);
    if role_of(folder).is_none() {
        return Ok((folder, entries(folder)?));
    }
    let mut files = Vec::new();
    for sibling in entries(parent(folder))? {
        if sibling.is_dir() && role_of(&sibling).is_some() {
            files.extend(entries(&sibling)?);
        }
    }
    Ok((parent(folder), files))
}

fn parent(path: &Path) -> &Path {
    path.parent().filter(|&folder| folder != Path::new("")).unwrap_or(Path::new("."))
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
