#include "harness/batch.hpp"

#include <simple_gpu.h>

#include <algorithm>
#include <cstring>

namespace harness {
namespace {

Matrix<int> column_of(const std::vector<int>& values) {
    Matrix<int> column(int(values.size()), 1);
    std::copy(values.begin(), values.end(), column.data());
    return column;
}

size_t bytes_without_guards(const HostArray& array) { return array.bytes.size() - 2 * array.guard; }

unsigned char* device_copy(const void* bytes, size_t size) {
    void* memory = nullptr;
    REQUIRE(equal(magma_malloc(&memory, size), MAGMA_SUCCESS));
    if (size > 0) gpu_upload(bytes, memory, int64_t(size));
    return static_cast<unsigned char*>(memory);
}

void fetch(const unsigned char* allocation, Bytes& bytes) {
    if (!bytes.empty()) gpu_download(allocation, bytes.data(), int64_t(bytes.size()));
}

}  // namespace

std::vector<int> testing_batch_counts() {
    if (quick()) return {0, 9};
    return {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 65534, 65535, 65536, 65537, 524289};
}

DeviceIntegers::DeviceIntegers(const std::vector<int>& values) : DeviceMatrix(column_of(values)) {}

std::vector<int> DeviceIntegers::values() const {
    const Matrix<int> column = download();
    return {column.data(), column.data() + column.rows};
}

DeviceArrays::DeviceArrays(std::vector<HostArray> sources, int total)
    : count(total < 0 ? int(sources.size()) : total),
      ld(sources.empty() ? 1 : sources[0].ld),
      stride(total < 0 ? 0 : ld * sources.at(0).cols + 1),
      sources_(std::move(sources)) {
    if (total >= 0) given_.push_back(repeated_sources());
    else
        for (const HostArray& member : sources_) given_.push_back(member.bytes);
    upload();
}

Bytes DeviceArrays::repeated_sources() const {
    const size_t size = bytes_without_guards(sources_[0]);
    const size_t step = size_t(stride) * sources_[0].element_size;
    // As a number of any precision, 0xff repeated is NaN.
    Bytes all(count > 0 ? size_t(count - 1) * step + (quick() ? size : step) : 0, 0xff);
    for (int i = 0; i < count && size > 0; ++i)
        std::memcpy(&all[size_t(i) * step], &source(i).bytes[source(i).guard], size);
    return all;
}

void DeviceArrays::upload() {
    for (const Bytes& bytes : given_)
        allocations_.push_back(device_copy(bytes.data(), bytes.size()));
    for (int i = 0; i < count; ++i)
        addresses_.push_back(stride == 0 ? allocations_[size_t(i)] + source(i).guard
                                         : allocations_[0] +
                                               size_t(i) * size_t(stride) * source(i).element_size);
    pointers_ =
        reinterpret_cast<void**>(device_copy(addresses_.data(), addresses_.size() * sizeof(void*)));
    found_ = given_;
    gpu_synchronize();
}

DeviceArrays::~DeviceArrays() {
    for (unsigned char* allocation : allocations_) magma_free(allocation);
    magma_free(pointers_);
}

Bytes DeviceArrays::contents() const {
    gpu_synchronize();
    Bytes all;
    for (size_t i = 0; i < given_.size(); ++i) {
        Bytes part(given_[i].size());
        fetch(allocations_[i], part);
        all.insert(all.end(), part.begin(), part.end());
    }
    return all;
}

void DeviceArrays::download(Region written, const char* file, int line) {
    gpu_synchronize();
    for (size_t i = 0; i < found_.size(); ++i) fetch(allocations_[i], found_[i]);
    std::vector<void*> addresses(addresses_.size());
    if (count > 0) gpu_download(pointers_, addresses.data(), count * int64_t(sizeof(void*)));
    record(addresses == addresses_, "the array of pointers is unchanged", file, line);
    for (int i : distinct_members({this})) {
        NOTE("member %d of %d", i, count);
        if (!record(changed_only(written, source(i), downloaded(i)), "download", file, line))
            return;
    }
    if (stride == 0) return;
    const size_t step = size_t(stride) * sources_[0].element_size;
    bool is_untouched = true;
    for (size_t start = 0; start < found_[0].size(); start += step)
        for (size_t at = start + bytes_without_guards(sources_[0]);
             at < std::min(start + step, found_[0].size()); ++at)
            is_untouched = is_untouched && found_[0][at] == given_[0][at];
    record(is_untouched, "the gaps between the members are unchanged", file, line);
}

bool DeviceArrays::repeats(int index) const {
    if (size_t(index) < sources_.size()) return false;
    const size_t step = size_t(stride) * sources_[0].element_size;
    const unsigned char* member = found_[0].data() + size_t(index) * step;
    return std::equal(member, member + bytes_without_guards(sources_[0]),
                      member - sources_.size() * step);
}

HostArray DeviceArrays::downloaded(int index) const {
    HostArray member = source(index);
    if (stride == 0) member.bytes = found_[size_t(index)];
    else
        std::copy_n(found_[0].data() + size_t(index) * size_t(stride) * member.element_size,
                    bytes_without_guards(member), member.bytes.data() + member.guard);
    return member;
}

DeviceIntegers DeviceArrays::gather(int HostArray::* size) const {
    std::vector<int> sizes(size_t(count) + 1);
    for (int i = 0; i < count; ++i) sizes[size_t(i)] = source(i).*size;
    return DeviceIntegers(sizes);
}

std::vector<int> distinct_members(std::initializer_list<const DeviceArrays*> batches) {
    std::vector<int> distinct;
    for (int i = 0; i < (*batches.begin())->count; ++i) {
        const auto repeats = [&](const DeviceArrays* batch) { return batch->repeats(i); };
        if (!std::all_of(batches.begin(), batches.end(), repeats)) distinct.push_back(i);
    }
    return distinct;
}

}  // namespace harness
