// The block sizes, which must be those of MAGMA on a GPU of compute capability 8.0 or later.
#include "harness/harness.hpp"

namespace {

template <class T>
int of_precision(int s, int d, int c, int z) {
    return is_complex<T> ? (is_single<T> ? c : z) : (is_single<T> ? s : d);
}

}  // namespace

TEST_SDCZ(block_sizes_that_are_fixed) {
    for (int n : {0, 100, 50000}) {
        CHECK_EQ(SDCZ(magma_get_sgeqrf_nb, magma_get_dgeqrf_nb, magma_get_cgeqrf_nb,
                      magma_get_zgeqrf_nb)(n, n),
                 32);
        CHECK_EQ(SDCZ(magma_get_sgeqp3_nb, magma_get_dgeqp3_nb, magma_get_cgeqp3_nb,
                      magma_get_zgeqp3_nb)(n, n),
                 32);
        CHECK_EQ(SDCZ(magma_get_sgetri_nb, magma_get_dgetri_nb, magma_get_cgetri_nb,
                      magma_get_zgetri_nb)(n),
                 64);
        CHECK_EQ(SDCZ(magma_get_ssytrf_nb, magma_get_dsytrf_nb, magma_get_chetrf_nb,
                      magma_get_zhetrf_nb)(n),
                 of_precision<T>(256, 96, 256, 256));
        CHECK_EQ(SDCZ(magma_get_ssytrf_aasen_nb, magma_get_dsytrf_aasen_nb,
                      magma_get_chetrf_aasen_nb, magma_get_zhetrf_aasen_nb)(n),
                 256);
        CHECK_EQ(SDCZ(magma_get_ssytrf_nopiv_nb, magma_get_dsytrf_nopiv_nb,
                      magma_get_chetrf_nopiv_nb, magma_get_zhetrf_nopiv_nb)(n),
                 320);
    }
}

TEST_SDCZ(block_sizes_that_grow) {
    const auto potrf =
        SDCZ(magma_get_spotrf_nb, magma_get_dpotrf_nb, magma_get_cpotrf_nb, magma_get_zpotrf_nb);
    const auto getrf =
        SDCZ(magma_get_sgetrf_nb, magma_get_dgetrf_nb, magma_get_cgetrf_nb, magma_get_zgetrf_nb);
    const auto getrf_native = SDCZ(magma_get_sgetrf_native_nb, magma_get_dgetrf_native_nb,
                                   magma_get_cgetrf_native_nb, magma_get_zgetrf_native_nb);
    CHECK_EQ(potrf(1499), of_precision<T>(256, 128, 256, 256));
    CHECK_EQ(potrf(1500), of_precision<T>(512, 128, 256, 256));
    CHECK_EQ(potrf(2048), of_precision<T>(512, 256, 256, 256));
    CHECK_EQ(potrf(3072), of_precision<T>(512, 512, 256, 256));
    CHECK_EQ(getrf(9000, 20000), of_precision<T>(32, 32, 32, 32));
    CHECK_EQ(getrf(14000, 20000), of_precision<T>(32, 64, 32, 32));
    CHECK_EQ(getrf(14001, 20000), of_precision<T>(32, 96, 32, 32));
    CHECK_EQ(getrf_native(20000, 7000), of_precision<T>(512, 256, 64, 256));
    CHECK_EQ(getrf_native(20000, 8000), of_precision<T>(512, 512, 64, 256));
    CHECK_EQ(getrf_native(20000, 15000), of_precision<T>(512, 512, 64, 512));
    CHECK_EQ(getrf_native(20000, 15001), of_precision<T>(512, 512, 512, 512));
    for (const auto nb :
         {SDCZ(magma_get_sgelqf_nb, magma_get_dgelqf_nb, magma_get_cgelqf_nb, magma_get_zgelqf_nb),
          SDCZ(magma_get_sgeqlf_nb, magma_get_dgeqlf_nb, magma_get_cgeqlf_nb,
               magma_get_zgeqlf_nb)}) {
        CHECK_EQ(nb(1023, 20000), of_precision<T>(32, 32, 32, 64));
        CHECK_EQ(nb(1024, 20000), of_precision<T>(32, 32, 32, 128));
        CHECK_EQ(nb(2048, 20000), of_precision<T>(32, 32, 64, 128));
        CHECK_EQ(nb(4032, 20000), of_precision<T>(32, 32, 128, 128));
    }
}
