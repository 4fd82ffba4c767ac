// The v1 block-cyclic copies take ngpu and nb last, and no queues.
#include <memory>

#include "v1/v1.hpp"

template <class T>
static void deal_and_collect(int ngpu) {
    auto set_cols = SDCZ(magma_ssetmatrix_1D_col_bcyclic, magma_dsetmatrix_1D_col_bcyclic,
                         magma_csetmatrix_1D_col_bcyclic, magma_zsetmatrix_1D_col_bcyclic);
    auto get_cols = SDCZ(magma_sgetmatrix_1D_col_bcyclic, magma_dgetmatrix_1D_col_bcyclic,
                         magma_cgetmatrix_1D_col_bcyclic, magma_zgetmatrix_1D_col_bcyclic);
    auto set_rows = SDCZ(magma_ssetmatrix_1D_row_bcyclic, magma_dsetmatrix_1D_row_bcyclic,
                         magma_csetmatrix_1D_row_bcyclic, magma_zsetmatrix_1D_row_bcyclic);
    auto get_rows = SDCZ(magma_sgetmatrix_1D_row_bcyclic, magma_dgetmatrix_1D_row_bcyclic,
                         magma_cgetmatrix_1D_row_bcyclic, magma_zgetmatrix_1D_row_bcyclic);
    const int m = 17, n = 14, nb = 2;
    const auto a = Matrix<T>::random(m, n);
    for (const bool by_rows : {false, true}) {
        NOTE("%d devices, by rows: %d", ngpu, by_rows);
        std::vector<Matrix<T>> expected(ngpu, Matrix<T>::random(m, n, 1));
        std::vector<std::unique_ptr<DeviceMatrix<T>>> shares;
        std::vector<T*> pointers;
        for (int device = ngpu - 1; device >= 0; --device) {
            magma_setdevice(device);
            shares.emplace(shares.begin(), new DeviceMatrix<T>(expected[0]));
            pointers.insert(pointers.begin(), shares[0]->data());
        }
        for (int j = 0; j < n; ++j) {
            for (int i = 0; i < m; ++i) {
                const int dealt = by_rows ? i : j, local = dealt / (nb * ngpu) * nb + dealt % nb;
                expected[dealt / nb % ngpu](by_rows ? local : i, by_rows ? j : local) = a(i, j);
            }
        }
        const int ldda = shares[0]->ld;
        (by_rows ? set_rows : set_cols)(m, n, a.data(), a.ld, pointers.data(), ldda, ngpu, nb);
        Matrix<T> back(m, n, 2);
        (by_rows ? get_rows : get_cols)(m, n, pointers.data(), ldda, back.data(), back.ld, ngpu,
                                        nb);
        CHECK(same_entries(back, a));
        CHECK_EQ(current_device(), 0);
        for (int device = 0; device < ngpu; ++device) {
            CHECK(same_entries(shares[device]->download(), expected[device]));
        }
    }
}

TEST_SDCZ(block_cyclic_copies_on_one_device) { deal_and_collect<T>(1); }

TEST_IN_CHILD(block_cyclic_copies_on_three_devices, cpu_backend, "MAGMARS_CPU_DEVICES=3") {
    deal_and_collect<magmaDoubleComplex>(3);
}
