#pragma once

#include "cuda/positive_definite.h"

namespace bench {

enum class Driver { evd, evd_gpu, evdx, evdx_gpu, evr, evx, gvd, gvdx };

/// A random eigenproblem for one of MAGMA's Hermitian drivers. Those with a range get the lowest
/// tenth of the spectrum.
template <class T>
class HermitianProblem {
public:
    HermitianProblem(Driver which, int order, magma_vec_t job = MagmaVec,
                     magma_uplo_t triangle = MagmaLower)
        : driver(which), n(order), jobz(job), uplo(triangle), on_device(n, n), w(n) {}

    std::string name() const {
        const char* stems[] = {"evd", "evd_gpu", "evdx", "evdx_gpu", "evr", "evx", "gvd", "gvdx"};
        return format("%c%s%s %c%c %d", letter<T>, is_complex<T> ? "he" : "sy", stems[int(driver)],
                      jobz == MagmaVec ? 'V' : 'N', uplo == MagmaLower ? 'L' : 'U', n);
    }

    void restore() {
        if (is_on_device()) return on_device.copy_from(input_.data());
        a_ = a_input_, b_ = b_input_;
    }

    /// The call, with the look-up of its function already done.
    Work call(const Library& library) {
        const auto with_workspaces = [this](auto routine, auto... leading) {
            int info;
            if constexpr (is_complex<T>)
                routine(leading..., work_.get(), lwork_, rwork_.get(), lwork_, iwork_.data(),
                        liwork_, &info);
            else routine(leading..., work_.get(), lwork_, iwork_.data(), liwork_, &info);
            require_no_info(info);
        };
        const auto bind = [=](auto routine, auto... leading) -> Work {
            return [=] { with_workspaces(routine, leading...); };
        };
        T *a = a_.data(), *b = b_.data(), *da = on_device.data();
        const Real<T> none = 0;
        switch (driver) {
            case Driver::evd:
                return bind(
                    BENCH_SDCZ(library, magma_ssyevd, magma_dsyevd, magma_cheevd, magma_zheevd),
                    jobz, uplo, n, a, n, w.data());
            case Driver::evd_gpu:
                return bind(BENCH_SDCZ(library, magma_ssyevd_gpu, magma_dsyevd_gpu,
                                       magma_cheevd_gpu, magma_zheevd_gpu),
                            jobz, uplo, n, da, n, w.data(), a, n);
            case Driver::evdx:
                return bind(
                    BENCH_SDCZ(library, magma_ssyevdx, magma_dsyevdx, magma_cheevdx, magma_zheevdx),
                    jobz, MagmaRangeI, uplo, n, a, n, none, none, 1, count(), &found_, w.data());
            case Driver::evdx_gpu:
                return bind(BENCH_SDCZ(library, magma_ssyevdx_gpu, magma_dsyevdx_gpu,
                                       magma_cheevdx_gpu, magma_zheevdx_gpu),
                            jobz, MagmaRangeI, uplo, n, da, n, none, none, 1, count(), &found_,
                            w.data(), a, n);
            case Driver::gvd:
                return bind(
                    BENCH_SDCZ(library, magma_ssygvd, magma_dsygvd, magma_chegvd, magma_zhegvd), 1,
                    jobz, uplo, n, a, n, b, n, w.data());
            case Driver::gvdx:
                return bind(
                    BENCH_SDCZ(library, magma_ssygvdx, magma_dsygvdx, magma_chegvdx, magma_zhegvdx),
                    1, jobz, MagmaRangeI, uplo, n, a, n, b, n, none, none, 1, count(), &found_,
                    w.data());
            default:
                break;
        }
        if constexpr (std::is_same_v<T, magmaDoubleComplex>) {
            if (driver == Driver::evr)
                return bind(BENCH_FIND(library, magma_zheevr), jobz, MagmaRangeI, uplo, n, a, n,
                            none, none, 1, count(), none, &found_, w.data(), z_.data(), n,
                            notes_.data());
            return [=, heevx = BENCH_FIND(library, magma_zheevx)] {
                int info;
                require_no_info(heevx(jobz, MagmaRangeI, uplo, n, a, n, none, none, 1, count(),
                                      none, &found_, w.data(), z_.data(), n, work_.get(), lwork_,
                                      rwork_.get(), iwork_.data(), notes_.data(), &info));
            };
        }
        throw std::logic_error("no such driver in this precision");
    }

    /// Throws unless the last call's results are right.
    void check(const std::string& who) const {
        if (jobz == MagmaNoVec) return check_moments(who);
        const DeviceMatrix<T> x(n, count());
        x.copy_from(is_on_device() ? on_device.data() : has_z() ? z_.data() : a_.data());
        const Probe mix = random_probe<T>(count());
        Probe stretched = mix;
        for (int i = 0; i < count(); ++i) stretched[i] *= w[i];
        const auto weighted = [&](const Probe& y) {
            return is_generalized() ? metric_.times(y) : y;
        };
        require_same_action<T>(who, input_.times(x.times(mix)), weighted(x.times(stretched)));
        require_same_action<T>(who, x.times(weighted(x.times(mix)), CUBLAS_OP_C), mix,
                               10 * norm(mix));
    }

    void touch_workspaces() {
        std::fill_n(work_.get(), is_complex<T> ? lwork_ / 2 + n : lwork_, T{});
        if (is_complex<T>) std::fill_n(rwork_.get(), lwork_, Real<T>{});
    }

    Trial trial() {
        return {[this] { restore(); }, [this](const std::string& who) { check(who); }};
    }

    const Driver driver;
    const int n;
    const magma_vec_t jobz;
    const magma_uplo_t uplo;
    const DeviceMatrix<T> on_device;
    std::vector<Real<T>> w;

private:
    bool is_generalized() const { return driver >= Driver::gvd; }
    bool is_on_device() const { return driver == Driver::evd_gpu || driver == Driver::evdx_gpu; }
    bool has_z() const { return driver == Driver::evr || driver == Driver::evx; }
    int count() const {
        const bool is_whole =
            driver == Driver::evd || driver == Driver::evd_gpu || driver == Driver::gvd;
        return is_whole ? n : (n + 9) / 10;
    }

    /// The eigenvalues of a whole spectrum add up to the trace, and their squares to the entries'.
    void check_moments(const std::string& who) const {
        Probe expected(2), actual(2);
        for (const T& entry : a_input_) expected[1] += std::norm(widen(entry));
        for (int i = 0; i < n; ++i) {
            expected[0] += widen(a_input_[i + size_t{1} * i * n]);
            actual[0] += w[i], actual[1] += w[i] * w[i];
        }
        require_same_action<T>(who, actual, expected, n * norm(expected));
    }

    static DeviceMatrix<T> indefinite(int order) {
        const DeviceMatrix<T> a = positive_definite<T>(order);
        BENCH_CUDA(cudaMemset2D(a.data(), sizeof(T) * (order + 1), 0, sizeof(T), order));
        return a;
    }

    static std::vector<T> on_host(const DeviceMatrix<T>& a) {
        std::vector<T> entries(a.bytes() / sizeof(T));
        BENCH_CUDA(cudaMemcpy(entries.data(), a.data(), a.bytes(), cudaMemcpyDefault));
        return entries;
    }

    const DeviceMatrix<T> input_ = indefinite(n),
                          metric_ = positive_definite<T>(is_generalized() ? n : 1);
    const std::vector<T> a_input_ = on_host(input_), b_input_ = on_host(metric_);
    std::vector<T> a_ = a_input_, b_ = b_input_, z_ = std::vector<T>(has_z() ? a_.size() : 0);
    const int lwork_ = 2 * n * n + 72 * n, liwork_ = 10 * n;
    // MAGMA's page faults in these would count against it, so `touch_workspaces` takes them first.
    const std::unique_ptr<T[]> work_{new T[lwork_]};
    const std::unique_ptr<Real<T>[]> rwork_{new Real<T>[lwork_]};
    std::vector<int> iwork_ = std::vector<int>(liwork_), notes_ = iwork_;
    int found_ = 0;
};

}  // namespace bench
