use crate::support::*;
use std::fs::File;
use std::os::unix::process::ExitStatusExt;

#[test]
fn text_names_the_library_the_back_end_and_each_device() {
    let run = finish(magmars(&["info"]).env("MAGMARS_CPU_DEVICES", "3")).exited(0);
    assert_eq!(
        run.lines_marked("magmars"),
        [concat!(env!("CARGO_PKG_VERSION"), " (MAGMA 2.9.0 ABI)")]
    );
    assert_eq!(run.lines_marked("library"), [LIBRARY.to_str().unwrap()]);
    assert_eq!(run.lines_marked("device").len(), 3);
    assert_eq!(run.err, "");
    run.printed("back end      cpu\n").printed("MAGMARS_BACKEND");
}

#[test]
fn text_shows_a_gpu_and_its_libraries() {
    let folder = Folder::new();
    let description = r#"{"backend": "cuda",
        "libraries": [{"name": "cuBLAS", "version": "13.1.0", "path": "/opt/libcublas.so.13"},
                      {"name": "driver", "version": "13.0", "path": null}],
        "devices": [{"index": 0, "name": "Card", "memory_bytes": 1610612736,
                     "capability": "9.0", "multiprocessors": 7}]}"#;
    let source = format!("const char *magmars_describe(void) {{ return {description:?}; }}");
    finish(&mut magmars_with(folder.stand_in(&source), &["info"]))
        .exited(0)
        .printed("device 0      Card, 1.5 GiB, capability 9.0, 7 multiprocessors\n")
        .printed("cuBLAS        13.1.0 (/opt/libcublas.so.13)\ndriver        13.0\n");
}

#[test]
fn only_hip_comes_with_a_note_that_it_is_untried() {
    let folder = Folder::new();
    let description = r#"{"backend": "hip", "devices": [{"index": 0, "name": "Card",
        "architecture": "gfx90a", "capability": "9.0", "multiprocessors": 7}]}"#;
    let source = format!("const char *magmars_describe(void) {{ return {description:?}; }}");
    finish(&mut magmars_with(folder.stand_in(&source), &["info"]))
        .exited(0)
        .printed("Card, gfx90a, 7 multiprocessors\n")
        .printed("has not been run on AMD hardware; `magmars check` verifies it");
    assert!(finish(&mut magmars(&["info"])).lines_marked("note").is_empty());
}

#[test]
fn json_is_the_librarys_description_and_its_path() {
    let json =
        finish(magmars(&["info", "--json"]).env("MAGMARS_NUM_THREADS", "1")).exited(0).json();
    assert_eq!(json["backend"], "cpu");
    assert_eq!(json["host_threads"], 1);
    assert_eq!(json["path"], LIBRARY.to_str().unwrap());
}

#[test]
fn no_back_end_is_a_failure_with_its_reason() {
    let run = finish(magmars(&["info"]).env("MAGMARS_BACKEND", "abacus"));
    run.exited(1).printed("back end      none\n").printed("abacus");
    let json =
        finish(magmars(&["info", "--json"]).env("MAGMARS_BACKEND", "abacus")).exited(1).json();
    assert!(json["backend"].is_null());
}

#[test]
fn a_closed_pipe_or_a_full_disk_causes_no_panic() {
    for arguments in [&["info"][..], &["check"], &["audit", COMMAND]] {
        let (reader, writer) = std::io::pipe().unwrap();
        let mut command = magmars(arguments);
        drop(reader);
        let run = finish(command.stdout(writer));
        // Another test's child may hold the read end for a moment, between its fork and its exec.
        assert!(run.status.signal() == Some(libc::SIGPIPE) || run.status.success(), "{run:#?}");
        assert_eq!(run.err, "");

        let full = File::options().write(true).open("/dev/full").unwrap();
        finish(magmars(arguments).stdout(full)).exited(125).complained("cannot write the output");
    }
}
