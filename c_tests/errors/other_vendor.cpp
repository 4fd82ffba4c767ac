// A call for one vendor's handles on the other's back end.
#include <af/cuda.h>
#include <magmars_hip.h>

#include "harness/harness.hpp"

namespace {

template <class Stream, class Blas, class Sparse>
void check_refusals(
    const std::string& advice,
    Routine<void(int, Stream, Blas, Sparse, magma_queue_t*, const char*, const char*, int)> borrow,
    Stream (*get_stream)(magma_queue_t), Blas (*get_blas)(magma_queue_t),
    Sparse (*get_sparse)(magma_queue_t)) {
    RecordingHandler handler;
    const Queue queue;
    const harness::Stream stream;
    magma_queue_t made = queue;
    CHECK(refused(borrow.name, [&] {
        borrow(0, static_cast<Stream>(stream.handle), nullptr, nullptr, &made, MAGMARS_CALLER);
    }));
    CHECK(made == nullptr);
    CHECK(contains(handler.message, advice));
    borrow(0, nullptr, nullptr, nullptr, &made, MAGMARS_CALLER);
    CHECK(multiplies(made));
    magma_queue_destroy(made);
    CHECK(refused(advice, [&] { CHECK(get_stream(queue) == nullptr); }));
    CHECK(refused(advice, [&] { CHECK(get_blas(queue) == nullptr); }));
    CHECK(refused(advice, [&] { CHECK(get_sparse(queue) == nullptr); }));
    CHECK_EQ(handler.calls, 4);
    CHECK_EQ(handler.code, MAGMA_ERR_NOT_SUPPORTED);
    CHECK(multiplies(queue));
}

void require_backend(const std::string& name) {
    if (magmars_backend() != name) skip("needs the " + name + " back end");
}

}  // namespace

TEST(other_vendor_hip_calls_are_refused_on_cuda) {
    require_backend("cuda");
    check_refusals("the back end is CUDA: set MAGMARS_BACKEND=hip",
                   ROUTINE(magma_queue_create_from_hip_internal), magma_queue_get_hip_stream,
                   magma_queue_get_hipblas_handle, magma_queue_get_hipsparse_handle);
}

TEST(other_vendor_cuda_calls_are_refused_on_hip) {
    require_backend("hip");
    const std::string advice = "the back end is HIP: set MAGMARS_BACKEND=cuda";
    check_refusals(advice, ROUTINE(magma_queue_create_from_cuda_internal),
                   magma_queue_get_cuda_stream, magma_queue_get_cublas_handle,
                   magma_queue_get_cusparse_handle);
    cudaStream_t stream = nullptr;
    CHECK(refused(advice, [&] { CHECK_EQ(afcu_get_stream(&stream, 0), AF_ERR_NOT_SUPPORTED); }));
    CHECK(refused(advice, [] {
        CHECK_EQ(afcu_cublasSetMathMode(CUBLAS_DEFAULT_MATH), AF_ERR_NOT_SUPPORTED);
    }));
}

TEST(other_vendor_spellings_agree_on_the_cpu) {
    require_backend("cpu");
    const Queue queue;
    const void* stream = magma_queue_get_cuda_stream(queue);
    CHECK(stream != nullptr && stream == magma_queue_get_hip_stream(queue));
    CHECK(magma_queue_get_cublas_handle(queue) == magma_queue_get_hipblas_handle(queue));
}
