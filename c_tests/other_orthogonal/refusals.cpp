// Illegal arguments, and too little memory.
#include "harness/refusals.hpp"
#include "reference.hpp"

namespace {

// Enough for MAGMA's routines too.
constexpr int ample = 1 << 16;

}  // namespace

TEST_SDCZ(factorizations_refuse_illegal_arguments) {
    auto host = Matrix<T>::random(4, 8);
    const DeviceMatrix<T> da(host);
    std::vector<T> space(ample);
    T *a = host.data(), *b = &host(0, 4), *tau = &host(0, 7), *work = space.data();
    int info;
    for (Spoil s : {Spoil{1}, {2}, {4}, {7}}) {
        const int m = s(1, 4, -1), n = s(2, 4, -1), ld = s(4, 4, 3), lwork = s(7, ample, 3);
        CHECK_ILLEGAL(GELQF.name, s.position, GELQF(m, n, a, ld, tau, work, lwork, &info), info);
        CHECK_ILLEGAL(GEQLF.name, s.position, GEQLF(m, n, a, ld, tau, work, lwork, &info));
        CHECK_ILLEGAL(GELQF_GPU.name, s.position, GELQF_GPU(m, n, da, ld, tau, work, lwork, &info));
    }
    for (Spoil s : {Spoil{1}, {2}, {3}, {5}, {8}}) {
        CHECK_ILLEGAL(UNGLQ.name, s.position,
                      UNGLQ(s(1, 3, -1), s(2, 4, 2), s(3, 2, 4), a, s(5, 3, 2), tau, work,
                            s(8, ample, 2), &info));
    }
    for (Spoil s : {Spoil{1}, {2}, {3}, {5}, {8}, {11}}) {
        CHECK_ILLEGAL(GGRQF.name, s.position,
                      GGRQF(s(1, 2, -1), s(2, 3, -1), s(3, 4, -1), a, s(5, 2, 1), tau, b,
                            s(8, 3, 2), tau, work, s(11, ample, 3), &info));
    }
    for (Spoil s : {Spoil{1}, {2}, {3}, {5}, {7}, {12}}) {
        for (int bad_p : {0, 5}) {
            CHECK_ILLEGAL(GGLSE.name, s.position,
                          GGLSE(s(1, 3, -1), s(2, 4, -1), s(3, 2, bad_p), a, s(5, 3, 2), b,
                                s(7, 2, 1), tau, tau, tau, work, s(12, ample, 8), &info));
        }
    }
}

TEST_SDCZ(products_refuse_illegal_arguments) {
    auto a = Matrix<T>::random(4, 4), c = Matrix<T>::random(4, 3), tau = Matrix<T>::random(4, 1);
    const DeviceMatrix<T> da(a), dc(c);
    std::vector<T> work(ample);
    int info;
    for (Spoil s : {Spoil{1}, {2}, {3}, {4}, {5}, {7}, {10}, {12}}) {
        const auto side = s(1, MagmaLeft, MagmaBothSides);
        const auto trans = s(2, MagmaNoTrans, is_complex<T> ? MagmaTrans : MagmaConjTrans);
        const int m = s(3, 4, -1), n = s(4, 3, -1), k = s(5, 2, 5), ldc = s(10, 4, 3);
        for (Form form : {LQ, QL, RQ}) {
            const auto routine = form == LQ ? UNMLQ : form == QL ? UNMQL : UNMRQ;
            const int rows = in_rows(form) ? 2 : 4;
            CHECK_ILLEGAL(routine.name, s.position,
                          routine(side, trans, m, n, k, a.data(), s(7, rows, rows - 1), tau.data(),
                                  c.data(), ldc, work.data(), s(12, 3, 2), &info));
        }
        CHECK_ILLEGAL(UNMQL2_GPU.name, s.position,
                      UNMQL2_GPU(side, trans, m, n, k, da, s(7, 4, 3), tau.data(), dc, ldc,
                                 a.data(), s(12, 4, 3), &info));
    }
}

TEST_IN_CHILD(out_of_memory_leaks_nothing, "MAGMARS_WORKSPACE_LIMIT=1") {
    ours_only("the limit is ours");
    constexpr int n = 400;
    auto first = Matrix<double>::random(n, n, 0), second = Matrix<double>::random(n, n, 0);
    const DeviceMatrix<double> da(first);
    std::vector<double> space(ample);
    double *a = first.data(), *b = second.data(), *work = space.data(), *v = work + n;
    int info;
    CHECK_OUT_OF_MEMORY(magma_dgelqf(n, n, a, n, v, work, ample, &info));
    CHECK_OUT_OF_MEMORY(magma_dgelqf_gpu(n, n, da, n, v, work, ample, &info));
    CHECK_OUT_OF_MEMORY(magma_dgeqlf(n, n, a, n, v, work, ample, &info));
    CHECK_OUT_OF_MEMORY(magma_dorglq(n, n, n, a, n, v, work, ample, &info));
    CHECK_OUT_OF_MEMORY(
        magma_dormrq(MagmaLeft, MagmaNoTrans, n, n, 1, a, n, v, b, n, work, ample, &info));
    CHECK_OUT_OF_MEMORY(magma_dggrqf(1, n, n, a, n, v, b, n, v + n, work, ample, &info));
    CHECK_OUT_OF_MEMORY(magma_dgglse(n, n, 1, a, n, b, n, v, v + n, v + 2 * n, work, ample, &info));
}
