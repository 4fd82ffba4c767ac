set(also_portable ON)
list(APPEND sources ${CMAKE_CURRENT_SOURCE_DIR}/lu/checks.cpp)
