// Batches whose precision is a value, so that the checks are compiled once.
#pragma once

#include "blas/operands.hpp"
#include "harness/batch.hpp"

struct Precision {
    size_t element_size, real_size;

    bool is_single() const { return real_size == sizeof(float); }
    // What a routine of this precision is given for the value.
    Wide narrowed(Wide value) const { return {value.re, element_size > real_size ? value.im : 0}; }
    // The entries are NaN unless they are to be read.
    HostArray matrix(int rows, int cols, int padding = default_padding, bool is_read = true) const {
        HostArray a(element_size, real_size, rows, cols, padding);
        if (is_read) a.randomize();
        return a;
    }
    HostArray vector(int len, int inc, bool is_read = true) const {
        return matrix(1, len, (inc < 0 ? -inc : inc) - 1, is_read);
    }
};

template <class T>
constexpr Precision precision_of = {sizeof(T), sizeof(Real<T>)};

struct Shape {
    int m, n;
};

// The members of a batch: one of each shape, or with a `total`, those repeated in one allocation.
struct Layout {
    std::vector<Shape> shapes;
    int total = -1;
    int padding = default_padding;

    Shape largest() const {
        Shape most = {0, 0};
        for (Shape shape : shapes) most = {std::max(most.m, shape.m), std::max(most.n, shape.n)};
        return most;
    }
};

inline Layout uniform(Shape shape, int count = 3) { return {std::vector<Shape>(count, shape)}; }
inline Layout repeated(Shape shape, int total) { return {std::vector<Shape>(3, shape), total}; }

// Which of a routine's exported forms is called.
enum class Form { fixed, other_fixed, checked, checked_max, unchecked, unchecked_max };
constexpr Form variable_forms[] = {Form::checked, Form::checked_max, Form::unchecked,
                                   Form::unchecked_max};
