#pragma once

#include <cstddef>
#include <string>

namespace bench {

constexpr size_t KiB = 1024, MiB = 1024 * KiB, GiB = 1024 * MiB;

[[gnu::format(printf, 1, 2)]] std::string format(const char *pattern, ...);
std::string size_name(size_t bytes);

/// What follows "KEY:" in a file such as /proc/cpuinfo; empty if there is no such line.
std::string proc_field(const char *path, const std::string &key);

}  // namespace bench
