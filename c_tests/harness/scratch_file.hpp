#pragma once

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "harness/case.hpp"

namespace harness {

// A nameless file that collects output. Unlike a pipe, it never blocks the writer.
struct ScratchFile {
    // Without O_APPEND, threads that write to such a file at once overwrite each other.
    ScratchFile() { REQUIRE(descriptor >= 0 && fcntl(descriptor, F_SETFL, O_APPEND) == 0); }
    ScratchFile(const ScratchFile&) = delete;
    ~ScratchFile() { close(descriptor); }

    std::string text() const {
        std::string all;
        char block[4096];
        for (ssize_t size;
             (size = pread(descriptor, block, sizeof block, off_t(all.size()))) > 0;) {
            all.append(block, size_t(size));
        }
        return all;
    }

    const int descriptor = memfd_create("output", MFD_CLOEXEC);
};

}  // namespace harness
