// Illegal arguments, and too little memory.
#include "harness/refusals.hpp"
#include "reference.hpp"

namespace {

constexpr magma_uplo_t lower = MagmaLower;

magma_uplo_t uplo(Spoil s) { return s(1, lower, MagmaFull); }

}  // namespace

TEST_SDCZ(illegal_arguments) {
    auto heinertia = SDCZ(magmablas_ssiinertia, magmablas_dsiinertia, magmablas_cheinertia,
                          magmablas_zheinertia);
    auto diinertia = SDCZ(magmablas_sdiinertia, magmablas_ddiinertia, magmablas_cdiinertia,
                          magmablas_zdiinertia);
    const Queue queue;
    auto a = Matrix<T>::random(4, 4), b = Matrix<T>::random(4, 2);
    Pivots pivots(4, 1);
    const DeviceMatrix<T> da(a), db(b);
    const DeviceMatrix<int> counts(pivots);
    int *ipiv = pivots.data(), info;
    for (Spoil s : {Spoil{1}, {2}, {4}}) {
        const int n = s(2, 4, -1), ld = s(4, 4, 3);
        CHECK_ILLEGAL(HETRF.name, s.position, HETRF(uplo(s), n, a.data(), ld, ipiv, &info), info);
        CHECK_ILLEGAL(HETRF_GPU.name, s.position, HETRF_GPU(uplo(s), n, da, ld, ipiv, &info));
        CHECK_ILLEGAL(heinertia.name, s.position,
                      heinertia(uplo(s), n, da, ld, ipiv, counts, queue));
    }
    for (Spoil s : {Spoil{1}, {2}, {3}, {5}, {8}}) {
        const int n = s(2, 4, -1), nrhs = s(3, 2, -1), lda = s(5, 4, 3), ldb = s(8, 4, 3);
        CHECK_ILLEGAL(HESV.name, s.position,
                      HESV(uplo(s), n, nrhs, a.data(), lda, ipiv, b.data(), ldb, &info));
        CHECK_ILLEGAL(HETRS_GPU.name, s.position,
                      HETRS_GPU(uplo(s), n, nrhs, da, lda, ipiv, db, ldb, &info, queue));
    }
    CHECK_ILLEGAL(diinertia.name, 1, diinertia(-1, da, 4, counts, queue));
    CHECK_ILLEGAL(diinertia.name, 3, diinertia(4, da, 3, counts, queue));
}

TEST_SD(sidi_illegal_arguments) {
    auto sidi = SD(magma_ssidi, magma_dsidi);
    auto a = Matrix<T>::random(2, 2);
    T det[2], work[2];
    int ipiv[] = {1, 2}, counts[3], info;
    for (Spoil s : {Spoil{1}, {3}, {4}}) {
        CHECK_ILLEGAL(sidi.name, s.position,
                      sidi(uplo(s), a.data(), s(3, 2, -1), s(4, 2, -1), ipiv, det, counts, work,
                           111, &info));
    }
}

TEST(impossible_pivots_are_refused) {
    ours_only("MAGMA follows them");
    const Queue queue;
    const DeviceMatrix<double> da(Matrix<double>::random(3, 3)), db(Matrix<double>::random(3, 1));
    int cases[][3] = {{1, 2, 4}, {1, 2, 0}, {1, 2, -3}, {-2, 2, 3}, {-9, -9, 3}, {1, 1, 3}}, info;
    for (int* ipiv : cases) {
        CHECK_ILLEGAL("magma_dsytrs_gpu", 6,
                      magma_dsytrs_gpu(lower, 3, 1, da, da.ld, ipiv, db, db.ld, &info, queue));
    }
    CHECK_ILLEGAL("magma_dsytrf_gpu", 5, magma_dsytrf_gpu(lower, 3, da, da.ld, nullptr, &info));
}

TEST_IN_CHILD(out_of_memory_leaks_nothing, "MAGMARS_WORKSPACE_LIMIT=1") {
    ours_only("the limit is ours");
    constexpr int n = 400;
    using T = magmaDoubleComplex;
    const Queue queue;
    auto a = random_hermitian<T>(lower, n), b = Matrix<T>::random(n, 1);
    const DeviceMatrix<T> da(a);
    Pivots ipiv(n, 1);
    int info = 0;
    CHECK_OUT_OF_MEMORY(HETRF(lower, n, a.data(), a.ld, ipiv.data(), &info));
    CHECK_OUT_OF_MEMORY(HETRF_GPU(lower, n, da, da.ld, ipiv.data(), &info));
    CHECK_OUT_OF_MEMORY(HESV(lower, n, 1, a.data(), a.ld, ipiv.data(), b.data(), b.ld, &info));
}
