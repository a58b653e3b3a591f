//! Finding the programs.

use xtask::workspace::Workspace;

#[test]
fn fixture_folders_and_programs_match() {
    let workspace = Workspace::current().unwrap();
    workspace.check_fixture_folders().unwrap();
    for program in workspace.programs().unwrap() {
        assert!(program.fixtures().is_dir(), "{} has no folder of fixtures", program.name);
    }
}

#[test]
fn an_unknown_name_lists_the_programs() {
    let error = Workspace::current().unwrap().program("no such").unwrap_err();
    assert!(error.starts_with("no program is called \"no such\"; there are "), "{error}");
    assert!(error.contains("karte") && !error.contains("xtask"), "{error}");
}
