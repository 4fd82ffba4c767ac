/* As much of libcuda.so.1 as the library calls before it looks for cuBLAS. */
#include <stdlib.h>

static int setting(const char *name, int fallback) {
    const char *value = getenv(name);
    return value ? atoi(value) : fallback;
}

int cuInit(unsigned flags) {
    (void)flags;
    return setting("FAKE_INIT_STATUS", 0);
}

int cuDriverGetVersion(int *version) {
    *version = 13000;
    return 0;
}

int cuDeviceGetCount(int *count) {
    *count = setting("FAKE_DEVICES", 1);
    return 0;
}
