set(also_portable ON)
