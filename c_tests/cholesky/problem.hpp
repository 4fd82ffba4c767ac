// A random, well-conditioned input for one routine, and the judgement of its result.
#pragma once

#include "cholesky/doors.hpp"

class Problem {
public:
    // The matrix's diagonal has about the size `scale`.
    Problem(const Door& door, magma_uplo_t uplo, int n, int nrhs = 3, double scale = 1,
            magma_diag_t diag = MagmaNonUnit);

    // An entry of the lower triangle, or its mirror image in the upper one.
    void set(int row, int col, Wide value);
    Wide get(int row, int col) const;
    void clear_row_and_column(int k);

    // Calls the routine, which must give this info and write only its outputs, and checks them.
    void run(int expected_info = 0) const;
    // Gives `use` the arguments for the routine, and then checks as `run` does.
    void run_with(int expected_info, Callback<Call&> use) const;
    // Gives `use` the arguments for a call that must change nothing.
    void lend(Callback<Call&> use) const;

private:
    void check(const HostArray& a_after, const HostArray& b_after) const;
    void check_factor(const HostArray& a_after, int order) const;
    Dense triangle(const HostArray& stored, int order) const;
    Dense whole(const HostArray& stored, int order) const;
    Dense factors_times(const HostArray& stored, const Dense& x) const;
    Dense probe(int order) const;
    char mirror() const { return door_.form == Form::symmetric_ldl ? 'T' : 'C'; }

    const Door door_;
    const magma_uplo_t uplo_;
    const magma_diag_t diag_;
    const Note note_;
    HostArray a_, b_;
};
