// Looks through the size arrays of a variable-size batch.

constexpr Index ANY_BUT_ZERO = -0x80000000ll;

struct Bound {
    const int *values, *floor;
    Index least;
};

struct Bounds {
    Bound of_array[8];
};

struct Finding {
    int largest, is_broken;
};

// blockIdx.y chooses the bound. The findings start as 0.
KERNEL survey(Bounds bounds, Index count, Finding* findings) {
    Bound bound = bounds.of_array[0];
#pragma unroll
    for (int k = 1; k < 8; ++k)
        if (k == blockIdx.y) bound = bounds.of_array[k];
    Finding found = {0, 0};
    for (Index i = Index(blockIdx.x) * blockDim.x + threadIdx.x; i < count;
         i += Index(gridDim.x) * blockDim.x) {
        const int value = bound.values[i];
        found.largest = max(found.largest, value);
        const bool is_refused = bound.least == ANY_BUT_ZERO ? value == 0 : value < bound.least;
        found.is_broken |= is_refused || (bound.floor && value < bound.floor[i]);
    }
    found = block_reduce(found, Finding{0, 0}, [](Finding a, Finding b) {
        return Finding{max(a.largest, b.largest), a.is_broken | b.is_broken};
    });
    if (threadIdx.x == 0) {
        atomicMax(&findings[blockIdx.y].largest, found.largest);
        atomicMax(&findings[blockIdx.y].is_broken, found.is_broken);
    }
}
