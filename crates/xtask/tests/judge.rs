//! The judge, on a program that misbehaves when told to.

use std::path::{Path, PathBuf};
use std::time::Duration;

use xtask::compile::{Build, Mode};
use xtask::judge::{Cases, Judge, Report, Verdict};
use xtask::scratch::Scratch;

const ECHO: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    match &*input {
        "hang" => loop { println!("flood") },
        "hide" => print!("right{}wrong", "\n".repeat(100_000)),
        "fail" => {
            println!("right");
            eprint!("oops\n{}\n{}", "e".repeat(500), "more\n".repeat(500));
            std::process::exit(3)
        }
        _ => print!("{input}"),
    }
}"#;

/// A folder of these files under `cases`, and the program beside it.
struct Setup {
    scratch: Scratch,
    echo: PathBuf,
}

impl Setup {
    fn new(files: &[(&str, &str)]) -> Self {
        let scratch = Scratch::new().unwrap();
        for (file, text) in files {
            scratch.write(&format!("cases/{file}"), text).unwrap();
        }
        let build = Build { mode: Mode::Debug, ..Build::usual() };
        let echo = build.compile(&scratch.write("echo.rs", ECHO).unwrap(), &scratch).unwrap();
        Setup { scratch, echo }
    }

    fn judge(&self, judge: Judge, path: &str) -> Report {
        judge.judge(&self.echo, &Cases::find(&self.scratch.path().join(path)).unwrap())
    }

    /// The report, less what changes from run to run.
    fn report(&self, judge: Judge, path: &str) -> String {
        let report = self.judge(judge, path).to_string();
        let report = report.replace(self.scratch.path().to_str().unwrap(), "");
        let timeless = |line: &str| match line.strip_suffix(" ms)") {
            Some(line) => format!("{}N ms)\n", line.trim_end_matches(char::is_numeric)),
            None => format!("{line}\n"),
        };
        report.lines().map(timeless).collect()
    }
}

#[test]
fn cases_are_found_as_contests_name_them() {
    let names =
        "10.in 10.out 2.in 2.ans a.1.IN a.1.OUT both.in both.out both.ans 2.in.bak README.md \
        karte.in.7 karte.out.7 karte.in.10a karte.out.10a karte.dummy.in.1 karte.dummy.out.1 \
        data/secret/g10/1.in data/secret/g10/1.ans data/secret/g9/1.in data/secret/g9/1.ans \
        karte.in.9 lone.out .git/x.in";
    let setup = Setup::new(&Vec::from_iter(names.split(' ').map(|name| (name, "x\n"))));
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", setup.scratch.path().join("cases/data/loop")).unwrap();
    let reports = ["cases", "cases/karte.in.7", "cases/karte.in.9"];
    let reports = reports.map(|path| setup.report(Judge::ONLINE, path)).join("\n");
    insta::assert_snapshot!(reports);
}

#[test]
fn each_case_gets_its_verdict() {
    let long = |middle| format!("{0}{middle}{0}\n", "-".repeat(500));
    let setup = Setup::new(&[
        ("crlf.in", "x\ny\n"),
        ("crlf.out", "\u{feff}x\r\ny"),
        ("spaces.in", "x \ny"),
        ("spaces.out", "x\ny\t\n \n\n"),
        ("indent.in", " x\n\ny\n"),
        ("indent.out", "x\ny\n"),
        ("long.in", &long("a")),
        ("long.out", &long("b")),
        ("status.in", "fail"),
        ("status.out", "right\n"),
        ("too-much.in", "hide"),
        ("too-much.out", "right\n"),
    ]);
    let reports = [
        (Judge::ONLINE, "cases"),
        (Judge::EXACT, "cases/crlf.in"),
        (Judge::EXACT, "cases/spaces.in"),
    ];
    let reports = reports.map(|(judge, path)| setup.report(judge, path)).join("\n");
    insta::assert_snapshot!(reports);
}

#[test]
fn a_hung_program_is_stopped() {
    let setup = Setup::new(&[("a.in", "hang"), ("a.out", "")]);
    let report = setup.judge(Judge { limit: Duration::from_millis(100), ..Judge::ONLINE }, "cases");
    assert_eq!((report.passed(), &report.outcomes[0].verdict), (false, &Verdict::TimedOut));
}

#[test]
fn a_path_with_no_cases_is_an_error() {
    for path in ["src", "Cargo.toml"] {
        let error = Cases::find(Path::new(path)).unwrap_err();
        assert!(error.starts_with(&format!("{path} has no cases: NAME.in with")), "{error}");
    }
    assert!(Cases::find(Path::new("missing.in")).unwrap_err().starts_with("missing.in: "));
}
