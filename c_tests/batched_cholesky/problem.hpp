// Batches of positive definite matrices, and the judgement of what a routine makes of them.
#pragma once

#include "harness/batch.hpp"
#include "harness/harness.hpp"

using namespace harness;

enum class Job { potrf, potrf_vbatched, potrf_vbatched_max_nocheck, potrs, posv };

// The arguments of any of the routines.
struct Call {
    magma_uplo_t uplo;
    int n, nrhs;
    void** a;
    int lda;
    void** b;
    int ldb;
    int *orders, *ldas, *infos;
    int count;
    magma_queue_t queue;
};

// The routines of one precision.
struct Doors {
    size_t element_size, real_size;
    int (*enter)(Job, const Call&);
    const char* (*name)(Job);

    bool is_single() const { return real_size == sizeof(float); }
};

template <class T>
const Doors& doors();

#define TEST_DOORS(name) TEST_SDCZ_WITH(name, doors<T>(), const Doors& doors)

constexpr magma_uplo_t both_triangles[] = {MagmaLower, MagmaUpper};

class Problem {
public:
    Problem(const Doors& doors, Job job, magma_uplo_t uplo, int nrhs = 0);

    // A well-conditioned member whose diagonal has about the size `scale`.
    Problem& add(int n, int padding = default_padding, double scale = 1);
    // An entry of the latest member's lower triangle, or its mirror image in the upper one.
    Problem& set(int row, int col, Wide value);
    Problem& expect_info(int info);
    // Multiplies the latest member's rows and columns by factors from `first` to `last`.
    Problem& grade(double first, double last);

    // Calls the routine and checks all that it does. The members repeat until there are `count`;
    // without one, each has its own allocation.
    void run(int count = -1) const;
    void run_with(int count, Callback<Call&> use) const;
    // Gives `use` the arguments for a call that must change nothing.
    void lend(Callback<Call&> use) const;

private:
    struct OnDevice;
    void check(size_t source, const HostArray& a_after, const HostArray& b_after) const;
    Dense lower(const HostArray& stored, int order) const;

    const Doors& doors_;
    const Job job_;
    const magma_uplo_t uplo_;
    const int nrhs_;
    std::vector<HostArray> a_, b_;
    std::vector<int> infos_;
};
