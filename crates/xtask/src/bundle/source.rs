//! Reads a crate's files, and rewrites them to stand inside a bundle.

use std::path::{Path, PathBuf};
use std::{fs, mem};

use super::lex::{is_code, is_space, tokens};
use crate::{Result, at};

/// Which crate a file belongs to.
#[derive(Clone, Copy)]
pub(super) enum Crate<'a> {
    Library,
    Program { version: &'a str },
}

/// A stretch of a rewritten file.
pub(super) enum Part {
    Code(String),
    /// Was `mod name;`. The `head` runs up to its opening brace.
    Module {
        folder: PathBuf,
        head: String,
        body: Vec<Part>,
    },
    /// A `pub use self::name::…;`, which goes wherever that module goes.
    Export {
        folder: PathBuf,
        code: String,
    },
}

/// Reads the file at `path`, whose modules are in `folder`.
pub(super) fn read(path: &Path, folder: &Path, owner: Crate<'_>) -> Result<Vec<Part>> {
    let text = fs::read_to_string(path).map_err(at(path))?.replace("\r\n", "\n");
    let tokens = tokens(text.trim_start_matches('\u{feff}'))
        .map_err(|line| format!("{}:{line}: a literal or comment never ends", path.display()))?;
    let (mut parts, mut code) = (Vec::new(), String::new());
    // Where the current item starts in `code`, and the last token of code.
    let (mut item, mut before, mut index) = (0, "", 0);
    while let Some(&token) = tokens.get(index) {
        let fail = |what: &str| {
            let line = tokens[..index].concat().split('\n').count();
            Err(format!("{}:{line}: {what}", path.display()))
        };
        let rest = &tokens[index..];
        let ahead: Vec<&str> =
            rest.iter().copied().filter(|token| is_code(token)).take(7).collect();
        let mut used = 1;
        match (&ahead[..], owner) {
            _ if is_space(token) => code += &token.replace("    ", "\t"),
            _ if token.starts_with("/*") => code += " ",
            _ if !is_code(token) => drop_indentation(&mut code, item),
            _ if !token.is_ascii() => {
                return fail("a bundle is ASCII; write other characters as \\u{...}");
            }
            // Both are for users of the library, and a bundle has none.
            (["#", "[", "doc" | "must_use", ..] | ["#", "!", "[", "doc", ..], _) => {
                drop_indentation(&mut code, item);
                used = through(rest, &["]"]);
            }
            (["#", "[", "cfg", "(", "test", ")", "]"] | ["#", "[", "test", "]", ..], _) => {
                let Some(length) = item_length(rest) else {
                    return fail("only whole items can be left out as tests");
                };
                code.truncate(item);
                used = length;
            }
            (["env", "!", "(", "\"CARGO_PKG_VERSION\"", ")", ..], Crate::Program { version }) => {
                code += &format!("{version:?}");
                used = through(rest, &[")"]);
            }
            (
                [
                    "env" | "option_env" | "include" | "include_str" | "include_bytes",
                    "!",
                    "(" | "[" | "{",
                    ..,
                ],
                _,
            ) => {
                return fail(&format!("{token}! reads something that a judge will not have"));
            }
            (["#", "[", "path", ..], _) => return fail("#[path] is not supported"),
            (["mod", name, ";", ..], _) => {
                let head = format!("{}mod {name}", code.split_off(item).trim_start());
                let folder = folder.join(name);
                let files = [folder.join("mod.rs"), folder.with_extension("rs")];
                let Some(file) = files.iter().find(|file| file.is_file()) else {
                    return fail(&format!("cannot find the file of module {name}"));
                };
                let body = read(file, &folder, owner)?;
                parts.extend([
                    Part::Code(mem::take(&mut code)),
                    Part::Module { folder, head, body },
                ]);
                used = through(rest, &[";"]);
            }
            (["pub", "use", "self", "::", name, ..], _) => {
                used = through(rest, &[";"]);
                let export = code.split_off(item) + &rest[..used].concat();
                parts.push(Part::Code(mem::take(&mut code)));
                parts.push(Part::Export { folder: folder.join(name), code: export });
            }
            // Nothing lies outside a bundle, so the shorter form will do.
            (["pub", "(", "crate" | "super", ")", ..], Crate::Library) => {
                code += "pub";
                used = through(rest, &[")"]);
            }
            (["crate", "::", ..], Crate::Library) => code += "crate::deck_core",
            (["deck_core", ..], Crate::Program { .. }) if before != "::" => {
                code += "crate::deck_core"
            }
            _ => code += token,
        }
        index += used;
        if is_code(token) {
            before = tokens[index - 1];
            if matches!(before, ";" | "{" | "}") {
                item = code.len();
            }
        }
    }
    parts.push(Part::Code(code));
    Ok(parts)
}

/// Takes back the line end and indentation before something that is being left out.
fn drop_indentation(code: &mut String, item: usize) {
    let kept = code.trim_end_matches([' ', '\t']);
    let kept = kept.strip_suffix('\n').unwrap_or(kept);
    code.truncate(kept.len().max(item));
}

/// How many tokens there are up to and including the first of `ends` outside brackets.
fn through(tokens: &[&str], ends: &[&str]) -> usize {
    let mut depth = 0;
    let end = tokens.iter().position(|token| {
        depth += i32::from(matches!(*token, "(" | "[" | "{"))
            - i32::from(matches!(*token, ")" | "]" | "}"));
        depth == 0 && ends.contains(token)
    });
    end.map_or(tokens.len(), |end| end + 1)
}

/// How many tokens the item takes, attributes included. `None` for a field, an arm or the like.
fn item_length(tokens: &[&str]) -> Option<usize> {
    let head = tokens[..through(tokens, &[":", ",", "=", ";", "}"])]
        .split(|&token| token == "{")
        .next()?;
    let has = |keywords: &[&str]| head.iter().any(|token| keywords.contains(token));
    if has(&["enum", "fn", "impl", "mod", "struct", "trait"]) {
        Some(through(tokens, &[";", "}"]))
    } else {
        has(&["const", "static", "type", "use"]).then(|| through(tokens, &[";"]))
    }
}
