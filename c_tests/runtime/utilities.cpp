// Versions, messages, clocks, printing and small arithmetic.
#include <unistd.h>

#include <cmath>
#include <cstdio>
#include <set>

#include "harness/harness.hpp"

TEST(versions) {
    magma_int_t major = -1, minor = -1, micro = -1;
    magma_version(&major, &minor, &micro);
    CHECK_EQ(format("%d.%d.%d", major, minor, micro), "2.9.0");
    CHECK_EQ(std::sscanf(magmars_version(), "%d.%d.%d", &major, &minor, &micro), 3);
    const std::string environment = stdout_of([] { magma_print_environment(); });
    CHECK(contains(environment, "2.9.0"));
    CHECK(contains(environment, magmars_version()));
}

TEST(error_strings) {
    CHECK_EQ(std::string(magma_strerror(MAGMA_SUCCESS)), "success");
    CHECK_EQ(std::string(magma_strerror(-1)), magma_strerror(-99));
    CHECK_EQ(std::string(magma_strerror(1)), magma_strerror(5000));
    CHECK(contains(magma_strerror(MAGMA_ERR_INVALID_PTR), "pointer"));
    std::set<std::string> distinct;
    const auto codes = {1,    0,    -1,   -101, -103, -104,  -112,
                        -113, -115, -117, -118, -203, -3002, -9999};
    for (int code : codes) distinct.insert(magma_strerror(code));
    CHECK_EQ(distinct.size(), codes.size());
}

TEST(xerbla) {
    CHECK(contains(stderr_of([] { magma_xerbla("mine", 4); }),
                   "On entry to mine, parameter 4 had an illegal value (info = -4)"));
    CHECK(contains(stderr_of([] { magma_xerbla("mine", 113); }),
                   magma_strerror(MAGMA_ERR_DEVICE_ALLOC)));
    CHECK(contains(stderr_of([] { magma_xerbla("mine", -6); }), "(info = 6)"));
    CHECK(contains(stderr_of([] { magma_xerbla("mine", 0); }), "(info = 0)"));
    magmars_clear_error();
}

TEST(the_last_error_belongs_to_its_thread) {
    stderr_of([] {
        magma_iprint(-1, 1, nullptr, 1);
        in_threads(1, [](int) {
            CHECK_EQ(std::string(magmars_last_error()), "");
            magma_iprint(1, -2, nullptr, 1);
            CHECK(contains(magmars_last_error(), "parameter 2"));
        });
    });
    magma_queue_sync(nullptr);
    CHECK(contains(magmars_last_error(), "parameter 1"));
    magmars_clear_error();
    CHECK_EQ(std::string(magmars_last_error()), "");
}

TEST(strlcpy_truncates_and_terminates) {
    char text[] = "######";
    CHECK_EQ(magma_strlcpy(text, "abcdefgh", 0), 8u);
    CHECK_EQ(std::string(text), "######");
    CHECK_EQ(magma_strlcpy(text, "abcdefgh", 4), 8u);
    CHECK_EQ(std::string(text, 6), std::string("abc\0##", 6));
    CHECK_EQ(magma_strlcpy(text, "x", 6), 1u);
    CHECK_EQ(std::string(text, 6), std::string("x\0c\0##", 6));
}

TEST(clocks_count_seconds) {
    Queue queue;
    const double start = magma_wtime();
    usleep(20000);
    for (double end : {magma_wtime(), magma_sync_wtime(queue)})
        CHECK(0.019 < end - start && end - start < 19);
}

TEST(integer_matrices_print_for_matlab) {
    Queue queue;
    Matrix<magma_int_t> a(2, 2);
    a(0, 0) = 1, a(0, 1) = -20, a(1, 0) = 300, a(1, 1) = 4;
    const DeviceMatrix<magma_int_t> da(a);
    const char* expected = "[\n        1      -20\n      300        4\n];\n";
    CHECK_EQ(stdout_of([&] { magma_iprint(2, 2, a.data(), a.ld); }), expected);
    CHECK_EQ(stdout_of([&] { magma_iprint_gpu(2, 2, da, da.ld, queue); }), expected);
    CHECK_EQ(stdout_of([&] { std::printf("a = "), magma_iprint(1, 2, a.data(), a.ld); }),
             "a = [         1      -20 ];\n");
    CHECK_ILLEGAL("magma_iprint", 3, magma_iprint(2, 2, nullptr, 2));
    CHECK_ILLEGAL("magma_iprint", 4, magma_iprint(2, 2, a.data(), 1));
    CHECK_ILLEGAL("magma_iprint_gpu", 2, magma_iprint_gpu(2, -1, da, 2, queue));
    CHECK_ILLEGAL("magma_iprint_gpu", 4, magma_iprint_gpu(2, 2, da, 1, queue));
}

TEST_CZ(modulus_and_square_root) {
    auto modulus = SD(magma_cabsf, magma_cabs);
    auto root = SD(magma_csqrt, magma_zsqrt);
    const double epsilon = is_single<T> ? 0x1p-24 : 0x1p-53;
    const int extreme = is_single<T> ? 124 : 1020;
    for (int exponent : {0, extreme, -extreme}) {
        NOTE("scaled by 2^%d", exponent);
        const double scale = std::ldexp(1, exponent), root_scale = std::ldexp(1, exponent / 2);
        CHECK(within_threshold(std::fabs(modulus(scalar<T>(-3 * scale, 4 * scale)) / scale - 5) /
                               epsilon));
        const Wide roots[] = {{2, 1}, {1, 2}, {1, -2}, {3, 0}, {0, 3}, {0, 0}};
        for (Wide z : roots) {
            const Wide got =
                root(scalar<T>((z.re * z.re - z.im * z.im) * scale, 2 * z.re * z.im * scale));
            CHECK(within_threshold(
                std::hypot(got.re / root_scale - z.re, got.im / root_scale - z.im) / epsilon));
        }
    }
    CHECK_EQ(modulus(scalar<T>(0)), 0);
    CHECK_EQ(modulus(scalar<T>(1, -INFINITY)), INFINITY);
    CHECK(std::isnan(modulus(scalar<T>(NAN, 1))));
    CHECK_EQ(root(scalar<T>(-4, -0.0)).y, -2);
}

TEST(swaps_become_a_permutation) {
    for (int n : {1, 2, 7, 40}) {
        std::vector<magma_int_t> pivots(n), forward(n), backward(n), result(n, -7);
        for (int i = 0; i < n; ++i) {
            pivots[i] = i + 1 + int(random_bits() % (n - i));
            forward[i] = i;
        }
        for (int i = 0; i < n; ++i) std::swap(forward[i], forward[pivots[i] - 1]);
        for (int i = 0; i < n; ++i) backward[forward[i]] = i;
        magma_swp2pswp(MagmaNoTrans, n, pivots.data(), result.data());
        CHECK(result == forward);
        magma_swp2pswp(MagmaTrans, n, pivots.data(), result.data());
        CHECK(result == backward);
    }
}

TEST(block_cyclic_ranges) {
    const int block = 4, devices = 3;
    const auto columns_before = [&](int end, int device) {
        int count = 0;
        for (int col = 0; col < end; ++col) count += col / block % devices == device;
        return count;
    };
    for (int device = 0; device < devices; ++device) {
        for (int first = 0; first < 26; ++first) {
            for (int end = first + 1; end < 27; ++end) {
                magma_int_t local_first = -1, local_end = -1;
                magma_indices_1D_bcyclic(block, devices, device, first, end, &local_first,
                                         &local_end);
                CHECK_EQ(local_first, columns_before(first, device));
                CHECK_EQ(local_end, columns_before(end, device));
            }
        }
    }
    magma_int_t index = 0;
    CHECK_ILLEGAL("magma_indices_1D_bcyclic", 1,
                  magma_indices_1D_bcyclic(0, 1, 0, 0, 1, &index, &index));
    CHECK_ILLEGAL("magma_indices_1D_bcyclic", 2,
                  magma_indices_1D_bcyclic(1, 0, 0, 0, 1, &index, &index));
}

TEST(divide_and_conquer_leaf_size) { CHECK_EQ(magma_get_smlsize_divideconquer(), 128); }
