// gemv, symv and hemv.

#include "batched_triangular/members.hpp"

namespace {

// `kind` is N, T or C for gemv, and L or U for hemv.
bool is_hermitian(char kind) { return kind == 'L' || kind == 'U'; }

struct Call {
    char kind;
    Form form;
    Shape largest;
    Factors factors;
    Increments inc;
    const DeviceArrays &a, &x, &y;
    // m, n, ldda, incx and incy, for the variable forms.
    std::vector<int*> sizes;
    magma_queue_t queue;
};

template <class T>
void call(const Call& it) {
    const T alpha = narrow<T>(it.factors.alpha), beta = narrow<T>(it.factors.beta);
    T **a = it.a.as<T>(), **x = it.x.as<T>(), **y = it.y.as<T>();
    const auto with = [&](auto gemv, auto hemv, auto m, auto n, auto ld, auto incx, auto incy,
                          auto... largest) {
        const auto [max_m, max_n] = it.largest;
        const int count = it.a.count;
        const auto general = [&](auto... rest) {
            gemv(magma_trans_const(it.kind), m, n, alpha, a, ld, x, incx, beta, y, incy, count,
                 rest..., it.queue);
        };
        if (is_hermitian(it.kind))
            hemv(magma_uplo_const(it.kind), n, alpha, a, ld, x, incx, beta, y, incy, count,
                 largest..., it.queue);
        else if constexpr (sizeof...(largest) > 0) general(max_m, max_n);
        else general();
    };
    const auto variable = [&](auto gemv, auto hemv, auto... largest) {
        with(gemv, hemv, it.sizes[0], it.sizes[1], it.sizes[2], it.sizes[3], it.sizes[4],
             largest...);
    };
    const auto first = [](const DeviceArrays& members) { return static_cast<T*>(members.first()); };
    const int m = it.largest.m, n = it.largest.n;
    switch (it.form) {
        case Form::fixed:
            return with(SDCZ(magmablas_sgemv_batched, magmablas_dgemv_batched,
                             magmablas_cgemv_batched, magmablas_zgemv_batched),
                        SDCZ(magmablas_ssymv_batched, magmablas_dsymv_batched,
                             magmablas_chemv_batched, magmablas_zhemv_batched),
                        m, n, it.a.ld, it.inc.x, it.inc.y);
        case Form::other_fixed:
            return SDCZ(magmablas_sgemv_batched_strided, magmablas_dgemv_batched_strided,
                        magmablas_cgemv_batched_strided, magmablas_zgemv_batched_strided)(
                magma_trans_const(it.kind), m, n, alpha, first(it.a), it.a.ld, it.a.stride,
                first(it.x), it.inc.x, it.x.stride, beta, first(it.y), it.inc.y, it.y.stride,
                it.a.count, it.queue);
        case Form::checked:
            return variable(SDCZ(magmablas_sgemv_vbatched, magmablas_dgemv_vbatched,
                                 magmablas_cgemv_vbatched, magmablas_zgemv_vbatched),
                            SDCZ(magmablas_ssymv_vbatched, magmablas_dsymv_vbatched,
                                 magmablas_chemv_vbatched, magmablas_zhemv_vbatched));
        case Form::checked_max:
            return variable(SDCZ(magmablas_sgemv_vbatched_max, magmablas_dgemv_vbatched_max,
                                 magmablas_cgemv_vbatched_max, magmablas_zgemv_vbatched_max),
                            SDCZ(magmablas_ssymv_vbatched_max, magmablas_dsymv_vbatched_max,
                                 magmablas_chemv_vbatched_max, magmablas_zhemv_vbatched_max),
                            n);
        case Form::unchecked:
            return variable(
                SDCZ(magmablas_sgemv_vbatched_nocheck, magmablas_dgemv_vbatched_nocheck,
                     magmablas_cgemv_vbatched_nocheck, magmablas_zgemv_vbatched_nocheck),
                SDCZ(magmablas_ssymv_vbatched_nocheck, magmablas_dsymv_vbatched_nocheck,
                     magmablas_chemv_vbatched_nocheck, magmablas_zhemv_vbatched_nocheck));
        case Form::unchecked_max:
            return variable(
                SDCZ(magmablas_sgemv_vbatched_max_nocheck, magmablas_dgemv_vbatched_max_nocheck,
                     magmablas_cgemv_vbatched_max_nocheck, magmablas_zgemv_vbatched_max_nocheck),
                SDCZ(magmablas_ssymv_vbatched_max_nocheck, magmablas_dsymv_vbatched_max_nocheck,
                     magmablas_chemv_vbatched_max_nocheck, magmablas_zhemv_vbatched_max_nocheck),
                n);
    }
}

// Each check takes the next factors and increments.
class Products {
public:
    Products(Precision precision, void (*call)(const Call&)) : precision_(precision), call_(call) {}
    void check(char kind, Layout layout, Form form = Form::fixed);

private:
    Increments increments_of(int member, bool is_variable) const;

    Precision precision_;
    void (*call_)(const Call&);
    Queue queue_;
    int turn_ = 0;
};

Increments Products::increments_of(int member, bool is_variable) const {
    const Increments inc = increments[(turn_ / 2 + (is_variable ? member : 0)) % 3];
    // MAGMA walks below the array if an increment is negative.
    return on_peer() ? Increments{std::abs(inc.x), std::abs(inc.y)} : inc;
}

void Products::check(char kind, Layout layout, Form form) {
    const Factors chosen = factors[++turn_ % 7 % 5];
    const Wide alpha = precision_.narrowed(chosen.alpha), beta = precision_.narrowed(chosen.beta);
    const bool is_variable = form >= Form::checked, reads = !is_zero(alpha) || on_peer();
    const char trans = is_hermitian(kind) ? 'N' : kind;
    std::vector<HostArray> as, xs, ys;
    std::vector<int> incx, incy;
    for (auto& [m, n] : layout.shapes) {
        if (is_hermitian(kind)) n = m;
        const Increments inc = increments_of(int(as.size()), is_variable);
        as.push_back(precision_.matrix(m, n, layout.padding, reads));
        if (is_hermitian(kind)) make_symmetric(as.back(), kind);
        for (int i = 0; is_hermitian(kind) && on_peer() && i < n; ++i) as.back().set(i, i, 0.5);
        xs.push_back(precision_.vector(transposes(trans) ? m : n, inc.x, reads));
        ys.push_back(
            precision_.vector(transposes(trans) ? n : m, inc.y, !is_zero(beta) || on_peer()));
        incx.push_back(inc.x);
        incy.push_back(inc.y);
    }
    DeviceArrays a(as, layout.total), x(xs, layout.total), y(ys, layout.total);
    Call it = {kind, form,  layout.largest(), {alpha, beta}, {incx[0], incy[0]}, a, x, y,
               {},   queue_};
    NOTE("%c, form %d, alpha = %g, beta = %g", kind, int(form), alpha.re, beta.re);
    if (is_variable) {
        incx.push_back(0);
        incy.push_back(0);
        const DeviceIntegers sizes[] = {a.all_rows(), a.all_cols(), a.all_lds(),
                                        DeviceIntegers(incx), DeviceIntegers(incy)};
        for (const DeviceIntegers& array : sizes) it.sizes.push_back(array);
        call_(it);
    } else {
        call_(it);
    }
    a.download(Region::nothing);
    x.download(Region::nothing);
    y.download();
    for (int index : distinct_members({&y})) {
        const Dense stored = a.source(index);
        const Increments inc = increments_of(index, is_variable);
        NOTE("member %d of %d, %d x %d, increments %d and %d", index, a.count, stored.rows,
             stored.cols, inc.x, inc.y);
        if (stored.entries.empty()) {
            if (!on_peer()) CHECK(same_entries(y.downloaded(index), y.source(index)));
            continue;
        }
        CHECK(is_gemm(as_column(y.downloaded(index), inc.y), trans, 'N', alpha,
                      is_hermitian(kind) ? full_symmetric(stored, kind, 'C') : stored,
                      as_column(x.source(index), inc.x), beta, as_column(y.source(index), inc.y)));
    }
}

void check_shapes(Products products, const std::string& kinds) {
    for (int n = 0; n <= sized(70, 9); n += sized(1, 3)) {
        products.check(kinds[n % kinds.size()], uniform({n, n}, 2));
        products.check(kinds[(n + 1) % kinds.size()], uniform({n, sized(70, 9) - n}, 2));
    }
    for (char kind : kinds)
        for (Shape shape :
             {Shape{sized(300, 40), 2}, {3, sized(2100, 70)}, {sized(129, 33), sized(257, 9)}})
            products.check(kind, {{shape}, -1, 0});
}

void check_counts(Products products) {
    for (int count : testing_batch_counts())
        for (int way = 0; way < 3; ++way)
            if (count <= 9 || way == count % 3)
                products.check("NCL"[way], repeated({2, 1}, count),
                               way == 1 ? Form::other_fixed : Form::fixed);
    for (char kind : {'N', 'T', 'C'}) products.check(kind, repeated({9, 13}, 5), Form::other_fixed);
}

void check_variable_sizes(Products products) {
    const Layout layout = {
        {{5, 9}, {0, 4}, {sized(70, 12), 3}, {4, 0}, {1, 1}, {sized(33, 2), sized(65, 11)}}};
    for (Form form : variable_forms)
        for (const char* kind = quick() ? "TU" : "NTCLU"; *kind; ++kind)
            if (form == Form::checked || !quick()) products.check(*kind, layout, form);
}

}  // namespace

TEST_SDCZ(gemv_of_every_shape) { check_shapes({precision_of<T>, call<T>}, "NTC"); }
TEST_SDCZ(hemv_of_every_order) { check_shapes({precision_of<T>, call<T>}, "LU"); }
TEST_SDCZ(vectors_in_any_count) { check_counts({precision_of<T>, call<T>}); }
TEST_SDCZ(vectors_of_variable_sizes) { check_variable_sizes({precision_of<T>, call<T>}); }
