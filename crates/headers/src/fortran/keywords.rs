//! MAGMA's names for dummy arguments where they are not ours. A program may call by keyword.

use super::interface::Style;

/// Routines without their prefix, in which `?` is a precision's letter; our name; MAGMA's.
type Renaming = (&'static str, &'static str, &'static str);

const MAGMAF: &[Renaming] = &[
    ("queue_create", "device", "dev"),
    ("queue_create", "queue_ptr", "queue"),
    ("?rot csrot zdrot", "c", "dc"),
    ("?rot csrot zdrot", "s", "ds"),
    ("?trsm_m", "trans", "transa"),
    ("?gesv_rbt", "refine", "ref"),
    ("?gbtf2_native_v2", "dab", "da"),
    ("?gbtf2_native_v2", "lddab", "ldda"),
    ("?gbtf2_native_v2", "dipiv", "ipiv"),
    ("?geqp3_gpu", "dtau", "tau"),
    ("?orglq ?unglq", "work", "dt"),
    ("?orglq ?unglq", "lwork", "nb"),
];

const MAGMABLASF: &[Renaming] = &[
    ("?gemv", "transa", "trans"),
    ("?lascl ?lascl2 ?lascl_2x2 ?lascl_diag", "uplo", "type"),
    ("?trmm ?trsm ?trsm_outofplace ?trsm_work ?trsv ?trsv_outofplace", "trans", "transa"),
    ("?trsv", "dx", "db"),
    ("?trsv", "incx", "incb"),
];

const MAGMA2: &[Renaming] = &[
    ("queue_create", "device", "dev"),
    ("malloc malloc_cpu malloc_pinned", "ptr_ptr", "ptr"),
    ("?getmatrix ?gemv ?gemm ?getrf_gpu ?potrf_gpu", "ldda", "lda"),
    ("?setmatrix ?gemm", "lddb", "ldb"),
    ("?gemm", "lddc", "ldc"),
    ("?getrf_batched", "batch_count", "batchcount"),
];

pub fn keyword<'a>(routine: &str, style: Style, ours: &'a str) -> &'a str {
    let (renamings, stem) = match routine.split_once('_').expect("it has a prefix") {
        (_, stem) if style == Style::BindC => (MAGMA2, stem),
        ("magmablasf", stem) => (MAGMABLASF, stem),
        (_, stem) => (MAGMAF, stem),
    };
    let is_meant = |pattern: &str| match pattern.strip_prefix('?') {
        Some(rest) => stem.strip_prefix(['s', 'd', 'c', 'z']) == Some(rest),
        None => stem == pattern,
    };
    let mut renamings = renamings.iter().filter(|(routines, ..)| routines.split(' ').any(is_meant));
    renamings.find(|(_, name, _)| *name == ours).map_or(ours, |(.., magmas)| magmas)
}
