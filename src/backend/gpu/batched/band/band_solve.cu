// Solves with band factors, LANES lanes for each right-hand side. The first LANES * EACH entries of
// a column are loaded several steps ahead, since one step waits for the previous one.
//
// Compile with LANES=16 EACH=1 IS_TRANSPOSED=0
// Compile with LANES=32 EACH=4 IS_TRANSPOSED=1
#include "async_copy.cuh"
#include "band.cuh"
#include "batch.cuh"
#include "team.cuh"

constexpr int AHEAD = EACH == 1 && !IS_COMPLEX ? 8 : 4;

inline int group_lane() { return threadIdx.x % LANES; }

struct Factors {
    Band a;
    const int* pivots;
    // A group without work keeps its team company, and touches nothing.
    bool is_active;
};

// A column of L or U without its diagonal entry, counted from the diagonal outwards.
template <bool IS_LOWER>
struct Column {
    static constexpr int STEP = IS_LOWER ? 1 : -1;

    T nearest[EACH];
    T diagonal;
    int pivot;

    static int length(Factors f, int j) {
        return !f.is_active ? 0 : IS_LOWER ? f.a.depth(j) : min(f.a.above, j);
    }

    void load(Factors f, int j) {
        const T* const origin = &f.a(j, j);
#pragma unroll
        for (int k = 0; k < EACH; ++k) {
            const int distance = 1 + k * LANES + group_lane();
            if (distance <= length(f, j)) nearest[k] = origin[STEP * distance];
        }
        if (IS_LOWER) pivot = f.pivots[j];
        else diagonal = *origin;
    }

    // Kept inside the band, whatever the caller's array holds.
    int pivot_row(Factors f, int j) const { return min(max(pivot, j + 1) - 1, j + f.a.depth(j)); }

    // Calls use(row, entry) for the lane's entries.
    template <class Use>
    void for_each(Factors f, int j, Use use) const {
#pragma unroll
        for (int k = 0; k < EACH; ++k) {
            const int distance = 1 + k * LANES + group_lane();
            if (distance <= length(f, j)) use(j + STEP * distance, nearest[k]);
        }
#if EACH > 1
#pragma unroll 1
        for (int distance = 1 + EACH * LANES + group_lane(); distance <= length(f, j);
             distance += LANES)
            use(j + STEP * distance, f.a(j + STEP * distance, j));
#endif
    }

    T dot(Factors f, int j, const T* x, bool is_conjugated) const {
        T sum = T(0);
        for_each(f, j, [&](int i, T entry) { sum += conj_if(is_conjugated, entry) * x[i]; });
        return group_sum<LANES>(sum);
    }
};

// Calls step(j, column) for each column of a factor, in the order that substitution needs.
template <bool IS_LOWER, class Step>
void sweep(Factors f, Step step) {
    const int n = f.a.cols;
    const auto place = [&](int turn) { return IS_LOWER != IS_TRANSPOSED ? turn : n - 1 - turn; };
    Column<IS_LOWER> ring[AHEAD] = {};
#pragma unroll
    for (int k = 0; k < AHEAD; ++k)
        if (k < n) ring[k].load(f, place(k));
#pragma unroll 1
    for (int remaining = n; remaining > 0; remaining -= AHEAD)
#pragma unroll
        for (int k = 0; k < AHEAD; ++k) {
            if (k >= remaining) break;
            const int turn = n - remaining + k;
            step(place(turn), ring[k]);
            if (k + AHEAD < remaining) ring[k].load(f, place(turn + AHEAD));
            team_sync();
        }
}

inline void substitute(Factors f, T* x) {
    const bool is_leader = f.is_active && group_lane() == 0;
    const auto entry_of_x = [&](int i) { return f.is_active ? x[i] : T(1); };
    if (f.a.below > 0)
        sweep<true>(f, [&](int j, const Column<true>& l) {
            const int row = l.pivot_row(f, j);
            const T solved = entry_of_x(row), displaced = entry_of_x(j);
            team_sync();
            if (is_leader) x[j] = solved;
            l.for_each(f, j, [&](int i, T entry) {
                x[i] = (i == row ? displaced : x[i]) - entry * solved;
            });
        });
    sweep<false>(f, [&](int j, const Column<false>& u) {
        const T solved = entry_of_x(j) / u.diagonal;
        team_sync();
        if (is_leader) x[j] = solved;
        u.for_each(f, j, [&](int i, T entry) { x[i] -= entry * solved; });
    });
}

inline void substitute_transposed(Factors f, T* x, bool is_conjugated) {
    const bool is_leader = f.is_active && group_lane() == 0;
    sweep<false>(f, [&](int j, const Column<false>& u) {
        const T known = u.dot(f, j, x, is_conjugated);
        if (is_leader) x[j] = (x[j] - known) / conj_if(is_conjugated, u.diagonal);
    });
    if (f.a.below > 0)
        sweep<true>(f, [&](int j, const Column<true>& l) {
            const T known = l.dot(f, j, x, is_conjugated);
            team_sync();
            if (!is_leader) return;
            const T solved = x[j] - known;
            x[j] = x[l.pivot_row(f, j)];
            x[l.pivot_row(f, j)] = solved;
        });
}

// `infos` may be null. A right-hand side that `is_staged` is worked on in shared memory.
KERNEL __launch_bounds__(TEAM)
    solve_bands(Index op, Batch<T> storage, Index below, Batch<int> pivots, Batch<T> b,
                const int* infos, Index is_staged) {
    const int n = b.rows.most, lane = group_lane();
    const Index sides = b.count * b.cols.most;
    for (Index first = Index(blockIdx.x) * (TEAM / LANES); first < sides;
         first += Index(gridDim.x) * (TEAM / LANES)) {
        const Index own = first + threadIdx.x / LANES, side = min(own, sides - 1);
        const Index member = side / b.cols.most;
        const Factors f = {band_in(storage[member], n, below), pivots[member].first,
                           own < sides && (!infos || infos[member] == 0)};
        T* const given = &b[member](0, side % b.cols.most);
        T* const staged = dynamic_shared<T>() + threadIdx.x / LANES * (n | 1);
        const int moved = is_staged && f.is_active ? n : 0;
        for (int i = lane; i < moved; i += LANES) start_copy(staged + i, given + i);
        close_copy_group();
        wait_for_copies();
        team_sync();
        T* const x = is_staged ? staged : given;
        if (IS_TRANSPOSED) substitute_transposed(f, x, op == ADJOINT);
        else substitute(f, x);
        for (int i = lane; i < moved; i += LANES) given[i] = staged[i];
    }
}
