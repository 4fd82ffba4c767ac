// Band LU in a window of columns that slides through shared memory, so that each entry is read and
// written once. LANES threads share a member: part of a team, or a whole block.
//
// Compile with LANES=16
// Compile with LANES=128
#include "async_copy.cuh"
#include "band.cuh"
#include "batch.cuh"
#include "team.cuh"

// The steps by which a column's copy starts before its first use: COLUMNS_AHEAD in mod.rs.
constexpr int AHEAD = 3;

inline int group_lane() { return threadIdx.x % LANES; }

inline void group_sync() {
    if (LANES > TEAM) __syncthreads();
    else team_sync();
}

// The least power of 2 that is not below `count`, up to `most`.
inline int lanes_for(int count, int most) {
    return min(count < 2 ? 1 : 1 << (32 - __clz(count - 1)), most);
}

// A ring of whole columns of the storage, and the entries that it takes with the multipliers.
struct Shape {
    int slots, pitch, entries;
};

struct Window {
    T* ring;
    Shape shape;
    // The slot of the column that is being eliminated.
    int slot;

    // The top of the storage of the column that is `distance` further right.
    T* column(int distance) const {
        const int other = slot + distance;
        return ring + (other < shape.slots ? other : other - shape.slots) * shape.pitch;
    }
    T* multipliers() const { return ring + shape.slots * shape.pitch; }
    void slide() { slot = slot + 1 == shape.slots ? 0 : slot + 1; }
};

// The room for fill-in, and what lies outside the matrix, become 0.
inline void fetch_column(Band a, int j, T* target, bool is_active) {
    const int first = max(a.below, a.above - j), end = is_active ? a.rows - j + a.above : 0;
    const T* const source = &a(j - a.above, j);
#pragma unroll 1
    for (int place = group_lane(); place <= a.above + a.below; place += LANES)
        start_copy(target + place, source + place, place >= first && place < end);
}

// Each team finds it for itself, with `searchers` lanes.
inline int pivot_offset(const T* from_diagonal, int depth, int searchers) {
    Candidate best = best_of(from_diagonal, threadIdx.x & (searchers - 1), depth, searchers);
#pragma unroll 1
    for (int mask = 1; mask < searchers; mask *= 2) {
        const Candidate other = shuffle_xor(best, mask);
        if (other.size > best.size || (other.size == best.size && other.index < best.index))
            best = other;
    }
    return best.index;
}

// Subtracts multiples of the pivot's row from the next `width` columns. `across` lanes lie along a
// row, and the others share out runs of rows, whose loads go together.
inline void update_window(Window window, int above, int depth, int width, int across) {
    constexpr int RUN = 4;
    const int part = group_lane() >> (__ffs(across) - 1), parts = LANES >> (__ffs(across) - 1);
    const T* const multipliers = window.multipliers();
#pragma unroll 1
    for (int distance = 1 + (group_lane() & (across - 1)); distance <= width; distance += across) {
        T* const column = window.column(distance) + above - distance;
        const T top = column[0];
#pragma unroll 1
        for (int first = 1 + part * RUN; first <= depth; first += parts * RUN) {
            T values[RUN];
#pragma unroll
            for (int k = 0; k < RUN; ++k)
                if (first + k <= depth)
                    values[k] = column[first + k] - multipliers[first + k] * top;
#pragma unroll
            for (int k = 0; k < RUN; ++k)
                if (first + k <= depth) column[first + k] = values[k];
        }
    }
}

KERNEL __launch_bounds__(LANES > TEAM ? LANES : TEAM)
    factor_in_window(Batch<T> storage, Index rows, Index below, Batch<int> all_pivots, int* infos,
                     Shape shape) {
    const Index own = (Index(blockIdx.x) * blockDim.x + threadIdx.x) / LANES;
    // A group without a member keeps its team company on zeros.
    const bool is_active = own < storage.count;
    const Index member = is_active ? own : 0;
    const Band a = band_in(storage[member], rows, below);
    int* const pivots = all_pivots[member].first;
    const int lane = group_lane(), across = lanes_for(a.above, LANES);
    const int searchers = lanes_for(a.below + 1, min(LANES, TEAM));
    Window window = {dynamic_shared<T>() + threadIdx.x / LANES * shape.entries, shape, 0};
#pragma unroll 1
    for (int j = 0; j < shape.slots; ++j) fetch_column(a, j, window.column(j), is_active);
    close_copy_group();
    wait_for_copies();

    // Fill-in has come as far as the column `reach`.
    int reach = 0, info = 0;
#pragma unroll 1
    for (int j = 0; j < a.cols && j - a.above < a.rows; ++j, window.slide()) {
        wait_for_copies<AHEAD>();
        group_sync();
        const T* const column = window.column(0) + a.above;
        T* const target = &a(j, j);
#pragma unroll 1
        for (int i = lane - min(j, a.above); is_active && i < min(0, a.rows - j); i += LANES)
            target[i] = column[i];

        const int depth = a.depth(j);
        int width = 0;
        if (j < a.rows) {
            const int offset = pivot_offset(column, depth, searchers);
            const T pivot = column[offset];
            const bool is_singular = pivot == T(0);
            if (is_singular && info == 0) info = j + 1;
            if (!is_singular) {
                reach = max(reach, j + min(offset + a.above - a.below, a.cols - 1 - j));
                width = reach - j;
            }
            if (is_active && lane == 0) pivots[j] = j + offset + 1;
#pragma unroll 1
            for (int i = lane; i <= depth; i += LANES) {
                const T multiplier = is_singular ? T(0) : column[i == offset ? 0 : i] / pivot;
                window.multipliers()[i] = multiplier;
                if (is_active) target[i] = i == 0 ? pivot : multiplier;
            }
#pragma unroll 1
            for (int distance = 1 + lane; offset > 0 && distance <= width; distance += LANES) {
                T* const row = window.column(distance) + a.above - distance;
                const T upper = row[0];
                row[0] = row[offset];
                row[offset] = upper;
            }
        }
        group_sync();
        if (shape.slots < a.cols - j) fetch_column(a, j + shape.slots, window.column(0), is_active);
        close_copy_group();
        update_window(window, a.above, depth, width, across);
    }
    wait_for_copies();
    if (is_active && lane == 0) infos[member] = info;
}
