! Solves A x = b on the device, through `use magma`.
program solve
    use magma
    implicit none
    integer, parameter :: n = 2
    real(8) :: a(n, n) = reshape([2, 1, 1, 3], [n, n]), x(n) = [4, 7]
    integer(8) :: queue, da, dx
    integer :: pivots(n), info

    call magmaf_init()
    call magmaf_queue_create(0, queue)
    if (magmaf_dmalloc(da, n * n) /= 0) error stop 'out of device memory'
    if (magmaf_dmalloc(dx, n) /= 0) error stop 'out of device memory'
    call magmaf_dsetmatrix(n, n, a, n, da, n, queue)
    call magmaf_dsetvector(n, x, 1, dx, 1, queue)
    call magmaf_dgesv_gpu(n, 1, da, n, pivots, dx, n, info)
    call magmaf_dgetvector(n, dx, 1, x, 1, queue)
    print '(a, 2f4.1)', 'x =', x
    if (info /= 0 .or. .not. all(abs(x - [1, 2]) < 1d-14)) error stop 'wrong solution'
    info = magmaf_free(da)
    info = magmaf_free(dx)
    call magmaf_queue_destroy(queue)
    call magmaf_finalize()
end program
