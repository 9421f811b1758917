/* The port for any system that has a C library. freestanding.c defines the same names. */

/* piece: ail_check_stdout */
#include <stdio.h>
#include <stdlib.h>
static void ail_check_stdout(bool written) {
    if (!written) { perror("error: could not write to standard output"); exit(101); }
}

/* piece: ail_buffer_stdout */
#include <stdio.h>
#include <string.h>
/* Adds bytes to the buffer of stdout if they fit, as glibc's inline putc_unlocked does, which makes
 * these fields part of its binary interface. A line-buffered stream shows no room in them. */
#ifndef AIL_GLIBC_STDOUT
#if AIL_BUILTINS && AIL_POSIX && defined(__GLIBC__) && defined(__putc_unlocked_body)
#define AIL_GLIBC_STDOUT 1
#else
#define AIL_GLIBC_STDOUT 0
#endif
#endif
#if AIL_GLIBC_STDOUT
static inline bool ail_buffer_stdout(const uint8_t *bytes, size_t len) {
    char *next = stdout->_IO_write_ptr;
    char *end = stdout->_IO_write_end;
    if (len == 0u || next == NULL || end <= next || len > (size_t)(end - next)) { return false; }
    stdout->_IO_write_ptr = next + len;
    if (len == 1u) { *next = (char)*bytes; } else { memcpy(next, bytes, len); }
    return true;
}
#else
#define ail_buffer_stdout(bytes, len) false
#endif

/* piece: ail_put_stdout */
#include <stdio.h>
/// when: library
/// shared
static inline bool ail_put_stdout(const uint8_t *bytes, size_t len) {
/// otherwise
#if AIL_POSIX
#  include <signal.h>
#endif
/// shared
static inline bool ail_put_stdout(const uint8_t *bytes, size_t len) {
#if AIL_POSIX
    static bool ready; /* a closed pipe is to be an error, not a signal */
    if (!ready) { ready = signal(SIGPIPE, SIG_IGN) != SIG_ERR; }
/// when: uses-library
    if (ail_buffer_stdout(bytes, len)) { return true; }
/// end
    for (; len > 0u && len < 24u; len--) { /* quicker than fwrite for a short text */
        if (putc_unlocked(*bytes++, stdout) == EOF) { return false; }
    }
#endif
/// end
    return len == 0u || fwrite(bytes, 1u, len, stdout) == len;
}

/* piece: ail_write_stdout */
/// shared
static void ail_write_stdout(ail_bytes text) {
    ail_check_stdout(ail_put_stdout(text.ptr, text.len));
}

/* piece: ail_write_stderr */
#include <stdio.h>
#include <stdlib.h>
/* If standard error fails, the status is all that is left to say so. */
static void ail_write_stderr(ail_bytes text) {
    ail_check_stdout(fflush(stdout) == 0);
    if (text.len != 0u && fwrite(text.ptr, 1u, text.len, stderr) != text.len) { exit(101); }
}

/* piece: ail_arguments ail_argument_count AIL_KEEP_ARGUMENTS */
/// shared
static struct {
    size_t count;
    char **values;
} ail_arguments;

#define ail_argument_count() ail_arguments.count
/// when: program
#define AIL_MAIN_PARAMETERS int argc, char **argv
#define AIL_KEEP_ARGUMENTS() (ail_arguments.count = (size_t)argc, ail_arguments.values = argv)
/// end

/* piece: ail_argument */
#define ail_argument(index) ail_text_of(ail_arguments.values[index])

/* piece: ail_test_number */
#include <stdlib.h>
/* Which test this run of a test program is to do. */
static long ail_test_number(void) {
    const char *number = getenv("AIL_TEST_NUMBER");
    return number == NULL ? -1 : strtol(number, NULL, 10);
}

/* piece: ail_finish */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
/* Ends a program that has not trapped, and gives its exit status. */
/// shared
static int ail_finish(int32_t status) {
    ail_check_stdout(fflush(stdout) == 0 && ferror(stdout) == 0);
/// when: program
    const char *stats = getenv("AILANG_RC_STATS");
    if (stats != NULL && strcmp(stats, "1") == 0) {
/// when: heap
        (void)fprintf(stderr, "ailang_rc_stats: allocs=%llu frees=%llu live=%llu\n",
                      ail_ledger.allocs, ail_ledger.frees, ail_ledger.allocs - ail_ledger.frees);
/// otherwise
        (void)fputs("ailang_rc_stats: allocs=0 frees=0 live=0\n", stderr);
/// end
    }
/// end
    return (int)status;
}

/* piece: ail_end */
#include <stdlib.h>
AIL_NORETURN static void ail_end(int32_t status) {
    exit(ail_finish(status));
}

/* piece: ail_stop */
#include <stdio.h>
#include <stdlib.h>
/// when: library
#if defined(__GNUC__) && defined(__ELF__)
#pragma weak ail_trap
#endif
/// end
/* Flushes the output, says what went wrong and where, and ends with status 101. */
/// shared
AIL_NORETURN AIL_COLD static void ail_stop(const ail_trap_info *info) {
/// when: library
#if defined(__GNUC__) && defined(__ELF__)
    if (ail_trap != NULL) { ail_trap(info); }
#endif
/// end
    if (fflush(stdout) != 0) { perror("error: could not write to standard output"); }
/// when: trap-info=full
    (void)fprintf(stderr, "%s:%lu: trap: ", info->file, (unsigned long)info->line);
    if (info->cause_len != 0u) { (void)fwrite(info->cause, 1u, info->cause_len, stderr); }
    (void)fputc('\n', stderr);
/// end
/// when: trap-info=line
    (void)fprintf(stderr, "line %lu: trap\n", (unsigned long)info->line);
/// end
/// when: trap-info=none
    (void)info;
    (void)fputs("trap\n", stderr);
/// end
    exit(101);
}

/* piece: ail_copy */
#include <string.h>
AIL_BEGIN_RAW_MEMORY
/* The two may overlap, and may be null if there is nothing to copy. */
static inline void ail_copy(void *to, const void *from, size_t size) {
    if (size != 0u) { memmove(to, from, size); }
}
AIL_END_RAW_MEMORY

/* piece: ail_critical_enter ail_critical_exit ail_wait_for_interrupt */
/* A process has no interrupts. */
#define ail_critical_enter() ((void)0)
#define ail_critical_exit() ((void)0)
#define ail_wait_for_interrupt() ((void)0)
