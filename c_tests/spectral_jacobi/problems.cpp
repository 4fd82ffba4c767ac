#include "problems.hpp"

#include <algorithm>
#include <cmath>
#include <complex>

#define lapack_complex_float std::complex<float>
#define lapack_complex_double std::complex<double>
#include <lapacke.h>

namespace jacobi {
namespace {

bool is_finite(const Dense& a) {
    const auto is_number = [](Wide it) { return std::isfinite(it.re) && std::isfinite(it.im); };
    return std::all_of(a.entries.begin(), a.entries.end(), is_number);
}

bool is_all_nan(const Dense& a) {
    return std::all_of(a.entries.begin(), a.entries.end(),
                       [](Wide it) { return std::isnan(it.re); });
}

Dense times(double factor, const Dense& a) { return sum(factor, a, 0, a); }

// Descending singular values, or ascending eigenvalues.
std::vector<double> lapack_values(Dense a, Structure structure) {
    std::vector<double> values(size_t(std::min(a.rows, a.cols)));
    auto* entries = reinterpret_cast<std::complex<double>*>(a.entries.data());
    REQUIRE(equal(
        structure == Structure::hermitian
            ? LAPACKE_zheev(LAPACK_COL_MAJOR, 'N', 'L', a.rows, entries, a.rows, values.data())
            : LAPACKE_zgesdd(LAPACK_COL_MAJOR, 'N', a.rows, a.cols, entries, a.rows, values.data(),
                             nullptr, 1, nullptr, 1),
        0));
    return values;
}

// An error against LAPACK's bound for a, which is 0 for a zero matrix.
Verdict is_small(double error, const Dense& a) {
    return within_threshold(error == 0 ? 0
                                       : error / (std::max(a.rows, a.cols) * norm1(a) * a.epsilon));
}

// One member, scaled so that its checks cannot overflow.
struct Result {
    Result(const Dense& input, const Dense& found)
        : a(times(unit_scale(input), input)), values(times(unit_scale(input), found)) {}

    void check_values(Structure structure) const {
        const std::vector<double> expected = lapack_values(a, structure);
        const double direction = structure == Structure::hermitian ? 1 : -1;
        for (int i = 0; i < values.rows; ++i) {
            REQUIRE(is_small(std::fabs(values(i, 0).re - expected[size_t(i)]), a));
            REQUIRE(i == 0 || direction * (values(i, 0).re - values(i - 1, 0).re) >= 0);
            REQUIRE(structure == Structure::hermitian || values(i, 0).re >= 0);
        }
    }

    Dense weighted(Dense vectors, int power = 1) const {
        for (int j = 0; j < vectors.cols; ++j)
            for (int i = 0; i < vectors.rows; ++i) {
                const double weight = std::pow(values(j, 0).re, power);
                vectors(i, j) = {vectors(i, j).re * weight, vectors(i, j).im * weight};
            }
        return vectors;
    }

    Verdict is_rebuilt(const Dense& left, const Dense& right) const {
        return is_small(norm1(sum(1, a, -1, product(weighted(left), op('C', right)))), a);
    }

    // Whether op(A) op(A)ᴴ q = q S².
    Verdict has_vectors(char trans, const Dense& q) const {
        const Dense b = op(trans, a), image = product(b, product(op('C', b), q));
        const double error = norm1(sum(1, image, -1, weighted(q, 2)));
        return is_small(error == 0 ? 0 : error / norm1(op('C', a)), a);
    }

    const Dense a, values;
};

// Checks every info, and returns the members whose other results need a look.
std::vector<int> check_infos(const Problem& p, const Members& inputs,
                             std::initializer_list<const DeviceArrays*> outputs) {
    std::vector<int> expected;
    for (const HostArray& input : inputs) expected.push_back(!is_finite(input));
    const std::vector<int> found = p.infos.values();
    for (size_t i = 0; i < size_t(p.count); ++i)
        if (found[i] != expected[i % inputs.size()]) {
            NOTE("member %zu", i);
            REQUIRE(equal(found[i], expected[i % inputs.size()]));
        }
    return p.m == 0 || p.n == 0 ? std::vector<int>() : distinct_members(outputs);
}

Members triangles(Members members, magma_uplo_t uplo) {
    for (HostArray& a : members)
        for (int j = 0; j < a.cols; ++j) {
            for (int i = 0; i < a.rows; ++i)
                if (uplo == MagmaLower ? i < j : i > j) a.set(i, j, {NAN, NAN});
            // All ones are a NaN in either precision.
            std::fill_n(&a.bytes[a.offset(j, j) + a.real_size], a.element_size - a.real_size, 0xff);
        }
    return members;
}

Members blanks(Precision precision, const Members& members, int rows, int cols) {
    return Members(members.size(), precision.matrix(rows, cols));
}

int count_of(const Members& members, int count) { return count ? count : int(members.size()); }

}  // namespace

Members hard_members(Precision precision, int rows, int cols, Structure structure) {
    Members members;
    for (const Spectrum spectrum : spectra())
        fill(members.emplace_back(precision.matrix(rows, cols)), spectrum, structure);
    return members;
}

Members random_members(Precision precision, int count, int rows, int cols, Structure structure) {
    Members members(size_t(count), precision.matrix(rows, cols));
    for (HostArray& member : members) fill(member, Spectrum::random, structure);
    return members;
}

Problem::Problem(const Members& members, int count)
    : precision{members[0].element_size, members[0].real_size},
      m(members[0].rows),
      n(members[0].cols),
      count(count),
      inputs(members),
      a(members, count),
      values(blanks(precision.real(), members, std::min(m, n), 1), count),
      infos(DeviceIntegers::unset(count)) {}

Svd::Svd(const Members& members, int count, magma_vec_t jobu, magma_vec_t jobv)
    : Problem(members, count),
      jobu(jobu),
      jobv(jobv),
      u(blanks(precision, members, m, std::min(m, n)), count),
      v(blanks(precision, members, n, std::min(m, n)), count) {}

void Svd::check(bool is_u_over_a) {
    const bool with_u = jobu != MagmaNoVec, with_v = jobv != MagmaNoVec;
    const auto written = [](bool is) { return is ? Region::entries : Region::nothing; };
    a.download(written(is_u_over_a)), values.download();
    u.download(written(with_u && !is_u_over_a)), v.download(written(with_v));
    for (const int index : check_infos(*this, inputs, {&a, &values, &u, &v})) {
        NOTE("member %d", index);
        const Dense input = a.source(index), found = values.downloaded(index);
        const Dense left = (is_u_over_a ? a : u).downloaded(index), right = v.downloaded(index);
        if (!is_finite(input)) {
            CHECK(is_all_nan(found) && is_all_nan(left) && is_all_nan(right));
            continue;
        }
        const Result result(input, found);
        result.check_values(Structure::general);
        if (with_u) CHECK(has_orthonormal_columns(left));
        if (with_v) CHECK(has_orthonormal_columns(right));
        if (with_u && with_v) CHECK(result.is_rebuilt(left, right));
        else if (with_u) CHECK(result.has_vectors('N', left));
        else if (with_v) CHECK(result.has_vectors('C', right));
    }
}

Eigen::Eigen(const Members& members, int count, magma_uplo_t uplo, magma_vec_t jobz)
    : Problem(triangles(members, uplo), count), whole(members), uplo(uplo), jobz(jobz) {}

void Eigen::check() {
    a.download(jobz == MagmaVec ? Region::entries : Region::nothing), values.download();
    for (const int index : check_infos(*this, whole, {&a, &values})) {
        NOTE("member %d", index);
        const Dense input = whole[size_t(index) % whole.size()];
        const Dense found = values.downloaded(index), vectors = a.downloaded(index);
        if (!is_finite(input)) {
            CHECK(is_all_nan(found) && (jobz == MagmaNoVec || is_all_nan(vectors)));
            continue;
        }
        const Result result(input, found);
        result.check_values(Structure::hermitian);
        if (jobz == MagmaNoVec) continue;
        CHECK(has_orthonormal_columns(vectors));
        CHECK(result.is_rebuilt(vectors, vectors));
    }
}

Solver::Solver(Precision precision, SolveSvd svd, SolveEigen eigen)
    : precision(precision), svd_(svd), eigen_(eigen) {
    ours_only("MAGMA 2.9.0 has neither routine");
}

void Solver::svd(const Members& members, int count, magma_vec_t jobu, magma_vec_t jobv,
                 bool is_u_over_a) const {
    Svd problem(members, count_of(members, count), jobu, jobv);
    NOTE("SVD of %d x %d, count %d, jobs %d %d", problem.m, problem.n, problem.count, jobu, jobv);
    CHECK_EQ(svd_(problem, queue_, is_u_over_a), 0);
    problem.check(is_u_over_a);
}

void Solver::eigen(const Members& members, int count, magma_uplo_t uplo, magma_vec_t jobz) const {
    Eigen problem(members, count_of(members, count), uplo, jobz);
    NOTE("eigenvalues of order %d, count %d, uplo %d, job %d", problem.n, problem.count, uplo,
         jobz);
    CHECK_EQ(eigen_(problem, queue_), 0);
    problem.check();
}

}  // namespace jacobi
