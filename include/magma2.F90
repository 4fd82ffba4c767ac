! `use magma2`: a few routines under their C names. Options are C's numbers, and a device pointer or a
! queue is a c_ptr. It has only constants and interfaces, so only the .mod file matters.
module magma2
    use, intrinsic :: iso_c_binding
    implicit none

    integer(c_int), parameter :: MagmaFalse = 0, MagmaTrue = 1
    integer(c_int), parameter :: MagmaRowMajor = 101, MagmaColMajor = 102
    integer(c_int), parameter :: MagmaNoTrans = 111, MagmaTrans = 112, MagmaConjTrans = 113
    integer(c_int), parameter :: MagmaUpper = 121, MagmaLower = 122, MagmaGeneral = 123, MagmaFull = 123
    integer(c_int), parameter :: MagmaNonUnit = 131, MagmaUnit = 132
    integer(c_int), parameter :: MagmaLeft = 141, MagmaRight = 142, MagmaBothSides = 143

    integer(c_size_t), parameter :: sizeof_int = 4, sizeof_real = 4, sizeof_double = 8, sizeof_ptr = 8
    integer(c_size_t), parameter :: sizeof_complex = 8, sizeof_complex16 = 16

#include "magmars_generated/magma_bind_c.inc"
end module
