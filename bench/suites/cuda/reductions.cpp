// The reductions to condensed forms, and a product with their Q, from host memory against MAGMA.

#include <numeric>

#include "cuda/solver.h"
#include "harness/data.h"

namespace bench {
namespace {

/// Each result is checked by its Frobenius norm, which unitary transformations keep.
class Reductions {
public:
    explicit Reductions(int n) : n_(n), input_(random_values<double>(size_t{1} * n * n)) {
        for (int j = 0; j < n; ++j)
            for (int i = 0; i < j; ++i) input_[i + j * n] = input_[j + i * n];
    }

    void measure_all() {
        measure("dgebrd", 0, 1, [&](const Library& library) {
            BENCH_FIND(library, magma_dgebrd)(n_, n_, a_.data(), n_, d_.data(), e_.data(),
                                              tau_.data(), tau_p_.data(), work_.data(), lwork_,
                                              &info_);
        });
        measure("dgehrd2", 1, n_, [&](const Library& library) {
            BENCH_FIND(library, magma_dgehrd2)(n_, 1, n_, a_.data(), n_, tau_.data(), work_.data(),
                                               lwork_, &info_);
        });
        const auto sytrd = [&](const Library& library) {
            BENCH_FIND(library, magma_dsytrd)(MagmaLower, n_, a_.data(), n_, d_.data(), e_.data(),
                                              tau_.data(), work_.data(), lwork_, &info_);
        };
        measure("dsytrd", 1, 0, sytrd);
        a_ = input_;
        sytrd(ours());
        auto reflectors = a_;
        measure("dormtr", n_, n_, [&](const Library& library) {
            BENCH_FIND(library, magma_dormtr)(MagmaLeft, MagmaLower, MagmaNoTrans, n_, n_,
                                              reflectors.data(), n_, tau_.data(), a_.data(), n_,
                                              work_.data(), lwork_, &info_);
        });
    }

private:
    /// The result has these many diagonals below and above; none above means that it is symmetric.
    void check(const std::string& who, int below, int above) const {
        require_no_info(info_);
        double squares = 0;
        for (int j = 0; j < n_; ++j)
            for (int i = std::max(0, j - above); i < std::min(n_, j + below + 1); ++i)
                squares += (above == 0 && i != j ? 2 : 1) * a_[i + j * n_] * a_[i + j * n_];
        const double expected =
            std::inner_product(input_.begin(), input_.end(), input_.begin(), 0.0);
        require_within(who, {squares}, {expected}, 30 * n_ * 0x1p-53 * expected);
    }

    void measure(const char* name, int below, int above,
                 const std::function<void(const Library&)>& call) {
        const Trial trial{[&] { a_ = input_; },
                          [&](const std::string& who) { check(who, below, above); }};
        const Samples magma = trial.best_of_magma({call});
        const Sampler us = trial.sampler("magmars", [&] { call(ours()); });
        report::row(speed_over_magma(format("%s %d", name, n_), race(us, {}, magma)));
    }

    const int n_, lwork_ = 256 * n_;
    std::vector<double> input_, a_;
    std::vector<double> d_ = std::vector<double>(n_), e_ = d_, tau_ = d_, tau_p_ = d_;
    std::vector<double> work_ = std::vector<double>(lwork_);
    int info_ = 0;
};

void run() {
    Reductions(64).measure_all();
    if (!options().quick) Reductions(1024).measure_all();
}

BENCH_SUITE(Process::shared, run);

}  // namespace
}  // namespace bench
