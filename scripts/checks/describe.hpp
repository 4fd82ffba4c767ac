// Prints a line "subject<tab>fact" for each name that parity.py compares.
#include <cxxabi.h>

#include <cstdio>
#include <cstdlib>
#include <typeinfo>

static void print_subject(const char *subject, const std::type_info &type) {
    char *name = abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr);
    std::printf("%s\t%s", subject, name);
    std::free(name);
}

static void print_value(const char *text) { std::printf(" \"%s\"", text); }
static void print_value(double number) { std::printf(" %.15g", number + 0.0); }
static void print_value(int number) { std::printf(" %d", number); }

// Fewer digits, because the two sides may round a complex quotient differently.
static void print_value(magmaDoubleComplex z) {
    std::printf(" (%.12g, %.12g)", z.x + 0.0, z.y + 0.0);
}
static void print_value(magmaFloatComplex z) {
    std::printf(" (%.5g, %.5g)", z.x + 0.0, z.y + 0.0);
}

static void print_expansion(const char *subject, const char *text) {
    std::printf("%s expansion\t", subject);
    for (; *text; ++text) {
        if (*text != ' ') std::putchar(*text);
    }
    std::puts("");
}

// MAGMA respells it in C++.
#undef __func__

#define TEXT(...) #__VA_ARGS__
#define EXPANSION(use) print_expansion(#use, TEXT(use))
#define VALUE(value) print_subject(#value, typeid(value)), print_value(value), std::puts("")
// A pointer, because typeid drops a top-level const.
#define TYPE(name) print_subject(#name, typeid(name *)), std::puts("")
#define FUNCTION(name) print_subject(#name, typeid(&name)), std::puts("")

// Operands for the arithmetic macros.
static const float S_a = 3, S_b = -2;
static const double D_a = 3, D_b = -2;
static const magmaFloatComplex C_a = {3, -4}, C_b = {-2, 1};
static const magmaDoubleComplex Z_a = {3, -4}, Z_b = {-2, 1};
// Equal across the types, for the comparisons.
static const float S_real = 5;
static const double D_real = 5;
static const magmaFloatComplex C_real = {5, 0};
static const magmaDoubleComplex Z_real = {5, 0};

// A copy that an operator may assign to.
template <class T>
T &variable(const T &value, T &&copy = T()) {
    return copy = value;
}
