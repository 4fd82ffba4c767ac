// Products with the trailing part of a Hermitian matrix that is dealt out by columns.
#include <deque>

#include "reference.hpp"

namespace {

constexpr int nb = 64, breadth = 5;
const int order = sized(3 * nb, nb) + 7;
// At the start, inside a later block, and in the last.
const int offsets[] = {0, nb + 3, order - 1};

// A matrix on each device.
template <class T>
struct Everywhere {
    Everywhere(const Matrix<T>& matrix, int devices) : ld(matrix.ld) {
        for (int device = devices - 1; device >= 0; --device) {
            magma_setdevice(device);
            pointers.insert(pointers.begin(), copies.emplace_front(matrix));
        }
    }
    operator T**() { return pointers.data(); }
    std::deque<DeviceMatrix<T>> copies;
    std::vector<T*> pointers;
    int ld;
};

template <class T>
struct Dealt {
    explicit Dealt(int devices) : devices(devices), shares(Matrix<T>(order, order), devices) {
        for (int device = 0; device < devices; ++device) {
            for (int i = 0; i < devices; ++i) queues[device][i] = owners.emplace_back(device);
            firsts[device] = queues[device][0];
        }
        SDCZ(magma_ssetmatrix_1D_col_bcyclic, magma_dsetmatrix_1D_col_bcyclic,
             magma_csetmatrix_1D_col_bcyclic, magma_zsetmatrix_1D_col_bcyclic)(
            devices, order, order, nb, whole.data(), whole.ld, shares, shares.ld, firsts);
    }
    Matrix<T> gathered() {
        for (const Queue& queue : owners) magma_queue_sync(queue);
        auto back = whole;
        SDCZ(magma_sgetmatrix_1D_col_bcyclic, magma_dgetmatrix_1D_col_bcyclic,
             magma_cgetmatrix_1D_col_bcyclic, magma_zgetmatrix_1D_col_bcyclic)(
            devices, order, order, nb, shares, shares.ld, back.data(), back.ld, firsts);
        return back;
    }
    int devices;
    Matrix<T> whole = Matrix<T>::random(order, order);
    Everywhere<T> shares;
    std::deque<Queue> owners;
    magma_queue_t queues[MagmaMaxGPUs][20] = {}, firsts[MagmaMaxGPUs] = {};
};

Dense trailing(magma_uplo_t uplo, const Dense& a, int offset) {
    return hermitian(uplo, block_of(a, offset, offset, order - offset, order - offset));
}

template <class T>
void check_vector(Dealt<T>& a, magma_uplo_t uplo, int offset) {
    const auto start = SDCZ(magmablas_ssymv_mgpu, magmablas_dsymv_mgpu, magmablas_chemv_mgpu,
                            magmablas_zhemv_mgpu);
    const auto finish = SDCZ(magmablas_ssymv_mgpu_sync, magmablas_dsymv_mgpu_sync,
                             magmablas_chemv_mgpu_sync, magmablas_zhemv_mgpu_sync);
    const T alpha = scalar<T>(1.5, -1), beta = scalar<T>(-0.5, 2);
    const int n = order - offset, lhwork = n * a.devices;
    const auto x = Matrix<T>::random(1, n, 1), before = Matrix<T>::random(1, n, 2);
    auto y = before;
    Matrix<T> hwork(lhwork, 1);
    Everywhere<T> dwork(Matrix<T>(a.shares.ld, 5, 0), a.devices);
    const auto call = [&](auto routine, int incx) {
        return routine(uplo, n, alpha, a.shares, a.shares.ld, offset, x.data(), incx, beta,
                       y.data(), y.ld, hwork.data(), lhwork, dwork, 5 * dwork.ld, a.devices, nb,
                       a.firsts);
    };
    CHECK_EQ(call(start, -x.ld), 0);
    CHECK_EQ(call(finish, -x.ld), 0);
    Dense reversed = op('T', x);
    std::reverse(reversed.entries.begin(), reversed.entries.end());
    CHECK(is_gemm(op('T', y), 'N', 'N', alpha, trailing(uplo, a.whole, offset), reversed, beta,
                  op('T', before)));
    CHECK(changed_only(Region::entries, before, y));
    CHECK_ILLEGAL(start.name, 8, call(start, 0));
}

template <class T>
void check_matrix(Dealt<T>& a, int offset) {
    const auto hemm = SDCZ(magmablas_ssymm_mgpu, magmablas_dsymm_mgpu, magmablas_chemm_mgpu,
                           magmablas_zhemm_mgpu);
    const T alpha = scalar<T>(1.5, -1), beta = scalar<T>(-0.5, 2);
    const int m = order - offset;
    const auto b = Matrix<T>::random(m, breadth), c = Matrix<T>::random(m, breadth);
    const int lwork = (c.ld + m * a.devices) * breadth;
    Everywhere<T> db(b, a.devices), dc(c, a.devices), dwork(Matrix<T>(lwork, 1), a.devices);
    const auto call = [&](magma_uplo_t uplo) {
        hemm(MagmaLeft, uplo, m, breadth, alpha, a.shares, a.shares.ld, offset, db, db.ld, beta, dc,
             dc.ld, dwork, lwork, a.devices, nb, a.queues, a.devices, nullptr, a.devices, nullptr,
             1);
    };
    call(MagmaLower);
    for (const auto& copy : dc.copies)
        CHECK(is_gemm(copy.download(), 'N', 'N', alpha, trailing(MagmaLower, a.whole, offset), b,
                      beta, c));
    CHECK_ILLEGAL(hemm.name, 2, call(MagmaUpper));
}

template <class T>
void check_update(Dealt<T>& c, int offset) {
    const auto her2k = SDCZ(magmablas_ssyr2k_mgpu2, magmablas_dsyr2k_mgpu2, magmablas_cher2k_mgpu2,
                            magmablas_zher2k_mgpu2);
    const T alpha = scalar<T>(1.5, -1);
    const int n = order - offset;
    const auto a = Matrix<T>::random(n + 1, breadth), b = Matrix<T>::random(n + 2, breadth);
    Everywhere<T> da(a, c.devices), db(b, c.devices);
    her2k(MagmaLower, MagmaNoTrans, n, breadth, alpha, da, da.ld, 1, db, db.ld, 2, 3, c.shares,
          c.shares.ld, offset, c.devices, nb, c.queues, c.devices);
    const auto result = c.gathered();
    CHECK(changed_only(Region::lower, c.whole, result));
    CHECK_EQ(norm1(block_of(sum(1, result, -1, c.whole), 0, 0, order, offset)), 0);
    CHECK(is_close(trailing(MagmaLower, result, offset),
                   after_her2k(alpha, block_of(a, 1, 0, n, breadth), block_of(b, 2, 0, n, breadth),
                               3, trailing(MagmaLower, c.whole, offset))));
}

template <class T>
void check_products(int devices) {
    for (const int offset : offsets) {
        NOTE("%d devices, offset %d", devices, offset);
        Dealt<T> a(devices);
        check_vector(a, MagmaLower, offset);
        check_vector(a, MagmaUpper, offset);
        check_matrix(a, offset);
        check_update(a, offset);
        CHECK_EQ(current_device(), 0);
    }
}

}  // namespace

TEST_SDCZ(dealt_out_products) { check_products<T>(std::min(device_count(), 2)); }

TEST_IN_CHILD(dealt_out_products_on_three_devices, cpu_backend, "MAGMARS_CPU_DEVICES=3",
              "MAGMARS_CHECK=1") {
    check_products<magmaDoubleComplex>(3);
}
