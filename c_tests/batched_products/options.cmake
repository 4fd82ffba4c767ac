list(APPEND sources blas/operands.cpp)
