use crate::support::*;
use std::fs;

const PROGRAM: &str = "-Wl,--unresolved-symbols=ignore-all -rdynamic";

/// A C file that defines `function`, which calls each of `names`.
fn calling(function: &str, names: &[&str]) -> String {
    let declarations: String = names.iter().map(|name| format!("void {name}(void);")).collect();
    let calls: String = names.iter().map(|name| format!("{name}();")).collect();
    format!("{declarations} int {function}(void) {{ {calls} return 0; }}")
}

fn audit(folder: &Folder, files: &[&str]) -> Finished {
    folder.finish(magmars(&["audit"]).args(files))
}

/// libtwo.a, whose first member calls its second.
fn make_archive(folder: &Folder, mode: &str) {
    folder.compile("one.o", &calling("one", &["magma_init", "magma_local"]), "-c");
    folder.compile("two.o", &calling("magma_local", &["magma_absent"]), "-c");
    folder.tool(&format!("ar {mode} libtwo.a one.o two.o"));
}

#[test]
fn every_kind_of_file_shows_what_it_needs_and_what_we_lack() {
    let served = [
        "afcu_get_stream",
        "cublas_trans_const",
        "gpu_dgemm",
        "lapack_const_str",
        "lapack_uplo_const",
        "magma_dgemm",
        "magmablasGetQueue",
        "magmaf_dgemm_",
        "psb_cuda_init",
    ];
    let missing = [
        "afcu_absent",
        "lapack_absent_const",
        "magma_absent",
        "magmablas_absent",
        "magmaf_absent_",
        "psb_cuda_absent",
    ];
    let strangers = ["gpu_render", "lapack_make_complex_float", "cublas_helper", "magmatic"];
    let (folder, all) = (Folder::new(), [&served[..], &missing, &strangers].concat());
    let definitions: String = all.iter().map(|name| format!("void {name}(void) {{}}")).collect();
    folder.compile("libold.so", &definitions, "-shared");
    for (name, options) in [
        ("program", "libold.so"),
        ("stripped", "-s libold.so"),
        ("fixed", "-no-pie libold.so"),
        ("library.so", "-shared"),
        ("object.o", "-c"),
    ] {
        folder.compile(name, &calling("main", &all), options);
        let run =
            audit(&folder, &[name]).exited(1).printed(&format!("{name}: 15 needed, 6 missing\n"));
        assert_eq!(run.lines_marked("ok"), served);
        assert_eq!(run.lines_marked("MISSING"), missing);
        assert!(run.lines_marked("note:").is_empty());
    }
}

#[test]
fn the_chosen_library_is_asked() {
    let folder = Folder::new();
    folder.compile("user.o", &calling("user", &["magma_absent", "gpu_dgemm"]), "-c");
    let small = "void magmars_version(void) {} void magma_absent(void) {}";
    let small = folder.compile("small.so", small, "-shared");
    let run = folder.finish(&mut magmars_with(small, &["audit", "user.o"])).exited(1);
    assert_eq!(run.lines_marked("ok"), ["magma_absent"]);
    assert_eq!(run.lines_marked("MISSING"), ["gpu_dgemm"]);
}

#[test]
fn an_archive_does_not_need_what_its_members_define() {
    for mode in ["rcs", "rcsT"] {
        let folder = Folder::new();
        make_archive(&folder, mode);
        let run = finish(magmars(&["audit"]).arg(folder.path("libtwo.a"))).exited(1);
        assert_eq!(run.lines_marked("ok"), ["magma_init"]);
        assert_eq!(run.lines_marked("MISSING"), ["magma_absent"]);
    }
}

#[test]
fn a_weak_reference_that_we_lack_is_no_failure() {
    let folder = Folder::new();
    let source = format!("#pragma weak magma_absent\n{}", calling("user", &["magma_absent"]));
    folder.compile("user.so", &source, "-shared");
    assert_eq!(audit(&folder, &["user.so"]).exited(0).lines_marked("optional"), ["magma_absent"]);
}

#[test]
fn a_built_in_copy_and_a_fortran_module_are_mentioned() {
    let folder = Folder::new();
    let source = calling("magma_init", &[]) + &calling("main", &[]);
    folder.compile("static", &source, "");
    audit(&folder, &["static"]).exited(0).printed("0 needed").printed("own copy of MAGMA");
    finish(magmars(&["audit"]).arg(&*LIBRARY)).exited(0).printed("own copy of magmars");
    for name in ["__gpu_MOD_gpu_upload_double1", "gpu_mp_gpu_upload_double1_"] {
        folder.compile("user.o", &calling("user", &[name]), "-c");
        audit(&folder, &["user.o"]).exited(0).printed("simple_gpu's Fortran module");
    }
}

#[test]
fn an_unreadable_file_is_named_and_the_others_are_still_audited() {
    let folder = Folder::new();
    let source = calling("user", &["magma_absent"]);
    let mut headless = fs::read(folder.compile("user.so", &source, "-shared")).unwrap();
    let (e_shoff, e_shnum_and_e_shstrndx) = (40..48, 60..64);
    headless[e_shoff].fill(0);
    headless[e_shnum_and_e_shstrndx].fill(0);
    folder.write("headless.so", headless);
    folder.compile("lto.o", &source, "-c -flto");
    folder.write("script", "#!/bin/sh\necho hello\n");
    folder.write("empty", "");
    folder.tool("mkfifo pipe");
    folder.tool("ar rc text.a script");
    for (name, why) in [
        ("script", "script: not an ELF file"),
        ("empty", "empty: empty"),
        ("absent", "absent: No such file"),
        (".", ".: a folder"),
        ("pipe", "pipe: not a regular file"),
        ("text.a", "text.a: member script: not an ELF file"),
        ("headless.so", "no section headers"),
        // GCC's is ELF without symbols, and Clang's is not ELF.
        ("lto.o", "lto.o: "),
    ] {
        audit(&folder, &[name, "user.so"]).exited(3).complained(why).printed("user.so: 1 needed");
    }
}

/// Audits, in one run, what `spoil` makes of the file at each of many offsets from `first`.
fn audit_spoilt(
    folder: &Folder,
    name: &str,
    first: usize,
    spoil: fn(&mut Vec<u8>, usize),
) -> (usize, Finished) {
    let whole = fs::read(folder.path(name)).unwrap();
    // Even steps from an even offset meet the boundaries between a small archive's members.
    let step = 2 * whole.len().div_ceil(4000);
    let offsets = (first..70).chain((70..whole.len()).step_by(step)).chain([whole.len() - 1]);
    let names = Vec::from_iter(offsets.map(|offset| {
        let mut bytes = whole.clone();
        spoil(&mut bytes, offset);
        folder.write(&offset.to_string(), bytes);
        offset.to_string()
    }));
    (names.len(), folder.finish(magmars(&["audit"]).args(names)))
}

#[test]
fn a_file_cut_at_any_length_is_called_truncated() {
    let folder = Folder::new();
    make_archive(&folder, "rcs");
    folder.compile("program", &calling("main", &["magma_init"]), PROGRAM);
    // An archive's first 8 bytes are a whole, empty archive.
    for (name, first) in [("program", 1), ("one.o", 1), ("libtwo.a", 9)] {
        let (count, run) = audit_spoilt(&folder, name, first, Vec::truncate);
        assert_eq!(run.out, "", "{name}");
        assert_eq!(run.exited(3).err.matches("truncated").count(), count, "{name}");
    }
}

#[test]
fn a_damaged_byte_anywhere_gets_a_report_or_a_message() {
    let folder = Folder::new();
    make_archive(&folder, "rcs");
    let (count, run) = audit_spoilt(&folder, "libtwo.a", 0, |bytes, offset| bytes[offset] ^= 0xff);
    let run = run.exited(3);
    assert_eq!(run.out.matches(" needed, ").count() + run.err.matches("magmars: ").count(), count);
}
