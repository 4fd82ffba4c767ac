// One call of a batched trsm or trmm, and its check.
#pragma once

#include "batched_triangular/members.hpp"

struct Variant {
    char side, uplo, trans, diag;
};

// All 24, in an order in which the options change often.
Variant variant(int turn);
constexpr int variants = 24;

struct TriangularCall {
    bool solves;
    Form form;
    Variant variant;
    Shape largest;
    Wide alpha;
    const DeviceArrays &a, &b;
    magma_queue_t queue;
};

struct TriangularRoutines {
    Precision precision;
    void (*call)(const TriangularCall&);
};

template <class T>
TriangularRoutines triangular_routines();

struct TriangularProblem {
    TriangularProblem(TriangularRoutines routines, bool solves, Variant variant, Layout layout,
                      Wide alpha = factors[0].alpha);
    // Checks every member but the `spoilt` one, and returns the results.
    std::vector<Dense> check(magma_queue_t queue, Form form = Form::fixed, int spoilt = -1) const;

    TriangularRoutines routines;
    bool solves;
    Variant variant;
    Layout layout;
    Wide alpha;
    std::vector<HostArray> as, bs;
};
