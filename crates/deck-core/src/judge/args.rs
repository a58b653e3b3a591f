//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::text::escape;

pub const USAGE: &str = "[--explain] [FILE]";
pub const HELP: &str = "
  --explain      Give the reason after the answer
  -h, --help     Show this help
  -V, --version  Show the version

Reads standard input if FILE is absent or -. To end typed input, press Ctrl-D
on a new line (on Windows, Ctrl-Z and then Enter). Blank lines and lines that
start with # are skipped.

Exits with 0 for any answer, 1 for bad input or failed I/O, 2 for bad usage.";

pub enum Action {
    Answer,
    Help,
    Version,
}

pub struct Args {
    pub action: Action,
    pub explain: bool,
    pub file: Option<PathBuf>,
}

pub fn parse(args: impl Iterator<Item = OsString>) -> Result<Args, String> {
    let mut action = Action::Answer;
    let mut explain = false;
    let mut file = None;
    let mut takes_options = true;
    for arg in args {
        let text = escape(&arg.to_string_lossy());
        let is_option = takes_options && text.starts_with('-') && text != "-";
        match (is_option, &*text) {
            (true, "--") => takes_options = false,
            (true, "--explain") => explain = true,
            (true, "-h" | "--help") => action = Action::Help,
            (true, "-V" | "--version") => action = Action::Version,
            (true, _) => return Err(format!("unknown option \"{}\"", text)),
            _ if file.is_some() => return Err(format!("\"{}\" is a second FILE", text)),
            _ => file = Some(arg),
        }
    }
    let file = file.filter(|file| file != "-").map(PathBuf::from);
    Ok(Args { action, explain, file })
}
