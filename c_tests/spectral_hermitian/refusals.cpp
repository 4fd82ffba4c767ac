// Illegal arguments, workspace queries, and problems that have no answer.
#include "harness/refusals.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

#include "spectral_hermitian/problem.hpp"

namespace {

using Doors = std::vector<Door>;

// The number under which MAGMA reports an argument; 0 if the driver lacks it.
int position(const Door& door, const std::string& argument) {
    std::vector<std::string> names;
    const auto add = [&](bool is_there, std::initializer_list<const char*> more) {
        if (is_there) names.insert(names.end(), more.begin(), more.end());
    };
    const bool pencil = door.is_generalized(), range = door.has_range();
    add(pencil, {"itype"});
    add(range && pencil, {"range"});
    add(true, {"jobz"});
    add(range && !pencil, {"range"});
    add(true, {"uplo", "n", "a", "lda"});
    add(pencil, {"b", "ldb"});
    add(range, {"vl", "vu", "il", "iu"});
    add(door.has_z(), {"abstol"});
    add(range, {"mout"});
    add(true, {"w"});
    add(door.has_z(), {"z", "ldz"});
    add(door.has("vr"), {"isuppz"});
    add(door.is_on_device(), {"wa", door.has("syevd_") ? "unchecked" : "ldwa"});
    add(door.is_on_device() && door.has_z(), {"wz", "ldwz"});
    add(true, {"work", "lwork"});
    add(door.precision.is_complex() && !door.has("vx"), {"rwork", "lrwork"});
    add(!door.has("vx"), {"iwork", "liwork"});
    const auto found = std::find(names.begin(), names.end(), argument);
    return found == names.end() ? 0 : int(found - names.begin()) + 1;
}

void by_index(Call& c, int il, int iu) { c.range = MagmaRangeI, c.il = il, c.iu = iu; }

struct Fault {
    const char* argument;
    void (*spoil)(Call&);
    bool is_caught_by_magma = true;
};

const Fault faults[] = {
    {"itype", [](Call& c) { c.itype = 0; }},
    {"itype", [](Call& c) { c.itype = 4; }},
    {"jobz", [](Call& c) { c.jobz = MagmaAllVec; }},
    {"range", [](Call& c) { c.range = magma_range_t(310); }, false},
    {"uplo", [](Call& c) { c.uplo = MagmaFull; }},
    {"n", [](Call& c) { c.n = -1; }},
    {"a", [](Call& c) { c.a = {}; }, false},
    {"lda", [](Call& c) { c.lda = c.n - 1; }},
    {"b", [](Call& c) { c.b = {}; }, false},
    {"ldb", [](Call& c) { c.ldb = c.n - 1; }},
    {"vu", [](Call& c) { c.range = MagmaRangeV, c.vl = c.vu = 1; }},
    {"vu", [](Call& c) { c.range = MagmaRangeV, c.vu = NAN; }, false},
    {"il", [](Call& c) { by_index(c, 0, 1); }},
    {"il", [](Call& c) { by_index(c, c.n + 1, c.n); }},
    {"iu", [](Call& c) { by_index(c, 2, 1); }},
    {"iu", [](Call& c) { by_index(c, 1, c.n + 1); }},
    {"w", [](Call& c) { c.w = {}; }, false},
    {"z", [](Call& c) { c.z = {}; }, false},
    {"ldz", [](Call& c) { c.ldz = c.n - 1; }},
    {"ldz", [](Call& c) { c.jobz = MagmaNoVec, c.ldz = 0; }},
    {"ldwa", [](Call& c) { c.ldwa = c.n - 1; }},
    {"ldwz", [](Call& c) { c.ldwz = c.n - 1; }},
    {"lwork", [](Call& c) { c.lwork = 2; }},
    {"lrwork", [](Call& c) { --c.lrwork; }},
    {"liwork", [](Call& c) { --c.liwork; }},
};

void check_faults(const Doors& all) {
    for (const Door& door : all) {
        if (quick() && !door.has("gvdx_m") && !door.has("evr_gpu")) continue;
        Problem(door, 3).lend([&](const Call& legal) {
            for (const Fault& fault : faults) {
                const int at = position(door, fault.argument);
                if (at == 0 || (on_peer() && !fault.is_caught_by_magma)) continue;
                NOTE("%s, %s", door.name.c_str(), fault.argument);
                Call call = legal;
                fault.spoil(call);
                CHECK_ILLEGAL(door.name, at, door.enter(call), call.info);
            }
        });
    }
}

// Asks with no arrays, and converts the answers as callers do.
Call query(const Door& door, int n, magma_vec_t jobz, int Call::* asking = &Call::lwork) {
    HostArray work = door.precision.matrix(1, 1), rwork = door.precision.reals(1);
    int iwork = 0;
    Call c;
    c.n = n, c.jobz = jobz, c.lda = c.ldb = c.ldz = c.ldwa = c.ldwz = std::max(n, 1);
    c.lwork = c.lrwork = c.liwork = 0, c.*asking = -1;
    c.work = first_of(work), c.rwork = first_of(rwork), c.iwork = {&iwork};
    door.enter(c);
    CHECK_EQ(c.info, 0);
    const auto length = [](const Dense& answer) {
        return CHECK(1 <= answer(0, 0).re && answer(0, 0).re <= INT_MAX) ? int(answer(0, 0).re) : 0;
    };
    c.lwork = length(work), c.liwork = iwork;
    if (position(door, "lrwork")) c.lrwork = length(rwork);
    return c;
}

void check_queries(const Doors& all) {
    for (const Door& door : all)
        for (const int n : {1, 2, 40, 4099})
            for (const magma_vec_t jobz : {MagmaVec, MagmaNoVec}) {
                if (door.has("_2stage") || (quick() && n != 4099)) continue;
                NOTE("%s, n %d, jobz %d", door.name.c_str(), n, jobz);
                const Call answer =
                    query(door, n, jobz, n == 40 && door.has("vd") ? &Call::liwork : &Call::lwork);
                Call least = answer;
                set_documented_lengths(door, least);
                // Single precision rounds up.
                const auto covers = [](int given, int needed) {
                    return given >= needed && given - needed <= needed >> 22;
                };
                CHECK(covers(answer.lwork, least.lwork));
                if (position(door, "lrwork")) CHECK(covers(answer.lrwork, least.lrwork));
                if (position(door, "liwork")) CHECK_EQ(answer.liwork, least.liwork);
                if (n != 40) continue;
                Call scant = least;
                double first[2];
                --scant.lwork, scant.work = scant.rwork = scant.iwork = {first};
                CHECK_ILLEGAL(door.name, position(door, "lwork"), door.enter(scant), scant.info);
            }
}

void check_huge_orders(const Doors& all) {
    const Door& door = find_door(all, "evd_gpu");
    for (const int n : {32767, 46341, INT_MAX}) {
        Call call = query(door, n, MagmaVec);
        const int in_reals = door.precision.is_complex() ? call.lrwork : call.lwork;
        CHECK(in_reals > INT_MAX - 256);
        if (n < INT_MAX) door.getworksize(call, 8);
        CHECK(call.lwork > 1 << 30 && call.liwork > 0);
    }
}

void check_not_finite(const Doors& all) {
    int turn = 0;
    for (const char* ending : {"evd_gpu", "evdx", "gvdx"})
        for (const int n : {1, 6, large_order()})
            for (const double poison : {double(NAN), double(INFINITY)}) {
                const Door& door = find_door(all, ending);
                NOTE("%s, n %d, %g", door.name.c_str(), n, poison);
                for (HostArray Problem::* matrix : {&Problem::a, &Problem::b}) {
                    const bool is_b = matrix == &Problem::b;
                    if ((is_b && !door.is_generalized()) || (quick() && n > 6)) continue;
                    Problem problem(door, n);
                    const int other = turn % 3 == 0 ? n - 1 : 0;
                    (problem.*matrix).set(n - 1, other, poison),
                        (problem.*matrix).set(other, n - 1, poison);
                    const int info = problem.vary(turn++).attempt();
                    CHECK(is_b ? n < info && info <= 2 * n : info == 1);
                    if (door.has_range()) CHECK_EQ(problem.call.mout, 0);
                }
            }
}

void check_indefinite(const Doors& all) {
    int turn = 0;
    for (const Door& door : all)
        for (const int n : {5, large_order()}) {
            if (!door.is_generalized() || (n > 5 && (quick() || door.is_alias()))) continue;
            NOTE("%s, n %d", door.name.c_str(), n);
            Problem problem(door, n);
            problem.vary(turn++).b.set(n - 2, n - 2, -1);
            CHECK_EQ(problem.attempt(), n + n - 1);
            CHECK(changed_only(Region::nothing, problem.before.a, problem.after.a));
        }
}

}  // namespace

TEST_SDCZ(illegal_arguments) { check_faults(doors<T>()); }

TEST_SDCZ(queries_give_the_documented_lengths) { check_queries(doors<T>()); }

TEST_SDCZ(queries_do_not_overflow) {
    ours_only("MAGMA's do");
    check_huge_orders(doors<T>());
}

TEST_SDCZ(getworksize_gives_magmas_lengths) {
    const struct {
        int n, threads;
        magma_vec_t jobz;
        int lwork[4];
    } cases[] = {
        {1, 4, MagmaVec, {263, 263, 130, 130}},
        {129, 4, MagmaVec, {83337, 66953, 55539, 41667}},
        {1000, 4, MagmaVec, {3780081, 3190257, 2400768, 2124816}},
        {1000, 16, MagmaVec, {3780081, 3190257, 2038800, 2186256}},
        {1000, 16, MagmaNoVec, {262000, 262000, 261000, 261000}},
    };
    for (const auto& it : cases) {
        Call call;
        call.n = it.n, call.jobz = it.jobz;
        doors<T>().front().getworksize(call, it.threads);
        const bool has_vectors = it.jobz == MagmaVec;
        CHECK_EQ(call.lwork, it.lwork[2 * is_complex<T> + !is_single<T>]);
        CHECK_EQ(call.liwork, has_vectors ? 3 + 5 * it.n : 1);
        if (is_complex<T>)
            CHECK_EQ(call.lrwork, has_vectors ? 1 + 5 * it.n + 2 * it.n * it.n : it.n);
    }
}

TEST(an_order_above_the_limit_is_refused) {
    ours_only("the limit is our own");
    const Door& door = find_door(doors<float>(), "evd");
    Problem(door, 2).lend([&](Call& call) {
        call.n = call.lda = 46341, call.lwork = call.liwork = INT_MAX;
        CHECK(refused("above the limit of 46340", [&] { door.enter(call); }));
        CHECK_EQ(call.info, MAGMA_ERR_INTERNAL_LIMIT);
    });
}

TEST_SDCZ(nan_and_inf_give_a_positive_info) {
    ours_only("MAGMA may not return");
    check_not_finite(doors<T>());
}

TEST_SDCZ(b_must_be_positive_definite) { check_indefinite(doors<T>()); }

TEST_IN_CHILD(a_lack_of_memory_changes_nothing, "MAGMARS_WORKSPACE_LIMIT=0") {
    ours_only("the limit is our own");
    for (const Door& door : doors<magmaDoubleComplex>())
        if (!door.is_alias())
            Problem(door, large_order()).lend([&](Call& call) {
                CHECK_OUT_OF_MEMORY(door.enter(call), call.info);
            });
}

// Memory runs out at one step after another.
TEST_IN_CHILD(little_memory_gives_an_answer_or_says_so, "MAGMARS_WORKSPACE_LIMIT=1") {
    ours_only("the limit is our own");
    if (quick()) return;
    const Door& door = find_door(doors<float>(), "gvdx");
    int solved = 0, refusals = 0;
    for (int n = 100; n < 400; n += 35) {
        Problem problem(door, n);
        stderr_of([&] { problem.attempt(); });
        magmars_clear_error();
        CHECK(contains(magmars_describe(), "\"workspace_bytes\":0"));
        if (problem.call.info == MAGMA_ERR_DEVICE_ALLOC) ++refusals;
        else problem.run(), ++solved;
    }
    CHECK(solved > 0 && refusals > 0);
}
