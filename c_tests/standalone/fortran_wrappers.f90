! Calls the magmaf_ wrappers as a Fortran 77 program would: by reference, with letters for enums and
! integers for device pointers. Small integers make every result exact.
program fortran_wrappers
    use, intrinsic :: iso_c_binding
    implicit none

    interface
        subroutine gpu_allocate(device, bytes) bind(c)
            import
            integer(c_size_t), intent(out) :: device
            integer(c_int64_t), value :: bytes
        end subroutine
        subroutine gpu_free(device) bind(c)
            import
            integer(c_size_t), intent(inout) :: device
        end subroutine
        subroutine gpu_upload(host, device, bytes) bind(c)
            import
            type(*), intent(in) :: host(*)
            integer(c_size_t), value :: device
            integer(c_int64_t), value :: bytes
        end subroutine
        subroutine gpu_download(device, host, bytes) bind(c)
            import
            integer(c_size_t), value :: device
            type(*) :: host(*)
            integer(c_int64_t), value :: bytes
        end subroutine
        subroutine queue_create(device, queue, caller, file, line) bind(c, name="magma_queue_create_internal")
            import
            integer(c_int), value :: device, line
            integer(c_size_t), intent(out) :: queue
            type(c_ptr), value :: caller, file
        end subroutine
        subroutine queue_destroy(queue, caller, file, line) bind(c, name="magma_queue_destroy_internal")
            import
            integer(c_size_t), value :: queue
            type(c_ptr), value :: caller, file
            integer(c_int), value :: line
        end subroutine
    end interface
    external :: magmaf_sgemm, magmaf_dgemm, magmaf_cgemm, magmaf_zgemm

    integer, parameter :: sp = c_float, dp = c_double, m = 3, n = 2, k = 4, ld = 5
    integer(c_int64_t), parameter :: elements = ld * k
    complex(dp), parameter :: alpha = (2, -1), beta = (-3, 2)
    complex(dp) :: inputs(ld, k, 3), z(ld, k)
    complex(sp) :: c(ld, k)
    real(dp) :: d(ld, k)
    real(sp) :: s(ld, k)
    integer(c_size_t) :: queue, device(3)
    integer :: i

    inputs = reshape([(cmplx(mod(3 * i, 7) - 3, mod(i, 11) - 5, dp), i = 1, size(inputs))], shape(inputs))
    call queue_create(0, queue, c_null_ptr, c_null_ptr, 0)
    do i = 1, 3
        call gpu_allocate(device(i), 16 * elements)
    end do

    do i = 1, 3
        call gpu_upload(real(inputs(:, :, i), sp), device(i), 4 * elements)
    end do
    call magmaf_sgemm('T', 'N', m, n, k, real(alpha, sp), device(1), ld, device(2), ld, real(beta, sp), &
                      device(3), ld, queue)
    call gpu_download(device(3), s, 4 * elements)
    call check('magmaf_sgemm', cmplx(s, kind=dp), .false.)

    do i = 1, 3
        call gpu_upload(real(inputs(:, :, i)), device(i), 8 * elements)
    end do
    call magmaf_dgemm('t', 'n', m, n, k, real(alpha), device(1), ld, device(2), ld, real(beta), device(3), ld, queue)
    call gpu_download(device(3), d, 8 * elements)
    call check('magmaf_dgemm', cmplx(d, kind=dp), .false.)

    do i = 1, 3
        call gpu_upload(cmplx(inputs(:, :, i), kind=sp), device(i), 8 * elements)
    end do
    call magmaf_cgemm('c', 'N', m, n, k, cmplx(alpha, kind=sp), device(1), ld, device(2), ld, &
                      cmplx(beta, kind=sp), device(3), ld, queue)
    call gpu_download(device(3), c, 8 * elements)
    call check('magmaf_cgemm', cmplx(c, kind=dp), .true.)

    do i = 1, 3
        call gpu_upload(inputs(:, :, i), device(i), 16 * elements)
    end do
    call magmaf_zgemm('Conjugate', 'No', m, n, k, alpha, device(1), ld, device(2), ld, beta, device(3), ld, queue)
    ! An unknown letter is an illegal argument, which must leave C alone.
    call magmaf_zgemm('X', 'N', m, n, k, alpha, device(1), ld, device(2), ld, beta, device(3), ld, queue)
    call gpu_download(device(3), z, 16 * elements)
    call check('magmaf_zgemm', z, .true.)

    do i = 1, 3
        call gpu_free(device(i))
    end do
    call queue_destroy(queue, c_null_ptr, c_null_ptr, 0)

contains

    elemental complex(dp) function narrowed(value, is_complex)
        complex(dp), intent(in) :: value
        logical, intent(in) :: is_complex
        narrowed = merge(value, cmplx(real(value), kind=dp), is_complex)
    end function

    subroutine check(routine, actual, is_complex)
        character(*), intent(in) :: routine
        complex(dp), intent(in) :: actual(ld, k)
        logical, intent(in) :: is_complex
        complex(dp) :: x(ld, k, 3), expected(ld, k)

        x = narrowed(inputs, is_complex)
        expected = x(:, :, 3)
        expected(:m, :n) = narrowed(alpha, is_complex) * matmul(conjg(transpose(x(:k, :m, 1))), x(:k, :n, 2)) &
                           + narrowed(beta, is_complex) * expected(:m, :n)
        if (.not. all(abs(actual - expected) <= 0)) error stop routine // ' gave a wrong result'
    end subroutine
end program
