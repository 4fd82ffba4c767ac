// The routines that fill arrays of pointers and find the largest sizes.

#include <algorithm>
#include <functional>

#include "batched_triangular/members.hpp"

namespace {

// None of these addresses is followed, so they need no memory.
constexpr int64_t origin = int64_t{1} << 44;

struct Addresses : DeviceMatrix<int64_t> {
    explicit Addresses(int count) : DeviceMatrix(distinct(count)) {}
    template <class X>
    X** as() const {
        return reinterpret_cast<X**>(data());
    }

    // Null for member 1.
    static int64_t at_first(int member) {
        return member == 1 ? 0 : origin - 4096 * int64_t{member};
    }

    void check(const std::function<int64_t(int)>& expected) const {
        const Matrix<int64_t> found = download();
        for (int k = 0; k < found.rows; ++k)
            if (found(k, 0) != expected(k)) {
                NOTE("member %d of %d", k, found.rows);
                REQUIRE(equal(found(k, 0), expected(k)));
            }
    }

private:
    static Matrix<int64_t> distinct(int count) {
        Matrix<int64_t> column(count, 1);
        for (int k = 0; k < count; ++k) column(k, 0) = at_first(k);
        return column;
    }
};

// Large enough for an offset to need more than 32 bits, which MAGMA's do not have.
int large() { return on_peer() ? 1000 : 2000000011; }

std::vector<int> counts() {
    // MAGMA launches an empty grid for no members.
    std::vector<int> all = testing_batch_counts();
    if (on_peer()) all.erase(all.begin());
    return all;
}

template <class X, class Set>
void check_set_pointer(Set set_pointer) {
    Queue queue;
    for (int count : counts()) {
        const Addresses output(count);
        const int64_t ld = large(), stride = large() / 1000;
        set_pointer(output.as<X>(), reinterpret_cast<X*>(origin), int(ld), 3, 5, int(stride), count,
                    queue);
        output.check(
            [=](int k) { return origin + (k * stride + 3 + 5 * ld) * int64_t{sizeof(X)}; });
    }
}

template <class X, class Displace>
void check_displace(Displace displace) {
    Queue queue;
    for (int count : {1, sized(65537, 9)}) {
        const Addresses input(count), output(count);
        const int64_t ld = large();
        const auto moved = [=](int k) {
            return Addresses::at_first(k) + (4 * ld - 2) * int64_t{sizeof(X)};
        };
        displace(output.as<X>(), input.as<X>(), int(ld), -2, 4, count, queue);
        output.check(moved);
        CHECK(input.unchanged());
        displace(input.as<X>(), input.as<X>(), int(ld), -2, 4, count, queue);
        input.check(moved);
    }
}

// Member k has `start` + k % `period`.
struct Cycle : DeviceIntegers {
    Cycle(int count, int start, int period)
        : DeviceIntegers(cycle(count, start, period)), start(start), period(period) {}
    int64_t of(int k) const { return start + k % period; }
    const int start, period;

private:
    static std::vector<int> cycle(int count, int start, int period) {
        std::vector<int> values(count);
        for (int k = 0; k < count; ++k) values[k] = start + k % period;
        return values;
    }
};

int64_t entry_of(int value, int) { return value; }
int64_t entry_of(const Cycle& values, int k) { return values.of(k); }

}  // namespace

TEST_SDCZ(set_pointer_spaces_members_evenly) {
    check_set_pointer<T>(
        SDCZ(magma_sset_pointer, magma_dset_pointer, magma_cset_pointer, magma_zset_pointer));
}
TEST(set_pointer_for_halves) { check_set_pointer<magmaHalf>(magma_hset_pointer); }
TEST(set_pointer_for_integers) { check_set_pointer<int>(magma_iset_pointer); }
TEST_SDCZ(displace_pointers_moves_each) {
    check_displace<T>(SDCZ(magma_sdisplace_pointers, magma_ddisplace_pointers,
                           magma_cdisplace_pointers, magma_zdisplace_pointers));
}
TEST(displace_pointers_for_integers) { check_displace<int>(magma_idisplace_pointers); }

TEST_SDCZ(pointers_with_variable_offsets) {
    Queue queue;
    const int count = sized(65537, 40);
    const int64_t size = sizeof(T);
    const Cycle ld(count, large(), 7), rows(count, -1, 5), cols(count, -1, 6),
        offsets(count, -9, 1000);
    const Addresses input(count), output(count);
    SDCZ(magma_sset_pointer_var_cc, magma_dset_pointer_var_cc, magma_cset_pointer_var_cc,
         magma_zset_pointer_var_cc)(output.as<T>(), reinterpret_cast<T*>(origin), ld, 3, 5, offsets,
                                    count, queue);
    output.check([&](int k) { return origin + (offsets.of(k) + 3 + 5 * ld.of(k)) * size; });

    const auto check = [&](auto displace, const auto& row, const auto& col) {
        NOTE("%s", displace.name);
        displace(output.as<T>(), input.as<T>(), ld, row, col, count, queue);
        output.check([&](int k) {
            const int64_t first = Addresses::at_first(k), i = entry_of(row, k),
                          j = entry_of(col, k);
            return first == 0 || i < 0 || j < 0 ? 0 : first + (i + j * ld.of(k)) * size;
        });
    };
    for (int row : {2, -1})
        check(SDCZ(magma_sdisplace_pointers_var_cc, magma_ddisplace_pointers_var_cc,
                   magma_cdisplace_pointers_var_cc, magma_zdisplace_pointers_var_cc),
              row, 3);
    check(SDCZ(magma_sdisplace_pointers_var_cv, magma_ddisplace_pointers_var_cv,
               magma_cdisplace_pointers_var_cv, magma_zdisplace_pointers_var_cv),
          2, cols);
    check(SDCZ(magma_sdisplace_pointers_var_vc, magma_ddisplace_pointers_var_vc,
               magma_cdisplace_pointers_var_vc, magma_zdisplace_pointers_var_vc),
          rows, 3);
    check(SDCZ(magma_sdisplace_pointers_var_vv, magma_ddisplace_pointers_var_vv,
               magma_cdisplace_pointers_var_vv, magma_zdisplace_pointers_var_vv),
          rows, cols);
    CHECK(input.unchanged());
}

TEST(imax_size_appends_the_largest) {
    Queue queue;
    for (int count : testing_batch_counts())
        for (int arrays = 1; arrays <= 3; ++arrays) {
            NOTE("%d arrays of %d", arrays, count);
            // The largest is first, last, or below 0. The spare entry starts above them all.
            std::vector<int> sizes[3];
            for (int k = 0; k < count; ++k) {
                sizes[0].push_back(count - k);
                sizes[1].push_back(2 * k + 1);
                sizes[2].push_back(-k - 1);
            }
            for (auto& array : sizes) array.push_back(1 << 30);
            const DeviceIntegers m(sizes[0]), n(sizes[1]), k(sizes[2]);
            if (arrays == 1) magma_imax_size_1(m, count, queue);
            else if (arrays == 2) magma_imax_size_2(m, n, count, queue);
            else magma_imax_size_3(m, n, k, count, queue);
            const int largest[] = {count, std::max(2 * count - 1, 0), 0};
            for (int array = 0; array < arrays; ++array) sizes[array].back() = largest[array];
            CHECK(m.values() == sizes[0] && n.values() == sizes[1] && k.values() == sizes[2]);
        }
}
