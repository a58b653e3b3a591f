//! Every pair under `fixtures`, against the real binaries and the compiled bundles.

mod common;

use std::path::Path;
use std::thread;

use common::{binary, programs};
use xtask::bundle::bundle;
use xtask::compile::Build;
use xtask::judge::{TIME_LIMIT, judge};
use xtask::scratch::Scratch;
use xtask::workspace::{Program, Workspace, entries};

fn assert_accepted(executable: &Path, program: &Program) {
    let report = judge(executable, &program.fixtures(), TIME_LIMIT).unwrap();
    assert!(report.passed(), "{}:\n{report}", program.name);
}

#[test]
fn every_fixture_folder_has_a_program() {
    let mut folders = entries(&Workspace::current().unwrap().root.join("fixtures")).unwrap();
    folders.retain(|path| path.is_dir());
    assert_eq!(folders, Vec::from_iter(programs().iter().map(Program::fixtures)));
}

#[test]
fn the_binaries_pass() {
    for program in programs() {
        assert_accepted(&binary(&program.name), &program);
    }
}

#[test]
fn the_bundles_pass() {
    let check = |program: &Program| {
        let source = bundle(program).unwrap_or_else(|message| panic!("{message}"));
        assert!(source.is_ascii() && !source.contains("#[test]"));
        assert!(!source.contains(program.root.to_str().unwrap()));
        let scratch = Scratch::new().unwrap();
        assert_accepted(&Build::usual().compile(&source, &scratch).unwrap(), program);
    };
    let programs = programs();
    thread::scope(|scope| {
        for program in &programs {
            scope.spawn(|| check(program));
        }
    });
}
