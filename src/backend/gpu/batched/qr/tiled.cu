// Left-looking QR, a block of threads for each member. STRIPS strips of 8 columns come into
// registers in each round, get all earlier reflectors on the tensor cores, and are factored. So an
// entry is written once, and only the reflectors are read again.
// Compile with TEAMS=1 SLOTS=4 STRIPS=1 STAGES=2 BLOCKS=12
// Compile with TEAMS=8 SLOTS=4 STRIPS=2 STAGES=2 BLOCKS=1
#include "strip.cuh"

// Whether there are registers for the pivot column too. Widening single precision takes some.
constexpr bool KEEPS_PIVOT = SLOTS * (STRIPS + 1) * sizeof(Wide) <= (sizeof(Real) == 8 ? 384 : 256);

// The launcher knows this layout. After it come the triangular factors of all strips.
struct Memory {
    SharedTile vectors[STAGES][TEAMS][SLOTS];
    Pair<Wide> weights[TEAMS == 1 ? 1 : TEAMS + 1][TEAMS == 1 ? 1 : STRIPS][TEAM];
};

inline Memory& memory() { return *dynamic_shared<Memory>(); }

inline Pair<Wide>* triangle_of(int strip) {
    return reinterpret_cast<Pair<Wide>*>(&memory() + 1) + strip * TEAM;
}

// sums[c] += lefts[c] right for the first COUNT strips, two at a time.
template <int COUNT, class Sum, class Left>
void multiply_tiles(Sum sums, Left lefts, Pair<Wide> right) {
#pragma unroll
    for (int e = 0; e < 2; ++e) {
#pragma unroll
        for (int c = 0; c + 1 < COUNT; c += 2)
            multiply_16x8x4(sums(c)->of, sums(c + 1)->of, lefts(c).of[e], lefts(c + 1).of[e],
                            right.of[e]);
        if (COUNT % 2) multiply_8x8x4(sums(COUNT - 1)->of, lefts(COUNT - 1).of[e], right.of[e]);
    }
}

// Turns each team's part of Vᴴ A into -Tᴴ Vᴴ A. Another team may be writing T until the barrier.
inline void weigh(Pair<Wide> (&weights)[STRIPS], const Pair<Wide>* triangle, int team) {
    const int lane = team_lane();
    if (TEAMS == 1) {
        Pair<Wide> products[STRIPS] = {};
        multiply_tiles<STRIPS>([&](int c) { return &products[c]; },
                               [&](int c) { return weights[c]; }, triangle[lane]);
#pragma unroll
        for (int c = 0; c < STRIPS; ++c) weights[c] = products[c];
        return;
    }
    auto& totals = memory().weights[TEAMS == 1 ? 0 : TEAMS];
#pragma unroll
    for (int c = 0; c < STRIPS; ++c) memory().weights[team][c][lane] = weights[c];
    __syncthreads();
#pragma unroll
    for (int first = 0; first < STRIPS; first += TEAMS) {
        const int c = first + team;
        if (c >= STRIPS) break;
        Pair<Wide> sum = memory().weights[0][c][lane], product = {};
#pragma unroll
        for (int other = 1; other < TEAMS; ++other) {
            const Pair<Wide> part = memory().weights[other][c][lane];
            sum = {{sum.of[0] + part.of[0], sum.of[1] + part.of[1]}};
        }
        multiply_tiles<1>([&](int) { return &product; }, [&](int) { return sum; }, triangle[lane]);
        totals[c][lane] = product;
    }
    __syncthreads();
#pragma unroll
    for (int c = 0; c < STRIPS; ++c) weights[c] = totals[c][lane];
}

// Applies a strip's reflectors, which are in `stage`.
inline void apply(Pair<Wide> (&a)[STRIPS][SLOTS], const Tiling<TEAMS>& tiling, int strip,
                  int stage) {
    auto& vectors = memory().vectors[stage][tiling.team];
    const int slots = tiling.slots_from(strip);
    if (tiling.holds(strip)) make_unit_lower(vectors[slots - 1]);
    team_sync();
    Pair<Wide> weights[STRIPS] = {};
    // Each tile of V is read a turn early, as no load would be moved across the branch.
    Pair<T> next = vectors[0].own();
#pragma unroll
    for (int s = 0; s < SLOTS; ++s) {
        if (s >= slots) break;
        const Pair<Wide> v = widened(next);
        if (s + 1 < SLOTS) next = vectors[s + 1].own();
        multiply_tiles<STRIPS>([&](int c) { return &weights[c]; }, [&](int c) { return a[c][s]; },
                               {{conjugate(v.of[0]), conjugate(v.of[1])}});
    }
    Pair<Wide> across = vectors[0].transposed();
    weigh(weights, triangle_of(strip), tiling.team);
#pragma unroll
    for (int s = 0; s < SLOTS; ++s) {
        if (s >= slots) break;
        const Pair<Wide> v = across;
        if (s + 1 < SLOTS) across = vectors[s + 1].transposed();
        multiply_tiles<STRIPS>([&](int c) { return &a[c][s]; }, [&](int c) { return weights[c]; },
                               v);
    }
}

// Applies the reflectors of the strips from `begin` to before `end`. Those of earlier rounds are
// fetched STAGES - 1 strips ahead; the one that was just made is already in the first stage.
inline void catch_up(Pair<Wide> (&a)[STRIPS][SLOTS], const Tiling<TEAMS>& tiling, int begin,
                     int end, bool are_stored) {
    const auto fetch = [&](unsigned strip) {
        if (strip < end) tiling.fetch(memory().vectors[strip % STAGES][tiling.team], strip);
        close_copy_group();
    };
    team_sync();
#pragma unroll 1
    for (int strip = 0; are_stored && strip < STAGES - 1; ++strip) fetch(strip);
#pragma unroll 1
    for (int strip = begin; strip < end; ++strip) {
        if (are_stored) {
            fetch(strip + STAGES - 1);
            wait_for_copies<STAGES - 1>();
        }
        apply(a, tiling, strip, are_stored ? unsigned(strip) % STAGES : 0);
        team_sync();
    }
}

KERNEL BOUNDS(TEAMS* TEAM, BLOCKS) factor_tiled(Batch<T> batch, Batch<T> taus, Vector<int> infos) {
    __shared__ StripMemory<TEAMS, SLOTS> strip_memory;
    const Tiling<TEAMS> tiling(batch[blockIdx.x]);
    T* const tau = taus[blockIdx.x].first;
    const int team = tiling.team, reflectors = min(tiling.a.rows, tiling.a.cols);
    const int strips = (tiling.a.cols - 1) / TILE + 1, factored = (reflectors - 1) / TILE + 1;
    if (threadIdx.x == 0) infos[blockIdx.x] = 0;

    // The strips move up as they are finished, so that the next is always a[0].
    Pair<Wide> a[STRIPS][SLOTS] = {};
#pragma unroll 1
    for (int strip = 0;; ++strip) {
        const bool begins_round = unsigned(strip) % STRIPS == 0;
        if (begins_round) {
#pragma unroll
            for (int c = 0; c < STRIPS; ++c) tiling.load(a[c], strip + c);
        }
        catch_up(a, tiling, begins_round ? 0 : strip - 1, min(strip, factored), begins_round);

        const int slots = strip < factored ? tiling.slots_from(strip) : 0;
        tiling.store(a[0], strip, slots, tiling.slots_from(0));
        if (strip < factored) {
            Strip<TEAMS, SLOTS> panel{tiling, strip_memory, a[0], strip};
            panel.template factor_tiles<KEEPS_PIVOT>();
            tiling.store(a[0], strip, 0, slots);
#pragma unroll
            for (int s = 0; s < SLOTS; ++s)
                if (unsigned(strip + 1) % STRIPS != 0)
                    memory().vectors[0][team][s].own() = narrowed(a[0][s]);
            const int col = strip * TILE + own_column();
            if (team == 0 && own_row() == 0 && col < reflectors) tau[col] = T(panel.tau);
            if (team == 0 && strip + 1 < strips) panel.write_triangle(triangle_of(strip)->of);
        }
        if (strip + 1 == strips) return;
#pragma unroll
        for (int s = 0; s < SLOTS; ++s)
#pragma unroll
            for (int c = 0; c + 1 < STRIPS; ++c) a[c][s] = a[c + 1][s];
    }
}
