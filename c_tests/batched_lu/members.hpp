// Batches for the tests of LU, in any precision, and the checks of what a routine made of them.
#pragma once

#include "batched_lu/routines.hpp"
#include "harness/batch.hpp"
#include "lu/checks.hpp"

using Members = std::vector<HostArray>;

// One precision, for code that is compiled once.
struct Precision {
    template <class T>
    static Precision of() {
        return {sizeof(T), sizeof(Real<T>)};
    }
    // With is_pivoted false, their LU needs no pivoting.
    HostArray random(int m, int n, bool is_pivoted = true, int padding = default_padding) const;
    Members random_batch(int count, int m, int n, bool is_pivoted = true,
                         int padding = default_padding) const;

    size_t element_size, real_size;
};

// Matrices on the device, with poison where their pivots and infos go.
struct Factoring {
    // Each member in its own allocation, or with `total`, all of them repeated.
    explicit Factoring(const Members& members, int total = -1);

    // Downloads the results, and gives the infos.
    std::vector<int> finish(bool is_pivoted);
    Verdict is_factored(int index, bool is_pivoted) const;
    // Every member is factored, with an info of 0.
    void check(bool is_pivoted);

    DeviceArrays a, pivots;
    const int count, m, n;
    const DeviceIntegers infos;
};

// The routines that factor members of one shape, for one precision.
struct Getrf : Precision {
    template <class T>
    static Getrf of() {
        return {Precision::of<T>(), [](const Factoring& f, bool is_pivoted, magma_queue_t queue) {
                    return is_pivoted ? GETRF_BATCHED(f.m, f.n, f.a.as<T>(), f.a.ld,
                                                      f.pivots.as<int>(), f.infos, f.count, queue)
                                      : GETRF_NOPIV_BATCHED(f.m, f.n, f.a.as<T>(), f.a.ld, f.infos,
                                                            f.count, queue);
                }};
    }

    int (*call)(const Factoring&, bool is_pivoted, magma_queue_t);
};

// Orders that reach each way of factoring.
std::vector<int> typical_orders();
