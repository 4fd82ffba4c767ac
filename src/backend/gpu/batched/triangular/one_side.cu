// A solve with one right-hand side, for which the triangle is read once. A lane has a row, and
// WIDTH lanes walk along a strip of rows in square tiles. Only a whole team takes several tiles.
// Compile with WIDTH=4
// Compile with WIDTH=32
#include "lower_system.cuh"

constexpr int PITCH = WIDTH + 1;

// Solves for the strip of rows from `top` on. The strips from `shared_top` to `shared_end` are in
// the hands of the block's teams, each of which waits for those above it.
void solve_strip(Orientation how, T alpha, const LowerSystem& system, T* tile, int top,
                 int shared_top, int shared_end, bool is_shared) {
    const int lane = threadIdx.x % WIDTH, i = top + lane;
    const bool has_rows = WIDTH < TEAM || top < system.order;
    if (has_rows) start_loading_triangle<WIDTH, PITCH>(tile, how, system.l, top, 0);
    T x = i < system.order ? right_hand_side(how, alpha, system.x(i, 0)) : T(0);
    for (int left = 0; left < shared_end; left += WIDTH) {
        T row[WIDTH], diagonal = T(1);
        if (has_rows && left <= top) {
            finish_loading();
            team_sync();
#pragma unroll
            for (int k = 0; k < WIDTH; ++k) row[k] = tile[lane + k * PITCH];
            if (!how.is_unit && i < system.order) diagonal = tile[lane + lane * PITCH];
            team_sync();
            if (left < top)
                start_loading_triangle<WIDTH, PITCH>(tile, how, system.l, top, left + WIDTH);
        }
        if (has_rows && left == top) {
            const auto divisor = Divisor<>::of(diagonal);
#pragma unroll
            for (int k = 0; k + 1 < WIDTH; ++k) {
                const T solved = shuffle<WIDTH>(divisor.divide(x), k);
                if (lane > k) x -= row[k] * solved;
            }
            if (i < system.order) system.x(i, 0) = conj_if(how.is_conjugated, divisor.divide(x));
        }
        if (is_shared && left >= shared_top) __syncthreads();
        if (has_rows && left < top) {
            const T solved = conj_if(how.is_conjugated, system.x(left + lane, 0));
            T sums[2] = {T(0), T(0)};
#pragma unroll
            for (int k = 0; k < WIDTH; ++k) sums[k % 2] += row[k] * shuffle<WIDTH>(solved, k);
            x -= sums[0] + sums[1];
        }
    }
}

// Either the block's teams share one system, or each group of lanes has its own.
KERNEL __launch_bounds__(256)
    solve(Orientation how, T alpha, Batch<T> as, Batch<T> bs, Index sides, Index is_shared) {
    const int group = threadIdx.x / WIDTH, groups = blockDim.x / WIDTH;
    const bool shares = WIDTH == TEAM && is_shared;
    const int systems = shares ? 1 : groups;
    T* tile = dynamic_shared<T>() + group * WIDTH * PITCH;
    for (Index first = Index(blockIdx.x) * systems; first < bs.count * sides;
         first += Index(gridDim.x) * systems) {
        const Index item = first + (shares ? 0 : group), member = sides == 1 ? item : item / sides;
        const LowerSystem system(how, as, bs, member, item - member * sides);
        const int order = WIDTH < TEAM ? WIDTH : system.order, height = shares ? blockDim.x : WIDTH;
        for (int top = 0; top < order; top += WIDTH < TEAM ? WIDTH : height)
            solve_strip(how, alpha, system, tile, top + (shares ? group * WIDTH : 0), top,
                        min(top + height, order), shares);
    }
}
