// Eigenvalues and vectors of general matrices against MAGMA, and small ones against LAPACK too.

#include "cuda/solver.h"
#include "harness/data.h"
#include "harness/openblas.h"

namespace bench {
namespace {

using LapackGeev = void(const char*, const char*, const int*, double*, const int*, double*, double*,
                        double*, const int*, double*, const int*, double*, const int*, int*, size_t,
                        size_t);

template <class T>
class Geev {
public:
    Geev(int n, bool wants_left)
        : n_(n),
          wants_left_(wants_left),
          original_(n * n),
          left_(n * n),
          right_(n * n),
          w_(n),
          work_(n * 300 + 5000),
          imaginary_(2 * n) {
        const auto parts = random_values<double>(2 * original_.size());
        for (size_t i = 0; i < original_.size(); ++i)
            original_[i] = narrow<T>({parts[2 * i], parts[2 * i + 1]});
        restore();
    }

    std::string name() const {
        return format("%cgeev %s %d", letter<T>, wants_left_ ? "left and right" : "right", n_);
    }

    Trial trial() {
        return {[this] { restore(); }, [this](const std::string& who) { check(who); }};
    }

    void solve(const Library& library) {
        const auto geev = BENCH_SDCZ(library, magma_sgeev, magma_dgeev, magma_cgeev, magma_zgeev);
        const magma_vec_t jobvl = wants_left_ ? MagmaVec : MagmaNoVec;
        int info = 0;
        if constexpr (is_complex<T>)
            geev(jobvl, MagmaVec, n_, a_.data(), n_, w_.data(), left_.data(), n_, right_.data(), n_,
                 work_.data(), lwork(), imaginary_.data(), &info);
        else
            geev(jobvl, MagmaVec, n_, a_.data(), n_, w_.data(), imaginary_.data(), left_.data(), n_,
                 right_.data(), n_, work_.data(), lwork(), &info);
        require_no_info(info);
    }

    void solve(LapackGeev* geev) {
        const int size = lwork();
        int info = 0;
        geev(wants_left_ ? "V" : "N", "V", &n_, a_.data(), &n_, w_.data(), imaginary_.data(),
             left_.data(), &n_, right_.data(), &n_, work_.data(), &size, &info, 1, 1);
        require_no_info(info);
    }

private:
    int lwork() const { return static_cast<int>(work_.size()); }
    void restore() { a_ = original_; }

    double height(int j) const { return is_complex<T> ? 0.0 : double{imaginary_[j]}; }

    /// The sum of x[j] times vector j.
    Probe combined(const std::vector<T>& vectors, const Probe& x) const {
        const std::complex<double> unit(0, 1);
        Probe y(n_);
        for (int j = 0; j < n_; ++j) {
            const auto weight = height(j) > 0   ? x[j] + x[j + 1]
                                : height(j) < 0 ? unit * (x[j - 1] - x[j])
                                                : x[j];
            for (int i = 0; i < n_; ++i) y[i] += widen(vectors[i + j * n_]) * weight;
        }
        return y;
    }

    /// A V x against V W x, and the same for the adjoint.
    void check(const std::string& who) const {
        const DeviceMatrix<T> a(n_, n_);
        a.copy_from(original_.data());
        for (const bool is_left : {false, true}) {
            if (is_left && !wants_left_) continue;
            const Probe x = random_probe<T>(n_);
            Probe scaled(n_);
            for (int j = 0; j < n_; ++j) {
                const auto value = widen(w_[j]) + std::complex<double>(0, height(j));
                scaled[j] = (is_left ? std::conj(value) : value) * x[j];
            }
            const std::vector<T>& vectors = is_left ? left_ : right_;
            // A real matrix acts on real parts alone.
            const Probe expected = DeviceMatrix<T>(combined(vectors, scaled)).column(0);
            if (!(norm(expected) > 0)) throw std::runtime_error(who + " gave no vectors");
            require_same_action<T>(
                who, a.times(combined(vectors, x), is_left ? CUBLAS_OP_C : CUBLAS_OP_N), expected);
        }
    }

    const int n_;
    const bool wants_left_;
    std::vector<T> original_, a_, left_, right_, w_, work_;
    std::vector<Real<T>> imaginary_;
};

template <class T>
void against_magma(int n, bool wants_left, Target target = {}) {
    Geev<T> geev(n, wants_left);
    const Trial trial = geev.trial();
    Samples magma;
    if (target.is_set())
        magma = trial.best_of_magma({[&](const Library& library) { geev.solve(library); }});
    const Sampler us = trial.sampler("magmars", [&] { geev.solve(ours()); });
    const Samples times = interleave({us}, {1, 0.05})[0];
    if (!magma.empty()) magma.resize(times.size(), magma[0]);
    report::row(
        speed_over_magma(geev.name(), {times, {}, magma}, options().quick ? Target{} : target));
}

/// OpenBLAS takes the vendor's place.
void against_lapack(int n) {
    Geev<double> geev(n, false);
    const Trial trial = geev.trial();
    Sampler lapack;
    if (const Library* openblas = openblas_on_our_threads())
        lapack = trial.sampler(
            "OpenBLAS", [&, dgeev = openblas->find<LapackGeev>("dgeev_")] { geev.solve(dgeev); });
    const Samples magma =
        trial.best_of_magma({[&](const Library& library) { geev.solve(library); }});
    const Times times = race(trial.sampler("magmars", [&] { geev.solve(ours()); }), lapack, magma);
    report::row(speed_over_vendor(geev.name() + " (LAPACK)", times, at_least(0.8)));
    report::row(speed_over_magma(geev.name(), times, at_least(0.8)));
}

void report_memory(int n, bool wants_left) {
    Geev<double> geev(n, wants_left);
    empty_workspace_pool();
    Geev<double>(512, wants_left).solve(ours());
    report::row(memory_used(geev.name(), extra_device_memory([&] { geev.solve(ours()); })));
}

void run() {
    const int n = options().quick ? 512 : 2048;
    for (const int small : {16, 32, 64, 128}) against_lapack(small);
    against_magma<double>(n, false, at_least(4));
    against_magma<double>(n, true);
    against_magma<cuDoubleComplex>(256, false);
    for (const bool wants_left : {false, true})
        report_memory(options().quick ? 768 : n, wants_left);
}

BENCH_SUITE(Process::shared, run);

}  // namespace
}  // namespace bench
