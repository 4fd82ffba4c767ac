// QMCPACK's CUDA queue: a stream, and copies between the two sides of a dual-space container.
// As in QMCPACK, it is the HIP queue too: in a HIP program its stream is a hipStream_t.
// The guard is QMCPACK's, so that whichever of the two headers comes first is the one used.
#ifndef QMCPLUSPLUS_QUEUE_CUDA_H
#define QMCPLUSPLUS_QUEUE_CUDA_H

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string>

#include "../magmars.h"
#include "../magmars_detail/qmcpack_base.hpp"

namespace qmcplusplus {
namespace compute {

template <>
class Queue<PlatformKind::CUDA> : public QueueBase {
public:
    Queue() { require(magmars_stream_create(&stream_)); }
    Queue(const Queue&) = delete;
    Queue& operator=(const Queue&) = delete;
    ~Queue() override { magmars_stream_destroy(stream_); }

    // Copies `size` elements in whichever direction the pointers imply.
    template <class T>
    Queue& memcpy(T* dst, const T* src, std::size_t size) {
        if (size > SIZE_MAX / sizeof(T)) {
            throw std::length_error("Queue::memcpy: " + std::to_string(size) +
                                    " elements exceed the address space");
        }
        require(magmars_memcpy_async(dst, src, size * sizeof(T), stream_));
        return *this;
    }

    // In both, a size of 0 means from the offset to the end.
    template <class Dataset>
    void enqueueH2D(Dataset& dataset, typename Dataset::size_type size = 0,
                    typename Dataset::size_type offset = 0) {
        copy_range(dataset.device_data(), dataset.data(), dataset, size, offset);
    }

    template <class Dataset>
    void enqueueD2H(Dataset& dataset, typename Dataset::size_type size = 0,
                    typename Dataset::size_type offset = 0) {
        copy_range(dataset.data(), dataset.device_data(), dataset, size, offset);
    }

    void sync() { require(magmars_stream_sync(stream_)); }

    // Without the vendor's headers the stream can only go back to magmars, so any back end will do.
    magmars_stream_t getNative() const {
#if defined(MAGMARS_HAVE_HIP_HEADERS)
        refuse_backend("cuda", "hip");
#elif defined(MAGMARS_HAVE_CUDA_HEADERS)
        refuse_backend("hip", "cuda");
#endif
        return stream_;
    }

private:
    static void refuse_backend(const char* other, const char* own) {
        if (std::strcmp(magmars_backend(), other) != 0) return;
        throw std::runtime_error(std::string("Queue::getNative: the program is built for ") + own +
                                 ", but the back end is " + other + ": set MAGMARS_BACKEND=" + own);
    }

    static void require(magma_int_t code) {
        if (code != MAGMA_SUCCESS) throw std::runtime_error(magmars_last_error());
    }

    // QMCPACK's VectorSoaContainer holds D padded components, and its size() counts only one.
    template <template <class, unsigned, class> class Components, class T, unsigned D, class Alloc>
    static auto extent(Components<T, D, Alloc>& dataset, int) -> decltype(dataset.capacity()) {
        return D * dataset.capacity();
    }

    template <class Dataset>
    static auto extent(Dataset& dataset, long) -> decltype(dataset.size()) {
        return dataset.size();
    }

    template <class T, class Dataset, class Size>
    void copy_range(T* target, const T* source, Dataset& dataset, Size size, Size offset) {
        // A negative size or offset becomes too large here.
        const auto length = static_cast<std::size_t>(extent(dataset, 0));
        const auto first = static_cast<std::size_t>(offset), count = static_cast<std::size_t>(size);
        if (first > length || count > length - first) {
            throw std::out_of_range("Queue: size " + std::to_string(size) + " at offset " +
                                    std::to_string(offset) + " is outside a dataset of " +
                                    std::to_string(length) + " elements");
        }
        const auto end = count ? first + count : static_cast<std::size_t>(dataset.size());
        if (target != source && first < end) memcpy(target + first, source + first, end - first);
    }

    magmars_stream_t stream_ = nullptr;
};

}  // namespace compute
}  // namespace qmcplusplus

#endif
