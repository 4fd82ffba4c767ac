// Sizes, strides and offsets that do not fit in 32 bits.
#include <sys/mman.h>

#include <cstring>

#include "harness/harness.hpp"

namespace {

constexpr int64_t beyond = (int64_t(1) << 31) + 1001;

// Zeroed host memory that costs nothing until it is written.
struct SparseMemory {
    explicit SparseMemory(size_t size) : size(size) {
        if (start == MAP_FAILED) skip("the system refuses to reserve the address space");
    }
    ~SparseMemory() { munmap(start, size); }
    const size_t size;
    char* const start = static_cast<char*>(mmap(
        nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0));
};

void require_free_memory(size_t size) {
    size_t free = 0, total = 0;
    gpu_get_memory(&free, &total);
    if (free < size + (1 << 30)) skip("too little device memory");
}

// A zeroed device array of which only a few elements are read or written from the host.
template <class T>
class LongArray {
public:
    explicit LongArray(int64_t count) : sparse_(on_cpu() ? count * sizeof(T) : 1) {
        if (on_cpu()) return;
        require_free_memory(count * sizeof(T));
        gpu_allocate(&device_, count * int64_t(sizeof(T)));
        CHECK_EQ(magma_memset(device_, 0, count * sizeof(T)), MAGMA_SUCCESS);
    }
    ~LongArray() { gpu_free(&device_); }
    operator T*() const { return static_cast<T*>(device_ ? device_ : sparse_.start); }
    void set(int64_t index, T value) const { gpu_upload(&value, *this + index, sizeof value); }
    T get(int64_t index) const {
        T value;
        gpu_download(*this + index, &value, sizeof value);
        return value;
    }

    // Matrices whose columns lie `ld` apart, side by side in this one array.
    T* put(const Matrix<T>& matrix, int64_t first, int64_t ld) const {
        for (int col = 0; col < matrix.cols; ++col) {
            for (int row = 0; row < matrix.rows; ++row)
                set(first + row + col * ld, matrix(row, col));
        }
        return *this + first;
    }
    Matrix<T> take(int rows, int cols, int64_t first, int64_t ld) const {
        Matrix<T> matrix(rows, cols);
        for (int col = 0; col < cols; ++col) {
            for (int row = 0; row < rows; ++row) matrix(row, col) = get(first + row + col * ld);
        }
        return matrix;
    }

private:
    SparseMemory sparse_;
    void* device_ = nullptr;
};

}  // namespace

TEST_SD(strides_beyond_32_bits) {
    Blas blas;
    const LongArray<T> array(beyond + 64);
    const T alpha = 0.5, beta = -2;
    const auto a = Matrix<T>::random(2, 2), b = Matrix<T>::random(2, 2),
               c = Matrix<T>::random(2, 2);
    const auto x = Matrix<T>::random(1, 2), y = Matrix<T>::random(1, 2);
    const T *da = array.put(a, 0, beyond), *db = array.put(b, 8, beyond),
            *dx = array.put(x, 16, beyond);

    Matrix<T> dot(1, 1);
    SD(gpu_sdot, gpu_ddot)(blas, 2, dx, beyond, array.put(y, 24, beyond), beyond, dot.data());
    CHECK(is_gemm(dot, 'N', 'T', 1, x, y, 0, dot));
    for (const char* trans : {"N", "T"}) {
        NOTE("%s", trans);
        SD(gpu_sgemv, gpu_dgemv)(blas, trans, 2, 2, &alpha, da, beyond, dx, beyond, &beta,
                                 array.put(y, 24, beyond), beyond);
        CHECK(is_gemm(op('T', array.take(1, 2, 24, beyond)), *trans, 'T', alpha, a, x, beta,
                      op('T', y)));
        SD(gpu_sgemm, gpu_dgemm)(blas, trans, "N", 2, 2, 2, &alpha, da, beyond, db, beyond, &beta,
                                 array.put(c, 32, beyond), beyond);
        CHECK(is_gemm(array.take(2, 2, 32, beyond), *trans, 'N', alpha, a, b, beta, c));
        SD(gpu_sgeam, gpu_dgeam)(blas, trans, "N", 2, 2, &alpha, da, beyond, &beta, db, beyond,
                                 array + 32, beyond);
        CHECK(is_geam(array.take(2, 2, 32, beyond), *trans, 'N', alpha, a, beta, b));
    }
}

TEST_SD(column_offsets_beyond_32_bits) {
    constexpr int ld = (1 << 30) + 7;
    const LongArray<T> array(2 * int64_t(ld) + 64);
    const auto a = Matrix<T>::random(3, 3);
    Matrix<T> c(3, 3);
    Queue queue;
    magma_setmatrix(3, 3, sizeof(T), a.data(), a.ld, array, ld, queue);
    CHECK(same_entries(array.take(3, 3, 0, ld), a));
    magma_copymatrix(3, 3, sizeof(T), array, ld, array + 8, ld, queue);
    SD(magma_sgemm, magma_dgemm)(MagmaNoTrans, MagmaTrans, 3, 3, 3, 1, array, ld, array + 8, ld, 0,
                                 array + 16, ld, queue);
    magma_getmatrix(3, 3, sizeof(T), array + 16, ld, c.data(), c.ld, queue);
    CHECK(is_gemm(c, 'N', 'T', 1, a, a, 0, c));
}

TEST(triangles_with_column_offsets_beyond_32_bits) {
    constexpr int ld = (1 << 30) + 7;
    const LongArray<float> array(2 * int64_t(ld) + 64);
    auto a = Matrix<float>::random(3, 3);
    const auto b = Matrix<float>::random(3, 3);
    a(0, 1) = a(0, 2) = a(1, 2) = 0;
    for (int i = 0; i < 3; ++i) a(i, i) += 3;
    Queue queue;
    const float* da = array.put(a, 0, ld);
    const auto result = [&] {
        magma_queue_sync(queue);
        return array.take(3, 3, 8, ld);
    };
    magma_strsm(MagmaRight, MagmaLower, MagmaTrans, MagmaNonUnit, 3, 3, 1, da, ld,
                array.put(b, 8, ld), ld, queue);
    CHECK(is_gemm(b, 'N', 'T', 1, result(), a, 0, b));
    magma_strmm(MagmaLeft, MagmaLower, MagmaNoTrans, MagmaNonUnit, 3, 3, 1, da, ld,
                array.put(b, 8, ld), ld, queue);
    CHECK(is_gemm(result(), 'N', 'N', 1, a, b, 0, b));
    const auto mirrored = [](Matrix<float> upper) {
        for (int j = 1; j < 3; ++j) {
            for (int i = 0; i < j; ++i) upper(j, i) = upper(i, j);
        }
        return upper;
    };
    magma_ssyrk(MagmaUpper, MagmaNoTrans, 3, 3, 1, da, ld, 0, array + 8, ld, queue);
    const auto square = mirrored(result());
    CHECK(is_gemm(square, 'N', 'T', 1, a, a, 0, b));
    magma_ssyr2k(MagmaUpper, MagmaTrans, 3, 3, 1, da, ld, da, ld, 1, array + 8, ld, queue);
    CHECK(is_gemm(mirrored(result()), 'T', 'N', 2, a, a, 1, square));
    magma_ssymm(MagmaLeft, MagmaUpper, 3, 3, 1, array.put(b, 16, ld), ld, da, ld, 0, array + 8, ld,
                queue);
    CHECK(is_gemm(result(), 'N', 'N', 1, mirrored(b), a, 0, b));
}

TEST(a_triangle_with_more_than_32_bits_of_entries) {
    require_gpu();
    constexpr int n = 46400;
    const LongArray<float> c(int64_t(n) * n), a(n);
    a.set(0, 2);
    a.set(n - 1, 3);
    magma_ssyrk(MagmaUpper, MagmaNoTrans, n, 1, 1, a, n, 0, c, n, nullptr);
    CHECK_EQ(c.get(int64_t(n) * (n - 1)), 6);
    CHECK_EQ(c.get(int64_t(n) * n - 1), 9);
}

TEST(lengths_beyond_32_bits) {
    require_gpu();
    Blas blas;
    const LongArray<float> x(beyond), y(beyond), factor(1);
    const int64_t marks[] = {0, (int64_t(1) << 31) - 1, int64_t(1) << 31, beyond - 1};
    for (int i = 0; i < 4; ++i) x.set(marks[i], float(i + 1));
    const float sum_of_squares = 30, one = 1, two = 2, zero = 0;
    factor.set(0, 3);
    const auto check_y_is_x_times = [&](const char* routine, float multiple) {
        NOTE("%s", routine);
        for (int i = 0; i < 4; ++i) CHECK_EQ(y.get(marks[i]), multiple * float(i + 1));
        CHECK_EQ(y.get(beyond - 2), 0);
    };

    float dot = 0;
    gpu_sdot(blas, beyond, x, 1, x, 1, &dot);
    CHECK_EQ(dot, sum_of_squares);
    gpu_sgemv(blas, "N", beyond, 1, &one, x, beyond, factor, 1, &zero, y, 1);
    check_y_is_x_times("gemv", 3);
    gpu_sgemm(blas, "N", "N", beyond, 1, 1, &two, x, beyond, factor, 1, &one, y, beyond);
    check_y_is_x_times("gemm", 9);
    gpu_sgeam(blas, "N", "N", beyond, 1, &one, x, beyond, &two, y, beyond, y, beyond);
    check_y_is_x_times("geam", 19);
}

TEST(a_copy_above_4_gib) {
    require_gpu();
    constexpr int64_t size = (int64_t(1) << 32) + 12345, spacing = 1000003;
    const SparseMemory source(size), result(size);
    for (int64_t at = size - 1; at >= 0; at -= spacing) source.start[at] = char(1 + at % 127);
    const LongArray<char> first(size), second(size);
    magma_memset(first, 0xee, size);
    magma_memset(second, 0xdd, size);
    gpu_upload(source.start, first, size);
    CHECK_EQ(first.get(size - 1), source.start[size - 1]);
    gpu_copy(first, second, size);
    gpu_download(second, result.start, size);
    CHECK_EQ(std::memcmp(source.start, result.start, size), 0);
}
