//! Runs a program on pairs of `NAME.in` and `NAME.out`.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use crate::workspace::entries;
use crate::{at, Result};

/// Far more than any case needs, so that only a hung program meets it.
pub const TIME_LIMIT: Duration = Duration::from_secs(5);
/// How much more than the expected output is read from a program.
const SLACK: usize = 1 << 16;

/// What became of one case.
#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The exact output, and exit status 0.
    Accepted,
    /// Other output, with the lines that differ.
    WrongAnswer(String),
    /// Another exit status, with what the program said.
    Failed(String),
    /// Stopped at the time limit.
    TimedOut,
    /// The case could not be run, as when half of the pair is missing.
    Broken(String),
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Accepted => write!(f, "accepted"),
            Self::WrongAnswer(difference) => write!(f, "WRONG ANSWER{difference}"),
            Self::Failed(message) => write!(f, "FAILED with {message}"),
            Self::TimedOut => write!(f, "TIME LIMIT, so it was stopped"),
            Self::Broken(message) => write!(f, "CANNOT RUN: {message}"),
        }
    }
}

/// The verdicts on a folder, by case name. It displays as one line for each.
#[derive(Debug)]
pub struct Report(pub Vec<(String, Verdict)>);

impl Report {
    /// Whether every case was accepted.
    pub fn passed(&self) -> bool {
        self.0.iter().all(|(_, verdict)| *verdict == Verdict::Accepted)
    }

    /// `3 of 4 accepted`.
    pub fn summary(&self) -> String {
        let accepted = self.0.iter().filter(|(_, verdict)| *verdict == Verdict::Accepted);
        format!("{} of {} accepted", accepted.count(), self.0.len())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(name, verdict)| writeln!(f, "{name}: {verdict}"))?;
        f.write_str(&self.summary())
    }
}

/// Runs `program` on every case in `folder`. Having no cases is an error.
pub fn judge(program: &Path, folder: &Path, limit: Duration) -> Result<Report> {
    let is_case = |path: &PathBuf| path.extension().is_some_and(|end| end == "in" || end == "out");
    let files = entries(folder)?.into_iter().filter(is_case);
    let inputs: BTreeSet<PathBuf> = files.map(|path| path.with_extension("in")).collect();
    if inputs.is_empty() {
        return Err(format!("{} has no NAME.in and NAME.out pairs", folder.display()));
    }
    let verdicts = inputs.iter().map(|input| {
        let name = input.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        (name, run(program, input, limit).unwrap_or_else(Verdict::Broken))
    });
    Ok(Report(verdicts.collect()))
}

fn run(program: &Path, input: &Path, limit: Duration) -> Result<Verdict> {
    let expected = expected(&input.with_extension("out"))?;
    let mut command = Command::new(program);
    command.stdin(File::open(input).map_err(at(input))?);
    let mut child =
        command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().map_err(at(program))?;
    let (stdout, stderr, most) = (child.stdout.take(), child.stderr.take(), expected.len() + SLACK);
    thread::scope(|scope| {
        let stdout = scope.spawn(|| drain(stdout, most));
        let stderr = scope.spawn(|| drain(stderr, SLACK));
        let status = wait(&mut child, limit).map_err(at(program))?;
        let [stdout, stderr] = [stdout, stderr].map(|reader| reader.join().unwrap_or_default());
        Ok(match status {
            None => Verdict::TimedOut,
            Some(status) if !status.success() => {
                Verdict::Failed(format!("{status}\n{stderr}").trim_end().into())
            }
            Some(_) if stdout == expected => Verdict::Accepted,
            Some(_) => Verdict::WrongAnswer(difference(&expected, &stdout)),
        })
    })
}

/// An expected file, less what an editor may have done to it. Output gets no such allowance.
fn expected(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).map_err(at(path))?;
    Ok(text.trim_start_matches('\u{feff}').lines().flat_map(|line| [line, "\n"]).collect())
}

/// Keeps the first `most` bytes and drops the rest, so the program never blocks on a full pipe.
fn drain(pipe: Option<impl Read>, most: usize) -> String {
    let mut bytes = Vec::new();
    if let Some(mut pipe) = pipe {
        let _ = pipe.by_ref().take(most as u64).read_to_end(&mut bytes);
        let _ = std::io::copy(&mut pipe, &mut std::io::sink());
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn wait(child: &mut Child, limit: Duration) -> std::io::Result<Option<ExitStatus>> {
    let start = Instant::now();
    while start.elapsed() < limit {
        if let Some(status) = child.try_wait()? {
            return Ok(Some(status));
        }
        thread::sleep(Duration::from_millis(1));
    }
    child.kill()?;
    child.wait().map(|_| None)
}

/// The first few lines that differ, quoted so that spaces and line ends show.
fn difference(expected: &str, found: &str) -> String {
    let [expected, found] =
        [expected, found].map(|text| Vec::from_iter(text.split_inclusive('\n')));
    let show = |line: Option<&&str>| line.map_or("nothing".into(), |line| format!("{line:?}"));
    (0..expected.len().max(found.len()))
        .filter(|&i| expected.get(i) != found.get(i))
        .take(5)
        .map(|i| {
            format!(
                "\n  line {}: expected {}, found {}",
                i + 1,
                show(expected.get(i)),
                show(found.get(i))
            )
        })
        .collect()
}
