// The other forms of gesvj, illegal arguments, ordering and a shortage of memory.

#include "problems.hpp"

using namespace jacobi;

namespace {

constexpr auto bad_job = MagmaAllVec;

Svd small_svd(Precision precision) {
    ours_only("it is from MAGMA 2.10");
    return Svd(random_members(precision, 3, 5, 3, Structure::general), 3);
}

// The values of a call's arguments, by position.
struct Spoiled {
    int position = 0, value = 0;

    template <class X>
    X operator()(int at, X good) const {
        return at == position ? X(value) : good;
    }
};

using Call = Callback<Svd&, Spoiled, int64_t*, int&>;

// Checks the refusals, a query if there can be one, and the result.
void check_form(Precision precision, const char* name, bool has_query,
                std::initializer_list<Spoiled> refusals, Call call) {
    NOTE("%s", name);
    Svd p = small_svd(precision);
    int64_t bytes = has_query ? -1 : 0;
    const auto run = [&](Spoiled spoiled) {
        int status = 1;
        call(p, spoiled, &bytes, status);
        return status;
    };
    if (has_query) {
        CHECK_EQ(run({}), 0);
        CHECK_EQ(bytes, 0);
        p.values.download(Region::nothing);
    }
    const std::initializer_list<Spoiled> shared{
        {1, bad_job}, {2, bad_job}, {3, -1}, {4, -1}, {6, 4}};
    for (const auto& list : {shared, refusals})
        for (const Spoiled spoiled : list) CHECK_ILLEGAL(name, spoiled.position, run(spoiled));
    CHECK_EQ(run({}), 0);
    p.check();
}

// `rest` are the arguments after info_array.
template <class T, class Gesvj, class... Rest>
int listed(Gesvj gesvj, Svd& p, Spoiled at, Rest... rest) {
    return gesvj(at(1, p.jobu), at(2, p.jobv), at(3, p.m), at(4, p.n), p.a.as<T>(), at(6, p.a.ld),
                 p.values.as<Real<T>>(), p.u.as<T>(), at(9, p.u.ld), p.v.as<T>(), at(11, p.v.ld),
                 p.infos, rest...);
}

template <class T, class Gesvj, class... Rest>
int strided(Gesvj gesvj, Svd& p, Spoiled at, Rest... rest) {
    const auto first = [](const DeviceArrays& it) { return static_cast<T*>(it.first()); };
    return gesvj(at(1, p.jobu), at(2, p.jobv), at(3, p.m), at(4, p.n), first(p.a), at(6, p.a.ld),
                 at(7, p.a.stride), static_cast<Real<T>*>(p.values.first()), at(9, p.values.stride),
                 first(p.u), at(11, p.u.ld), at(12, p.u.stride), first(p.v), at(14, p.v.ld),
                 at(15, p.v.stride), p.infos, rest...);
}

}  // namespace

TEST_SDCZ(gesvj_forms_with_pointers) {
    const Queue queue;
    const magma_queue_t q = queue;
    const auto plain = SDCZ(magma_sgesvj_batched, magma_dgesvj_batched, magma_cgesvj_batched,
                            magma_zgesvj_batched);
    check_form(precision_of<T>, plain.name, false, {{9, 4}, {11, 2}, {13, -1}},
               [&](Svd& p, Spoiled at, int64_t*, int& status) {
                   status = listed<T>(plain, p, at, at(13, p.count), q);
               });
    for (const auto expert : {SDCZ(magma_sgesvj_expert_batched, magma_dgesvj_expert_batched,
                                   magma_cgesvj_expert_batched, magma_zgesvj_expert_batched),
                              SDCZ(magma_sgesvj_qr_expert_batched, magma_dgesvj_qr_expert_batched,
                                   magma_cgesvj_qr_expert_batched, magma_zgesvj_qr_expert_batched)})
        check_form(precision_of<T>, expert.name, true, {{9, 4}, {11, 2}, {15, -1}},
                   [&](Svd& p, Spoiled at, int64_t* bytes, int& status) {
                       status = listed<T>(expert, p, at, nullptr, bytes, at(15, p.count), q);
                   });
    const auto blocked =
        SDCZ(magma_sgesvj_blocked_expert_batched, magma_dgesvj_blocked_expert_batched,
             magma_cgesvj_blocked_expert_batched, magma_zgesvj_blocked_expert_batched);
    const int nb = SDCZ(magma_get_sgesvj_batched_nb, magma_get_dgesvj_batched_nb,
                        magma_get_cgesvj_batched_nb, magma_get_zgesvj_batched_nb)(5, 3);
    check_form(precision_of<T>, blocked.name, true,
               {{9, 4}, {11, 2}, {13, 1}, {14, 0}, {15, 0}, {16, -1}, {17, -1}, {18, 0}, {21, -1}},
               [&](Svd& p, Spoiled at, int64_t* bytes, int& status) {
                   status = listed<T>(blocked, p, at, at(13, nb), at(14, 100), at(15, 1),
                                      at(16, Real<T>(100)), at(17, Real<T>(30)),
                                      at(18, Real<T>(10)), nullptr, bytes, at(21, p.count), q);
               });
}

TEST_SDCZ(gesvj_forms_with_strides) {
    const Queue queue;
    const magma_queue_t q = queue;
    const auto plain = SDCZ(magma_sgesvj_batched_strided, magma_dgesvj_batched_strided,
                            magma_cgesvj_batched_strided, magma_zgesvj_batched_strided);
    check_form(precision_of<T>, plain.name, false,
               {{7, 14}, {9, 2}, {11, 4}, {12, 14}, {14, 2}, {15, 8}, {17, -1}},
               [&](Svd& p, Spoiled at, int64_t*, int& status) {
                   status = strided<T>(plain, p, at, at(17, p.count), q);
               });
    const auto expert =
        SDCZ(magma_sgesvj_expert_batched_strided, magma_dgesvj_expert_batched_strided,
             magma_cgesvj_expert_batched_strided, magma_zgesvj_expert_batched_strided);
    check_form(precision_of<T>, expert.name, true, {{7, 14}, {19, -1}},
               [&](Svd& p, Spoiled at, int64_t* bytes, int& status) {
                   status = strided<T>(expert, p, at, nullptr, bytes, at(19, p.count), q);
               });
}

TEST_SDCZ(heev_refuses_illegal_arguments) {
    ours_only("MAGMA has no such routine");
    const Queue queue;
    Eigen p(random_members(precision_of<T>, 2, 3, 3, Structure::hermitian), 2, MagmaUpper);
    const auto call = [&](Spoiled at) {
        return heev<T>()(at(1, p.jobz), at(2, p.uplo), at(3, p.n),
                         at(4, true) ? p.a.as<T>() : nullptr, at(5, p.a.ld),
                         at(6, true) ? p.values.as<Real<T>>() : nullptr,
                         at(7, true) ? p.infos.data() : nullptr, at(8, p.count), queue);
    };
    for (const Spoiled at : std::initializer_list<Spoiled>{
             {1, MagmaSomeVec}, {2, MagmaFull}, {3, -1}, {4, 0}, {5, 2}, {6, 0}, {7, 0}, {8, -1}})
        CHECK(refused(heev<T>().name, [&] { CHECK_EQ(call(at), -at.position); }));
    CHECK_EQ(call({8, 0}), 0);
    p.values.download(Region::nothing);
}

TEST(empty_batches_need_no_arrays) {
    ours_only("MAGMA 2.9.0 has neither routine");
    const Queue queue;
    for (const auto& [n, count] : {std::pair{0, 5}, {3, 0}}) {
        CHECK_EQ(magma_dgesvj_batched(MagmaVec, MagmaVec, 3, n, nullptr, 3, nullptr, nullptr, 3,
                                      nullptr, 3, nullptr, count, queue),
                 0);
        CHECK_EQ(magmars_dsyev_batched(MagmaVec, MagmaLower, n, nullptr, 3, nullptr, nullptr, count,
                                       queue),
                 0);
    }
}

// The input is zero until a copy that waits behind a backlog.
TEST(calls_are_ordered_on_their_queue) {
    ours_only("MAGMA 2.9.0 has neither routine");
    const Members members = random_members(precision_of<double>, 4, 9, 9, Structure::hermitian);
    const Queue queue;
    const Backlog backlog;
    Svd first(members, 4);
    Eigen second(members, 4, MagmaLower);
    const DeviceArrays source(members, 4);
    const auto copy_to = [&](const DeviceArrays& target) {
        magmablas_dlacpy_batched(MagmaFull, 9, 9, source.as<double>(), source.ld,
                                 target.as<double>(), target.ld, 4, queue);
    };
    for (const DeviceArrays* input : {&first.a, &second.a})
        magmablas_dlaset_batched(MagmaFull, 9, 9, 0, 0, input->as<double>(), input->ld, 4, queue);
    backlog.add_to(queue);
    copy_to(first.a), copy_to(second.a);
    CHECK_EQ(solve<double>(first, queue), 0);
    CHECK_EQ(solve<double>(second, queue), 0);
    first.check(), second.check();
}

TEST_IN_CHILD(a_shortage_of_memory_is_reported, "MAGMARS_WORKSPACE_LIMIT=1") {
    ours_only("MAGMA has no such limit");
    const Queue queue;
    const Members members{HostArray(precision_of<double>.matrix(400, 400))};
    Svd svd(members, 1);
    Eigen eigen(members, 1, MagmaLower);
    CHECK(
        refused("workspace", [&] { CHECK_EQ(solve<double>(svd, queue), MAGMA_ERR_DEVICE_ALLOC); }));
    CHECK(refused("workspace",
                  [&] { CHECK_EQ(solve<double>(eigen, queue), MAGMA_ERR_DEVICE_ALLOC); }));
    CHECK(contains(magmars_describe(), "\"workspace_bytes\":0"));
}
