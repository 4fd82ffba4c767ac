/* The fields that a real MAGMA's routines read and write in a queue. */
#ifndef PRELOAD_QUEUE_LAYOUT_H
#define PRELOAD_QUEUE_LAYOUT_H

typedef struct {
    int ownership, device, batch_chunk;
    double **allocation, **operands[3];
    void *stream, *blas, *sparse;
} queue_layout;

#endif
