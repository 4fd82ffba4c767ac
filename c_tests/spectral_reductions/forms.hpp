// A matrix that has been reduced through one of the doors with the least workspace, and checked.
#pragma once

#include <algorithm>

#include "routines.hpp"

namespace reductions {

enum class Door { plain, gpu, gpu2, multi };

template <class T>
struct Tridiagonal {
    const magma_uplo_t uplo;
    const int n;
    Matrix<T> a;
    Output<Real<T>> d{n}, e{n - 1};
    Output<T> tau{n - 1};

    Tridiagonal(magma_uplo_t uplo, const Matrix<T>& input, Door door = Door::plain)
        : uplo(uplo), n(input.rows), a(input) {
        poison_unused(uplo, a);
        const Matrix<T> before = a;
        const int nb = Api<T>::hetrd_nb(n), lwork = n * nb;
        Output<T> work(std::max(1, lwork));
        if (door == Door::plain) {
            CHECK_SUCCEEDS(Api<T>::hetrd(uplo, n, a.data(), a.ld, d.data(), e.data(), tau.data(),
                                         work.data(), lwork, &info));
            CHECK(changed_only(region_of(uplo), before, a));
        } else {
            DeviceMatrix<T> da(a), dwork(Matrix<T>(a.ld, (n + 63) / 64 + 2 * nb, 0));
            Matrix<T> wa = a;
            if (door == Door::gpu)
                CHECK_SUCCEEDS(Api<T>::hetrd_gpu(uplo, n, da, da.ld, d.data(), e.data(), tau.data(),
                                                 wa.data(), wa.ld, work.data(), lwork, &info));
            else
                CHECK_SUCCEEDS(Api<T>::hetrd2_gpu(uplo, n, da, da.ld, d.data(), e.data(),
                                                  tau.data(), wa.data(), wa.ld, work.data(), lwork,
                                                  dwork, a.ld * dwork.uploaded.cols, &info));
            a = da.download(region_of(uplo));
            CHECK(same_entries(wa, a));
        }
        if (is_finite(input)) CHECK(is_tridiagonal_form(uplo, input, a, d, e, tau));
    }

    void multiply(Door door, magma_side_t side, magma_trans_t trans, int breadth) {
        NOTE("door %d, side %d, trans %d, breadth %d", int(door), side, trans, breadth);
        const auto c = random_target<T>(side, n, breadth), before = a;
        auto result = c;
        Output<T> work(std::max(1, breadth));
        if (door == Door::plain) {
            CHECK_SUCCEEDS(Api<T>::unmtr(side, uplo, trans, c.rows, c.cols, a.data(), a.ld,
                                         tau.data(), result.data(), c.ld, work.data(), work.rows,
                                         &info));
        } else if (door == Door::multi) {
            CHECK_SUCCEEDS(Api<T>::unmtr_m(1, side, uplo, trans, c.rows, c.cols, a.data(), a.ld,
                                           tau.data(), result.data(), c.ld, work.data(), work.rows,
                                           &info));
        } else {
            DeviceMatrix<T> da(a), dc(c);
            CHECK_SUCCEEDS(Api<T>::unmtr_gpu(side, uplo, trans, c.rows, c.cols, da, da.ld,
                                             tau.data(), dc, dc.ld, a.data(), a.ld, &info));
            result = dc.download();
            if (!on_peer()) CHECK(da.unchanged());
        }
        CHECK(changed_only(Region::nothing, before, a));
        CHECK(changed_only(Region::entries, c, result));
        CHECK(is_product(result, side, trans, tridiagonal_q(uplo, a, tau), c));
    }
};

template <class T>
struct Bidiagonal {
    const int m, n, count = std::min(m, n);
    Matrix<T> a;
    Output<Real<T>> d{count}, e{count - 1};
    Output<T> tau_q{count}, tau_p{count};

    explicit Bidiagonal(const Matrix<T>& input) : m(input.rows), n(input.cols), a(input) {
        const int lwork = (m + n) * Api<T>::gebrd_nb(m, n);
        Output<T> work(std::max(1, lwork));
        CHECK_SUCCEEDS(Api<T>::gebrd(m, n, a.data(), a.ld, d.data(), e.data(), tau_q.data(),
                                     tau_p.data(), work.data(), lwork, &info));
        CHECK(changed_only(Region::entries, input, a));
        if (is_finite(input)) CHECK(is_bidiagonal_form(input, a, d, e, tau_q, tau_p));
    }

    void multiply(magma_vect_t vect, magma_side_t side, magma_trans_t trans, int breadth) {
        NOTE("vect %d, side %d, trans %d, breadth %d", vect, side, trans, breadth);
        const bool is_q = vect == MagmaQ;
        const auto c = random_target<T>(side, is_q ? m : n, breadth), before = a;
        auto result = c;
        Output<T> work(std::max(1, breadth)), &tau = is_q ? tau_q : tau_p;
        CHECK_SUCCEEDS(Api<T>::unmbr(vect, side, trans, c.rows, c.cols, is_q ? n : m, a.data(),
                                     a.ld, tau.data(), result.data(), c.ld, work.data(), work.rows,
                                     &info));
        CHECK(changed_only(Region::nothing, before, a));
        CHECK(changed_only(Region::entries, c, result));
        CHECK(is_product(result, side, trans, op(is_q ? 'N' : 'C', bidiagonal_factor(vect, a, tau)),
                         c));
    }

    // That many columns of Q, or rows of Pᴴ.
    void generate(magma_vect_t vect, int wanted) {
        NOTE("vect %d, %d wanted", vect, wanted);
        const bool is_q = vect == MagmaQ;
        Matrix<T> q(is_q ? m : wanted, is_q ? wanted : n);
        for (int j = 0; j < std::min(n, q.cols); ++j)
            std::copy_n(&a(0, j), std::min(m, q.rows), &q(0, j));
        const Matrix<T> before = q;
        // MAGMA needs more than it documents.
        Output<T> work(std::max(1, wanted) * (on_peer() ? 512 : 1)), &tau = is_q ? tau_q : tau_p;
        CHECK_SUCCEEDS(Api<T>::ungbr(vect, q.rows, q.cols, is_q ? n : m, q.data(), q.ld, tau.data(),
                                     work.data(), work.rows, &info));
        CHECK(changed_only(Region::entries, before, q));
        CHECK(is_close(q, bidiagonal_factor(vect, a, tau)));
    }
};

// Reduces, and forms Q. The doors are gehrd2, gehrd and gehrd_m.
template <class T>
Matrix<T> check_hessenberg(Matrix<T> input, int ilo, int ihi, Door door) {
    NOTE("ilo %d, ihi %d, door %d", ilo, ihi, int(door));
    deflate(ilo, ihi, input);
    const int n = input.rows, nb = Api<T>::gehrd_nb(n);
    Matrix<T> a = input, t(nb, n, 0);
    const int blocks = door == Door::multi && on_peer() ? 2 : 1;
    Output<T> tau(n - 1), work(std::max(1, door == Door::plain ? n : n * nb * blocks));
    DeviceMatrix<T> dt(t);
    if (door == Door::plain) {
        CHECK_SUCCEEDS(
            Api<T>::gehrd2(n, ilo, ihi, a.data(), a.ld, tau.data(), work.data(), work.rows, &info));
    } else if (door == Door::multi) {
        CHECK_SUCCEEDS(Api<T>::gehrd_m(n, ilo, ihi, a.data(), a.ld, tau.data(), work.data(),
                                       work.rows, t.data(), &info));
    } else {
        CHECK_SUCCEEDS(Api<T>::gehrd(n, ilo, ihi, a.data(), a.ld, tau.data(), work.data(),
                                     work.rows, dt, &info));
        t = dt.download();
    }
    CHECK(changed_only(Region::entries, input, a));
    if (!is_finite(input)) return a;
    CHECK(is_hessenberg_form(ilo, ihi, input, a, tau));
    if (door == Door::plain) return a;

    CHECK(are_block_factors(ilo, ihi, a, tau, t));
    Matrix<T> q = a;
    if (door == Door::multi)
        CHECK_SUCCEEDS(
            Api<T>::unghr_m(n, ilo, ihi, q.data(), q.ld, tau.data(), t.data(), nb, &info));
    else CHECK_SUCCEEDS(Api<T>::unghr(n, ilo, ihi, q.data(), q.ld, tau.data(), dt, nb, &info));
    CHECK(changed_only(Region::entries, a, q));
    CHECK(is_close(q, hessenberg_q(ilo, ihi, a, tau)));
    return a;
}

}  // namespace reductions
