#include "cuda/batch.h"

namespace bench {
namespace {

/// Throws unless A x = b up to rounding, for a band matrix with `width` diagonals on each side.
template <class T>
void require_solution(const std::string& who, int width, const Probe& band, const Probe& x,
                      const Probe& b) {
    const int n = static_cast<int>(x.size());
    Probe product(n);
    for (int j = 0; j < n; ++j)
        for (int i = std::max(0, j - width); i < std::min(n, j + width + 1); ++i)
            product[i] += band[2 * width + i - j + j * (3 * width + 1)] * x[j];
    require_same_action<T>(who, product, b, norm(x));
}

template <class T>
BatchedWork band_systems(int width, int n, int count) {
    const int ld = 3 * width + 1;
    const DeviceBatch<T> input(ld, n, count), a(ld, n, count), b(n, 1, count), x(n, 1, count);
    const auto integers = allocate(Memory::device, sizeof(int) * count * (n + 1));
    int* const infos = static_cast<int*>(integers.get());
    const auto pivots = pointer_array(infos + count, n * sizeof(int), count);
    const auto restore = [=] {
        a.copy_from(input);
        x.copy_from(b);
    };
    const auto check = [=](const std::string& who) {
        require_no_info(static_cast<int*>(integers.get()), count);
        for (const int member : checked_members(count))
            require_solution<T>(who, width, input.member(member), x.member(member),
                                b.member(member));
    };
    const auto call = [=](const Queue& queue) {
        require_no_info(BENCH_SDCZ(queue.library, magma_sgbsv_batched, magma_dgbsv_batched,
                                   magma_cgbsv_batched, magma_zgbsv_batched)(
            n, width, width, 1, a.pointers(), ld, static_cast<int**>(pivots.get()), x.pointers(), n,
            static_cast<int*>(integers.get()), count, queue));
    };
    return {{restore, check}, call, {}, a.all.bytes() + x.all.bytes()};
}

template <class T>
BatchedWork gbsv(int n, int count) {
    return band_systems<T>(8, n, count);
}

template <class T>
BatchedWork gbsv_narrow(int n, int count) {
    return band_systems<T>(2, n, count);
}

template <class T>
BatchedWork gbsv_wide(int n, int count) {
    return band_systems<T>(32, n, count);
}

}  // namespace

BENCH_BATCHED("gbsv", gbsv);
BENCH_BATCHED("gbsv_narrow", gbsv_narrow);
BENCH_BATCHED("gbsv_wide", gbsv_wide);

}  // namespace bench
