// MAGMARS_CHECK. `refused` also requires that no live matrix changes.
#include <sys/mman.h>
#include <unistd.h>

#include "harness/harness.hpp"

namespace {

constexpr const char* checking = "MAGMARS_CHECK=1";
constexpr const char* not_device = "is not device memory";
constexpr const char* not_host = "is device memory";
constexpr const char* too_short = "its allocation ends";

// An n x n matrix with this leading dimension ends at its last entry, not after its last padding.
constexpr int n = 5, ld = n + default_padding, extent = (n - 1) * ld + n;
const double one = 1, zero = 0;

void multiply(const double* a, const double* b, double* c) {
    magma_dgemm(MagmaNoTrans, MagmaNoTrans, n, n, n, 1, a, ld, b, ld, 0, c, ld, nullptr);
    gpu_synchronize();
}

// The call must be refused, in a line that names the argument and the problem.
Verdict blames(const std::string& argument, const char* problem, Callback<> call) {
    const Verdict named = refused(" " + argument + " = 0x", call);
    return named.ok ? refused(problem, call) : named;
}

Verdict accepted(Callback<> call) { return equal(stderr_of(call), ""); }

struct Operands {
    Matrix<double> a = Matrix<double>::random(n, n), c = Matrix<double>::random(n, n);
    const DeviceMatrix<double> da{a}, dc{c};
    const Blas blas;
    // Lets gpu_* calls return.
    RecordingHandler handler;
};

}  // namespace

#define CHECK_BLAMES(argument, problem, ...) CHECK(blames(argument, problem, [&] { __VA_ARGS__; }))
#define CHECK_ACCEPTED(...) CHECK(accepted([&] { __VA_ARGS__; }))

TEST_IN_CHILD(check_refuses_the_wrong_kind_of_memory, checking) {
    Operands it;
    double* host = it.c.data();
    CHECK_ILLEGAL("magma_dgemm", 7, multiply(host, it.da, it.dc));
    CHECK_BLAMES("db", not_device, multiply(it.da, host, it.dc));
    CHECK_BLAMES("dc", not_device, multiply(it.da, it.da, host));
    CHECK_BLAMES("db", not_device, magma_dsetmatrix(n, n, it.a.data(), ld, host, ld, nullptr));
    CHECK_BLAMES("dx", not_device, magma_dcopyvector(n, host, 1, it.dc, 1, nullptr));
    CHECK_BLAMES("ha", not_host, magma_dsetmatrix(n, n, it.da, ld, it.dc, ld, nullptr));
    CHECK_BLAMES("hy", not_host, magma_dgetvector(n, it.da, 1, it.dc, 1, nullptr));
    CHECK_EQ(it.handler.calls, 0);

    CHECK_BLAMES(
        "alpha", not_host,
        gpu_dgemm(it.blas, "N", "N", n, n, n, it.da, it.da, ld, it.da, ld, &zero, it.dc, ld));
    CHECK_BLAMES("result", not_host, gpu_ddot(it.blas, n, it.da, 1, it.da, 1, it.dc));
    CHECK_BLAMES("y", not_device,
                 gpu_dgemv(it.blas, "N", n, n, &one, it.da, ld, it.da, 1, &zero, host, 1));
    CHECK_BLAMES("gpu_ptr", not_device, gpu_upload(it.a.data(), host, 8));
    CHECK_BLAMES("cpu_ptr", not_host, gpu_download(it.da, it.dc, 8));
    CHECK(it.handler.calls > 0);
}

TEST_IN_CHILD(check_accepts_an_exact_fit_and_not_one_entry_more, checking) {
    Operands it;
    const DeviceMemory<double> block(extent);
    double *fits = block, *late = fits + 1, *host = it.c.data(), result = 0;
    CHECK_ACCEPTED(magma_dsetvector(extent, it.a.data(), 1, fits, 1, nullptr));
    CHECK_ACCEPTED(multiply(fits, fits, it.dc));
    CHECK(is_gemm(it.dc.download(), 'N', 'N', 1, it.a, it.a, 0, it.c));
    CHECK_BLAMES("da", too_short, multiply(late, fits, it.dc));
    CHECK_BLAMES("dc", too_short, multiply(it.da, it.da, late));

    for (int step : {ld, -ld}) {
        NOTE("increment %d", step);
        CHECK_ACCEPTED(gpu_ddot(it.blas, n, fits + n - 1, step, it.da, 1, &result));
        CHECK_BLAMES("x", too_short, gpu_ddot(it.blas, n, late + n - 1, step, it.da, 1, &result));
    }

    CHECK_BLAMES("dy", too_short, magma_dsetvector(extent + 1, host, 1, fits, 1, nullptr));
    CHECK_BLAMES("da", too_short, magma_dgetmatrix(n, n, late, ld, host, ld, nullptr));
    CHECK_BLAMES("db", too_short, magma_dcopymatrix_async(n, n, it.dc, ld, late, ld, nullptr));
    CHECK_BLAMES("gpu_ptr", too_short, gpu_upload(host, fits, extent * sizeof(double) + 1));
    CHECK_ACCEPTED(magma_dgetmatrix(n, n, fits, ld, host, ld, nullptr));
    CHECK(same_entries(it.c, it.a));
}

TEST_IN_CHILD(check_takes_pinned_memory_as_either_kind_up_to_its_end, checking) {
    Operands it;
    constexpr int count = 8192;
    const Pinned<double> pinned(count);
    double* fits = pinned + (count - extent);
    CHECK_ACCEPTED(magma_dgetmatrix(n, n, it.da, ld, fits, ld, nullptr));
    CHECK_ACCEPTED(multiply(fits, fits, it.dc));
    CHECK(is_gemm(it.dc.download(), 'N', 'N', 1, it.a, it.a, 0, it.c));
    CHECK_BLAMES("hb", too_short, magma_dgetmatrix(n, n, it.da, ld, fits + 1, ld, nullptr));
    CHECK_BLAMES("da", too_short, multiply(fits + 1, fits, it.dc));
}

TEST_IN_CHILD(check_refuses_memory_that_is_gone, checking) {
    Operands it;
    double* freed = DeviceMemory<double>(1 << 20);
    CHECK_BLAMES("da", not_device, multiply(freed, it.da, it.dc));

    const size_t page = size_t(sysconf(_SC_PAGESIZE));
    void* pages = mmap(nullptr, 2 * page, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    REQUIRE(pages != MAP_FAILED);
    double* end = static_cast<double*>(pages) + page / sizeof(double);
    // A hole left by munmap could be filled by the next allocation.
    REQUIRE(mprotect(end, page, PROT_NONE) == 0);
    CHECK_BLAMES("hx", "mapped", magma_dsetvector(n, end, 1, it.dc, 1, nullptr));
    CHECK_BLAMES("hx", "mapped", magma_dsetvector(n + 1, end - n, 1, it.dc, 1, nullptr));
    CHECK_ACCEPTED(magma_dsetvector(n, end - n, 1, it.dc, 1, nullptr));
    munmap(pages, 2 * page);
}

TEST_IN_CHILD(check_ignores_arrays_that_are_not_used, checking, cpu_backend) {
    Operands it;
    double* host = it.a.data();
    CHECK_ACCEPTED(magma_dcopymatrix(0, n, host, ld, host, ld, nullptr));
    CHECK_ACCEPTED(
        gpu_dgemm(it.blas, "N", "N", n, n, n, &zero, host, ld, host, ld, &one, it.dc, ld));
}

CHILD(host_memory_as_device_memory) {
    double from = 1, to = 0;
    gpu_copy(&from, &to, sizeof to);
    CHECK_EQ(to, from);
}

// Only the CPU back end is sure to survive the mistake.
TEST(check_is_fatal_in_gpu_calls_and_is_off_by_default) {
    const auto run = [](const char* setting) {
        return run_child("host_memory_as_device_memory", {cpu_backend, setting});
    };
    const Child checked = run("MAGMARS_CHECK= 1 ");
    CHECK(checked.aborted());
    CHECK(contains(checked.err, not_device));
    for (const char* off : {"MAGMARS_CHECK", "MAGMARS_CHECK=", "MAGMARS_CHECK=0"})
        CHECK(run(off).passed_silently());
    const Child unknown = run("MAGMARS_CHECK=always");
    CHECK(unknown.exited());
    CHECK(contains(unknown.err, "MAGMARS_CHECK"));
}
