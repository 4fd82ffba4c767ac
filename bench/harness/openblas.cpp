#include "harness/openblas.h"

#include <cstdlib>
#include <filesystem>
#include <optional>
#include <stdexcept>

#include "harness/process.h"
#include "harness/suite.h"

namespace bench {
namespace {

std::optional<Library> open_openblas() {
    // These would hold OpenBLAS to an older processor's kernel.
    unsetenv("OPENBLAS_CORETYPE");
    unsetenv("OPENBLAS_L2_SIZE");
    if (!options().openblas.empty()) return Library(options().openblas);

    const std::string name = "libopenblas.so.0";
    const auto beside_magma = std::filesystem::path(options().magma).replace_filename(name);
    if (!options().magma.empty() && exists(beside_magma))
        return Library(absolute(beside_magma).string());
    try {
        return Library(name);
    } catch (const std::runtime_error &error) {
        report::note(format("  no OpenBLAS: %s", error.what()));
        return std::nullopt;
    }
}

}  // namespace

const Library *openblas_on_our_threads() {
    static const std::optional<Library> openblas = open_openblas();
    if (!openblas) return nullptr;

    const char *setting = std::getenv("MAGMARS_NUM_THREADS");
    const int wanted = setting ? std::atoi(setting) : 0;
    openblas->find<void(int)>("openblas_set_num_threads")(wanted > 0 ? wanted : core_count());
    const int threads = openblas->find<int()>("openblas_get_num_threads")();
    setenv("MAGMARS_NUM_THREADS", std::to_string(threads).c_str(), 1);

    const std::string config = openblas->find<char *()>("openblas_get_config")();
    const std::string version = config.substr(0, config.find(' ', sizeof "OpenBLAS"));
    report::note(format("  vendor: %s, %s kernel; %d threads each", version.c_str(),
                        openblas->find<char *()>("openblas_get_corename")(), threads));
    return &*openblas;
}

}  // namespace bench
