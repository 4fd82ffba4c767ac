// The harness, which passes queues, and then the map to the calls that take none.
#pragma once

#include "harness/harness.hpp"
// This order matters.
#include <magma.h>

// Makes a queue the thread's current one while it is in scope.
struct Current {
    explicit Current(magma_queue_t queue) { magmablasSetKernelStream(queue); }
    Current(const Current&) = delete;
    ~Current() { magmablasSetKernelStream(nullptr); }
};

template <class T>
void check_transposing_copies() {
    auto set = SDCZ(magmablas_ssetmatrix_transpose, magmablas_dsetmatrix_transpose,
                    magmablas_csetmatrix_transpose, magmablas_zsetmatrix_transpose);
    auto get = SDCZ(magmablas_sgetmatrix_transpose, magmablas_dgetmatrix_transpose,
                    magmablas_cgetmatrix_transpose, magmablas_zgetmatrix_transpose);
    const int m = 5, n = 11, nb = 2;
    const auto a = Matrix<T>::random(m, n);
    const DeviceMatrix<T> dat(Matrix<T>(n, m)), work(Matrix<T>(m, 2 * nb, 1));
    set(m, n, a.data(), a.ld, dat, dat.ld, work, work.ld, nb);
    CHECK(is_geam(dat.download(), 'T', 'T', 1, a, 0, a));
    const Matrix<T> before(m, n, 4);
    auto back = before;
    get(m, n, dat, dat.ld, back.data(), back.ld, work, work.ld, nb);
    CHECK(same_entries(back, a));
    CHECK(changed_only(Region::entries, before, back));
    work.download();
}
