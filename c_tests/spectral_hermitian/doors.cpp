#include "spectral_hermitian/doors.hpp"

#include <algorithm>

namespace {

// Calls a routine with these arguments and then its workspaces.
template <class T, class Function, class... Leading>
void with_workspaces(Function* routine, Call& c, Leading... leading) {
    if constexpr (is_complex<T>)
        routine(leading..., c.work, c.lwork, c.rwork, c.lrwork, c.iwork, c.liwork, &c.info);
    else routine(leading..., c.work, c.lwork, c.iwork, c.liwork, &c.info);
}

template <class T>
void getworksize(Call& c, int threads) {
    const auto routine = SDCZ(magma_ssyevdx_getworksize, magma_dsyevdx_getworksize,
                              magma_cheevdx_getworksize, magma_zheevdx_getworksize);
    const int wantz = c.jobz == MagmaVec;
    if constexpr (is_complex<T>) routine(c.n, threads, wantz, &c.lwork, &c.lrwork, &c.liwork);
    else routine(c.n, threads, wantz, &c.lwork, &c.liwork);
}

}  // namespace

#define DOOR(routine, ...)                                                          \
    Door {                                                                          \
        routine.name, precision_of<T>, [](Call& c) { __VA_ARGS__; }, getworksize<T> \
    }
#define DRIVER(routine, ...) DOOR(routine, with_workspaces<T>(routine.function, c, __VA_ARGS__))
#define X_DRIVER(routine, ...) \
    DOOR(routine, routine(__VA_ARGS__, c.work, c.lwork, c.rwork, c.iwork, c.notes, &c.info))

#define WHOLE c.jobz, c.uplo, c.n, c.a, c.lda
#define PART c.jobz, c.range, c.uplo, c.n, c.a, c.lda
#define BOUNDS Real<T>(c.vl), Real<T>(c.vu), c.il, c.iu
#define FOUND BOUNDS, &c.mout, c.w
#define FOUND_IN_Z BOUNDS, Real<T>(0), &c.mout, c.w, c.z, c.ldz

template <class T>
const std::vector<Door>& doors() {
    static const std::vector<Door> all = [] {
        std::vector<Door> list{
            DRIVER(SDCZ(magma_ssyevd, magma_dsyevd, magma_cheevd, magma_zheevd), WHOLE, c.w),
            DRIVER(SDCZ(magma_ssyevd_gpu, magma_dsyevd_gpu, magma_cheevd_gpu, magma_zheevd_gpu),
                   WHOLE, c.w, c.wa, c.ldwa),
            DRIVER(SDCZ(magma_ssyevd_m, magma_dsyevd_m, magma_cheevd_m, magma_zheevd_m), 1, WHOLE,
                   c.w),
            DRIVER(SDCZ(magma_ssyevdx, magma_dsyevdx, magma_cheevdx, magma_zheevdx), PART, FOUND),
            DRIVER(SDCZ(magma_ssyevdx_gpu, magma_dsyevdx_gpu, magma_cheevdx_gpu, magma_zheevdx_gpu),
                   PART, FOUND, c.wa, c.ldwa),
            DRIVER(SDCZ(magma_ssyevdx_m, magma_dsyevdx_m, magma_cheevdx_m, magma_zheevdx_m), 1,
                   PART, FOUND),
            DRIVER(SDCZ(magma_ssyevdx_2stage, magma_dsyevdx_2stage, magma_cheevdx_2stage,
                        magma_zheevdx_2stage),
                   PART, FOUND),
            DRIVER(SDCZ(magma_ssyevdx_2stage_m, magma_dsyevdx_2stage_m, magma_cheevdx_2stage_m,
                        magma_zheevdx_2stage_m),
                   1, PART, FOUND),
            DRIVER(SDCZ(magma_ssygvd, magma_dsygvd, magma_chegvd, magma_zhegvd), c.itype, WHOLE,
                   c.b, c.ldb, c.w),
            DRIVER(SDCZ(magma_ssygvd_m, magma_dsygvd_m, magma_chegvd_m, magma_zhegvd_m), 1, c.itype,
                   WHOLE, c.b, c.ldb, c.w),
            DRIVER(SDCZ(magma_ssygvdx, magma_dsygvdx, magma_chegvdx, magma_zhegvdx), c.itype, PART,
                   c.b, c.ldb, FOUND),
            DRIVER(SDCZ(magma_ssygvdx_m, magma_dsygvdx_m, magma_chegvdx_m, magma_zhegvdx_m), 1,
                   c.itype, PART, c.b, c.ldb, FOUND),
            DRIVER(SDCZ(magma_ssygvdx_2stage, magma_dsygvdx_2stage, magma_chegvdx_2stage,
                        magma_zhegvdx_2stage),
                   c.itype, PART, c.b, c.ldb, FOUND),
            DRIVER(SDCZ(magma_ssygvdx_2stage_m, magma_dsygvdx_2stage_m, magma_chegvdx_2stage_m,
                        magma_zhegvdx_2stage_m),
                   1, c.itype, PART, c.b, c.ldb, FOUND),
        };
        if constexpr (is_complex<T>)
            list.insert(
                list.end(),
                {
                    DRIVER(SD(magma_cheevr, magma_zheevr), PART, FOUND_IN_Z, c.notes),
                    DRIVER(SD(magma_cheevr_gpu, magma_zheevr_gpu), PART, FOUND_IN_Z, c.notes, c.wa,
                           c.ldwa, c.wz, c.ldwz),
                    DRIVER(SD(magma_chegvr, magma_zhegvr), c.itype, PART, c.b, c.ldb, FOUND_IN_Z,
                           c.notes),
                    X_DRIVER(SD(magma_cheevx, magma_zheevx), PART, FOUND_IN_Z),
                    X_DRIVER(SD(magma_cheevx_gpu, magma_zheevx_gpu), PART, FOUND_IN_Z, c.wa, c.ldwa,
                             c.wz, c.ldwz),
                    X_DRIVER(SD(magma_chegvx, magma_zhegvx), c.itype, PART, c.b, c.ldb, FOUND_IN_Z),
                });
        return list;
    }();
    return all;
}

template const std::vector<Door>& doors<float>();
template const std::vector<Door>& doors<double>();
template const std::vector<Door>& doors<magmaFloatComplex>();
template const std::vector<Door>& doors<magmaDoubleComplex>();

const Door& find_door(const std::vector<Door>& all, const char* ending) {
    for (const Door& door : all)
        if (door.name.substr(sizeof "magma_dsy" - 1) == ending) return door;
    CHECK(Verdict(false, format("no door is called %s", ending)));
    abandon_case();
}

void set_documented_lengths(const Door& door, Call& c) {
    if (door.has("_2stage")) return door.getworksize(c, magma_get_parallel_numthreads());
    const auto set = [&](int scalars, int reals, int integers) {
        c.lwork = scalars, c.lrwork = reals, c.liwork = integers;
    };
    const int n = c.n, nb = magma_get_dsytrd_nb(n);
    const bool is_complex = door.precision.is_complex();
    const int reduction = (is_complex ? n : 2 * n) + n * nb;
    if (door.has_z()) set(reduction, 24 * n, 10 * n);
    else if (n <= 1) set(1, 1, 1);
    else if (c.jobz == MagmaNoVec) set(reduction, n, 1);
    else
        set(std::max(reduction, is_complex ? 2 * n + n * n : 1 + 6 * n + 2 * n * n),
            1 + 5 * n + 2 * n * n, 3 + 5 * n);
}
