#pragma once

#include "call.hpp"

namespace hip_double {

constexpr int device_count = 2;
constexpr size_t device_bytes = size_t(64) << 30;
constexpr const char* architecture = "gfx90a:sramecc+:xnack-";

int rocm_version();
int current_device();
// Whether `device` is `owner`, or has been given access to it.
bool has_access(int device, int owner);

}  // namespace hip_double
