// The routines that take workspace, and the refusals of all.
#include <tuple>

#include "problem.hpp"

namespace {

// `split` is a member of geqrf_expert_batched with provide_RT of 1 (`is_whole`) or 2.
void check_split(const Dense& a, Dense split, const Dense& tau, const Dense& r, const Dense& t,
                 int nb, bool is_whole) {
    const int k = tau.rows;
    for (int start = 0; start < k; start += nb) {
        NOTE("panel at %d", start);
        const int width = std::min(nb, k - start);
        const Dense v = block(split, start, start, a.rows - start, width);
        const Dense unit = identity(width, width, a.epsilon);
        CHECK_EQ(norm1(sum(1, upper(block(v, 0, 0, width, width)), -1, unit)), 0.0);
        // MAGMA makes T only if columns follow.
        if (!on_peer() || start + width < a.cols)
            CHECK(is_near(block(t, 0, start, width, width),
                          triangular_factor(v, block(tau, start, 0, width, 1))));
        for (int j = 0; j < width; ++j)
            for (int i = 0; i <= j; ++i)
                split(start + i, start + j) = r(is_whole ? start + i : i, start + j);
    }
    CHECK(is_qr(a, split, tau));
    // MAGMA documents this, but gives only the diagonal blocks.
    if (is_whole && !on_peer())
        CHECK_EQ(norm1(sum(1, r, -1, upper(block(split, 0, 0, k, a.cols)))), 0.0);
}

}  // namespace

TEST_SDCZ(geqrf_work_is_ordered_on_its_queue) {
    Queue queue;
    const Backlog backlog;
    for (const auto& [m, n] : one_shape_for_each_method()) {
        const int count = 2;
        int bytes = -1;
        CHECK_EQ(
            geqrf_work<T>()(m, n, nullptr, m, nullptr, nullptr, nullptr, &bytes, count, nullptr),
            0);
        REQUIRE(bytes >= 0);
        const DeviceMemory<char> work(size_t(bytes) + 1);
        const auto members = random_members<T>(count, m, n);
        const DeviceBatch<T> late(members);
        Problem<T> problem(members);
        // The input is wrong until a copy behind the backlog has run.
        for (int index = 0; index < count; ++index)
            magma_memset(problem.a.data(index), 0, sizeof(T));
        backlog.add_to(queue);
        for (int index = 0; index < count; ++index)
            magma_copyvector_async(1, sizeof(T), late.data(index), 1, problem.a.data(index), 1,
                                   queue);
        CHECK_EQ(geqrf_work<T>()(m, n, problem.a, problem.a.ld, problem.tau, problem.infos, work,
                                 &bytes, count, queue),
                 0);
        problem.check();
    }
}

TEST_SDCZ(geqrf_expert_gives_r_and_t) {
    struct Case {
        int m, n, nb;
    };
    const std::vector<Case> all{{20, 13, 8},  {5, 9, 4},    {1, 1, 32},
                                {70, 70, 32}, {33, 50, 16}, {90, 80, 70}};
    Queue queue;
    for (const auto& [m, n, nb] : std::vector(all.begin(), all.begin() + sized(6, 2))) {
        // MAGMA's T has at most 32 columns, and its panels need as many rows as its own blocks.
        if (on_peer() && (nb > 32 || m < 20)) continue;
        for (int provide : {0, 1, 2}) {
            // MAGMA's factors are wrong if a second panel has to be applied.
            if (on_peer() && provide > 0 && n > 2 * nb) continue;
            NOTE("%d x %d, nb %d, provide_RT %d", m, n, nb, provide);
            const int count = 2, width = std::min({m, n, nb});
            // MAGMA clears the padding of R and T too.
            const int padding = on_peer() ? 0 : default_padding;
            Problem<T> problem(random_members<T>(count, m, n));
            DeviceBatch<T> r(
                random_members<T>(count, provide == 1 ? std::min(m, n) : width, n, padding));
            DeviceBatch<T> t(random_members<T>(count, width, n, padding));
            const DeviceBatch<T> work(random_members<T>(2 * count, nb, std::max(n, nb), 0));
            CHECK_EQ(geqrf_expert<T>()(m, n, nb, problem.a, problem.a.ld, r, r.ld, t, t.ld,
                                       problem.tau, provide, work, problem.infos, count, queue),
                     0);
            if (provide == 0) {
                problem.check();
                continue;
            }
            problem.download();
            r.download();
            t.download();
            for (int index = 0; index < count; ++index)
                check_split(problem.a.source(index), problem.a.member(index),
                            problem.tau.member(index), r.member(index), t.member(index), nb,
                            provide == 1);
        }
    }
}

TEST_SDCZ(geqrf_refuses_illegal_arguments) {
    Queue queue;
    const Problem<T> p(random_members<T>(2, 6, 6));
    const DeviceBatch<T> r(random_members<T>(2, 6, 6)), t(random_members<T>(2, 6, 6));
    const auto plain = [&](int m, int n, int ld, int count) {
        return geqrf<T>()(m, n, p.a, ld, p.tau, p.infos, count, queue);
    };
    const auto with_work = [&](int m, int n, int ld, int count) {
        int bytes = 1 << 30;
        return geqrf_work<T>()(m, n, p.a, ld, p.tau, p.infos, nullptr, &bytes, count, queue);
    };
    const auto expert = [&](int m, int n, int ld, int lddr = 6, int lddt = 6, int provide = 2,
                            int nb = 4, int count = 2) {
        return geqrf_expert<T>()(m, n, nb, p.a, ld, r, lddr, t, lddt, p.tau, provide, nullptr,
                                 p.infos, count, queue);
    };
    const char *const work_name = geqrf_work<T>().name, *const expert_name = geqrf_expert<T>().name;
    for (const auto& [position, m, n, ld] :
         {std::tuple(1, -1, 6, 6), std::tuple(2, 6, -1, 6), std::tuple(4, 6, 6, 5)}) {
        const int rows = m, cols = n, leading = ld;
        CHECK_ILLEGAL(geqrf<T>().name, position, plain(rows, cols, leading, 2));
        CHECK_ILLEGAL(work_name, position, with_work(rows, cols, leading, 2));
        CHECK_ILLEGAL(expert_name, position, expert(rows, cols, leading));
    }
    CHECK_ILLEGAL(work_name, 9, with_work(6, 6, 6, -1));
    CHECK_ILLEGAL(expert_name, 6, expert(6, 6, 6, 3));
    CHECK_ILLEGAL(expert_name, 6, expert(6, 6, 6, 5, 6, 1));
    CHECK_ILLEGAL(expert_name, 8, expert(6, 6, 6, 6, 3));
    // MAGMA does not look at these.
    if (on_peer()) return;
    CHECK_ILLEGAL(geqrf<T>().name, 7, plain(6, 6, 6, -1));
    CHECK_ILLEGAL(expert_name, 3, expert(6, 6, 6, 6, 6, 2, 0));
    CHECK_ILLEGAL(expert_name, 14, expert(6, 6, 6, 6, 6, 2, 4, -1));
}
