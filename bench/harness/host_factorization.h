#pragma once

#include "harness/data.h"
#include "harness/openblas.h"
#include "harness/precision.h"
#include "harness/suite.h"

namespace bench {

/// A random square matrix on the host, for the CPU back end and OpenBLAS to factor in turn.
template <class T>
struct HostFactorization {
    const int n = options().quick ? 512 : 2048;
    std::vector<T> input = random_entries(n * n), a{};
    const Probe probe = widened(random_entries(n));
    int info = 0;

    /// The entries (i, j) of `matrix` that are `used`, times x.
    template <class Mask>
    Probe times(const std::vector<T>& matrix, Mask used, const Probe& x,
                bool adjoint = false) const {
        Probe y(n);
        for (int j = 0; j < n; ++j)
            for (int i = 0; i < n; ++i) {
                if (!used(i, j)) continue;
                const auto entry = widen(matrix[i + j * n]);
                if (adjoint) y[j] += std::conj(entry) * x[i];
                else y[i] += entry * x[j];
            }
        return y;
    }

    Probe image() const {
        return times(input, [](int, int) { return true; }, probe);
    }

    /// `in_lapack` gets OpenBLAS's `routine`. `rebuilt` applies the factors to the probe.
    template <class Function, class Call>
    void compare(const Library* openblas, const std::string& routine, const std::string& option,
                 const Work& in_ours, const Call& in_lapack,
                 const std::function<Probe()>& rebuilt) {
        const Probe expected = image();
        const auto checked = [&](const char* who, const Work& factor) -> Sampler {
            const auto sample = [this, factor] {
                a = input;
                wait_until_idle();
                return time_batch(factor, 1);
            };
            sample();
            if (info != 0) throw std::runtime_error(format("%s gave info = %d", who, info));
            // Far tighter than LAPACK's threshold, which in single precision would pass most
            // faults.
            require_within(
                who, rebuilt(), expected,
                4 * n * double{std::numeric_limits<Real<T>>::epsilon()} * norm(expected));
            return sample;
        };
        const std::string name = letter<T> + routine;
        const Sampler us = checked("magmars", in_ours);
        Sampler vendor;
        if (openblas)
            vendor =
                checked("OpenBLAS", [&, function = openblas->find<Function>((name + '_').c_str())] {
                    in_lapack(function);
                });
        const auto times =
            interleave({us, vendor}, std::is_same_v<T, double> ? Effort{8, 0.5} : Effort{2, 0});
        report::row(speed_over_vendor(format("magma_%s%s %d", name.c_str(), option.c_str(), n),
                                      {times[0], times[1], {}},
                                      options().quick ? Target{} : if_double<T>(at_least(0.7))));
    }

private:
    static std::vector<T> random_entries(size_t count) {
        const auto parts = random_values<double>(2 * count);
        std::vector<T> entries(count);
        for (size_t i = 0; i < count; ++i) entries[i] = narrow<T>({parts[2 * i], parts[2 * i + 1]});
        return entries;
    }
};

/// Calls `compare(T(), openblas)` in each precision, on the CPU back end.
template <class Generic>
void against_openblas(const Generic& compare) {
    const Library* openblas = openblas_on_our_threads();
    if (our_backend() != "cpu") throw std::runtime_error("the back end is " + our_backend());
    in_each_precision([&](auto zero) { compare(zero, openblas); });
}

}  // namespace bench
