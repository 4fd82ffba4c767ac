set(labels "")
set(also_portable ON)
magmars_add_hip_test(torture_portable COMMAND $<TARGET_FILE:test_torture> faults/
                     ENVIRONMENT MAGMARS_ALGORITHMS=portable)
