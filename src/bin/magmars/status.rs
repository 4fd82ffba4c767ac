//! How the command ends.

use std::io::{self, Write};

/// Exit statuses, mildest first. clap uses 2 for a bad command line; the last three follow env(1).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// No back end, a failed check or a missing symbol.
    ProblemFound = 1,
    UnreadableFile = 3,
    CommandFailed = 125,
    ProgramNotExecutable = 126,
    ProgramNotFound = 127,
}

pub struct Failure {
    pub status: Status,
    pub message: String,
}

impl Failure {
    pub fn report(self) -> Status {
        // There is nowhere left to report a broken stderr.
        let _ = writeln!(io::stderr(), "magmars: {}", self.message);
        self.status
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self { status: Status::CommandFailed, message }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        format!("cannot write the output: {error}").into()
    }
}
