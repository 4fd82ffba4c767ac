/* The enums of MAGMA's sparse and mixed-precision solvers. */
#ifndef MAGMARS_DETAIL_SOLVER_OPTIONS_H
#define MAGMARS_DETAIL_SOLVER_OPTIONS_H

typedef enum {
    Magma_CSR = 611, Magma_ELLPACKT, Magma_ELL, Magma_DENSE, Magma_BCSR, Magma_CSC, Magma_HYB,
    Magma_COO, Magma_ELLRT, Magma_SPMVFUNCTION, Magma_SELLP, Magma_ELLD, Magma_CSRLIST, Magma_CSRD,
    Magma_CSRL = 627, Magma_CSRU, Magma_CSRCOO, Magma_CUCSR, Magma_COOLIST, Magma_CSR5
} magma_storage_t;
typedef enum {
    Magma_CG = 431, Magma_CGMERGE, Magma_GMRES, Magma_BICGSTAB, Magma_BICGSTABMERGE,
    Magma_BICGSTABMERGE2, Magma_JACOBI, Magma_GS, Magma_ITERREF, Magma_BCSRLU, Magma_PCG,
    Magma_PGMRES, Magma_PBICGSTAB, Magma_PASTIX, Magma_ILU, Magma_ICC, Magma_PARILU, Magma_PARIC,
    Magma_BAITER, Magma_LOBPCG, Magma_NONE, Magma_FUNCTION, Magma_IDR, Magma_PIDR, Magma_CGS,
    Magma_PCGS, Magma_CGSMERGE, Magma_PCGSMERGE, Magma_TFQMR, Magma_PTFQMR, Magma_TFQMRMERGE,
    Magma_PTFQMRMERGE, Magma_QMR, Magma_PQMR, Magma_QMRMERGE, Magma_PQMRMERGE, Magma_BOMBARD = 490,
    Magma_BOMBARDMERGE, Magma_PCGMERGE, Magma_BAITERO, Magma_IDRMERGE, Magma_PBICGSTABMERGE,
    Magma_PARICT, Magma_CUSTOMIC, Magma_CUSTOMILU, Magma_PIDRMERGE, Magma_BICG, Magma_BICGMERGE,
    Magma_PBICG, Magma_PBICGMERGE, Magma_LSQR, Magma_PARILUT, Magma_ISAI, Magma_CUSOLVE,
    Magma_VBJACOBI, Magma_PARDISO, Magma_SYNCFREESOLVE, Magma_ILUT
} magma_solver_type;
typedef enum { Magma_CGSO = 561, Magma_FUSED_CGSO, Magma_MGSO } magma_ortho_t;
typedef enum { Magma_CPU = 571, Magma_DEV } magma_location_t;
typedef enum { Magma_GENERAL = 581, Magma_SYMMETRIC } magma_symmetry_t;
typedef enum { Magma_ORDERED = 591, Magma_DIAGFIRST, Magma_UNITY, Magma_VALUE } magma_diagorder_t;
typedef enum { Magma_DCOMPLEX = 501, Magma_FCOMPLEX, Magma_DOUBLE, Magma_FLOAT } magma_precision;
typedef enum {
    Magma_NOSCALE = 511, Magma_UNITROW, Magma_UNITDIAG, Magma_UNITCOL, Magma_UNITROWCOL,
    Magma_UNITDIAGCOL
} magma_scale_t;
typedef enum {
    Magma_SOLVE = 801, Magma_SETUPSOLVE, Magma_APPLYSOLVE, Magma_DESTROYSOLVE, Magma_INFOSOLVE,
    Magma_GENERATEPREC, Magma_PRECONDLEFT, Magma_PRECONDRIGHT, Magma_TRANSPOSE, Magma_SPMV
} magma_operation_t;
typedef enum {
    Magma_PREC_SS = 900, Magma_PREC_SST, Magma_PREC_HS, Magma_PREC_HST, Magma_PREC_SH,
    Magma_PREC_SHT, Magma_PREC_XHS_H = 910, Magma_PREC_XHS_HTC, Magma_PREC_XHS_161616,
    Magma_PREC_XHS_161616TC, Magma_PREC_XHS_161632TC, Magma_PREC_XSH_S, Magma_PREC_XSH_STC,
    Magma_PREC_XSH_163232TC, Magma_PREC_XSH_323232TC, Magma_REFINE_IRSTRS = 920,
    Magma_REFINE_IRDTRS, Magma_REFINE_IRGMSTRS, Magma_REFINE_IRGMDTRS, Magma_REFINE_GMSTRS,
    Magma_REFINE_GMDTRS, Magma_REFINE_GMGMSTRS, Magma_REFINE_GMGMDTRS, Magma_PREC_HD = 930
} magma_refinement_t;
typedef enum {
    Magma_MP_BASE_SS = 950, Magma_MP_BASE_DD, Magma_MP_BASE_XHS, Magma_MP_BASE_XSH,
    Magma_MP_BASE_XHD, Magma_MP_BASE_XDH, Magma_MP_ENABLE_DFLT_MATH = 960, Magma_MP_ENABLE_TC_MATH,
    Magma_MP_SGEMM, Magma_MP_HGEMM, Magma_MP_GEMEX_I32_O32_C32, Magma_MP_GEMEX_I16_O32_C32,
    Magma_MP_GEMEX_I16_O16_C32, Magma_MP_GEMEX_I16_O16_C16, Magma_MP_TC_SGEMM, Magma_MP_TC_HGEMM,
    Magma_MP_TC_GEMEX_I32_O32_C32, Magma_MP_TC_GEMEX_I16_O32_C32, Magma_MP_TC_GEMEX_I16_O16_C32,
    Magma_MP_TC_GEMEX_I16_O16_C16
} magma_mp_type_t;

#endif
