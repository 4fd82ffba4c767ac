#include "cuda/transfer.h"

#include <map>

namespace bench {
namespace {

constexpr int word = sizeof(double);

int columns_for(size_t bytes) {
    size_t columns = 1;
    while (4 * columns * columns * word <= bytes) columns *= 2;
    return static_cast<int>(columns);
}

void copy_spaced(double *to, size_t to_step, const double *from, size_t from_step, size_t count,
                 bool on_device) {
    if (on_device)
        BENCH_CUDA(cudaMemcpy2D(to, to_step * word, from, from_step * word, word, count,
                                cudaMemcpyDefault));
    else
        for (size_t i = 0; i < count; ++i) to[i * to_step] = from[i * from_step];
}

}  // namespace

Transfer::Transfer(const Array<double> &from, const Array<double> &to, size_t bytes,
                   int host_padding)
    : bytes_(bytes),
      columns_(columns_for(bytes)),
      rows_(static_cast<int>(bytes / word / columns_)) {
    const auto side = [&](const Array<double> &array) -> Side {
        const bool on_device = array.memory == Memory::device;
        return {array.data(), on_device ? rows_ : rows_ + host_padding, on_device};
    };
    from_ = side(from);
    to_ = side(to);
}

Work Transfer::by_vendor() const {
    const cudaMemcpyKind kind = !from_.on_device ? cudaMemcpyHostToDevice
                                : !to_.on_device ? cudaMemcpyDeviceToHost
                                                 : cudaMemcpyDeviceToDevice;
    if (is_strided())
        return [this, kind] {
            BENCH_CUDA(cudaMemcpy2D(to_.data, to_.ld * word, from_.data, from_.ld * word,
                                    rows_ * word, columns_, kind));
        };
    return [this, kind] { BENCH_CUDA(cudaMemcpy(to_.data, from_.data, bytes_, kind)); };
}

Work Transfer::by_vendor_synchronised() const {
    return [copy = by_vendor()] {
        copy();
        BENCH_CUDA(cudaStreamSynchronize(nullptr));
    };
}

std::string Transfer::gpu_interface_name() const {
    return !from_.on_device ? "gpu_upload" : !to_.on_device ? "gpu_download" : "gpu_copy";
}

std::string Transfer::magma_interface_name() const {
    return format("magma_%s%s", to_.on_device ? "set" : "get", is_strided() ? "matrix" : "vector");
}

Work Transfer::by_gpu_interface() const {
    const auto copy = ours().find<decltype(gpu_copy)>(gpu_interface_name().c_str());
    return [this, copy] { copy(from_.data, to_.data, static_cast<int64_t>(bytes_)); };
}

Work Transfer::by_magma_interface(const Queue *queue) const {
    if (!queue || from_.on_device == to_.on_device) return {};
    const std::string name = magma_interface_name() + "_internal";
    if (is_strided()) {
        const auto copy = queue->library.find<decltype(magma_setmatrix_internal)>(name.c_str());
        return [this, copy, queue] {
            copy(rows_, columns_, word, from_.data, from_.ld, to_.data, to_.ld, *queue, "Transfer",
                 __FILE__, __LINE__);
        };
    }
    const auto copy = queue->library.find<decltype(magma_setvector_internal)>(name.c_str());
    return [this, copy, queue] {
        copy(rows_ * columns_, word, from_.data, 1, to_.data, 1, *queue, "Transfer", __FILE__,
             __LINE__);
    };
}

// The marks are the diagonal that ends in the last entry.
std::vector<double> Transfer::read_marks(const Side &side) const {
    std::vector<double> marks(columns_);
    copy_spaced(marks.data(), 1, side.data + rows_ - columns_, side.ld + 1, columns_,
                side.on_device);
    return marks;
}

void Transfer::erase_marks() const {
    const std::vector<double> poison(columns_, NAN);
    copy_spaced(to_.data + rows_ - columns_, to_.ld + 1, poison.data(), 1, columns_, to_.on_device);
    synchronize();
}

Work Transfer::checked(const std::string &who, const Work &work) const {
    if (!work) return {};
    erase_marks();
    work();
    // No wait here: a download must be complete on return, and an upload ordered before the read.
    const std::vector<double> arrived = read_marks(to_);
    if (arrived != read_marks(from_))
        throw std::runtime_error("wrong result from " + who + " of " + size_name(bytes_));
    return work;
}

size_t largest_copy() { return options().quick ? 256 * MiB : GiB; }

const Array<double> &copy_array(Memory memory) {
    static std::map<Memory, Array<double>> arrays;
    return arrays.try_emplace(memory, memory, largest_copy() / word).first->second;
}

}  // namespace bench
