#include <cstdio>
#include <stdexcept>

#include "harness/process.h"
#include "harness/suite.h"

namespace bench {
namespace {

std::vector<std::string> all_suites() {
    std::vector<std::string> names;
    for (const auto &entry : suites()) names.push_back(entry.first);
    return names;
}

std::vector<std::string> chosen_suites() {
    for (const std::string &name : options().suites)
        if (!suites().count(name)) throw std::invalid_argument("unknown suite " + name);
    return options().suites.empty() ? all_suites() : options().suites;
}

void print_usage(std::FILE *stream) {
    std::fprintf(stream, "%sSuites:", usage);
    for (const std::string &name : all_suites()) std::fprintf(stream, " %s", name.c_str());
    std::fputs("\n", stream);
}

std::string magma_description() {
    if (!gpu_obstacle().empty() || !real_magma()) return "no MAGMA";
    magma_int_t major, minor, micro;
    BENCH_FIND(*real_magma(), magma_version)(&major, &minor, &micro);
    return format("MAGMA %d.%d.%d", major, minor, micro);
}

void print_header() {
    report::note(format("magmars %s, %s%s", BENCH_FIND(ours(), magmars_version)(),
                        magma_description().c_str(), options().quick ? ", quick run" : ""));
    report::note(format("CPU: %s, %d cores", proc_field("/proc/cpuinfo", "model name").c_str(),
                        core_count()));
    report::note("GPU: " + gpu_description());
    report::note("Method: random data, checked results, warm, wall time, shuffled rounds. Figures");
    report::note("are medians; a score is the median of each round's ratio or difference.");
    report::column_titles();
}

int run() {
    if (options().help) {
        print_usage(stdout);
        return 0;
    }
    const double start = now();
    const std::vector<std::string> names = chosen_suites();
    if (!options().child) {
        if (!options().csv.empty()) report::open_csv(options().csv);
        print_header();
    }
    for (const std::string &name : names) run_suite(name);
    return options().child ? 0 : report::finish(now() - start);
}

}  // namespace
}  // namespace bench

int main(int argc, char **argv) {
    try {
        bench::parse_options({argv + 1, argv + argc});
        return bench::run();
    } catch (const std::exception &error) {
        std::fprintf(stderr, "magmars-bench: %s\n", error.what());
        if (!dynamic_cast<const std::invalid_argument *>(&error)) return 1;
        bench::print_usage(stderr);
        return 2;
    }
}
