/* The option arguments of dense routines, and their LAPACK spellings. */
#ifndef MAGMARS_DETAIL_OPTIONS_H
#define MAGMARS_DETAIL_OPTIONS_H

typedef enum { MagmaFalse = 0, MagmaTrue } magma_bool_t;
typedef enum { MagmaRowMajor = 101, MagmaColMajor } magma_order_t;
typedef enum {
    MagmaNoTrans = 111, MagmaTrans, MagmaConjTrans, Magma_ConjTrans = 113
} magma_trans_t;
typedef enum { MagmaUpper = 121, MagmaLower, MagmaFull, MagmaHessenberg } magma_uplo_t;
typedef enum { MagmaNonUnit = 131, MagmaUnit } magma_diag_t;
typedef enum { MagmaLeft = 141, MagmaRight, MagmaBothSides } magma_side_t;
typedef enum {
    MagmaOneNorm = 171, MagmaRealOneNorm, MagmaTwoNorm, MagmaFrobeniusNorm, MagmaInfNorm,
    MagmaRealInfNorm, MagmaMaxNorm, MagmaRealMaxNorm
} magma_norm_t;
typedef enum { MagmaDistUniform = 201, MagmaDistSymmetric, MagmaDistNormal } magma_dist_t;
typedef enum { MagmaHermGeev = 241, MagmaHermPoev, MagmaNonsymPosv, MagmaSymPosv } magma_sym_t;
typedef enum {
    MagmaNoPacking = 291, MagmaPackSubdiag, MagmaPackSupdiag, MagmaPackColumn, MagmaPackRow,
    MagmaPackLowerBand, MagmaPackUpeprBand, MagmaPackAll
} magma_pack_t;
typedef enum {
    MagmaNoVec = 301, MagmaVec, MagmaIVec, MagmaAllVec, MagmaSomeVec, MagmaOverwriteVec,
    MagmaBacktransVec
} magma_vec_t;
typedef enum { MagmaRangeAll = 311, MagmaRangeV, MagmaRangeI } magma_range_t;
typedef enum { MagmaQ = 322, MagmaP } magma_vect_t;
typedef enum { MagmaForward = 391, MagmaBackward } magma_direct_t;
typedef enum { MagmaColumnwise = 401, MagmaRowwise } magma_storev_t;
typedef enum { MagmaHybrid = 701, MagmaNative } magma_mode_t;
typedef magma_uplo_t magma_type_t;

#define Magma2lapack_Min MagmaFalse
#define Magma2lapack_Max MagmaRowwise

#define MagmaAllVecStr "All"
#define MagmaBackwardStr "Backward"
#define MagmaBothSidesStr "Both"
#define MagmaColMajorStr "Col"
#define MagmaColumnwiseStr "Columnwise"
#define MagmaConjTransStr "ConjTrans"
#define MagmaForwardStr "Forward"
#define MagmaFrobeniusNormStr "Fro"
#define MagmaFullStr "Full"
#define MagmaIVecStr "IVec"
#define MagmaInfNormStr "Inf"
#define MagmaLeftStr "Left"
#define MagmaLowerStr "Lower"
#define MagmaMaxNormStr "Max"
#define MagmaNoTransStr "NoTrans"
#define MagmaNoVecStr "NoVec"
#define MagmaNonUnitStr "NonUnit"
#define MagmaOneNormStr "1"
#define MagmaOverwriteVecStr "Overwrite"
#define MagmaRightStr "Right"
#define MagmaRowMajorStr "Row"
#define MagmaRowwiseStr "Rowwise"
#define MagmaSomeVecStr "Some"
#define MagmaTransStr "Trans"
#define MagmaTwoNormStr "2"
#define MagmaUnitStr "Unit"
#define MagmaUpperStr "Upper"
#define MagmaVecStr "Vec"
#define Magma_ConjTransStr "ConjTrans"

#endif
