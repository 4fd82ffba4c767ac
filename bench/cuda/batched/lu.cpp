// Batched LU, and solving and inverting with it.

#include "cuda/batch.h"

namespace bench {
namespace {

/// A square matrix, column by column, times x.
Probe times(const Probe& a, const Probe& x) {
    Probe y(x.size());
    for (size_t j = 0; j < x.size(); ++j)
        for (size_t i = 0; i < x.size(); ++i) y[i] += a[i + j * x.size()] * x[j];
    return y;
}

/// P L U x.
Probe factors_times(const Probe& factors, const std::vector<int>& pivots, Probe x) {
    const size_t n = x.size();
    for (size_t j = 0; j < n; ++j) {
        for (size_t i = 0; i < j; ++i) x[i] += factors[i + j * n] * x[j];
        x[j] *= factors[j + j * n];
    }
    for (size_t j = n; j-- > 0;)
        for (size_t i = j + 1; i < n; ++i) x[i] += factors[i + j * n] * x[j];
    for (size_t i = n; i-- > 0;) std::swap(x[i], x.at(static_cast<size_t>(pivots[i] - 1)));
    return x;
}

/// Random matrices, and room for their factorizations.
template <class T>
struct Factorization {
    Factorization(int order, int members)
        : n(order),
          count(members),
          input(n, n, count),
          a(n, n, count),
          pivot_memory(allocate(Memory::device, sizeof(int) * n * count)),
          pivot_pointers(pointer_array(pivots(), sizeof(int) * n, count)),
          info_memory(allocate(Memory::device, sizeof(int) * count)) {}

    int* pivots() const { return static_cast<int*>(pivot_memory.get()); }
    int** pivot_lists() const { return static_cast<int**>(pivot_pointers.get()); }
    int* infos() const { return static_cast<int*>(info_memory.get()); }

    void by_vendor() const {
        BENCH_CUDA(
            pick<T>(cublasSgetrfBatched, cublasDgetrfBatched, cublasCgetrfBatched,
                    cublasZgetrfBatched)(checker(), n, a.pointers(), n, pivots(), infos(), count));
    }

    void on(const Queue& queue) const {
        const auto getrf = BENCH_SDCZ(queue.library, magma_sgetrf_batched, magma_dgetrf_batched,
                                      magma_cgetrf_batched, magma_zgetrf_batched);
        require_no_info(getrf(n, n, a.pointers(), n, pivot_lists(), infos(), count, queue));
    }

    void check(const std::string& who) const {
        const Probe x = random_probe<T>(n);
        std::vector<int> list(n);
        for (int member : checked_members(count)) {
            BENCH_CUDA(cudaMemcpy(list.data(), pivots() + size_t{1} * member * n, sizeof(int) * n,
                                  cudaMemcpyDefault));
            const Probe original = input.member(member);
            require_same_action<T>(who, factors_times(a.member(member), list, x),
                                   times(original, x), norm(original));
        }
        require_no_info(infos(), count);
    }

    /// Throws unless the member's input times x is b, by the backward error.
    void require_solved(const std::string& who, int member, const Probe& x, const Probe& b) const {
        const Probe original = input.member(member);
        require_same_action<T>(who, times(original, x), b, norm(original) * norm(x));
    }

    const int n, count;
    const DeviceBatch<T> input, a;
    const std::shared_ptr<void> pivot_memory, pivot_pointers, info_memory;
};

template <class T>
BatchedWork getrf(int n, int count) {
    const Factorization<T> lu(n, count);
    return {{[=] { lu.a.copy_from(lu.input); }, [=](const std::string& who) { lu.check(who); }},
            [=](const Queue& queue) { lu.on(queue); },
            [=] { lu.by_vendor(); },
            lu.a.all.bytes()};
}

template <class T>
BatchedWork gesv(int n, int count) {
    const Factorization<T> lu(n, count);
    const DeviceBatch<T> b(n, 1, count), x(n, 1, count);
    const auto restore = [=] {
        lu.a.copy_from(lu.input);
        x.copy_from(b);
    };
    const auto check = [=](const std::string& who) {
        lu.check(who);
        for (int member : checked_members(count))
            lu.require_solved(who, member, x.member(member), b.member(member));
    };
    const auto call = [=](const Queue& queue) {
        const auto solve = BENCH_SDCZ(queue.library, magma_sgesv_batched, magma_dgesv_batched,
                                      magma_cgesv_batched, magma_zgesv_batched);
        require_no_info(solve(n, 1, lu.a.pointers(), n, lu.pivot_lists(), x.pointers(), n,
                              lu.infos(), count, queue));
    };
    const auto vendor = [=] {
        int info = 0;
        lu.by_vendor();
        BENCH_CUDA(pick<T>(cublasSgetrsBatched, cublasDgetrsBatched, cublasCgetrsBatched,
                           cublasZgetrsBatched)(checker(), CUBLAS_OP_N, n, 1, lu.a.pointers(), n,
                                                lu.pivots(), x.pointers(), n, &info, count));
    };
    return {{restore, check}, call, vendor, lu.a.all.bytes() + x.all.bytes()};
}

template <class T>
BatchedWork getri(int n, int count) {
    const Factorization<T> lu(n, count);
    const DeviceBatch<T> inverse(n, n, count);
    lu.a.copy_from(lu.input);
    lu.by_vendor();
    synchronize();
    const auto check = [=](const std::string& who) {
        const Probe b = random_probe<T>(n);
        for (int member : checked_members(count)) {
            const Probe original = lu.input.member(member), found = inverse.member(member);
            require_same_action<T>(who, times(original, times(found, b)), b,
                                   norm(original) * norm(found));
        }
    };
    const auto call = [=](const Queue& queue) {
        const auto invert = BENCH_SDCZ(
            queue.library, magma_sgetri_outofplace_batched, magma_dgetri_outofplace_batched,
            magma_cgetri_outofplace_batched, magma_zgetri_outofplace_batched);
        require_no_info(invert(n, lu.a.pointers(), n, lu.pivot_lists(), inverse.pointers(), n,
                               lu.infos(), count, queue));
    };
    const auto vendor = [=] {
        BENCH_CUDA(pick<T>(cublasSgetriBatched, cublasDgetriBatched, cublasCgetriBatched,
                           cublasZgetriBatched)(checker(), n, lu.a.pointers(), n, lu.pivots(),
                                                inverse.pointers(), n, lu.infos(), count));
    };
    return {{[=] { inverse.copy_from(lu.input); }, check}, call, vendor, 2 * lu.a.all.bytes()};
}

BENCH_BATCHED("getrf", getrf);
BENCH_BATCHED("gesv", gesv);
BENCH_BATCHED("getri", getri);

}  // namespace
}  // namespace bench
