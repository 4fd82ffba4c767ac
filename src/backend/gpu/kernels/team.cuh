// Exchanges within a team: 32 consecutive threads, which are a warp of NVIDIA's or half a wavefront
// of AMD's. Every thread of the team takes part in each. A block is one-dimensional.

constexpr int TEAM = 32;

inline int team_lane() { return threadIdx.x % TEAM; }

#ifdef __HIP__
// The other team of the wavefront may be anywhere, so nothing here waits for it or reads from it.
inline void team_sync() {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
    __builtin_amdgcn_wave_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}
inline int word_from(int word, int lane, int width) { return __shfl(word, lane, width); }
inline unsigned team_ballot(bool vote) { return __ballot(vote) >> (__lane_id() & TEAM); }
#else
// Orders the team's accesses to memory.
inline void team_sync() { __syncwarp(); }
inline int word_from(int word, int lane, int width) {
    return __shfl_sync(0xffffffffu, word, lane, width);
}
// A bit for each lane.
inline unsigned team_ballot(bool vote) { return __ballot_sync(0xffffffffu, vote); }
#endif

// Any plain value from a lane of the caller's group of WIDTH lanes, which is a power of 2.
template <int WIDTH = TEAM, class X>
X shuffle(X value, int lane) {
    static_assert(sizeof(X) % 4 == 0, "shuffles move words");
    if (WIDTH == 1) return value;
    int words[sizeof(X) / 4];
    memcpy(words, &value, sizeof(X));
#pragma unroll
    for (int& word : words) word = word_from(word, lane, WIDTH);
    memcpy(&value, words, sizeof(X));
    return value;
}

// Over each group of WIDTH lanes. combine is commutative.
template <int WIDTH = TEAM, class X, class Combine>
X group_reduce(X value, Combine combine) {
#pragma unroll
    for (int mask = WIDTH / 2; mask > 0; mask /= 2)
        value = combine(value, shuffle_xor(value, mask));
    return value;
}

template <int WIDTH = TEAM, class X>
X group_sum(X value) {
    return group_reduce<WIDTH>(value, [](X a, X b) { return a + b; });
}

template <int WIDTH = TEAM>
unsigned group_max(unsigned value) {
#if __CUDA_ARCH__ >= 800
    if (WIDTH == TEAM) return __reduce_max_sync(0xffffffffu, value);
#endif
    return group_reduce<WIDTH>(value, [](unsigned a, unsigned b) { return a > b ? a : b; });
}
