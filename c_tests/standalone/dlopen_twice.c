/* Loading the library does nothing, and it can be closed and loaded again. */
#define _POSIX_C_SOURCE 200809L

#include <dirent.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdint.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "check.h"

/* Large enough for the library's threads and its staged copies. */
enum { N = 1100, COLUMNS = 64 };

static const char *path;

static int count_entries(const char *folder) {
    DIR *listing = opendir(folder);
    int count = 0;
    CHECK(listing);
    while (readdir(listing)) ++count;
    closedir(listing);
    return count;
}

static void *open_library(void) {
    void *library = dlopen(path, RTLD_NOW);
    if (!library) fprintf(stderr, "%s\n", dlerror());
    CHECK(library);
    return library;
}

static void check_that_loading_does_nothing(void) {
    FILE *output = tmpfile();
    const int out = dup(STDOUT_FILENO), err = dup(STDERR_FILENO);
    const int threads = count_entries("/proc/self/task"), files = count_entries("/proc/self/fd");
    CHECK(output);
    dup2(fileno(output), STDOUT_FILENO);
    dup2(fileno(output), STDERR_FILENO);
    void *library = dlopen(path, RTLD_NOW);
    fflush(NULL);
    dup2(out, STDOUT_FILENO);
    dup2(err, STDERR_FILENO);

    CHECK(library);
    CHECK(lseek(fileno(output), 0, SEEK_END) == 0);
    CHECK(count_entries("/proc/self/task") == threads);
    CHECK(count_entries("/proc/self/fd") == files);
    CHECK(!dlopen("libcuda.so.1", RTLD_LAZY | RTLD_NOLOAD));
    CHECK(dlclose(library) == 0);
}

/* ISO C has no cast from an object pointer to a function pointer. */
#define LOOK_UP(name, parameters)              \
    void(*name) parameters;                    \
    do {                                       \
        void *address = dlsym(library, #name); \
        CHECK(address);                        \
        memcpy(&name, &address, sizeof name);  \
    } while (0)

static void *load_use_and_close(void *unused) {
    static double host[N * N];
    void *library = open_library(), *blas = NULL, *a = NULL, *c = NULL;
    const double one = 1, zero = 0;
    LOOK_UP(gpu_allocate, (void **, int64_t));
    LOOK_UP(gpu_free, (void **));
    LOOK_UP(gpu_blas_create, (void **));
    LOOK_UP(gpu_blas_destroy, (void **));
    LOOK_UP(gpu_upload, (const void *, void *, int64_t));
    LOOK_UP(gpu_download, (const void *, void *, int64_t));
    LOOK_UP(gpu_dgemm,
            (void *, const char *, const char *, int64_t, int64_t, int64_t, const double *,
             const double *, int64_t, const double *, int64_t, const double *, double *, int64_t));

    for (int i = 0; i < N * N; ++i) host[i] = 2;
    gpu_allocate(&a, sizeof host);
    gpu_allocate(&c, sizeof host);
    gpu_blas_create(&blas);
    gpu_upload(host, a, sizeof host);
    gpu_dgemm(blas, "N", "N", N, COLUMNS, N, &one, a, N, a, N, &zero, c, N);
    gpu_download(c, host, sizeof(double) * N * COLUMNS);
    for (int i = 0; i < N * COLUMNS; ++i) CHECK(host[i] == 4 * N);
    gpu_blas_destroy(&blas);
    gpu_free(&a);
    gpu_free(&c);
    CHECK(dlclose(library) == 0);
    return unused;
}

int main(int argc, char **argv) {
    pthread_t thread;
    int status = -1;
    CHECK(argc == 2);
    path = argv[1];
    check_that_loading_does_nothing();

    /* This thread ends, and runs its destructors, after the library has been closed. */
    CHECK(pthread_create(&thread, NULL, load_use_and_close, NULL) == 0);
    CHECK(pthread_join(thread, NULL) == 0);
    load_use_and_close(NULL);
    const int threads = count_entries("/proc/self/task");
    load_use_and_close(NULL);
    CHECK(count_entries("/proc/self/task") <= threads);

    /* No fork handler may be left pointing into unmapped code. */
    if (fork() == 0) _exit(0);
    CHECK(wait(&status) > 0 && status == 0);
    return 0;
}
