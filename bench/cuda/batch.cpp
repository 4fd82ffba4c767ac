#include "cuda/batch.h"

#include <map>

namespace bench {
namespace {

std::map<std::string, BatchedMaker>& makers() {
    static std::map<std::string, BatchedMaker> all;
    return all;
}

}  // namespace

std::shared_ptr<void> pointer_array(void* first, size_t stride, int count) {
    std::vector<char*> pointers(count);
    for (int i = 0; i < count; ++i) pointers[i] = static_cast<char*>(first) + i * stride;
    const size_t bytes = count * sizeof(char*);
    auto array = allocate(Memory::device, bytes);
    BENCH_CUDA(cudaMemcpy(array.get(), pointers.data(), bytes, cudaMemcpyDefault));
    return array;
}

std::vector<int> checked_members(int count) { return {0, count / 3, count - 1}; }

void require_no_info(const int* infos, int count) {
    std::vector<int> found(count);
    BENCH_CUDA(cudaMemcpy(found.data(), infos, count * sizeof(int), cudaMemcpyDefault));
    for (const int info : found) require_no_info(info);
}

bool add_batched_work(const std::string& name, const std::array<BatchedMaker, 4>& precisions) {
    for (size_t i = 0; i < precisions.size(); ++i) makers()["sdcz"[i] + name] = precisions[i];
    return true;
}

BatchedWork batched_work(const std::string& name, int n, int count) {
    const auto maker = makers().find(name);
    if (maker == makers().end()) throw std::runtime_error("there is no batched work " + name);
    return maker->second(n, count);
}

Row batched_speed(const std::string& name, int n, int count, Peers peers, Target target) {
    const BatchedWork work = batched_work(name, n, count);
    const Queue queue(ours());
    const auto magma = real_magma_queue();
    const auto times = interleave(
        {work.trial.sampler("magmars", [&] { work.call(queue); }),
         work.trial.sampler("NVIDIA", peers == Peers::both ? work.vendor : Work()),
         work.trial.sampler("the real MAGMA", magma ? [&] { work.call(*magma); } : Work())},
        {4, 0.04});
    const std::string title = format("%s %d x %d", name.c_str(), n, count);
    const bool is_vendor_faster = times[2].empty() || median(times[1]) < median(times[2]);
    return (is_vendor_faster ? speed_over_vendor : speed_over_magma)(
        title, {times[0], times[1], times[2]}, target);
}

}  // namespace bench
