program use_magma2
    use checks
    use magma2
    use magma2_cases_s
    use magma2_cases_d
    use magma2_cases_c
    use magma2_cases_z
    implicit none

    type(c_ptr) :: queue, device, pinned, plain, pointers(2, 3)
    integer(c_int), pointer :: source(:, :), copy(:, :)
    integer(c_int) :: version(3), index, i
    real(c_double) :: before

    call magma_init()
    before = magma_wtime()
    call magma_version(version(1), version(2), version(3))
    call check(all(version == [2, 9, 0]), 'version')
    call magma_set_device(0)
    index = -1
    call magma_get_device(index)
    call magma_queue_create(index, queue)
    call check(magma_queue_get_device(queue) == 0, 'the device of a queue')
    call check(magma_mem_size(queue) > 2**20, 'mem_size')

    call check(magma_dmalloc(device, 2_c_size_t**61 + 1) == -113, 'a count whose bytes overflow')
    call check(all([magma_malloc(ptr=device, bytes=6 * sizeof_ptr), &
                    magma_imalloc_pinned(pinned, 6_c_size_t), magma_imalloc_cpu(plain, 6_c_size_t)] == 0), 'malloc')
    call c_f_pointer(pinned, source, [2, 3])
    call c_f_pointer(plain, copy, [2, 3])
    source = reshape([(i, i = 1, 6)], [2, 3])

    call magma_isetmatrix(2, 3, source, 2, device, 3, queue)
    call magma_getvector(3, int(sizeof_int), device, 3, plain, 1, queue)
    call check(all([copy(:, 1), copy(1, 2)] == [1, 3, 5]), 'isetmatrix and getvector')
    call magma_setvector(3, int(sizeof_int), pinned, 2, device, 1, queue)
    call magma_igetmatrix(1, 3, device, 1, copy, 2, queue)
    call check(all(copy(1, :) == [1, 3, 5]), 'setvector and igetmatrix')
    call magma_isetvector(6, source, 1, device, 2, queue)
    call magma_getmatrix(1, 6, int(sizeof_int), device, 2, plain, 1, queue)
    call check(all(copy == source), 'isetvector and getmatrix')
    call magma_setmatrix(1, 3, int(sizeof_int), magma_ioffset_1d(pinned, 1, 2), 2, device, 1, queue)
    call magma_igetvector(3, device, 1, copy, 2, queue)
    call check(all(copy(1, :) == [2, 4, 6]), 'setmatrix and igetvector')

    pointers = c_null_ptr
    call magma_psetmatrix(1, 2, [pinned, queue, plain], 2, device, 1, queue)
    call magma_pgetvector(2, device, 1, pointers, 1, queue)
    call magma_pgetmatrix(1, 2, device, 1, pointers(:, 2:), 2, queue)
    call check(c_associated(pointers(2, 1), plain) .and. c_associated(pointers(1, 2), pinned) &
               .and. c_associated(pointers(1, 3), plain), 'copies of pointers')
    call check(all([magma_free(device), magma_free_pinned(pinned), magma_free_cpu(plain)] == 0), 'free')

    call cases_s()
    call cases_d()
    call cases_c()
    call cases_z()

    call magma_queue_sync(queue)
    call check(magma_sync_wtime(queue) > before, 'sync_wtime')
    call magma_queue_destroy(queue)
    call magma_finalize()
    call finish()
end program
