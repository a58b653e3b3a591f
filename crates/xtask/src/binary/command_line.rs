//! What every program on `deck_core::judge` does with files, pipes and flags.

use std::fs::File;

use super::{transcript, Binary};
use crate::scratch::Scratch;

/// Declares a test for each promise of the shared command line. They need the fixture `sample-1`.
#[macro_export]
macro_rules! command_line_tests {
    ($binary:expr) => {
        $crate::command_line_tests!(
            $binary,
            a_file_reads_like_standard_input,
            errors_name_the_file,
            short_and_long_flags_agree,
            a_closed_pipe_ends_it_quietly,
            #[cfg(target_os = "linux")]
            a_full_disk_is_reported,
            #[cfg(target_os = "linux")]
            endless_input_meets_the_limit
        );
    };
    ($binary:expr, $($(#[$only:meta])? $check:ident),+) => {$(
        #[test]
        $(#[$only])?
        fn $check() {
            $binary.$check();
        }
    )+};
}

#[allow(missing_docs)] // Each check is named for what it asserts.
impl Binary {
    fn run_in(self, folder: &Scratch, args: &str) -> String {
        transcript(self.command(args).current_dir(folder.path()).spawn().unwrap(), b"")
    }

    pub fn a_file_reads_like_standard_input(self) {
        let sample = &self.fixture("sample-1");
        let expected = self.run("--explain", sample);
        let scratch = Scratch::new().unwrap();
        scratch.write("-in", sample).unwrap();
        assert_eq!(self.run("- --explain", sample), expected);
        assert_eq!(self.run_in(&scratch, "./-in --explain"), expected);
        assert_eq!(self.run_in(&scratch, "--explain -- -in"), expected);
    }

    pub fn errors_name_the_file(self) {
        let name = self.program().name;
        let scratch = Scratch::new().unwrap();
        scratch.write("folder/bad.in", "\n7").unwrap();
        for (file, after) in [("missing.in", ": "), ("folder", ": "), ("folder/bad.in", ":2:")] {
            let said = self.run_in(&scratch, file);
            assert!(said.starts_with(&format!("! {name}: {file}{after}")), "{said}");
            assert!(said.ends_with("exit 1\n"), "{said}");
        }
    }

    pub fn short_and_long_flags_agree(self) {
        let name = self.program().name;
        let version = format!("{name} {}\nexit 0\n", self.program().version().unwrap());
        assert_eq!(self.run("-V", ""), version);
        assert_eq!(self.run("--version", ""), version);
        assert_eq!(self.run("-h", ""), self.run("--help", ""));
    }

    pub fn a_closed_pipe_ends_it_quietly(self) {
        let sample = self.fixture("sample-1");
        let mut child = self.command("").spawn().unwrap();
        child.stdout = None;
        assert_eq!(transcript(child, sample.as_bytes()), "exit 0\n");
        let mut child = self.command("").spawn().unwrap();
        child.stderr = None;
        assert_eq!(transcript(child, b""), "exit 1\n");
    }

    pub fn a_full_disk_is_reported(self) {
        let name = self.program().name;
        let sample = self.fixture("sample-1");
        let full = File::options().write(true).open("/dev/full").unwrap();
        let said = transcript(self.command("").stdout(full).spawn().unwrap(), sample.as_bytes());
        let cause = "No space left on device (os error 28)";
        assert_eq!(said, format!("! {name}: cannot write the output: {cause}\nexit 1\n"));
    }

    pub fn endless_input_meets_the_limit(self) {
        let said = self.run("/dev/zero", "");
        assert!(said.ends_with("larger than the limit of 1 MiB\nexit 1\n"), "{said}");
    }
}
