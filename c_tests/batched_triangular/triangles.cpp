#include "batched_triangular/triangles.hpp"

namespace {

template <class T>
void call(const TriangularCall& it) {
    const auto with = [&](auto solve, auto multiply, auto... rest) {
        const auto [side, uplo, trans, diag] = it.variant;
        (it.solves ? solve : multiply)
            .function(magma_side_const(side), magma_uplo_const(uplo), magma_trans_const(trans),
                      magma_diag_const(diag), rest..., it.b.count, it.queue);
    };
    const T alpha = narrow<T>(it.alpha);
    T **a = it.a.as<T>(), **b = it.b.as<T>();
    const auto [m, n] = it.largest;
    if (it.form == Form::fixed || it.form == Form::other_fixed)
        return with(it.form == Form::fixed
                        ? SDCZ(magmablas_strsm_batched, magmablas_dtrsm_batched,
                               magmablas_ctrsm_batched, magmablas_ztrsm_batched)
                        : SDCZ(magmablas_strsm_inv_batched, magmablas_dtrsm_inv_batched,
                               magmablas_ctrsm_inv_batched, magmablas_ztrsm_inv_batched),
                    SDCZ(magmablas_strmm_batched, magmablas_dtrmm_batched, magmablas_ctrmm_batched,
                         magmablas_ztrmm_batched),
                    m, n, alpha, a, it.a.ld, b, it.b.ld);

    const DeviceIntegers ms = it.b.all_rows(), ns = it.b.all_cols();
    const DeviceIntegers lda = it.a.all_lds(), ldb = it.b.all_lds();
    const auto variable = [&](auto solve, auto multiply, auto... largest) {
        with(solve, multiply, largest..., ms.data(), ns.data(), alpha, a, lda.data(), b,
             ldb.data());
    };
    if (it.form == Form::checked)
        variable(SDCZ(magmablas_strsm_vbatched, magmablas_dtrsm_vbatched, magmablas_ctrsm_vbatched,
                      magmablas_ztrsm_vbatched),
                 SDCZ(magmablas_strmm_vbatched, magmablas_dtrmm_vbatched, magmablas_ctrmm_vbatched,
                      magmablas_ztrmm_vbatched));
    else if (it.form == Form::unchecked)
        variable(SDCZ(magmablas_strsm_vbatched_nocheck, magmablas_dtrsm_vbatched_nocheck,
                      magmablas_ctrsm_vbatched_nocheck, magmablas_ztrsm_vbatched_nocheck),
                 SDCZ(magmablas_strmm_vbatched_nocheck, magmablas_dtrmm_vbatched_nocheck,
                      magmablas_ctrmm_vbatched_nocheck, magmablas_ztrmm_vbatched_nocheck));
    else if (it.form == Form::checked_max)
        variable(SDCZ(magmablas_strsm_vbatched_max, magmablas_dtrsm_vbatched_max,
                      magmablas_ctrsm_vbatched_max, magmablas_ztrsm_vbatched_max),
                 SDCZ(magmablas_strmm_vbatched_max, magmablas_dtrmm_vbatched_max,
                      magmablas_ctrmm_vbatched_max, magmablas_ztrmm_vbatched_max),
                 m, n);
    else
        variable(SDCZ(magmablas_strsm_vbatched_max_nocheck, magmablas_dtrsm_vbatched_max_nocheck,
                      magmablas_ctrsm_vbatched_max_nocheck, magmablas_ztrsm_vbatched_max_nocheck),
                 SDCZ(magmablas_strmm_vbatched_max_nocheck, magmablas_dtrmm_vbatched_max_nocheck,
                      magmablas_ctrmm_vbatched_max_nocheck, magmablas_ztrmm_vbatched_max_nocheck),
                 m, n);
}

}  // namespace

template <class T>
TriangularRoutines triangular_routines() {
    return {precision_of<T>, call<T>};
}

template TriangularRoutines triangular_routines<float>();
template TriangularRoutines triangular_routines<double>();
template TriangularRoutines triangular_routines<magmaFloatComplex>();
template TriangularRoutines triangular_routines<magmaDoubleComplex>();

Variant variant(int turn) {
    return {"LR"[turn % 2], "LU"[(turn + 1) / 2 % 2], "NTC"[turn % 3], "NU"[turn / 4 % 2]};
}

TriangularProblem::TriangularProblem(TriangularRoutines routines, bool solves, Variant variant,
                                     Layout layout, Wide alpha)
    : routines(routines),
      solves(solves),
      variant(variant),
      layout(layout),
      alpha(routines.precision.narrowed(alpha)) {
    const bool is_read = !is_zero(alpha) || on_peer();
    for (const auto [m, n] : layout.shapes) {
        const int order = variant.side == 'L' ? m : n;
        as.push_back(routines.precision.matrix(order, order, layout.padding, is_read));
        bs.push_back(routines.precision.matrix(m, n, layout.padding, is_read));
        make_triangular(as.back(), variant.uplo, variant.diag);
    }
}

std::vector<Dense> TriangularProblem::check(magma_queue_t queue, Form form, int spoilt) const {
    const auto [side, uplo, trans, diag] = variant;
    DeviceArrays a(as, layout.total), b(bs, layout.total);
    routines.call({solves, form, variant, layout.largest(), alpha, a, b, queue});
    NOTE("%s %c%c%c%c, form %d", solves ? "trsm" : "trmm", side, uplo, trans, diag, int(form));
    a.download(Region::nothing);
    b.download();
    std::vector<Dense> results;
    for (int index : distinct_members({&b})) {
        const Dense before = b.source(index), &after = results.emplace_back(b.downloaded(index));
        if (index == spoilt) continue;
        NOTE("member %d of %d, %d x %d", index, b.count, before.rows, before.cols);
        const Dense triangle = op(trans, full_triangular(a.source(index), uplo, diag));
        if (solves && !is_zero(alpha)) CHECK(is_solution(after, side, alpha, triangle, before));
        else CHECK(is_product(after, side, alpha, triangle, before, 0, before));
    }
    return results;
}
