// A mock of QMCPACK's header.
#ifndef QMCPLUSPLUS_QUEUE_H
#define QMCPLUSPLUS_QUEUE_H
#include "PlatformKinds.hpp"
namespace qmcplusplus { namespace compute {
template <PlatformKind> class Queue;
struct QueueBase { virtual ~QueueBase() {} };
} }
#endif
