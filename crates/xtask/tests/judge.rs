//! The judge, on a program that misbehaves when told to.

use std::time::Duration;

use xtask::compile::Build;
use xtask::judge::{judge, Verdict, TIME_LIMIT};
use xtask::scratch::Scratch;

const ECHO: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    match &*input {
        "hang" => loop { println!("flood") },
        "fail" => { println!("right"); eprintln!("oops"); std::process::exit(3) }
        _ => print!("{input}"),
    }
}"#;

#[test]
fn each_case_gets_its_verdict() {
    let scratch = Scratch::new().unwrap();
    let echo = Build::usual().compile(&scratch.write("echo.rs", ECHO).unwrap(), &scratch).unwrap();
    let folder = |name: &str, files: &[(&str, &str)]| {
        for (file, text) in files {
            scratch.write(&format!("{name}/{file}"), text).unwrap();
        }
        scratch.path().join(name)
    };

    let good = [("a.1.in", "x\ny\n"), ("a.1.out", "x\r\ny\r\n"), ("b.in", "x\n"), ("b.out", "x")];
    let report = judge(&echo, &folder("good", &good), TIME_LIMIT).unwrap();
    assert!(report.passed());
    assert_eq!(report.to_string(), "a.1: accepted\nb: accepted\n2 of 2 accepted");

    let bad = [
        ("a.in", "x\ny \nz"),
        ("a.out", "x\ny\n"),
        ("b.in", "fail"),
        ("b.out", "right\n"),
        ("c.in", "x"),
        ("d.out", "x"),
        ("e.in", "x\n"),
        ("e.out", "x\n"),
    ];
    let report = judge(&echo, &folder("bad", &bad), TIME_LIMIT).unwrap();
    assert!(!report.passed());
    let verdicts = Vec::from_iter(report.0.iter().map(|(_, verdict)| verdict.to_string()));
    assert_eq!(
        verdicts[0],
        "WRONG ANSWER\n  line 2: expected \"y\\n\", found \"y \\n\"\n  line 3: expected nothing, found \"z\""
    );
    assert!(verdicts[1].starts_with("FAILED") && verdicts[1].ends_with("3\noops"), "{report}");
    assert!(verdicts[2].contains("c.out") && verdicts[3].contains("d.in"), "{report}");
    assert_eq!(report.summary(), "1 of 5 accepted");

    let hung = folder("hung", &[("a.in", "hang"), ("a.out", "")]);
    assert_eq!(judge(&echo, &hung, Duration::from_millis(200)).unwrap().0[0].1, Verdict::TimedOut);

    let error = judge(&echo, &folder("none", &[("notes.txt", "")]), TIME_LIMIT).unwrap_err();
    assert!(error.ends_with("has no NAME.in and NAME.out pairs"), "{error}");
}
