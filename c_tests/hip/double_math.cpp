// The double's math libraries refuse what is wrong, and keep the faults of ROCm's own.
#include <hipsolver/hipsolver.h>
#include <hipsparse/hipsparse.h>

#include <cmath>

#include "native.hpp"

namespace {

// The arguments of a correct product, for a case to spoil.
struct Product {
    hipblasStatus_t run() const {
        return hipblasDgemm_64(handle, op, HIPBLAS_OP_N, 3, 3, 3, alpha, first, ld, a, a.ld, alpha,
                               c, c.ld);
    }

    const DeviceMatrix<double> a{Matrix<double>::random(3, 3)}, c{Matrix<double>::random(3, 3)};
    const HipBlas blas;
    const double one = 1;
    hipblasHandle_t handle = blas;
    hipblasOperation_t op = HIPBLAS_OP_N;
    const double *alpha = &one, *first = a;
    int64_t ld = a.ld;
};

void check_spoilt(hipblasStatus_t status, Callback<Product&> spoil, int line = __builtin_LINE()) {
    NOTE("line %d", line);
    Product product;
    spoil(product);
    CHECK_EQ(product.run(), status);
    CHECK(product.c.unchanged());
}

}  // namespace

TEST_DOUBLE(hipblas_computes_with_scalars_on_either_side) {
    for (bool on_device : {false, true}) {
        Product product;
        const DeviceMatrix<double> factor(Matrix<double>::random(1, 1));
        const double value = on_device ? factor.download()(0, 0) : 1;
        if (on_device) {
            CHECK_HIP(hipblasSetPointerMode(product.blas, HIPBLAS_POINTER_MODE_DEVICE));
            product.alpha = factor;
        }
        CHECK_HIP(product.run());
        const Dense a = product.a.uploaded;
        CHECK(is_gemm(product.c.download(), 'N', 'N', value, a, a, value, product.c.uploaded));
    }
}

TEST_DOUBLE(hipblas_refuses_wrong_arguments) {
    const double on_host[40] = {};
    const auto invalid = HIPBLAS_STATUS_INVALID_VALUE;
    // cuBLAS's value for the same.
    check_spoilt(HIPBLAS_STATUS_INVALID_ENUM, [](Product& it) { it.op = hipblasOperation_t(0); });
    check_spoilt(invalid, [&](Product& it) { it.first = on_host; });
    check_spoilt(invalid, [](Product& it) { it.ld = 2; });
    check_spoilt(invalid, [](Product& it) { it.ld = 1 << 20; });
    check_spoilt(invalid, [](Product& it) { it.alpha = it.a; });
    check_spoilt(invalid,
                 [](Product& it) { hipblasSetPointerMode(it.blas, HIPBLAS_POINTER_MODE_DEVICE); });
}

TEST_DOUBLE(hipblas_refuses_wrong_handles) {
    const auto unknown = HIPBLAS_STATUS_NOT_INITIALIZED, invalid = HIPBLAS_STATUS_INVALID_VALUE;
    check_spoilt(unknown, [](Product& it) { it.handle = HipBlas().handle; });
    check_spoilt(invalid, [](Product& it) { CHECK_HIP(hipblasSetStream(it.blas, HipStream())); });
    hipsparseHandle_t sparse = nullptr;
    CHECK_HIP(hipsparseCreate(&sparse));
    check_spoilt(unknown, [&](Product& it) { it.handle = sparse; });
    CHECK_HIP(hipsparseDestroy(sparse));
    CHECK_EQ(hipsparseSetStream(sparse, nullptr), HIPSPARSE_STATUS_NOT_INITIALIZED);

    if (device_count() < 2) skip("one device");
    const Product product;
    const OnDevice other(1 - current_device());
    CHECK_EQ(product.run(), invalid);
}

TEST_DOUBLE(hipblas_has_the_faults_that_the_library_makes_up_for) {
    const HipBlas blas;
    Matrix<float> x(1, 1);
    x(0, 0) = 1e30f;
    float norm = 0;
    CHECK_HIP(hipblasSnrm2(blas, 1, DeviceMatrix<float>(x), 1, &norm));
    CHECK(std::isinf(norm));

    const DeviceMatrix<magmaFloatComplex> a(Matrix<magmaFloatComplex>::random(1, 3, 0));
    const auto entries = reinterpret_cast<hipblasComplex*>(a.data());
    const hipblasComplex one = 1;
    CHECK_HIP(hipblasCher2(blas, HIPBLAS_FILL_MODE_LOWER, 1, &one, entries + 1, 1, entries + 2, 1,
                           entries, 1));
    const double imaginary = Wide(a.download()(0, 0)).im;
    CHECK(imaginary != 0 && std::abs(imaginary) < 1e-6);
}

TEST_DOUBLE(hipsolver_counts_its_workspace_in_bytes) {
    hipsolverHandle_t solver = nullptr;
    CHECK_HIP(hipsolverDnCreate(&solver));
    const DeviceMatrix<double> a(Matrix<double>::random(20, 20));
    int bytes = 0;
    CHECK_HIP(hipsolverDnDgeqrf_bufferSize(solver, 20, 20, a, a.ld, &bytes));
    const DeviceMemory<double> tau(20), work(bytes / sizeof(double));
    const DeviceMemory<int> info(1);
    const auto factor = [&](double* room, int size) {
        return hipsolverDnDgeqrf(solver, 20, 20, a, a.ld, tau, room, size, info);
    };
    CHECK_EQ(factor(work, bytes - 1), HIPSOLVER_STATUS_INVALID_VALUE);
    CHECK_EQ(factor(tau, bytes), HIPSOLVER_STATUS_INVALID_VALUE);
    CHECK_HIP(factor(work, bytes));
    CHECK(!a.unchanged().ok);
    CHECK_EQ(hipsolverDnDgesvd_bufferSize(solver, 20000, 20000, &bytes),
             HIPSOLVER_STATUS_INTERNAL_ERROR);
    CHECK_HIP(hipsolverDnDestroy(solver));
    CHECK_EQ(factor(work, bytes), HIPSOLVER_STATUS_NOT_INITIALIZED);
}

TEST_HIP(a_queues_handle_sums_in_the_same_order_every_time) {
    const Queue queue;
    hipblasAtomicsMode_t mode = HIPBLAS_ATOMICS_ALLOWED;
    CHECK_HIP(hipblasGetAtomicsMode(magma_queue_get_hipblas_handle(queue), &mode));
    CHECK_EQ(mode, HIPBLAS_ATOMICS_NOT_ALLOWED);
}
