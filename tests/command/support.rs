//! The command, the library, and a folder in which to compile small C files.

use serde_json::Value;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::LazyLock;
use tempfile::TempDir;

pub const COMMAND: &str = env!("CARGO_BIN_EXE_magmars");

/// `cargo test` does not build a library that Rust cannot link, so it would be absent or stale.
pub static LIBRARY: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--lib", "--message-format=json-render-diagnostics"]);
    cargo.arg("--target-dir").arg(Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap());
    cargo.args((!cfg!(debug_assertions)).then_some("--release"));
    let messages = finish(cargo.current_dir(env!("CARGO_MANIFEST_DIR"))).exited(0).out;
    let messages = messages.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let mut files = messages.filter_map(|it| it["filenames"][0].as_str().map(PathBuf::from));
    files.find(|file| file.ends_with("libmagmars.so")).expect("cargo built libmagmars.so")
});

#[derive(Debug)]
pub struct Finished {
    pub status: ExitStatus,
    pub out: String,
    pub err: String,
}

pub fn finish(command: &mut Command) -> Finished {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8_lossy(&it).into());
    Finished { status: output.status, out, err }
}

impl Finished {
    #[track_caller]
    pub fn exited(self, code: i32) -> Self {
        assert_eq!(self.status.code(), Some(code), "{self:#?}");
        self
    }

    #[track_caller]
    pub fn printed(self, part: &str) -> Self {
        assert!(self.out.contains(part), "no {part:?} in {self:#?}");
        self
    }

    #[track_caller]
    pub fn complained(self, part: &str) -> Self {
        assert!(self.err.contains(part), "no {part:?} in {self:#?}");
        self
    }

    /// The rest of each line that begins with this word.
    pub fn lines_marked(&self, word: &str) -> Vec<&str> {
        let lines = self.out.lines().filter_map(|line| line.trim().split_once(' '));
        lines.filter(|(first, _)| *first == word).map(|(_, rest)| rest.trim()).collect()
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

/// Without the settings of whoever runs the tests, or the LD_LIBRARY_PATH that cargo adds.
pub fn isolated(program: impl AsRef<Path>) -> Command {
    let mut command = Command::new(program.as_ref());
    command.env_clear().env("PATH", std::env::var_os("PATH").unwrap());
    command.env("MAGMARS_BACKEND", "cpu");
    command
}

pub fn magmars_with(library: impl AsRef<Path>, arguments: &[&str]) -> Command {
    let mut command = isolated(COMMAND);
    command.arg("--library").arg(library.as_ref()).args(arguments);
    command
}

pub fn magmars(arguments: &[&str]) -> Command {
    magmars_with(&*LIBRARY, arguments)
}

pub struct Folder(TempDir);

impl Folder {
    /// On the build's file system, so that the command can be hard-linked into it.
    pub fn new() -> Self {
        Self(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap())
    }

    /// Creates the folders on the way.
    pub fn path(&self, name: &str) -> PathBuf {
        let path = self.0.path().canonicalize().unwrap().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn link_library(&self, name: &str) -> PathBuf {
        symlink(&*LIBRARY, self.path(name)).unwrap();
        self.path(name)
    }

    pub fn finish(&self, command: &mut Command) -> Finished {
        finish(command.current_dir(&self.0))
    }

    /// Runs a build tool's command line, which is split at spaces.
    pub fn tool(&self, line: &str) {
        let mut words = line.split_whitespace();
        self.finish(Command::new(words.next().unwrap()).args(words)).exited(0);
    }

    pub fn compile(&self, name: &str, source: &str, options: &str) -> PathBuf {
        self.write("source.c", source);
        self.tool(&format!("cc -Wall -Werror -fPIC source.c -o {name} {options}"));
        self.path(name)
    }

    /// The real library, but for the functions that `source` defines.
    pub fn stand_in(&self, source: &str) -> PathBuf {
        self.link_library("libmagmars.so.0");
        let options = "-shared -Wl,--no-as-needed,-rpath,$ORIGIN libmagmars.so.0 -ldl";
        self.compile("stand_in.so", source, options)
    }
}
