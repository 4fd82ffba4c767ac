#include "spectral_condensed/families.hpp"

#include <cmath>
#include <cstdlib>

#include "harness/spectra.hpp"

using namespace harness;

namespace condensed {
namespace {

double uniform() { return std::ldexp(double(random_bits() >> 11), -53); }
double centered() { return 2 * uniform() - 1; }
double ternary() { return double(random_bits() % 3) - 1; }
double power(double exponent) { return std::pow(10, exponent); }

struct Place {
    int row, order;
    double roundoff;
    double decades;  // As many as the precision has above 1, less a few.
    double choice;   // In [0, 1), the same for the whole matrix.

    double along() const { return double(row) / order; }
    double from_middle() const { return std::abs(2 * along() - 1); }
    double faint() const { return std::pow(roundoff, 1.1 * choice); }
};

struct Row {
    double d, e;
};

Row random_row(double size) { return {size * centered(), size * centered()}; }
Row graded_row(Place p, double depth) { return random_row(power(-p.decades * p.choice * depth)); }

Row glued_wilkinson_row(Place p) {
    const int width = 11, row = p.row % width;
    return {double(std::abs(row - width / 2)), row == width - 1 ? p.faint() : 1};
}

const struct {
    const char* name;
    Row (*row)(Place);
} families[] = {
    {"glued Wilkinson", glued_wilkinson_row},
    {"Toeplitz", [](Place) { return Row{2, -1}; }},
    {"some zeros on the diagonal", [](Place) { return Row{ternary() * uniform(), centered()}; }},
    {"random", [](Place) { return random_row(1); }},
    {"Wilkinson", [](Place p) { return Row{std::abs(p.row - (p.order - 1) / 2.0), 1}; }},
    {"Clement", [](Place p) { return Row{0, std::sqrt((p.row + 1.0) * (p.order - p.row - 1))}; }},
    {"ones", [](Place) { return Row{1, 1}; }},
    {"small integers", [](Place) { return Row{ternary(), ternary()}; }},
    {"diagonal", [](Place) { return Row{ternary(), 0}; }},
    {"split", [](Place) { return Row{centered(), uniform() < 0.2 ? 0 : centered()}; }},
    {"faint diagonal", [](Place p) { return Row{p.faint(), 1}; }},
    {"one cluster",
     [](Place p) { return Row{1 + p.faint() * centered(), p.faint() * centered()}; }},
    {"three clusters", [](Place p) { return Row{2 + ternary(), 100 * p.roundoff * centered()}; }},
    {"rank two and noise", [](Place p) { return random_row(p.row < 2 ? 1 : p.roundoff); }},
    {"falling", [](Place p) { return graded_row(p, p.along()); }},
    {"rising", [](Place p) { return graded_row(p, 1 - p.along()); }},
    {"peak", [](Place p) { return graded_row(p, p.from_middle()); }},
    {"valley", [](Place p) { return graded_row(p, 1 - p.from_middle()); }},
    {"wild", [](Place p) { return Row{graded_row(p, centered()).d, graded_row(p, centered()).e}; }},
    {"wild beside zeros", [](Place p) { return Row{0, graded_row(p, uniform()).e}; }},
    {"huge", [](Place p) { return random_row(power(p.decades)); }},
    {"tiny", [](Place p) { return random_row(power(-p.decades)); }},
};

// A leaf, one merge, two levels of them, and subproblems that threads share.
std::vector<int> orders() {
    if (quick()) return {19};
    return {2, 3, 16, 17, 33, 50, 64, 131};
}

}  // namespace

void for_each_hard_matrix(Shape shape, const HostArray& like, Callback<const HostArray&> check) {
    const bool is_single = like.real_size == sizeof(float);
    const double roundoff = Dense(like).epsilon, decades = is_single ? 30 : 290;
    for (const auto& family : families) {
        const bool is_among_first = &family < families + 3;
        if (quick() && !is_among_first) break;
        std::vector<int> all = orders();
        if (!quick() && is_among_first) all.push_back(384);
        for (int n : all) {
            NOTE("%s, n = %d", family.name, n);
            Dense entries(n, n, roundoff);
            const double choice = uniform();
            for (int i = 0; i < n; i++) {
                const Row row = family.row({i, n, roundoff, decades, choice});
                entries(i, i) = row.d;
                if (i + 1 == n) break;
                entries(i, i + 1) = row.e;
                if (shape == Shape::tridiagonal) entries(i + 1, i) = row.e;
            }
            HostArray a(like.element_size, like.real_size, n, n, default_padding);
            assign(a, entries);
            check(a);
        }
    }
}

}  // namespace condensed
