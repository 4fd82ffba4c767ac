// LAPACK's view of the four forms of a unitary factorization.
#pragma once

#include <algorithm>

#include "harness/harness.hpp"

#define GELQF SDCZ(magma_sgelqf, magma_dgelqf, magma_cgelqf, magma_zgelqf)
#define GELQF_GPU SDCZ(magma_sgelqf_gpu, magma_dgelqf_gpu, magma_cgelqf_gpu, magma_zgelqf_gpu)
#define GEQLF SDCZ(magma_sgeqlf, magma_dgeqlf, magma_cgeqlf, magma_zgeqlf)
#define UNGLQ SDCZ(magma_sorglq, magma_dorglq, magma_cunglq, magma_zunglq)
#define UNMLQ SDCZ(magma_sormlq, magma_dormlq, magma_cunmlq, magma_zunmlq)
#define UNMQL SDCZ(magma_sormql, magma_dormql, magma_cunmql, magma_zunmql)
#define UNMRQ SDCZ(magma_sormrq, magma_dormrq, magma_cunmrq, magma_zunmrq)
#define UNMQL2_GPU SDCZ(magma_sormql2_gpu, magma_dormql2_gpu, magma_cunmql2_gpu, magma_zunmql2_gpu)
#define GGRQF SDCZ(magma_sggrqf, magma_dggrqf, magma_cggrqf, magma_zggrqf)
#define GGLSE SDCZ(magma_sgglse, magma_dgglse, magma_cgglse, magma_zgglse)

enum Form { QR, LQ, QL, RQ };

inline bool in_rows(Form form) { return form == LQ || form == RQ; }

// Factors `a` in place and returns tau.
Dense lapack_factor(Form form, Dense& a);
// op(Q) c or c op(Q), for the Q in a whole factorization. `side` is L or R, and `trans` N or C.
Dense times_q(Form form, char side, char trans, const Dense& factored, const Dense& tau, Dense c);
// The factors multiply to `a`, and Q is unitary.
Verdict factors(Form form, const Dense& a, const Dense& factored, const Dense& tau);
// Within LAPACK's threshold in the precision of `actual`.
Verdict close_to(const Dense& actual, const Dense& expected);
// Returns x, and leaves the residual at the end of `c`.
Dense lapack_gglse(Dense a, Dense b, Dense& c, Dense d);

template <class T>
Matrix<T> narrowed(const Dense& wide, double scale = 1) {
    Matrix<T> a(wide.rows, wide.cols);
    for (int j = 0; j < a.cols; ++j) {
        for (int i = 0; i < a.rows; ++i)
            a(i, j) = scalar<T>(wide(i, j).re * scale, wide(i, j).im * scale);
    }
    return a;
}

// Makes call(work, lwork, info) as a query, and then with what it asked for. Returns info.
template <class T>
int with_workspace(Callback<T*, int, int*> call) {
    int info = -99;
    T size = scalar<T>(0);
    call(&size, -1, &info);
    REQUIRE(info == 0 && Wide(size).re >= 0);
    // MAGMA's answer to a query can be less than it then demands.
    std::vector<T> work(std::max(size_t(Wide(size).re), on_peer() ? size_t(1) << 16 : 1));
    info = -99;
    call(work.data(), int(work.size()), &info);
    return info;
}
