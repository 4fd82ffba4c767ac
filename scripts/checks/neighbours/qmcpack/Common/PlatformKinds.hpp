// A mock of QMCPACK's header, with one more enumerator to recognise it by.
#ifndef QMCPLUSPLUS_PLATFORM_KINDS_H
#define QMCPLUSPLUS_PLATFORM_KINDS_H
namespace qmcplusplus {
enum class PlatformKind { CUDA, NEIGHBOUR };
}
#endif
