//! Which symbols belong to the interfaces that the library replaces, whether it has them or not.

const PREFIXES: [&str; 6] = ["magma_", "magmablas", "magmaf_", "magmars_", "psb_cuda_", "afcu_"];

/// Many unrelated libraries have `gpu_` functions, so simple_gpu's are spelt out.
const SIMPLE_GPU: &str = "allocate blas_create blas_destroy copy ddot deallocate dgeam dgemm dgemv \
    download free get_memory ndevices sdot set_device set_stream sgeam sgemm sgemv stream_create \
    stream_destroy stream_synchronize synchronize upload";

/// A link against libmagma.a brings in at least one of these.
pub const MAGMA_CORE: [&str; 3] = ["magma_init", "magma_queue_create_internal", "magma_xerbla"];

/// Each module's project, its name, and how its procedures' names begin.
pub const FORTRAN_MODULES: [(&str, &str, &str); 3] = [
    ("MAGMA", "magma", "magmaf_"),
    ("simple_gpu", "gpu", "gpu_"),
    ("PSBLAS", "psb_cuda_env_mod", "psb_"),
];

pub fn is_covered(symbol: &str) -> bool {
    if FORTRAN_MODULES.iter().any(|(_, module, prefix)| is_in_module(symbol, module, prefix)) {
        return false;
    }
    if let Some(rest) = symbol.strip_prefix("gpu_") {
        return SIMPLE_GPU.split(' ').any(|name| name == rest);
    }
    if ["lapack_", "cublas_", "hipblas_"].iter().any(|prefix| symbol.starts_with(prefix)) {
        return symbol.ends_with("_const") || symbol == "lapack_const_str";
    }
    let is_svd_path = matches!(symbol.get(1..), Some("gesvd_path" | "gesdd_path"));
    let is_host_batch = symbol.starts_with("blas_") && symbol.ends_with("_batched");
    if is_svd_path || is_host_batch || symbol.starts_with("MAGMA_") {
        return true;
    }
    let name = outermost_name(symbol);
    PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}

/// Skips the start of a mangled name: a few of MAGMA's exports have C++ linkage.
fn outermost_name(symbol: &str) -> &str {
    let is_marker = |letter: char| letter.is_ascii_digit() || matches!(letter, 'N' | 'K');
    symbol.strip_prefix("_Z").map_or(symbol, |rest| rest.trim_start_matches(is_marker))
}

pub fn is_in_module(symbol: &str, module: &str, prefix: &str) -> bool {
    // The spellings of GNU, Intel, LLVM and NVIDIA Fortran.
    [("__", "_MOD_"), ("", "_mp_"), ("_QM", "P"), ("", "_")].iter().any(|(before, after)| {
        [*before, module, after, prefix]
            .iter()
            .try_fold(symbol, |rest, part| rest.strip_prefix(part))
            .is_some()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_function_in_simple_gpus_header_is_covered() {
        let header = include_str!("../../../../include/magmars_generated/simple_gpu.h");
        let heads = header.lines().filter_map(|line| line.split_once('(')?.0.rsplit(' ').next());
        let functions: Vec<_> = heads.filter(|name| name.starts_with("gpu_")).collect();
        assert_eq!(functions.len(), SIMPLE_GPU.split(' ').count());
        assert!(functions.into_iter().all(is_covered));
    }

    #[test]
    fn a_procedure_of_magmas_module_is_not_ours() {
        assert!(is_covered("magmaf_doff1d_"));
        assert!(!is_covered("magma_mp_magmaf_doff1d_"));
    }

    #[test]
    fn magmas_variables_and_host_batches_are_covered() {
        assert!(["MAGMA_Z_NAN", "dgesdd_path", "blas_dgemm_batched"].into_iter().all(is_covered));
        assert!(!is_covered("blas_memory_alloc"));
    }

    #[test]
    fn mangled_names_count_by_their_outermost_part() {
        assert!(is_covered("_Z16magma_zpanel_to_q12magma_uplo_ti"));
        assert!(is_covered("_ZN11magma_queue14setup_ptrArrayEv"));
        assert!(!is_covered("_ZN2at6native10magma_initEv"));
    }
}
