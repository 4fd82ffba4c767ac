/* The headers' own arithmetic, at the edges where the obvious formula gives a wrong number. */
#include <assert.h>
#include <limits.h>

#include <magma_v2.h>

/* Takes the library's place, to see what the typed allocators ask of it. */
static size_t requested_bytes;

magma_int_t magma_malloc(void **block, size_t bytes) {
    *block = NULL;
    requested_bytes = bytes;
    return MAGMA_ERR_DEVICE_ALLOC;
}

static void allocation_sizes_do_not_wrap(void) {
    magmaDoubleComplex *block;
    assert(magma_zmalloc(&block, 3) == MAGMA_ERR_DEVICE_ALLOC && requested_bytes == 48);
    magma_zmalloc(&block, SIZE_MAX / 16 + 2);
    assert(requested_bytes == SIZE_MAX);
}

static void complex_arithmetic_keeps_its_range(int exponent) {
    const double unit = ldexp(1, exponent);
    const magmaDoubleComplex a = MAGMA_Z_MAKE(3 * unit, -4 * unit);
    assert(MAGMA_Z_ABS(a) == 5 * unit);
    assert(MAGMA_Z_EQUAL(MAGMA_Z_DIV(a, MAGMA_Z_MAKE(-2 * unit, unit)), MAGMA_Z_MAKE(-2, 1)));
    assert(MAGMA_Z_EQUAL(MAGMA_Z_DIV(a, MAGMA_Z_MAKE(unit, 2 * unit)), MAGMA_Z_MAKE(-1, -2)));
}

int main(void) {
    allocation_sizes_do_not_wrap();
    complex_arithmetic_keeps_its_range(-1000);
    complex_arithmetic_keeps_its_range(1000);
    assert(MAGMA_D_NEGATE(1.0 + 2.0) == -3.0);
    assert(magma_ceildiv(0, 32) == 0 && magma_ceildiv(INT_MAX, 32) == 1 << 26);
    assert(magma_roundup(32, 32) == 32 && magma_roundup(33, 32) == 64);
    return 0;
}
