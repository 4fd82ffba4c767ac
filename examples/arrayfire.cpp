// Multiplies on ArrayFire's stream in two math modes, and prints the error of each.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <vector>

#include <af/cuda.h>
#include <magma_v2.h>
#include <magmars.h>

// A times the identity should be A. TF32 keeps only 10 of each entry's 23 fraction bits.
static float largest_error(magma_queue_t queue) {
    const int n = 192, entries = n * n;
    std::vector<float> host(2 * entries), product(entries);
    for (int i = 0; i < entries; ++i) host[i] = std::sin(float(i));
    for (int i = 0; i < n; ++i) host[entries + i * (n + 1)] = 1;

    float* device = nullptr;
    if (magma_smalloc(&device, 3 * entries) != MAGMA_SUCCESS) return INFINITY;
    magma_ssetvector(2 * entries, host.data(), 1, device, 1, queue);
    magma_sgemm(MagmaNoTrans, MagmaNoTrans, n, n, n, 1, device, n, device + entries, n, 0,
                device + 2 * entries, n, queue);
    magma_sgetvector(entries, device + 2 * entries, 1, product.data(), 1, queue);
    magma_free(device);

    float error = 0;
    for (int i = 0; i < entries; ++i) error = std::max(error, std::abs(product[i] - host[i]));
    return error;
}

int main() try {
    const int fastest = afcu::getNativeId(0);
    afcu::setNativeId(fastest);
    std::printf("ArrayFire's device 0 is %s device %d, with stream %p\n", magmars_backend(),
                fastest, static_cast<void*>(afcu::getStream(0)));

    magma_queue_t queue;
    if (magmars_arrayfire_queue(0, &queue) != MAGMA_SUCCESS) return 1;
    if (afcu_cublasSetMathMode(CUBLAS_TF32_TENSOR_OP_MATH) != AF_SUCCESS) return 1;
    const float tf32 = largest_error(queue);
    if (afcu_cublasSetMathMode(CUBLAS_DEFAULT_MATH) != AF_SUCCESS) return 1;
    const float plain = largest_error(queue);
    std::printf("largest error: %.1e in TF32 mode, %.1e in the default mode\n", tf32, plain);
    return tf32 < 2e-3f && plain == 0 ? 0 : 1;
} catch (const af::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
