// The reductions, and forming and applying their factors.

#include <cmath>

#include "forms.hpp"

using namespace reductions;

namespace {

constexpr magma_uplo_t triangles[] = {MagmaLower, MagmaUpper};
constexpr magma_side_t sides[] = {MagmaLeft, MagmaRight};
constexpr magma_vect_t factors[] = {MagmaQ, MagmaP};

template <class T>
Matrix<T> hermitian(int n, Spectrum spectrum = Spectrum::random) {
    return with_spectrum<T>(spectrum, n, n, Structure::hermitian);
}

// Every reduction of a Hermitian matrix.
template <class T>
void reduce_in_every_way(const Matrix<T>& a) {
    for (auto uplo : triangles) Tridiagonal<T>(uplo, a);
    Bidiagonal<T>{a};
    check_hessenberg(a, 1, a.rows, Door::plain);
}

template <class T>
void check_large(int n) {
    if (quick()) skip("it is large");
    Tridiagonal<T>(MagmaLower, hermitian<T>(n)).multiply(Door::plain, MagmaLeft, MagmaNoTrans, n);
    Tridiagonal<T> upper(MagmaUpper, hermitian<T>(n), Door::gpu);
    upper.multiply(Door::gpu, MagmaRight, adjoint<T>, 70);
    upper.multiply(Door::plain, MagmaLeft, adjoint<T>, 3);
    Bidiagonal<T> wide(Matrix<T>::random(n - 9, n));
    wide.multiply(MagmaP, MagmaRight, MagmaNoTrans, 150);
    wide.generate(MagmaP, n - 9);
    check_hessenberg(Matrix<T>::random(n, n), on_peer() ? 1 : 3, on_peer() ? n : n - 2, Door::gpu);
}

}  // namespace

TEST_SDCZ(hetrd_reduces_every_kind_of_matrix) {
    for (const auto& [spectrum, n, cols] : square_cases())
        for (auto uplo : triangles)
            for (Door door : {Door::plain, Door::gpu, Door::gpu2}) {
                if (door != Door::plain && spectrum != Spectrum::random) continue;
                NOTE("%s, n = %d, uplo %d, door %d", name_of(spectrum), n, uplo, int(door));
                Tridiagonal<T>(uplo, hermitian<T>(n, spectrum), door);
            }
}

TEST_SDCZ(unmtr_multiplies_by_q) {
    for (int n : {0, 1, 2, sized(53, 5)})
        for (auto uplo : triangles) {
            NOTE("n = %d, uplo %d", n, uplo);
            Tridiagonal<T> reduced(uplo, hermitian<T>(n));
            for (auto side : sides) {
                for (auto trans : {MagmaNoTrans, adjoint<T>})
                    for (Door door : {Door::plain, Door::gpu, Door::multi})
                        reduced.multiply(door, side, trans, door == Door::plain ? sized(35, 3) : 2);
                reduced.multiply(Door::plain, side, MagmaNoTrans, 0);
            }
        }
}

TEST_SDCZ(gebrd_reduces_every_kind_of_matrix) {
    for (const auto& [spectrum, m, n] : rectangular_cases()) {
        NOTE("%s, %d x %d", name_of(spectrum), m, n);
        Bidiagonal<T>(with_spectrum<T>(spectrum, m, n));
    }
}

TEST_SDCZ(ungbr_and_unmbr_give_q_and_p) {
    const int small = sized(19, 3), large = sized(52, 5);
    for (int m : {1, small, large})
        for (int n : {1, small, large}) {
            NOTE("%d x %d", m, n);
            Bidiagonal<T> reduced(Matrix<T>::random(m, n));
            for (auto vect : factors) {
                for (int wanted : {reduced.count, vect == MagmaQ ? m : n})
                    reduced.generate(vect, wanted);
                for (auto side : sides)
                    for (auto trans : {MagmaNoTrans, adjoint<T>})
                        reduced.multiply(vect, side, trans, sized(9, 2));
            }
        }
}

TEST_SDCZ(gehrd_reduces_every_kind_of_matrix) {
    for (const auto& [spectrum, n, cols] : square_cases())
        for (Door door : {Door::plain, Door::gpu, Door::multi}) {
            if (door != Door::gpu && spectrum != Spectrum::random) continue;
            NOTE("%s, n = %d", name_of(spectrum), n);
            check_hessenberg(with_spectrum<T>(spectrum, n, n), 1, n, door);
        }
}

TEST_SDCZ(gehrd_keeps_to_the_active_block) {
    ours_only("unless ilo is 1, MAGMA's gehrd_m puts T where its unghr_m does not look");
    const int n = sized(45, 8);
    const std::pair<int, int> ranges[] = {{1, 1}, {n, n}, {4, 5}, {1, n - 3}, {4, n}, {2, n - 2}};
    for (const auto& [ilo, ihi] : ranges)
        for (Door door : {Door::gpu, Door::multi})
            check_hessenberg(Matrix<T>::random(n, n), ilo, ihi, door);
}

TEST_SDCZ(ungqr_2stage_forms_q) {
    ours_only("MAGMA reads the reflectors one block lower than it documents");
    const int m = sized(40, 5), n = sized(20, 3);
    Bidiagonal<T> reduced(Matrix<T>::random(m, n));
    DeviceMatrix<T> da(reduced.a);
    CHECK_SUCCEEDS(
        Api<T>::ungqr_2stage_gpu(m, n, n, da, da.ld, reduced.tau_q.data(), nullptr, 32, &info));
    CHECK(is_close(da.download(), bidiagonal_factor(MagmaQ, reduced.a, reduced.tau_q)));
}

// What is left of a matrix of ones shrinks by epsilon with each step, until it underflows.
TEST_SDCZ(reductions_stay_unitary_through_underflow) {
    for (int n : {sized(50, 6), sized(Api<T>::hetrd_nb(0) * 2, 3)}) {
        Matrix<T> a(n, n);
        for (int j = 0; j < n; ++j) std::fill_n(&a(0, j), n, scalar<T>(1));
        reduce_in_every_way(a);
    }
}

TEST_SDCZ(gebrd_is_accurate_in_a_tiny_block) {
    const int n = sized(12, 4);
    const double tiny = is_single<T> ? 0x1p-80 : 0x1p-600;
    const auto block = Matrix<T>::random(n, n);
    Matrix<T> a(n + 1, n + 1);
    for (int j = 0; j <= n; ++j)
        for (int i = 0; i <= n; ++i) {
            const Wide entry = i > 0 && j > 0 ? block(i - 1, j - 1) : Wide();
            a.set(i, j, {tiny * entry.re + (i + j == 0), tiny * entry.im});
        }
    const Bidiagonal<T> whole(a), alone(block);
    Dense rescaled(alone.d);
    for (int i = 0; i < n; ++i) rescaled(i, 0) = double(whole.d(i + 1, 0)) / tiny;
    CHECK(is_close(rescaled, alone.d));
}

TEST_SDCZ(reductions_pass_on_nan_and_inf) {
    const int n = sized(35, 4);
    for (double bad : {double(NAN), double(INFINITY)}) {
        auto a = hermitian<T>(n);
        a(1, 2) = a(2, 1) = scalar<T>(bad);
        for (auto uplo : triangles) CHECK(!is_finite(Tridiagonal<T>(uplo, a).d));
        CHECK(!is_finite(Bidiagonal<T>(a).d));
        CHECK(!is_finite(check_hessenberg(a, 1, n, Door::gpu)));
    }
}

// These are shared among the host's threads, and apply their factors in blocks.
TEST_CZ(reductions_of_a_larger_matrix) { check_large<T>(335); }
TEST(reductions_of_a_large_matrix) { check_large<double>(650); }

// Large enough for cuSOLVER. The first reflectors come from entries whose squares underflow.
TEST_CZ(reductions_of_larger_matrices_at_the_ends_of_the_range) {
    if (quick()) skip("it is large");
    ours_only("MAGMA does not use cuSOLVER");
    const int n = 321;
    auto a = hermitian<T>(n);
    const double tiny = is_single<T> ? 0x1p-72 : 0x1p-534;
    for (int i = 0; i < n; ++i) a(i, 0) = a(0, i) = scalar<T>(tiny * Wide(a(i, 0)).re);
    for (const auto& input : {a, hermitian<T>(n, Spectrum::huge)}) {
        Tridiagonal<T>(MagmaLower, input);
        Bidiagonal<T>{input};
    }
}

TEST_IN_CHILD(reductions_with_more_threads_than_cores, cpu_backend, "MAGMARS_NUM_THREADS=7") {
    ours_only("it is about the CPU back end");
    reduce_in_every_way(hermitian<double>(sized(480, 5)));
}

TEST(reductions_in_eight_threads) {
    ours_only("MAGMA changes the thread count of its LAPACK");
    in_threads(
        8, [](int index) { reduce_in_every_way(hermitian<double>(sized(30 + 20 * index, 3))); });
}

// There is room for the matrix, but not for a second copy.
TEST_IN_CHILD(reductions_in_little_memory, "MAGMARS_WORKSPACE_LIMIT=1") {
    ours_only("MAGMA has no limit on its workspace");
    reduce_in_every_way(hermitian<double>(sized(260, 5)));
}
