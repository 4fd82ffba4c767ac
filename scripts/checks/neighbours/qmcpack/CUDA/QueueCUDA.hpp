// A mock of the QMCPACK header that ours replaces.
#ifndef QMCPLUSPLUS_QUEUE_CUDA_H
#define QMCPLUSPLUS_QUEUE_CUDA_H
#error "magmars's QueueCUDA.hpp came first, and did not take this one's place"
#endif
