list(APPEND sources ${CMAKE_CURRENT_SOURCE_DIR}/band/checks.cpp)
