#pragma once

#include <array>

#include "cuda/solver.h"

/// Makes the template `function` the batched work called `name`, in four precisions.
#define BENCH_BATCHED(name, function)                                                   \
    [[maybe_unused]] static const bool function##_registered = bench::add_batched_work( \
        name,                                                                           \
        {function<float>, function<double>, function<cuFloatComplex>, function<cuDoubleComplex>})

namespace bench {

/// An array of `count` pointers on the device, to places `stride` bytes apart.
std::shared_ptr<void> pointer_array(void* first, size_t stride, int count);

/// Packed matrices, one after another on the device, random at first. Its copies share the entries.
template <class T>
class DeviceBatch {
public:
    DeviceBatch(int m, int n, int members)
        : rows(m),
          cols(n),
          count(members),
          all(m * n, members),
          pointers_(pointer_array(all.data(), sizeof(T) * m * n, members)) {}

    T** pointers() const { return static_cast<T**>(pointers_.get()); }
    void copy_from(const DeviceBatch& other) const { all.copy_from(other.all.data()); }

    /// A member on the host, column by column.
    Probe member(int index) const { return all.column(index); }

    const int rows, cols, count;
    /// A column for each member.
    const DeviceMatrix<T> all;

private:
    std::shared_ptr<void> pointers_;
};

/// The members whose results are checked: the first, the last and one between.
std::vector<int> checked_members(int count);

/// Throws unless all `count` entries of an info array on the device are 0.
void require_no_info(const int* infos, int count);

/// One routine on `count` members of order n. Its functions own whatever they use.
struct BatchedWork {
    Trial trial;
    /// Calls it in our library or in the real MAGMA, whichever the queue belongs to.
    std::function<void(const Queue&)> call;
    /// Empty if NVIDIA has no such routine.
    Work vendor;
    /// Of the matrices that it works on.
    size_t bytes;
};

using BatchedMaker = BatchedWork (*)(int n, int count);

bool add_batched_work(const std::string& name, const std::array<BatchedMaker, 4>& precisions);

/// `name` begins with the precision's letter, as in "dgetrf".
BatchedWork batched_work(const std::string& name, int n, int count);

enum class Peers { magma, both };

/// Scores how many times as fast as the faster of the peers we are.
Row batched_speed(const std::string& name, int n, int count, Peers peers, Target target);

}  // namespace bench
