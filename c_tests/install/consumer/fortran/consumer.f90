! Squares a matrix with both modules, and with helpers that MAGMA's have as compiled code.
program consumer
    use magma, only: magmaf_doff2d, magmaf_dgemm, MagmaNoTrans
    use magma2, only: c_ptr, c_size_t, magma_queue_create, magma_dmalloc, magma_dsetmatrix, &
                      magma_dgetmatrix, magma_doffset_2d
    implicit none
    real(8) :: a(2, 2) = reshape([1, 2, 3, 4], [2, 2])
    type(c_ptr) :: queue, device
    integer(8) :: first, second

    call magma_queue_create(0, queue)
    if (magma_dmalloc(device, 8_c_size_t) /= 0) error stop
    call magma_dsetmatrix(2, 2, a, 2, device, 2, queue)
    first = transfer(device, first)
    call magmaf_doff2d(second, first, 2, 1, 3)
    call magmaf_dgemm(MagmaNoTrans, 'n', 2, 2, 2, 1d0, first, 2, first, 2, 0d0, second, 2, transfer(queue, first))
    call magma_dgetmatrix(2, 2, magma_doffset_2d(device, 2, 1, 3), 2, a, 2, queue)
    print '(*(i0, :, " "))', nint(a)
end program
