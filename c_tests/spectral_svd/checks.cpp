#include "checks.hpp"

#include <algorithm>
#include <cmath>
#include <complex>

#define lapack_complex_float std::complex<float>
#define lapack_complex_double std::complex<double>
#include <lapacke.h>

namespace {

void* first(HostArray& array) { return array.bytes.data() + array.guard; }

bool has_own_array(magma_vec_t job) { return job == MagmaAllVec || job == MagmaSomeVec; }

int vector_count(magma_vec_t job, int length, const HostArray& a) {
    return job == MagmaAllVec ? length : job == MagmaSomeVec ? std::min(a.rows, a.cols) : 0;
}

Dense leading_columns(Dense a, int cols) {
    a.cols = cols;
    a.entries.resize(size_t(a.rows) * cols);
    return a;
}

Dense scaled_columns(Dense a, const std::vector<double>& factors) {
    for (int j = 0; j < a.cols; ++j)
        for (int i = 0; i < a.rows; ++i)
            a(i, j) = {a(i, j).re * factors[j], a(i, j).im * factors[j]};
    return a;
}

Verdict same_values(const std::vector<double>& actual, const std::vector<double>& expected,
                    const Dense& a) {
    const double unit = std::max(a.rows, a.cols) * a.epsilon * expected[0];
    for (size_t i = 0; i < actual.size(); ++i)
        if (!(std::fabs(actual[i] - expected[i]) <= error_threshold * unit))
            return {false, format("value %zu is %.17g, not %.17g", i, actual[i], expected[i])};
    return true;
}

std::vector<double> lapack_values(Dense a) {
    std::vector<double> values(std::min(a.rows, a.cols));
    auto* entries = reinterpret_cast<std::complex<double>*>(a.entries.data());
    CHECK_EQ(LAPACKE_zgesdd(LAPACK_COL_MAJOR, 'N', a.rows, a.cols, entries, a.rows, values.data(),
                            nullptr, 1, nullptr, 1),
             0);
    return values;
}

// Without the other side: the columns of A V are orthogonal, and their lengths are the values.
void check_right_vectors(const Dense& a, const Dense& v, const std::vector<double>& values) {
    const Dense image = product(a, v);
    Dense gram = product(op('C', image), image);
    std::vector<double> lengths;
    for (int j = 0; j < v.cols; ++j) {
        lengths.push_back(std::sqrt(gram(j, j).re));
        gram(j, j) = 0;
    }
    CHECK(same_values(lengths, values, a));
    const double unit = std::max(a.rows, a.cols) * a.epsilon * values[0] * values[0];
    CHECK(norm1(gram) <= error_threshold * unit);
}

}  // namespace

int Driver::operator()(const Arguments& it) const {
    // Only the real MAGMA uses these.
    const size_t least = on_peer() ? std::max(std::min(it.m, it.n), 0) : 0;
    std::vector<double> rwork(7 * least * (std::max({it.m, it.n, 0}) + 1) + 1);
    std::vector<int> iwork(8 * least + 1);
    return call(it, rwork.data(), iwork.data());
}

HostArray Driver::matrix(int rows, int cols) const {
    return {element_size, real_size, rows, cols, default_padding};
}

HostArray Driver::with_spectrum(Spectrum spectrum, int rows, int cols) const {
    HostArray a = matrix(rows, cols);
    fill(a, spectrum, Structure::general);
    return a;
}

HostArray Driver::reals(int count) const { return {real_size, real_size, count, 1, 0}; }

Call::Call(const Driver& driver, const HostArray& input, magma_vec_t jobu, magma_vec_t jobvt)
    : driver(driver),
      input(input),
      left(driver.is_gesdd && jobu == MagmaOverwriteVec && input.rows < input.cols ? MagmaAllVec
                                                                                   : jobu),
      right(!driver.is_gesdd            ? jobvt
            : left == MagmaOverwriteVec ? MagmaAllVec
                                        : jobu),
      a(input),
      s(driver.reals(std::min(a.rows, a.cols))),
      u(driver.matrix(a.rows, vector_count(left, a.rows, a))),
      vt(driver.matrix(vector_count(right, a.cols, a), a.cols)),
      work(driver.matrix(1, 1)),
      blank_s(s),
      blank_u(u),
      blank_vt(vt) {
    const bool has_u = has_own_array(left), has_vt = has_own_array(right);
    arguments = {jobu,
                 jobvt,
                 a.rows,
                 a.cols,
                 first(a),
                 a.ld,
                 first(s),
                 has_u ? first(u) : nullptr,
                 has_u ? u.ld : 1,
                 has_vt ? first(vt) : nullptr,
                 has_vt ? vt.ld : 1,
                 first(work),
                 -1};
    // MAGMA's real gesdd leaves the query for an empty matrix unanswered.
    if (on_peer()) work.set(0, 0, 1);
    CHECK_EQ(run(), 0);
    CHECK(changed_only(Region::nothing, input, a));
    set_workspace(int(Dense(work)(0, 0).re));
}

void Call::set_workspace(int entries) {
    work = driver.matrix(entries, 1);
    // The routine reports the size here even if it then fails.
    work.set(0, 0, entries);
    arguments.work = first(work);
    arguments.lwork = entries;
}

void Call::check() const {
    CHECK(changed_only(Region::entries, input, a));
    CHECK(changed_only(Region::entries, blank_s, s));
    const int count = s.rows;
    CHECK(changed_only(count ? Region::entries : Region::nothing, blank_u, u));
    CHECK(changed_only(count ? Region::entries : Region::nothing, blank_vt, vt));
    if (count == 0) return;

    const double scale = unit_scale(input);
    const Dense original = sum(scale, input, 0, input);
    std::vector<double> values;
    for (const Wide& value : Dense(s).entries) values.push_back(value.re * scale);
    CHECK(std::is_sorted(values.rbegin(), values.rend()) && values.back() >= 0);

    const auto vectors = [&](magma_vec_t job, const Dense& own, char trans) {
        const Dense all =
            job == MagmaOverwriteVec ? leading_columns(op(trans, a), count) : op(trans, own);
        CHECK(has_orthonormal_columns(all));
        return leading_columns(all, count);
    };
    if (left != MagmaNoVec && right != MagmaNoVec) {
        const Dense rebuilt = product(scaled_columns(vectors(left, u, 'N'), values),
                                      op('C', vectors(right, vt, 'C')));
        CHECK(within_threshold(residual_ratio(original, rebuilt)));
        return;
    }
    CHECK(same_values(values, lapack_values(original), original));
    if (left != MagmaNoVec) check_right_vectors(op('C', original), vectors(left, u, 'N'), values);
    if (right != MagmaNoVec) check_right_vectors(original, vectors(right, vt, 'C'), values);
}

void check_svd(const Driver& driver, const HostArray& a, magma_vec_t jobu, magma_vec_t jobvt) {
    NOTE("%s, %d x %d, jobs %d and %d", driver.name, a.rows, a.cols, jobu, jobvt);
    Call call(driver, a, jobu, jobvt);
    if (CHECK_EQ(call.run(), 0)) call.check();
}
