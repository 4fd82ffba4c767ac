#pragma once

#include <string>
#include <vector>

namespace bench {

struct Options {
    std::string library, magma, openblas, csv;
    std::vector<std::string> suites;
    bool quick = false, all_rows = false, help = false;
    /// Set in a process that runs one suite for its parent.
    bool child = false;
};

extern const char *const usage;

/// Throws std::invalid_argument on a bad command line.
void parse_options(const std::vector<std::string> &arguments);
const Options &options();

/// The command line of a child that runs `suite` with this process's options.
std::vector<std::string> child_arguments(const std::string &suite);

}  // namespace bench
