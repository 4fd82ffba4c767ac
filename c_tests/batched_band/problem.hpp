// Batches of band matrices, and the judgement of what a routine makes of them.
#pragma once

#include "band/band.hpp"
#include "harness/batch.hpp"

enum class Job { gbtrf, gbsv, gbtrs };

struct Door {
    Job job;
    bool is_strided = false, takes_workspace = false;
};

// The four doors of gbtrf or gbsv.
inline Door nth_door(Job job, int number) { return {job, number % 2 == 1, number % 4 >= 2}; }

struct Operand {
    void** pointers;
    void* first;
    int ld, stride;
};

// The arguments of any of the routines.
struct Call {
    magma_trans_t trans;
    Band band;
    int nrhs;
    Operand a, pivots, b;
    int* infos;
    void* work;
    int* lwork;
    int count;
    magma_queue_t queue;
};

// What depends on the precision.
struct Precision {
    HostArray (*random_band)(Band, double scale);
    int (*enter)(Door, const Call&);
    const char* (*name)(Door);
    bool is_single;
};

template <class T>
const Precision& precision();

#define TEST_BANDS(name) TEST_SDCZ_WITH(name, precision<T>(), const Precision& precision)

class Problem {
public:
    Problem(const Precision& precision, Band band, int nrhs = 0, double scale = 1);

    // A random member, or one with this value throughout a column.
    Problem& add(int members = 1);
    Problem& add_with_column(int j, double value);

    // Calls the routine on `count` members, which repeat, and checks all that it does. gbtrs gets
    // its factors from gbtrf. Returns the infos.
    std::vector<int> run(Door door, int count, magma_trans_t trans = MagmaNoTrans,
                         const Backlog* backlog = nullptr) const;
    // Gives `use` the arguments for a call that must change nothing.
    void lend(Callback<Call&> use) const;

private:
    struct OnDevice;
    void enter(Door door, Call call) const;

    const Precision& precision_;
    const Band band_;
    const int nrhs_;
    const double scale_;
    std::vector<HostArray> a_, b_, pivots_;
    std::vector<bool> is_finite_;
};
