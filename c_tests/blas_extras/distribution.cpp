#include <deque>

#include "harness/harness.hpp"

namespace {

template <class T>
void check_block_cyclic(bool by_rows, int devices, int m, int n, int nb) {
    NOTE("by rows: %d, %d devices, %d by %d, nb = %d", by_rows, devices, m, n, nb);
    const auto set = by_rows
                         ? SDCZ(magma_ssetmatrix_1D_row_bcyclic, magma_dsetmatrix_1D_row_bcyclic,
                                magma_csetmatrix_1D_row_bcyclic, magma_zsetmatrix_1D_row_bcyclic)
                         : SDCZ(magma_ssetmatrix_1D_col_bcyclic, magma_dsetmatrix_1D_col_bcyclic,
                                magma_csetmatrix_1D_col_bcyclic, magma_zsetmatrix_1D_col_bcyclic);
    const auto get = by_rows
                         ? SDCZ(magma_sgetmatrix_1D_row_bcyclic, magma_dgetmatrix_1D_row_bcyclic,
                                magma_cgetmatrix_1D_row_bcyclic, magma_zgetmatrix_1D_row_bcyclic)
                         : SDCZ(magma_sgetmatrix_1D_col_bcyclic, magma_dgetmatrix_1D_col_bcyclic,
                                magma_cgetmatrix_1D_col_bcyclic, magma_zgetmatrix_1D_col_bcyclic);
    const int room = (1 + (by_rows ? m : n) / (nb * devices)) * nb;
    std::deque<Queue> queues;
    std::deque<DeviceMatrix<T>> shares;
    std::vector<magma_queue_t> handles;
    std::vector<T*> pointers;
    for (int device = devices - 1; device >= 0; --device) {
        magma_setdevice(device);
        handles.insert(handles.begin(), queues.emplace_front(device));
        pointers.insert(pointers.begin(),
                        shares.emplace_front(Matrix<T>(by_rows ? room : m, by_rows ? n : room)));
    }
    const int ld = shares[0].ld;
    const auto a = Matrix<T>::random(m, n);
    set(devices, m, n, nb, a.data(), a.ld, pointers.data(), ld, handles.data());
    for (int device = 0; device < devices; ++device) {
        Matrix<T> expected(shares[device].uploaded);
        for (int j = 0; j < n; ++j) {
            for (int i = 0; i < m; ++i) {
                const int index = by_rows ? i : j, local = index / (nb * devices) * nb + index % nb;
                if (index / nb % devices == device)
                    expected(by_rows ? local : i, by_rows ? j : local) = a(i, j);
            }
        }
        CHECK(same_entries(shares[device].download(), expected));
    }
    const Matrix<T> blank(m, n, 1);
    auto back = blank;
    get(devices, m, n, nb, pointers.data(), ld, back.data(), back.ld, handles.data());
    CHECK(same_entries(back, a));
    CHECK(changed_only(Region::entries, blank, back));
    CHECK_EQ(current_device(), 0);
    if (m < 20 || m > 99) return;
    CHECK_ILLEGAL(set.name, 1,
                  set(0, m, n, nb, a.data(), a.ld, pointers.data(), ld, handles.data()));
    CHECK_ILLEGAL(set.name, 4,
                  set(devices, m, n, 0, a.data(), a.ld, pointers.data(), ld, handles.data()));
    CHECK_ILLEGAL(set.name, 6,
                  set(devices, m, n, nb, a.data(), 1, pointers.data(), 1, handles.data()));
    CHECK_ILLEGAL(get.name, 6,
                  get(devices, m, n, nb, pointers.data(), 1, back.data(), 1, handles.data()));
    CHECK_ILLEGAL(get.name, 8,
                  get(devices, m, n, nb, pointers.data(), ld, back.data(), 1, handles.data()));
}

template <class T>
void check_layouts(int devices) {
    for (bool by_rows : {false, true}) {
        check_block_cyclic<T>(by_rows, devices, 0, 0, 4);
        check_block_cyclic<T>(by_rows, devices, 3, 2, 4);
        check_block_cyclic<T>(by_rows, devices, 29, 24, 4);
        check_block_cyclic<T>(by_rows, devices, sized(1031, 9), sized(70, 8), 32);
    }
}

}  // namespace

TEST_SDCZ(block_cyclic_copies) { check_layouts<T>(1); }

TEST_IN_CHILD(block_cyclic_copies_on_three_devices, cpu_backend, "MAGMARS_CPU_DEVICES=3") {
    ours_only("the devices are the CPU back end's");
    check_layouts<float>(3);
    check_layouts<magmaDoubleComplex>(3);
}

TEST_SDCZ(transposing_copies) {
    const auto set = SDCZ(magmablas_ssetmatrix_transpose, magmablas_dsetmatrix_transpose,
                          magmablas_csetmatrix_transpose, magmablas_zsetmatrix_transpose);
    const auto get = SDCZ(magmablas_sgetmatrix_transpose, magmablas_dgetmatrix_transpose,
                          magmablas_cgetmatrix_transpose, magmablas_zgetmatrix_transpose);
    Queue first, second;
    magma_queue_t queues[] = {first, second};
    const int nb = 16;
    for (auto [m, n] :
         {std::pair{0, 3}, {1, 1}, {5, 16}, {33, 17}, {7, 32}, {sized(1031, 40), 75}}) {
        NOTE("%d by %d", m, n);
        const auto a = Matrix<T>::random(m, n);
        const DeviceMatrix<T> at(Matrix<T>(n, m)), work(Matrix<T>(m, 2 * nb));
        set(m, n, nb, a.data(), a.ld, at, at.ld, work, work.ld, queues);
        CHECK_EQ(norm1(sum(1, at.download(), -1, op('T', a))), 0);
        const Matrix<T> blank(m, n, 1);
        auto back = blank;
        get(m, n, nb, at, at.ld, back.data(), back.ld, work, work.ld, queues);
        work.download();
        CHECK(same_entries(back, a));
        CHECK(changed_only(Region::entries, blank, back));
        if (m != 33 || on_peer()) continue;
        CHECK_ILLEGAL(set.name, 7, set(33, 17, nb, a.data(), a.ld, at, 16, work, work.ld, queues));
        CHECK_ILLEGAL(get.name, 9,
                      get(33, 17, nb, at, at.ld, back.data(), back.ld, work, 32, queues));
    }
}
