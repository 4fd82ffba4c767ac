// Ten times the usual size or batch: the time may grow as the arithmetic does, and the memory
// must stay within the algorithm's share of the operands.

#include "cuda/batch.h"
#include "cuda/hermitian.h"
#include "harness/svd_problem.h"

namespace bench {
namespace {

struct Cost {
    double seconds, extra_bytes, operand_bytes;
};

/// The first run, which also compiles kernels, gives the memory and is checked.
Cost cost_of(const Trial& trial, const Work& work, size_t operand_bytes) {
    trial.restore();
    empty_workspace_pool();
    // The handles are made once, whatever the size.
    int info;
    require_no_info(BENCH_FIND(ours(), magma_dpotrf_gpu)(
        MagmaLower, 256, positive_definite<double>(256).data(), 256, &info));
    const double extra = extra_device_memory([&] { work(), synchronize(); });
    trial.check("magmars");
    const Sampler again = [&] {
        trial.restore(), synchronize();
        return time_batch(work, 1, synchronize);
    };
    const double once = again();
    return {once > 0.1 ? once : median(interleave({again}, {5, 0})[0]), extra,
            static_cast<double>(operand_bytes)};
}

using Solve = std::function<int(double* a, double* b)>;

/// A consistent system. The first and the last solution are checked.
Cost solving(const DeviceMatrix<double>& matrix, int sides, const Solve& solve) {
    const DeviceMatrix<double> a(matrix.rows, matrix.cols), b(matrix.rows, sides);
    const DeviceMatrix<double> given(matrix.rows, sides), x(matrix.cols, sides);
    const double one = 1, zero = 0;
    BENCH_CUDA(cublasDgemm(checker(), CUBLAS_OP_N, CUBLAS_OP_N, a.rows, sides, a.cols, &one,
                           matrix.data(), a.rows, x.data(), a.cols, &zero, given.data(), a.rows));
    synchronize();
    const Trial trial{[&] { a.copy_from(matrix.data()), b.copy_from(given.data()); },
                      [&](const std::string& who) {
                          for (const int j : {0, sides - 1}) {
                              Probe solution = b.column(j);
                              solution.resize(a.cols);
                              require_same_action<double>(who, matrix.times(solution),
                                                          given.column(j));
                          }
                      }};
    return cost_of(
        trial, [&] { require_no_info(solve(a.data(), b.data())); }, a.bytes() + b.bytes());
}

Cost gesv(int n, int sides) {
    std::vector<int> pivots(n);
    return solving({n, n}, sides, [&](double* a, double* b) {
        int info;
        return BENCH_FIND(ours(), magma_dgesv_gpu)(n, sides, a, n, pivots.data(), b, n, &info);
    });
}

Cost posv(int n) {
    return solving(positive_definite<double>(n), 1, [&](double* a, double* b) {
        int info;
        return BENCH_FIND(ours(), magma_dposv_gpu)(MagmaLower, n, 1, a, n, b, n, &info);
    });
}

Cost gels(int m, int n) {
    const int block = BENCH_FIND(ours(), magma_get_dgeqrf_nb)(m, n);
    const int lwork = (m - n + block) * (1 + block) + block;
    const std::unique_ptr<double[]> work(new double[lwork]);
    return solving({m, n}, 1, [&](double* a, double* b) {
        int info;
        return BENCH_FIND(ours(), magma_dgels_gpu)(MagmaNoTrans, m, n, 1, a, m, b, m, work.get(),
                                                   lwork, &info);
    });
}

Cost syevd(int n) {
    HermitianProblem<double> it(Driver::evd_gpu, n);
    return cost_of(it.trial(), it.call(ours()), it.on_device.bytes());
}

Cost gesdd(int n) {
    SvdProblem<double> it(n, n, MagmaSomeVec);
    const Trial trial{[&] { it.restore(); }, [&](const std::string& who) { it.check(who); }};
    return cost_of(trial, it.gesdd(ours()), it.input.size() * sizeof(double));
}

Cost batched(const std::string& name, int n, int count) {
    const BatchedWork work = batched_work(name, n, count);
    const Queue queue(ours());
    return cost_of(work.trial, [&] { work.call(queue); }, work.bytes);
}

/// The arithmetic grows as size to the `power`, and `share` times the operands may be taken.
void compare(const std::string& name, int usual, int power, double share,
             const std::function<Cost(int)>& measure) {
    if (options().quick) usual /= 4;
    const Cost small = measure(usual), large = measure(10 * usual);
    const double growth = std::pow(10, power);
    const std::string work = format("%s %d", name.c_str(), 10 * usual);
    report::row({work, "s", large.seconds, NAN, NAN, "t/growth",
                 large.seconds / small.seconds / growth, at_most(1.1)});
    const double allowed = std::floor(share * large.operand_bytes / MiB) + 64;
    report::row(memory_used(work, large.extra_bytes, at_most(allowed)));
}

void run() {
    compare("dgesv_gpu, n", 4096, 3, 0.1, [](int n) { return gesv(n, 1); });
    compare("dgesv_gpu 2048, nrhs", 16'384, 1, 0.1, [](int sides) { return gesv(2048, sides); });
    compare("dposv_gpu, n", 4096, 3, 0.1, posv);
    compare("dgels_gpu, n", 2048, 3, 0.1, [](int n) { return gels(n, n); });
    compare("dgels_gpu m x 256, m", 100'000, 1, 0.5, [](int m) { return gels(m, 256); });
    // A copy, and the four matrices of divide and conquer.
    compare("dsyevd_gpu, n", 1024, 3, 5.1, syevd);
    // The matrix itself, its vectors, a copy for the proof, and the polar method's five.
    compare("dgesdd, n", 512, 3, 10, gesdd);
    for (const std::string name : {"dgetrf", "dpotrf", "dgeqrf", "dgemm"}) {
        compare(name + " 32 x", 50'000, 1, 0, [&](int count) { return batched(name, 32, count); });
        compare(name + " 256 x", 1000, 1, 0, [&](int count) { return batched(name, 256, count); });
    }
}

BENCH_SUITE(Process::fresh, run);

}  // namespace
}  // namespace bench
