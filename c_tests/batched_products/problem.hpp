// One description for every batched product, and one check of its result.
#pragma once

#include "harness/batch.hpp"
#include "harness/harness.hpp"

// For real types, the Hermitian families are the symmetric ones.
enum class Family { gemm, hemm, herk, her2k, syrk, syr2k };

// `alias` is the fixed-size routine whose name begins with magma_. The last four have size arrays.
enum class Form { fixed, alias, strided, checked, unchecked, checked_max, unchecked_max };
constexpr Form variable_forms[] = {Form::checked, Form::unchecked, Form::checked_max,
                                   Form::unchecked_max};

// A size for all members, which is their largest, and one for each. It converts to either.
struct Extent {
    int most;
    int* each;
    operator int() const { return most; }
    operator int*() const { return each; }
};

struct Pointers {
    void** list;
    void* first;
    int stride;
};

// Whatever any routine takes.
struct Arguments {
    Family family;
    Form form;
    // The first two, such as transA and transB.
    int options[2];
    Extent m, n, k, lda, ldb, ldc;
    Wide alpha, beta;
    Pointers a, b, c;
    int count;
    magma_queue_t queue;
};

// The routines of one precision.
struct Precision {
    size_t element_size, real_size;
    // Gives the name of the routine, and calls it unless told not to.
    const char* (*door)(const Arguments&, bool calls);

    bool is_complex() const { return element_size != real_size; }
    std::vector<Family> families() const;
    // A family's pairs of options, as letters.
    std::vector<std::string> options(Family family) const;
};

template <class T>
Precision precision();

#define TEST_PRODUCTS(name) TEST_SDCZ_WITH(name, precision<T>(), const Precision& type)

// A family that has only two of the three ignores k (hemm) or m (the updates).
struct Shape {
    int m, n, k;
};

struct Problem {
    Precision type;
    Family family;
    std::string options;
    std::vector<Shape> shapes;
    Form form = Form::fixed;
    Wide alpha{0.75, -0.5}, beta{-1.25, 0.5};
    int padding = default_padding;
    // If it is not negative, the members are repeated up to this count in one allocation.
    int count = -1;
    // Changes A, B and C of a member before they are uploaded. A member is checked if it says so.
    bool (*prepare)(int member, HostArray& a, HostArray& b, HostArray& c) = nullptr;
};

// A problem's operands on the device.
class Run {
public:
    explicit Run(Problem problem);
    void call() const { problem_.type.door(arguments, true); }
    void check();
    DeviceArrays& result() const { return *members_[2]; }

    Arguments arguments{};

private:
    Extent extent(const std::vector<int>& sizes);
    Verdict is_right(int member) const;

    Problem problem_;
    std::vector<bool> is_checked_;
    std::unique_ptr<DeviceArrays> members_[3];
    std::vector<std::unique_ptr<DeviceIntegers>> size_arrays_;
};

// Calls and checks, on the default stream.
void check(const Problem& problem);
