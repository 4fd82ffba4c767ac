// What batched products refuse, and what they let pass.
#include "batched_products/problem.hpp"

namespace {

// Where a family has m, n, k, lda, ldb, ldc and the count among its arguments; 0 if nowhere.
std::vector<int> positions(Family family, Form form) {
    if (form == Form::strided) return {3, 4, 5, 8, 11, 15, 17};
    if (family == Family::gemm) return {3, 4, 5, 8, 10, 13, 14};
    if (family == Family::hemm) return {3, 4, 0, 7, 9, 12, 13};
    if (family == Family::herk || family == Family::syrk) return {0, 3, 4, 7, 0, 10, 11};
    return {0, 3, 4, 7, 9, 12, 13};
}

void check_refusals(const Precision& type, Family family, const std::string& options, Form form) {
    Problem problem{type, family, options, {{3, 4, 5}}, form};
    problem.padding = 0;
    problem.count = 2;
    const Run run(problem);
    const char* name = type.door(run.arguments, false);
    NOTE("%s %s", name, options.c_str());
    const auto check_refused = [&](int position, const auto& spoil) {
        Arguments x = run.arguments;
        spoil(x);
        CHECK_ILLEGAL(name, position, void(type.door(x, true)));
    };
    for (const int index : {0, 1})
        check_refused(index + 1, [&](Arguments& x) { x.options[index] = 7; });
    if (type.is_complex() && family >= Family::herk)
        check_refused(2, [&](Arguments& x) {
            x.options[1] = family >= Family::syrk ? MagmaConjTrans : MagmaTrans;
        });

    const std::vector<int> places = positions(family, form);
    Extent Arguments::* const extents[] = {&Arguments::m,   &Arguments::n,   &Arguments::k,
                                           &Arguments::lda, &Arguments::ldb, &Arguments::ldc};
    for (size_t i = 0; i < 6; ++i) {
        if (places[i] == 0) continue;
        const int good = run.arguments.*extents[i], bad = i < 3 ? -1 : good - 1;
        const DeviceIntegers each(std::vector{good, bad});
        check_refused(places[i], [&](Arguments& x) { x.*extents[i] = {bad, each}; });
    }
    check_refused(places[6], [](Arguments& x) { x.count = -1; });
    check_refused(places[3] - 1, [](Arguments& x) { x.a = {}; });
    check_refused(places[5] - 1, [](Arguments& x) { x.c = {}; });
}

}  // namespace

TEST_PRODUCTS(illegal_arguments) {
    ours_only("MAGMA has no info here");
    for (const Family family : quick() ? std::vector{Family::her2k} : type.families())
        for (size_t turn = 0; turn < size_t(sized(4, 1)); ++turn) {
            check_refusals(type, family, type.options(family)[turn], Form::fixed);
            check_refusals(type, family, type.options(family)[turn],
                           turn % 2 ? Form::checked_max : Form::checked);
        }
    check_refusals(type, Family::gemm, "TN", Form::strided);
}

TEST_PRODUCTS(factors_that_do_not_count_need_not_exist) {
    ours_only("MAGMA reads them");
    for (const Family family : quick() ? std::vector{Family::gemm} : type.families())
        for (const Form form : {Form::fixed, Form::unchecked_max}) {
            Run run({type, family, type.options(family)[1], {{3, 4, 5}}, form, 0});
            run.arguments.a = run.arguments.b = {};
            run.call();
            run.check();
        }
}

TEST_PRODUCTS(unchecked_members_without_entries_may_have_any_leading_dimension) {
    const Queue queue;
    for (const int n : {4, 20}) {
        Run run({type, Family::gemm, "NN", {{0, n, n}, {n, n, n}}, Form::unchecked_max});
        const DeviceIntegers lds(std::vector{0, run.arguments.ldb.most, 0});
        run.arguments.ldb.each = lds;
        run.arguments.queue = queue;
        run.call();
        run.check();
    }
}
