#pragma once

#include "cuda/device.h"
#include "harness/precision.h"

namespace bench {

template <class T>
constexpr cudaDataType data_type = pick<T>(CUDA_R_32F, CUDA_R_64F, CUDA_C_32F, CUDA_C_64F);

/// The handle with which results are checked.
cublasHandle_t checker();

/// A packed matrix on the device, random at first. Its copies share the entries.
template <class T>
class DeviceMatrix {
public:
    DeviceMatrix(int m, int n)
        : rows(m), cols(n), parts_(Memory::device, bytes() / sizeof(Real<T>)) {}

    /// One column.
    explicit DeviceMatrix(const Probe& x) : DeviceMatrix(static_cast<int>(x.size()), 1) {
        std::vector<T> entries(x.size());
        std::transform(x.begin(), x.end(), entries.begin(), narrow<T>);
        copy_from(entries.data());
    }

    T* data() const { return reinterpret_cast<T*>(parts_.data()); }
    size_t bytes() const { return sizeof(T) * rows * cols; }

    /// From the host or the device. It waits.
    void copy_from(const T* source) const {
        BENCH_CUDA(cudaMemcpy(data(), source, bytes(), cudaMemcpyDefault));
        synchronize();
    }

    Probe column(int j) const {
        std::vector<T> entries(rows);
        BENCH_CUDA(cudaMemcpy(entries.data(), data() + size_t{1} * j * rows, sizeof(T) * rows,
                              cudaMemcpyDefault));
        return widened(entries);
    }

    /// op(this) x.
    Probe times(const Probe& x, cublasOperation_t op = CUBLAS_OP_N) const {
        const DeviceMatrix dx(x), dy(op == CUBLAS_OP_N ? rows : cols, 1);
        const T one = narrow<T>(1), zero = narrow<T>(0);
        BENCH_CUDA(pick<T>(cublasSgemv, cublasDgemv, cublasCgemv, cublasZgemv)(
            checker(), op, rows, cols, &one, data(), rows, dx.data(), 1, &zero, dy.data(), 1));
        synchronize();
        return dy.column(0);
    }

    /// op(a triangle of this) x. The triangle has the order of x.
    Probe triangle_times(cublasFillMode_t uplo, cublasDiagType_t diag, const Probe& x,
                         cublasOperation_t op = CUBLAS_OP_N) const {
        const DeviceMatrix dx(x);
        BENCH_CUDA(pick<T>(cublasStrmv, cublasDtrmv, cublasCtrmv, cublasZtrmv)(
            checker(), uplo, op, diag, dx.rows, data(), rows, dx.data(), 1));
        synchronize();
        return dx.column(0);
    }

    const int rows, cols;

private:
    Array<Real<T>> parts_;
};

template <class T>
Probe random_probe(int n) {
    return DeviceMatrix<T>(n, 1).column(0);
}

}  // namespace bench
