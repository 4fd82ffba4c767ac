#include <cmath>

#include "harness/harness.hpp"

TEST(nan_and_infinity_are_exported) {
    for (const Wide nan : {Wide(MAGMA_S_NAN, MAGMA_D_NAN), Wide(MAGMA_C_NAN), Wide(MAGMA_Z_NAN)})
        CHECK(std::isnan(nan.re) && std::isnan(nan.im));
    for (const Wide inf : {Wide(MAGMA_S_INF, MAGMA_D_INF), Wide(MAGMA_C_INF), Wide(MAGMA_Z_INF)})
        CHECK(inf.re == INFINITY && inf.im == INFINITY);
}

TEST(the_svds_paths_can_be_printed) {
    for (const char* path : {sgesvd_path, dgesvd_path, cgesvd_path, zgesvd_path, sgesdd_path,
                             dgesdd_path, cgesdd_path, zgesdd_path})
        CHECK_EQ(std::string(path), "none");
}
