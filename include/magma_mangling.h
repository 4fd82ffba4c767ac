/* How the host's Fortran libraries name their symbols: define ADD_, NOCHANGE or UPCASE, or CMake's
 * MAGMA_GLOBAL, or both MAGMA_FORTRAN_NAME and a FORTRAN_NAME of your own.
 *
 * With one of them, as in MAGMA, blasf77_dgemm is a macro, and magma_lapack.h declares dgemm_.
 * With none, which MAGMA refuses, blasf77_dgemm is a function whose symbol is dgemm_. That leaves
 * the name dgemm_ to the program and to other headers. */
#ifndef MAGMA_MANGLING_H
#define MAGMA_MANGLING_H

#if defined(ADD_) || defined(NOCHANGE) || defined(UPCASE) || defined(MAGMA_GLOBAL) || \
    defined(MAGMA_FORTRAN_NAME)
#  define MAGMARS_MANGLING_IS_CHOSEN
#  define MAGMARS_FORTRAN_SYMBOL(name)
#else
#  define MAGMARS_FORTRAN_SYMBOL(name) __asm__(#name "_")
#endif

#if !defined(MAGMA_FORTRAN_NAME) && !defined(FORTRAN_NAME)
#  if defined(MAGMA_GLOBAL)
#    define FORTRAN_NAME(lcname, UCNAME) MAGMA_GLOBAL(lcname, UCNAME)
#  elif defined(ADD_) || !defined(MAGMARS_MANGLING_IS_CHOSEN)
#    define FORTRAN_NAME(lcname, UCNAME) lcname##_
#  elif defined(NOCHANGE)
#    define FORTRAN_NAME(lcname, UCNAME) lcname
#  else
#    define FORTRAN_NAME(lcname, UCNAME) UCNAME
#  endif
#endif

#endif
