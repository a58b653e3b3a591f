//! The README's new problem, added as it says.

use std::fs;
use std::path::Path;

use xtask::bundle::draft;
use xtask::compile::{Build, Mode, Warnings};
use xtask::judge::{Cases, Judge};
use xtask::scratch::Scratch;
use xtask::workspace::{entries, Workspace};

fn copy(root: &Path, path: &Path, scratch: &Scratch) {
    if path.is_dir() {
        entries(path).unwrap().iter().for_each(|path| copy(root, path, scratch));
    } else {
        let name = path.strip_prefix(root).unwrap().to_str().unwrap();
        scratch.write(name, fs::read(path).unwrap()).unwrap();
    }
}

#[test]
fn the_new_problem_is_bundled_and_accepted() {
    let (root, scratch) = (Workspace::current().unwrap().root, Scratch::new().unwrap());
    for path in ["Cargo.toml", "crates/deck-core/src"] {
        copy(&root, &root.join(path), &scratch);
    }
    let readme = fs::read_to_string(root.join("README.md")).unwrap();
    let main = readme.split("```").find_map(|block| block.strip_prefix("rust\n")).unwrap();
    let manifest = fs::read_to_string(root.join("crates/karte/Cargo.toml")).unwrap();
    for (file, text) in [
        ("crates/hearts/Cargo.toml", &*manifest.replace("karte", "hearts")),
        ("crates/hearts/src/main.rs", main),
        ("fixtures/hearts/1.in", "# a hand\n3\nAh, 10♥ Ks\n"),
        ("fixtures/hearts/1.out", "2\n"),
    ] {
        scratch.write(file, text).unwrap();
    }

    let program = Workspace { root: scratch.path().into() }.program("hearts").unwrap();
    let build = Build { mode: Mode::Debug, warnings: Warnings::Denied, ..Build::usual() };
    let executable = build.compile(&draft(&program).unwrap(), &scratch).unwrap();
    let report = Judge::EXACT.judge(&executable, &Cases::find(&program.fixtures()).unwrap());
    assert_eq!(report.summary(), "1 of 1 accepted", "{report}");
}
