! As much of PSBLAS as psb_cuda_env_mod uses, with the 64-bit indices that PSBLAS can be built for.
module psb_const_mod
    use, intrinsic :: iso_fortran_env, only: int32, int64, real64
    implicit none
    integer, parameter :: psb_mpk_ = int32, psb_ipk_ = int64, psb_dpk_ = real64
    type :: psb_ctxt_type
        integer(psb_mpk_) :: rank = 0
    end type
end module

module psb_penv_mod
    use psb_const_mod
    implicit none
contains
    subroutine psb_info(ctxt, iam, np)
        type(psb_ctxt_type), intent(in) :: ctxt
        integer(psb_mpk_), intent(out) :: iam, np
        iam = ctxt%rank
        np = ctxt%rank + 1
    end subroutine
end module
