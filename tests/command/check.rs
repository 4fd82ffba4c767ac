use crate::support::*;

/// Checks the real library, with `body` run in place of `void name(parameters)`, which is `real`.
fn check_with_fault(name: &str, parameters: &str, body: &str) -> Finished {
    let folder = Folder::new();
    let library = folder.stand_in(&format!(
        r#"#define _GNU_SOURCE
        #include <dlfcn.h>
        void {name}({parameters}) {{
            void (*real)({parameters}) = dlsym(RTLD_NEXT, "{name}");
            {body}
        }}"#
    ));
    finish(&mut magmars_with(library, &["check"])).exited(1)
}

#[test]
fn the_library_passes_on_each_device_with_its_pointer_checks_on() {
    let settings = [("MAGMARS_CPU_DEVICES", "2"), ("MAGMARS_CHECK", "1")];
    let run = finish(magmars(&["check"]).envs(settings)).exited(0);
    let passed = run.lines_marked("ok");
    for name in ["large pageable copies", "waiting for an event", "magma_zgemm", "gpu_sgeam"] {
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
        let run = check_with_fault("magma_dgemm", parameters, &body);
        assert_eq!(run.lines_marked("FAIL").len(), 1, "{run:#?}");
        run.printed("FAIL  magma_dgemm: ").printed(report).printed(" 1 failed\n");
    }
}

#[test]
fn a_short_copy_fails() {
    let run =
        check_with_fault("gpu_copy", "void *from, void *to, long n", "real(from, to, n - 8);");
    run.printed("FAIL  gpu_upload, gpu_copy and gpu_download: entry (1000, 0)");
}

#[test]
fn a_fatal_error_fails_its_checks_and_the_rest_still_run() {
    let body = "real(stream, handle);";
    let run = check_with_fault("gpu_set_stream", "void *handle, void *stream", body);
    run.printed("FAIL  gpu_sdot: ").printed("FAIL  gpu_dgeam: ").printed(" 8 failed\n");
}

#[test]
fn no_back_end_is_a_failure() {
    finish(magmars(&["check"]).env("MAGMARS_BACKEND", "abacus")).exited(1).printed("no device");
}
