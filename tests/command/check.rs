use crate::support::*;

/// Checks a family of the real library, with `body` run in place of `void name(parameters)`, which is `real`.
fn check_with_fault(family: &str, name: &str, parameters: &str, body: &str) -> Finished {
    let folder = Folder::new();
    let library = folder.stand_in(&format!(
        r#"#define _GNU_SOURCE
        #include <dlfcn.h>
        void {name}({parameters}) {{
            void (*real)({parameters}) = dlsym(RTLD_NEXT, "{name}");
            {body}
        }}"#
    ));
    finish(&mut magmars_with(library, &["check", family, "--precisions", "sd"])).exited(1)
}

#[test]
fn the_library_passes_on_each_device_with_its_pointer_checks_on() {
    let settings = [("MAGMARS_CPU_DEVICES", "2"), ("MAGMARS_CHECK", "1")];
    let run = finish(magmars(&["check"]).envs(settings)).exited(0);
    let passed = run.lines_marked("ok");
    for name in ["large pageable copies", "waiting for an event", "magma_zgemm", "gpu_sgeam", "svd"]
    {
        assert_eq!(passed.iter().filter(|it| **it == name).count(), 2, "{name}");
    }
    assert_eq!(run.err, "");
    let total = format!("{} passed, 0 failed\n", passed.len());
    run.printed("device 1: ").printed(&total);
}

#[test]
fn a_wrong_gemm_fails_its_own_check_only() {
    let parameters = "int ta, int tb, int m, int n, int k, double alpha, const double *a, int lda,
        const double *b, int ldb, double beta, double *c, int ldc, void *queue";
    for (fault, report) in [
        ("c[m - 1 + (n - 1) * ldc] += 1e-11;", "entry (32, 14) is "),
        ("c[1] = __builtin_nan(\"\");", "entry (1, 0) is NaN"),
        ("c[m] = 0;", "padding at (33, 0) is 0"),
    ] {
        let body =
            format!("real(ta, tb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, queue); {fault}");
        let run = check_with_fault("gemm", "magma_dgemm", parameters, &body);
        assert_eq!(run.lines_marked("FAIL").len(), 1, "{run:#?}");
        run.printed("FAIL  magma_dgemm: ").printed(report).printed(" 1 failed\n");
    }
}

#[test]
fn a_short_copy_fails() {
    let run = check_with_fault(
        "simple-gpu",
        "gpu_copy",
        "void *from, void *to, long n",
        "real(from, to, n - 8);",
    );
    run.printed("FAIL  gpu_upload, gpu_copy and gpu_download: entry (1000, 0)");
}

#[test]
fn a_fatal_error_fails_its_checks_and_the_rest_still_run() {
    let body = "real(stream, handle);";
    let run = check_with_fault("simple-gpu", "gpu_set_stream", "void *handle, void *stream", body);
    run.printed("FAIL  gpu_sdot: ").printed("FAIL  gpu_dgeam: ").printed(" 8 failed\n");
}

const GETRF: &str = "int m, int n, double *a, int lda, int *pivots, int *info";

#[test]
fn a_factorization_fails_by_its_factors_padding_pivots_or_info() {
    for (fault, report) in [
        ("a[m - 1] += 1e-9;", "|P A - L U| is "),
        ("a[1] = __builtin_nan(\"\");", "|P A - L U| is NaN"),
        ("a[m + lda] *= 2;", "padding at (282, 1) became 6144"),
        ("pivots[3] = 0;", "a pivot is 0, which is not from 1 to 282"),
        ("*info = 0;", "info is 0, not 41"),
    ] {
        let body = format!("real(m, n, a, lda, pivots, info); {fault}");
        check_with_fault("lu", "magma_dgetrf_gpu", GETRF, &body)
            .printed(&format!("FAIL  lu: magma_dgetrf_gpu(282, 70, _, 285, _, _): {report}"))
            .printed("0 passed, 1 failed\n");
    }
}

#[test]
fn a_fault_of_the_portable_algorithms_alone_is_named_as_such() {
    let body = "char *getenv(const char *);
        real(m, n, a, lda, pivots, info);
        if (getenv(\"MAGMARS_ALGORITHMS\")) *info = 9;";
    check_with_fault("lu", "magma_dgetrf_gpu", GETRF, body)
        .printed("_): info is 9, not 0 (MAGMARS_ALGORITHMS=portable)\n      and magma_dgetrf_gpu(");
}

#[test]
fn a_crash_names_its_routine_and_spares_the_other_families() {
    for (crash, status) in [("raise(SIGKILL)", "signal: 9"), ("exit(0)", "exit status: 0")] {
        let folder = Folder::new();
        let library = folder.stand_in(&format!(
            "#include <signal.h>\n#include <stdlib.h>\nvoid magma_dgetrs_gpu(void) {{ {crash}; }}"
        ));
        finish(&mut magmars_with(library, &["check", "lu", "band", "--precisions", "d"]))
            .exited(1)
            .printed("FAIL  lu: magma_dgetrs_gpu(ConjTrans, 141, 3, ")
            .printed(&format!("the process ended early ({status}"))
            .printed("ok    band\n1 passed, 1 failed\n");
    }
}

#[test]
fn a_device_that_admits_one_process_passes() {
    let folder = Folder::new();
    let library = folder.stand_in(
        r#"#include <fcntl.h>
        #include <unistd.h>
        void magma_setdevice(int device) {
            static int lock;
            if (lock) return;
            lock = open("lock", O_CREAT | O_WRONLY, 0600);
            if (lockf(lock, F_TLOCK, 0)) _exit(1);
            usleep(100000);
        }"#,
    );
    let arguments = ["check", "half", "band", "mixed", "--precisions", "dh", "--jobs", "3"];
    folder.finish(&mut magmars_with(library, &arguments)).exited(0).printed("3 passed, 0 failed");
}

#[test]
fn families_and_precisions_can_be_chosen() {
    let run = finish(&mut magmars(&["check", "band", "half", "gemm", "--precisions", "c"]));
    assert_eq!(run.exited(0).lines_marked("ok"), ["magma_cgemm", "band"]);
    finish(&mut magmars(&["check", "half", "--precisions", "d"])).exited(1).printed("nothing");
    for wrong in ["abacus", "--precisions=dq", "--precisions=", "--jobs=0"] {
        finish(&mut magmars(&["check", wrong])).exited(2).complained("invalid value");
    }
}

#[test]
fn no_back_end_is_a_failure() {
    finish(magmars(&["check"]).env("MAGMARS_BACKEND", "abacus")).exited(1).printed("no device");
}
