/* meter FILE COMMAND...: runs the command, and writes to the file its user and system time in
   microseconds, its peak resident memory in KiB, and the microseconds that passed on the clock.
   GNU time rounds to 10 ms. */
#define _DEFAULT_SOURCE
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
enum { RSS_UNITS_PER_KIB = 1024 };
#else
enum { RSS_UNITS_PER_KIB = 1 };
#endif

enum { CANNOT_RUN = 127, SIGNALLED = 128 };

static long long microseconds(struct timeval time) {
    return time.tv_sec * 1000000LL + time.tv_usec;
}

static long long microseconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000LL + now.tv_nsec / 1000;
}

static int fail(const char *subject) {
    perror(subject);
    return CANNOT_RUN;
}

int main(int count, char **arguments) {
    if (count < 3) {
        fputs("usage: meter FILE COMMAND...\n", stderr);
        return CANNOT_RUN;
    }
    long long start = microseconds_now();
    pid_t child = fork();
    if (child == 0) {
        execvp(arguments[2], arguments + 2);
        return fail(arguments[2]);
    }
    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) {
        return fail(arguments[2]);
    }
    long long passed = microseconds_now() - start;
    FILE *figures = fopen(arguments[1], "w");
    if (figures == NULL) {
        return fail(arguments[1]);
    }
    fprintf(figures, "%lld %ld %lld\n", microseconds(usage.ru_utime) + microseconds(usage.ru_stime),
            usage.ru_maxrss / RSS_UNITS_PER_KIB, passed);
    if (fclose(figures) != 0) {
        return fail(arguments[1]);
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
}
