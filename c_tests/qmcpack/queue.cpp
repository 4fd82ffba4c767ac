#include <algorithm>
#include <numeric>
#include <qmcpack/DualVector.hpp>
#include <qmcpack/QueueCUDA.hpp>

#include "harness/harness.hpp"

namespace {

using magmars::DualVector;
using CudaQueue = qmcplusplus::compute::Queue<qmcplusplus::PlatformKind::CUDA>;

static_assert(!std::is_copy_constructible_v<CudaQueue> && !std::is_copy_assignable_v<CudaQueue>);
static_assert(std::is_base_of_v<qmcplusplus::compute::QueueBase, CudaQueue>);
static_assert(!std::is_copy_constructible_v<DualVector<int>>);

// A dataset in others' memory, with a signed size.
template <class T>
struct View {
    using value_type = T;
    using size_type = int;
    T* data() { return host; }
    T* device_data() { return device; }
    int size() const { return length; }
    T *host, *device;
    int length;
};

template <class Exception>
Verdict throws(Callback<> call) {
    try {
        call();
    } catch (const Exception&) {
        return true;
    }
    return {false, "nothing was thrown"};
}

int handles(const std::string& kind) {
    const std::string text = magmars_describe(), key = show(kind) + ":";
    const size_t at = text.find(key, text.find("\"handles\""));
    REQUIRE(at != std::string::npos);
    return std::stoi(text.substr(at + key.size()));
}

}  // namespace

TEST_SDCZ(exactly_the_range_is_copied) {
    constexpr int n = 5;
    CudaQueue queue;
    for (int offset = 0; offset <= n; ++offset) {
        for (int size = 0; size <= n - offset; ++size) {
            NOTE("size %d, offset %d", size, offset);
            const auto on_host = Matrix<T>::random(n, 1), on_device = Matrix<T>::random(n, 1);
            auto uploaded = on_device, downloaded = on_host, host = on_host;
            for (int i = offset; i < (size ? offset + size : n); ++i) {
                uploaded(i, 0) = on_host(i, 0);
                downloaded(i, 0) = on_device(i, 0);
            }
            const DeviceMatrix<T> target(on_device), source(on_device);
            View<T> up{host.data(), target, n}, down{host.data(), source, n};
            queue.enqueueH2D(up, size, offset);
            queue.enqueueD2H(down, size, offset);
            queue.sync();
            CHECK(same_entries(target.download(), uploaded));
            CHECK(changed_only(Region::nothing, downloaded, host));
            CHECK(source.unchanged());
        }
    }
}

TEST(a_range_outside_the_dataset_throws) {
    CudaQueue queue;
    auto host = Matrix<double>::random(8, 1);
    const auto before = host;
    const DeviceMatrix<double> device(Matrix<double>::random(8, 1));
    const std::pair<int, int> ranges[] = {{9, 0}, {8, 1}, {1, 8}, {0, 9}, {-1, 1}, {1, -1}};
    for (double* other_side : {device.data(), host.data()}) {
        View<double> view{host.data(), other_side, 8};
        for (const auto& range : ranges) {
            const int size = range.first, offset = range.second;
            NOTE("size %d, offset %d", size, offset);
            CHECK(throws<std::out_of_range>([&] { queue.enqueueH2D(view, size, offset); }));
            CHECK(throws<std::out_of_range>([&] { queue.enqueueD2H(view, size, offset); }));
        }
    }
    CHECK(
        throws<std::length_error>([&] { queue.memcpy(device.data(), host.data(), SIZE_MAX / 4); }));
    queue.sync();
    CHECK(device.unchanged());
    CHECK(changed_only(Region::nothing, before, host));
}

TEST(equal_pointers_copy_nothing) {
    CudaQueue queue;
    // A copy would be refused, as the next check shows.
    View<double> same{nullptr, nullptr, 4};
    queue.enqueueH2D(same);
    queue.enqueueD2H(same);
    queue.sync();
    double host[4] = {};
    View<double> different{host, nullptr, 4};
    CHECK(refused("magmars_memcpy_async", [&] {
        CHECK(throws<std::runtime_error>([&] { queue.enqueueH2D(different); }));
    }));
}

TEST(copies_follow_the_streams_other_work_and_sync_waits) {
    CudaQueue queue;
    const Queue magma(queue.getNative(), nullptr);
    const Backlog backlog;
    DualVector<int> first(1000), second(1000), third(1000);
    std::iota(first.begin(), first.end(), 1);
    backlog.add_to(magma);
    queue.enqueueH2D(first);
    queue.memcpy(second.device_data(), first.device_data(), 1000);
    queue.enqueueD2H(second);
    queue.memcpy(third.device_data(), second.data(), 1000)
        .memcpy(third.data(), third.device_data(), 1000)
        .sync();
    CHECK(std::equal(first.begin(), first.end(), third.begin()));
}

TEST_IN_CHILD(a_thousand_queues_cost_no_blas_handle, ) {
    const int streams = handles("streams");
    DualVector<int> numbers(1000);
    std::iota(numbers.begin(), numbers.end(), 1);
    std::vector<CudaQueue> queues(1000);
    for (size_t i = 0; i < 1000; ++i) queues[i].enqueueH2D(numbers, 1, i);
    for (CudaQueue& queue : queues) queue.sync();
    CHECK(handles("streams") >= std::max(streams, 1000));
    CHECK_EQ(handles("blas"), 0);
    CHECK_EQ(handles("sparse"), 0);

    // The count does see a handle.
    const Blas blas;
    CHECK(multiplies_with_handle(blas));
    CHECK(handles("blas") >= 1);
}

TEST(a_dual_vector_is_filled_and_moves) {
    DualVector<float> source(3, 2.5f);
    CHECK(source.data() != source.device_data());
    CHECK_EQ(std::count(source.begin(), source.end(), 2.5f), 3);
    const float* device = source.device_data();
    DualVector<float> target(7);
    CHECK_EQ(target[6], 0.f);
    target = std::move(source);
    CHECK(target.size() == 3 && target.device_data() == device && target[2] == 2.5f);
    CHECK(source.size() == 0 && source.begin() == source.end());
    CudaQueue().enqueueH2D(source);
}

TEST(a_dual_vector_that_is_too_large_throws) {
    CHECK(throws<std::length_error>([] { DualVector<double>(SIZE_MAX / 4); }));
    CHECK(refused("magma_malloc", [] {
        CHECK(throws<std::bad_alloc>([] { DualVector<double>(size_t(1) << 56); }));
    }));
}

namespace {

// Shaped like QMCPACK's VectorSoaContainer.
template <class T, unsigned D, class Allocator = void>
struct Components : DualVector<T> {
    Components() : DualVector<T>(D * 8, T(1)) {}
    size_t size() const { return 6; }
    size_t capacity() const { return 8; }
};

}  // namespace

TEST(a_range_may_span_the_components_of_a_dataset) {
    Components<double, 5> dataset;
    CudaQueue queue;
    queue.enqueueH2D(dataset, 32, 8);
    queue.sync();
    std::fill(dataset.data(), dataset.data() + 40, 0.0);
    queue.enqueueD2H(dataset, 32, 8);
    queue.sync();
    CHECK_EQ(std::count(dataset.data() + 8, dataset.data() + 40, 1.0), 32);
    CHECK_EQ(std::count(dataset.data(), dataset.data() + 8, 0.0), 8);
    CHECK(throws<std::out_of_range>([&] { queue.enqueueH2D(dataset, 33, 8); }));
}
