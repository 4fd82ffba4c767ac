// Children whose calls are known, for the tests of what watches them.
#pragma once

#include <sstream>

#include "harness/harness.hpp"

// The child "calls_from_threads" calls magma_wtime this often, and nothing else.
constexpr int caller_threads = 4, calls_per_thread = 250;

inline std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

inline int count_starting(const std::string& text, const std::string& start) {
    int count = 0;
    for (const std::string& line : lines_of(text)) count += line.rfind(start, 0) == 0;
    return count;
}
