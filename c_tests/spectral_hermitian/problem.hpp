// One call of a driver, with its arrays and the check of its results.
#pragma once

#include "spectral_hermitian/reference.hpp"

// An order that a GPU does not leave to the host, and that the host's solver divides.
int large_order();

struct Problem {
    // For the whole spectrum of a lower triangle, with vectors, until `call` is changed.
    Problem(const Door& door, int n, Spectrum spectrum = Spectrum::random);

    // The variant-th choice of triangle, job, range and type, among those that the door has.
    Problem& vary(int variant);
    // Calls the driver and checks all that it wrote, and that it wrote nothing else.
    void run();
    // Makes the arrays and the lengths, and hands them to `body`. Keeps what they hold afterwards.
    void lend(Callback<Call&> body);
    // Calls the driver, and gives its info.
    int attempt();

    const Door& door;
    Call call;
    // With both triangles.
    HostArray a, b;
    // Whether `run` sets the bounds of the range itself.
    bool picks_bounds = true;
    // The arrays as the driver got them and as it left them.
    struct Arrays {
        HostArray a, b, z, w, notes;
    } before, after;

private:
    void pick_bounds(const std::vector<double>& values, double unit);
    void check_untouched(int count) const;
    void check_notes(const Dense& vectors) const;
};
