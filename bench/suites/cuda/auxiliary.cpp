// Routines that only move memory, against a copy on the device.

#include "cuda/matrix.h"

namespace bench {
namespace {

template <class T>
class Comparison {
public:
    explicit Comparison(int n) : n_(n), a_(n, n), b_(n, n), work_(Memory::device, n) {}

    void run() {
        const Probe x = random_probe<T>(n_), ax = a_.times(x);
        compare(
            "lacpy", 2,
            [&](const Queue& queue) {
                BENCH_SDCZ(queue.library, magmablas_slacpy, magmablas_dlacpy, magmablas_clacpy,
                           magmablas_zlacpy)(MagmaFull, n_, n_, a_.data(), n_, b_.data(), n_,
                                             queue);
            },
            [&] { require_same_action<T>("lacpy", b_.times(x), ax); });
        compare(
            "laset", 1,
            [&](const Queue& queue) {
                BENCH_SDCZ(queue.library, magmablas_slaset, magmablas_dlaset, magmablas_claset,
                           magmablas_zlaset)(MagmaFull, n_, n_, narrow<T>(0), one_, b_.data(), n_,
                                             queue);
            },
            [&] { require_same_action<T>("laset", b_.times(x), x); });
        Probe sum = ax;
        for (int i = 0; i < n_; ++i) sum[i] += x[i];
        compare(
            "geadd", 3,
            [&](const Queue& queue) {
                BENCH_SDCZ(queue.library, magmablas_sgeadd, magmablas_dgeadd, magmablas_cgeadd,
                           magmablas_zgeadd)(n_, n_, one_, a_.data(), n_, b_.data(), n_, queue);
            },
            [&] { require_same_action<T>("geadd", b_.times(x), sum); });
        compare(
            "transpose", 2,
            [&](const Queue& queue) {
                BENCH_SDCZ(queue.library, magmablas_stranspose, magmablas_dtranspose,
                           magmablas_ctranspose,
                           magmablas_ztranspose)(n_, n_, a_.data(), n_, b_.data(), n_, queue);
            },
            [&] { require_same_action<T>("transpose", b_.times(x, CUBLAS_OP_T), ax); });
        compare_norms();
    }

private:
    using Call = std::function<void(const Queue&)>;

    /// Of a matrix whose rows are all the same, so that the host can know the norms.
    void compare_norms() {
        const Probe row = random_probe<T>(n_);
        const DeviceMatrix<T> ones(Probe(n_, 1)), entries(row);
        const T zero = narrow<T>(0);
        BENCH_CUDA(pick<T>(cublasSgemm, cublasDgemm, cublasCgemm, cublasZgemm)(
            checker(), CUBLAS_OP_N, CUBLAS_OP_T, n_, n_, 1, &one_, ones.data(), n_, entries.data(),
            n_, &zero, b_.data(), n_));
        synchronize();
        double sum = 0, largest = 0;
        for (auto entry : row) sum += std::abs(entry), largest = std::max(largest, std::abs(entry));
        compare_norm("lange 1", MagmaOneNorm, n_ * largest);
        compare_norm("lange I", MagmaInfNorm, sum);
        compare_norm("lange F", MagmaFrobeniusNorm, std::sqrt(n_) * norm(row));
        compare_norm("lange M", MagmaMaxNorm, largest);
    }

    void compare_norm(const char* name, magma_norm_t kind, double expected) {
        double found = NAN;
        compare(
            name, 1,
            [&](const Queue& queue) {
                found = double{BENCH_SDCZ(queue.library, magmablas_slange, magmablas_dlange,
                                          magmablas_clange, magmablas_zlange)(
                    kind, n_, n_, b_.data(), n_, work_.data(), n_, queue)};
            },
            [&] { require_same_action<T>(name, {found}, {expected}, std::sqrt(n_) * expected); });
    }

    /// `passes` counts the matrices that a call reads and writes. The vendor is a copy of as many
    /// bytes.
    void compare(const char* name, int passes, const Call& call, const Work& check) {
        call(queue_);
        synchronize();
        check();
        const Work copy = [&] {
            BENCH_CUDA(
                cudaMemcpyAsync(spare_.data(), a_.data(), a_.bytes(), cudaMemcpyDeviceToDevice));
        };
        const Work by_magma = magma_ ? Work([&] { call(*magma_); }) : Work();
        if (by_magma) by_magma();
        copy();
        synchronize();
        const auto times = interleave({device_sampler([&] { call(queue_); }, 4),
                                       device_sampler(copy, 4), device_sampler(by_magma, 1)},
                                      {6, 0});
        Samples at_copy_speed = times[1];
        for (double& time : at_copy_speed) time *= passes / 2.0;
        report::row(speed_over_vendor(format("%c%s %d", letter<T>, name, n_),
                                      {times[0], at_copy_speed, times[2]},
                                      if_double<T>(at_least(0.8))));
    }

    const int n_;
    const T one_ = narrow<T>(1);
    const DeviceMatrix<T> a_, b_, spare_{n_, n_};
    const Array<Real<T>> work_;
    const Queue queue_{ours()};
    const std::unique_ptr<Queue> magma_ = real_magma_queue();
};

void run() {
    in_each_precision([](auto zero) { Comparison<decltype(zero)>(16384).run(); });
}

BENCH_SUITE(Process::shared, run);

}  // namespace
}  // namespace bench
