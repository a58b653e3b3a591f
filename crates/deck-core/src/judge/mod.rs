//! What the programs share: flags, decoding, limits, messages and exit status.
//!
//! A program describes itself and words its answer:
//!
//! ```no_run
//! use deck_core::{card::CardSet, judge};
//!
//! judge::run("count", "1.0.0", "Counts the cards of a hand.", |job| {
//!     let hand: CardSet = job.text()?.parse()?;
//!     writeln!(job, "{}", hand.len())
//! })
//! ```
//!
//! Input is UTF-8, or UTF-16 with a byte-order mark. Bytes that are neither become U+FFFD, so
//! they do no harm in a comment.

mod args;

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Stdout, Write};
use std::path::PathBuf;
use std::{env, fmt, iter, process};

use self::args::{Action, USAGE};
use crate::input::{self, Pieces};
use crate::text::escape;
pub use crate::text::list;
use crate::ParseError;

/// Runs the program `name` on this process's command line, `name [--explain] [FILE]`, and exits.
///
/// `--help` starts with `about`. The exit status is 0 if `answer` succeeds or the output pipe has
/// closed, 1 after bad input or failed I/O, and 2 for a bad command line. A [`ParseError`] is
/// shown with its line and a caret.
pub fn run(
    name: &str,
    version: &str,
    about: &str,
    answer: impl FnOnce(&Job<'_>) -> io::Result<()>,
) -> ! {
    let args = args::parse(env::args_os().skip(1)).unwrap_or_else(|message| {
        complain(name, &format!("{}\nUsage: {} {}", message, name, USAGE));
        process::exit(2)
    });
    let job = Job {
        name,
        explain: args.explain,
        file: args.file,
        output: RefCell::new(BufWriter::new(io::stdout())),
    };
    let result = match args.action {
        Action::Answer => answer(&job),
        Action::Help => writeln!(job, "{}\n\nUsage: {} {}\n{}", about, name, USAGE, args::HELP),
        Action::Version => writeln!(job, "{} {}", name, version),
    };
    // The answers so far go out before the error that ended them.
    let flushed = job.flush();
    match result.and(flushed) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            complain(name, &job.describe(&error));
            process::exit(1)
        }
        _ => process::exit(0),
    }
}

/// One run of a program: its input, its output and its flag.
#[derive(Debug)]
pub struct Job<'a> {
    name: &'a str,
    explain: bool,
    file: Option<PathBuf>,
    output: RefCell<BufWriter<Stdout>>,
}

impl Job<'_> {
    /// Whether `--explain` was given.
    #[must_use]
    pub fn explain(&self) -> bool {
        self.explain
    }

    /// The whole input.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or is larger than 1 MiB.
    pub fn text(&self) -> io::Result<String> {
        input::read_all(self.open()?).map_err(|error| self.reading(error))
    }

    /// The input in pieces of whole lines, for [`sudoku::stream`](crate::sudoku::stream).
    ///
    /// Output is flushed before each read, so that answers keep up with a slow source.
    ///
    /// # Errors
    ///
    /// If the input cannot be opened. A piece is an error if I/O fails or a line passes 1 MiB.
    pub fn pieces(&self) -> io::Result<impl Iterator<Item = io::Result<String>> + '_> {
        let mut pieces = Pieces::new(self.open()?);
        Ok(iter::from_fn(move || {
            let read = |()| pieces.read().map_err(|error| self.reading(error));
            self.flush().and_then(read).transpose()
        }))
    }

    /// Writes to standard output. This is what `write!(job, …)` and `writeln!(job, …)` call.
    ///
    /// # Errors
    ///
    /// If the output cannot be written.
    #[inline]
    pub fn write_fmt(&self, text: fmt::Arguments<'_>) -> io::Result<()> {
        self.output.borrow_mut().write_fmt(text).map_err(writing)
    }

    /// Prints a warning on standard error. The run goes on.
    pub fn warn(&self, message: &str) {
        complain(self.name, &format!("{}: warning: {}", self.source(), message));
    }

    fn open(&self) -> io::Result<Box<dyn Read>> {
        Ok(match &self.file {
            Some(path) => Box::new(File::open(path).map_err(|error| self.reading(error))?),
            None => Box::new(io::stdin()),
        })
    }

    fn flush(&self) -> io::Result<()> {
        self.output.borrow_mut().flush().map_err(writing)
    }

    fn source(&self) -> String {
        let name = self.file.as_ref().map(|path| path.to_string_lossy());
        escape(name.as_deref().unwrap_or("<stdin>"))
    }

    /// Adds the source's name to `error`, unless `describe` will.
    fn reading(&self, error: io::Error) -> io::Error {
        if parse_error(&error).is_some() {
            return error;
        }
        io::Error::new(ErrorKind::Other, format!("{}: {}", self.source(), error))
    }

    fn describe(&self, error: &io::Error) -> String {
        match parse_error(error) {
            Some(error) => {
                let excerpt: String =
                    error.excerpt().lines().flat_map(|line| ["\n  ", line]).collect();
                format!("{}:{}{}", self.source(), error, excerpt)
            }
            None => error.to_string(),
        }
    }
}

fn parse_error(error: &io::Error) -> Option<&ParseError> {
    error.get_ref()?.downcast_ref()
}

fn writing(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write the output: {}", error))
}

fn complain(name: &str, message: &str) {
    // `eprintln!` would panic on a closed stderr, and there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}: {}", name, message);
}
