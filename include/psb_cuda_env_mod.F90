! PSBLAS's CUDA environment routines, on libmagmars. Compile this file with your program.
!
! With -DMAGMARS_WITH_PSBLAS, the process index comes from PSBLAS's context. Without it, the index
! comes from the MPI or Slurm launcher, and any scalar will do as a context.
module psb_cuda_env_mod
    use, intrinsic :: iso_c_binding
#ifdef MAGMARS_WITH_PSBLAS
    use psb_const_mod
#define CONTEXT type(psb_ctxt_type)
#else
#define CONTEXT class(*)
#endif
    implicit none

#ifndef MAGMARS_WITH_PSBLAS
    integer, parameter :: psb_ipk_ = c_int, psb_dpk_ = c_double
    type :: psb_ctxt_type
    end type
#endif

    integer(c_int), parameter, private :: by_default = -1
    private :: process_index

    interface
        subroutine psb_cuda_DeviceSync() bind(c, name="psb_cuda_DeviceSync")
        end subroutine

        integer(c_int) function psb_cuda_getDevice() bind(c, name="psb_cuda_getDevice")
            import :: c_int
        end function

        integer(c_int) function psb_cuda_setDevice(dev) bind(c, name="psb_cuda_setDevice")
            import :: c_int
            integer(c_int), value :: dev
        end function

        real(c_double) function psb_cuda_MemoryPeakBandwidth() &
            bind(c, name="psb_cuda_MemoryPeakBandwidth")
            import :: c_double
        end function
    end interface

    ! The other queries have wrappers, because their Fortran results need not be C's int.
    abstract interface
        integer(c_int) function magmars_query() bind(c)
            import :: c_int
        end function
    end interface

contains

    ! PSBLAS's manual calls the second argument `device`, and its source calls it `dev`.
    subroutine psb_cuda_init(ctxt, device, dev)
        CONTEXT, intent(in) :: ctxt
        integer, intent(in), optional :: device, dev
        interface
            subroutine c_init(process, device) bind(c, name="psb_cuda_init")
                import :: c_int
                integer(c_int), value :: process, device
            end subroutine
        end interface
        integer(c_int) :: chosen

        chosen = by_default
        if (present(dev)) chosen = int(dev, c_int)
        if (present(device)) chosen = int(device, c_int)
        call c_init(process_index(ctxt), chosen)
    end subroutine

    ! The manual passes a context, and the source takes none.
    subroutine psb_cuda_exit(ctxt)
        CONTEXT, intent(in), optional :: ctxt
        interface
            subroutine c_exit() bind(c, name="psb_cuda_exit")
            end subroutine
        end interface

        if (present(ctxt)) continue  ! Avoids a warning about an unused argument.
        call c_exit()
    end subroutine

    integer(c_int) function process_index(ctxt)
#ifdef MAGMARS_WITH_PSBLAS
        use psb_penv_mod, only: psb_info
        CONTEXT, intent(in) :: ctxt
        integer(psb_mpk_) :: iam, np

        call psb_info(ctxt, iam, np)
        process_index = int(iam, c_int)
#else
        CONTEXT, intent(in), optional :: ctxt

        if (present(ctxt)) continue
        process_index = by_default
#endif
    end function

    integer function psb_cuda_getDeviceCount()
        procedure(magmars_query), bind(c, name="psb_cuda_getDeviceCount") :: c_device_count
        psb_cuda_getDeviceCount = c_device_count()
    end function

    logical function psb_cuda_DeviceHasUVA()
        procedure(magmars_query), bind(c, name="psb_cuda_DeviceHasUVA") :: c_has_uva
        psb_cuda_DeviceHasUVA = c_has_uva() /= 0
    end function

    integer(psb_ipk_) function psb_cuda_WarpSize()
        procedure(magmars_query), bind(c, name="psb_cuda_WarpSize") :: c_warp_size
        psb_cuda_WarpSize = c_warp_size()
    end function

    integer(psb_ipk_) function psb_cuda_MultiProcessors()
        procedure(magmars_query), bind(c, name="psb_cuda_MultiProcessors") :: c_multiprocessors
        psb_cuda_MultiProcessors = c_multiprocessors()
    end function

    integer(psb_ipk_) function psb_cuda_MaxThreadsPerMP()
        procedure(magmars_query), bind(c, name="psb_cuda_MaxThreadsPerMP") :: c_threads
        psb_cuda_MaxThreadsPerMP = c_threads()
    end function

    integer(psb_ipk_) function psb_cuda_MaxRegistersPerBlock()
        procedure(magmars_query), bind(c, name="psb_cuda_MaxRegistersPerBlock") :: c_registers
        psb_cuda_MaxRegistersPerBlock = c_registers()
    end function

    integer(psb_ipk_) function psb_cuda_MemoryClockRate()
        procedure(magmars_query), bind(c, name="psb_cuda_MemoryClockRate") :: c_clock_rate
        psb_cuda_MemoryClockRate = c_clock_rate()
    end function

    integer(psb_ipk_) function psb_cuda_MemoryBusWidth()
        procedure(magmars_query), bind(c, name="psb_cuda_MemoryBusWidth") :: c_bus_width
        psb_cuda_MemoryBusWidth = c_bus_width()
    end function

    function psb_cuda_DeviceName() result(name)
        character(len=256) :: name
        interface
            type(c_ptr) function c_device_name() bind(c, name="psb_cuda_DeviceName")
                import :: c_ptr
            end function
        end interface
        type(c_ptr) :: text
        character(kind=c_char), pointer :: letters(:)
        integer :: i

        name = ""
        text = c_device_name()
        if (.not. c_associated(text)) return
        call c_f_pointer(text, letters, [len(name)])
        do i = 1, len(name)
            if (letters(i) == c_null_char) exit
            name(i:i) = letters(i)
        end do
    end function

end module
