#include "cuda/copy_sweep.h"

#include "cuda/transfer.h"

namespace bench {
namespace {

const Target target = at_least(0.95);
/// A round of copies this large is slow, so they get few rounds and no real MAGMA.
constexpr size_t huge = 256 * MiB;

enum Contender { vendor, gpu_interface, vendor_synchronised, magma_interface, magma };

struct Queues {
    Queue ours;
    std::unique_ptr<Queue> magma;
};

std::vector<size_t> sizes() {
    if (options().quick) return {8, 64 * KiB, 8 * MiB};
    return {8, 4 * KiB, 64 * KiB, MiB, 4 * MiB, 8 * MiB, 16 * MiB, 64 * MiB, GiB};
}

/// The worst of many noisy scores would often miss by chance, so those near the target get more
/// rounds, which join the first ones.
bool is_close_call(const Samples &ours, const Samples &peer) {
    const double score = median(by_round(peer, ours, std::divides<>()));
    return target.lowest - 0.15 < score && score < target.lowest + 0.025;
}

std::vector<Samples> measure(const Transfer &copy, size_t bytes, const Queues &queues) {
    const int batch = bytes <= 64 * KiB ? 8 : 1;
    const auto sampler = [&](const std::string &who, const Work &work) {
        return device_sampler(copy.checked(who, work), batch);
    };
    std::vector<Sampler> contenders(magma + 1);
    contenders[vendor] = sampler("cudaMemcpy", copy.by_vendor());
    contenders[gpu_interface] = sampler(copy.gpu_interface_name(), copy.by_gpu_interface());
    contenders[magma_interface] =
        sampler(copy.magma_interface_name(), copy.by_magma_interface(&queues.ours));
    if (bytes < huge) {
        contenders[vendor_synchronised] = device_sampler(copy.by_vendor_synchronised(), batch);
        contenders[magma] = sampler("the real MAGMA", copy.by_magma_interface(queues.magma.get()));
    }
    // Every sample ends in a wait, and one more is nothing beside a huge copy.
    const Contender magma_baseline = bytes < huge ? vendor_synchronised : vendor;

    const int rounds = bytes >= huge ? 3 : bytes >= 64 * MiB ? 6 : 12;
    std::vector<Samples> times = interleave(contenders, {rounds, 0.06});
    if (is_close_call(times[gpu_interface], times[vendor]) ||
        is_close_call(times[magma_interface], times[magma_baseline])) {
        const std::vector<Samples> more = interleave(contenders, {rounds + 1, 0.15});
        for (size_t i = 0; i < times.size(); ++i)
            times[i].insert(times[i].end(), more[i].begin(), more[i].end());
    }
    times[vendor_synchronised] = times[magma_baseline];
    return times;
}

void sweep(const char *memory, const Array<double> &from, const Array<double> &to,
           const Queues &queues) {
    std::vector<Row> gpu_rows, magma_rows;
    for (size_t bytes : sizes()) {
        const Transfer copy(from, to, bytes);
        const std::vector<Samples> times = measure(copy, bytes, queues);
        const std::string what = format(" %s %s", memory, size_name(bytes).c_str());
        gpu_rows.push_back(speed_over_vendor(copy.gpu_interface_name() + what,
                                             {times[gpu_interface], times[vendor], {}}, target));
        if (times[magma_interface].empty()) continue;
        magma_rows.push_back(speed_over_vendor(
            copy.magma_interface_name() + what,
            {times[magma_interface], times[vendor_synchronised], times[magma]}, target));
    }
    report::sweep(gpu_rows);
    if (!magma_rows.empty()) report::sweep(magma_rows);
}

}  // namespace

void sweep_copies(bool with_real_magma) {
    const Queues queues{Queue(ours()), with_real_magma ? real_magma_queue() : nullptr};
    if (!options().all_rows)
        report::note(format("  the worst of %zu sizes from 8 B to %s", sizes().size(),
                            size_name(sizes().back()).c_str()));
    const Array<double> &device = copy_array(Memory::device);
    for (Memory host : {Memory::pageable, Memory::pinned}) {
        const char *name = host == Memory::pinned ? "pinned" : "pageable";
        sweep(name, copy_array(host), device, queues);
        sweep(name, device, copy_array(host), queues);
    }
    sweep("device", device, {Memory::device, largest_copy() / sizeof(double)}, queues);
}

}  // namespace bench
