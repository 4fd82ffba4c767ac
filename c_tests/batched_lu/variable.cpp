// Factoring members of many shapes.
#include <algorithm>

#include "members.hpp"

namespace {

enum class Form { checked, given_sizes, given_workspace, unpivoted };

struct Sizes {
    explicit Sizes(const DeviceArrays& a) : m(a.all_rows()), n(a.all_cols()), ld(a.all_lds()) {
        for (int index = 0; index < a.count; ++index) {
            const HostArray& member = a.source(index);
            steps.push_back(std::min(member.rows, member.cols));
            max_m = std::max(max_m, member.rows);
            max_n = std::max(max_n, member.cols);
            max_steps = std::max(max_steps, steps.back());
            max_entries = std::max(max_entries, member.rows * member.cols);
        }
    }

    const DeviceIntegers m, n, ld;
    std::vector<int> steps;
    int max_m = 0, max_n = 0, max_steps = 0, max_entries = 0;
};

using Call = int (*)(Form, const Factoring&, const Sizes&, magma_queue_t);

template <class T>
int call(Form form, const Factoring& f, const Sizes& s, magma_queue_t queue) {
    T** const a = f.a.as<T>();
    int** const pivots = f.pivots.as<int>();
    if (form == Form::checked)
        return GETRF_VBATCHED(s.m, s.n, a, s.ld, pivots, f.infos, f.count, queue);
    if (form == Form::unpivoted)
        return GETRF_NOPIV_VBATCHED(s.m, s.n, a, s.ld, f.infos, f.count, queue);
    if (form == Form::given_sizes) {
        const DeviceIntegers steps(s.steps);
        const DeviceArrays room({Pivots(s.max_m, 1)}, f.count);
        return GETRF_VBATCHED_MAX(s.m, s.n, steps, s.max_m, s.max_n, s.max_steps, s.max_entries, 32,
                                  8, a, s.ld, pivots, room.as<int>(), f.infos, f.count, queue);
    }
    int bytes = -1;
    CHECK_EQ(
        GETRF_VBATCHED_WORK(nullptr, nullptr, s.max_m, s.max_n, s.max_steps, s.max_entries, nullptr,
                            nullptr, nullptr, nullptr, nullptr, &bytes, f.count, nullptr),
        0);
    REQUIRE(bytes >= 0);
    const DeviceMemory<char> work(bytes);
    return GETRF_VBATCHED_WORK(s.m, s.n, s.max_m, s.max_n, s.max_steps, s.max_entries, a, s.ld,
                               pivots, f.infos, work, &bytes, f.count, queue);
}

// Square and of any shape, with empty ones among them.
Members mixed_members(const Precision& precision, int most, bool is_pivoted) {
    const auto size = [&] { return int(random_bits() % (most + 1)); };
    Members members;
    const auto add = [&](int m, int n, int padding = default_padding) {
        // MAGMA pads a narrow panel and goes on pivoting, which swaps a tall member's rows of L.
        if (m <= n || !on_peer()) members.push_back(precision.random(m, n, is_pivoted, padding));
    };
    for (const auto& [m, n] :
         {std::pair{0, most}, {most, 0}, {0, 0}, {most, most}, {1, most}, {most, 1}})
        add(m, n);
    for (int index = 0; index < sized(most < 100 ? 14 : 4, 2); ++index) {
        const int m = size();
        add(m, index % 2 ? m : size(), 1 + index % 3);
    }
    return members;
}

void check_members(Call getrf, Form form, const Members& members, int total = -1) {
    Factoring factoring(members, total);
    CHECK_EQ(getrf(form, factoring, Sizes(factoring.a), Queue()), 0);
    factoring.check(form != Form::unpivoted);
}

void check_form(const Precision& precision, Call getrf, Form form, const std::vector<int>& bounds) {
    for (int most : bounds) {
        if (most == 0 && on_peer()) continue;
        NOTE("sizes up to %d", most);
        check_members(getrf, form, mixed_members(precision, most, form != Form::unpivoted));
    }
}

// Pivots 0, 1 and n - 1 are 0, -1/1024 and 0, whatever the earlier steps do.
HostArray with_small_pivots(const Precision& precision, int n) {
    HostArray a = precision.random(n, n, false);
    for (int j : {0, 1, n - 1})
        for (int i = 0; i < n; ++i) a.set(i, j, i == 1 && j == 1 ? -1. / 1024 : 0);
    return a;
}

// `expert` is given each member's tolerance.
void check_raised_pivots(const Precision& precision, const std::vector<double>& tolerances,
                         const std::vector<int>& expected_infos,
                         Callback<const Factoring&, const Sizes&> expert) {
    for (int n : {5, sized(40, 34), sized(130, 6)}) {
        NOTE("n = %d", n);
        const Members members = {with_small_pivots(precision, n),
                                 with_small_pivots(precision, n - 1),
                                 with_small_pivots(precision, n), precision.random(n, 3, false)};
        Factoring factoring(members);
        expert(factoring, Sizes(factoring.a));
        CHECK(factoring.finish(false) == expected_infos);
        for (int index = 0; index < 3; ++index) {
            Dense raised = members[index];
            const Dense factors = factoring.a.downloaded(index);
            for (int j : {0, 1, raised.rows - 1}) {
                double& pivot = raised(j, j).re;
                if (std::abs(pivot) < tolerances[index])
                    pivot = pivot < 0 ? -tolerances[index] : tolerances[index];
                CHECK_EQ(factors(j, j).re, pivot);
            }
            CHECK(is_lu(raised, factors, nullptr));
        }
        CHECK(factoring.is_factored(3, false));
    }
}

}  // namespace

TEST_SDCZ(getrf_vbatched_factors) {
    check_form(Precision::of<T>(), call<T>, Form::checked,
               quick() ? std::vector{0, 7, 66} : std::vector{0, 2, 7, 16, 32, 33, 64, 70, 200});
}

TEST_SDCZ(getrf_vbatched_factors_given_the_largest_sizes) {
    for (Form form : {Form::given_sizes, Form::given_workspace})
        check_form(Precision::of<T>(), call<T>, form, {7, sized(70, 3)});
}

TEST_SDCZ(getrf_nopiv_vbatched_factors) {
    ours_only("it is from MAGMA 2.10");
    check_form(Precision::of<T>(), call<T>, Form::unpivoted,
               quick() ? std::vector{7, 34} : std::vector{0, 7, 32, 70, 150});
}

TEST(getrf_vbatched_of_any_batch_count) {
    for (int count : testing_batch_counts()) {
        if (count == 0 && on_peer()) continue;
        check_members(call<double>, Form::checked, Precision::of<double>().random_batch(5, 3, 2),
                      count);
    }
}

TEST_SDCZ(getrf_vbatched_keeps_bad_members_apart) {
    ours_only("MAGMA drops an info that exceeds the width of its panel");
    const Precision precision = Precision::of<T>();
    Members members = {precision.random(9, 9), precision.random(sized(90, 36), sized(90, 36)),
                       precision.random(20, 20), precision.random(12, 7)};
    members[3].set(4, 1, NAN);
    for (int index : {0, 1})
        for (int i = 0; i < members[index].rows; ++i)
            members[index].set(i, members[index].cols - 2, 0);
    Factoring factoring(members);
    CHECK_EQ(call<T>(Form::checked, factoring, Sizes(factoring.a), Queue()), 0);
    CHECK(factoring.finish(true) == std::vector{8, members[1].cols - 1, 0, 0});
    for (int index : {0, 1, 2}) CHECK(factoring.is_factored(index, true));
    CHECK(pivots_in_range(Pivots(factoring.pivots.downloaded(3)), 12));
}

TEST_SDCZ(getrf_nopiv_expert_raises_small_pivots) {
    ours_only("it is from MAGMA 2.10");
    const Queue queue;
    const std::vector<double> tolerances = {0.25, 1. / 4096, 0, 0.25};
    Matrix<Real<T>> column(4, 1);
    std::copy(tolerances.begin(), tolerances.end(), column.data());
    const DeviceMatrix<Real<T>> each(column);
    Real<T>* given = each;
    const auto expert = [&](const Factoring& f, const Sizes& s) {
        CHECK_EQ(
            GETRF_NOPIV_EXPERT(s.m, s.n, f.a.as<T>(), s.ld, given, 0.5, f.infos, f.count, queue),
            0);
    };
    check_raised_pivots(Precision::of<T>(), tolerances, {3, 2, 1, 0}, expert);
    given = nullptr;
    check_raised_pivots(Precision::of<T>(), {0.5, 0.5, 0.5}, {3, 3, 3, 0}, expert);
}
