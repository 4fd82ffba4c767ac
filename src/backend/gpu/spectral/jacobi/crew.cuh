// The threads that share one member of a batch: groups of LANES lanes, each working on a column or
// a pair of columns. A block holds several crews and perhaps some spare threads, and all of them
// make every call that has a barrier or a shuffle.
#include "batch.cuh"
#include "team.cuh"

// As in layout.rs.
struct Layout {
    Index crews, groups, top_rows, rows, ld, stride;
};

template <int LANES>
struct Crew {
    Index member;
    // False for spare threads, which touch no memory.
    bool is_present;
    int groups, group, lane;
    // The columns being rotated, padded with zeros to an even number.
    T* work;
    int ld;
    // Shared memory, with an entry for each column.
    T* scratch;
    Real* values;

    // The columns are in `room` if there is one, and otherwise in shared memory.
    Crew(const Layout& layout, Index count, int cols, T* room)
        : groups(layout.groups), lane(threadIdx.x % LANES), ld(layout.ld) {
        const int place = threadIdx.x / LANES / groups;
        group = threadIdx.x / LANES % groups;
        member = blockIdx.x * layout.crews + place;
        is_present = place < layout.crews && member < count;
        scratch = dynamic_shared<T>() + place * int(layout.stride);
        values = reinterpret_cast<Real*>(scratch + cols);
        work = room ? room + member * ld * (cols + cols % 2) : scratch + 2 * cols;
    }

    T& operator()(int i, int j) const { return work[i + j * ld]; }

    // Calls visit(j) on all the lanes of one group.
    template <class Visit>
    void for_each_column(int cols, Visit visit) const {
        for (int j = is_present ? group : cols; j < cols; j += groups) visit(j);
    }

    // Calls visit(i) on one lane of the calling group.
    template <class Visit>
    void down_column(int rows, Visit visit) const {
#pragma unroll 2
        for (int i = lane; i < rows; i += LANES) visit(i);
    }

    // Calls visit(i) on one thread of the crew.
    template <class Visit>
    void for_each_row(int rows, Visit visit) const {
        for (int i = is_present ? group * LANES + lane : rows; i < rows; i += groups * LANES)
            visit(i);
    }

    // Calls use(j, total) on all the lanes of one group, each of which contributes share(j).
    template <class Share, class Use>
    void sum_each_column(int cols, Share share, Use use) const {
        for (int j = group; j - group < cols; j += groups) {
            const bool exists = is_present && j < cols;
            const auto total = group_sum<LANES>(exists ? share(j) : decltype(share(j))(0));
            if (exists) use(j, total);
        }
    }

    // Over the crew. It is a barrier, and overwrites the scratch.
    template <class Combine>
    Real reduce(Real value, Combine combine) const {
        Real* of_group = reinterpret_cast<Real*>(scratch);
        value = group_reduce<LANES>(value, combine);
        __syncthreads();
        if (is_present && lane == 0) of_group[group] = value;
        __syncthreads();
        if (!is_present) return value;
        value = of_group[0];
#pragma unroll 1
        for (int other = 1; other < groups; ++other) value = combine(value, of_group[other]);
        return value;
    }

    Real sum(Real value) const {
        return reduce(value, [](Real a, Real b) { return a + b; });
    }

    // NaN wins.
    Real largest(Real value) const {
        return reduce(value, [](Real a, Real b) { return larger(a, b); });
    }
};
