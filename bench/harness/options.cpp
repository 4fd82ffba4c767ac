#include "harness/options.h"

#include <map>
#include <stdexcept>

namespace bench {
namespace {

Options parsed;

const std::map<std::string, std::string *> paths = {{"--library", &parsed.library},
                                                    {"--magma", &parsed.magma},
                                                    {"--openblas", &parsed.openblas},
                                                    {"--csv", &parsed.csv}};
const std::map<std::string, bool *> switches = {{"--quick", &parsed.quick},
                                                {"--all-rows", &parsed.all_rows},
                                                {"--help", &parsed.help},
                                                {"--child", &parsed.child}};

}  // namespace

const char *const usage =
    "usage: magmars-bench [OPTION...] [SUITE...]\n"
    "  --magma PATH     also time this libmagma.so\n"
    "  --openblas PATH  the CPU peer (default: the one beside --magma, else the system's)\n"
    "  --library PATH   the libmagmars.so to time (default: the one from this build)\n"
    "  --csv FILE       write every row to FILE\n"
    "  --all-rows       print every size of a sweep, not only the worst\n"
    "  --quick          smaller sizes and fewer rounds\n"
    "The exit status is 1 after a wrong result or an error; a missed target leaves it 0.\n";

void parse_options(const std::vector<std::string> &arguments) {
    parsed.library = BENCH_LIBRARY;
    for (size_t i = 0; i < arguments.size(); ++i) {
        const std::string &word = arguments[i];
        if (paths.count(word)) {
            if (++i == arguments.size()) throw std::invalid_argument(word + " needs a path");
            *paths.at(word) = arguments[i];
        } else if (switches.count(word)) {
            *switches.at(word) = true;
        } else if (word.rfind('-', 0) == 0) {
            throw std::invalid_argument("unknown option " + word);
        } else {
            parsed.suites.push_back(word);
        }
    }
}

const Options &options() { return parsed; }

std::vector<std::string> child_arguments(const std::string &suite) {
    std::vector<std::string> words = {"magmars-bench", "--child", suite};
    for (const auto &[name, path] : paths) words.insert(words.end(), {name, *path});
    for (const auto &[name, on] : switches)
        if (*on) words.push_back(name);
    return words;
}

}  // namespace bench
