#include <af/cuda.h>

#include <sstream>
#include <typeinfo>

#include "harness/harness.hpp"

namespace {

magma_queue_t arrayfire_queue(int id) {
    magma_queue_t queue = nullptr;
    REQUIRE(equal(magmars_arrayfire_queue(id, &queue), MAGMA_SUCCESS));
    return queue;
}

void check_bad_argument(const char* function, Callback<af_err&> call) {
    af_err code = AF_SUCCESS;
    CHECK(refused(function, [&] { call(code); }));
    CHECK_EQ(code, AF_ERR_ARG);
}

void check_throws(const char* function, Callback<> call) {
    check_bad_argument("afcu_", [&](af_err& code) {
        try {
            call();
        } catch (af::exception& error) {
            code = error.err();
            std::ostringstream text;
            text << error;
            CHECK(contains(text.str(), function));
        }
    });
}

// Whether a product on ArrayFire's queue, in this mode, is as accurate as single precision.
Verdict accurate_in_mode(cublasMath_t mode) {
    // cuBLAS leaves small products to ordinary cores, and TF32's errors average out over a long k.
    const int n = on_cpu() ? 40 : 512, k = 128;
    afcu::setNativeId(afcu::getNativeId(0));
    const auto a = Matrix<float>::random(n, k, 0), b = Matrix<float>::random(k, n, 0),
               c = Matrix<float>(n, n, 0);
    const DeviceMatrix<float> da(a), db(b), dc(c);
    REQUIRE(equal(afcu_cublasSetMathMode(mode), AF_SUCCESS));
    magma_sgemm(MagmaNoTrans, MagmaNoTrans, n, n, k, 1, da, da.ld, db, db.ld, 0, dc, dc.ld,
                arrayfire_queue(0));
    Dense result = dc.download();
    const Verdict verdict = is_gemm(result, 'N', 'N', 1, a, b, 0, c);
    result.epsilon = 0x1p-11;
    CHECK(is_gemm(result, 'N', 'N', 1, a, b, 0, c));  // At worst, as accurate as TF32.
    return verdict;
}

}  // namespace

#define CHECK_BAD_ARGUMENT(function, ...) \
    check_bad_argument(#function, [&](af_err& code) { code = function(__VA_ARGS__); })

TEST_IN_CHILD(ids_are_not_native_ids, cpu_backend, "MAGMARS_CPU_DEVICES=3") {
    for (int id = 0; id < 3; ++id) {
        CHECK_EQ(afcu::getNativeId(id), 2 - id);
        CHECK_EQ(magma_queue_get_device(arrayfire_queue(id)), 2 - id);
        CHECK(afcu::getStream(id) != afcu::getStream((id + 1) % 3));
        CHECK_EQ(current_device(), 0);
    }
    for (int native : {2, 0, 1}) {
        afcu::setNativeId(native);
        CHECK_EQ(current_device(), native);
        CHECK_EQ(afcu::getNativeId(0), 2);
    }
}

TEST(a_device_has_one_stream_and_a_queue_on_it) {
    cudaStream_t streams[4];
    in_threads(4, [&](int index) { CHECK_EQ(afcu_get_stream(&streams[index], 0), AF_SUCCESS); });
    for (cudaStream_t stream : streams) CHECK_EQ(stream, afcu::getStream(0));
    CHECK(streams[0] != nullptr);
    CHECK_EQ(arrayfire_queue(0), arrayfire_queue(0));
    CHECK_EQ(magma_queue_get_cuda_stream(arrayfire_queue(0)), streams[0]);
    afcu::setNativeId(afcu::getNativeId(0));
    CHECK(multiplies(arrayfire_queue(0)));
}

TEST_IN_EVERY_ERROR_MODE(bad_arguments_give_a_code) {
    const int before = current_device();
    cudaStream_t stream = nullptr;
    int native = 0;
    for (int id : {-1, device_count()}) {
        CHECK_BAD_ARGUMENT(afcu_get_stream, &stream, id);
        CHECK_BAD_ARGUMENT(afcu_get_native_id, &native, id);
        CHECK_BAD_ARGUMENT(afcu_set_native_id, id);
        magma_queue_t queue = nullptr;
        CHECK(refused("magmars_arrayfire_queue",
                      [&] { CHECK(magmars_arrayfire_queue(id, &queue) != MAGMA_SUCCESS); }));
    }
    CHECK_BAD_ARGUMENT(afcu_get_stream, nullptr, 0);
    CHECK_BAD_ARGUMENT(afcu_get_native_id, nullptr, 0);
    CHECK_BAD_ARGUMENT(afcu_cublasSetMathMode, static_cast<cublasMath_t>(15));
    CHECK_EQ(current_device(), before);
}

TEST(the_cpp_forms_throw) {
    check_throws("getStream", [] { afcu::getStream(-1); });
    check_throws("getNativeId", [] { afcu::getNativeId(device_count()); });
    check_throws("setNativeId", [] { afcu::setNativeId(device_count()); });
}

TEST(our_exception_does_not_link_as_the_real_one) {
    CHECK(std::string(typeid(af::exception).name()) != "N2af9exceptionE");
    const af::exception error(std::string(5000, 'x').c_str());
    CHECK_EQ(error.err(), AF_ERR_UNKNOWN);
    CHECK_EQ(std::string(static_cast<const std::exception&>(error).what()), std::string(1023, 'x'));
}

TEST(the_cpu_is_accurate_in_every_mode) {
    if (!on_cpu()) skip("not on the CPU");
    for (int mode : {1, 2, 3, 4, 16, 19, 0}) CHECK(accurate_in_mode(cublasMath_t(mode)));
}

TEST(tf32_costs_accuracy_and_the_default_restores_it) {
    require_gpu();
    if (magma_getdevice_arch() < 800) skip("the GPU has no TF32");
    CHECK(accurate_in_mode(CUBLAS_DEFAULT_MATH));
    const Verdict tf32 = accurate_in_mode(CUBLAS_TF32_TENSOR_OP_MATH);
    fprintf(stderr, "sgemm in TF32: %s\n", tf32.why.c_str());
    CHECK(!tf32.ok);
    CHECK(accurate_in_mode(CUBLAS_DEFAULT_MATH));
}
