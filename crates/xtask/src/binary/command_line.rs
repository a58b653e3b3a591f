//! What every program on `deck_core::judge` does with files, pipes and flags.

use std::fs::File;

use super::{transcript, Binary};
use crate::scratch::Scratch;

impl Binary {
    /// Asserts all that the shared command line promises. It needs the fixture `sample-1`.
    pub fn check_command_line(self) {
        let (name, sample) = (&self.program().name, &self.fixture("sample-1"));
        self.a_file_reads_like_standard_input(sample);
        self.errors_name_the_file(name);
        self.short_and_long_flags_agree(name);
        self.a_closed_pipe_ends_it_quietly(sample);
        if cfg!(target_os = "linux") {
            self.a_full_disk_is_reported(name, sample);
            self.endless_input_meets_the_limit();
        }
    }

    fn run_in(self, folder: &Scratch, args: &str) -> String {
        transcript(self.command(args).current_dir(folder.path()).spawn().unwrap(), b"")
    }

    fn a_file_reads_like_standard_input(self, sample: &str) {
        let (scratch, expected) = (Scratch::new().unwrap(), self.run("--explain", sample));
        scratch.write("-in", sample).unwrap();
        assert_eq!(self.run("- --explain", sample), expected);
        assert_eq!(self.run_in(&scratch, "./-in --explain"), expected);
        assert_eq!(self.run_in(&scratch, "--explain -- -in"), expected);
    }

    fn errors_name_the_file(self, name: &str) {
        let scratch = Scratch::new().unwrap();
        scratch.write("folder/bad.in", "\n7").unwrap();
        for (file, after) in [("missing.in", ": "), ("folder", ": "), ("folder/bad.in", ":2:")] {
            let said = self.run_in(&scratch, file);
            assert!(said.starts_with(&format!("! {name}: {file}{after}")), "{said}");
            assert!(said.ends_with("exit 1\n"), "{said}");
        }
    }

    fn short_and_long_flags_agree(self, name: &str) {
        let version = format!("{name} {}\nexit 0\n", self.program().version().unwrap());
        assert_eq!(self.run("-V", ""), version);
        assert_eq!(self.run("--version", ""), version);
        assert_eq!(self.run("-h", ""), self.run("--help", ""));
    }

    fn a_closed_pipe_ends_it_quietly(self, sample: &str) {
        let mut child = self.command("").spawn().unwrap();
        child.stdout = None;
        assert_eq!(transcript(child, sample.as_bytes()), "exit 0\n");
        let mut child = self.command("").spawn().unwrap();
        child.stderr = None;
        assert_eq!(transcript(child, b""), "exit 1\n");
    }

    fn a_full_disk_is_reported(self, name: &str, sample: &str) {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let said = transcript(self.command("").stdout(full).spawn().unwrap(), sample.as_bytes());
        let cause = "No space left on device (os error 28)";
        assert_eq!(said, format!("! {name}: cannot write the output: {cause}\nexit 1\n"));
    }

    fn endless_input_meets_the_limit(self) {
        let said = self.run("/dev/zero", "");
        assert!(said.ends_with("larger than the limit of 1 MiB\nexit 1\n"), "{said}");
    }
}
