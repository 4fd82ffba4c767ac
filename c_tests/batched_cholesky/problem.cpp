#include "batched_cholesky/problem.hpp"

#include <algorithm>
#include <cmath>

namespace {

Wide times(Wide value, double factor) { return {value.re * factor, value.im * factor}; }

// Stricter than LAPACK's test by the root of the order, which these matrices allow.
Verdict is_close(const Dense& expected, const Dense& actual) {
    return within_threshold(residual_ratio(expected, actual) * std::sqrt(expected.rows));
}

Dense square_times(const Dense& lower, const Dense& x) {
    return product(lower, product(op('C', lower), x));
}

Dense completed(Dense lower) {
    for (int col = 0; col < lower.cols; ++col) {
        lower(col, col).im = 0;
        for (int row = col + 1; row < lower.rows; ++row)
            lower(col, row) = {lower(row, col).re, -lower(row, col).im};
    }
    return lower;
}

// Both are first scaled to a unit diagonal, so that small rows count as much as large ones.
void check_factor(Dense a, Dense factor) {
    std::vector<double> scales;
    for (int k = 0; k < a.rows; ++k) {
        REQUIRE(factor(k, k).re > 0 && (factor(k, k).im == 0 || on_peer()));
        scales.push_back(1 / std::sqrt(a(k, k).re));
    }
    for (int col = 0; col < a.cols; ++col)
        for (int row = col; row < a.rows; ++row) {
            a(row, col) = times(times(a(row, col), scales[row]), scales[col]);
            factor(row, col) = times(factor(row, col), scales[row]);
        }
    Dense probe = Matrix<double>::random(a.rows, 2);
    probe.epsilon = a.epsilon;
    CHECK(is_close(product(completed(a), probe), square_times(factor, probe)));
}

bool is_finite(const Dense& a) {
    return std::all_of(a.entries.begin(), a.entries.end(),
                       [](Wide x) { return std::isfinite(x.re) && std::isfinite(x.im); });
}

}  // namespace

struct Problem::OnDevice {
    OnDevice(const Problem& problem, int count)
        : a(problem.a_, count),
          b(problem.b_, count),
          infos(DeviceIntegers::unset(a.count)),
          call{problem.uplo_, 0,      problem.nrhs_, a.as<void>(), a.ld,    b.as<void>(),
               b.ld,          orders, ldas,          infos,        a.count, queue} {
        for (const HostArray& member : problem.a_) call.n = std::max(call.n, member.rows);
    }

    DeviceArrays a, b;
    const DeviceIntegers infos, orders = a.all_rows(), ldas = a.all_lds();
    const Queue queue;
    Call call;
};

Problem::Problem(const Doors& doors, Job job, magma_uplo_t uplo, int nrhs)
    : doors_(doors), job_(job), uplo_(uplo), nrhs_(nrhs) {
    if (uplo == MagmaUpper && job != Job::potrs) ours_only("MAGMA factors no upper triangle");
}

Problem& Problem::add(int n, int padding, double scale) {
    a_.emplace_back(doors_.element_size, doors_.real_size, n, n, padding);
    b_.emplace_back(doors_.element_size, doors_.real_size, n, nrhs_,
                    padding == 0 ? 0 : padding + 2);
    b_.back().randomize();
    infos_.push_back(0);
    const auto random = Matrix<magmaDoubleComplex>::random(n, n, 0);
    // A factorization must ignore the diagonal's imaginary parts.
    const double imaginary = job_ == Job::potrs || on_peer() ? 0 : scale;
    for (int col = 0; col < n; ++col) {
        set(col, col, {scale * (1.5 + random(col, col).x / 2), imaginary});
        for (int row = col + 1; row < n; ++row)
            set(row, col, times(random(row, col), scale / (3 * std::sqrt(n) + 1)));
    }
    return *this;
}

Problem& Problem::set(int row, int col, Wide value) {
    if (uplo_ == MagmaLower) a_.back().set(row, col, value);
    else a_.back().set(col, row, {value.re, -value.im});
    return *this;
}

Problem& Problem::expect_info(int info) {
    infos_.back() = info;
    return *this;
}

Problem& Problem::grade(double first, double last) {
    const int n = a_.back().rows;
    const Dense plain = lower(a_.back(), n);
    const auto factor = [&](int k) { return k < n / 2 ? first : last; };
    for (int col = 0; col < n; ++col)
        for (int row = col; row < n; ++row)
            set(row, col, times(times(plain(row, col), factor(row)), factor(col)));
    return *this;
}

void Problem::lend(Callback<Call&> use) const {
    OnDevice device(*this, -1);
    use(device.call);
}

void Problem::run(int count) const {
    run_with(count, [&](Call& call) { CHECK_EQ(doors_.enter(job_, call), 0); });
}

void Problem::run_with(int count, Callback<Call&> use) const {
    OnDevice device(*this, count);
    NOTE("%s, %s, n = %d, nrhs = %d, %d members", doors_.name(job_),
         uplo_ == MagmaLower ? "lower" : "upper", device.call.n, nrhs_, device.call.count);
    // MAGMA's variable-size routines write an info only on failure.
    if (on_peer()) magma_memset(device.infos, 0, size_t(device.call.count) * sizeof(int));
    use(device.call);

    const Region triangle = uplo_ == MagmaLower ? Region::lower : Region::upper;
    device.a.download(job_ == Job::potrs ? Region::nothing : triangle);
    device.b.download();
    const std::vector<int> infos = device.infos.values();
    for (size_t i = 0; i < infos.size() && job_ != Job::potrs; ++i) {
        if (infos[i] == infos_[i % infos_.size()]) continue;
        NOTE("member %zu", i);
        REQUIRE(equal(infos[i], infos_[i % infos_.size()]));
    }
    for (int i : distinct_members({&device.a, &device.b})) {
        NOTE("member %d", i);
        check(size_t(i) % a_.size(), device.a.downloaded(i), device.b.downloaded(i));
    }
}

void Problem::check(size_t source, const HostArray& a_after, const HostArray& b_after) const {
    const int n = a_after.rows, info = infos_[source];
    const Dense given = lower(a_[source], n);
    if (info > 0) {
        if (on_peer()) return;
        CHECK(!is_finite(given) || is_finite(lower(a_after, n)));
        if (info > 1) check_factor(lower(a_[source], info - 1), lower(a_after, info - 1));
        return;
    }
    if (n > 0 && job_ != Job::potrs) check_factor(given, lower(a_after, n));
    if (n == 0 || nrhs_ == 0) return;
    CHECK(is_close(b_[source], job_ == Job::potrs ? square_times(given, b_after)
                                                  : product(completed(given), b_after)));
}

// The leading part of the stored triangle, as a lower one.
Dense Problem::lower(const HostArray& stored, int order) const {
    const Dense all = op(uplo_ == MagmaLower ? 'N' : 'C', stored);
    Dense part(order, order, all.epsilon);
    for (int col = 0; col < order; ++col) std::copy_n(&all(col, col), order - col, &part(col, col));
    return part;
}
