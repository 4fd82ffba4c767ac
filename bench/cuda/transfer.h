#pragma once

#include "cuda/device.h"

namespace bench {

/// A copy of a nearly square matrix of doubles, through each interface.
class Transfer {
public:
    /// `bytes` is a power of two. `host_padding` spaces out the columns on the host.
    Transfer(const Array<double> &from, const Array<double> &to, size_t bytes,
             int host_padding = 0);

    /// cudaMemcpy, or cudaMemcpy2D when there is padding.
    Work by_vendor() const;
    /// The same, then the stream synchronisation that MAGMA's copies make.
    Work by_vendor_synchronised() const;
    /// gpu_upload, gpu_download or gpu_copy. There must be no padding.
    Work by_gpu_interface() const;
    /// magma_{set,get}vector, or magma_{set,get}matrix when there is padding, from the library that
    /// owns `queue`. Empty if that is null, and for a copy within the device.
    Work by_magma_interface(const Queue *queue) const;

    std::string gpu_interface_name() const;
    std::string magma_interface_name() const;

    /// Runs `work` once and throws unless an entry of every column, and the last entry, arrived.
    Work checked(const std::string &who, const Work &work) const;

private:
    struct Side {
        double *data;
        int ld;
        bool on_device;
    };

    bool is_strided() const { return from_.ld != to_.ld; }
    std::vector<double> read_marks(const Side &side) const;
    void erase_marks() const;

    size_t bytes_;
    int columns_, rows_;
    Side from_, to_;
};

/// Arrays that hold the largest copy. They are slow to make, so a process keeps them.
size_t largest_copy();
const Array<double> &copy_array(Memory memory);

}  // namespace bench
