#pragma once

#include "cuda/matrix.h"

namespace bench {

/// Throws unless a routine's `info` is 0.
void require_no_info(int info);

/// A cuSOLVER handle on the default stream, with what its calls need allocated beforehand.
class Solver {
public:
    Solver();
    operator cusolverDnHandle_t() const { return handle_.get(); }
    cusolverDnParams_t params() const { return params_.get(); }
    /// On the device.
    int* info() const { return static_cast<int*>(info_.get()); }

    /// Allocates the workspaces, in the sizes that a bufferSize call has put in the members.
    void allocate_workspaces();
    void* device_work() const { return device_work_.get(); }
    void* host_work() const { return host_work_.get(); }

    size_t device_bytes = 0, host_bytes = 0;

private:
    std::shared_ptr<cusolverDnContext> handle_;
    std::shared_ptr<cusolverDnParams> params_;
    std::shared_ptr<void> info_, device_work_, host_work_;
};

/// Times work that overwrites its input.
struct Trial {
    /// Puts the input back; not timed.
    Work restore;
    /// Throws if the last run's result is wrong. It is given the contender's name.
    std::function<void(const std::string&)> check;

    /// Runs `work` once and checks it. Each sample then starts from a fresh input, and includes
    /// the wait for the device. Empty if `work` is.
    Sampler sampler(const std::string& who, const Work& work) const;

    /// The best time of the real MAGMA's variants, each checked; empty without --magma. A variant
    /// runs for a few tenths of a second, and a slow one only once, so warm it on a small input.
    Samples best_of_magma(const std::vector<std::function<void(const Library&)>>& variants) const;
};

/// Samples ours and the vendor's in turn, and sets MAGMA's one time beside each round.
Times race(const Sampler& us, const Sampler& vendor, const Samples& magma = {});

/// Scores our time less 50 microseconds over the vendor's, which must be at most 1.05.
Row time_over_vendor(const std::string& work, const Times& times, bool has_target = true);

/// Makes our library give back its idle workspace, which would hide what the next call takes.
void empty_workspace_pool();

/// The most bytes of device memory in use during `work` beyond those before it.
double extra_device_memory(const Work& work);

}  // namespace bench
