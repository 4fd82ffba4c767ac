#include "cuda/batch.h"

namespace bench {
namespace {

/// Random, with a diagonal that makes either triangle positive definite.
template <class T>
DeviceBatch<T> definite_batch(int n, int count) {
    const DeviceBatch<T> a(n, n, count);
    const DeviceMatrix<T> diagonals(Probe(count, n / 8.0 + 4 * std::sqrt(n)));
    for (int k = 0; k < n; ++k)
        BENCH_CUDA(pick<T>(cublasScopy, cublasDcopy, cublasCcopy, cublasZcopy)(
            checker(), count, diagonals.data(), 1, a.all.data() + k * (n + 1), n * n));
    synchronize();
    return a;
}

/// Entry (i, j) of the lower triangle, or the conjugate of its mirror image in the upper one.
std::complex<double> lower_entry(magma_uplo_t uplo, const Probe& a, size_t n, size_t i, size_t j) {
    return uplo == MagmaLower ? a[i + j * n] : std::conj(a[j + i * n]);
}

Probe hermitian_times(magma_uplo_t uplo, const Probe& a, const Probe& x) {
    const size_t n = x.size();
    Probe y(n);
    for (size_t j = 0; j < n; ++j)
        for (size_t i = j; i < n; ++i) {
            y[i] += lower_entry(uplo, a, n, i, j) * x[j];
            if (i > j) y[j] += std::conj(lower_entry(uplo, a, n, i, j)) * x[i];
        }
    return y;
}

Probe factors_times(magma_uplo_t uplo, const Probe& factor, const Probe& x) {
    const size_t n = x.size();
    Probe y(n);
    for (size_t j = 0; j < n; ++j) {
        std::complex<double> weight;
        for (size_t i = j; i < n; ++i)
            weight += std::conj(lower_entry(uplo, factor, n, i, j)) * x[i];
        for (size_t i = j; i < n; ++i) y[i] += lower_entry(uplo, factor, n, i, j) * weight;
    }
    return y;
}

template <class T>
struct Definite {
    Definite(magma_uplo_t triangle, int n, int count)
        : uplo(triangle), input(definite_batch<T>(n, count)), a(n, n, count) {}

    void check(const std::string& who) const {
        require_no_info(infos(), a.count);
        const Probe x = random_probe<T>(a.rows);
        for (const int member : checked_members(a.count))
            require_same_action<T>(who, factors_times(uplo, a.member(member), x),
                                   hermitian_times(uplo, input.member(member), x));
    }

    cublasFillMode_t fill_mode() const {
        return uplo == MagmaLower ? CUBLAS_FILL_MODE_LOWER : CUBLAS_FILL_MODE_UPPER;
    }

    void factor_by_vendor() const {
        BENCH_CUDA(pick<T>(cusolverDnSpotrfBatched, cusolverDnDpotrfBatched,
                           cusolverDnCpotrfBatched, cusolverDnZpotrfBatched)(
            solver(), fill_mode(), a.rows, a.pointers(), a.rows, infos(), a.count));
    }

    static const Solver& solver() {
        static const Solver* const shared = new Solver;
        return *shared;
    }

    int* infos() const { return static_cast<int*>(infos_.get()); }

    const magma_uplo_t uplo;
    const DeviceBatch<T> input, a;

private:
    std::shared_ptr<void> infos_ = allocate(Memory::device, a.count * sizeof(int));
};

template <class T>
BatchedWork factorization(magma_uplo_t uplo, int n, int count) {
    const Definite<T> it(uplo, n, count);
    const auto call = [=](const Queue& queue) {
        require_no_info(BENCH_SDCZ(queue.library, magma_spotrf_batched, magma_dpotrf_batched,
                                   magma_cpotrf_batched, magma_zpotrf_batched)(
            uplo, n, it.a.pointers(), n, it.infos(), count, queue));
    };
    const Trial trial = {[=] { it.a.copy_from(it.input); },
                         [=](const std::string& who) { it.check(who); }};
    return {trial, call, [=] { it.factor_by_vendor(); }, it.a.all.bytes()};
}

template <class T>
BatchedWork potrf(int n, int count) {
    return factorization<T>(MagmaLower, n, count);
}

/// MAGMA cannot do this one.
template <class T>
BatchedWork potrf_upper(int n, int count) {
    return factorization<T>(MagmaUpper, n, count);
}

template <class T>
BatchedWork posv(int n, int count) {
    const Definite<T> it(MagmaLower, n, count);
    const DeviceBatch<T> b(n, 1, count), x(n, 1, count);
    const auto restore = [=] {
        it.a.copy_from(it.input);
        x.copy_from(b);
    };
    const auto check = [=](const std::string& who) {
        it.check(who);
        for (const int member : checked_members(count))
            require_same_action<T>(
                who, hermitian_times(it.uplo, it.input.member(member), x.member(member)),
                b.member(member));
    };
    const auto call = [=](const Queue& queue) {
        require_no_info(BENCH_SDCZ(queue.library, magma_sposv_batched, magma_dposv_batched,
                                   magma_cposv_batched, magma_zposv_batched)(
            it.uplo, n, 1, it.a.pointers(), n, x.pointers(), n, it.infos(), count, queue));
    };
    const auto vendor = [=] {
        it.factor_by_vendor();
        BENCH_CUDA(
            pick<T>(cusolverDnSpotrsBatched, cusolverDnDpotrsBatched, cusolverDnCpotrsBatched,
                    cusolverDnZpotrsBatched)(it.solver(), it.fill_mode(), n, 1, it.a.pointers(), n,
                                             x.pointers(), n, it.solver().info(), count));
    };
    return {{restore, check}, call, vendor, it.a.all.bytes() + x.all.bytes()};
}

}  // namespace

BENCH_BATCHED("potrf", potrf);
BENCH_BATCHED("potrf_upper", potrf_upper);
BENCH_BATCHED("posv", posv);

}  // namespace bench
