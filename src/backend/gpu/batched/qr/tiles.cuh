// Columns of a matrix in the registers of TEAMS teams, as tiles of 8 x 8 that the tensor cores can
// both multiply and update. With g = lane / 4 and t = lane % 4, a lane holds rows 2t and 2t + 1 of
// a tile's column g. Tiles are dealt to the teams' slots from the bottom up, so that the rows still
// in play are always in the first slots.
#include "async_copy.cuh"
#include "batch.cuh"
#include "team.cuh"

constexpr int TILE = 8;

// Single precision is widened, since only double has exact tensor cores.
#if PRECISION >= 2
typedef Complex<double> Wide;
#else
typedef double Wide;
#endif

template <class X>
struct alignas(sizeof(X) < 16 ? 2 * sizeof(X) : 16) Pair {
    X of[2];
};

inline Pair<Wide> widened(Pair<T> x) { return {{Wide(x.of[0]), Wide(x.of[1])}}; }
inline Pair<T> narrowed(Pair<Wide> x) { return {{T(x.of[0]), T(x.of[1])}}; }

inline int own_column() { return team_lane() / 4; }
inline int own_row() { return team_lane() % 4 * 2; }

// A tile in shared memory, ordered so that it and its transpose are read without bank conflicts.
struct SharedTile {
    Pair<T> pairs[TEAM];

    Pair<T>& own() { return pairs[team_lane() ^ (own_column() & 6)]; }

    Pair<Wide> transposed() const {
        const T* entries = reinterpret_cast<const T*>(this);
        const int first = (own_row() * TILE + own_column()) ^ (2 * own_row());
        return {{Wide(entries[first]), Wide(entries[first ^ TILE])}};
    }
};

// The calling lane's part of a member.
template <int TEAMS>
struct Tiling {
    // The distance between the rows of a team's slots.
    static constexpr int GAP = TEAMS * TILE;

    Member<T> a;
    int team, last_tile;
    // The lane's first row in slot 0.
    int bottom;
    // The lane's first entry in slot 0 of the first strip of 8 columns.
    T* corner;
    // Whether a pair can be moved in one piece.
    bool is_paired;

    explicit Tiling(Member<T> member)
        : a(member),
          // The shuffle tells the compiler that branches on it do not diverge.
          team(TEAMS == 1 ? 0 : shuffle(threadIdx.x / TEAM, 0)),
          last_tile((a.rows - 1) / TILE),
          bottom((last_tile - team) * TILE + own_row()),
          corner(&a(bottom, own_column())),
          is_paired(!IS_COMPLEX && Index(a.first) % (2 * sizeof(T)) == 0 &&
                    (a.ld | a.rows) % 2 == 0) {}

    // How many of the team's slots hold this tile or a lower one.
    int slots_from(int tile) const { return unsigned(last_tile - tile - team + TEAMS) / TEAMS; }

    bool holds(int tile) const { return unsigned(last_tile - tile) % TEAMS == team; }

    bool has_column(int strip) const { return strip * TILE + own_column() < a.cols; }

    bool has_row(int slot, int e) const { return slot > 0 || bottom + e < a.rows; }

    T* origin(int strip) const {
        Index offset = unsigned(strip) * (TILE * a.ld);
#ifdef __CUDA_ARCH__
        // Or the compiler derives each slot's address anew, and runs out of registers.
        asm volatile("" : "+l"(offset));
#endif
        return corner + offset;
    }

    // What lies outside the matrix is 0.
    template <int SLOTS>
    void load(Pair<Wide> (&tiles)[SLOTS], int strip) const {
        const T* const first = origin(strip);
        const int slots = has_column(strip) ? slots_from(0) : 0;
        Pair<T> pairs[SLOTS] = {};
        if (is_paired) {
#pragma unroll
            for (int s = 0; s < SLOTS; ++s)
                if (s < slots && has_row(s, 0))
                    pairs[s] = *reinterpret_cast<const Pair<T>*>(first - s * GAP);
        } else {
#pragma unroll
            for (int s = 0; s < SLOTS; ++s)
#pragma unroll
                for (int e = 0; e < 2; ++e)
                    if (s < slots && has_row(s, e)) pairs[s].of[e] = first[e - s * GAP];
        }
#pragma unroll
        for (int s = 0; s < SLOTS; ++s) tiles[s] = widened(pairs[s]);
    }

    // Writes the slots from `begin` to before `end`.
    template <int SLOTS>
    void store(const Pair<Wide> (&tiles)[SLOTS], int strip, int begin, int end) const {
        T* const first = origin(strip);
        if (!has_column(strip)) return;
        if (is_paired) {
#pragma unroll
            for (int s = 0; s < SLOTS; ++s)
                if (s >= begin && s < end && has_row(s, 0))
                    *reinterpret_cast<Pair<T>*>(first - s * GAP) = narrowed(tiles[s]);
        } else {
#pragma unroll
            for (int s = 0; s < SLOTS; ++s)
#pragma unroll
                for (int e = 0; e < 2; ++e)
                    if (s >= begin && s < end && has_row(s, e))
                        first[e - s * GAP] = T(tiles[s].of[e]);
        }
    }

    // Starts to copy a whole strip from its diagonal down. A lane gets what it has stored itself.
    template <int SLOTS>
    void fetch(SharedTile (&tiles)[SLOTS], int strip) const {
        const T* const first = origin(strip);
        const int slots = slots_from(strip);
#if PRECISION < 2
        if (is_paired) {
#pragma unroll
            for (int s = 0; s < SLOTS; ++s) {
                const T* const source = has_row(s, 0) ? first - s * GAP : a.first;
                if (s < slots)
                    start_copy(&tiles[s].own(), reinterpret_cast<const Pair<T>*>(source),
                               has_row(s, 0));
            }
            return;
        }
#endif
#pragma unroll
        for (int s = 0; s < SLOTS; ++s)
#pragma unroll
            for (int e = 0; e < 2; ++e)
                if (s < slots)
                    start_copy(&tiles[s].own().of[e], has_row(s, e) ? first + e - s * GAP : a.first,
                               has_row(s, e));
    }
};

// Puts the 1s and 0s of the reflectors' vectors in place of R, in a tile on the diagonal.
inline void make_unit_lower(SharedTile& tile) {
#pragma unroll
    for (int e = 0; e < 2; ++e)
        if (own_row() + e <= own_column()) tile.own().of[e] = T(own_row() + e == own_column());
}
