//! Files, pipes and flags.

mod common;

use std::io::{self, BufRead, BufReader, Write};
use std::sync::mpsc;
use std::thread;

use common::{command, feed, fixture, run, transcript, PROGRAMS};
use xtask::judge::TIME_LIMIT;
use xtask::scratch::Scratch;

fn sample(program: &str) -> String {
    fixture(&format!("{program}/sample-1"))
}

#[test]
fn a_file_reads_like_standard_input() {
    let scratch = Scratch::new().unwrap();
    for name in PROGRAMS {
        scratch.write("-in", sample(name)).unwrap();
        let expected = run(&format!("{name} --explain"), sample(name));
        assert_eq!(run(&format!("{name} - --explain"), sample(name)), expected);
        for args in ["./-in --explain", "--explain -- -in"] {
            let output = feed(command(&format!("{name} {args}")).current_dir(scratch.path()), b"");
            assert_eq!(transcript(output), expected);
        }
    }
}

#[test]
fn errors_name_the_file() {
    let scratch = Scratch::new().unwrap();
    scratch.write("folder/bad.in", "\n7").unwrap();
    for name in PROGRAMS {
        for (file, after) in [("missing.in", ": "), ("folder", ": "), ("folder/bad.in", ":2:")] {
            let said = transcript(feed(
                command(&format!("{name} {file}")).current_dir(scratch.path()),
                b"",
            ));
            assert!(said.starts_with(&format!("! {name}: {file}{after}")), "{said}");
            assert!(said.ends_with("exit 1\n"), "{said}");
        }
    }
}

#[test]
fn short_and_long_flags_agree() {
    for name in PROGRAMS {
        let version = format!("{name} {}\nexit 0\n", env!("CARGO_PKG_VERSION"));
        assert_eq!(run(&format!("{name} -V"), ""), version);
        assert_eq!(run(&format!("{name} --version"), ""), version);
        assert_eq!(run(&format!("{name} -h"), ""), run(&format!("{name} --help"), ""));
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for name in PROGRAMS {
        let (_, closed) = io::pipe().unwrap();
        assert_eq!(
            transcript(feed(command(name).stdout(closed), sample(name).as_bytes())),
            "exit 0\n"
        );
        let (_, closed) = io::pipe().unwrap();
        assert_eq!(transcript(feed(command(name).stderr(closed), b"")), "exit 1\n");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    for name in PROGRAMS {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let said = transcript(feed(command(name).stdout(full), sample(name).as_bytes()));
        let cause = "No space left on device (os error 28)";
        assert_eq!(said, format!("! {name}: cannot write the output: {cause}\nexit 1\n"));
    }
}

#[test]
#[cfg(unix)]
fn endless_input_meets_the_limit() {
    for name in PROGRAMS {
        let said = run(&format!("{name} /dev/zero"), "");
        assert!(said.ends_with("larger than the limit of 1 MiB\nexit 1\n"), "{said}");
    }
}

#[test]
fn a_verdict_comes_before_the_input_ends() {
    let mut child = command("sudoku").spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, verdicts) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    for (name, verdict) in [("sudoku/sample-1", "OK"), ("sudoku/sample-2", "GRESKA")] {
        stdin.write_all(fixture(name).as_bytes()).unwrap();
        assert_eq!(verdicts.recv_timeout(TIME_LIMIT * 10).unwrap(), verdict);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}
