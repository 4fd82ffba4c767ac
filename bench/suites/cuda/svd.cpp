// The SVD from host memory against MAGMA, and against cuSOLVER's gesvd on data that is already on
// the device.

#include "cuda/solver.h"
#include "harness/svd_problem.h"

namespace bench {
namespace {

template <class T>
Trial trial_of(SvdProblem<T>& it) {
    return {[&] { it.restore(); }, [&](const std::string& who) { it.check(who); }};
}

/// It takes long, so the second of two runs stands for all.
double time_vendor_gesvd(SvdProblem<double>& it) {
    const int n = it.n;
    const DeviceMatrix<double> a(n, n), s(n, 1), u(n, n), vt(n, n);
    const signed char job = it.job == MagmaNoVec ? 'N' : 'S';
    constexpr cudaDataType type = data_type<double>;
    Solver solver;
    const auto gesvd = [&](auto function, auto... rest) {
        BENCH_CUDA(function(solver, solver.params(), job, job, n, n, type, a.data(), n, type,
                            s.data(), type, u.data(), n, type, vt.data(), n, type, rest...));
    };
    gesvd(cusolverDnXgesvd_bufferSize, &solver.device_bytes, &solver.host_bytes);
    solver.allocate_workspaces();
    const auto check = [&](const std::string& who) {
        for (const auto& [from, to] : {std::pair(&s, &it.s), {&u, &it.u}, {&vt, &it.vt}})
            BENCH_CUDA(cudaMemcpy(to->data(), from->data(), from->bytes(), cudaMemcpyDefault));
        it.check(who);
    };
    return Trial{[&] { a.copy_from(it.input.data()); }, check}.sampler("cuSOLVER", [&] {
        gesvd(cusolverDnXgesvd, solver.device_work(), solver.device_bytes, solver.host_work(),
              solver.host_bytes, solver.info());
    })();
}

template <class T>
Times against_magma(SvdProblem<T>& it) {
    const Trial trial = trial_of(it);
    const Samples magma =
        trial.best_of_magma({[&](const Library& library) { it.gesdd(library)(); }});
    return race(trial.sampler("magmars", it.gesdd(ours())), {}, magma);
}

void square(int n, magma_vec_t job, Target over_magma, Target over_vendor) {
    SvdProblem<double> it(n, n, job);
    Times times = against_magma(it);
    times.vendor.assign(times.ours.size(), time_vendor_gesvd(it));
    report::row(speed_over_magma(it.name("gesdd"), times, over_magma));
    report::row(speed_over_vendor(it.name("gesdd"), times, over_vendor));
}

template <class T>
void without_target(int m, int n, bool is_deficient = false) {
    SvdProblem<T> it(m, n, MagmaSomeVec);
    const size_t half = it.input.size() / 2;
    if (is_deficient) std::copy_n(it.input.data(), half, it.input.data() + half);
    report::row(speed_over_magma(it.name("gesdd") + (is_deficient ? ", half rank" : ""),
                                 against_magma(it)));
}

void run() {
    if (real_magma()) SvdProblem<double>(256, 256, MagmaSomeVec).gesdd (*real_magma())();
    square(2048, MagmaSomeVec, at_least(10), at_least(3));
    if (options().quick) return;
    square(2048, MagmaNoVec, {}, {});
    without_target<double>(1024, 1024, true);
    without_target<double>(32768, 256);
    without_target<float>(1024, 1024);
    without_target<cuDoubleComplex>(1024, 1024);
}

BENCH_SUITE(Process::shared, run);

}  // namespace
}  // namespace bench
