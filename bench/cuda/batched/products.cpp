// Batched matrix products.
#include <random>

#include "cuda/batch.h"

namespace bench {
namespace {

/// The product of the leading blocks of an order, of members with `ld` rows.
Probe product_of(const Probe& a, const Probe& b, int order, int ld, bool conjugates_b) {
    Probe c(size_t{1} * order * order);
    // A few columns are enough, and keep the check of a large member quick.
    for (int j = 0; j < order; j += 1 + order / 8)
        for (int l = 0; l < order; ++l) {
            const auto factor = conjugates_b ? std::conj(b[j + l * ld]) : b[l + j * ld];
            for (int i = 0; i < order; ++i) c[i + j * order] += a[i + l * ld] * factor;
        }
    return c;
}

/// Compares the columns that product_of forms, or their entries from the diagonal down.
template <class T>
void require_product(const std::string& who, const Probe& c, const Probe& product, int order,
                     int ld, bool is_lower) {
    for (int j = 0; j < order; j += 1 + order / 8) {
        const int top = is_lower ? j : 0;
        const auto found = c.begin() + j * ld, expected = product.begin() + j * order;
        require_same_action<T>(who, Probe(found + top, found + order),
                               Probe(expected + top, expected + order), order);
    }
}

/// C = A B, where member i has the order orders[i].
template <class T>
struct Products {
    Products(int n, std::vector<int> of_members)
        : a(n, n, static_cast<int>(of_members.size())),
          b(n, n, a.count),
          c(n, n, a.count),
          orders(std::move(of_members)) {}

    Trial trial() const {
        return {[c = c] { BENCH_CUDA(cudaMemset(c.all.data(), 0xff, c.all.bytes())); },
                [*this](const std::string& who) {
                    for (const int i : checked_members(c.count)) {
                        const Probe product =
                            product_of(a.member(i), b.member(i), orders[i], c.rows, false);
                        require_product<T>(who, c.member(i), product, orders[i], c.rows, false);
                    }
                }};
    }

    DeviceBatch<T> a, b, c;
    std::vector<int> orders;
};

template <class T>
BatchedWork gemm(int n, int count) {
    const Products<T> products(n, std::vector<int>(count, n));
    const auto a = products.a, b = products.b, c = products.c;
    const T one = narrow<T>(1), zero = narrow<T>(0);
    const auto call = [=](const Queue& queue) {
        BENCH_SDCZ(queue.library, magma_sgemm_batched, magma_dgemm_batched, magma_cgemm_batched,
                   magma_zgemm_batched)(MagmaNoTrans, MagmaNoTrans, n, n, n, one, a.pointers(), n,
                                        b.pointers(), n, zero, c.pointers(), n, count, queue);
    };
    const auto vendor = [=] {
        BENCH_CUDA(pick<T>(cublasSgemmBatched, cublasDgemmBatched, cublasCgemmBatched,
                           cublasZgemmBatched)(checker(), CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, &one,
                                               a.pointers(), n, b.pointers(), n, &zero,
                                               c.pointers(), n, count));
    };
    return {products.trial(), call, vendor, 3 * c.all.bytes()};
}

/// With the spare entry that MAGMA writes to.
std::shared_ptr<int> size_array(const std::vector<int>& sizes) {
    const auto array = allocate(Memory::device, (sizes.size() + 1) * sizeof(int));
    BENCH_CUDA(
        cudaMemcpy(array.get(), sizes.data(), sizes.size() * sizeof(int), cudaMemcpyDefault));
    return std::static_pointer_cast<int>(array);
}

template <class T>
BatchedWork gemm_vbatched(int n, int count) {
    std::minstd_rand random;
    std::vector<int> orders(count);
    for (int& order : orders) order = 1 + static_cast<int>(random() % n);
    const Products<T> products(n, orders);
    const auto a = products.a, b = products.b, c = products.c;
    const auto sizes = size_array(orders), lds = size_array(std::vector<int>(count, n));
    const auto call = [=](const Queue& queue) {
        BENCH_SDCZ(queue.library, magmablas_sgemm_vbatched_max_nocheck,
                   magmablas_dgemm_vbatched_max_nocheck, magmablas_cgemm_vbatched_max_nocheck,
                   magmablas_zgemm_vbatched_max_nocheck)(
            MagmaNoTrans, MagmaNoTrans, sizes.get(), sizes.get(), sizes.get(), narrow<T>(1),
            a.pointers(), lds.get(), b.pointers(), lds.get(), narrow<T>(0), c.pointers(), lds.get(),
            count, n, n, n, queue);
    };
    return {products.trial(), call, {}, 3 * c.all.bytes()};
}

/// C -= A A^H, as in a Cholesky factorization.
template <class T>
BatchedWork syrk(int n, int count) {
    const DeviceBatch<T> a(n, n, count), c(n, n, count);
    const auto restore = [=] { BENCH_CUDA(cudaMemset(c.all.data(), 0, c.all.bytes())); };
    const auto check = [=](const std::string& who) {
        for (const int i : checked_members(count)) {
            Probe product = product_of(a.member(i), a.member(i), n, n, true);
            for (auto& entry : product) entry = -entry;
            require_product<T>(who, c.member(i), product, n, n, true);
        }
    };
    const auto call = [=](const Queue& queue) {
        BENCH_SDCZ(queue.library, magma_ssyrk_batched, magma_dsyrk_batched, magma_cherk_batched,
                   magma_zherk_batched)(MagmaLower, MagmaNoTrans, n, n, -1, a.pointers(), n, 1,
                                        c.pointers(), n, count, queue);
    };
    return {{restore, check}, call, {}, 2 * c.all.bytes()};
}

BENCH_BATCHED("gemm", gemm);
BENCH_BATCHED("gemm_vbatched", gemm_vbatched);
BENCH_BATCHED("syrk", syrk);

}  // namespace
}  // namespace bench
