// hegst.
#include "harness/refusals.hpp"
#include "spectral_hermitian/reference.hpp"

namespace {

struct Reducer {
    const char* name;
    bool is_on_device;
    int (*enter)(const Call&);
};

#define REDUCER(is_on_device, routine, ...)                                   \
    Reducer {                                                                 \
        routine.name, is_on_device, [](const Call& c) {                       \
            int info;                                                         \
            routine(__VA_ARGS__, c.uplo, c.n, c.a, c.lda, c.b, c.ldb, &info); \
            return info;                                                      \
        }                                                                     \
    }

template <class T>
std::vector<Reducer> reducers() {
    return {
        REDUCER(false, SDCZ(magma_ssygst, magma_dsygst, magma_chegst, magma_zhegst), c.itype),
        REDUCER(true, SDCZ(magma_ssygst_gpu, magma_dsygst_gpu, magma_chegst_gpu, magma_zhegst_gpu),
                c.itype),
        REDUCER(false, SDCZ(magma_ssygst_m, magma_dsygst_m, magma_chegst_m, magma_zhegst_m), 1,
                c.itype)};
}

void check_reduction(const Reducer& reducer, Precision precision, int n, int variant) {
    Call call;
    call.n = n, call.itype = 1 + variant % 3, call.uplo = variant % 2 ? MagmaUpper : MagmaLower;
    NOTE("%s, n %d, type %d, uplo %d", reducer.name, n, call.itype, call.uplo);
    HostArray full = precision.matrix(n, n), factor = positive_definite(precision, n);
    fill(full, Spectrum::random, Structure::hermitian);
    assign(factor, op(call.uplo == MagmaLower ? 'N' : 'C', lower_factor(factor)));
    const OnDevice da(stored(full, call.uplo)), db(stored(factor, call.uplo));
    HostArray a = da.uploaded, b = db.uploaded;
    call.a = reducer.is_on_device ? da.first() : first_of(a), call.lda = a.ld;
    call.b = reducer.is_on_device ? db.first() : first_of(b), call.ldb = b.ld;
    CHECK_EQ(reducer.enter(call), 0);
    if (reducer.is_on_device) a = da.fetch(), b = db.fetch();

    CHECK(changed_only(on_peer() ? Region::entries : region_of(call.uplo), da.uploaded, a));
    if (!on_peer()) CHECK(changed_only(Region::nothing, db.uploaded, b));
    const Dense result = as_lower(a, call.uplo);
    const Dense expected = reduced(call.itype, full, as_lower(factor, call.uplo));
    CHECK(within_threshold(residual_ratio(as_lower(expected, MagmaLower), result)));
    for (int i = 0; i < n; ++i) CHECK_EQ(result(i, i).im, 0.0);
}

void check_reductions(const std::vector<Reducer>& all, Precision precision) {
    int turn = 0;
    for (const Reducer& reducer : all) {
        for (const int n : {0, 1, 2, sized(70, 3)}) check_reduction(reducer, precision, n, turn++);
        for (int variant = 0; variant < sized(6, 1); ++variant)
            check_reduction(reducer, precision, 9, variant);
    }
    // Types 2 and 3 are the same reduction.
    if (!quick())
        for (const int variant : {0, 1, 3, 4})
            check_reduction(all[variant % 2], precision, 256 + 3 * variant + 1, variant);
}

void check_illegal(const std::vector<Reducer>& all, Precision precision) {
    HostArray host = positive_definite(precision, 3);
    const OnDevice device(host);
    for (const Reducer& reducer : all)
        for (const int position : {1, 2, 3, 5, 7}) {
            const Spoil pick{position};
            Call c;
            c.itype = pick(1, 2, 4), c.uplo = pick(2, MagmaUpper, MagmaFull), c.n = pick(3, 3, -1);
            c.lda = pick(5, host.ld, 2), c.ldb = pick(7, host.ld, 2);
            c.a = c.b = reducer.is_on_device ? device.first() : first_of(host);
            CHECK_ILLEGAL(reducer.name, position, reducer.enter(c));
        }
}

}  // namespace

TEST_SDCZ(hegst_agrees_with_lapack) { check_reductions(reducers<T>(), precision_of<T>); }

TEST(hegst_of_three_blocks) {
    if (quick()) skip("too slow for a memory checker");
    for (const int variant : {3, 4})
        check_reduction(reducers<double>()[1], precision_of<double>, 520, variant);
}

TEST_SDCZ(hegst_refuses_illegal_arguments) { check_illegal(reducers<T>(), precision_of<T>); }
