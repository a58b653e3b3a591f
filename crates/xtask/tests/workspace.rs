//! Finding the programs.

use xtask::workspace::Workspace;

#[test]
fn every_fixture_folder_has_a_program() {
    Workspace::current().unwrap().check_fixture_folders().unwrap();
}

#[test]
fn an_unknown_name_lists_the_programs() {
    let error = Workspace::current().unwrap().program("no such").unwrap_err();
    assert!(error.starts_with("no program is called \"no such\"; there are "), "{error}");
    assert!(error.contains("karte") && !error.contains("xtask"), "{error}");
}
