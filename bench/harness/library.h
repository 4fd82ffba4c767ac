#pragma once

#include <string>

#include "magma_v2.h"
#include "magmars.h"
#include "simple_gpu.h"

/// `library`'s own copy of the function `name`, with the prototype from our headers.
#define BENCH_FIND(library, name) (library).find<decltype(name)>(#name)

namespace bench {

/// A shared library whose symbols no other library can see. It stays loaded until exit.
class Library {
public:
    explicit Library(const std::string &path);
    bool has(const char *name) const;

    template <class Function>
    Function *find(const char *name) const {
        return reinterpret_cast<Function *>(address(name));
    }

private:
    void *address(const char *name) const;

    std::string path_;
    void *handle_;
};

const Library &ours();
std::string our_backend();

/// The real MAGMA, initialised; null without --magma.
const Library *real_magma();

/// A queue on device 0 that belongs to `library`: ours or the real MAGMA.
class Queue {
public:
    explicit Queue(const Library &library);
    ~Queue();
    Queue(const Queue &) = delete;
    Queue &operator=(const Queue &) = delete;

    operator magma_queue_t() const { return queue_; }

    const Library &library;

private:
    magma_queue_t queue_ = nullptr;
};

}  // namespace bench
