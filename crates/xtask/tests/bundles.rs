//! The bundles of this workspace's programs.

use std::thread;

use xtask::bundle::{draft, text, SIZE_LIMIT};
use xtask::compile::{Build, Mode, Warnings};
use xtask::judge::{Cases, Judge};
use xtask::scratch::Scratch;
use xtask::workspace::{Program, Workspace};

const PROBLEMS: [&str; 3] = ["cardgame", "karte", "sudoku"];

#[test]
fn every_bundle_passes_its_fixtures() {
    let check = |program: &Program| {
        // `just matrix` tries `-O` too.
        let mut build = Build { mode: Mode::Debug, ..Build::usual() };
        if PROBLEMS.contains(&&*program.name) {
            build.warnings = Warnings::Denied;
        }
        let scratch = Scratch::new()?;
        let executable = build.compile(&draft(program)?, &scratch)?;
        let report = Judge::EXACT.judge(&executable, &Cases::find(&program.fixtures())?);
        assert!(report.passed(), "{}:\n{}", program.name, report.problems());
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
