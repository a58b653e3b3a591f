//! Rewrites a crate's files to stand inside a bundle.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use self::Crate::{Library, Program};
use super::lex::{is_doc, is_outer_doc, is_space, through_brackets, through_item, Tokens};
use crate::{at, Result};

/// The library's path inside a bundle.
const HOME: &str = "crate::deck_core";
/// How the comment after each pasted file starts.
pub(super) const END_OF_FILE: &str = "// mod ";
/// The macros that read the machine that compiles them.
const READERS: [&str; 5] = ["env", "option_env", "include", "include_str", "include_bytes"];

/// Which crate a file belongs to.
///
/// The library `keeps` only some of its exports, and may go `without` an inner module.
#[derive(Clone, Copy)]
pub(super) enum Crate<'a> {
    Program { version: &'a str },
    Library { keeps: &'a dyn Fn(&str) -> bool, without: Option<&'a str> },
}

/// The file at `path`, with its modules pasted in from `folder`.
pub(super) fn paste(path: &Path, folder: &Path, owner: Crate<'_>) -> Result<String> {
    let text = read(path)?;
    let tokens = Tokens::of(text.trim_start_matches('\u{feff}'))
        .map_err(|line| format!("{}:{line}: a literal or comment never ends", path.display()))?;
    let mut file = File { path, owner, tokens: &tokens, output: String::new(), after_cut: false };
    file.copy_items(0..tokens.code.len(), folder)?;
    Ok(file.output.trim().into())
}

/// The text of a source file, with plain line ends.
pub(super) fn read(path: &Path) -> Result<String> {
    Ok(fs::read_to_string(path).map_err(at(path))?.replace("\r\n", "\n"))
}

/// Where the module `name` keeps its own modules.
fn folder_of(name: &str, parent: &Path) -> PathBuf {
    parent.join(name.trim_start_matches("r#"))
}

struct File<'a> {
    path: &'a Path,
    owner: Crate<'a>,
    tokens: &'a Tokens<'a>,
    output: String,
    /// Whatever is left out takes the white space after it along.
    after_cut: bool,
}

impl File<'_> {
    /// Copies the body of a module, less the items that a judge has no use for.
    fn copy_items(&mut self, Range { mut start, end }: Range<usize>, folder: &Path) -> Result<()> {
        while start < end {
            let next = start + through_item(&self.tokens.code[start..end]);
            if self.is_unused(&self.tokens.code[start..next]) {
                self.copy_gap(start, is_outer_doc);
                self.after_cut = true;
                start = next;
            }
            while start < next {
                self.copy_gap(start, |_| false);
                start += self.copy_code(start..next, folder)?;
            }
        }
        self.copy_gap(end, |_| false);
        Ok(())
    }

    fn is_unused(&self, item: &[&str]) -> bool {
        let is_exported =
            |name| self.tokens.code.windows(3).any(|path| path == ["self", "::", name]);
        match (item, self.owner) {
            (["#", "[", "test", "]", ..] | ["#", "[", "cfg", "(", "test", ")", ..], _) => true,
            (["#", "[", "macro_use", ..], _) => false,
            (["#", "[", ..], _) => self.is_unused(&item[through_brackets(item)..]),
            (
                ["mod", name, ";"] | ["pub", "use", "self", "::", name, ..],
                Library { without, .. },
            ) if without == Some(name) => true,
            (["pub", "mod", name, ";"], Library { keeps, .. }) => !keeps(name),
            (["mod", name, ";"], Library { keeps, .. }) => is_exported(name) && !keeps(name),
            (["pub", "use", "self", "::", module, "::", name, ";"], Library { keeps, .. }) => {
                !keeps(module) && !keeps(name) && *name != "*"
            }
            _ => false,
        }
    }

    /// Copies the white space and comments before a token, less the library's doc comments.
    fn copy_gap(&mut self, index: usize, is_unwanted: fn(&str) -> bool) {
        let is_library = matches!(self.owner, Library { .. });
        for token in &self.tokens.gaps[index] {
            let is_cut = is_unwanted(token) || is_library && is_doc(token);
            if !(is_cut || self.after_cut && is_space(token)) {
                self.output += token;
            }
            self.after_cut = is_cut;
        }
        self.after_cut = false;
    }

    /// Copies the first token of `range`, or rewrites the first few. Returns how many it took.
    fn copy_code(&mut self, range: Range<usize>, folder: &Path) -> Result<usize> {
        let index = range.start;
        let code = &self.tokens.code[range];
        let (text, length) = match (code, self.owner) {
            (["mod", name, ";", ..], _) => (self.module(index, name, folder)?, 3),
            (["mod", name, "{", _, ..], _) => {
                let length = through_brackets(code);
                self.output += &format!("mod {name} {{");
                self.copy_items(index + 3..index + length - 1, &folder_of(name, folder))?;
                (code[length - 1].into(), length)
            }
            // These only advise the compiler and the library's users.
            (["#", "[", "inline" | "must_use", ..], Library { .. })
            | (["#", "[", "doc", ..] | ["#", "!", "[", "doc", ..], _) => {
                self.after_cut = true;
                (String::new(), through_brackets(code))
            }
            (["#", "[", "path" | "cfg_attr", ..], _)
                if code[..through_brackets(code)].contains(&"path") =>
            {
                return Err(self.error(index, "#[path] is not supported"));
            }
            (["env", "!", "(", "\"CARGO_PKG_VERSION\"", ")", ..], Program { version }) => {
                (format!("{version:?}"), 5)
            }
            ([name, "!", "(" | "[" | "{", ..], _) if READERS.contains(name) => {
                let message = format!("{name}! reads something that a judge will not have");
                return Err(self.error(index, &message));
            }
            // The library's name needs no import, and in a bundle it would clash with the module.
            (["deck_core", "::", "{", "self", ",", ..], Program { .. }) => {
                (format!("{HOME}::{{"), 5)
            }
            // These already lead to the library's new home.
            (["crate" | "self" | "super", "::", "deck_core", ..], Program { .. }) => {
                (code[..3].concat(), 3)
            }
            (["::", "deck_core", ..], Program { .. }) => (HOME.into(), 2),
            (["deck_core", ..], Program { .. }) => (HOME.into(), 1),
            (["crate", "::", ..], Library { .. }) => (HOME.into(), 1),
            // Or else the library's private methods would hide those of the program's traits.
            (["pub", "(", "crate", ")", ..], Library { .. }) => (format!("pub(in {HOME})"), 4),
            _ => (code[0].into(), 1),
        };
        self.output += &text;
        Ok(length)
    }

    /// What `mod name;` becomes. It is not indented, since that would change multi-line strings.
    fn module(&self, index: usize, name: &str, folder: &Path) -> Result<String> {
        let folder = folder_of(name, folder);
        let files = [folder.with_extension("rs"), folder.join("mod.rs")];
        let error = |fault| Err(self.error(index, &format!("module {name} {fault}")));
        let file = match Vec::from_iter(files.iter().filter(|file| file.is_file()))[..] {
            [file] => file,
            [] => return error(format!("has no file: neither {name}.rs nor {name}/mod.rs exists")),
            _ => return error(format!("needs just one of {name}.rs and {name}/mod.rs")),
        };
        let owner = match self.owner {
            Library { without, .. } => Library { keeps: &|_| true, without },
            program => program,
        };
        Ok(format!("mod {name} {{\n{}\n}} {END_OF_FILE}{name}\n", paste(file, &folder, owner)?))
    }

    fn error(&self, index: usize, message: &str) -> String {
        format!("{}:{}: {message}", self.path.display(), self.tokens.line(index))
    }
}
