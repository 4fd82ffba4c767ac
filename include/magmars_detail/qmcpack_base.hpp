// PlatformKind, the Queue template and QueueBase: QMCPACK's own in its tree, else stand-ins.
#ifndef MAGMARS_DETAIL_QMCPACK_BASE_HPP
#define MAGMARS_DETAIL_QMCPACK_BASE_HPP

#include "../magma_config.h"

#ifdef __has_include
#  if __has_include(<Common/Queue.hpp>) && __has_include(<Common/PlatformKinds.hpp>)
#    include <Common/Queue.hpp>
// QMCPACK's sources count on their Queue header to bring cudaErrorCheck.
#    if (defined(MAGMARS_HAVE_CUDA_HEADERS) || defined(MAGMARS_HAVE_HIP_HEADERS)) && \
        __has_include(<CUDA/CUDAruntime.hpp>)
#      include <CUDA/CUDAruntime.hpp>
#    endif
#  endif
#endif

// The guards are QMCPACK's, so that its headers can come before or after, by any path.
#ifndef QMCPLUSPLUS_PLATFORM_KINDS_H
#define QMCPLUSPLUS_PLATFORM_KINDS_H
namespace qmcplusplus {
enum class PlatformKind { CPU, OMPTARGET, CUDA, SYCL };
}
#endif

#ifndef QMCPLUSPLUS_QUEUE_H
#define QMCPLUSPLUS_QUEUE_H
namespace qmcplusplus {
namespace compute {

template <PlatformKind>
class Queue;

class QueueBase {
public:
    virtual ~QueueBase() = default;
};

}  // namespace compute
}  // namespace qmcplusplus
#endif

#endif
