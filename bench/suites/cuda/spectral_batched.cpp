// The batched SVD and Hermitian eigensolver, with vectors, against cuSOLVER's.

#include "cuda/batch.h"

namespace bench {
namespace {

/// The largest order that cuSOLVER's batched Jacobi routines serve well.
constexpr int jacobi_order = 32;

/// op(a) x, for a square matrix on the host.
Probe times(const Probe& a, const Probe& x, bool is_adjoint = false) {
    const size_t n = x.size();
    Probe y(n);
    for (size_t j = 0; j < n; ++j)
        for (size_t i = 0; i < n; ++i)
            if (is_adjoint) y[j] += std::conj(a[i + j * n]) * x[i];
            else y[i] += a[i + j * n] * x[j];
    return y;
}

/// The Hermitian matrix of a lower triangle.
Probe mirrored(Probe a, size_t n) {
    for (size_t j = 0; j < n; ++j) {
        a[j + j * n] = a[j + j * n].real();
        for (size_t i = 0; i < j; ++i) a[i + j * n] = std::conj(a[j + i * n]);
    }
    return a;
}

template <class T>
struct Problem {
    Problem(int order, int members)
        : n(order),
          count(members),
          original(n, n, count),
          a(n, n, count),
          values(n, 1, count),
          info_room_(count, 1) {
        // cuSOLVER reads the diagonal's imaginary parts.
        for (int j = 0; is_complex<T> && j < n; ++j)
            BENCH_CUDA(
                cudaMemset2D(reinterpret_cast<Real<T>*>(original.all.data() + j * (n + 1)) + 1,
                             sizeof(T) * n * n, 0, sizeof(Real<T>), count));
    }

    int* infos() const { return reinterpret_cast<int*>(info_room_.data()); }

    /// It checks that left diag(values) rightᴴ acts as the input does.
    Trial trial(const DeviceBatch<T>& left, const DeviceBatch<T>& right, bool is_hermitian) const {
        const auto check = [=, x = random_probe<T>(n)](const std::string& who) {
            require_no_info(infos(), count);
            for (const int index : checked_members(count)) {
                const Probe input = original.member(index), weights = values.member(index);
                Probe y = times(right.member(index), x, true);
                for (size_t i = 0; i < y.size(); ++i) y[i] *= weights[i];
                require_same_action<T>(who, times(left.member(index), y),
                                       times(is_hermitian ? mirrored(input, n) : input, x),
                                       norm(weights) * norm(x));
            }
        };
        return {[this] { a.copy_from(original); }, check};
    }

    std::string title(const char* routine) const {
        return format("%c%s %d x %d", letter<T>, routine, n, count);
    }

    const int n, count;
    const DeviceBatch<T> original, a;
    const DeviceBatch<Real<T>> values;

private:
    /// Its entries are as large as an int.
    const DeviceMatrix<float> info_room_;
};

void report_race(const std::string& title, const Sampler& us, const Sampler& vendor) {
    const auto samples = interleave({us, vendor}, {2, 0.01});
    report::row(speed_over_vendor(title, {samples[0], samples[1], {}}));
}

constexpr auto with_vectors = CUSOLVER_EIG_MODE_VECTOR;
constexpr auto lower = CUBLAS_FILL_MODE_LOWER;

/// Above its batched routine's limit, cuSOLVER's Jacobi method is called for each member.
template <class T>
void compare_svd(Solver& solver, int n, int count) {
    const Problem<T> p(n, count);
    const DeviceBatch<T> u(n, n, count), v(n, n, count);
    const Queue queue(ours());
    gesvdjInfo_t options;
    BENCH_CUDA(cusolverDnCreateGesvdjInfo(&options));
    const std::shared_ptr<gesvdjInfo> owner(options, cusolverDnDestroyGesvdjInfo);
    T *a = p.a.all.data(), *left = u.all.data(), *right = v.all.data();
    Real<T>* values = p.values.all.data();
    int lwork = 0;
    if (n <= jacobi_order)
        BENCH_CUDA(pick<T>(cusolverDnSgesvdjBatched_bufferSize, cusolverDnDgesvdjBatched_bufferSize,
                           cusolverDnCgesvdjBatched_bufferSize,
                           cusolverDnZgesvdjBatched_bufferSize)(
            solver, with_vectors, n, n, a, n, values, left, n, right, n, &lwork, options, count));
    else
        BENCH_CUDA(pick<T>(cusolverDnSgesvdj_bufferSize, cusolverDnDgesvdj_bufferSize,
                           cusolverDnCgesvdj_bufferSize, cusolverDnZgesvdj_bufferSize)(
            solver, with_vectors, 1, n, n, a, n, values, left, n, right, n, &lwork, options));
    solver.device_bytes = sizeof(T) * lwork;
    solver.allocate_workspaces();
    T* work = static_cast<T*>(solver.device_work());
    const auto batched = [&] {
        BENCH_CUDA(
            pick<T>(cusolverDnSgesvdjBatched, cusolverDnDgesvdjBatched, cusolverDnCgesvdjBatched,
                    cusolverDnZgesvdjBatched)(solver, with_vectors, n, n, a, n, values, left, n,
                                              right, n, work, lwork, p.infos(), options, count));
    };
    const auto looped = [&] {
        for (size_t i = 0, size = size_t{1} * n * n; i < size_t(count); ++i)
            BENCH_CUDA(
                pick<T>(cusolverDnSgesvdj, cusolverDnDgesvdj, cusolverDnCgesvdj, cusolverDnZgesvdj)(
                    solver, with_vectors, 1, n, n, a + i * size, n, values + i * n, left + i * size,
                    n, right + i * size, n, work, lwork, p.infos() + i, options));
    };
    const auto call = [&] {
        require_no_info(BENCH_SDCZ(ours(), magma_sgesvj_batched, magma_dgesvj_batched,
                                   magma_cgesvj_batched, magma_zgesvj_batched)(
            MagmaVec, MagmaVec, n, n, p.a.pointers(), n, p.values.pointers(), u.pointers(), n,
            v.pointers(), n, p.infos(), count, queue));
    };
    const Trial trial = p.trial(u, v, false);
    const Sampler us = trial.sampler("magmars", call);
    if (n <= jacobi_order)
        report_race(p.title("gesvj") + ", gesvdjBatched", us, trial.sampler("cuSOLVER", batched));
    else if (count <= 16)
        report_race(p.title("gesvj") + ", gesvdj each", us, trial.sampler("cuSOLVER", looped));
    else report_race(p.title("gesvj"), us, {});
}

template <class T>
void compare_eigen(Solver& solver, int n, int count) {
    const Problem<T> p(n, count);
    const Queue queue(ours());
    T* a = p.a.all.data();
    Real<T>* values = p.values.all.data();
    const Trial trial = p.trial(p.a, p.a, true);
    const Sampler us = trial.sampler("magmars", [&] {
        require_no_info(
            BENCH_SDCZ(ours(), magmars_ssyev_batched, magmars_dsyev_batched, magmars_cheev_batched,
                       magmars_zheev_batched)(MagmaVec, MagmaLower, n, p.a.pointers(), n,
                                              p.values.pointers(), p.infos(), count, queue));
    });
    const std::string title = p.title(is_complex<T> ? "heev" : "syev");
    constexpr cudaDataType kind = data_type<T>, real = data_type<Real<T>>;
    BENCH_CUDA(cusolverDnXsyevBatched_bufferSize(solver, solver.params(), with_vectors, lower, n,
                                                 kind, a, n, real, values, kind,
                                                 &solver.device_bytes, &solver.host_bytes, count));
    solver.allocate_workspaces();
    report_race(title + ", XsyevBatched", us, trial.sampler("cuSOLVER", [&] {
        BENCH_CUDA(cusolverDnXsyevBatched(solver, solver.params(), with_vectors, lower, n, kind, a,
                                          n, real, values, kind, solver.device_work(),
                                          solver.device_bytes, solver.host_work(),
                                          solver.host_bytes, p.infos(), count));
    }));
    if constexpr (std::is_same_v<T, double>) {
        if (n > jacobi_order) return;
        syevjInfo_t options;
        BENCH_CUDA(cusolverDnCreateSyevjInfo(&options));
        const std::shared_ptr<syevjInfo> owner(options, cusolverDnDestroySyevjInfo);
        int lwork = 0;
        BENCH_CUDA(cusolverDnDsyevjBatched_bufferSize(solver, with_vectors, lower, n, a, n, values,
                                                      &lwork, options, count));
        const DeviceMatrix<double> work(std::max(lwork, 1), 1);
        report_race(title + ", syevjBatched", us, trial.sampler("cuSOLVER", [&] {
            BENCH_CUDA(cusolverDnDsyevjBatched(solver, with_vectors, lower, n, a, n, values,
                                               work.data(), lwork, p.infos(), options, count));
        }));
    }
}

void run() {
    using Sizes = std::vector<std::pair<int, int>>;
    Solver solver;
    in_each_precision([&](auto entry) {
        using T = decltype(entry);
        constexpr bool is_double = std::is_same_v<T, double>;
        Sizes sizes{{16, 4000}, {32, 2000}, {64, 1000}, {96, 264}, {128, 264}};
        if (is_double)
            sizes.insert(
                sizes.begin(),
                {{4, 10'000}, {8, 10'000}, {32, 16}, {64, 8}, {128, 8}, {256, 8}, {256, 66}});
        if (options().quick && !is_double) sizes = {{32, 2000}};
        for (const auto& [n, count] : sizes)
            compare_svd<T>(solver, n, count), compare_eigen<T>(solver, n, count);
    });
}

BENCH_SUITE(Process::shared, run);

}  // namespace
}  // namespace bench
