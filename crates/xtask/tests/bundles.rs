//! The bundles of this workspace's programs.

use std::thread;

use xtask::bundle::{posted_length, Bundle, SIZE_LIMIT};
use xtask::compile::Build;
use xtask::judge::{Cases, Judge};
use xtask::scratch::Scratch;
use xtask::workspace::{Program, Workspace};

const PROBLEMS: [&str; 3] = ["cardgame", "karte", "sudoku"];

#[test]
fn every_bundle_passes_its_fixtures() {
    let check = |program: &Program| {
        // `just matrix` tries `-O` too.
        let flags = if PROBLEMS.contains(&&*program.name) { "-Dwarnings" } else { "" };
        let scratch = Scratch::new()?;
        let source = scratch.write("bundle.rs", Bundle::of(program)?.text)?;
        let executable = Build::with(flags).compile(&source, &scratch)?;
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
        let text = Bundle::of(&program).unwrap().text;
        let length = posted_length(&text);
        assert!(text.is_ascii() && length <= SIZE_LIMIT, "{name}: {length} characters");
        assert!(!text.contains("#[test]") && !text.contains(program.root.to_str().unwrap()));
        assert_eq!(text.find("fn "), text.find("fn main()"), "{name}");

        assert_eq!(text.find("pub mod "), text.find(&format!("pub mod {name}")), "{name}");
        let carried = PROBLEMS.iter().filter(|other| text.contains(&format!("mod {other}")));
        assert_eq!(Vec::from_iter(carried), [&name]);
    }
}
