// Each illegal argument is refused with MAGMA's number, which is not always its place.
#include "expect.hpp"

#define OPERANDS                                                   \
    Queue q;                                                       \
    const DeviceMatrix<double> a(Matrix<double>::random(4, 4, 0)), \
        b(Matrix<double>::random(4, 4, 0));                        \
    [[maybe_unused]] const magma_uplo_t L = MagmaLower, bad = magma_uplo_t(0)

#define REFUSES(routine, position, ...) CHECK_ILLEGAL(#routine, position, routine(__VA_ARGS__))
#define REFUSES_IN_INFO(routine, position, ...) \
    CHECK_ILLEGAL(#routine, position, routine(__VA_ARGS__, &info), info)
#define REFUSES_IN_NORM(routine, position, ...) \
    CHECK_ILLEGAL(#routine, position, int(routine(__VA_ARGS__)))

TEST(illegal_arguments_to_set_and_add) {
    ours_only("these routines have no info");
    OPERANDS;
    const magma_trans_t N = MagmaNoTrans, T = MagmaTrans, wrong = magma_trans_t(0);
    REFUSES(magmablas_dlacpy, 1, bad, 4, 4, a, 4, b, 4, q);
    REFUSES(magmablas_dlacpy, 2, L, -1, 4, a, 4, b, 4, q);
    REFUSES(magmablas_dlacpy, 3, L, 4, -1, a, 4, b, 4, q);
    REFUSES(magmablas_dlacpy, 4, L, 4, 4, nullptr, 4, b, 4, q);
    REFUSES(magmablas_dlacpy, 5, L, 4, 4, a, 3, b, 4, q);
    REFUSES(magmablas_dlacpy, 6, L, 4, 4, a, 4, nullptr, 4, q);
    REFUSES(magmablas_dlacpy, 7, L, 4, 4, a, 4, b, 3, q);
    REFUSES(magmablas_dlacpy_conj, 1, -1, a, 1, b, 1, q);
    REFUSES(magmablas_dlacpy_conj, 3, 4, a, -1, b, 1, q);
    REFUSES(magmablas_dlacpy_conj, 5, 4, a, 1, b, 0, q);
    REFUSES(magmablas_dlaset, 1, bad, 4, 4, 1, 2, a, 4, q);
    REFUSES(magmablas_dlaset, 2, L, -1, 4, 1, 2, a, 4, q);
    REFUSES(magmablas_dlaset, 3, L, 4, -1, 1, 2, a, 4, q);
    REFUSES(magmablas_dlaset, 7, L, 4, 4, 1, 2, a, 3, q);
    REFUSES(magmablas_dlaset_band, 1, MagmaFull, 4, 4, 2, 1, 2, a, 4, q);
    REFUSES(magmablas_dlaset_band, 2, L, -1, 4, 2, 1, 2, a, 4, q);
    REFUSES(magmablas_dlaset_band, 3, L, 4, -1, 2, 1, 2, a, 4, q);
    REFUSES(magmablas_dlaset_band, 4, L, 4, 4, -1, 1, 2, a, 4, q);
    REFUSES(magmablas_dlaset_band, 6, L, 4, 4, 2, 1, 2, a, 3, q);
    REFUSES(magmablas_dgeadd, 1, -1, 4, 1, a, 4, b, 4, q);
    REFUSES(magmablas_dgeadd, 2, 4, -1, 1, a, 4, b, 4, q);
    REFUSES(magmablas_dgeadd, 5, 4, 4, 1, a, 3, b, 4, q);
    REFUSES(magmablas_dgeadd, 7, 4, 4, 1, a, 4, b, 3, q);
    REFUSES(magmablas_dgeadd2, 1, -1, 4, 1, a, 4, 2, b, 4, q);
    REFUSES(magmablas_dgeadd2, 2, 4, -1, 1, a, 4, 2, b, 4, q);
    REFUSES(magmablas_dgeadd2, 5, 4, 4, 1, a, 3, 2, b, 4, q);
    REFUSES(magmablas_dgeadd2, 7, 4, 4, 1, a, 4, 2, b, 3, q);
    REFUSES(magmablas_dgeam, 1, wrong, N, 2, 4, 1, a, 4, 2, b, 4, b, 4, q);
    REFUSES(magmablas_dgeam, 2, T, wrong, 2, 4, 1, a, 4, 2, b, 4, b, 4, q);
    REFUSES(magmablas_dgeam, 3, T, N, -1, 4, 1, a, 4, 2, b, 4, b, 4, q);
    REFUSES(magmablas_dgeam, 4, T, N, 2, -1, 1, a, 4, 2, b, 4, b, 4, q);
    REFUSES(magmablas_dgeam, 6, T, N, 2, 4, 1, b, 4, 2, b, 4, b, 4, q);
    REFUSES(magmablas_dgeam, 7, T, N, 2, 4, 1, a, 3, 2, b, 4, b, 4, q);
    REFUSES(magmablas_dgeam, 9, T, T, 2, 4, 1, a, 4, 2, b, 4, b, 4, q);
    REFUSES(magmablas_dgeam, 10, T, N, 2, 4, 1, a, 4, 2, b, 1, b, 4, q);
    REFUSES(magmablas_dgeam, 12, T, N, 2, 4, 1, a, 4, 2, b, 4, b, 1, q);
    REFUSES(magmablas_daxpycp, 1, -1, a, b, b, q);
}

TEST(illegal_arguments_to_rearrange) {
    ours_only("these routines have no info");
    OPERANDS;
    const int pivots[] = {2, 3, 4, 4}, zero[] = {2, 0, 4, 4};
    const DeviceMatrix<int> dpivots(Matrix<int>::random(4, 1));
    REFUSES(magmablas_dtranspose, 1, -1, 4, a, 4, b, 4, q);
    REFUSES(magmablas_dtranspose, 2, 4, -1, a, 4, b, 4, q);
    REFUSES(magmablas_dtranspose, 4, 4, 4, a, 3, b, 4, q);
    REFUSES(magmablas_dtranspose, 6, 4, 4, a, 4, b, 3, q);
    REFUSES(magmablas_dtranspose_inplace, 1, -1, a, 4, q);
    REFUSES(magmablas_dtranspose_inplace, 3, 4, a, 3, q);
    REFUSES(magmablas_dsymmetrize, 1, MagmaFull, 4, a, 4, q);
    REFUSES(magmablas_dsymmetrize, 2, L, -1, a, 4, q);
    REFUSES(magmablas_dsymmetrize, 4, L, 4, a, 3, q);
    REFUSES(magmablas_dsymmetrize_tiles, 1, bad, 2, a, 4, 2, 2, 1, q);
    REFUSES(magmablas_dsymmetrize_tiles, 2, L, -1, a, 4, 2, 2, 1, q);
    REFUSES(magmablas_dsymmetrize_tiles, 5, L, 2, a, 3, 2, 2, 1, q);
    REFUSES(magmablas_dsymmetrize_tiles, 6, L, 2, a, 4, -1, 2, 1, q);
    REFUSES(magmablas_dsymmetrize_tiles, 7, L, 2, a, 4, 2, -1, 1, q);
    REFUSES(magmablas_dsymmetrize_tiles, 8, L, 2, a, 4, 2, 2, -1, q);
    REFUSES(magmablas_dsymmetrize_tiles, 7, L, 2, a, 4, 2, 1, 1, q);
    REFUSES(magmablas_dlaswp, 1, -1, a, 4, 1, 4, pivots, 1, q);
    REFUSES(magmablas_dlaswp, 3, 4, a, 3, 1, 4, pivots, 1, q);
    REFUSES(magmablas_dlaswp, 4, 4, a, 4, 0, 4, pivots, 1, q);
    REFUSES(magmablas_dlaswp, 5, 4, a, 4, 1, 0, pivots, 1, q);
    REFUSES(magmablas_dlaswp, 6, 4, a, 4, 1, 4, zero, 1, q);
    REFUSES(magmablas_dlaswp, 7, 4, a, 4, 1, 4, pivots, 0, q);
    REFUSES(magmablas_dlaswp2, 1, -1, a, 4, 2, 4, dpivots, 1, q);
    REFUSES(magmablas_dlaswp2, 3, 4, a, 3, 2, 4, dpivots, 1, q);
    REFUSES(magmablas_dlaswp2, 4, 4, a, 4, -1, 4, dpivots, 1, q);
    REFUSES(magmablas_dlaswp2, 5, 4, a, 4, 2, 1, dpivots, 1, q);
    REFUSES(magmablas_dlaswp2, 7, 4, a, 4, 2, 4, dpivots, 0, q);
    REFUSES(magmablas_dlaswpx, 1, -1, a, 1, 4, 2, 4, pivots, 1, q);
    REFUSES(magmablas_dlaswpx, 4, 4, a, 1, 4, -1, 4, pivots, 1, q);
    REFUSES(magmablas_dlaswpx, 5, 4, a, 1, 4, 2, 1, pivots, 1, q);
    REFUSES(magmablas_dlaswpx, 7, 4, a, 1, 4, 2, 4, pivots, 0, q);
    REFUSES(magmablas_dswapblk, 1, magma_order_t(0), 4, a, 4, b, 4, 1, 4, pivots, 1, 0, q);
    REFUSES(magmablas_dswapblk, 2, MagmaColMajor, -1, a, 4, b, 4, 1, 4, pivots, 1, 0, q);
    REFUSES(magmablas_dswapblk, 7, MagmaColMajor, 4, a, 4, b, 4, 0, 4, pivots, 1, 0, q);
    REFUSES(magmablas_dswapblk, 9, MagmaColMajor, 4, a, 4, b, 4, 1, 4, pivots, 1, 2, q);
}

TEST(illegal_arguments_to_convert) {
    ours_only("these routines have no info");
    OPERANDS;
    const DeviceMatrix<float> s(Matrix<float>::random(4, 4, 0));
    magmaHalf* const h = reinterpret_cast<magmaHalf*>(b.data());
    int info = 0;
    REFUSES(magmablas_hlag2s, 1, -1, 4, h, 4, s, 4, q);
    REFUSES(magmablas_hlag2s, 2, 4, -1, h, 4, s, 4, q);
    REFUSES(magmablas_hlag2s, 4, 4, 4, h, 3, s, 4, q);
    REFUSES(magmablas_hlag2s, 6, 4, 4, h, 4, s, 3, q);
    REFUSES(magmablas_slag2h, 1, -1, 4, s, 4, h, 4, &info, q);
    REFUSES(magmablas_slag2h, 2, 4, -1, s, 4, h, 4, &info, q);
    REFUSES(magmablas_slag2h, 4, 4, 4, s, 3, h, 4, &info, q);
    REFUSES(magmablas_slag2h, 6, 4, 4, s, 4, h, 3, &info, q);
    REFUSES(magmablas_dsaxpycp, 1, -1, s, a, b, b, q);
    REFUSES(magmablas_dslaswp, 1, -1, a, 4, s, 4, 4, nullptr, 1, q);
    REFUSES(magmablas_dslaswp, 3, 4, a, 3, s, 4, 4, nullptr, 1, q);
    REFUSES(magmablas_dslaswp, 5, 4, a, 4, s, 3, 4, nullptr, 1, q);
    REFUSES(magmablas_dslaswp, 6, 4, a, 4, s, 4, -1, nullptr, 1, q);
    REFUSES(magmablas_dslaswp, 7, 4, a, 4, s, 4, 4, nullptr, 1, q);
}

TEST(illegal_arguments_in_info) {
    OPERANDS;
    const DeviceMatrix<float> s(Matrix<float>::random(4, 4, 0));
    int info = 0;
    REFUSES_IN_INFO(magmablas_dlascl, 1, bad, 0, 0, 1, 2, 4, 4, a, 4, q);
    REFUSES_IN_INFO(magmablas_dlascl, 4, L, 0, 0, 0, 2, 4, 4, a, 4, q);
    REFUSES_IN_INFO(magmablas_dlascl, 4, L, 0, 0, NAN, 2, 4, 4, a, 4, q);
    REFUSES_IN_INFO(magmablas_dlascl, 5, L, 0, 0, 1, NAN, 4, 4, a, 4, q);
    REFUSES_IN_INFO(magmablas_dlascl, 6, L, 0, 0, 1, 2, -1, 4, a, 4, q);
    REFUSES_IN_INFO(magmablas_dlascl, 3, L, 0, 0, 1, 2, 4, -1, a, 4, q);
    REFUSES_IN_INFO(magmablas_dlascl, 7, L, 0, 0, 1, 2, 4, 4, a, 3, q);
    REFUSES_IN_INFO(magmablas_dlascl2, 1, bad, 4, 4, b, a, 4, q);
    REFUSES_IN_INFO(magmablas_dlascl2, 2, L, -1, 4, b, a, 4, q);
    REFUSES_IN_INFO(magmablas_dlascl2, 3, L, 4, -1, b, a, 4, q);
    REFUSES_IN_INFO(magmablas_dlascl2, 5, L, 4, 4, b, a, 3, q);
    REFUSES_IN_INFO(magmablas_dlascl_diag, 1, MagmaFull, 4, 4, b, 4, a, 4, q);
    REFUSES_IN_INFO(magmablas_dlascl_diag, 2, L, -1, 4, b, 4, a, 4, q);
    REFUSES_IN_INFO(magmablas_dlascl_diag, 3, L, 4, -1, b, 4, a, 4, q);
    REFUSES_IN_INFO(magmablas_dlascl_diag, 5, L, 4, 4, b, 3, a, 4, q);
    REFUSES_IN_INFO(magmablas_dlascl_diag, 7, L, 4, 4, b, 4, a, 3, q);
    REFUSES_IN_INFO(magmablas_dlascl_2x2, 1, MagmaFull, 2, b, 4, a, 4, q);
    REFUSES_IN_INFO(magmablas_dlascl_2x2, 2, L, -1, b, 4, a, 4, q);
    REFUSES_IN_INFO(magmablas_dlascl_2x2, 4, L, 2, b, 4, a, 1, q);
    REFUSES_IN_INFO(magmablas_dlag2s, 1, -1, 4, a, 4, s, 4, q);
    REFUSES_IN_INFO(magmablas_dlag2s, 2, 4, -1, a, 4, s, 4, q);
    REFUSES_IN_INFO(magmablas_dlag2s, 4, 4, 4, a, 3, s, 4, q);
    REFUSES_IN_INFO(magmablas_dlag2s, 6, 4, 4, a, 4, s, 3, q);
    REFUSES_IN_INFO(magmablas_slag2d, 1, -1, 4, s, 4, a, 4, q);
    REFUSES_IN_INFO(magmablas_slag2d, 2, 4, -1, s, 4, a, 4, q);
    REFUSES_IN_INFO(magmablas_slag2d, 4, 4, 4, s, 3, a, 4, q);
    REFUSES_IN_INFO(magmablas_slag2d, 6, 4, 4, s, 4, a, 3, q);
    REFUSES_IN_INFO(magmablas_dlat2s, 1, MagmaFull, 4, a, 4, s, 4, q);
    REFUSES_IN_INFO(magmablas_dlat2s, 2, L, -1, a, 4, s, 4, q);
    REFUSES_IN_INFO(magmablas_dlat2s, 4, L, 4, a, 3, s, 4, q);
    REFUSES_IN_INFO(magmablas_dlat2s, 6, L, 4, a, 4, s, 3, q);
    REFUSES_IN_INFO(magmablas_slat2d, 1, MagmaFull, 4, s, 4, a, 4, q);
    REFUSES_IN_INFO(magmablas_slat2d, 2, L, -1, s, 4, a, 4, q);
    REFUSES_IN_INFO(magmablas_slat2d, 4, L, 4, s, 4, a, 3, q);
    REFUSES_IN_INFO(magmablas_slat2d, 6, L, 4, s, 3, a, 4, q);
}

TEST(illegal_arguments_in_the_result) {
    OPERANDS;
    const DeviceMatrix<magmaDoubleComplex> z(Matrix<magmaDoubleComplex>::random(4, 4, 0));
    const double host[16] = {};
    REFUSES_IN_NORM(magmablas_dlange, 1, MagmaTwoNorm, 4, 2, a, 4, b, 4, q);
    REFUSES_IN_NORM(magmablas_dlange, 2, MagmaInfNorm, -1, 2, a, 4, b, 4, q);
    REFUSES_IN_NORM(magmablas_dlange, 3, MagmaInfNorm, 4, -1, a, 4, b, 4, q);
    REFUSES_IN_NORM(magmablas_dlange, 5, MagmaInfNorm, 4, 2, a, 3, b, 4, q);
    REFUSES_IN_NORM(magmablas_dlange, 7, MagmaInfNorm, 4, 2, a, 4, b, 3, q);
    REFUSES_IN_NORM(magmablas_dlange, 7, MagmaOneNorm, 2, 4, a, 4, b, 3, q);
    REFUSES_IN_NORM(magmablas_zlanhe, 1, MagmaTwoNorm, L, 4, z, 4, b, 4, q);
    REFUSES_IN_NORM(magmablas_zlanhe, 2, MagmaInfNorm, MagmaFull, 4, z, 4, b, 4, q);
    REFUSES_IN_NORM(magmablas_zlanhe, 3, MagmaInfNorm, L, -1, z, 4, b, 4, q);
    REFUSES_IN_NORM(magmablas_zlanhe, 5, MagmaInfNorm, L, 4, z, 3, b, 4, q);
    REFUSES_IN_NORM(magmablas_zlanhe, 7, MagmaInfNorm, L, 4, z, 4, b, 3, q);
    REFUSES_IN_NORM(magma_dnan_inf, 1, bad, 4, 4, host, 4, nullptr, nullptr);
    REFUSES_IN_NORM(magma_dnan_inf, 2, L, -1, 4, host, 4, nullptr, nullptr);
    REFUSES_IN_NORM(magma_dnan_inf, 3, L, 4, -1, host, 4, nullptr, nullptr);
    REFUSES_IN_NORM(magma_dnan_inf, 5, L, 4, 4, host, 3, nullptr, nullptr);
    REFUSES_IN_NORM(magma_dnan_inf_gpu, 1, bad, 4, 4, a, 4, nullptr, nullptr, q);
    REFUSES_IN_NORM(magma_dnan_inf_gpu, 2, L, -1, 4, a, 4, nullptr, nullptr, q);
    REFUSES_IN_NORM(magma_dnan_inf_gpu, 3, L, 4, -1, a, 4, nullptr, nullptr, q);
    REFUSES_IN_NORM(magma_dnan_inf_gpu, 5, L, 4, 4, a, 3, nullptr, nullptr, q);
}

TEST(no_rows_need_no_leading_dimension) {
    Queue q;
    CHECK_EQ(magmablas_dlange(MagmaInfNorm, 0, 4, nullptr, 0, nullptr, 0, q), 0.0);
    CHECK_EQ(magma_dnan_inf(MagmaFull, 0, 4, nullptr, 0, nullptr, nullptr), 0);
}

TEST_IN_CHILD(a_norm_without_workspace_is_the_error_code, cpu_backend,
              "MAGMARS_WORKSPACE_LIMIT=1") {
    ours_only("the limit is our own");
    Queue q;
    const int m = 200000;
    const DeviceMatrix<double> a(Matrix<double>::random(m, 1));
    double norm = 0;
    CHECK(
        refused("workspace", [&] { norm = magmablas_dlange(MagmaInfNorm, m, 1, a, m, a, m, q); }));
    CHECK_EQ(norm, double(MAGMA_ERR_DEVICE_ALLOC));
}
