// Streams and handles that cross between the program and the library.
#include <hipsparse/hipsparse.h>

#include "native.hpp"

namespace {

hipStream_t stream_of(hipblasHandle_t blas) {
    hipStream_t stream = nullptr;
    CHECK_HIP(hipblasGetStream(blas, &stream));
    return stream;
}

hipblasPointerMode_t pointer_mode_of(hipblasHandle_t blas) {
    hipblasPointerMode_t mode = {};
    CHECK_HIP(hipblasGetPointerMode(blas, &mode));
    return mode;
}

// Whether `square` takes its turn between two copies in the stream.
Verdict runs_in(hipStream_t stream, Callback<double*> square) {
    const DeviceMemory<double> device(2);
    const Pinned<double> host(2);
    host[0] = 3;
    hold_back(stream);
    CHECK_HIP(hipMemcpyAsync(device, host, 2 * sizeof(double), hipMemcpyDefault, stream));
    square(device);
    CHECK_HIP(hipMemcpyAsync(host, device, 2 * sizeof(double), hipMemcpyDefault, stream));
    CHECK_HIP(hipStreamSynchronize(stream));
    return equal(host[1], 9);
}

Verdict queue_runs_in(hipStream_t stream, magma_queue_t queue) {
    return runs_in(stream, [&](double* x) {
        magmablas_dlacpy(MagmaFull, 1, 1, x, 1, x + 1, 1, queue);
        magma_dgemm(MagmaNoTrans, MagmaNoTrans, 1, 1, 1, 2. / 3, x, 1, x, 1, 1, x + 1, 1, queue);
    });
}

Verdict hipblas_runs_in(hipStream_t stream, hipblasHandle_t blas) {
    return runs_in(stream, [&](double* x) {
        const double three = 3;
        CHECK_HIP(hipblasDaxpy(blas, 1, &three, x, 1, x + 1, 1));
    });
}

}  // namespace

TEST_HIP(a_queue_borrows_the_programs_stream_and_handle) {
    const HipStream blocking(hipStreamDefault), non_blocking;
    const HipBlas blas;
    for (hipStream_t stream :
         {blocking.handle, non_blocking.handle, hipStreamPerThread, hipStream_t()}) {
        for (hipblasHandle_t given : {blas.handle, hipblasHandle_t()}) {
            NOTE("stream %p, handle %p", static_cast<void*>(stream), given);
            const HipQueue queue(stream, given);
            CHECK_EQ(magma_queue_get_hip_stream(queue), stream);
            CHECK(!given || magma_queue_get_hipblas_handle(queue) == given);
            CHECK_EQ(stream_of(magma_queue_get_hipblas_handle(queue)), stream);
            CHECK(queue_runs_in(stream, queue));
        }
        // Both have outlived the queues that borrowed them.
        CHECK_HIP(hipblasSetStream(blas, stream));
        CHECK(hipblas_runs_in(stream, blas));
    }
}

TEST_HIP(queues_that_share_a_handle_keep_their_own_streams) {
    const HipStream streams[2];
    const HipBlas blas;
    const HipQueue queues[] = {HipQueue(streams[0], blas), HipQueue(streams[1], blas)};
    for (int turn : {0, 1, 0}) CHECK(queue_runs_in(streams[turn], queues[turn]));
}

TEST_HIP(a_borrowed_handle_keeps_its_modes) {
    const HipBlas blas;
    CHECK_HIP(hipblasSetPointerMode(blas, HIPBLAS_POINTER_MODE_DEVICE));
    CHECK_HIP(hipblasSetAtomicsMode(blas, HIPBLAS_ATOMICS_ALLOWED));
    CHECK(multiplies(HipQueue(nullptr, blas)));
    CHECK_EQ(pointer_mode_of(blas), HIPBLAS_POINTER_MODE_DEVICE);
    CHECK(multiplies_with_handle(blas));
    CHECK_EQ(pointer_mode_of(blas), HIPBLAS_POINTER_MODE_DEVICE);
    hipblasAtomicsMode_t atomics = {};
    CHECK_HIP(hipblasGetAtomicsMode(blas, &atomics));
    CHECK_EQ(atomics, HIPBLAS_ATOMICS_ALLOWED);
}

TEST_HIP(a_pooled_handle_forgets_its_last_user) {
    const HipStream stream;
    for (int round = 0; round < 2; ++round) {
        for (const Blas& blas : std::vector<Blas>(20)) {
            CHECK(!stream_of(blas) && pointer_mode_of(blas) == HIPBLAS_POINTER_MODE_HOST);
            CHECK_HIP(hipblasSetPointerMode(blas, HIPBLAS_POINTER_MODE_DEVICE));
            CHECK_HIP(hipblasSetStream(blas, stream));
        }
    }
}

TEST_HIP(the_gpu_calls_give_and_take_real_handles) {
    const Stream our_stream;
    const Blas our_blas;
    gpu_set_stream(our_blas, our_stream);
    CHECK(hipblas_runs_in(static_cast<hipStream_t>(our_stream.handle), our_blas));

    hipStream_t stream = nullptr;
    hipblasHandle_t blas = nullptr;
    CHECK_HIP(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    CHECK_HIP(hipblasCreate(&blas));
    gpu_set_stream(blas, stream);
    CHECK(runs_in(stream, [&](double* x) {
        const double one = 1;
        gpu_dgemv(blas, "N", 1, 1, &one, x, 1, x, 1, &one, x + 1, 1);
    }));
    hold_back(stream);
    gpu_stream_synchronize(stream);
    CHECK_HIP(hipStreamQuery(stream));
    void* untyped_stream = stream;
    gpu_blas_destroy(&blas);
    gpu_stream_destroy(&untyped_stream);
    CHECK(!blas && !untyped_stream);
}

TEST_HIP(a_queues_own_handles_work_in_rocms_calls) {
    const Queue queue;
    const hipStream_t stream = magma_queue_get_hip_stream(queue);
    unsigned flags = ~0u;
    CHECK_HIP(hipStreamGetFlags(stream, &flags));
    CHECK_EQ(flags, unsigned(hipStreamDefault));
    CHECK(hipblas_runs_in(stream, magma_queue_get_hipblas_handle(queue)));

    const hipsparseHandle_t sparse = magma_queue_get_hipsparse_handle(queue);
    CHECK_EQ(magma_queue_get_hipsparse_handle(HipQueue(stream, nullptr, sparse)), sparse);
    hipStream_t sparse_stream = nullptr;
    CHECK_HIP(hipsparseGetStream(sparse, &sparse_stream));
    CHECK_EQ(sparse_stream, stream);
}

TEST_HIP(an_event_of_either_side_times_a_queue) {
    const Queue queue;
    const Event start;
    hipEvent_t end = nullptr;
    CHECK_HIP(hipEventCreateWithFlags(&end, hipEventDefault));
    magma_event_record(start, queue);
    hold_back(magma_queue_get_hip_stream(queue));
    magma_event_record(magma_event_t(end), queue);
    magma_event_sync(magma_event_t(end));
    float milliseconds = 0;
    CHECK_HIP(hipEventElapsedTime(&milliseconds, hipEvent_t(start.handle), end));
    CHECK(milliseconds > 10);
    CHECK_HIP(hipEventDestroy(end));
}

TEST_HIP(a_captured_gemm_runs_with_its_graph) {
    const HipStream stream;
    const HipQueue queue(stream);
    CHECK(multiplies(queue));
    hipGraph_t graph = nullptr;
    hipGraphExec_t executable = nullptr;
    CHECK(runs_in(stream, [&](double* x) {
        CHECK_HIP(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
        magma_dgemm(MagmaNoTrans, MagmaNoTrans, 1, 1, 1, .5, x, 1, x, 1, 1, x + 1, 1, queue);
        CHECK_HIP(hipStreamEndCapture(stream, &graph));
        CHECK_HIP(hipGraphInstantiateWithFlags(&executable, graph, 0));
        for (int half = 0; half < 2; ++half) CHECK_HIP(hipGraphLaunch(executable, stream));
    }));
    CHECK_HIP(hipGraphExecDestroy(executable));
    CHECK_HIP(hipGraphDestroy(graph));
}

TEST_HIP(queues_that_share_a_handle_take_turns_with_its_workspace) {
    const int n = 9;
    const HipBlas blas;
    const HipStream streams[2];
    const HipQueue queues[] = {HipQueue(streams[0], blas), HipQueue(streams[1], blas)};
    auto a = Matrix<double>::random(n, n);
    for (int col = 0; col < n; ++col)
        for (int row = 0; row < col; ++row) a(row, col) = 0;
    const DeviceMatrix<double> da(a);
    for (const bool switches_itself : {false, true})
        for (const int early : {0, 1}) {
            const DeviceMatrix<double> x[] = {DeviceMatrix<double>(Matrix<double>::random(n, 1)),
                                              DeviceMatrix<double>(Matrix<double>::random(n, 1))};
            for (const int turn : {early, 1 - early}) {
                if (switches_itself) gpu_set_stream(blas, streams[turn]);
                magma_dtrmv(MagmaLower, MagmaNoTrans, MagmaNonUnit, n, da, da.ld, x[turn], 1,
                            queues[turn]);
            }
            magma_queue_sync(queues[1 - early]);
            for (const auto& it : x)
                CHECK(is_gemm(it.download(), 'N', 'N', 1, a, it.uploaded, 0, it.uploaded));
        }
}
