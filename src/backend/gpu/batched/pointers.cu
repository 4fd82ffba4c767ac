// Fills arrays of pointers, and the spare entry of an array of sizes.
#include "batch.cuh"

struct Place {
    Integers row, col, ld;
    Index entry_bytes;

    Index address(Index origin, Index skipped, Index member) const {
        return origin + (skipped + row[member] + col[member] * ld[member]) * entry_bytes;
    }
};

inline Index own_member() { return Index(blockIdx.x) * blockDim.x + threadIdx.x; }

KERNEL locate_after(Index first, Index stride, Integers offsets, Place place,
                    Vector<Index> addresses) {
    const Index member = own_member();
    if (member < addresses.len)
        addresses[member] = place.address(first, member * stride + offsets[member], member);
}

KERNEL locate_listed(Vector<Index> origins, Index gives_null, Place place,
                     Vector<Index> addresses) {
    const Index member = own_member();
    if (member >= addresses.len) return;
    const Index origin = origins[member];
    const bool is_null = gives_null && (!origin || place.row[member] < 0 || place.col[member] < 0);
    addresses[member] = is_null ? 0 : place.address(origin, 0, member);
}

// One block.
KERNEL append_largest(int* sizes, Index count) {
    int largest = 0;
#pragma unroll 8
    for (Index i = threadIdx.x; i < count; i += blockDim.x) largest = max(largest, sizes[i]);
    largest = block_reduce(largest, 0, [](int a, int b) { return max(a, b); });
    if (threadIdx.x == 0) sizes[count] = largest;
}
