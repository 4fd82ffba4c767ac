// Stands between the library and what is below it: the vendor's libraries and the heap. It counts
// what the library holds there, and makes calls fail.
#pragma once

#include <cstddef>
#include <string>

namespace torture {

// What is asked about each vendor call, and about each exposed allocation on the host.
struct Saboteur {
    enum class Effect { none, error, out_of_memory };
    // `heap_bytes` is 0 unless the function is the heap's.
    virtual Effect effect_on(const std::string& function, bool allocates, size_t heap_bytes) = 0;

protected:
    ~Saboteur() = default;
};

// Null for none.
void set_saboteur(Saboteur* saboteur);

// Spares the thread's calls while it is in scope.
struct Truce {
    Truce();
    Truce(const Truce&) = delete;
    ~Truce();
};

// Of the host's memory, only blocks of this size or more can fail, and at first none.
void expose_heap(size_t least_bytes);

// These count this process alone, whatever else runs on the GPU.
struct Holdings {
    long heap_bytes;  // With the CPU back end's device memory.
    long blocks;      // Of device and pinned memory.
    long handles;     // Streams, events and all else that a vendor creates.
    long workspace_bytes;

    bool exceeds(const Holdings& other) const;
    std::string text() const;
};

// What the library holds once it has given back all that it would, with its pools of streams and
// events filled to their limits so that they hide nothing. No other thread may be using it.
Holdings holdings_at_rest();

long heap_bytes();
long compilations();

// A function of the vendor's BLAS, by both its names. The saboteur does not see calls of it.
void* blas_function(const char* nvidias, const char* amds);

}  // namespace torture
