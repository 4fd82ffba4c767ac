// Illegal arguments, and the order of work on a queue. The precisions share this code.

#include "batched_triangular/members.hpp"

namespace {

DeviceIntegers sizes(int first, int second) {
    return DeviceIntegers(std::vector{first, second, 0});
}

struct Operands {
    Queue owner;
    magma_queue_t queue = owner;
    DeviceBatch<double> first{random_members<double>(2, 4, 4, 0)},
        second{random_members<double>(2, 4, 4, 0)};
    double **a = first, **b = second;
    // Sizes of two members, of which the second may be wrong.
    const DeviceIntegers four = sizes(4, 4), one = sizes(1, 1), zero = sizes(1, 0),
                         three = sizes(4, 3), negative = sizes(4, -1);
};

// Calls with each array of sizes spoilt in turn. Each change is an index, its position and an
// array.
struct Change {
    size_t index;
    int position;
    int* sizes;
};

void check_size_arrays(const char* routine, const std::vector<int*>& valid,
                       std::initializer_list<Change> changes, Callback<int* const*> call) {
    for (const Change& change : changes) {
        std::vector<int*> sizes = valid;
        sizes[change.index] = change.sizes;
        CHECK_ILLEGAL(routine, change.position, call(sizes.data()));
    }
}

}  // namespace

TEST(fixed_sizes_are_checked) {
    ours_only("MAGMA checks only some of these");
    const Operands it;
    for (auto routine : {ROUTINE(magmablas_dtrsm_batched), ROUTINE(magmablas_dtrsm_inv_batched),
                         ROUTINE(magmablas_dtrmm_batched)})
        check_refused(routine,
                      {{1, 0},
                       {2, 0},
                       {3, 0},
                       {4, 0},
                       {5, -1},
                       {6, -1},
                       {8, 0},
                       {9, 3},
                       {10, 0},
                       {11, 1},
                       {12, -1}},
                      MagmaRight, MagmaLower, MagmaNoTrans, MagmaUnit, 2, 4, 1.0, it.a, 4, it.b, 2,
                      2, it.queue);
    check_refused(ROUTINE(magmablas_dtrsv_batched),
                  {{1, 0}, {2, 0}, {3, 0}, {4, -1}, {5, 0}, {6, 3}, {7, 0}, {8, 0}, {9, -1}},
                  MagmaLower, MagmaNoTrans, MagmaUnit, 4, it.a, 4, it.b, 1, 2, it.queue);
    check_refused(
        ROUTINE(magmablas_dgemv_batched),
        {{1, 0}, {2, -1}, {3, -1}, {5, 0}, {6, 3}, {7, 0}, {8, 0}, {10, 0}, {11, 0}, {12, -1}},
        MagmaTrans, 4, 2, 1.0, it.a, 4, it.a, 1, 1.0, it.b, 1, 2, it.queue);
    check_refused(ROUTINE(magmablas_dsymv_batched),
                  {{1, 0}, {2, -1}, {4, 0}, {5, 3}, {6, 0}, {7, 0}, {9, 0}, {10, 0}, {11, -1}},
                  MagmaLower, 4, 1.0, it.a, 4, it.a, 1, 1.0, it.b, 1, 2, it.queue);
    check_refused(ROUTINE(magmablas_dlacpy_batched),
                  {{1, 0}, {2, -1}, {3, -1}, {4, 0}, {5, 3}, {6, 0}, {7, 3}, {8, -1}}, MagmaFull, 4,
                  2, it.a, 4, it.b, 4, 2, it.queue);
    check_refused(ROUTINE(magmablas_dlaset_batched),
                  {{1, 0}, {2, -1}, {3, -1}, {6, 0}, {7, 3}, {8, -1}}, MagmaFull, 4, 2, 1.0, 2.0,
                  it.b, 4, 2, it.queue);
    check_refused(ROUTINE(magmablas_dgeadd_batched),
                  {{1, -1}, {2, -1}, {4, 0}, {5, 3}, {6, 0}, {7, 3}, {8, -1}}, 4, 2, 1.0, it.a, 4,
                  it.b, 4, 2, it.queue);
    check_refused(ROUTINE(magmablas_dtranspose_batched),
                  {{1, -1}, {2, -1}, {3, 0}, {4, 3}, {5, 0}, {6, 1}, {7, -1}}, 4, 2, it.a, 4, it.b,
                  2, 2, it.queue);
    check_refused(ROUTINE(magma_dset_pointer), {{1, 0}, {7, -1}}, it.b, it.first.data(), 4, 0, 0,
                  16, 2, it.queue);
    check_refused(ROUTINE(magma_ddisplace_pointers), {{1, 0}, {2, 0}, {6, -1}}, it.b, it.a, 4, 0, 0,
                  2, it.queue);
    check_refused(ROUTINE(magma_imax_size_2), {{1, 0}, {2, 0}, {3, -1}}, it.four.data(),
                  it.one.data(), 2, it.queue);

    // The increments have the positions that they have without strides.
    const auto strided = [&](int m, int ld, int incx, int incy) {
        magmablas_dgemv_batched_strided(MagmaNoTrans, m, 2, 1, it.first.data(), ld, 0,
                                        it.first.data(), incx, 0, 1, it.second.data(), incy, 4, 2,
                                        it.queue);
    };
    CHECK_ILLEGAL("magmablas_dgemv_batched_strided", 2, strided(-1, 4, 1, 1));
    CHECK_ILLEGAL("magmablas_dgemv_batched_strided", 6, strided(4, 3, 1, 1));
    CHECK_ILLEGAL("magmablas_dgemv_batched_strided", 8, strided(4, 4, 0, 1));
    CHECK_ILLEGAL("magmablas_dgemv_batched_strided", 11, strided(4, 4, 1, 0));
}

TEST(variable_sizes_are_checked) {
    ours_only("MAGMA writes its findings into the arrays of sizes");
    const Operands it;
    int *four = it.four, *one = it.one;
    const std::initializer_list<Change> of_triangles = {
        {0, 5, it.negative}, {1, 6, it.negative}, {2, 9, it.three}, {3, 11, it.zero}};
    for (auto routine : {ROUTINE(magmablas_dtrsm_vbatched), ROUTINE(magmablas_dtrmm_vbatched)}) {
        check_refused(routine, {{1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0}, {8, 0}, {12, -1}},
                      MagmaLeft, MagmaLower, MagmaNoTrans, MagmaUnit, four, four, 1.0, it.a, four,
                      it.b, four, 2, it.queue);
        check_size_arrays(routine.name, {one, four, four, one}, of_triangles,
                          [&](int* const* sizes) {
                              routine(MagmaRight, MagmaLower, MagmaNoTrans, MagmaUnit, sizes[0],
                                      sizes[1], 1, it.a, sizes[2], it.b, sizes[3], 2, it.queue);
                          });
    }
    check_size_arrays("magmablas_dtrsm_vbatched_max", {one, four, four, one}, of_triangles,
                      [&](int* const* sizes) {
                          magmablas_dtrsm_vbatched_max(MagmaRight, MagmaLower, MagmaNoTrans,
                                                       MagmaUnit, 1, 4, sizes[0], sizes[1], 1, it.a,
                                                       sizes[2], it.b, sizes[3], 2, it.queue);
                      });
    check_size_arrays("magmablas_dgemv_vbatched", {four, four, four, one, one},
                      {{0, 2, it.negative},
                       {1, 3, it.negative},
                       {2, 6, it.three},
                       {3, 8, it.zero},
                       {4, 11, it.zero}},
                      [&](int* const* sizes) {
                          magmablas_dgemv_vbatched(MagmaNoTrans, sizes[0], sizes[1], 1, it.a,
                                                   sizes[2], it.a, sizes[3], 1, it.b, sizes[4], 2,
                                                   it.queue);
                      });
    check_size_arrays("magmablas_dsymv_vbatched", {four, four, one, one},
                      {{0, 2, it.negative}, {1, 5, it.three}, {2, 7, it.zero}, {3, 10, it.zero}},
                      [&](int* const* sizes) {
                          magmablas_dsymv_vbatched(MagmaUpper, sizes[0], 1, it.a, sizes[1], it.a,
                                                   sizes[2], 1, it.b, sizes[3], 2, it.queue);
                      });
    check_refused(ROUTINE(magmablas_dlaset_vbatched),
                  {{1, 0}, {2, -1}, {3, -1}, {4, 0}, {8, 0}, {10, -1}}, MagmaFull, 4, 4, four, four,
                  1.0, 2.0, it.b, four, 2, it.queue);
    check_refused(ROUTINE(magmablas_dlacpy_vbatched), {{1, 0}, {2, -1}, {3, -1}, {6, 0}, {9, 0}},
                  MagmaFull, 4, 4, four, four, it.a, four, it.b, four, 2, it.queue);
}

TEST(trsm_inv_and_trsv_wait_for_the_queue) {
    const Operands it;
    const Backlog backlog;
    const auto check_waits = [&](Callback<> call) {
        call();
        CHECK(backlog.is_awaited_by(it.queue, call));
    };
    check_waits([&] {
        magmablas_dtrsm_inv_batched(MagmaLeft, MagmaLower, MagmaNoTrans, MagmaUnit, 4, 4, 1, it.a,
                                    4, it.b, 4, 2, it.queue);
    });
    check_waits([&] {
        magmablas_dtrsv_batched(MagmaLower, MagmaNoTrans, MagmaUnit, 4, it.a, 4, it.b, 1, 2,
                                it.queue);
    });
}

// Each step needs the one before, and the arithmetic is exact.
TEST(work_follows_the_queue) {
    const int n = 5, count = 3;
    const auto members = random_members<double>(1, n, n, 0);
    DeviceBatch<double> a(members, count), b(members, count), y(members, count);
    const Pinned<double*> pointers(count);
    const Backlog backlog;
    Queue queue;
    backlog.add_to(queue);
    magma_dset_pointer(pointers, a.data(), n, 0, 0, a.stride, count, queue);
    magmablas_dlaset_batched(MagmaFull, n, n, 0, 2, pointers, n, count, queue);
    magmablas_dtranspose_batched(n, n, pointers, n, b, n, count, queue);
    magmablas_dgeadd_batched(n, n, 2, pointers, n, b, n, count, queue);
    magmablas_dtrmm_batched(MagmaLeft, MagmaLower, MagmaNoTrans, MagmaNonUnit, n, n, 5, pointers, n,
                            b, n, count, queue);
    magmablas_dtrsm_batched(MagmaRight, MagmaUpper, MagmaTrans, MagmaNonUnit, n, n, 7, pointers, n,
                            b, n, count, queue);
    magmablas_dlacpy_batched(MagmaFull, n, n, b, n, y, n, count, queue);
    magmablas_dgemv_batched(MagmaNoTrans, n, n, 1, pointers, n, b, 1, 1, y, 1, count, queue);
    magmablas_dtrsv_batched(MagmaLower, MagmaNoTrans, MagmaNonUnit, n, pointers, n, y, 1, count,
                            queue);
    y.download();
    for (int k = 0; k < count; ++k) {
        CHECK_EQ(y.member(k)(0, 0), 315.0);
        CHECK_EQ(y.member(k)(1, 1), 210.0);
    }
}
