// hipRTC's interface. The work is compile.py's.
#include <fcntl.h>
#include <hip/hiprtc.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstring>
#include <fstream>
#include <iterator>
#include <mutex>
#include <set>
#include <vector>

namespace {

struct Program {
    std::string source, code = "", log = "";
};

std::mutex programs_mutex;
std::set<void*>& programs = *new std::set<void*>;

// Null unless the handle is live.
Program* program_for(hiprtcProgram handle) {
    const std::lock_guard<std::mutex> guard(programs_mutex);
    return programs.count(handle) ? reinterpret_cast<Program*>(handle) : nullptr;
}

std::string take_file(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    unlink(path.c_str());
    return {std::istreambuf_iterator<char>(file), {}};
}

void run(std::vector<const char*> command, const std::string& log) {
    command.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log.c_str(), O_WRONLY | O_CREAT,
                                     0600);
    // A test's own environment may hide the compiler's tools, or preload something.
    const char* const environment[] = {"PATH=" COMPILER_SEARCH_PATH, nullptr};
    pid_t process = 0;
    if (posix_spawn(&process, command[0], &actions, nullptr, const_cast<char**>(command.data()),
                    const_cast<char**>(environment)) == 0) {
        waitpid(process, nullptr, 0);
    }
    posix_spawn_file_actions_destroy(&actions);
}

hiprtcResult measure(hiprtcProgram handle, std::string Program::* part, size_t* size) {
    const Program* program = program_for(handle);
    if (!program) return HIPRTC_ERROR_INVALID_PROGRAM;
    if (!size) return HIPRTC_ERROR_INVALID_INPUT;
    *size = (program->*part).size();
    return HIPRTC_SUCCESS;
}

// Unlike NVRTC's, the log has no final zero.
hiprtcResult fetch(hiprtcProgram handle, std::string Program::* part, char* bytes) {
    size_t size = 0;
    const hiprtcResult result = measure(handle, part, bytes ? &size : nullptr);
    if (result == HIPRTC_SUCCESS) std::memcpy(bytes, (program_for(handle)->*part).data(), size);
    return result;
}

}  // namespace

hiprtcResult hiprtcCreateProgram(hiprtcProgram* handle, const char* source, const char* name,
                                 int header_count, const char**, const char**) {
    if (!handle) return HIPRTC_ERROR_INVALID_PROGRAM;
    if (!source || header_count != 0) return HIPRTC_ERROR_INVALID_INPUT;
    if (const char* list = std::getenv("HIP_DOUBLE_PROGRAMS"); list && name) {
        std::ofstream(list, std::ios::app) << name + std::string("\n");
    }
    *handle = reinterpret_cast<hiprtcProgram>(new Program{source});
    const std::lock_guard<std::mutex> guard(programs_mutex);
    programs.insert(*handle);
    return HIPRTC_SUCCESS;
}

hiprtcResult hiprtcDestroyProgram(hiprtcProgram* handle) {
    if (!handle) return HIPRTC_ERROR_INVALID_INPUT;
    const std::lock_guard<std::mutex> guard(programs_mutex);
    if (!programs.erase(*handle)) return HIPRTC_ERROR_INVALID_PROGRAM;
    delete reinterpret_cast<Program*>(*handle);
    return HIPRTC_SUCCESS;
}

hiprtcResult hiprtcCompileProgram(hiprtcProgram handle, int option_count, const char** options) {
    Program* program = program_for(handle);
    if (!program) return HIPRTC_ERROR_INVALID_PROGRAM;
    std::string folder = P_tmpdir "/hip_double_XXXXXX";
    if (!mkdtemp(folder.data())) return HIPRTC_ERROR_INTERNAL_ERROR;
    std::ofstream(folder + "/source") << program->source;
    std::vector<const char*> command = {PYTHON,   "-IS",           COMPILE_SCRIPT,
                                        COMPILER, RUNTIME_LIBRARY, folder.c_str()};
    command.insert(command.end(), options, options + option_count);
    run(command, folder + "/log");
    program->code = take_file(folder + "/code");
    program->log = take_file(folder + "/log");
    unlink((folder + "/source").c_str());
    rmdir(folder.c_str());
    return program->code.empty() ? HIPRTC_ERROR_COMPILATION : HIPRTC_SUCCESS;
}

hiprtcResult hiprtcGetCodeSize(hiprtcProgram program, size_t* size) {
    return measure(program, &Program::code, size);
}

hiprtcResult hiprtcGetCode(hiprtcProgram program, char* code) {
    return fetch(program, &Program::code, code);
}

hiprtcResult hiprtcGetProgramLogSize(hiprtcProgram program, size_t* size) {
    return measure(program, &Program::log, size);
}

hiprtcResult hiprtcGetProgramLog(hiprtcProgram program, char* log) {
    return fetch(program, &Program::log, log);
}
