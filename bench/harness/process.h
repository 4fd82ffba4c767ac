#pragma once

#include <functional>
#include <string>
#include <vector>

namespace bench {

/// How many cores this thread may run on.
int core_count();

/// This process's resident memory in bytes, as the kernel counts it.
double resident_bytes();
double peak_resident_bytes();

/// Runs this program again and hands over each line of its stdout. Throws unless it exits with 0.
void run_child(std::vector<std::string> arguments, bool on_one_core,
               const std::function<void(const std::string &)> &take_line);

}  // namespace bench
