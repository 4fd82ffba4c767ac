// QR of members with at most N rows and columns. LANES lanes share a member, and each holds whole
// columns in its registers, so that no sum crosses lanes.
// Compile with N=4 LANES=1 TEAMS=2
// Compile with N=13 LANES=8 TEAMS=2
#include "async_copy.cuh"
#include "batch.cuh"
#include "reflection.cuh"
#include "team.cuh"

typedef Reflection<T> Step;

constexpr int COLUMNS = (N + LANES - 1) / LANES, MEMBERS = TEAM / LANES;
// A member in shared memory, and then its tau. The odd factors keep lanes in different banks.
constexpr int LD = N | 1, TAU = N * LD, STRIDE = ((TAU + N + LANES - 1) / LANES | 1) * LANES;

// How many lanes move one member's `entries` together.
constexpr int span(int entries) { return entries > TEAM / 2 ? TEAM : span(2 * entries) / 2; }

// Calls move(member, i, j) for the entries of the team's members, neighbours in neighbouring lanes.
template <int COLS, class Move>
void for_each_staged(Move move) {
    constexpr int SPAN = span(N * COLS), AT_ONCE = TEAM / SPAN;
#pragma unroll
    for (int first = 0; first < MEMBERS; first += AT_ONCE) {
        const int member = first + team_lane() / SPAN;
#pragma unroll
        for (int start = 0; start < N * COLS; start += SPAN) {
            const int entry = start + team_lane() % SPAN;
            if (member < MEMBERS && entry < N * COLS) move(member, entry % N, entry / N);
        }
    }
}

// Leaves the staged matrix as it was and returns false, if its numbers are too large or small.
inline bool factor_in_registers(T* staged, int cols, int steps) {
    const int lane = team_lane() % LANES;
    T a[COLUMNS][N];
#pragma unroll
    for (int c = 0; c < COLUMNS; ++c)
#pragma unroll
        for (int i = 0; i < N; ++i)
            a[c][i] = c * LANES + lane < N ? staged[i + (c * LANES + lane) * LD] : T(0);

    bool is_safe = true;
    T factors[COLUMNS] = {};
#pragma unroll
    for (int j = 0; j < N; ++j) {
        if (j >= steps) break;
        const int own = j / LANES, owner = j % LANES;
        T x[N], dots[COLUMNS] = {};
#pragma unroll
        for (int i = j; i < N; ++i) x[i] = shuffle<LANES>(a[own][i], owner);
#pragma unroll
        for (int c = own; c < COLUMNS; ++c)
#pragma unroll
            for (int i = j + 1; i < N; ++i) dots[c] = plus_product(dots[c], conj(x[i]), a[c][i]);
        const Step step = Step::of(x[j], shuffle<LANES>(re(dots[own]), owner));
        is_safe &= step.is_moderate;
#pragma unroll
        for (int c = own; c < COLUMNS; ++c) {
            const int col = c * LANES + lane;
            if (c == own && lane <= owner) continue;
            const T product = step.product(a[c][j], dots[c]), change = step.change(product);
            const T weight = change * step.over_head;
            is_safe &= Step::is_safe(product) || col >= cols;
            a[c][j] += change;
#pragma unroll
            for (int i = j + 1; i < N; ++i) a[c][i] = plus_product(a[c][i], x[i], weight);
        }
        if (lane == owner) {
            a[own][j] = step.beta;
            factors[own] = step.over_head;
            staged[TAU + j] = step.tau();
        }
    }

    const unsigned group = (~0u >> (TEAM - LANES)) << (team_lane() - lane);
    if (team_ballot(!is_safe) & group) return false;
#pragma unroll
    for (int c = 0; c < COLUMNS; ++c) {
        const int col = c * LANES + lane;
#pragma unroll
        for (int i = 0; i < N; ++i)
            if (col < N) staged[i + col * LD] = i > col ? a[c][i] * factors[c] : a[c][i];
    }
    return true;
}

// Scales the column and makes its reflector in place. Returns tau.
inline T make_reflector(T* column, int length) {
    Extent extent = {};
#pragma unroll 1
    for (int i = 0; i < length; ++i) extent.add(column[i], i == 0);
    if (!extent.needs_reflector()) return T(0);
    const Real scale = extent.normalizer<Real>();
    Real squares = 0;
#pragma unroll 1
    for (int i = 1; i < length; ++i) squares += squared_modulus(column[i] * scale);
    const Step step = Step::of(column[0] * scale, squares);
    column[0] = step.beta / scale;
#pragma unroll 1
    for (int i = 1; i < length; ++i) column[i] = column[i] * scale * step.over_head;
    return step.tau();
}

// The slow way, for any numbers. The whole team calls it.
inline void factor_with_scaling(T* staged, int rows, int cols, int steps, bool is_wanted) {
    const int lane = team_lane() % LANES;
#pragma unroll 1
    for (int j = 0; j < steps; ++j) {
        T* const v = staged + j * LD;
        team_sync();
        if (is_wanted && lane == 0) staged[TAU + j] = make_reflector(v + j, rows - j);
        team_sync();
        if (!is_wanted || staged[TAU + j] == T(0)) continue;
#pragma unroll 1
        for (int col = j + 1 + lane; col < cols; col += LANES) {
            T* const y = staged + col * LD;
            T dot = y[j];
#pragma unroll 1
            for (int i = j + 1; i < rows; ++i) dot = plus_product(dot, conj(v[i]), y[i]);
            const T change = -conj(staged[TAU + j]) * dot;
            y[j] += change;
#pragma unroll 1
            for (int i = j + 1; i < rows; ++i) y[i] = plus_product(y[i], v[i], change);
        }
    }
}

KERNEL __launch_bounds__(TEAMS* TEAM) factor_tiny(Batch<T> a, Batch<T> tau, Vector<int> infos) {
    __shared__ T all_staged[TEAMS][MEMBERS * STRIDE];
    __shared__ T *all_matrices[TEAMS][MEMBERS], *all_taus[TEAMS][MEMBERS];
    const int team = threadIdx.x / TEAM, lane = team_lane();
    const Index first = (Index(blockIdx.x) * TEAMS + team) * MEMBERS, ld = a.ld.most;
    if (first >= a.count) return;
    const int members = min(Index(MEMBERS), a.count - first);
    const int rows = a.rows.most, cols = a.cols.most, reflectors = min(rows, cols);
    T *const staged = all_staged[team], **const matrices = all_matrices[team];

    if (lane < MEMBERS) {
        // Spare lanes repeat the last member, which keeps them off the slow way.
        const Index member = first + min(lane, members - 1);
        matrices[lane] = a[member].first;
        all_taus[team][lane] = tau[member].first;
        if (lane < members) infos[member] = 0;
        staged[lane * STRIDE + TAU + reflectors - 1] = T(0);
    }
    team_sync();
    for_each_staged<N>([&](int member, int i, int j) {
        const bool exists = i < rows && j < cols;
        start_copy(&staged[member * STRIDE + i + j * LD],
                   matrices[member] + (exists ? i + j * ld : 0), exists);
    });
    close_copy_group();
    wait_for_copies();
    team_sync();

    // A real reflector of one entry is the identity.
    const int steps = min(rows - !IS_COMPLEX, cols);
    T* const own = staged + lane / LANES * STRIDE;
    const bool is_done = factor_in_registers(own, cols, steps);
    if (team_ballot(!is_done)) factor_with_scaling(own, rows, cols, steps, !is_done);
    team_sync();

    for_each_staged<N>([&](int member, int i, int j) {
        if (member < members && i < rows && j < cols)
            matrices[member][i + j * ld] = staged[member * STRIDE + i + j * LD];
    });
    for_each_staged<1>([&](int member, int i, int) {
        if (member < members && i < reflectors)
            all_taus[team][member][i] = staged[member * STRIDE + TAU + i];
    });
}
