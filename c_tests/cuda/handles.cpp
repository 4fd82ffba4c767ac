// Streams and handles that cross between the program and the library.
#include "native.hpp"

namespace {

void check_modes(cublasHandle_t blas, cublasPointerMode_t pointer_mode, cublasMath_t math_mode) {
    cublasPointerMode_t pointer = {};
    cublasMath_t math = {};
    CHECK_CUDA(cublasGetPointerMode(blas, &pointer));
    CHECK_CUDA(cublasGetMathMode(blas, &math));
    CHECK_EQ(pointer, pointer_mode);
    CHECK_EQ(math, math_mode);
}

void set_unusual_modes(cublasHandle_t blas) {
    CHECK_CUDA(cublasSetPointerMode(blas, CUBLAS_POINTER_MODE_DEVICE));
    CHECK_CUDA(cublasSetMathMode(blas, CUBLAS_TF32_TENSOR_OP_MATH));
}

Verdict multiplies_natively(cublasHandle_t blas) {
    const auto a = Matrix<double>::random(9, 9), c = Matrix<double>(9, 9);
    const DeviceMatrix<double> da(a), dc(c);
    const double one = 1, zero = 0;
    CHECK_CUDA(cublasDgemm(blas, CUBLAS_OP_N, CUBLAS_OP_T, 9, 9, 9, &one, da, da.ld, da, da.ld,
                           &zero, dc, dc.ld));
    return is_gemm(dc.download(), 'N', 'T', 1, a, a, 0, c);
}

// Squares a number that only reaches the device late in `stream`, so the work must be in that
// stream.
void check_runs_in(cudaStream_t stream, Callback<const double*, double*> square) {
    const DeviceMemory<double> device(2);
    Pinned<double> host(2);
    host[0] = 3;
    CHECK_CUDA(cudaMemset(device, 0, 2 * sizeof(double)));
    // The first call loads a kernel, which would wait out the delay.
    square(device, device + 1);
    CHECK_CUDA(cudaDeviceSynchronize());
    delay(stream);
    CHECK_CUDA(cudaMemcpyAsync(device, host, sizeof(double), cudaMemcpyHostToDevice, stream));
    square(device, device + 1);
    CHECK_CUDA(
        cudaMemcpyAsync(host + 1, device + 1, sizeof(double), cudaMemcpyDeviceToHost, stream));
    CHECK_CUDA(cudaStreamSynchronize(stream));
    CHECK_EQ(host[1], 9);
}

void check_queue_runs_in(cudaStream_t stream, magma_queue_t queue) {
    check_runs_in(stream, [&](const double* x, double* y) {
        magma_dgemm(MagmaNoTrans, MagmaNoTrans, 1, 1, 1, 1, x, 1, x, 1, 0, y, 1, queue);
    });
}

}  // namespace

TEST_CUDA(a_queue_runs_in_the_programs_stream) {
    for (unsigned flags : {cudaStreamDefault, cudaStreamNonBlocking}) {
        NOTE("stream flags %u", flags);
        NativeStream stream(flags);
        NativeBlas blas;
        for (cublasHandle_t given : {blas.handle, cublasHandle_t()}) {
            Queue queue(stream, given);
            CHECK_EQ(stream_of(magma_queue_get_cublas_handle(queue)), stream.handle);
            check_queue_runs_in(stream, queue);
        }
        // Both have outlived the queues that borrowed them.
        CHECK_CUDA(cudaStreamSynchronize(stream));
        CHECK(multiplies_natively(blas));
    }
}

TEST_CUDA(two_queues_share_one_handle) {
    NativeStream first_stream(cudaStreamNonBlocking), second_stream(cudaStreamNonBlocking);
    NativeBlas blas;
    Queue first(first_stream, blas), second(second_stream, blas);
    check_queue_runs_in(first_stream, first);
    check_queue_runs_in(second_stream, second);
    check_queue_runs_in(first_stream, first);
}

TEST_CUDA(a_borrowed_handle_gets_its_modes_back) {
    NativeBlas blas;
    set_unusual_modes(blas);
    const auto check_unusual = [&] {
        check_modes(blas, CUBLAS_POINTER_MODE_DEVICE, CUBLAS_TF32_TENSOR_OP_MATH);
    };
    {
        Queue queue(nullptr, blas);
        check_unusual();
        CHECK(multiplies(queue));
        check_unusual();
    }
    check_unusual();
    CHECK(multiplies_with_handle(blas));

    const auto x = Matrix<double>::random(50, 1);
    const DeviceMatrix<double> dx(x), dy(x);
    const double two = 2;
    Matrix<double> dot(1, 1);
    gpu_ddot(blas, 50, dx, 1, dx, 1, dot.data());
    CHECK(is_gemm(dot, 'T', 'N', 1, x, x, 0, dot));
    gpu_dgeam(blas, "N", "N", 50, 1, &two, dx, 50, &two, dy, 50, dy, 50);
    const auto y = dy.download();
    CHECK(is_geam(y, 'N', 'N', 2, x, 2, x));
    gpu_dgemv(blas, "N", 50, 1, &two, dx, 50, dx, 1, &two, dy, 1);
    CHECK(is_geam(dy.download(), 'N', 'N', 2 * x(0, 0), x, 2, y));
    check_unusual();
}

TEST_CUDA(a_reused_handle_is_as_good_as_new) {
    for (int round = 0; round < 2; ++round) {
        // More than the pool holds, so that the second round meets the first one's handles.
        const std::vector<Blas> handles(20);
        Stream stream;
        for (const Blas& blas : handles) {
            check_modes(blas.native(), CUBLAS_POINTER_MODE_HOST, CUBLAS_DEFAULT_MATH);
            CHECK_EQ(stream_of(blas.native()), nullptr);
            set_unusual_modes(blas.native());
            CHECK_CUDA(cublasSetStream(blas.native(), stream.native()));
        }
    }
    Queue queue;
    check_modes(magma_queue_get_cublas_handle(queue), CUBLAS_POINTER_MODE_HOST,
                CUBLAS_DEFAULT_MATH);
}

TEST_CUDA(native_handles_work_in_the_gpu_calls) {
    cudaStream_t stream = nullptr;
    cublasHandle_t blas = nullptr;
    CHECK_CUDA(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    CHECK_CUDA(cublasCreate(&blas));
    gpu_set_stream(blas, stream);
    CHECK_EQ(stream_of(blas), stream);
    check_runs_in(stream, [&](const double* x, double* y) {
        const double one = 1, zero = 0;
        gpu_dgemm(blas, "N", "N", 1, 1, 1, &one, x, 1, x, 1, &zero, y, 1);
    });
    delay(stream);
    gpu_stream_synchronize(stream);
    CHECK_CUDA(cudaStreamQuery(stream));

    void *stream_handle = stream, *blas_handle = blas;
    gpu_blas_destroy(&blas_handle);
    gpu_stream_destroy(&stream_handle);
    CHECK(!stream_handle && !blas_handle);
    // The program's non-blocking stream must not come back as one of ours.
    for (const Stream& ours : std::vector<Stream>(70)) {
        unsigned flags = ~0u;
        CHECK_CUDA(cudaStreamGetFlags(ours.native(), &flags));
        CHECK_EQ(flags, unsigned(cudaStreamDefault));
    }
}

TEST_CUDA(our_handles_work_in_the_vendors_calls) {
    Queue queue;
    Blas blas;
    const cudaStream_t stream = magma_queue_get_cuda_stream(queue);
    unsigned flags = ~0u;
    CHECK_CUDA(cudaStreamGetFlags(stream, &flags));
    CHECK_EQ(flags, unsigned(cudaStreamDefault));
    CHECK_EQ(stream_of(magma_queue_get_cublas_handle(queue)), stream);
    CHECK(multiplies_natively(magma_queue_get_cublas_handle(queue)));
    CHECK(multiplies_natively(blas.native()));
    check_queue_runs_in(stream, queue);
}

TEST_CUDA(events_cross_both_ways) {
    Queue queue;
    // An untimed event, back in its pool, must not be handed out as a timed one.
    std::vector<magma_event_t> untimed(70);
    for (magma_event_t& event : untimed) magma_event_create_untimed(&event);
    for (magma_event_t event : untimed) magma_event_destroy(event);

    Event start;
    cudaEvent_t end = nullptr;
    CHECK_CUDA(cudaEventCreate(&end));
    magma_event_record(start, queue);
    magma_event_sync(start);
    delay(magma_queue_get_cuda_stream(queue));
    magma_event_record(end, queue);
    magma_event_sync(end);
    float milliseconds = 0;
    CHECK_CUDA(cudaEventElapsedTime(&milliseconds, start, end));
    CHECK(milliseconds > 10);
    CHECK_CUDA(cudaEventDestroy(end));
}

TEST_CUDA(a_gemm_can_be_captured_in_a_graph) {
    NativeStream stream(cudaStreamNonBlocking);
    Queue queue(stream, nullptr);
    const int n = 40;
    const auto a = Matrix<double>::random(n, n), c = Matrix<double>::random(n, n);
    const DeviceMatrix<double> da(a), dc(c);
    CHECK(multiplies(queue, n));

    cudaGraph_t graph = nullptr;
    cudaGraphExec_t executable = nullptr;
    CHECK_CUDA(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    magma_dgemm(MagmaNoTrans, MagmaNoTrans, n, n, n, 1, da, da.ld, da, da.ld, 1, dc, dc.ld, queue);
    REQUIRE(equal(cudaStreamEndCapture(stream, &graph), cudaSuccess));
    CHECK(dc.unchanged());
    REQUIRE(equal(cudaGraphInstantiateWithFlags(&executable, graph, 0), cudaSuccess));
    CHECK_CUDA(cudaGraphLaunch(executable, stream));
    CHECK_CUDA(cudaGraphLaunch(executable, stream));
    CHECK(is_gemm(dc.download(), 'N', 'N', 2, a, a, 1, c));
    CHECK_CUDA(cudaGraphExecDestroy(executable));
    CHECK_CUDA(cudaGraphDestroy(graph));
}
