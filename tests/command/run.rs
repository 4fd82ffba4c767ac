use crate::support::*;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

fn shell(script: &str) -> Command {
    magmars(&["run", "--", "sh", "-c", script])
}

#[test]
fn our_routines_replace_those_of_the_programs_own_library() {
    let folder = Folder::new();
    folder.compile("libold.so", "int magma_init(void) { return 7; }", "-shared");
    let source = "int magma_init(void); int main(void) { return magma_init(); }";
    let program = folder.compile("program", source, "-L. -lold -Wl,-rpath,$ORIGIN");
    finish(&mut isolated(&program)).exited(7);
    folder.finish(&mut magmars(&["run", "--", "./program"])).exited(0);
}

#[test]
fn we_come_first_in_ld_preload() {
    let library = LIBRARY.to_str().unwrap();
    for (before, after) in [("", library.into()), ("libm.so.6", format!("{library}:libm.so.6"))] {
        let run = finish(shell("printf %s \"$LD_PRELOAD\"").env("LD_PRELOAD", before)).exited(0);
        assert_eq!((run.out, run.err), (after, String::new()));
    }
}

#[test]
fn the_programs_options_are_its_own() {
    for start in [&["run", "--"][..], &["run"]] {
        let run =
            finish(magmars(start).args(["printf", "[%s]", "--library", "a b", "--", "-h", ""]));
        assert_eq!(run.exited(0).out, "[--library][a b][--][-h][]");
    }
}

#[test]
fn exit_status_and_signals_are_the_programs() {
    finish(&mut shell("exit 42")).exited(42);
    for signal in [libc::SIGTERM, libc::SIGPIPE] {
        assert_eq!(finish(&mut shell(&format!("kill -{signal} $$"))).status.signal(), Some(signal));
    }
}

#[test]
fn a_program_that_cannot_start_gets_the_shells_status() {
    let folder = Folder::new();
    folder.write("text", "");
    for (program, status) in [("./absent", 127), ("./text", 126)] {
        let run = folder.finish(&mut magmars(&["run", "--", program]));
        run.exited(status).complained(&format!("cannot run {program}: "));
    }
}

#[test]
fn a_path_that_the_loader_would_split_is_refused() {
    let folder = Folder::new();
    for name in ["a b/libmagmars.so", "a:b/libmagmars.so"] {
        let run = finish(&mut magmars_with(folder.link_library(name), &["run", "echo", "ran"]));
        assert_eq!(run.exited(125).complained("LD_PRELOAD cannot hold").out, "");
    }
}
