#include <dlfcn.h>

#include "harness/harness.hpp"

TEST_IN_CHILD(thread_counts_are_those_of_the_programs_openmp, cpu_backend) {
    void* const openmp = dlopen("libgomp.so.1", RTLD_NOW | RTLD_GLOBAL);
    if (!openmp) skip("there is no libgomp");
    const auto threads = reinterpret_cast<int (*)()>(dlsym(RTLD_DEFAULT, "omp_get_max_threads"));
    const int ours = magma_get_parallel_numthreads();
    magma_set_lapack_numthreads(5);
    CHECK_EQ(threads(), 5);
    CHECK_EQ(magma_get_lapack_numthreads(), 5);
    magma_set_omp_numthreads(3);
    magma_set_omp_numthreads(0);
    CHECK_EQ(threads(), 3);
    CHECK_EQ(magma_get_omp_numthreads(), 3);
    CHECK_EQ(magma_get_parallel_numthreads(), ours);
}

TEST_IN_CHILD(a_bad_magma_num_threads_gives_one, cpu_backend) {
    for (const char* value : {"", "0", "-1", "2junk"}) {
        setenv("MAGMA_NUM_THREADS", value, 1);
        CHECK_EQ(magma_get_parallel_numthreads(), 1);
    }
}

TEST(thread_counts_are_1_without_openmp) {
    ours_only("MAGMA is linked to OpenMP");
    // The program's BLAS may have brought it.
    const int asked = dlsym(RTLD_DEFAULT, "omp_get_max_threads") ? 1 : 5;
    magma_set_lapack_numthreads(asked);
    magma_set_omp_numthreads(asked);
    CHECK_EQ(magma_get_lapack_numthreads(), 1);
    CHECK_EQ(magma_get_omp_numthreads(), 1);
}
