/* An option as LAPACKE's single letter, or as the vendor's enum. */
#ifndef MAGMARS_DETAIL_OPTION_LETTERS_H
#define MAGMARS_DETAIL_OPTION_LETTERS_H

static inline char lapacke_const(int option) { return lapack_const_str(option)[0]; }

#define MAGMARS_OPTION_LETTER(KIND) \
    static inline char lapacke_##KIND##_const(magma_##KIND##_t option) { \
        return lapack_##KIND##_const(option)[0]; \
    }

MAGMARS_OPTION_LETTER(bool)
MAGMARS_OPTION_LETTER(order)
MAGMARS_OPTION_LETTER(trans)
MAGMARS_OPTION_LETTER(uplo)
MAGMARS_OPTION_LETTER(diag)
MAGMARS_OPTION_LETTER(side)
MAGMARS_OPTION_LETTER(norm)
MAGMARS_OPTION_LETTER(dist)
MAGMARS_OPTION_LETTER(sym)
MAGMARS_OPTION_LETTER(pack)
MAGMARS_OPTION_LETTER(vec)
MAGMARS_OPTION_LETTER(range)
MAGMARS_OPTION_LETTER(vect)
MAGMARS_OPTION_LETTER(direct)
MAGMARS_OPTION_LETTER(storev)

#ifdef MAGMARS_HIP_PROGRAM
#  define magma_backend_trans_const hipblas_trans_const
#  define magma_backend_uplo_const hipblas_uplo_const
#  define magma_backend_diag_const hipblas_diag_const
#  define magma_backend_side_const hipblas_side_const
#else
#  define magma_backend_trans_const cublas_trans_const
#  define magma_backend_uplo_const cublas_uplo_const
#  define magma_backend_diag_const cublas_diag_const
#  define magma_backend_side_const cublas_side_const
#endif

#endif
