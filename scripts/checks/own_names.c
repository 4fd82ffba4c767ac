/* A program that has its own Fortran prototypes and operators. It is only compiled. */

#ifdef __cplusplus
extern "C"
#endif
int dgemm_(char *, char *, int *, int *, int *, double *, double *, int *, double *, int *,
           double *, double *, int *, size_t, size_t);

#ifdef __cplusplus
magmaDoubleComplex operator+(magmaDoubleComplex a, magmaDoubleComplex b) {
    return MAGMA_Z_ADD(a, b);
}

typedef double real;
#endif
