#pragma once

#include <complex>
#include <tuple>
#include <type_traits>

#include "cuda/device.h"

/// `library`'s function for T, from its names in the order s, d, c, z.
#define BENCH_SDCZ(library, s, d, c, z)                                                   \
    bench::pick<T>(BENCH_FIND(library, s), BENCH_FIND(library, d), BENCH_FIND(library, c), \
                   BENCH_FIND(library, z))

namespace bench {

/// T is float, double, cuFloatComplex or cuDoubleComplex.
template <class T>
constexpr bool is_complex = std::is_class_v<T>;
template <class T>
constexpr bool is_single = sizeof(T) == (is_complex<T> ? 2 : 1) * sizeof(float);
template <class T>
using Real = std::conditional_t<is_single<T>, float, double>;

template <class T, class... Four>
constexpr auto pick(Four... choices) {
    return std::get<2 * is_complex<T> + !is_single<T>>(std::tuple(choices...));
}

template <class T>
constexpr char letter = pick<T>('s', 'd', 'c', 'z');
template <class T>
constexpr cudaDataType data_type = pick<T>(CUDA_R_32F, CUDA_R_64F, CUDA_C_32F, CUDA_C_64F);

/// A vector on the host, of any precision.
using Probe = std::vector<std::complex<double>>;

template <class T>
T narrow(std::complex<double> value) {
    if constexpr (is_complex<T>)
        return {static_cast<Real<T>>(value.real()), static_cast<Real<T>>(value.imag())};
    else
        return static_cast<T>(value.real());
}

template <class T>
std::complex<double> widen(T value) {
    if constexpr (is_complex<T>)
        return {value.x, value.y};
    else
        return value;
}

/// The handle with which results are checked.
cublasHandle_t checker();

/// A packed matrix on the device, random at first. Its copies share the entries.
template <class T>
class DeviceMatrix {
public:
    DeviceMatrix(int m, int n)
        : rows(m), cols(n), parts_(Memory::device, bytes() / sizeof(Real<T>)) {}

    /// One column.
    explicit DeviceMatrix(const Probe &x) : DeviceMatrix(static_cast<int>(x.size()), 1) {
        std::vector<T> entries(x.size());
        std::transform(x.begin(), x.end(), entries.begin(), narrow<T>);
        copy_from(entries.data());
    }

    T *data() const { return reinterpret_cast<T *>(parts_.data()); }
    size_t bytes() const { return sizeof(T) * rows * cols; }

    /// From the host or the device. It waits.
    void copy_from(const T *source) const {
        BENCH_CUDA(cudaMemcpy(data(), source, bytes(), cudaMemcpyDefault));
        synchronize();
    }

    Probe column(int j) const {
        std::vector<T> entries(rows);
        BENCH_CUDA(cudaMemcpy(entries.data(), data() + size_t{1} * j * rows, sizeof(T) * rows,
                              cudaMemcpyDefault));
        Probe wide(rows);
        std::transform(entries.begin(), entries.end(), wide.begin(), widen<T>);
        return wide;
    }

    /// op(this) x.
    Probe times(const Probe &x, cublasOperation_t op = CUBLAS_OP_N) const {
        const DeviceMatrix dx(x), dy(op == CUBLAS_OP_N ? rows : cols, 1);
        const T one = narrow<T>(1), zero = narrow<T>(0);
        BENCH_CUDA(pick<T>(cublasSgemv, cublasDgemv, cublasCgemv, cublasZgemv)(
            checker(), op, rows, cols, &one, data(), rows, dx.data(), 1, &zero, dy.data(), 1));
        synchronize();
        return dy.column(0);
    }

    /// op(a triangle of this) x. The triangle has the order of x.
    Probe triangle_times(cublasFillMode_t uplo, cublasDiagType_t diag, const Probe &x,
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

double norm(const Probe &x);

/// Throws unless |actual - expected| is at most `bound`.
void require_within(const std::string &who, const Probe &actual, const Probe &expected,
                    double bound);

/// Throws unless a matrix and its factors act alike on a probe, within LAPACK's threshold of
/// 30 n epsilon. `scale` is the size of the terms, where that exceeds the result's.
template <class T>
void require_same_action(const std::string &who, const Probe &actual, const Probe &expected,
                         double scale = 0) {
    const double epsilon = double{std::numeric_limits<Real<T>>::epsilon()} / 2;
    const double n = static_cast<double>(expected.size());
    require_within(who, actual, expected, 30 * n * epsilon * std::max(scale, norm(expected)));
}

}  // namespace bench
