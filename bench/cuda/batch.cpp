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

}  // namespace bench
