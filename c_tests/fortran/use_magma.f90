program use_magma
    use checks
    use magma
    use magma_cases_s
    use magma_cases_d
    use magma_cases_c
    use magma_cases_z
    implicit none

    integer(8) :: queue, address, moved
    integer :: version(3), device
    real(8) :: before, after

    call magmaf_init()
    call magmaf_wtime(before)
    call magmaf_print_environment()
    call magmaf_version(version(1), version(2), version(3))
    call check(all(version == [2, 9, 0]), 'version')
    call check(magmaf_num_gpus() >= 1, 'num_gpus')
    call check(mod(magmaf_getdevice_arch(), 10) == 0, 'getdevice_arch')
    call magmaf_setdevice(0)
    device = -1
    call magmaf_getdevice(device)
    call magmaf_queue_create(device, queue)
    call check(magmaf_queue_get_device(queue) == 0, 'the device of a queue')
    call check(magmaf_mem_size(queue) > 2**20, 'mem_size')
    call magmaf_queue_destroy(queue)

    call check(magmaf_malloc(address, 100) == 0, 'malloc')
    call check(magmaf_free(address) == 0, 'free')
    call check(magmaf_malloc_pinned(address, 100) == 0, 'malloc_pinned')
    call check(magmaf_free_pinned(address) == 0, 'free_pinned')
    call check(magmaf_malloc_cpu(address, 100) == 0, 'malloc_cpu')
    call check(magmaf_free_cpu(address) == 0, 'free_cpu')
    call check(magmaf_zmalloc(address, -1) == -113, 'a negative count is too much')
    call check(address == 0, 'a failed allocation gives 0')

    call magmaf_ioff1d(moved, 1000_8, 3, 5)
    call check(moved == 1000 + 12 * sizeof_integer, 'ioff1d')
    call magmaf_ioff2d(moved, moved, 10, 2, 3)
    call check(moved == 1000 + 33 * sizeof_integer, 'ioff2d in place')
    call magmaf_zoff2d(moved, 0_8, 100000, 1, 100001)
    call check(moved == 10_8**10 * sizeof_complex_16, 'an offset beyond 32 bits')

    call cases_s()
    call cases_d()
    call cases_c()
    call cases_z()

    call magmaf_wtime(after)
    call check(before > 1e9 .and. after > before, 'wtime')
    call magmaf_finalize()
    call finish()
end program
