// One call of geev in any precision, and the checks of its answer.
#pragma once

#include "harness/harness.hpp"
#include "harness/spectra.hpp"

namespace general {

using namespace harness;

struct Arguments {
    magma_vec_t jobvl, jobvr;
    int n, lda, ldvl, ldvr, lwork;
};

struct Problem;

// One exported routine, without its type.
struct Door {
    const char* name;
    size_t element_size, real_size;
    int (*block_size)(int n);
    int (*call)(Problem&, const Arguments&);
    bool is_multi_gpu;

    bool is_complex() const { return element_size > real_size; }
    bool is_single() const { return real_size == sizeof(float); }
    HostArray matrix(int rows, int cols) const {
        return {element_size, real_size, rows, cols, default_padding};
    }
    HostArray with_spectrum(Spectrum spectrum, int n) const;
    int least_workspace(int n) const;
};

// geev, or geev_m.
template <class T>
Door door(bool is_multi_gpu = false);

struct Problem {
    Problem(const Door& door, const HostArray& input, bool wants_left = true,
            bool wants_right = true);
    // Returns info.
    int run() { return door.call(*this, arguments); }
    // Runs it, and checks all that it gives and all that it must leave alone.
    // Residuals may be `allowance` times LAPACK's threshold.
    void solve_and_check(double allowance = 1);
    // The eigenvalues, in one column.
    Dense values() const;

    const Door door;
    const HostArray input;
    Arguments arguments;
    // `imaginary` is wi, or a complex routine's rwork.
    HostArray a, w, imaginary, vl, vr, work;
};

// Whether some order of `actual` is within `tolerance` of `expected`.
Verdict same_values(const Dense& actual, const Dense& expected, double tolerance);

// LAPACK's eigenvalues.
Dense reference_values(const Dense& a);

}  // namespace general
