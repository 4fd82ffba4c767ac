#include "harness/gemm_cases.hpp"
#include "harness/harness.hpp"

namespace {

// A vector is stored as one row, and backwards when its increment is negative.
template <class T>
Matrix<T> random_vector(int n, int increment) {
    return Matrix<T>::random(1, n, (increment < 0 ? -increment : increment) - 1);
}

Dense as_column(const Dense& stored, int increment) {
    Dense column = op('T', stored);
    if (increment < 0) column.entries.assign(stored.entries.rbegin(), stored.entries.rend());
    return column;
}

template <class T>
void check_gemv(void* blas, char trans, int m, int n, T alpha, int incx, T beta, int incy) {
    NOTE("%c, m = %d, n = %d, alpha = %g, incx = %d, beta = %g, incy = %d", trans, m, n, alpha,
         incx, beta, incy);
    const auto a = alpha == 0 ? Matrix<T>(m, n) : Matrix<T>::random(m, n);
    const auto x = random_vector<T>(transposes(trans) ? m : n, incx);
    auto y = random_vector<T>(transposes(trans) ? n : m, incy);
    if (beta == 0) y = Matrix<T>(1, y.cols, y.ld - 1);
    const DeviceMatrix<T> da(a), dx(x), dy(y);
    SD(gpu_sgemv, gpu_dgemv)(blas, &trans, m, n, &alpha, da, da.ld, dx, incx, &beta, dy, incy);
    if (m == 0 || n == 0) {
        CHECK(dy.unchanged());  // The BLAS returns before it scales y.
    } else {
        CHECK(is_gemm(as_column(dy.download(), incy), trans, 'N', alpha, a, as_column(x, incx),
                      beta, as_column(y, incy)));
    }
    CHECK(da.unchanged());
    CHECK(dx.unchanged());
}

enum class Output { separate, over_a, over_b, over_both };

template <class T>
void check_geam(void* blas, char trans_a, char trans_b, int m, int n, T alpha, T beta,
                Output output) {
    NOTE("%c%c, m = %d, n = %d, alpha = %g, beta = %g, output %d", trans_a, trans_b, m, n, alpha,
         beta, int(output));
    auto a = random_operand<T>(trans_a, m, n, 1), b = random_operand<T>(trans_b, m, n, 2);
    if (alpha == 0) a = Matrix<T>(a.rows, a.cols);
    if (beta == 0) b = Matrix<T>(b.rows, b.cols);
    const DeviceMatrix<T> da(a), own_b(b), own_c(Matrix<T>(m, n));
    const auto& db = output == Output::over_both ? da : own_b;
    const auto& dc = output == Output::separate ? own_c : output == Output::over_a ? da : db;
    SD(gpu_sgeam, gpu_dgeam)(blas, &trans_a, &trans_b, m, n, &alpha, da, da.ld, &beta, db, db.ld,
                             dc, dc.ld);
    CHECK(is_geam(dc.download(), trans_a, trans_b, alpha, a, beta, db.uploaded));
    if (&dc != &da) CHECK(da.unchanged());
    if (&dc != &db) CHECK(db.unchanged());
}

}  // namespace

TEST_SD(dot) {
    Blas blas;
    for (int n : {0, 1, 2, 31, 257, sized(300007, 1000)}) {
        for (int incx : {1, 3, -1, -2}) {
            for (int incy : {1, 2, -3}) {
                NOTE("n = %d, incx = %d, incy = %d", n, incx, incy);
                const auto x = random_vector<T>(n, incx), y = random_vector<T>(n, incy);
                const Matrix<T> before(1, 1);
                const DeviceMatrix<T> dx(x), dy(y);
                auto result = before;
                SD(gpu_sdot, gpu_ddot)(blas, n, dx, incx, dy, incy, result.data());
                CHECK(is_gemm(result, 'T', 'N', 1, as_column(x, incx), as_column(y, incy), 0,
                              before));
                CHECK(changed_only(Region::entries, before, result));
                CHECK(dx.unchanged());
                CHECK(dy.unchanged());
            }
        }
    }
}

TEST_SD(gemv) {
    Blas blas;
    const std::pair<int, int> shapes[] = {{0, 3}, {3, 0}, {1, 1}, {1, 18}, {18, 1}, {37, 21}};
    for (char trans : std::string("NnTtCc")) {
        for (auto [m, n] : shapes) {
            for (int incx : {1, -2}) {
                for (int incy : {1, 3, -1}) check_gemv<T>(blas, trans, m, n, 0.7, incx, -1.3, incy);
            }
        }
    }
    for (char trans : {'N', 'T'}) {
        for (T alpha : {0, 1}) {
            for (T beta : {0, 1, 2}) check_gemv<T>(blas, trans, 12, 7, alpha, 2, beta, -2);
        }
        check_gemv<T>(blas, trans, sized(1201, 90), sized(777, 50), 0.7, 1, -1.3, 1);
    }
}

TEST(gemv_into_one_entry_takes_the_least_increment) {
    Blas blas;
    auto x = Matrix<double>(4, 1), y = Matrix<double>(1, 1);
    for (int i = 0; i < 4; ++i) x(i, 0) = i + 1;
    y(0, 0) = 5;
    const DeviceMatrix<double> dx(x), dy(y);
    const double one = 1;
    gpu_dgemv(blas, "T", 4, 1, &one, dx, dx.ld, dx, 1, &one, dy, INT64_MIN);
    CHECK_EQ(dy.download()(0, 0), 35.0);
}

TEST_SD(gemm) {
    Blas blas;
    const auto gemm = [&](char trans_a, char trans_b, Shape shape, T alpha, auto& a, auto& b,
                          T beta, auto& c) {
        SD(gpu_sgemm, gpu_dgemm)(blas, &trans_a, &trans_b, shape.m, shape.n, shape.k, &alpha, a,
                                 a.ld, b, b.ld, &beta, c, c.ld);
    };
    check_gemm_cases<T>(gemm, "NTC");
    for (const char* pair : {"nt", "tc", "cn"})
        check_gemm<T>(gemm, pair[0], pair[1], {5, 6, 7}, 2, 3, 1);
}

TEST_SD(geam) {
    Blas blas;
    const std::pair<int, int> shapes[] = {{0, 3},  {3, 0},  {1, 1},
                                          {1, 18}, {18, 1}, {sized(131, 35), 67}};
    for (const char* pair : {"NN", "NT", "TN", "TT", "cn", "nt", "tC"}) {
        for (auto [m, n] : shapes)
            check_geam<T>(blas, pair[0], pair[1], m, n, 0.7, -1.3, Output::separate);
        for (T alpha : {0, 1}) {
            for (T beta : {0, 1})
                check_geam<T>(blas, pair[0], pair[1], 9, 14, alpha, beta, Output::separate);
        }
    }
    check_geam<T>(blas, 'T', 'N', sized(1031, 70), sized(1100, 40), 0.7, -1.3, Output::separate);
}

TEST_SD(geam_in_place) {
    Blas blas;
    for (const char* pair : {"NN", "NT", "TN", "TT"}) {
        for (Output output : {Output::over_a, Output::over_b, Output::over_both}) {
            for (int n : {1, 5, sized(300, 37)})
                check_geam<T>(blas, pair[0], pair[1], n, n, 0.7, -1.3, output);
            check_geam<T>(blas, pair[0], pair[1], 20, 20, 1, 0, output);
        }
        check_geam<T>(blas, pair[0], pair[1], 20, 20, 0, 2, Output::over_a);
    }
    check_geam<T>(blas, 'N', 'T', 40, 13, 0.7, -1.3, Output::over_a);
    check_geam<T>(blas, 'T', 'N', 13, 40, 0.7, -1.3, Output::over_b);
}

TEST_SD(geam_in_place_changes_the_shape) {
    Blas blas;
    const int m = 23, n = 41;
    const T one = 1, zero = 0;
    const auto a = Matrix<T>::random(n, m, 0);
    const DeviceMatrix<T> da(a);
    SD(gpu_sgeam, gpu_dgeam)(blas, "T", "N", m, n, &one, da, n, &zero, da, m, da, m);
    auto result = da.download();
    result.rows = result.ld = m;
    result.cols = n;
    CHECK(is_geam(result, 'T', 'T', 1, a, 0, a));
}

TEST(operands_that_are_empty_or_unused_need_not_exist) {
    Blas blas;
    const double zero = 0, two = 2;
    const auto y = Matrix<double>::random(3, 1);
    const DeviceMatrix<double> dy(y);
    gpu_dgemm(blas, "N", "N", 0, 1, 3, &two, nullptr, 0, dy, 3, &two, nullptr, 0);
    gpu_dgemv(blas, "N", 3, 2, &zero, nullptr, 3, nullptr, 1, &two, dy, 1);
    CHECK(is_geam(dy.download(), 'N', 'N', 2, y, 0, y));
}
