// Interchanges. Step s swaps line `first + s` with the line that its pivot names. A pivot counts
// from 1 and from `offset` lines before the window; one that leads outside swaps nothing.
#include "batch.cuh"

struct Swaps {
    const int* pivots;
    int first, offset, lines, count;

    Swaps(Member<int> list, Index first, Index offset, int lines)
        : pivots(list.first),
          first(first),
          offset(offset),
          lines(lines),
          count(min(list.rows, lines - int(first))) {}

    int partner(int step) const {
        const unsigned line = unsigned(pivots[step]) - 1 - offset;
        return line < unsigned(lines) ? line : first + step;
    }
};

// A thread takes one place of the lines through all the steps.
KERNEL swap_in_turn(Batch<int> pivots, Index first, Index offset, Index reversed, Batch<T> batch,
                    Index side) {
    const Index length = side == LEFT ? batch.cols.most : batch.rows.most;
    for (Index task = Index(blockIdx.x) * blockDim.x + threadIdx.x; task < batch.count * length;
         task += Index(gridDim.x) * blockDim.x) {
        const Index member = task / length, place = task - member * length;
        const Member<T> a = batch[member];
        if (place >= (side == LEFT ? a.cols : a.rows)) continue;
        const Swaps swaps(pivots[member], first, offset, side == LEFT ? a.rows : a.cols);
        const Vector<T> lines = {side == LEFT ? &a(0, place) : &a(place, 0), swaps.lines,
                                 side == LEFT ? 1 : a.ld};
        for (int turn = 0; turn < swaps.count; ++turn) {
            const int step = reversed ? swaps.count - 1 - turn : turn;
            T &own = lines[swaps.first + step], &other = lines[swaps.partner(step)];
            const T entry = own;
            own = other;
            other = entry;
        }
    }
}

constexpr int MOST_STEPS = 512, COLUMNS = sizeof(T) == 16 ? 8 : 16;

// A thread finds what ends in one row, and fetches it. The block has a thread for each row, or two
// for each step. `shares` blocks divide a member's columns.
KERNEL __launch_bounds__(2 * MOST_STEPS)
    swap_at_once(Batch<int> pivots, Index first, Index offset, Index reversed, Batch<T> batch,
                 Index shares) {
    __shared__ int partners[MOST_STEPS];
    const unsigned member = blockIdx.x / unsigned(shares), share = blockIdx.x % unsigned(shares);
    const Member<T> a = batch[member];
    const Swaps swaps(pivots[member], first, offset, a.rows);
    if (swaps.count <= 0 || share * COLUMNS >= a.cols) return;
    const int thread = threadIdx.x;
    if (thread < swaps.count) partners[thread] = swaps.partner(thread);
    __syncthreads();

    int row = thread;
    if (a.rows > blockDim.x) {
        row = thread < swaps.count ? swaps.first + thread : -1;
        if (row < 0 && thread < 2 * swaps.count) row = partners[thread - swaps.count];
    }
    int source = row;
#pragma unroll 8
    for (int turn = 0; turn < swaps.count; ++turn) {
        const int step = reversed ? turn : swaps.count - 1 - turn;
        const int upper = swaps.first + step, lower = partners[step];
        source = source == upper ? lower : source == lower ? upper : source;
    }

    for (Index left = share * COLUMNS; left < a.cols; left += shares * COLUMNS) {
        const int cols = source == row ? 0 : min(Index(COLUMNS), a.cols - left);
        T entries[COLUMNS];
#pragma unroll
        for (int j = 0; j < COLUMNS; ++j)
            if (j < cols) entries[j] = a(source, left + j);
        __syncthreads();
#pragma unroll
        for (int j = 0; j < COLUMNS; ++j)
            if (j < cols) a(row, left + j) = entries[j];
    }
}
