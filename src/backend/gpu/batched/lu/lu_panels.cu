// LU of panels of at most N columns. A block of at most TEAMS teams holds a panel in registers,
// ROWS rows to a thread, and each row has a slot in shared memory for what is final of it.
//
// Rows never move: a thread tracks their positions. The pivot's row is broadcast from its slot.
// Every few steps the update also shifts the registers left, so that the steps form a loop; there
// is one such loop for every PHASE columns, each narrower than the last.
//
// Compile with N=8 ROWS=2 TEAMS=16 PHASE=4 PIVOTED=1 BLOCKS=1
// Compile with N=16 ROWS=1 TEAMS=1 PHASE=8 PIVOTED=0 BLOCKS=1
#include "pivot.cuh"

constexpr int PACK = 16 / sizeof(T);
// In packs. Odd, to spread the slots over the banks.
constexpr int PITCH = ((N + PHASE) / PACK - 1) | 1;

struct alignas(16) Pack {
    T entries[PACK];
};

struct alignas(16) Claim {
    Rank rank;
    int position, row;
};

// Dynamic shared memory has an int for each row, then this, then the slots.
struct alignas(16) Board {
    // Each team's best row, for even and for odd steps.
    Claim claims[2][TEAMS];
    T reciprocals[2][TEAMS];
    int pivots[N];

    Pack* slot(int row) { return reinterpret_cast<Pack*>(this + 1) + row * PITCH; }
};

struct Pivot {
    Claim claim;
    T reciprocal;
};

inline void synchronize() {
    if (TEAMS == 1) team_sync();
    else __syncthreads();
}

inline int row_of(int r) { return threadIdx.x + r * blockDim.x; }

// A step is `at` columns into the pack `first`, with which the registers begin.
struct Panel {
    T rows[ROWS][N];
    // -1 for a row that does not exist.
    int positions[ROWS];
    Board& board;
    Real floor;
    Findings findings;

    // Whichever thread has the row puts it in its slot.
    template <int LIVE>
    void publish(int row, int first) {
#pragma unroll
        for (int r = 0; r < ROWS; ++r) {
            if (row != row_of(r)) continue;
            Pack* const slot = board.slot(row_of(r)) + first;
#pragma unroll
            for (int p = 0; p < LIVE / PACK; ++p) {
                Pack pack;
#pragma unroll
                for (int j = 0; j < PACK; ++j) pack.entries[j] = rows[r][p * PACK + j];
                slot[p] = pack;
            }
        }
    }

    Pivot best_of_teams(int parity) const {
        const Claim* const claims = board.claims[parity];
        if (TEAMS > 4) {
            const Claim claim = claims[threadIdx.x % TEAMS];
            const Rank rank = {claim.rank.low, team_lane() < TEAMS ? claim.rank.high : 0};
            const int team = best_lane(rank, claim.position);
            return {claims[team], board.reciprocals[parity][team]};
        }
        Pivot best = {claims[0], board.reciprocals[parity][0]};
#pragma unroll
        for (int team = 1; team < TEAMS; ++team) {
            const Pivot other = {claims[team], board.reciprocals[parity][team]};
            if (beats(other.claim.rank, other.claim.position, best.claim.rank, best.claim.position))
                best = other;
        }
        return best;
    }

    // Finds and publishes the pivot's row.
    template <int LIVE>
    Pivot choose(int first, int at) {
        const int k = first * PACK + at, parity = (PACK > 1 ? at : first) & 1;
        Claim own = {rank_of(rows[0][at], positions[0] >= k), positions[0], row_of(0)};
        T entry = rows[0][at];
#pragma unroll
        for (int r = 1; r < ROWS; ++r) {
            const Rank rank = rank_of(rows[r][at], positions[r] >= k);
            if (beats(rank, positions[r], own.rank, own.position))
                own = {rank, positions[r], row_of(r)}, entry = rows[r][at];
        }
        // Every thread divides while the search is under way.
        const T reciprocal = reciprocal_of(entry);
        const unsigned leader = best_lane_bit(own.rank, own.position);
        if (max(leader, 1u) == 1u << team_lane()) {
            board.claims[parity][threadIdx.x / TEAM] = own;
            board.reciprocals[parity][threadIdx.x / TEAM] = reciprocal;
            if (TEAMS == 1) publish<LIVE>(own.row, first);
        }
        synchronize();
        const Pivot best = best_of_teams(parity);
        if (TEAMS > 1) {
            publish<LIVE>(best.claim.row, first);
            synchronize();
        }
#pragma unroll
        for (int r = 0; r < ROWS; ++r) {
            if (positions[r] == k) positions[r] = best.claim.position;
            if (row_of(r) == best.claim.row) positions[r] = k;
        }
        if (threadIdx.x == 0) board.pivots[k] = best.claim.position;
        return best;
    }

    template <int LIVE>
    Pivot take_diagonal(int first, int at) {
        const int k = first * PACK + at;
        publish<LIVE>(k, first);
        synchronize();
        const T pivot = findings.at_least(floor, board.slot(k)[first].entries[at]);
        return {{rank_of(pivot, true), k, k}, reciprocal_of(pivot)};
    }

    template <int LIVE>
    void step(int first, int at) {
        const int k = first * PACK + at;
        const Pivot pivot = PIVOTED ? choose<LIVE>(first, at) : take_diagonal<LIVE>(first, at);
        const Pack* const above = board.slot(pivot.claim.row) + first;
        if (is_tame(pivot.claim.rank)) {
#pragma unroll
            for (int r = 0; r < ROWS; ++r) rows[r][at] *= pivot.reciprocal;
        } else {
            const T value = raised(above->entries[at]);
            const Divisor divide(value);
            findings.note(value, k);
#pragma unroll
            for (int r = 0; r < ROWS; ++r) rows[r][at] = divide(rows[r][at]);
        }
        T multipliers[ROWS];
#pragma unroll
        for (int r = 0; r < ROWS; ++r) multipliers[r] = rows[r][at];
        // The registers of finished rows are never looked at again, so they need no mask.
        const int shift = at == PACK - 1 ? PACK : 0;
#pragma unroll
        for (int p = shift / PACK; p < LIVE / PACK; ++p) {
            const Pack pack = above[p];
#pragma unroll
            for (int j = p * PACK; j < p * PACK + PACK; ++j)
#pragma unroll
                for (int r = 0; r < ROWS; ++r)
                    if (j > at)
                        rows[r][j - shift] =
                            less_product(rows[r][j], multipliers[r], pack.entries[j % PACK]);
        }
#pragma unroll
        for (int r = 0; r < ROWS; ++r)
            if (positions[r] > k) board.slot(row_of(r))[first].entries[at] = multipliers[r];
    }

    T raised(T pivot) const { return PIVOTED ? pivot : Findings().at_least(floor, pivot); }

    // The steps from the pack `first` on, when at most LIVE columns are left.
    template <int LIVE>
    void finish(int first, int steps, int cols) {
#pragma unroll 1
        for (; first * PACK < cols - (LIVE - PHASE); ++first) {
#pragma unroll
            for (int at = 0; at < PACK; ++at) {
                if (first * PACK + at >= steps) return;
                step<LIVE>(first, at);
            }
        }
        if constexpr (LIVE > PHASE) finish<LIVE - PHASE>(first, steps, cols);
    }

    void load(Member<T> a) {
#pragma unroll
        for (int r = 0; r < ROWS; ++r) {
            const int i = row_of(r), cols = i < a.rows ? a.cols : 0;
            positions[r] = i < a.rows ? i : -1;
            const Row row(a, i);
#pragma unroll
            for (int j = 0; j < N; ++j)
                if (j < cols) rows[r][j] = row[j];
        }
    }

    void store(Member<T> a, const int* row_at) {
        for (int i = threadIdx.x; i < a.rows; i += blockDim.x) {
            Pack* const slot = board.slot(row_at[i]);
            const Row row(a, i);
            if (!PIVOTED && i < a.cols) {
                T& pivot = slot[i / PACK].entries[i % PACK];
                pivot = raised(pivot);
            }
#pragma unroll 4
            for (int p = 0; p * PACK < a.cols; ++p) {
                const Pack pack = slot[p];
#pragma unroll
                for (int j = 0; j < PACK; ++j)
                    if (p * PACK + j < a.cols) row[p * PACK + j] = pack.entries[j];
            }
        }
    }
};

KERNEL BOUNDS(TEAMS* TEAM, BLOCKS)
    factor_panels(Batch<T> batch, Batch<int> pivots, Floor floors, Index offset, int* infos) {
    const Index member = blockIdx.x;
    const Member<T> a = batch[member];
    const int steps = min(a.rows, a.cols);
    int* const row_at = dynamic_shared<int>();
    Board& board = *reinterpret_cast<Board*>(row_at + ROWS * blockDim.x);
    Panel panel = {{}, {}, board, PIVOTED ? 0 : floors[member], {}};
    panel.load(a);
    // Teams that were not launched claim nothing.
    if (threadIdx.x < TEAMS && threadIdx.x >= blockDim.x / TEAM)
        board.claims[0][threadIdx.x] = board.claims[1][threadIdx.x] = Claim{};

    panel.finish<N>(0, steps, a.cols);

#pragma unroll
    for (int r = 0; r < ROWS; ++r)
        if (panel.positions[r] >= 0) row_at[panel.positions[r]] = row_of(r);
    // Looking the member up again spares the loops some registers.
    const Member<T> target = batch[member];
    int* const pivot_list = PIVOTED ? pivots[member].first : nullptr;
    synchronize();
    panel.store(target, row_at);
    for (int k = threadIdx.x; PIVOTED && k < steps; k += blockDim.x)
        pivot_list[k] = int(offset) + board.pivots[k] + 1;
    if (threadIdx.x == 0) panel.findings.add_to(infos[member], offset);
}
