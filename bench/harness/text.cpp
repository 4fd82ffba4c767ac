#include "harness/text.h"

#include <cstdarg>
#include <cstdio>
#include <fstream>

namespace bench {

std::string format(const char *pattern, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, pattern);
    std::vsnprintf(text, sizeof text, pattern, arguments);
    va_end(arguments);
    return text;
}

std::string size_name(size_t bytes) {
    if (bytes >= GiB) return format("%zu GiB", bytes / GiB);
    if (bytes >= MiB) return format("%zu MiB", bytes / MiB);
    if (bytes >= KiB) return format("%zu KiB", bytes / KiB);
    return format("%zu B", bytes);
}

std::string proc_field(const char *path, const std::string &key) {
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        if (line.rfind(key, 0) != 0) continue;
        const size_t value = line.find_first_not_of(" \t:", key.size());
        if (value != std::string::npos) return line.substr(value);
    }
    return "";
}

}  // namespace bench
