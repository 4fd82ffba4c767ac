// LU with partial pivoting of members with at most HEIGHT rows, each in the shared memory of a
// block of TEAMS teams. One team factors 8 columns in its registers. Then a thread to each other
// column swaps and solves, and the tensor cores update the rest.
//
// Compile with HEIGHT=48 FEWEST_ROWS=1 TEAMS=2 BLOCKS=4
#include "async_copy.cuh"
#include "matrix_unit.cuh"
#include "pivot.cuh"

constexpr int WIDTH = 8, MOST_ROWS = (HEIGHT + TEAM - 1) / TEAM;
// Spreads neighbouring columns over the banks.
constexpr int PITCH = HEIGHT + (sizeof(T) == 16 ? 1 : 2);
constexpr int PAIR_ALIGNMENT = sizeof(T) == 4 ? 8 : 16;

struct alignas(PAIR_ALIGNMENT) Pair {
    T entries[2];
};

inline Pair& pair_at(T* entry) { return *reinterpret_cast<Pair*>(entry); }

// What factoring a panel did to its rows, which count from the panel's first.
struct alignas(16) Moves {
    // Of the first WIDTH rows: where each one's content comes from, and where it goes.
    int sources[WIDTH], targets[WIDTH];
    int pivots[WIDTH];
    int first_zero;
};

// A panel of WIDTH columns from its diagonal down. Zeros fill it up to a multiple of WIDTH rows.
struct Panel {
    T* first;
    int rows, steps;

    T& operator()(int i, int j) const { return first[i + j * PITCH]; }
};

// A lane has ROWS rows, which never move. One maximum finds the pivot, since the last bits of each
// size give way to the row's number. If those bits might have mattered, or a pivot is not tame, it
// gives false and leaves the panel as it was.
template <int ROWS>
bool factor_hastily(Panel panel, Moves& moves) {
    constexpr unsigned NUMBERS = ROWS > 2 ? 4 * TEAM : ROWS * TEAM;
    const int lane = team_lane();
    T rows[ROWS][WIDTH];
    int positions[ROWS], own_source = lane, own_pivot = lane;
#pragma unroll
    for (int r = 0; r < ROWS; ++r) {
        const int i = lane + r * TEAM;
        positions[r] = i < panel.rows ? i : -1;
#pragma unroll
        for (int j = 0; j < WIDTH; ++j) rows[r][j] = panel(min(i, panel.rows - 1), j);
    }
    bool is_doubtful = false;
#pragma unroll
    for (int k = 0; k < WIDTH; ++k) {
        const bool is_live = k < panel.steps;
        unsigned keys[ROWS], own_key = 0;
        T own[WIDTH];
#pragma unroll
        for (int r = 0; r < ROWS; ++r) {
            const unsigned size = rank_of(rows[r][k], true).high & -NUMBERS;
            keys[r] = positions[r] >= k && is_live ? size | (lane + r * TEAM) : 0;
#pragma unroll
            for (int j = k; j < WIDTH; ++j)
                if (r == 0 || keys[r] > own_key) own[j] = rows[r][j];
            own_key = max(own_key, keys[r]);
        }
        // Every lane divides while the search is under way.
        const T own_reciprocal = reciprocal_of(own[k]);
        const unsigned best = group_max(own_key);
        const int source = best % NUMBERS;
        const T reciprocal = shuffle(own_reciprocal, best);
        // Only the first WIDTH rows are ever displaced.
        const int displaced = shuffle(positions[0], best),
                  pivot = source < TEAM ? displaced : source;
        is_doubtful |= is_live && !is_tame(Rank{0, best});
        if (lane == k && is_live) own_source = source, own_pivot = pivot;
        if (positions[0] == k && is_live) positions[0] = pivot;
        T multipliers[ROWS];
#pragma unroll
        for (int r = 0; r < ROWS; ++r) {
            const unsigned difference = keys[r] ^ best;
            is_doubtful |= difference - 1 < NUMBERS - 1;
            if (difference == 0 && is_live) positions[r] = k;
            const bool is_below = keys[r] != 0 && difference != 0;
            multipliers[r] = is_below ? rows[r][k] * reciprocal : T(0);
            if (is_below) rows[r][k] = multipliers[r];
        }
#pragma unroll
        for (int j = k + 1; j < WIDTH; ++j) {
            const T above = shuffle(own[j], best);
#pragma unroll
            for (int r = 0; r < ROWS; ++r)
                rows[r][j] = less_product(rows[r][j], multipliers[r], above);
        }
    }
    if (team_ballot(is_doubtful) != 0) return false;
    team_sync();
#pragma unroll
    for (int r = 0; r < ROWS; ++r)
#pragma unroll
        for (int j = 0; j < WIDTH; ++j)
            if (positions[r] >= 0) panel(positions[r], j) = rows[r][j];
    if (lane < WIDTH) {
        moves.sources[lane] = own_source;
        moves.targets[lane] = positions[0] < 0 ? lane : positions[0];
        moves.pivots[lane] = own_pivot;
    }
    return true;
}

// For any panel, which begins after `done` steps.
inline void factor_carefully(Panel panel, Moves& moves, int done) {
    const int lane = team_lane();
    // Lane i < WIDTH follows row i's content, and the number of the row that comes to position i.
    int target = lane, own_pivot = lane;
#pragma unroll 1
    for (int k = 0; k < panel.steps; ++k) {
        team_sync();
        Rank rank = {0, 0};
        int best = 0;
#pragma unroll 1
        for (int i = k + lane; i < panel.rows; i += TEAM)
            if (const Rank other = rank_of(panel(i, k), true); beats(other, i, rank, best))
                rank = other, best = i;
        best = shuffle(best, best_lane(rank, best));
        if (lane == k) own_pivot = best;
        target = target == k ? best : target == best ? k : target;
        team_sync();
        if (lane < WIDTH) {
            const T upper = panel(k, lane);
            panel(k, lane) = panel(best, lane);
            panel(best, lane) = upper;
        }
        team_sync();
        if (lane == 0 && panel(k, k) == T(0) && moves.first_zero == 0)
            moves.first_zero = done + k + 1;
        const Divisor divide(panel(k, k));
        T above[WIDTH];
#pragma unroll
        for (int j = 1; j < WIDTH; ++j) above[j] = panel(k, j);
#pragma unroll 1
        for (int i = k + 1 + lane; i < panel.rows; i += TEAM) {
            const T multiplier = panel(i, k) = divide(panel(i, k));
#pragma unroll
            for (int j = 1; j < WIDTH; ++j)
                if (j > k) panel(i, j) = less_product(panel(i, j), multiplier, above[j]);
        }
    }
    int source = lane;
#pragma unroll 1
    for (int k = WIDTH - 1; k >= 0; --k) {
        const int partner = shuffle(own_pivot, k);
        source = source == k ? partner : source == partner ? k : source;
    }
    if (lane < WIDTH)
        moves.sources[lane] = source, moves.targets[lane] = target, moves.pivots[lane] = own_pivot;
}

template <int ROWS = FEWEST_ROWS>
bool factor_hastily_at_any_height(Panel panel, Moves& moves) {
    if constexpr (ROWS < MOST_ROWS)
        if (panel.rows > ROWS * TEAM) return factor_hastily_at_any_height<ROWS + 1>(panel, moves);
    return factor_hastily<ROWS>(panel, moves);
}

// Swaps the rows of the panel's column j, which is before or after its own, and solves for a later.
inline void swap_and_solve(Panel panel, const Moves& shared_moves, int j) {
    const Moves moves = shared_moves;
    T* const column = &panel(0, j);
    Pair before[WIDTH / 2];
    T x[WIDTH];
#pragma unroll
    for (int i = 0; i < WIDTH; ++i) x[i] = column[moves.sources[i]];
#pragma unroll
    for (int i = 0; i < WIDTH; i += 2) before[i / 2] = pair_at(column + i);
#pragma unroll
    for (int i = 0; i < WIDTH; ++i) column[moves.targets[i]] = before[i / 2].entries[i % 2];
    if (j > 0) {
#pragma unroll
        for (int k = 0; k < WIDTH; ++k)
#pragma unroll
            for (int i = k + 1; i < WIDTH; ++i)
                x[i] = less_product(x[i], pair_at(&panel(i & -2, k)).entries[i % 2], x[k]);
    }
#pragma unroll
    for (int i = 0; i < WIDTH; i += 2) pair_at(column + i) = {{x[i], x[i + 1]}};
}

// Works on the transpose, so that a lane's two sums are neighbours in a column. `cols` counts from
// the panel's first.
inline void update(Panel panel, int cols, int team) {
    const int group = team_lane() / 4, down = team_lane() % 4 * 2;
    const int across = sizeof(T) == 16 ? group : group % 2 * 4 + group / 2;
#pragma unroll 1
    for (int top = WIDTH + team * 2 * WIDTH; top < panel.rows; top += TEAMS * 2 * WIDTH) {
        const int tops[2] = {top, top + WIDTH < panel.rows ? top + WIDTH : top};
        Wide lower[2][2];
#pragma unroll
        for (int tile = 0; tile < 2; ++tile)
#pragma unroll
            for (int k = 0; k < 2; ++k) lower[tile][k] = Wide(-panel(tops[tile] + group, down + k));
#pragma unroll 1
        for (int left = WIDTH; left < cols; left += 2 * WIDTH) {
            const bool is_whole = left + WIDTH < cols;
            T* const columns[2] = {&panel(down, left + across),
                                   &panel(down, left + across + (is_whole ? WIDTH : 0))};
            const Pair upper[2] = {pair_at(columns[0]), pair_at(columns[1])};
            Wide sums[2][2][2];
#pragma unroll
            for (int at = 0; at < 4; ++at) {
                const Pair pair = pair_at(columns[at % 2] + tops[at / 2]);
#pragma unroll
                for (int k = 0; k < 2; ++k) sums[at / 2][at % 2][k] = Wide(pair.entries[k]);
            }
#pragma unroll
            for (int k = 0; k < 2; ++k)
#pragma unroll
                for (int tile = 0; tile < 2; ++tile)
                    multiply_16x8x4(sums[tile][0], sums[tile][1], Wide(upper[0].entries[k]),
                                    Wide(upper[1].entries[k]), lower[tile][k]);
            // At an edge a tile or a column repeats, and the lane stores the same values twice.
#pragma unroll
            for (int at = 0; at < 4; ++at) {
                const Wide(&sum)[2] = sums[at / 2][at % 2];
                pair_at(columns[at % 2] + tops[at / 2]) = {{T(sum[0]), T(sum[1])}};
            }
        }
    }
}

// Calls visit(copy, entry, exists) for the member's columns, filled up to HEIGHT x `cols`.
template <class Visit>
void for_each_copy(Member<T> a, T* copies, int cols, Visit visit) {
    const Row row(a, team_lane());
#pragma unroll 4
    for (int j = threadIdx.x / TEAM; j < cols; j += TEAMS)
#pragma unroll
        for (int i = 0; i < HEIGHT; i += TEAM)
            if (i + team_lane() < HEIGHT)
                visit(copies[i + team_lane() + j * PITCH], (&row[j])[i],
                      i + team_lane() < a.rows && j < a.cols);
}

// Dynamic shared memory has PITCH entries for each column, up to a multiple of WIDTH.
KERNEL __launch_bounds__(TEAMS* TEAM, BLOCKS)
    factor_blocked(Batch<T> batch, Batch<int> pivots, Index offset, int* infos) {
    __shared__ Moves moves;
    const Member<T> a = batch[blockIdx.x];
    const int steps = min(a.rows, a.cols), team = shuffle(int(threadIdx.x / TEAM), 0);
    T* const copies = dynamic_shared<T>();
    if (threadIdx.x == 0) moves.first_zero = 0;
    for_each_copy(a, copies, (a.cols + WIDTH - 1) & -WIDTH, [](T& copy, T& entry, bool exists) {
        if (exists) start_copy(&copy, &entry);
        else copy = T(0);
    });
    int* const pivot_list = pivots[blockIdx.x].first;
    close_copy_group();
    wait_for_copies();
    __syncthreads();

#pragma unroll 1
    for (int done = 0; done < steps; done += WIDTH) {
        const Panel panel = {copies + done * (PITCH + 1), a.rows - done, min(steps - done, WIDTH)};
        // The teams take turns, since each has its own part of the multiprocessor.
        if (team == unsigned(done) / WIDTH % TEAMS && !factor_hastily_at_any_height(panel, moves))
            factor_carefully(panel, moves, done);
        __syncthreads();
        if (threadIdx.x < panel.steps)
            pivot_list[done + threadIdx.x] = int(offset) + done + moves.pivots[threadIdx.x] + 1;
        // From the last column back, so that those which need solving share a team.
#pragma unroll 1
        for (int j = a.cols - done - 1 - int(threadIdx.x); j >= -done; j -= TEAMS * TEAM)
            if (j < 0 || j >= WIDTH) swap_and_solve(panel, moves, j);
        __syncthreads();
        update(panel, a.cols - done, team);
        __syncthreads();
    }

    for_each_copy(a, copies, a.cols, [](T& copy, T& entry, bool exists) {
        if (exists) entry = copy;
    });
    if (threadIdx.x == 0) Findings{moves.first_zero}.add_to(infos[blockIdx.x], offset);
}
