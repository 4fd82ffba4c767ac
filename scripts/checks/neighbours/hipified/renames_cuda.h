/* Programs such as QMCPACK keep CUDA's spelling in their HIP builds. */
#define cudaStream_t hipStream_t
#define cudaEvent_t hipEvent_t
#define cublasHandle_t hipblasHandle_t
#define CUBLAS_OP_N HIPBLAS_OP_N
#define magma_queue_create_from_cuda magma_queue_create_from_hip
