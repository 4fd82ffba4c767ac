// Every shape and width, by every door, and bad members among good ones.
#include <cmath>

#include "batched_band/problem.hpp"

namespace {

// On both sides of each change of a GPU's method.
std::vector<Band> square_bands() {
    if (quick()) return {{9, 9, 2, 1}, {36, 36, 17, 19}};
    return {{1, 1, 0, 0},    {2, 2, 3, 3},     {9, 9, 0, 2},       {9, 9, 2, 0},
            {40, 40, 1, 1},  {31, 31, 2, 2},   {25, 25, 2, 3},     {50, 50, 4, 4},
            {28, 28, 5, 4},  {70, 70, 8, 8},   {45, 45, 8, 9},     {66, 66, 16, 16},
            {50, 50, 3, 30}, {80, 80, 20, 11}, {110, 110, 45, 47}, {140, 140, 64, 70}};
}

}  // namespace

TEST_BANDS(factors_of_every_order) {
    for (int n = on_peer(); n <= sized(70, 3); ++n) {
        const Band band{n, n, n % 5, n % 4};
        Problem(precision, band).add(2).run(nth_door(Job::gbtrf, n), 3);
    }
}

TEST_BANDS(factors_of_rectangles) {
    int turn = 0;
    for (Band band : {Band{7, 3, 2, 1},
                      {3, 12, 1, 2},
                      {5, 0, 1, 1},
                      {0, 5, 1, 1},
                      {1, 9, 3, 2},
                      {9, 1, 3, 2},
                      {sized(60, 6), 33, 6, 7},
                      {sized(33, 4), 90, 21, 22},
                      // No window this wide fits in shared memory.
                      {sized(120, 3), 310, 20, 280},
                      {sized(40, 2), 35, 700, 1}}) {
        // MAGMA's factors of a tall band are wrong.
        if (on_peer() && (band.m == 0 || band.m > band.n || band.stored_rows() > 100)) continue;
        Problem(precision, band).add(2).run(nth_door(Job::gbtrf, turn++), 2);
    }
}

TEST_BANDS(systems) {
    int turn = 0;
    for (Band band : square_bands())
        for (int nrhs : {1, 3})
            Problem(precision, band, nrhs)
                .add(2)
                .run(nth_door(Job::gbsv, turn++), band.n > 30 ? 2 : 9);
    if (on_peer()) return;
    Problem(precision, {0, 0, 1, 1}, 2).add().run({Job::gbsv}, 2);
    Problem(precision, {4, 4, 1, 1}, 0).add().run({Job::gbsv}, 2);
}

TEST_BANDS(solves_with_given_factors) {
    int turn = 0;
    for (Band band : square_bands()) {
        Problem problem(precision, band, 2);
        problem.add(band.n > 30 ? 1 : 3);
        // MAGMA refuses a transposed solve, and its strided one takes B for A.
        for (magma_trans_t trans : {MagmaNoTrans, MagmaTrans, MagmaConjTrans})
            if (!on_peer() || trans == MagmaNoTrans)
                problem.run({Job::gbtrs, turn++ % 2 == 1 && !on_peer()}, band.n > 30 ? 1 : 3,
                            trans);
    }
}

TEST_BANDS(many_right_hand_sides) {
    ours_only("MAGMA limits them");
    Problem problem(precision, {6, 6, 1, 2}, sized(1025, 9));
    problem.add(2).run({Job::gbsv}, 2);
    problem.run({Job::gbtrs}, 2, MagmaConjTrans);
}

// A GPU leaves these right-hand sides in global memory.
TEST_BANDS(long_systems) {
    if (quick() || on_cpu()) skip("only a GPU treats these differently");
    const int n = precision.is_single ? 1900 : 950;
    Problem problem(precision, {n, n, 1, 1}, 1);
    problem.add().run({Job::gbsv}, 3301);
    if (!on_peer()) problem.run({Job::gbtrs}, 3301, MagmaTrans);
}

TEST_BANDS(any_number_of_members) {
    for (int count : testing_batch_counts()) {
        if (on_peer() && (count == 0 || count > 9)) continue;
        const Band band = count > 65537 ? Band{1, 1, 0, 0} : Band{2, 2, 1, 0};
        Problem(precision, band, 1).add(3).run(nth_door(Job::gbsv, count), count);
    }
}

TEST_BANDS(a_bad_member_spoils_no_other) {
    ours_only("MAGMA divides by a pivot that is 0");
    for (Band band : {Band{12, 12, 1, 2},
                      {12, 12, sized(21, 3), sized(22, 2)},
                      {sized(90, 12), sized(90, 12), 8, 8}}) {
        Problem problem(precision, band, 1);
        problem.add().add_with_column(5, 0).add_with_column(3, NAN).add();
        problem.add_with_column(0, 0)
            .add_with_column(7, INFINITY)
            .add_with_column(band.n - 1, 0)
            .add();
        const std::vector<int> infos = problem.run({Job::gbsv}, 8);
        CHECK(infos[0] == 0 && infos[1] == 6 && infos[3] == 0 && infos[4] == 1 &&
              infos[6] == band.n && infos[7] == 0);
    }
}

TEST_BANDS(factors_at_the_ends_of_the_range) {
    ours_only("it tests our guards");
    for (int exponent : precision.is_single ? std::vector{-124, 120} : std::vector{-1020, 1016})
        Problem(precision, {14, 14, 3, 3}, 0, std::ldexp(1, exponent)).add(3).run({Job::gbtrf}, 3);
}

TEST_BANDS(work_follows_the_queue) {
    const Backlog backlog;
    Problem(precision, {10, 10, 2, 2}, 2).add(2).run({Job::gbsv}, 2, MagmaNoTrans, &backlog);
}
