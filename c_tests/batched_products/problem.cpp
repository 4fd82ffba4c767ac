#include "batched_products/problem.hpp"

#include <algorithm>

#include "blas/operands.hpp"

namespace {

bool is_update(Family family) { return family != Family::gemm && family != Family::hemm; }
bool has_b(Family family) { return family != Family::herk && family != Family::syrk; }
char mirror_of(Family family) {
    return family == Family::syrk || family == Family::syr2k ? 'T' : 'C';
}

Pointers pointers(const DeviceArrays& all) { return {all.as<void>(), all.first(), all.stride}; }

Shape effective(const Problem& problem, Shape shape) {
    if (problem.family == Family::hemm) shape.k = problem.options[0] == 'L' ? shape.m : shape.n;
    if (is_update(problem.family)) shape.m = shape.n;
    return shape;
}

// A, B and C, with NaN in whatever must not be read.
std::vector<HostArray> operands(const Problem& problem, Shape shape) {
    const char first = problem.options[0], second = problem.options[1];
    const auto make = [&](char trans, int rows, int cols, Wide factor) {
        if (transposes(trans)) std::swap(rows, cols);
        HostArray array(problem.type.element_size, problem.type.real_size, rows, cols,
                        problem.padding);
        if (!is_zero(factor) || on_peer()) array.randomize();
        return array;
    };
    const auto [m, n, k] = shape;
    const Wide alpha = problem.alpha;
    HostArray c = make('N', m, n, problem.beta);
    if (problem.family == Family::gemm)
        return {make(first, m, k, alpha), make(second, k, n, alpha), c};
    if (problem.family == Family::hemm) {
        HostArray a = make('N', k, k, alpha);
        make_symmetric(a, second);
        return {a, make('N', m, n, alpha), c};
    }
    make_symmetric(c, first);
    return {make(second, n, k, alpha), make(second, n, has_b(problem.family) ? k : 0, alpha), c};
}

Verdict has_real_diagonal(const Dense& c) {
    for (int i = 0; i < c.rows; ++i)
        if (c(i, i).im != 0) return {false, format("diagonal entry %d is not real", i)};
    return true;
}

}  // namespace

std::vector<Family> Precision::families() const {
    std::vector<Family> all{Family::gemm, Family::hemm, Family::herk, Family::her2k};
    if (is_complex()) all.insert(all.end(), {Family::syrk, Family::syr2k});
    return all;
}

std::vector<std::string> Precision::options(Family family) const {
    if (family == Family::gemm) return {"NN", "NT", "TN", "CC", "NC", "CN", "TT", "TC", "CT"};
    if (family == Family::hemm) return {"LL", "RU", "LU", "RL"};
    if (mirror_of(family) == 'T') return {"LN", "UT", "UN", "LT"};
    return {"LN", "UC", "UN", is_complex() ? "LC" : "LT"};
}

Run::Run(Problem given) : problem_(std::move(given)) {
    Problem& problem = problem_;
    const Family family = problem.family;
    if (!problem.type.is_complex() || family == Family::herk) problem.alpha.im = 0;
    if (!problem.type.is_complex() || family == Family::herk || family == Family::her2k)
        problem.beta.im = 0;

    std::vector<HostArray> sources[3];
    std::vector<int> sizes[6];
    for (Shape& shape : problem.shapes) {
        shape = effective(problem, shape);
        auto matrices = operands(problem, shape);
        is_checked_.push_back(
            !problem.prepare ||
            problem.prepare(int(is_checked_.size()), matrices[0], matrices[1], matrices[2]));
        const int values[] = {shape.m,        shape.n,        shape.k,
                              matrices[0].ld, matrices[1].ld, matrices[2].ld};
        for (int i = 0; i < 6; ++i) sizes[i].push_back(values[i]);
        for (int i = 0; i < 3; ++i) sources[i].push_back(matrices[i]);
    }
    for (int i = 0; i < 3; ++i)
        members_[i] = std::make_unique<DeviceArrays>(sources[i], problem.count);

    const char first = problem.options[0], second = problem.options[1];
    arguments = {
        family,
        problem.form,
        {family == Family::gemm   ? int(magma_trans_const(first))
         : family == Family::hemm ? int(magma_side_const(first))
                                  : int(magma_uplo_const(first)),
         family == Family::hemm ? int(magma_uplo_const(second)) : int(magma_trans_const(second))},
        extent(sizes[0]),
        extent(sizes[1]),
        extent(sizes[2]),
        extent(sizes[3]),
        extent(sizes[4]),
        extent(sizes[5]),
        problem.alpha,
        problem.beta,
        pointers(*members_[0]),
        pointers(*members_[1]),
        pointers(result()),
        result().count,
        nullptr};
}

Extent Run::extent(const std::vector<int>& sizes) {
    const int most = *std::max_element(sizes.begin(), sizes.end());
    if (problem_.form < Form::checked) return {most, nullptr};
    // MAGMA needs a spare entry.
    std::vector<int> each(size_t(result().count + on_peer()));
    for (size_t i = 0; i < each.size(); ++i) each[i] = sizes[i % sizes.size()];
    size_arrays_.push_back(std::make_unique<DeviceIntegers>(each));
    return {most, size_arrays_.back()->data()};
}

Verdict Run::is_right(int member) const {
    const Problem& problem = problem_;
    const char first = problem.options[0], second = problem.options[1];
    const Dense found = result().downloaded(member), a = members_[0]->source(member),
                b = members_[1]->source(member), c = result().source(member);
    if (problem.family == Family::gemm)
        return is_gemm(found, first, second, problem.alpha, a, b, problem.beta, c);
    if (problem.family == Family::hemm)
        return is_product(found, first, problem.alpha, full_symmetric(a, second, 'C'), b,
                          problem.beta, c);
    const char mirror = mirror_of(problem.family);
    const auto factor = [&](const Dense& stored) {
        return is_zero(problem.alpha) ? Dense(c.rows, 0, c.epsilon) : op(second, stored);
    };
    const Dense left = factor(a), right = factor(b);
    const bool is_kept = problem.beta.re == 1 && problem.beta.im == 0 && left.cols == 0;
    if (mirror == 'C' && !is_kept && !on_peer()) CHECK(has_real_diagonal(found));
    return ::is_update(found, first, mirror, problem.alpha, left,
                       has_b(problem.family) ? &right : nullptr, problem.beta, c);
}

void Run::check() {
    const Problem& problem = problem_;
    NOTE("%s %s, alpha = %g, beta = %g, padding %d", problem.type.door(arguments, false),
         problem.options.c_str(), problem.alpha.re, problem.beta.re, problem.padding);
    members_[0]->download(Region::nothing);
    members_[1]->download(Region::nothing);
    // MAGMA's updates overwrite the other triangle near the diagonal.
    const bool keeps_a_triangle = is_update(problem.family) && !on_peer();
    result().download(keeps_a_triangle ? region_of(problem.options[0]) : Region::entries);
    for (const int member : distinct_members({&result()})) {
        const size_t source = size_t(member) % problem.shapes.size();
        const Shape shape = problem.shapes[source];
        NOTE("member %d of %d, %d by %d by %d", member, result().count, shape.m, shape.n, shape.k);
        // MAGMA forgets beta if k = 0.
        if (!is_checked_[source] || (on_peer() && shape.k == 0)) continue;
        if (!CHECK(is_right(member))) return;
    }
    for (const auto& array : size_arrays_) CHECK(on_peer() || array->unchanged().ok);
}

void check(const Problem& problem) {
    const Queue queue;
    Run run(problem);
    run.arguments.queue = queue;
    run.call();
    run.check();
}
