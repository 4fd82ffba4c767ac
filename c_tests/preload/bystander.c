/* Never calls the library. Prints what a preloaded one could have changed in its process. */
#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fenv.h>
#include <link.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../standalone/check.h"

static int entries(const char *path) {
    DIR *folder = opendir(path);
    CHECK(folder);
    int count = 0;
    while (readdir(folder)) count++;
    closedir(folder);
    return count;
}

static int print_library(struct dl_phdr_info *library, size_t size, void *unused) {
    (void)size, (void)unused;
    printf("library %s\n", basename(library->dlpi_name));
    return 0;
}

static void describe(void) {
    printf("threads %d, files %d\n", entries("/proc/self/task"), entries("/proc/self/fd"));
    printf("rounding %d, traps %d\n", fegetround(), fegetexcept());
    sigset_t blocked;
    CHECK(sigprocmask(SIG_BLOCK, NULL, &blocked) == 0);
    for (int number = 1; number < 32; number++) {
        struct sigaction action;
        CHECK(sigaction(number, NULL, &action) == 0);
        printf("signal %d: default %d, blocked %d\n", number, action.sa_handler == SIG_DFL,
               sigismember(&blocked, number));
    }
    int variables = 0;
    for (char **entry = environ; *entry; entry++) variables++;
    printf("variables %d\n", variables);
    dl_iterate_phdr(print_library, NULL);
    fflush(stdout);
}

int main(void) {
    printf("errno %d\n", errno);
    describe();
    const pid_t child = fork();
    if (child == 0) {
        describe();
        return 0;
    }
    int status;
    CHECK(waitpid(child, &status, 0) == child && status == 0);
    return 0;
}
