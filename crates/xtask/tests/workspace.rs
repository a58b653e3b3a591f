//! Finding the programs.

use xtask::workspace::{entries, Program, Workspace};

#[test]
fn every_fixture_folder_has_a_program() {
    let workspace = Workspace::current().unwrap();
    let mut folders = entries(&workspace.root.join("fixtures")).unwrap();
    folders.retain(|path| path.is_dir());
    let mut used = Vec::from_iter(workspace.programs().unwrap().iter().map(Program::fixtures));
    used.sort();
    assert_eq!(folders, used);
}

#[test]
fn an_unknown_name_lists_the_programs() {
    let error = Workspace::current().unwrap().program("no such").unwrap_err();
    assert!(error.starts_with("no program is called \"no such\"; there are "), "{error}");
    assert!(error.contains("karte") && !error.contains("xtask"), "{error}");
}
