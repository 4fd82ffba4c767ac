// Everything that a file of test cases needs.
#pragma once

#include "harness/case.hpp"
#include "harness/child.hpp"
#include "harness/device.hpp"
#include "harness/errors.hpp"
#include "harness/far_memory.hpp"
#include "harness/matrix.hpp"
#include "harness/oracle.hpp"
#include "harness/precision.hpp"

using namespace harness;
