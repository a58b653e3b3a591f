//! Runs a built program as a user would, for the tests of its crate. A failure panics.

mod command_line;

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

use crate::judge::{Cases, Judge};
use crate::workspace::{Program, Workspace};

/// The path that cargo gives a crate's tests in `CARGO_BIN_EXE_<name>`.
#[derive(Clone, Copy, Debug)]
pub struct Binary(pub &'static str);

impl Binary {
    fn program(self) -> Program {
        let name = Path::new(self.0).file_stem().unwrap().to_str().unwrap();
        Workspace::current().unwrap().program(name).unwrap()
    }

    /// Asserts that the program prints the exact answer of each of its fixtures.
    pub fn check_fixtures(self) {
        let cases = Cases::find(&self.program().fixtures()).unwrap();
        let report = Judge::EXACT.judge(Path::new(self.0), &cases);
        assert!(report.passed(), "\n{}{}", report.problems(), report.summary());
    }

    /// The input of a fixture, such as `sample-1`.
    pub fn fixture(self, name: &str) -> String {
        fs::read_to_string(self.program().fixtures().join(format!("{name}.in"))).unwrap()
    }

    /// The program with these arguments, split at spaces, and with all three streams piped.
    pub fn command(self, args: &str) -> Command {
        let mut command = Command::new(self.0);
        command.args(args.split_whitespace());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Standard output, standard error after a `!`, and the exit status.
    pub fn run(self, args: &str, input: impl AsRef<[u8]>) -> String {
        transcript(self.command(args).spawn().unwrap(), input.as_ref())
    }

    /// What the program says to each input, under that input's title.
    pub fn run_each(self, args: &str, inputs: &[(&str, &[u8])]) -> String {
        inputs
            .iter()
            .flat_map(|(title, input)| [format!("== {title}\n"), self.run(args, input)])
            .collect()
    }

    /// What `--explain` says of these fixtures.
    pub fn explain(self, fixtures: &[&str]) -> String {
        let explain =
            |&name: &&str| self.run_each("--explain", &[(name, self.fixture(name).as_bytes())]);
        fixtures.iter().map(explain).collect()
    }

    /// What the program says to input that suits no problem.
    pub fn run_on_junk(self) -> String {
        self.run_each(
            "",
            &[
                ("empty", b""),
                ("only comments", b"\n# nothing\n"),
                ("binary", b"\x7fELF\x02\x01\0\0"),
                ("UTF-16 with no mark", b"1\x002\0\n\0"),
                ("not UTF-8", b"\xca12345678"),
                ("terminal codes", b"\x1b[2J\xc2\x9b\xe2\x80\xae'\""),
                ("too large", &vec![b'0'; (1 << 20) + 1]),
            ],
        )
    }
}

fn transcript(mut child: Child, input: &[u8]) -> String {
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // A program may rightly stop before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    let stderr: String = stderr.lines().flat_map(|line| ["! ", line, "\n"]).collect();
    format!("{stdout}{stderr}exit {}\n", output.status.code().unwrap())
}
