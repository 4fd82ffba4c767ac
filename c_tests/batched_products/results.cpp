// The results of batched products.
#include <cmath>

#include "batched_products/problem.hpp"
#include "blas/operands.hpp"

namespace {

// Goes through a family's options, the special factors and the two alignments.
class Variety {
public:
    explicit Variety(const Precision& type) : type_(type) {}

    Problem next(Family family, std::vector<Shape> shapes, Form form = Form::fixed) {
        const auto options = type_.options(family);
        const size_t turn = turns_[int(family)]++;
        const Factors chosen[] = {factors[0], factors[1], factors[2], {1, {0.5, 2}}, {{2, 1}, 0}};
        const auto [alpha, beta] = chosen[turn % 5];
        return {type_, family, options[turn % options.size()],    std::move(shapes), form,
                alpha, beta,   turn % 7 % 2 ? 0 : default_padding};
    }

    Problem next(Family family, Shape shape, Form form = Form::fixed) {
        return next(family, std::vector<Shape>(size_t(sized(3, 2)), shape), form);
    }

private:
    Precision type_;
    size_t turns_[6] = {};
};

// Members up to `most` in each size, of which some have none.
std::vector<Shape> mixed_shapes(int most) {
    std::vector<Shape> shapes{{0, 0, 3}, {most, most, most}, {3, 2, 0}, {0, 2, 1}, {2, 0, 1}};
    const auto size = [&] { return 1 + int(random_bits() % unsigned(most)); };
    for (int i = 0; i < sized(6, 1); ++i) shapes.push_back({size(), size(), size()});
    return shapes;
}

// One for each kernel.
const Shape typical_shapes[] = {{5, 5, 5}, {7, 6, 3}, {19, 20, 18}};

void scale_entries(HostArray& a, double factor) {
    const Dense old = a;
    for (int j = 0; j < a.cols; ++j)
        for (int i = 0; i < a.rows; ++i)
            a.set(i, j, {old(i, j).re * factor, old(i, j).im * factor});
}

}  // namespace

TEST_PRODUCTS(gemm_of_every_small_order) {
    Variety variety(type);
    for (int n = 0; n <= sized(70, 20); n += sized(1, 10))
        check(variety.next(Family::gemm, {n, n, n}));
}

TEST_PRODUCTS(gemm_of_rectangles) {
    Variety variety(type);
    std::vector<Shape> shapes{{1, 1, 40}, {16, 1, 16},  {3, 4, 0},  {20, 18, 0}, {0, 5, 2},
                              {5, 0, 2},  {16, 16, 17}, {2, 17, 1}, {44, 40, 4}};
    if (!quick())
        shapes.insert(shapes.end(), {{9, 12, 10},
                                     {17, 1, 5},
                                     {96, 96, 96},
                                     {128, 64, 32},
                                     {128, 128, 128},
                                     {127, 129, 65},
                                     {256, 128, 100},
                                     {24, 1025, 24},
                                     {300, 8, 130},
                                     {32, 32, 500},
                                     {192, 200, 16},
                                     {260, 256, 193}});
    for (const Shape shape : shapes) check(variety.next(Family::gemm, shape));
}

TEST_PRODUCTS(symmetric_products_of_every_small_order) {
    Variety variety(type);
    for (const Family family : type.families()) {
        if (family == Family::gemm) continue;
        for (int n = 0; n <= sized(70, 0); ++n)
            check(variety.next(family, {n, n, n % 3 ? n : 70 - n}));
        if (quick()) continue;
        for (const Shape shape : {Shape{129, 128, 33}, {5, 130, 64}, {140, 3, 0}, {128, 193, 16}})
            check(variety.next(family, shape));
    }
}

TEST_PRODUCTS(every_option) {
    int turn = 0;
    for (const Family family : type.families())
        for (const std::string& options : type.options(family))
            for (const Shape shape : {Shape{6, 6, 6}, {7, 9, 4}, {24, 20, 36}, {61, 63, 35}}) {
                if (quick() && (turn++ % 5 > 0 || shape.m > 60)) continue;
                for (int padding = 0; padding <= sized(default_padding, 0);
                     padding += default_padding) {
                    Problem problem{type, family, options, {shape, shape}};
                    problem.padding = padding;
                    check(problem);
                }
            }
}

// A GPU takes its larger tiles only if there are enough of them.
TEST_PRODUCTS(batches_that_fill_the_device) {
    if (quick()) skip("it needs many large members");
    Variety variety(type);
    for (const Shape shape :
         {Shape{32, 32, 68}, {47, 48, 20}, {64, 64, 64}, {128, 128, 52}, {252, 120, 36}})
        for (const Family family : {Family::gemm, Family::hemm, Family::her2k})
            for (int turn = 0; turn < (on_cpu() ? 1 : family == Family::gemm ? 4 : 2); ++turn) {
                Problem problem =
                    variety.next(family, shape, turn == 1 ? Form::checked : Form::fixed);
                problem.count = on_cpu() ? 4 : 200;
                check(problem);
            }
}

TEST_PRODUCTS(special_factors) {
    int turn = 0;
    for (const Family family : type.families())
        for (const Shape shape : typical_shapes)
            for (const auto& [alpha, beta] :
                 {factors[1], factors[2], factors[3], factors[4], Factors{0, 1}})
                if (is_sampled(turn++))
                    check(
                        {type, family, type.options(family)[0], {shape}, Form::fixed, alpha, beta});
}

TEST_PRODUCTS(variable_sizes) {
    Variety variety(type);
    if (quick()) {
        check(variety.next(Family::gemm, mixed_shapes(17), Form::checked));
        check(variety.next(Family::her2k, mixed_shapes(4), Form::unchecked_max));
        return;
    }
    for (const Family family : type.families())
        for (const Form form : variable_forms)
            for (const int most : {4, 11, 16, 17, 45, form == Form::checked ? 128 : 64})
                check(variety.next(family, mixed_shapes(most), form));
}

TEST_PRODUCTS(aliases_and_strides) {
    Variety variety(type);
    for (const Shape shape :
         {Shape{4, 4, 4}, {3, 7, 5}, {sized(128, 17), sized(128, 9), sized(128, 5)}}) {
        check(variety.next(Family::gemm, shape, Form::alias));
        check(variety.next(Family::herk, shape, Form::alias));
        Problem strided = variety.next(Family::gemm, shape, Form::strided);
        strided.count = 5;
        check(strided);

        // The first A serves every member.
        strided.shapes = {shape};
        const Queue queue;
        Run run(strided);
        run.arguments.a.stride = 0;
        run.arguments.queue = queue;
        run.call();
        run.check();
    }
}

TEST_PRODUCTS(batch_counts) {
    Variety variety(type);
    const auto check_count = [&](Family family, Shape shape, Form form, int count) {
        Problem problem = variety.next(family, shape, form);
        problem.count = count;
        if (count > 9) problem.padding = 0;
        // MAGMA's checks launch an empty grid.
        if (count > 0 || !on_peer()) check(problem);
    };
    for (const int count : testing_batch_counts()) {
        // One precision is enough for most of the large counts.
        if (count > 9 && count != 65537 && type.element_size != sizeof(float)) continue;
        check_count(Family::gemm, {2, 2, 2}, Form::fixed, count);
        if (count > 9 && on_cpu() && count != 65537) continue;
        check_count(Family::gemm, {1, 1, 17}, Form::strided, count);
        check_count(Family::gemm, {2, 1, 1}, Form::checked, count);
        if (count > 9 && on_cpu()) continue;
        for (const Family family : {Family::hemm, Family::herk, Family::her2k})
            check_count(family, {2, 2, 1}, count % 2 ? Form::fixed : Form::unchecked, count);
    }
}

TEST_PRODUCTS(a_bad_member_spoils_no_other) {
    for (const Family family : {Family::gemm, Family::hemm, Family::her2k})
        for (const Shape shape : typical_shapes) {
            if (quick() && family != Family::gemm) continue;
            Problem problem{type, family, type.options(family)[0], {4, shape}};
            problem.prepare = [](int member, HostArray& a, HostArray& b, HostArray&) {
                if (member % 2) scale_entries(member == 1 ? a : b, member == 1 ? NAN : INFINITY);
                return member % 2 == 0;
            };
            check(problem);
        }
}

TEST_PRODUCTS(factors_near_the_ends_of_the_range) {
    for (const Shape shape : typical_shapes) {
        Problem problem{type, Family::gemm, "NT", {shape}};
        problem.prepare = [](int, HostArray& a, HostArray& b, HostArray&) {
            const double huge = a.real_size == sizeof(float) ? 0x1p124 : 0x1p1020;
            scale_entries(a, 1 / huge);
            scale_entries(b, huge);
            return true;
        };
        check(problem);
    }
}

// A product that jumped the queue would be overwritten by the earlier copy.
TEST_PRODUCTS(products_keep_their_place_in_the_queue) {
    const Queue queue;
    const Backlog backlog;
    for (const int n : {8, sized(128, 17)})
        for (const Form form : {Form::fixed, Form::unchecked_max}) {
            Run run({type, Family::gemm, "NN", {{n, n, n}}, form, 1, 0, 0});
            Run spoiler({type, Family::gemm, "NN", {{n, n, n}}, Form::fixed, 1, 0, 0});
            run.arguments.queue = queue;
            backlog.add_to(queue);
            magma_copyvector_async(n * n, int(type.element_size), spoiler.arguments.a.first, 1,
                                   run.arguments.c.first, 1, queue);
            run.call();
            run.check();
        }
}
