// Batches with more members than one grid takes. The members repeat, and so must the results.
#include <algorithm>

#include "harness/harness.hpp"

namespace {

constexpr int count = (1 << 22) + 100, period = 7;

// Members of `size` entries, which repeat those of `pattern`.
template <class T>
class Repeating {
public:
    Repeating(int size, std::vector<T> pattern)
        : pattern_(std::move(pattern)), bytes_(int64_t(count) * size * sizeof(T)) {
        std::vector<T> entries(bytes_ / sizeof(T));
        for (size_t i = 0; i < entries.size(); ++i) entries[i] = pattern_[i % pattern_.size()];
        gpu_allocate(&entries_, bytes_);
        gpu_upload(entries.data(), entries_, bytes_);
        std::vector<T*> pointers(count);
        for (int i = 0; i < count; ++i) pointers[i] = data() + int64_t(i) * size;
        gpu_allocate(&pointers_, count * sizeof(T*));
        gpu_upload(pointers.data(), pointers_, count * sizeof(T*));
    }
    // For output.
    explicit Repeating(int size) : Repeating(size, std::vector<T>(size * period, T(-7))) {}
    Repeating(const Repeating&) = delete;
    ~Repeating() {
        gpu_free(&entries_);
        gpu_free(&pointers_);
    }
    T* data() const { return static_cast<T*>(entries_); }
    operator T**() const { return static_cast<T**>(pointers_); }

    bool has_changed_alike(magma_queue_t queue) const {
        magma_queue_sync(queue);
        std::vector<T> entries(bytes_ / sizeof(T));
        gpu_download(entries_, entries.data(), bytes_);
        return !std::equal(pattern_.begin(), pattern_.end(), entries.begin()) &&
               std::equal(entries.begin() + pattern_.size(), entries.end(), entries.begin());
    }

private:
    const std::vector<T> pattern_;
    const int64_t bytes_;
    void *entries_ = nullptr, *pointers_ = nullptr;
};

// As matrices of order 2, they are positive definite and need an interchange.
Repeating<float> members(int size = 4) {
    if (quick()) skip("it is too long");
    require_gpu();
    std::vector<float> pattern;
    for (int member = 0; member < period; ++member) {
        for (int i = 0; i < size; ++i) pattern.push_back(float(2 + i * i * i) + float(member) / 8);
    }
    return {size, pattern};
}

}  // namespace

TEST(long_batches_of_lu) {
    const auto a = members(), solved = members(), b = members(2);
    const Repeating<int> pivots(2), infos(1);
    Queue queue;
    magma_sgetrf_batched(2, 2, a, 2, pivots, infos.data(), count, queue);
    CHECK(a.has_changed_alike(queue));
    CHECK(pivots.has_changed_alike(queue));
    CHECK(infos.has_changed_alike(queue));
    magma_sgesv_batched(2, 1, solved, 2, pivots, b, 2, infos.data(), count, queue);
    CHECK(b.has_changed_alike(queue));
}

TEST(long_batches_of_bands) {
    const auto a = members(8);
    const Repeating<int> pivots(2), infos(1);
    Queue queue;
    magma_sgbtrf_batched(2, 2, 1, 1, a, 4, pivots, infos.data(), count, queue);
    CHECK(a.has_changed_alike(queue));
    CHECK(pivots.has_changed_alike(queue));
    CHECK(infos.has_changed_alike(queue));
}

TEST(long_batches_of_cholesky_and_qr) {
    const auto a = members();
    const Repeating<float> taus(2);
    const Repeating<int> cholesky_infos(1), qr_infos(1);
    Queue queue;
    magma_spotrf_batched(MagmaLower, 2, a, 2, cholesky_infos.data(), count, queue);
    CHECK(a.has_changed_alike(queue));
    CHECK(cholesky_infos.has_changed_alike(queue));
    magma_sgeqrf_batched(2, 2, a, 2, taus, qr_infos.data(), count, queue);
    CHECK(a.has_changed_alike(queue));
    CHECK(taus.has_changed_alike(queue));
    CHECK(qr_infos.has_changed_alike(queue));
}

TEST(long_batches_of_products_and_singular_values) {
    const auto a = members(), c = members();
    const Repeating<float> values(2);
    const Repeating<int> infos(1);
    Queue queue;
    magmablas_sgemm_batched(MagmaNoTrans, MagmaTrans, 2, 2, 2, 1, a, 2, a, 2, 1, c, 2, count,
                            queue);
    CHECK(c.has_changed_alike(queue));
    magma_sgesvj_batched(MagmaNoVec, MagmaNoVec, 2, 2, a, 2, values, nullptr, 2, nullptr, 2,
                         infos.data(), count, queue);
    CHECK(values.has_changed_alike(queue));
    CHECK(infos.has_changed_alike(queue));
}
