#include "boundary.hpp"

#include <dlfcn.h>
#include <malloc.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstring>
#include <mutex>
#include <utility>

#include "harness/device.hpp"
#include "imports.hpp"

namespace torture {
namespace {

using Effect = Saboteur::Effect;

std::atomic<Saboteur*> saboteur;
std::atomic<size_t> least_exposed = SIZE_MAX;
thread_local int truces;
std::atomic<long> live_bytes, live_blocks, live_handles, compiled_programs;

Effect effect_on(const std::string& function, bool allocates, size_t size) {
    Saboteur* const current = saboteur;
    return current && truces == 0 ? current->effect_on(function, allocates, size) : Effect::none;
}

// The heap.

bool is_refused(const char* function, size_t bytes, bool is_device_memory = false) {
    return (is_device_memory || bytes >= least_exposed) &&
           effect_on(function, true, bytes) != Effect::none;
}

void* counted(void* block) {
    live_bytes += long(malloc_usable_size(block));
    return block;
}

void* our_malloc(size_t bytes) {
    return is_refused("malloc", bytes) ? nullptr : counted(malloc(bytes));
}

void* our_calloc(size_t count, size_t size) {
    return is_refused("calloc", count * size) ? nullptr : counted(calloc(count, size));
}

void* our_realloc(void* block, size_t bytes) {
    if (is_refused("realloc", bytes)) return nullptr;
    live_bytes -= long(malloc_usable_size(block));
    return counted(realloc(block, bytes));
}

int our_posix_memalign(void** block, size_t alignment, size_t bytes) {
    constexpr size_t device_alignment = 256;
    if (is_refused("posix_memalign", bytes, alignment == device_alignment)) return ENOMEM;
    const int error = posix_memalign(block, alignment, bytes);
    if (error == 0) counted(*block);
    return error;
}

void our_free(void* block) {
    live_bytes -= long(malloc_usable_size(block));
    free(block);
}

// The vendor's functions. All take only integers and pointers, so one signature with more words
// than any has passes on the arguments of each.

using Word = uintptr_t;
constexpr size_t most_words = 24, most_functions = 256;
using Words = std::array<Word, most_words>;

struct Function {
    Function(const char* its_name, void* its_address) : name(its_name), address(its_address) {
        if (has("rtc")) statuses = {11, 1};
        else if (has("hipblas")) statuses = {5, 2};
        else if (has("cublas")) statuses = {13, 3};
        else if (has("hipsolver")) statuses = {5, 2};
        else if (has("solver") || has("sparse")) statuses = {6, 2};
    }
    bool has(const char* part) const { return name.find(part) != std::string::npos; }

    const std::string name;
    void* const address;
    // For a general failure, and for a shortage.
    std::array<Word, 2> statuses = {999, 2};
    const bool is_memory = has("Alloc") || has("Malloc") || has("Free");
    const bool releases = has("Free") || has("Destroy");
    const bool acquires = !releases && (is_memory || has("Create"));
    const bool waits = has("Synchronize");
    const bool compiles = has("CompileProgram");
    const bool computes = (has("blas") || has("solver")) && !acquires && !has("Set") && !has("Get");
};

const Function* functions[most_functions];
std::atomic<void*> blas_library;

template <size_t>
using AnyWord = Word;

template <size_t... I>
uint32_t forward(const Function& function, const Words& words, std::index_sequence<I...>) {
    return reinterpret_cast<uint32_t (*)(AnyWord<I>...)>(function.address)(words[I]...);
}

[[gnu::noinline]] Word intercept(const Function& function, const Words& words) {
    const Effect effect = effect_on(function.name, function.acquires, 0);
    // A real wait or release that reports a failure has still happened, and a math library may run
    // out of memory when it has changed its operands.
    const bool happens = effect == Effect::none || function.waits || function.releases ||
                         (function.computes && effect == Effect::out_of_memory);
    const Word status =
        happens ? forward(function, words, std::make_index_sequence<most_words>()) : 1;
    if (status == 0 && function.acquires != function.releases)
        (function.is_memory ? live_blocks : live_handles) += function.acquires ? 1 : -1;
    if (status == 0 && function.compiles) ++compiled_programs;
    return effect == Effect::none ? status : function.statuses[effect == Effect::out_of_memory];
}

template <size_t index, class... Each>
Word stand_in(Each... words) {
    return intercept(*functions[index], {words...});
}

template <size_t... Index, size_t... I>
void* stand_in_at(size_t index, std::index_sequence<Index...>, std::index_sequence<I...>) {
    static Word (*const all[])(AnyWord<I>...) = {stand_in<Index>...};
    return reinterpret_cast<void*>(all[index]);
}

void* our_dlsym(void* library, const char* name) {
    void* const address = dlsym(library, name);
    const bool is_vendors = std::strncmp(name, "cu", 2) == 0 || std::strncmp(name, "hip", 3) == 0 ||
                            std::strncmp(name, "nvrtc", 5) == 0;
    const bool explains = std::strstr(name, "String") || std::strstr(name, "LastError");
    if (!address || !is_vendors || explains) return address;
    if (std::strstr(name, "blas")) blas_library = library;

    static std::mutex mutex;
    const std::lock_guard<std::mutex> guard(mutex);
    size_t index = 0;
    while (functions[index] && functions[index]->name != name) {
        if (++index == most_functions) std::abort();
    }
    if (!functions[index]) functions[index] = new Function(name, address);
    return stand_in_at(index, std::make_index_sequence<most_functions>(),
                       std::make_index_sequence<most_words>());
}

[[gnu::constructor]] void step_in() {
    REDIRECT(dlsym, our_dlsym);
    REDIRECT(malloc, our_malloc);
    REDIRECT(calloc, our_calloc);
    REDIRECT(realloc, our_realloc);
    REDIRECT(posix_memalign, our_posix_memalign);
    REDIRECT(free, our_free);
}

void overfill_pools() {
    struct UntimedEvent : harness::Event {
        UntimedEvent() : Event(magma_event_create_untimed) {}
    };
    constexpr int more_than_a_pool = 65;
    const harness::Stream streams[more_than_a_pool];
    const harness::Event events[more_than_a_pool];
    const UntimedEvent untimed_events[more_than_a_pool];
}

}  // namespace

void set_saboteur(Saboteur* new_saboteur) { saboteur = new_saboteur; }

void expose_heap(size_t least_bytes) { least_exposed = least_bytes; }

Truce::Truce() { ++truces; }
Truce::~Truce() { --truces; }

bool Holdings::exceeds(const Holdings& other) const {
    return heap_bytes > other.heap_bytes || blocks > other.blocks || handles > other.handles ||
           workspace_bytes > other.workspace_bytes;
}

std::string Holdings::text() const {
    return harness::format("%ld bytes of heap, %ld blocks, %ld handles, %ld bytes of workspace",
                           heap_bytes, blocks, handles, workspace_bytes);
}

Holdings holdings_at_rest() {
    overfill_pools();
    magma_init();
    magma_finalize();
    const char* const workspace = std::strstr(magmars_describe(), "\"workspace_bytes\"");
    REQUIRE(workspace != nullptr);
    return {live_bytes, live_blocks, live_handles, std::atol(std::strchr(workspace, ':') + 1)};
}

long heap_bytes() { return live_bytes; }
long compilations() { return compiled_programs; }

void* blas_function(const char* nvidias, const char* amds) {
    return dlsym(blas_library, harness::on_hip() ? amds : nvidias);
}

}  // namespace torture
