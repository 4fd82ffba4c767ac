! `use magma`: the magmaf_ and magmablasf_ routines. Options are letters, and a device pointer or a
! queue is an integer(8). These modules have only constants and interfaces, so only the .mod files matter.
module magma_param
    implicit none
    integer, parameter :: sizeof_integer = 4, sizeof_real = 4, sizeof_double = 8
    integer, parameter :: sizeof_complex = 8, sizeof_complex_16 = 16
end module

#include "magmars_generated/magma_precisions.inc"

module magma
    use magma_param
    use magma_sfortran
    use magma_dfortran
    use magma_cfortran
    use magma_zfortran
    implicit none

    character, parameter :: MagmaFalse = 'n', MagmaTrue = 'y'
    character, parameter :: MagmaRowMajor = 'r', MagmaColMajor = 'c'
    character, parameter :: MagmaNoTrans = 'n', MagmaTrans = 't', MagmaConjTrans = 'c'
    character, parameter :: MagmaUpper = 'u', MagmaLower = 'l', MagmaFull = 'f'
    character, parameter :: MagmaNonUnit = 'n', MagmaUnit = 'u'
    character, parameter :: MagmaLeft = 'l', MagmaRight = 'r', MagmaBothSides = 'b'
    character, parameter :: MagmaOneNorm = '1', MagmaTwoNorm = '2', MagmaFrobeniusNorm = 'f', &
                            MagmaInfNorm = 'i', MagmaMaxNorm = 'm'
    character, parameter :: MagmaDistUniform = 'u', MagmaDistSymmetric = 's', MagmaDistNormal = 'n'
    character, parameter :: MagmaHermGeev = 'h', MagmaHermPoev = 'p', MagmaNonsymPosv = 'n', MagmaSymPosv = 's'
    ! The misspelling is MAGMA's.
    character, parameter :: MagmaNoPacking = 'n', MagmaPackSubdiag = 'u', MagmaPackSupdiag = 'l', &
                            MagmaPackColumn = 'c', MagmaPackRow = 'r', MagmaPackLowerBand = 'b', &
                            MagmaPackUpeprBand = 'q', MagmaPackAll = 'z'
    character, parameter :: MagmaNoVec = 'n', MagmaVec = 'v', MagmaIVec = 'i', MagmaAllVec = 'a', &
                            MagmaSomeVec = 's', MagmaOverwriteVec = 'o', MagmaBacktransVec = 'b'
    character, parameter :: MagmaRangeAll = 'a', MagmaRangeV = 'v', MagmaRangeI = 'i'
    character, parameter :: MagmaQ = 'q', MagmaP = 'p'
    character, parameter :: MagmaForward = 'f', MagmaBackward = 'b'
    character, parameter :: MagmaColumnwise = 'c', MagmaRowwise = 'r'

#include "magmars_generated/magma_runtime.inc"
end module
