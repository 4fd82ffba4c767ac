// MAGMA's split form: T and R's diagonal blocks in dT.
#include "checks.hpp"

namespace {

void check_split(const Dense& a, Dense factors, const Dense& tau, const Dense& dt, int nb,
                 bool is_inverted) {
    const int m = a.rows, k = tau.rows;
    const auto stored = [&](int column) {
        Dense square(nb, nb, a.epsilon);
        std::copy_n(&dt(column * nb, 0), nb * nb, square.entries.begin());
        return square;
    };
    const Dense rotated = times_q('L', 'C', factors, tau, k, a), one = identity(nb, nb, a.epsilon);
    for (int at = 0; nb > 1 && at + nb < k; at += nb) {
        NOTE("the block at %d", at);
        const Dense v = block(factors, at, at, m - at, nb);
        CHECK(norm1(sum(1, upper(block(v, 0, 0, nb, nb)), -1, one)) == 0);
        CHECK(is_near(upper(stored(at)), triangular_factor(v, block(tau, at, 0, nb, 1))));
        Dense r = stored(k + at);
        CHECK(norm1(sum(1, r, -1, upper(r))) == 0);
        if (is_inverted) {
            const Dense inverse = r;
            r = upper(block(rotated, at, at, nb, nb));
            const double error = norm1(sum(1, product(r, inverse), -1, one));
            CHECK(within_threshold(error / (m * norm1(r) * norm1(inverse) * a.epsilon)));
        }
        for (int j = 0; j < nb; ++j) {
            for (int i = 0; i < j; ++i) factors(at + i, at + j) = r(i, j);
            factors(at + j, at + j) = r(j, j).re;
        }
    }
    CHECK(is_qr(a, factors, tau));
}

}  // namespace

TEST_SDCZ(split_forms) {
    for (const auto [m, n] : shapes()) {
        for (const bool is_inverted : {true, false}) {
            NOTE("%d x %d, inverted: %d", m, n, is_inverted);
            const auto a = Matrix<T>::random(m, n);
            Factored<T> qr(a);
            qr.split(is_inverted);
            check_split(a, qr.da.download(), qr.tau, qr.dt.download(), block_size<T>(m, n),
                        is_inverted);
        }
    }
}

TEST_SDCZ(split_form_with_any_block_size) {
    const auto geqrf = SDCZ(magma_sgeqrf_expert_gpu_work, magma_dgeqrf_expert_gpu_work,
                            magma_cgeqrf_expert_gpu_work, magma_zgeqrf_expert_gpu_work);
    Queue first, second;
    magma_queue_t queues[] = {first, second};
    const int m = sized(190, 20), n = sized(170, 16);
    for (const int nb : {1, 7, sized(130, 8), n}) {
        NOTE("nb = %d", nb);
        const auto a = Matrix<T>::random(m, n);
        Matrix<T> tau(n, 1);
        DeviceMatrix<T> da(a), dt(Matrix<T>((3 * n + 32) * nb, 1));
        int info = -1, host_bytes = -1, device_bytes = -1;
        geqrf(m, n, nullptr, da.ld, nullptr, nullptr, &info, MagmaHybrid, nb, nullptr, &host_bytes,
              nullptr, &device_bytes, queues);
        REQUIRE(info == 0 && host_bytes >= 0 && device_bytes >= 0);
        Pinned<char> host_work(host_bytes + 1);
        DeviceMemory<char> device_work(device_bytes + 1);
        geqrf(m, n, da, da.ld, tau.data(), dt, &info, MagmaHybrid, nb, host_work, &host_bytes,
              device_work, &device_bytes, queues);
        CHECK_EQ(info, 0);
        check_split(a, da.download(), tau, dt.download(), nb, true);
    }
}
