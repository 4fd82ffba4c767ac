/* Allocation by element count, and freeing. */
#ifndef MAGMARS_DETAIL_MEMORY_H
#define MAGMARS_DETAIL_MEMORY_H

/* Saturates, so that a count whose size overflows fails instead of getting a small block. */
static inline size_t magmars_array_bytes(size_t count, size_t element_bytes) {
    const size_t largest = (size_t)-1;
    return count > largest / element_bytes ? largest : count * element_bytes;
}

#define MAGMARS_ALLOCATOR(TYPED, UNTYPED, T) \
    static inline magma_int_t TYPED(T **block, size_t count) { \
        return UNTYPED((void **)block, magmars_array_bytes(count, sizeof(T))); \
    }
#define MAGMARS_ALLOCATORS(PREFIX, T) \
    MAGMARS_ALLOCATOR(PREFIX##malloc, magma_malloc, T) \
    MAGMARS_ALLOCATOR(PREFIX##malloc_cpu, magma_malloc_cpu, T) \
    MAGMARS_ALLOCATOR(PREFIX##malloc_pinned, magma_malloc_pinned, T)

MAGMARS_EACH_ELEMENT_TYPE(MAGMARS_ALLOCATORS)
MAGMARS_ALLOCATOR(magma_uindex_malloc, magma_malloc, magma_uindex_t)
MAGMARS_ALLOCATOR(magma_uindex_malloc_cpu, magma_malloc_cpu, magma_uindex_t)

#define magma_free(...) magma_free_internal(__VA_ARGS__, MAGMARS_CALLER)
#define magma_free_pinned(...) magma_free_pinned_internal(__VA_ARGS__, MAGMARS_CALLER)

#endif
