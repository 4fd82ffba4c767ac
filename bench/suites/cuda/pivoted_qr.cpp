// QR with column pivoting against MAGMA; cuSOLVER has none.

#include "cuda/solver.h"

namespace bench {
namespace {

template <class T>
class PivotedQr {
public:
    explicit PivotedQr(int n)
        : n_(n), original_(n, n), a_(n, n), tau_(n, 1), work_(n + 256, 80), jpvt_(n) {}

    void restore() {
        a_.copy_from(original_.data());
        std::fill(jpvt_.begin(), jpvt_.end(), 0);
    }

    void factor(const Library &library) {
        const auto geqp3 = BENCH_SDCZ(library, magma_sgeqp3_gpu, magma_dgeqp3_gpu, magma_cgeqp3_gpu,
                                      magma_zgeqp3_gpu);
        const int lwork = work_.rows * work_.cols;
        int info = 0;
        if constexpr (is_complex<T>)
            geqp3(n_, n_, a_.data(), n_, jpvt_.data(), tau_.data(), work_.data(), lwork, nullptr,
                  &info);
        else
            geqp3(n_, n_, a_.data(), n_, jpvt_.data(), tau_.data(), work_.data(), lwork, &info);
        require_no_info(info);
    }

    /// A P x against Q R x.
    void check(const std::string &who) const {
        const Probe x = random_probe<T>(n_), tau = tau_.column(0);
        Probe permuted(n_), y = a_.triangle_times(CUBLAS_FILL_MODE_UPPER, CUBLAS_DIAG_NON_UNIT, x);
        for (int j = n_ - 1; j >= 0; --j) {
            permuted.at(jpvt_[j] - 1) = x[j];
            Probe v = a_.column(j);
            v[j] = 1;
            std::complex<double> product = 0;
            for (int i = j; i < n_; ++i) product += std::conj(v[i]) * y[i];
            product *= tau[j];
            for (int i = j; i < n_; ++i) y[i] -= v[i] * product;
        }
        require_same_action<T>(who, y, original_.times(permuted));
    }

private:
    const int n_;
    const DeviceMatrix<T> original_, a_, tau_, work_;
    std::vector<int> jpvt_;
};

template <class T>
void measure(bool has_target) {
    const int n = options().quick ? 1024 : 4096;
    PivotedQr<T> qr(n);
    const Trial trial{[&] { qr.restore(); }, [&](const std::string &who) { qr.check(who); }};
    Samples magma;
    if (has_target && real_magma()) {
        PivotedQr<T> warm_up(128);
        warm_up.restore();
        warm_up.factor(*real_magma());
        magma = trial.best_of_magma({[&](const Library &library) { qr.factor(library); }});
    }
    const Times times = race(trial.sampler("magmars", [&] { qr.factor(ours()); }), {}, magma);
    report::row(speed_over_magma(format("%cgeqp3_gpu %d", letter<T>, n), times,
                                 has_target ? at_least(1) : Target{}));
}

void run() {
    measure<double>(true);
    measure<float>(false);
    measure<cuFloatComplex>(false);
    measure<cuDoubleComplex>(false);
}

BENCH_SUITE(Process::shared, run);

}  // namespace
}  // namespace bench
