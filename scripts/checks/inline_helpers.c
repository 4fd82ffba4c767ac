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

/* With the largest unit, the sum of two parts overflows. With the least, half a part is lost. */
static void division_reaches_the_ends(double unit, float single) {
    const magmaDoubleComplex a = MAGMA_Z_MAKE(3 * unit, 3 * unit), b = MAGMA_Z_MAKE(2 * unit, unit);
    const magmaFloatComplex c = MAGMA_C_MAKE(3 * single, 3 * single);
    const magmaFloatComplex d = MAGMA_C_MAKE(2 * single, single);
    assert(MAGMA_Z_EQUAL(MAGMA_Z_DIV(a, a), MAGMA_Z_ONE));
    assert(MAGMA_C_EQUAL(MAGMA_C_DIV(c, c), MAGMA_C_ONE));
    assert(MAGMA_Z_EQUAL(MAGMA_Z_DIV(a, b), MAGMA_Z_MAKE(1.8, 0.6)));
    assert(MAGMA_C_EQUAL(MAGMA_C_DIV(c, d), MAGMA_C_MAKE(1.8f, 0.6f)));
    assert(MAGMA_Z_EQUAL(MAGMA_Z_DIV(a, MAGMA_Z_MAKE(3, 3)), MAGMA_Z_MAKE(unit, 0)));
    assert(MAGMA_C_EQUAL(MAGMA_C_DIV(c, MAGMA_C_MAKE(3, 3)), MAGMA_C_MAKE(single, 0)));
}

int main(void) {
    allocation_sizes_do_not_wrap();
    complex_arithmetic_keeps_its_range(-1000);
    complex_arithmetic_keeps_its_range(1000);
    division_reaches_the_ends(0x1p1022, 0x1p126f);
    division_reaches_the_ends(0x1p-1074, 0x1p-149f);
    assert(MAGMA_D_NEGATE(1.0 + 2.0) == -3.0);
    assert(magma_ceildiv(0, 32) == 0 && magma_ceildiv(INT_MAX, 32) == 1 << 26);
    assert(magma_roundup(32, 32) == 32 && magma_roundup(33, 32) == 64);
    return 0;
}
