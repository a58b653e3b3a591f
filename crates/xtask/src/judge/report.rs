//! Verdicts, and how they are shown.

use std::fmt;
use std::path::PathBuf;
use std::process::ExitStatus;
use std::time::Duration;

use crate::relative;

/// What became of one case.
#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The right output, and exit status 0.
    Accepted,
    /// Other output, with the lines that differ and then the last lines of standard error.
    WrongAnswer(Vec<String>),
    /// Another exit status, with the last lines of standard error.
    Failed(ExitStatus, Vec<String>),
    /// Stopped at the time limit.
    TimedOut,
    /// The case could not be run, as when half of the pair is missing.
    Broken(String),
}

/// One case, once it has run. It displays as a line, with the details of a failure under it.
#[derive(Debug)]
pub struct Outcome {
    /// Its path from the folder, less the `.in`.
    pub name: String,
    /// What became of it.
    pub verdict: Verdict,
    pub(super) input: Option<PathBuf>,
    pub(super) time: Duration,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verdict, details) = match &self.verdict {
            Verdict::Accepted => ("accepted".into(), &[][..]),
            Verdict::WrongAnswer(lines) => ("WRONG ANSWER".into(), &lines[..]),
            Verdict::Failed(status, lines) => (format!("FAILED with {status}"), &lines[..]),
            Verdict::TimedOut => ("TIME LIMIT, so it was stopped".into(), &[][..]),
            Verdict::Broken(cause) => return write!(f, "{}: CANNOT RUN: {cause}", self.name),
        };
        write!(f, "{}: {verdict} ({} ms)", self.name, self.time.as_millis())?;
        if let Some(input) = self.input.as_ref().filter(|_| self.verdict != Verdict::Accepted) {
            write!(f, "\n  input: {}", relative(input).display())?;
        }
        details.iter().try_for_each(|line| write!(f, "\n  {line}"))
    }
}

/// The outcomes of some cases. It displays as each of them, the skipped files, and the summary.
#[derive(Debug)]
pub struct Report {
    /// In the order that they ran.
    pub outcomes: Vec<Outcome>,
    /// How many cases were left out after a time-out.
    pub(super) not_run: usize,
    pub(super) skipped: Vec<String>,
}

impl Report {
    /// The cases that ran and were not accepted.
    pub fn misses(&self) -> impl Iterator<Item = &Outcome> {
        self.outcomes.iter().filter(|outcome| outcome.verdict != Verdict::Accepted)
    }

    /// Whether every case was accepted.
    pub fn passed(&self) -> bool {
        self.misses().next().is_none()
    }

    /// `3 of 4 accepted`, or `1 of 4 accepted (2 not run after the time-out)`.
    pub fn summary(&self) -> String {
        let accepted = self.outcomes.len() - self.misses().count();
        let summary = format!("{accepted} of {} accepted", self.outcomes.len() + self.not_run);
        match self.not_run {
            0 => summary,
            count => format!("{summary} ({count} not run after the time-out)"),
        }
    }

    /// A line for each miss and each skipped file.
    pub fn problems(&self) -> String {
        self.lines(self.misses())
    }

    fn lines<'a>(&self, outcomes: impl Iterator<Item = &'a Outcome>) -> String {
        let skipped =
            self.skipped.iter().map(|file| format!("{file}: skipped, as it is no part of a case"));
        outcomes.map(Outcome::to_string).chain(skipped).map(|line| line + "\n").collect()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.lines(self.outcomes.iter()), self.summary())
    }
}
