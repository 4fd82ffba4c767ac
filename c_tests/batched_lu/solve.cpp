// Solving, inverting and swapping rows.
#include <algorithm>

#include "members.hpp"

namespace {

enum class Way { getrs, getrs_nopiv, gesv, gesv_nopiv, gesv_rbt, getri };
constexpr Way all_ways[] = {Way::getrs,      Way::getrs_nopiv, Way::gesv,
                            Way::gesv_nopiv, Way::gesv_rbt,    Way::getri};

struct Solver : Getrf {
    template <class T>
    static Solver of() {
        return {Getrf::of<T>(), call_for<T>};
    }

    template <class T>
    static int call_for(Way way, magma_trans_t trans, const Factoring& f,
                        const DeviceArrays& rights, magma_queue_t queue) {
        T **const a = f.a.as<T>(), **const b = rights.as<T>();
        int** const pivots = f.pivots.as<int>();
        const int n = f.n, nrhs = rights.source(0).cols, lda = f.a.ld, ldb = rights.ld;
        switch (way) {
            case Way::getrs:
                return GETRS_BATCHED(trans, n, nrhs, a, lda, pivots, b, ldb, f.count, queue);
            case Way::getrs_nopiv:
                return GETRS_NOPIV_BATCHED(trans, n, nrhs, a, lda, b, ldb, f.infos, f.count, queue);
            case Way::gesv:
                return GESV_BATCHED(n, nrhs, a, lda, pivots, b, ldb, f.infos, f.count, queue);
            case Way::gesv_nopiv:
                return GESV_NOPIV_BATCHED(n, nrhs, a, lda, b, ldb, f.infos, f.count, queue);
            case Way::gesv_rbt:
                return GESV_RBT_BATCHED(n, nrhs, a, lda, b, ldb, f.infos, f.count, queue);
            default:
                return GETRI_BATCHED(n, a, lda, pivots, b, ldb, f.infos, f.count, queue);
        }
    }

    int (*solve)(Way, magma_trans_t, const Factoring&, const DeviceArrays&, magma_queue_t);
};

bool pivots(Way way) { return way != Way::getrs_nopiv && way != Way::gesv_nopiv; }
bool takes_factors(Way way) {
    return way == Way::getrs || way == Way::getrs_nopiv || way == Way::getri;
}

Verdict is_right(Way way, char trans, const HostArray& a, const HostArray& x, const HostArray& b) {
    return way == Way::getri ? is_inverse(a, x) : solves(trans, a, x, b);
}

void check_way(const Solver& solver, Way way, char trans, int n, int nrhs, int count,
               const Backlog* backlog = nullptr) {
    NOTE("way %d, trans = %c, n = %d, nrhs = %d, count = %d", int(way), trans, n, nrhs, count);
    // MAGMA's butterflies give wrong solutions below order 4.
    if (way == Way::gesv_rbt && n < 4 && on_peer()) return;
    const int distinct = std::clamp(count, 1, 3);
    // MAGMA's butterflies do not make up for pivoting on every random matrix.
    const bool is_hard = pivots(way) && !(way == Way::gesv_rbt && on_peer());
    const int total = count == distinct ? -1 : count;
    Factoring factoring(solver.random_batch(distinct, n, n, is_hard), total);
    DeviceArrays b(solver.random_batch(distinct, n, nrhs, true, 1), total);
    const Queue queue;
    if (takes_factors(way)) CHECK_EQ(solver.call(factoring, pivots(way), queue), 0);
    const auto solve = [&] {
        CHECK_EQ(solver.solve(way, magma_trans_const(trans), factoring, b, queue), 0);
    };
    if (backlog) CHECK(backlog->is_awaited_by(queue, solve));
    else solve();
    b.download();
    if (way == Way::gesv_rbt || (nrhs == 0 && !takes_factors(way))) {
        factoring.a.download(nrhs == 0 ? Region::nothing : Region::entries);
        const std::vector<int> infos = factoring.infos.values();
        if (!on_peer() || n * nrhs > 0) CHECK_EQ(std::count(infos.begin(), infos.end(), 0), count);
    } else {
        factoring.check(pivots(way));
    }
    for (int index : distinct_members({&b})) {
        CHECK(
            is_right(way, trans, factoring.a.source(index), b.downloaded(index), b.source(index)));
    }
}

std::vector<int> orders() {
    if (quick()) return {5, 33};
    return {0, 1, 2, 3, 4, 5, 8, 9, 12, 15, 16, 17, 24, 31, 32, 33, 48, 63, 64, 65, 70, 130};
}

void check_getrs(const Solver& solver, Way way) {
    for (char trans : {'N', 'T', 'C'}) {
        // MAGMA's transposed solves are wrong.
        if ((trans != 'N' && on_peer()) || (trans == 'T' && quick())) continue;
        for (int n : orders()) check_way(solver, way, trans, n, n % 2 ? 1 : 3, sized(2, 1));
        check_way(solver, way, trans, 6, 0, 2);
        if (!quick()) check_way(solver, way, trans, 18, 1025, 2);
        // Its interchanges take more than one launch.
        if (!quick() && !on_cpu()) check_way(solver, way, trans, 600, 2, 1);
    }
}

void check_gesv(const Solver& solver, Way way) {
    for (int n : orders())
        for (int nrhs : {1, 4}) check_way(solver, way, 'N', n, nrhs, sized(3, 1));
    check_way(solver, way, 'N', 6, 0, 2);
    if (!quick()) check_way(solver, way, 'N', 7, 1025, 2);
}

void check_singular_member(const Solver& solver, Way way) {
    for (int n : {6, 33}) {
        Members members = solver.random_batch(3, n, n, pivots(way));
        for (int i = 0; i < n; ++i) members[1].set(i, 4, 0);
        Factoring factoring(members);
        DeviceArrays b(solver.random_batch(3, n, way == Way::getri ? n : 1));
        if (takes_factors(way)) CHECK_EQ(solver.call(factoring, pivots(way), Queue()), 0);
        CHECK_EQ(solver.solve(way, MagmaNoTrans, factoring, b, Queue()), 0);
        b.download();
        CHECK(factoring.infos.values() == std::vector{0, 5, 0});
        for (int index : {0, 2})
            CHECK(is_right(way, 'N', members[index], b.downloaded(index), b.source(index)));
        CHECK(!std::isfinite(norm1(b.downloaded(1))));
    }
}

}  // namespace

TEST_SDCZ(getrs_solves) { check_getrs(Solver::of<T>(), Way::getrs); }
TEST_SDCZ(getrs_nopiv_solves) { check_getrs(Solver::of<T>(), Way::getrs_nopiv); }
TEST_SDCZ(gesv_solves) { check_gesv(Solver::of<T>(), Way::gesv); }
TEST_SDCZ(gesv_nopiv_solves) { check_gesv(Solver::of<T>(), Way::gesv_nopiv); }
TEST_SDCZ(gesv_rbt_solves) { check_gesv(Solver::of<T>(), Way::gesv_rbt); }

TEST_SDCZ(getri_inverts) {
    for (int n : orders()) check_way(Solver::of<T>(), Way::getri, 'N', n, n, 2);
    if (!quick()) check_way(Solver::of<T>(), Way::getri, 'N', 260, 260, 1);
}

TEST_SDCZ(a_singular_system_spoils_no_other) {
    ours_only("MAGMA's butterflies and its fused solve hide a zero column");
    for (Way way : all_ways)
        if (way == Way::gesv || !quick()) check_singular_member(Solver::of<T>(), way);
}

TEST(solves_of_every_small_order) {
    for (int n = 0; n <= sized(70, 1); ++n)
        for (Way way : {Way::getrs, Way::gesv, Way::getri})
            check_way(Solver::of<double>(), way, 'N', n, way == Way::getri ? n : 1, 1);
}

TEST(solves_of_any_batch_count) {
    using T = double;
    for (int count : testing_batch_counts()) {
        if (count == 0 && on_peer()) continue;
        check_way(Solver::of<T>(), Way::gesv, 'N', 2, 1, count);
        if (count > 65537) check_way(Solver::of<T>(), Way::getrs, 'N', 2, 1, count);
        if (count > 9 && count != 65537) continue;
        for (Way way : {Way::getrs, Way::gesv_rbt, Way::getri})
            check_way(Solver::of<T>(), way, 'N', 2, 2, count);
    }
}

TEST(solves_wait_for_their_queue) {
    const Backlog backlog;
    for (Way way : all_ways)
        for (const Backlog* ahead : {static_cast<const Backlog*>(nullptr), &backlog})
            check_way(Solver::of<double>(), way, 'N', 5, 5, 1, ahead);
}

// Pivots of any kind: repeated, above their row, and beyond the last step.
static void check_laswp(const Precision& precision, int m, int n, int k1, int k2, int total,
                        Callback<const DeviceArrays&, const DeviceArrays&> laswp) {
    NOTE("%d x %d, k1 = %d, k2 = %d", m, n, k1, k2);
    const Members members = precision.random_batch(2, m, n);
    Members lists, expected = members;
    for (HostArray& swapped : expected) {
        Pivots list(k2, 1);
        for (int k = k1 - 1; k < k2; ++k) {
            // MAGMA leaves out the last step.
            list(k, 0) = on_peer() && k + 1 == k2 ? k2 : int(random_bits() % m) + 1;
            for (int j = 0; j < n; ++j) {
                const auto at = [&](int i) { return &swapped.bytes[swapped.offset(i, j)]; };
                if (list(k, 0) != k + 1)
                    std::swap_ranges(at(k), at(k) + swapped.element_size, at(list(k, 0) - 1));
            }
        }
        lists.push_back(list);
    }
    DeviceArrays a(members, total), pivots(lists, total);
    laswp(a, pivots);
    a.download();
    pivots.download(Region::nothing);
    for (int index : distinct_members({&a}))
        CHECK(same_entries(a.downloaded(index), expected[index % 2]));
}

TEST_SDCZ(laswp_swaps_rows_in_turn) {
    const int cases[][5] = {{5, 3, 1, 5, -1},     {9, 0, 1, 9, -1},
                            {3, 1, 1, 2, 0},      {3, 1, 1, 2, sized(65537, 9)},
                            {9, 2, 4, 3, -1},     {40, 70, 3, 33, -1},
                            {100, 5, 20, 29, -1}, {sized(1200, 40), 3, 2, sized(1100, 9), -1}};
    const Queue queue;
    for (const auto& it : cases) {
        check_laswp(Precision::of<T>(), it[0], it[1], it[2], it[3], it[4],
                    [&](const DeviceArrays& a, const DeviceArrays& pivots) {
                        LASWP_BATCHED(it[1], a.as<T>(), a.ld, it[2], it[3], pivots.as<int>(),
                                      a.count, queue);
                    });
    }
}
