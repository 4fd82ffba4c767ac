// lacpy, laset, geadd and transpose.

#include <cstring>

#include "batched_triangular/members.hpp"

namespace {

enum class Job { copy, fill, add, transpose };

const Wide alpha = {0.75, -0.5}, off_diagonal = {2, -3}, diagonal = {-5, 7};

struct Call {
    Job job;
    magma_uplo_t uplo;
    Shape largest;
    const DeviceArrays &a, &b;
    // m, n, ldda and lddb, or none if the size is fixed.
    std::vector<int*> sizes;
    magma_queue_t queue;
};

template <class T>
void call(const Call& it) {
    T **a = it.a.as<T>(), **b = it.b.as<T>();
    const T off = narrow<T>(off_diagonal), on = narrow<T>(diagonal);
    const int m = it.largest.m, n = it.largest.n, count = it.b.count;
    const std::vector<int*>& each = it.sizes;
    if (it.job == Job::add)
        SDCZ(magmablas_sgeadd_batched, magmablas_dgeadd_batched, magmablas_cgeadd_batched,
             magmablas_zgeadd_batched)(m, n, narrow<T>(alpha), a, it.a.ld, b, it.b.ld, count,
                                       it.queue);
    else if (it.job == Job::transpose)
        SDCZ(magmablas_stranspose_batched, magmablas_dtranspose_batched,
             magmablas_ctranspose_batched,
             magmablas_ztranspose_batched)(m, n, a, it.a.ld, b, it.b.ld, count, it.queue);
    else if (it.job == Job::copy && each.empty())
        SDCZ(magmablas_slacpy_batched, magmablas_dlacpy_batched, magmablas_clacpy_batched,
             magmablas_zlacpy_batched)(it.uplo, m, n, a, it.a.ld, b, it.b.ld, count, it.queue);
    else if (it.job == Job::copy)
        SDCZ(magmablas_slacpy_vbatched, magmablas_dlacpy_vbatched, magmablas_clacpy_vbatched,
             magmablas_zlacpy_vbatched)(it.uplo, m, n, each[0], each[1], a, each[2], b, each[3],
                                        count, it.queue);
    else if (each.empty())
        SDCZ(magmablas_slaset_batched, magmablas_dlaset_batched, magmablas_claset_batched,
             magmablas_zlaset_batched)(it.uplo, m, n, off, on, b, it.b.ld, count, it.queue);
    else
        SDCZ(magmablas_slaset_vbatched, magmablas_dlaset_vbatched, magmablas_claset_vbatched,
             magmablas_zlaset_vbatched)(it.uplo, m, n, each[0], each[1], off, on, b, each[3], count,
                                        it.queue);
}

// What b must become, bit for bit, for any job but a sum.
HostArray expected(Job job, char uplo, const HostArray& a, HostArray b) {
    for (int j = 0; j < b.cols; ++j)
        for (int i = 0; i < b.rows; ++i) {
            if ((uplo == 'L' && i < j) || (uplo == 'U' && i > j)) continue;
            if (job == Job::fill) b.set(i, j, i == j ? diagonal : off_diagonal);
            else
                std::memcpy(&b.bytes[b.offset(i, j)],
                            &a.bytes[job == Job::copy ? a.offset(i, j) : a.offset(j, i)],
                            b.element_size);
        }
    return b;
}

struct Jobs {
    Precision precision;
    void (*call)(const Call&);
    Queue queue{};

    void check(Job job, char uplo, const Layout& layout, bool is_variable = false) const;
};

void Jobs::check(Job job, char uplo, const Layout& layout, bool is_variable) const {
    if (job == Job::add || job == Job::transpose) uplo = 'F';
    NOTE("job %d, part %c", int(job), uplo);
    std::vector<HostArray> as, bs;
    for (const auto [m, n] : layout.shapes) {
        as.push_back(precision.matrix(m, n, 1));
        bs.push_back(job == Job::transpose ? precision.matrix(n, m) : precision.matrix(m, n));
    }
    DeviceArrays a(as, layout.total), b(bs, layout.total);
    Call it = {job, magma_uplo_const(uplo), layout.largest(), a, b, {}, queue};
    if (is_variable) {
        const DeviceIntegers sizes[] = {a.all_rows(), a.all_cols(), a.all_lds(), b.all_lds()};
        for (const DeviceIntegers& array : sizes) it.sizes.push_back(array);
        call(it);
    } else {
        call(it);
    }
    a.download(Region::nothing);
    b.download();
    for (int index : distinct_members({&b})) {
        const HostArray &source = a.source(index), &before = b.source(index);
        NOTE("member %d of %d, %d x %d", index, b.count, source.rows, source.cols);
        if (job == Job::add)
            CHECK(is_geam(b.downloaded(index), 'N', 'N', precision.narrowed(alpha), source, 1,
                          before));
        else CHECK(same_entries(b.downloaded(index), expected(job, uplo, source, before)));
    }
}

void check_shapes(const Jobs& jobs) {
    std::vector<Shape> shapes = {{sized(300, 260), 5}, {2, sized(1100, 9)}, {sized(257, 9), 130}};
    const int most = sized(70, 6);
    for (int n = 0; n <= most; n += sized(1, 3)) shapes.push_back({n, n % 2 ? n : most - n});
    int turn = 0;
    for (Shape shape : shapes)
        for (Job job : {Job::copy, Job::fill, Job::add, Job::transpose})
            jobs.check(job, "FLU"[turn++ % 3], uniform(shape, sized(2, 1)));
}

void check_counts(const Jobs& jobs) {
    for (int count : testing_batch_counts())
        for (int job = 0; job < 4; ++job)
            if (count <= 9 || job == count % 4) jobs.check(Job(job), 'F', repeated({1, 2}, count));
}

void check_variable_sizes(const Jobs& jobs) {
    const Layout layout = {
        {{5, 9}, {0, 4}, {sized(270, 12), 3}, {4, 0}, {1, 1}, {sized(33, 2), 65}}};
    for (char uplo : {'F', 'L', 'U'})
        for (Job job : {Job::copy, Job::fill})
            if (uplo == 'L' || !quick()) jobs.check(job, uplo, layout, true);
}

}  // namespace

TEST_SDCZ(elements_of_every_shape) { check_shapes({precision_of<T>, call<T>}); }
TEST_SDCZ(elements_in_any_count) { check_counts({precision_of<T>, call<T>}); }
TEST_SDCZ(elements_of_variable_sizes) { check_variable_sizes({precision_of<T>, call<T>}); }
