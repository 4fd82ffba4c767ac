! Counts checks, and goes on after a failure so that one run shows them all.
module checks
    use, intrinsic :: iso_c_binding
    implicit none
    private
    public :: check, finish, last_error_holds

    integer :: passed = 0, failed = 0

    interface
        type(c_ptr) function magmars_last_error() bind(c)
            import
        end function
    end interface

contains

    subroutine check(holds, what)
        logical, intent(in) :: holds
        character(*), intent(in) :: what
        if (holds) then
            passed = passed + 1
        else
            failed = failed + 1
            print '(2a)', 'FAILED: ', what
        end if
    end subroutine

    logical function last_error_holds(words)
        character(*), intent(in) :: words
        character(1024), pointer :: buffer
        call c_f_pointer(magmars_last_error(), buffer)
        last_error_holds = index(buffer(:index(buffer, c_null_char)), words) > 0
    end function

    subroutine finish()
        print '(i0, a, i0, a)', passed, ' passed, ', failed, ' failed'
        if (failed > 0 .or. passed == 0) error stop
    end subroutine
end module
