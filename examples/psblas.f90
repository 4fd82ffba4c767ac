! Gives each process a device, and prints its properties. Try it under `mpirun -n 4`.
program psblas_example
    use psb_cuda_env_mod
    implicit none
    type(psb_ctxt_type) :: ctxt
    integer :: device, devices

    call psb_cuda_init(ctxt)
    device = psb_cuda_getDevice()
    devices = psb_cuda_getDeviceCount()
    print "('device ', i0, ' of ', i0, ': ', a)", device, devices, trim(psb_cuda_DeviceName())
    print "(i0, ' multiprocessors, warps of ', i0)", psb_cuda_MultiProcessors(), psb_cuda_WarpSize()
    if (psb_cuda_MemoryBusWidth() > 0) then
        print "('peak memory bandwidth: ', f0.0, ' MB/s')", psb_cuda_MemoryPeakBandwidth()
    end if
    call psb_cuda_exit(ctxt)
    if (device < 0 .or. device >= devices) error stop "no device was chosen"
end program
