// What the batched Cholesky kernels have in common.
#include "team.cuh"

// The same row of a column that is a few `columns` further on.
inline T* columns_on(T* entry, unsigned columns, unsigned ld) {
#ifdef __CUDA_ARCH__
    // Left to itself, the compiler spends five instructions and two registers on each address.
    asm("mad.wide.u32 %0, %1, %2, %0;" : "+l"(entry) : "r"(columns * unsigned(sizeof(T))), "r"(ld));
    __builtin_assume(__isGlobal(entry));
    return entry;
#else
    return entry + Index(columns) * ld;
#endif
}

// Single precision's rsqrt is only an estimate.
inline float inverse_root(float x) { return 1 / sqrt(x); }
inline double inverse_root(double x) { return rsqrt(x); }

// What scales a pivot's column. Without a root the column becomes 0, which keeps the rest finite.
template <class R>
R column_scale(R pivot, bool is_wanted = true) {
    const R scale = inverse_root(pivot);
    return is_wanted && pivot > 0 ? scale : R(0);
}

// The first of a lane's pivots that is not positive.
struct Failure {
    // 0 for none; the earlier the larger.
    unsigned rank = 0;

    // The factor's diagonal entry in that row. A pivot without a root stays, as in LAPACK.
    template <class R>
    R root(R pivot, int row) {
        if (pivot > 0) return sqrt(pivot);
        rank = max(rank, ~unsigned(row));
        return pivot;
    }

    // LAPACK's info for each group of WIDTH lanes.
    template <int WIDTH>
    int info() const {
        return -group_max<WIDTH>(rank);
    }
};

// `earlier` columns of the same matrix have been factored by other launches.
inline void report_info(int& target, int info, Index earlier) {
    if (earlier == 0) target = info;
    else if (info != 0 && target == 0) target = info + earlier;
}
