//! The bundles of this workspace's programs.

use std::thread;

use xtask::bundle::{draft, text, SIZE_LIMIT};
use xtask::compile::{Build, Warnings};
use xtask::judge::{judge, TIME_LIMIT};
use xtask::scratch::Scratch;
use xtask::workspace::{Program, Workspace};

const PROBLEMS: [&str; 3] = ["cardgame", "karte", "sudoku"];

#[test]
fn every_bundle_passes_its_fixtures() {
    let check = |program: &Program| {
        let mut build = Build::usual();
        if PROBLEMS.contains(&&*program.name) {
            build.warnings = Warnings::Denied;
        }
        let scratch = Scratch::new()?;
        let executable = build.compile(&draft(program)?, &scratch)?;
        let report = judge(&executable, &program.fixtures(), TIME_LIMIT)?;
        assert!(report.passed(), "{}:\n{report}", program.name);
        xtask::Result::Ok(())
    };
    let programs = Workspace::current().unwrap().programs().unwrap();
    thread::scope(|scope| {
        for program in &programs {
            scope.spawn(|| check(program).unwrap_or_else(|message| panic!("{message}")));
        }
    });
}

#[test]
fn each_problem_fits_every_judge_and_puts_its_solution_first() {
    for name in PROBLEMS {
        let program = Workspace::current().unwrap().program(name).unwrap();
        let text = text(&program).unwrap();
        assert!(text.is_ascii() && text.len() <= SIZE_LIMIT, "{name}: {} bytes", text.len());
        assert!(!text.contains("#[test]") && !text.contains(program.root.to_str().unwrap()));
        assert_eq!(text.find("fn "), text.find("fn main()"), "{name}");

        let own = format!("pub mod {name} {{");
        assert_eq!(text.lines().find(|line| line.starts_with("pub mod ")), Some(&*own));
        let carried = PROBLEMS.iter().filter(|other| text.contains(&format!("mod {other} {{")));
        assert_eq!(Vec::from_iter(carried), [&name]);
    }
}
