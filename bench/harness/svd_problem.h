#pragma once

#include "harness/data.h"
#include "harness/precision.h"
#include "harness/suite.h"

namespace bench {

/// A random matrix on the host, with room for its thin SVD.
template <class T>
struct SvdProblem {
    SvdProblem(int rows, int cols, magma_vec_t job) : m(rows), n(cols), job(job) {
        const auto parts = random_values<Real<T>>(input.size() * sizeof(T) / sizeof(Real<T>));
        std::copy(parts.begin(), parts.end(), reinterpret_cast<Real<T>*>(input.data()));
        restore();
    }

    const int m, n, k = std::min(m, n);
    const magma_vec_t job;
    std::vector<T> input = std::vector<T>(size_t{1} * m * n), a;
    std::vector<T> u = std::vector<T>(size_t{1} * m * k), vt = std::vector<T>(size_t{1} * k * n);
    std::vector<Real<T>> s = std::vector<Real<T>>(k);
    /// What MAGMA documents for any job, which is more than LAPACK's best.
    std::vector<T> work = std::vector<T>(size_t{5} * k * k + size_t{128} * (m + n));
    std::vector<Real<T>> rwork =
        std::vector<Real<T>>(is_complex<T> ? size_t{7} * k * (std::max(m, n) + 1) : 0);
    std::vector<int> iwork = std::vector<int>(8 * k);
    int info = 0;

    std::string name(const char* routine) const {
        return format("%c%s %s, %s", letter<T>, routine,
                      (m == n ? format("%d", n) : format("%d x %d", m, n)).c_str(),
                      job == MagmaNoVec ? "values" : "vectors");
    }

    void restore() {
        a = input;
        std::fill(s.begin(), s.end(), Real<T>{0});
    }

    Work gesdd(const Library& library) {
        const auto routine =
            BENCH_SDCZ(library, magma_sgesdd, magma_dgesdd, magma_cgesdd, magma_zgesdd);
        return [this, routine] { call(routine, std::tuple(job), iwork.data()); };
    }

    Work gesvd(const Library& library) {
        const auto routine =
            BENCH_SDCZ(library, magma_sgesvd, magma_dgesvd, magma_cgesvd, magma_zgesvd);
        return [this, routine] { call(routine, std::tuple(job, job)); };
    }

    /// Throws unless the values have the matrix's norm, and the factors act as it does and are
    /// unitary on a probe.
    void check(const std::string& who) const {
        if (info != 0) throw std::runtime_error(format("%s gave info = %d", who.c_str(), info));
        if (!std::is_sorted(s.rbegin(), s.rend()))
            throw std::runtime_error(who + " gave unsorted values");
        const double unit = 4 * std::max(m, n) * double{std::numeric_limits<Real<T>>::epsilon()};
        const double size = norm(widened(input));
        require_within(who, {norm(widened(s))}, {size}, unit * size);
        if (job == MagmaNoVec) return;
        const Probe probe = widened(random_values<double>(n));
        Probe inner = times(vt, k, probe);
        require_within(who, {norm(times(u, m, inner))}, {norm(inner)}, unit * norm(inner));
        for (int i = 0; i < k; ++i) inner[i] *= double{s[i]};
        const Probe image = times(input, m, probe);
        require_within(who, times(u, m, inner), image, unit * norm(image));
    }

private:
    template <class Routine, class Jobs, class... Last>
    void call(Routine routine, Jobs jobs, Last... last) {
        const auto arrays = std::tuple(m, n, a.data(), m, s.data(), u.data(), m, vt.data(), k,
                                       work.data(), static_cast<int>(work.size()));
        const auto end = std::tuple(last..., &info);
        if constexpr (is_complex<T>)
            std::apply(routine, std::tuple_cat(jobs, arrays, std::tuple(rwork.data()), end));
        else std::apply(routine, std::tuple_cat(jobs, arrays, end));
    }

    static Probe times(const std::vector<T>& matrix, size_t rows, const Probe& x) {
        Probe y(rows);
        for (size_t j = 0; j < x.size(); ++j)
            for (size_t i = 0; i < rows; ++i) y[i] += widen(matrix[i + j * rows]) * x[j];
        return y;
    }
};

}  // namespace bench
