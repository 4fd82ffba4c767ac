// Members that are degenerate, badly scaled or not numbers, among good ones.
#include "problem.hpp"

namespace {

// A random matrix, with each entry that `keeps` rejects set to 0.
template <class T>
Matrix<T> sparse(Shape shape, bool (*keeps)(int, int)) {
    auto a = Matrix<T>::random(shape.m, shape.n);
    for (int j = 0; j < a.cols; ++j)
        for (int i = 0; i < a.rows; ++i)
            if (!keeps(i, j)) a(i, j) = scalar<T>(0);
    return a;
}

template <class T>
Matrix<T> ones(Shape shape) {
    Matrix<T> a(shape.m, shape.n);
    for (int j = 0; j < a.cols; ++j)
        for (int i = 0; i < a.rows; ++i) a(i, j) = scalar<T>(1);
    return a;
}

// The rows below the first are so small that their squares vanish.
template <class T>
Matrix<T> top_heavy(Shape shape) {
    auto a = Matrix<T>::random(shape.m, shape.n);
    const auto small = scaled(a, [](int) { return -extreme_exponent<T> * 3 / 4; });
    for (int j = 0; j < a.cols; ++j)
        for (int i = 1; i < a.rows; ++i) a(i, j) = small(i, j);
    return a;
}

}  // namespace

TEST_SDCZ(geqrf_degenerate_members) {
    Queue queue;
    for (const Shape shape : one_shape_for_each_method()) {
        Problem<T>({sparse<T>(shape, [](int, int) { return false; }),
                    sparse<T>(shape, [](int, int) { return true; }),
                    sparse<T>(shape, [](int i, int j) { return i <= j; }),
                    sparse<T>(shape, [](int, int j) { return j % 3 != 1; }),
                    sparse<T>(shape, [](int i, int j) { return (i + j) % 2 == 1; })})
            .factor(queue)
            .check();
        // MAGMA's norms underflow as the columns cancel.
        if (!on_peer()) Problem<T>({ones<T>(shape)}, 1).factor(queue).check();
    }
}

TEST_SDCZ(geqrf_leaves_a_real_triangle_alone) {
    ours_only("MAGMA reflects columns that have nothing to annihilate");
    Queue queue;
    for (const Shape shape : one_shape_for_each_method()) {
        NOTE("%d x %d", shape.m, shape.n);
        auto a = sparse<T>(shape, [](int i, int j) { return i < j; });
        for (int j = 0; j < std::min(shape.m, shape.n); ++j) a(j, j) = scalar<T>(j - 2);
        Problem<T> problem({a}, 1);
        problem.factor(queue).download();
        CHECK_EQ(norm1(sum(1, problem.a.member(0), -1, a)), 0.0);
        CHECK_EQ(norm1(problem.tau.member(0)), 0.0);
    }
}

TEST_SDCZ(geqrf_over_the_whole_range) {
    ours_only("MAGMA's sums of squares overflow and underflow");
    constexpr int most = extreme_exponent<T>;
    Queue queue;
    for (const Shape shape : one_shape_for_each_method()) {
        const auto a = Matrix<T>::random(shape.m, shape.n);
        Problem<T>({scaled(a, [](int) { return most; }), a, scaled(a, [](int) { return -most; }),
                    scaled(a, [](int j) { return j % 2 ? most : -most / 6; }),
                    scaled(a, [](int j) { return j % 2 ? -most : most / 6; }),
                    scaled(a, [](int j) { return j % 2 ? -most : -most / 6; }),
                    scaled(a, [](int j) { return j % 2 ? most : most / 6; }), top_heavy<T>(shape)})
            .factor(queue)
            .check();
    }
}

TEST_SDCZ(geqrf_nan_spoils_no_other_member) {
    Queue queue;
    for (const auto& [m, n] : one_shape_for_each_method()) {
        NOTE("%d x %d", m, n);
        auto members = random_members<T>(4, m, n);
        members[1](m - 1, 0) = scalar<T>(NAN);
        members[2](0, 1) = scalar<T>(INFINITY);
        Problem<T> problem(members);
        problem.factor(queue).download();
        CHECK(problem.is_factored(0));
        CHECK(problem.is_factored(3));
        if (!on_peer()) CHECK(std::isnan(Wide(problem.a.member(1)(0, 0)).re));
    }
}
