//! Runs a program on test cases.

mod cases;
mod compare;
mod names;
mod report;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use self::cases::Case;
pub use self::cases::Cases;
pub use self::compare::Comparison;
pub use self::report::{Outcome, Report, Verdict};
use crate::{at, relative, Result};

/// How many of the last bytes of standard error are kept.
const STDERR: usize = 1 << 16;

/// The terms that a case is judged on.
#[derive(Clone, Copy, Debug)]
pub struct Judge {
    /// How close the output must be.
    pub comparison: Comparison,
    /// How long a case may run.
    pub limit: Duration,
    /// Whether the cases after a time-out are left out.
    pub stops_at_time_out: bool,
    /// By how many bytes the output may be longer than the answer.
    pub slack: usize,
}

impl Judge {
    /// As CMS compares. The limits are wide, so that only a runaway program meets them.
    pub const ONLINE: Judge = Judge {
        comparison: Comparison::Lenient,
        limit: Duration::from_secs(5),
        stops_at_time_out: false,
        slack: 64 << 20,
    };
    /// For tests, which check answers and not speed. Their overflow checks can make a program ten
    /// times slower, so the limit is long, and an endless loop meets it only once.
    pub const EXACT: Judge = Judge {
        comparison: Comparison::Exact,
        limit: Duration::from_secs(60),
        stops_at_time_out: true,
        ..Judge::ONLINE
    };

    /// Runs `program` on the cases in order.
    pub fn judge(self, program: &Path, cases: &Cases) -> Report {
        let mut outcomes = Vec::new();
        for case in &cases.cases {
            let start = Instant::now();
            let verdict = self.run(program, case).unwrap_or_else(Verdict::Broken);
            let is_last = self.stops_at_time_out && verdict == Verdict::TimedOut;
            outcomes.push(Outcome {
                name: case.name.clone(),
                verdict,
                input: case.input.clone(),
                time: start.elapsed(),
            });
            if is_last {
                break;
            }
        }
        let not_run = cases.cases.len() - outcomes.len();
        Report { outcomes, not_run, skipped: cases.skipped.clone() }
    }

    fn run(self, program: &Path, case: &Case) -> Result<Verdict> {
        let (Some(input), Some(answer)) = (&case.input, &case.answer) else {
            let half = case.files().map(|half| relative(half).display().to_string());
            let lacks = if case.input.is_some() { "answer" } else { "input" };
            return Err(format!("{} has no {lacks} beside it", half.collect::<String>()));
        };
        let answer = fs::read_to_string(answer).map_err(at(answer))?;
        let mut command = Command::new(program);
        command.stdin(File::open(input).map_err(at(input))?);
        // A judge shows no backtrace, and one would push the panic's message out of sight.
        command.env_remove("RUST_BACKTRACE");
        let mut child =
            command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().map_err(at(program))?;
        let stdout = child.stdout.take().expect("it is piped");
        let stderr = child.stderr.take().expect("it is piped");
        thread::scope(|scope| {
            let stdout = scope.spawn(|| first_bytes(stdout, answer.len() + self.slack));
            let stderr = scope.spawn(|| last_bytes(stderr, STDERR));
            let status = wait(&mut child, self.limit).map_err(at(program))?;
            let [stdout, stderr] = [stdout, stderr].map(|reader| reader.join().unwrap_or_default());
            let differences = self.comparison.differences(&answer, &stdout);
            Ok(match status {
                None => Verdict::TimedOut,
                Some(status) if !status.success() => {
                    Verdict::Failed(status, compare::tail(&stderr))
                }
                Some(_) if differences.is_empty() => Verdict::Accepted,
                Some(_) => Verdict::WrongAnswer([differences, compare::tail(&stderr)].concat()),
            })
        })
    }
}

/// Keeps the first `most` bytes and drops the rest, so the program never blocks on a full pipe.
fn first_bytes(mut pipe: impl Read, most: usize) -> String {
    let mut bytes = Vec::new();
    let _ = pipe.by_ref().take(most as u64).read_to_end(&mut bytes);
    // Marked, so that what was dropped cannot pass for nothing.
    if io::copy(&mut pipe, &mut io::sink()).is_ok_and(|dropped| dropped > 0) {
        bytes.extend("…".bytes());
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn last_bytes(mut pipe: impl Read, most: usize) -> String {
    let mut bytes = Vec::new();
    while pipe.by_ref().take(most as u64).read_to_end(&mut bytes).is_ok_and(|read| read > 0) {
        bytes.drain(..bytes.len().saturating_sub(most));
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn wait(child: &mut Child, limit: Duration) -> io::Result<Option<ExitStatus>> {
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
