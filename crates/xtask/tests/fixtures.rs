//! Every pair under `fixtures`, against the real binaries.

mod common;

use std::path::Path;

use common::{binary, programs};
use xtask::judge::{judge, TIME_LIMIT};
use xtask::workspace::{entries, Program, Workspace};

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
