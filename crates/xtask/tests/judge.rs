//! The judge, on a program that misbehaves when told to.

use std::path::{Path, PathBuf};
use std::time::Duration;

use xtask::compile::Build;
use xtask::judge::{Cases, Judge, Report, Verdict};
use xtask::scratch::Scratch;

const ECHO: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    match &*input {
        "hang" => loop { println!("flood") },
        "hide" => print!("right{}wrong", "\n".repeat(100_000)),
        "fail" => {
            println!("right");
            eprint!("{}{}\noops\n", "debug\n".repeat(50), "e".repeat(500));
            std::process::exit(3)
        }
        "debug" => eprint!("{}last", "debug\n".repeat(50)),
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
        let echo =
            Build::with("").compile(&scratch.write("echo.rs", ECHO).unwrap(), &scratch).unwrap();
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
        K.IN1 K.OUT1 input2.txt output2.txt in-out.in in-out.out Plugin1.txt \
        karte.in.9 lone.out .git/x.in __MACOSX/._2.in ._2.ans";
    let setup = Setup::new(&Vec::from_iter(names.split(' ').map(|name| (name, "x\n"))));
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", setup.scratch.path().join("cases/data/loop")).unwrap();
    let reports = ["cases", "cases/karte.in.7", "cases/karte.in.9"];
    let reports = reports.map(|path| setup.report(Judge::ONLINE, path)).join("\n");
    insta::assert_snapshot!(reports);
}

#[test]
fn files_with_no_partner_beside_them_pair_across_folders() {
    let pairs = [
        ("cms/input/input0.txt", "cms/output/output0.txt"),
        ("in/a.txt", "out/a.txt"),
        ("in/b.in", "out/b.out"),
        ("upper/IN/input1.txt", "upper/ANS/input1.txt"),
        // These pair where they are.
        ("b.in", "b.out"),
        ("in/c.in", "in/c.out"),
        ("out/c.in", "out/c.out"),
    ];
    // No two cases have the same text, so a wrong partner gives a wrong answer.
    let files = pairs.iter().flat_map(|&(input, answer)| [(input, input), (answer, input)]);
    let setup = Setup::new(&Vec::from_iter(files.chain([("in/notes.txt", "")])));
    let report = setup.judge(Judge::ONLINE, "cases");
    assert_eq!(report.summary(), "7 of 7 accepted");
    assert_eq!(report.problems(), "in/notes.txt: skipped, as it is no part of a case\n");
    for (input, _) in pairs {
        let report = setup.judge(Judge::ONLINE, &format!("cases/{input}"));
        assert_eq!(report.summary(), "1 of 1 accepted", "{input}");
    }
}

#[test]
fn each_case_gets_its_verdict() {
    let long = |middle| format!("{0}{middle}{0}\n", "-".repeat(500));
    let setup = Setup::new(&[
        ("crlf.in", "x\ny\n"),
        ("crlf.out", "\u{feff}x\r\ny"),
        ("spaces.in", "x \ny"),
        ("spaces.out", "x\ny\t\n \n\n"),
        ("words.in", "x y\n\tz\n"),
        ("words.out", " x  y\nz\n"),
        ("lines.in", "xy\n\nz\n"),
        ("lines.out", "x y\nz\n"),
        ("long.in", &long("a")),
        ("long.out", &long("b")),
        ("noisy.in", "debug"),
        ("noisy.out", "right\n"),
        ("status.in", "fail"),
        ("status.out", "right\n"),
    ]);
    let reports = [
        (Judge::ONLINE, "cases"),
        (Judge::EXACT, "cases/crlf.in"),
        (Judge::EXACT, "cases/spaces.in"),
        (Judge::EXACT, "cases/words.in"),
    ];
    let reports = reports.map(|(judge, path)| setup.report(judge, path)).join("\n");
    insta::assert_snapshot!(reports);
}

#[test]
fn an_old_run_is_not_the_answer() {
    for (answer, old_run) in [("1.ans", "1.out"), ("1.ans", "1.OUT")] {
        let setup = Setup::new(&[("1.in", "wrong"), (answer, "right"), (old_run, "wrong")]);
        let verdict =
            Verdict::WrongAnswer(vec![r#"line 1: expected "right", found "wrong""#.into()]);
        assert_eq!(setup.judge(Judge::ONLINE, "cases").outcomes[0].verdict, verdict);
    }
}

#[test]
fn a_long_output_may_have_a_space_after_each_line() {
    let setup = Setup::new(&[("1.in", &"7 \n".repeat(100_000)), ("1.out", &"7\n".repeat(100_000))]);
    assert_eq!(setup.judge(Judge::ONLINE, "cases").summary(), "1 of 1 accepted");
}

#[test]
fn a_vertical_tab_is_white_space() {
    let setup = Setup::new(&[("1.in", "\x0bx\x0by\x0b\n\x0b\n"), ("1.out", "x y\n")]);
    assert_eq!(setup.judge(Judge::ONLINE, "cases").summary(), "1 of 1 accepted");
}

#[test]
fn output_past_the_limit_is_never_accepted() {
    let setup = Setup::new(&[("1.in", "hide"), ("1.out", "right\n")]);
    let report = setup.judge(Judge { slack: 1000, ..Judge::ONLINE }, "cases");
    assert!(matches!(report.outcomes[0].verdict, Verdict::WrongAnswer(_)), "{report}");
}

#[test]
fn a_hung_program_is_stopped() {
    let setup = Setup::new(&[("a.in", "hang"), ("a.out", "")]);
    let report = setup.judge(Judge { limit: Duration::from_millis(100), ..Judge::ONLINE }, "cases");
    assert_eq!((report.passed(), &report.outcomes[0].verdict), (false, &Verdict::TimedOut));
}

#[test]
fn only_tests_stop_at_the_first_time_out() {
    let setup = Setup::new(&[
        ("1.in", "wrong"),
        ("1.out", ""),
        ("2.in", "hang"),
        ("2.out", ""),
        ("3.in", ""),
        ("3.out", ""),
    ]);
    let summary =
        |judge| setup.judge(Judge { limit: Duration::from_secs(1), ..judge }, "cases").summary();
    assert_eq!(summary(Judge::EXACT), "0 of 3 accepted (1 not run after the time-out)");
    assert_eq!(summary(Judge::ONLINE), "1 of 3 accepted");
}

#[test]
fn a_path_with_no_cases_is_an_error() {
    for path in ["src", "Cargo.toml"] {
        let error = Cases::find(Path::new(path)).unwrap_err();
        assert!(error.starts_with(&format!("{path} has no cases: NAME.in with")), "{error}");
    }
    assert!(Cases::find(Path::new("missing.in")).unwrap_err().starts_with("missing.in: "));
}
