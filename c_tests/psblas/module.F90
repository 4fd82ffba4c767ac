! Tests psb_cuda_env_mod in either of its forms. Run it with OMPI_COMM_WORLD_RANK=5 and
! MAGMARS_CPU_DEVICES=3, so that the launcher and the context choose different devices.
program module_test
    use psb_cuda_env_mod
    implicit none

    abstract interface
        integer(c_int) function query() bind(c)
            import :: c_int
        end function
    end interface
    procedure(query), bind(c, name="psb_cuda_getDeviceCount") :: count_in_c
    procedure(query), bind(c, name="psb_cuda_WarpSize") :: warp_in_c
    procedure(query), bind(c, name="psb_cuda_MultiProcessors") :: multiprocessors_in_c
    procedure(query), bind(c, name="psb_cuda_MaxThreadsPerMP") :: threads_in_c
    procedure(query), bind(c, name="psb_cuda_MaxRegistersPerBlock") :: registers_in_c
    procedure(query), bind(c, name="psb_cuda_MemoryClockRate") :: clock_in_c
    procedure(query), bind(c, name="psb_cuda_MemoryBusWidth") :: bus_in_c

    type(psb_ctxt_type) :: ctxt
    integer :: devices, last

    devices = psb_cuda_getDeviceCount()
    last = devices - 1
    call check(devices >= 1, "there is a device")
    call check(devices == count_in_c(), "getDeviceCount")
    call default_device()
    call chosen_device()
    call properties()

contains

    subroutine check(holds, what)
        logical, intent(in) :: holds
        character(*), intent(in) :: what
        if (.not. holds) error stop "failed: " // what
    end subroutine

    subroutine exit_from(device, what)
        integer, intent(in) :: device
        character(*), intent(in) :: what
        call check(psb_cuda_getDevice() == device, what)
        call psb_cuda_exit(ctxt=ctxt)
    end subroutine

    subroutine default_device()
        integer :: rank
#ifdef MAGMARS_WITH_PSBLAS
        do rank = 0, 4
            ctxt%rank = rank
            call psb_cuda_init(ctxt)
            call exit_from(mod(rank, devices), "the context's device")
        end do
#else
        character(16) :: text
        call get_environment_variable("OMPI_COMM_WORLD_RANK", text)
        call check(text /= "", "OMPI_COMM_WORLD_RANK is set")
        read (text, *) rank
        call psb_cuda_init(ctxt)
        call exit_from(mod(rank, devices), "the launcher's device")
        call check(psb_cuda_setDevice(0) == 0, "setDevice")
        call psb_cuda_init(1)
        call exit_from(mod(rank, devices), "an integer as the context")
#endif
    end subroutine

    ! Device 0 is the default in neither form.
    subroutine chosen_device()
        call psb_cuda_init(ctxt, 0)
        call exit_from(0, "a device by position")
        call psb_cuda_init(ctxt=ctxt, device=0)
        call exit_from(0, "device=")
        call psb_cuda_init(ctxt, dev=0)
        call check(psb_cuda_getDevice() == 0, "dev=")
        call check(psb_cuda_setDevice(dev=last) == 0, "setDevice")
        call check(psb_cuda_setDevice(devices) /= 0, "setDevice refuses a missing device")
        call exit_from(last, "the device that was set")
    end subroutine

    subroutine properties()
        real(psb_dpk_) :: bandwidth
        character(256) :: name

        call psb_cuda_init(ctxt)
        call psb_cuda_DeviceSync()
        call check(psb_cuda_DeviceHasUVA(), "DeviceHasUVA")
        call check(kind(psb_cuda_WarpSize()) == psb_ipk_, "the kind of a result")
        call check(psb_cuda_WarpSize() == warp_in_c(), "WarpSize")
        call check(psb_cuda_MultiProcessors() == multiprocessors_in_c(), "MultiProcessors")
        call check(psb_cuda_MaxThreadsPerMP() == threads_in_c(), "MaxThreadsPerMP")
        call check(psb_cuda_MaxRegistersPerBlock() == registers_in_c(), "MaxRegistersPerBlock")
        call check(psb_cuda_MemoryClockRate() == clock_in_c(), "MemoryClockRate")
        call check(psb_cuda_MemoryBusWidth() == bus_in_c(), "MemoryBusWidth")
        bandwidth = 2 * (clock_in_c() / 1d3) * (bus_in_c() / 8d0)
        call check(abs(psb_cuda_MemoryPeakBandwidth() - bandwidth) <= 1d-14 * bandwidth, "bandwidth")
        name = psb_cuda_DeviceName()
        call check(name /= "" .and. index(name, c_null_char) == 0, "DeviceName")
        print "(a, ': ', f0.1, ' MB/s')", trim(name), bandwidth
        call psb_cuda_exit()
    end subroutine

end program
