// LU of members with at most N rows and columns. A group of lanes holds a member, a row to a lane.
// Rows never move: each lane tracks its row's position, and stores it there in the end.
// With SOLVES, one right-hand side rides along as a further column. IS_FULL promises N x N.
//
// Compile with N=4 PIVOTED=1 SOLVES=1 IS_FULL=1
// Compile with N=8 PIVOTED=0 SOLVES=0 IS_FULL=0
#include "pivot.cuh"

constexpr int GROUP = N <= 2 ? 2 : N <= 4 ? 4 : N <= 8 ? 8 : N <= 16 ? 16 : 32;

// Back substitution. The lane at position k ends with entry k of the solution.
inline T substitute(const T (&row)[N], T right, int position, int order) {
    T diagonal = T(1);
#pragma unroll
    for (int k = 0; k < N; ++k)
        if (position == k && k < order) diagonal = row[k];
    Divisor divide(diagonal);
    // A singular member must not seem to have a solution.
    if (diagonal == T(0)) divide.reciprocal = reciprocal_of(diagonal);
#pragma unroll
    for (int k = N - 1; k >= 0; --k) {
        if (k >= order) continue;
        if (position == k) right = divide(right);
        const int owner = __ffs(team_ballot(position == k) >> (team_lane() & -GROUP)) - 1;
        const T solved = shuffle<GROUP>(right, owner);
        if (position < k) right = less_product(right, row[k], solved);
    }
    return right;
}

KERNEL __launch_bounds__(128) factor_small(Batch<T> batch, Batch<int> pivots, Floor floors,
                                           Index offset, int* infos, Batch<T> rights) {
    const Index wanted = (Index(blockIdx.x) * blockDim.x + threadIdx.x) / GROUP;
    const Index member = min(wanted, batch.count - 1);
    const int lane = threadIdx.x % GROUP;
    const int most_steps = IS_FULL ? N : min(batch.rows.most, batch.cols.most);
    Member<T> a = batch[member];
    if (IS_FULL) a.rows = a.cols = N;
    const int steps = min(a.rows, a.cols);
    const bool exists = wanted == member && lane < a.rows;
    int* const pivot_list = PIVOTED ? pivots[member].first : nullptr;
    T* const b = SOLVES ? rights[member].first : nullptr;
    const Real floor = PIVOTED ? 0 : floors[member];

    const Row source(a, lane);
    T row[N], right = SOLVES && exists ? b[lane] : T(0);
#pragma unroll
    for (int j = 0; j < N; ++j) row[j] = exists && j < a.cols ? source[j] : T(0);

    Findings findings;
    int position = lane, own_pivot = 0;
#pragma unroll
    for (int k = 0; k < N; ++k) {
        if (k >= most_steps) break;
        const bool is_live = k < steps, competes = exists && is_live && position >= k;
        const int owner = PIVOTED ? best_lane<GROUP>(rank_of(row[k], competes), position) : k;
        T pivot = shuffle<GROUP>(row[k], owner);
        if (PIVOTED) {
            const int from = shuffle<GROUP>(position, owner);
            if (lane == k) own_pivot = from;
            if (competes) position = lane == owner ? k : position == k ? from : position;
        } else if (is_live) {
            pivot = findings.at_least(floor, pivot);
            if (lane == k) row[k] = pivot;
        }
        const bool is_below = competes && position > k;
        T multiplier = row[k] * reciprocal_of(pivot);
        if (!is_tame(pivot) && is_live) {
            findings.note(pivot, k);
            multiplier = Divisor(pivot)(row[k]);
        }
        if (is_below) row[k] = multiplier;
        else multiplier = T(0);
#pragma unroll
        for (int j = k + 1; j < N + SOLVES; ++j) {
            T& entry = j < N ? row[j] : right;
            entry = less_product(entry, multiplier, shuffle<GROUP>(entry, owner));
        }
    }

    const Row target(a, position);
#pragma unroll
    for (int j = 0; j < N; ++j)
        if (exists && j < a.cols) target[j] = row[j];
    if (PIVOTED && exists && lane < steps) pivot_list[lane] = int(offset) + own_pivot + 1;
    if (wanted == member && lane == 0) findings.add_to(infos[member], offset);
    if (SOLVES) {
        right = substitute(row, right, position, most_steps);
        if (exists) b[position] = right;
    }
}
