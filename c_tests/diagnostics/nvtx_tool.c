/* A profiler, as NVTX 3 sees one. It writes each range's start and end to stderr.
   NVTX_TOOL_MODE=decline makes it refuse to attach, and =idle attach without asking for ranges. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CALLBACKS_TABLE = 1, VERSION_TABLE = 3, CORE_MODULE = 1, RANGE_PUSH_A = 9, RANGE_POP = 11 };

typedef void (*function_t)(void);

struct callbacks {
    size_t size;
    int (*function_table)(int module, function_t*** places, unsigned* count);
};

struct version_info {
    size_t size;
    uint32_t version, reserved;
    void (*set_tool_version)(uint32_t version);
};

static int callers;
static __thread int depth;

static int push(const char* name) {
    fprintf(stderr, "push %d %s\n", depth, name);
    return depth++;
}

static int pop(void) {
    fprintf(stderr, "pop %d\n", --depth);
    return depth;
}

static int mode_is(const char* wanted) {
    const char* mode = getenv("NVTX_TOOL_MODE");
    return mode && strcmp(mode, wanted) == 0;
}

int InitializeInjectionNvtx2(const void* (*export_table)(uint32_t id)) {
    const struct callbacks* callbacks = export_table(CALLBACKS_TABLE);
    const struct version_info* info = export_table(VERSION_TABLE);
    function_t** places = NULL;
    unsigned count = 0;
    if (!callbacks || callbacks->size < sizeof *callbacks) return 0;
    if (!info || info->size < sizeof *info) return 0;
    if (!callbacks->function_table(CORE_MODULE, &places, &count) || count <= RANGE_POP) return 0;
    info->set_tool_version(3);
    fprintf(stderr, "attached to NVTX %u\n", (unsigned)info->version);
    /* Later callers are NVIDIA's own libraries, whose ranges are not under test. */
    if (callers++ > 0) return 0;
    if (mode_is("idle")) return 1;
    *places[RANGE_PUSH_A] = (function_t)push;
    *places[RANGE_POP] = (function_t)pop;
    return !mode_is("decline");
}
