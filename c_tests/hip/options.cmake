set(skip_reason "${no_hip_double}")
set(only_on_hip ON)
set(libraries double_amdhip64 double_hipblas double_hiprtc double_hipsolver double_hipsparse)
# The harness is a CUDA program, which these cases join with HIP's own headers.
set(definitions MAGMA_HAVE_CUDA MAGMARS_NO_CUDA_HEADERS)
