#include "harness/library.h"

#include <dlfcn.h>

#include <stdexcept>

#include "harness/options.h"

namespace bench {
namespace {

Library open_magma_interface(const std::string &path) {
    if (dlsym(RTLD_DEFAULT, "magma_init"))
        throw std::runtime_error("a preloaded MAGMA would take over the contenders' own calls");
    return Library(path);
}

Library start_real_magma() {
    Library magma = open_magma_interface(options().magma);
    if (magma.has("magmars_version"))
        throw std::runtime_error(options().magma + " is magmars, not a real MAGMA");
    if (BENCH_FIND(magma, magma_init)() != MAGMA_SUCCESS)
        throw std::runtime_error("magma_init failed in " + options().magma);
    return magma;
}

}  // namespace

Library::Library(const std::string &path)
    : path_(path), handle_(dlopen(path.c_str(), RTLD_LAZY | RTLD_LOCAL)) {
    if (!handle_) throw std::runtime_error(dlerror());
}

bool Library::has(const char *name) const { return dlsym(handle_, name) != nullptr; }

void *Library::address(const char *name) const {
    if (void *found = dlsym(handle_, name)) return found;
    throw std::runtime_error(path_ + " does not export " + name);
}

const Library &ours() {
    static const Library library = open_magma_interface(options().library);
    return library;
}

std::string our_backend() {
    if (const char *name = BENCH_FIND(ours(), magmars_backend)()) return name;
    throw std::runtime_error("magmars cannot start");
}

const Library *real_magma() {
    if (options().magma.empty()) return nullptr;
    static const Library library = start_real_magma();
    return &library;
}

Queue::Queue(const Library &owner) : library(owner) {
    BENCH_FIND(library, magma_queue_create_internal)(0, &queue_, __func__, __FILE__, __LINE__);
    if (!queue_) throw std::runtime_error("magma_queue_create gave no queue");
}

Queue::~Queue() {
    BENCH_FIND(library, magma_queue_destroy_internal)(queue_, __func__, __FILE__, __LINE__);
}

}  // namespace bench
