#include "spectral_hermitian/problem.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <optional>

namespace {

Problem::Arrays no_arrays(Precision precision) {
    const HostArray empty = precision.matrix(0, 0);
    return {empty, empty, empty, empty, empty};
}

Dense first_columns(const HostArray& array, int count) {
    Dense columns(array);
    columns.cols = count;
    columns.entries.resize(size_t(columns.rows) * count);
    return columns;
}

// `after` with the first rows of its first columns as they were before.
HostArray restored(HostArray after, const HostArray& before, int rows, int cols) {
    for (int j = 0; j < cols && rows > 0; ++j)
        std::memcpy(&after.bytes[after.offset(0, j)], &before.bytes[after.offset(0, j)],
                    rows * after.element_size);
    return after;
}

double largest_size(const std::vector<double>& values) {
    return values.empty() ? 0 : std::max(std::fabs(values.front()), std::fabs(values.back()));
}

Verdict is_small(double error, double size, const Dense& a) {
    return within_threshold(error == 0 ? 0 : error / (size * a.rows * a.epsilon));
}

}  // namespace

int large_order() { return on_cpu() ? sized(70, 30) : 230; }

Problem::Problem(const Door& door, int n, Spectrum spectrum)
    : door(door),
      a(door.precision.matrix(n, n)),
      b(positive_definite(door.precision, door.is_generalized() ? n : 0)),
      before(no_arrays(door.precision)),
      after(before) {
    call.n = call.iu = n, call.il = 1, call.vu = 1;
    fill(a, spectrum, Structure::hermitian);
}

Problem& Problem::vary(int variant) {
    const magma_range_t ranges[] = {MagmaRangeI, MagmaRangeV, MagmaRangeAll};
    // MAGMA's two stages lack the upper triangle, and it often ignores a small matrix's range.
    if (variant % 2 == 1 && !(on_peer() && door.has("_2stage"))) call.uplo = MagmaUpper;
    if (door.has_range() && !(on_peer() && call.n <= 128)) call.range = ranges[variant % 3];
    if (variant / 6 % 2 == 1) call.jobz = MagmaNoVec;
    call.itype = 1 + variant / 2 % 3;
    return *this;
}

void Problem::lend(Callback<Call&> body) {
    const Precision precision = door.precision;
    const int n = call.n, in_z = door.has_z() ? n : 0;
    before = {stored(a, call.uplo), stored(b, call.uplo), precision.matrix(in_z, in_z),
              precision.reals(n), Matrix<int>(2 * in_z, 1)};
    after = before;
    std::optional<OnDevice> da, dz;
    if (door.is_on_device()) da.emplace(before.a), dz.emplace(before.z);
    call.a = da ? da->first() : first_of(after.a);
    call.z = dz ? dz->first() : first_of(after.z);
    call.b = first_of(after.b), call.w = first_of(after.w), call.notes = first_of(after.notes);
    call.lda = call.ldwa = call.ldwz = after.a.ld, call.ldb = after.b.ld, call.ldz = after.z.ld;

    set_documented_lengths(door, call);
    // Ours uses only the first entry of each.
    const auto room = [&](int length) {
        return Bytes(precision.element_size * (on_peer() ? length + 7 * n + 2 : 1));
    };
    Bytes work = room(call.lwork), rwork = room(call.lrwork), iwork = room(call.liwork);
    Bytes wa = room(n * call.ldwa), wz = wa;
    call.work = {work.data()}, call.rwork = {rwork.data()}, call.iwork = {iwork.data()};
    call.wa = {wa.data()}, call.wz = {wz.data()};
    body(call);
    if (da) after.a = da->fetch(), after.z = dz->fetch();
}

int Problem::attempt() {
    lend([&](Call& lent) { door.enter(lent); });
    return call.info;
}

// About the second quarter of the spectrum. Bounds by value lie in wide gaps.
void Problem::pick_bounds(const std::vector<double>& values, double unit) {
    const int n = call.n;
    const double size = largest_size(values), beyond = size == 0 ? 1 : 1.5 * size;
    int first = n / 4, end = std::min(n, n / 2 + 1);
    if (call.range == MagmaRangeAll) first = 0, end = n;
    if (call.range == MagmaRangeV) {
        const auto is_gap = [&](int i) {
            return i == 0 || i == n || values[i] - values[i - 1] > 1e-3 * size;
        };
        const auto bound = [&](int i) {
            return (i == 0 ? -beyond : i == n ? beyond : (values[i - 1] + values[i]) / 2) / unit;
        };
        while (!is_gap(first)) --first;
        while (!is_gap(end)) ++end;
        call.vl = bound(first), call.vu = bound(end);
    }
    call.il = first + 1, call.iu = end;
}

void Problem::run() {
    const int n = call.n, itype = call.itype;
    NOTE("%s, n %d, type %d, jobz %d, range %d, uplo %d", door.name.c_str(), n, itype, call.jobz,
         call.range, call.uplo);
    // The reference problem is scaled by `unit`, and its B by the square of `root`.
    double unit = unit_scale(a);
    Dense standard = times(unit, a);
    const double root = std::ldexp(1, std::ilogb(unit_scale(b)) / 2);
    const Dense factor = lower_factor(times(root * root, b));
    if (door.is_generalized()) {
        standard = reduced(itype, standard, factor);
        unit *= itype == 1 ? 1 / (root * root) : root * root;
    }
    const std::vector<double> expected = eigenvalues(standard);
    if (picks_bounds) pick_bounds(expected, unit);

    const int count = call.iu - call.il + 1;
    if (!CHECK_EQ(attempt(), 0) || (door.has_range() && !CHECK_EQ(call.mout, count))) return;
    if (!on_peer()) check_untouched(count);
    if (door.is_generalized())
        CHECK(within_threshold(residual_ratio(factor, times(root, as_lower(after.b, call.uplo)))));

    const Dense values = times(unit, after.w);
    for (int i = 0; i < count; ++i) {
        const double error = std::fabs(values(i, 0).re - expected[call.il - 1 + i]);
        if (!CHECK(is_small(error, largest_size(expected), standard))) return;
        if (i > 0) CHECK(values(i - 1, 0).re <= values(i, 0).re);
    }
    if (call.jobz == MagmaNoVec || count == 0) return;

    Dense vectors = first_columns(door.has_z() ? after.z : after.a, count);
    if (!on_peer()) check_notes(vectors);
    if (door.is_generalized())
        vectors = reduced_vectors(itype, times(itype == 3 ? root : 1 / root, vectors), factor);
    CHECK(has_orthonormal_columns(vectors));
    Dense residual = product(standard, vectors);
    for (int j = 0; j < count; ++j)
        for (int i = 0; i < n; ++i) {
            residual(i, j).re -= values(j, 0).re * vectors(i, j).re;
            residual(i, j).im -= values(j, 0).re * vectors(i, j).im;
        }
    CHECK(is_small(norm1(residual), norm1(standard), standard));
}

void Problem::check_untouched(int count) const {
    const int vectors = call.jobz == MagmaVec ? count : 0, in_z = door.has_z() ? vectors : 0;
    const auto rest = [&](HostArray Arrays::* array, Region region, int rows, int cols) {
        return changed_only(region, before.*array,
                            restored(after.*array, before.*array, rows, cols));
    };
    CHECK(rest(&Arrays::a, region_of(call.uplo), call.n, vectors - in_z));
    CHECK(rest(&Arrays::b, region_of(call.uplo), 0, 0));
    CHECK(rest(&Arrays::z, Region::nothing, call.n, in_z));
    CHECK(rest(&Arrays::w, Region::nothing, count, 1));
    CHECK(rest(&Arrays::notes, Region::nothing, door.has("vr") ? 2 * in_z : in_z, 1));
}

void Problem::check_notes(const Dense& vectors) const {
    const Matrix<int> notes(after.notes);
    for (int j = 0; j < vectors.cols; ++j) {
        if (door.has("vx")) CHECK_EQ(notes(j, 0), 0);
        if (door.has("vr")) CHECK(notes(2 * j, 0) == 1 && notes(2 * j + 1, 0) == vectors.rows);
    }
}
