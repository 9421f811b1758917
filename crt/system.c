/* What the hosted part of the standard library calls, through `extern` blocks with no header. */

/* piece: AIL_POSIX */
/* Compile with -DAIL_POSIX=0 to ask nothing of the system that C99 does not give. */
#if !defined(AIL_POSIX) && (defined(__unix__) || defined(__APPLE__))
#define AIL_POSIX 1
#endif
/// when: files
#ifndef _FILE_OFFSET_BITS
#define _FILE_OFFSET_BITS 64
#endif
/// end
#if defined(__unix__) && defined(__STRICT_ANSI__) && !defined(_POSIX_C_SOURCE)
#define _POSIX_C_SOURCE 200809L
#endif

/* piece: ail_outcome */
#include <errno.h>
/* Zero after a success. After a failure, errno, or -1 if that is zero: C99 need not set it. */
static int32_t ail_outcome(bool succeeded) {
    if (succeeded) { return 0; }
    return errno != 0 ? (int32_t)errno : -1;
}

/* piece: ail_error_kind */
#include <errno.h>
/* The place of an error's kind in the list KINDS of std/io_error.ail. */
static size_t ail_error_kind(int32_t code) {
#ifdef ENOENT
    static const int codes[] = { ENOENT, EACCES, EPERM, EEXIST, EPIPE, EINVAL, ENOSPC, EISDIR,
                                 ENOTDIR, ENOTEMPTY, EAGAIN, EINTR, ENOMEM, EROFS, EFBIG };
    for (size_t i = 0u; i < sizeof codes / sizeof *codes; i++) {
        if (codes[i] == code) { return i + 1u; }
    }
#else
    (void)code;
#endif
    return 0u;
}

/* piece: ail_error_text */
#include <string.h>
static const char *ail_error_text(int32_t code) {
    return code > 0 ? strerror((int)code) : "input or output failed";
}

/* piece: ail_stdout_outcome */
#include <stdio.h>
/* An error that the program is given is not reported again when it ends. */
static int32_t ail_stdout_outcome(bool succeeded) {
    int32_t code = ail_outcome(succeeded);
    if (!succeeded) { clearerr(stdout); }
    return code;
}

/* piece: ail_try_stdout */
static int32_t ail_try_stdout(const uint8_t *bytes, size_t len) {
    return ail_stdout_outcome(ail_put_stdout(bytes, len));
}

/* piece: ail_flush_stdout */
#include <stdio.h>
static int32_t ail_flush_stdout(void) {
    return ail_stdout_outcome(fflush(stdout) == 0 && ferror(stdout) == 0);
}

/* piece: ail_try_stderr */
#include <stdio.h>
static int32_t ail_try_stderr(const uint8_t *bytes, size_t len) {
    ail_check_stdout(fflush(stdout) == 0);
    return ail_outcome(len == 0u || fwrite(bytes, 1u, len, stderr) == len);
}

/* piece: ail_is_terminal */
#if AIL_POSIX
#  include <unistd.h>
#endif
static bool ail_is_terminal(int32_t descriptor) {
#if AIL_POSIX
    return isatty(descriptor) == 1;
#else
    (void)descriptor;
    return false;
#endif
}

/* piece: ail_read_clock */
#include <time.h>
/* Gives the nanoseconds, and stores the seconds. C99's only clock for this counts whole ones. */
/// shared
static uint32_t ail_read_clock(bool monotonic, int64_t *seconds) {
#if AIL_POSIX
    struct timespec now;
    if (clock_gettime(monotonic ? CLOCK_MONOTONIC : CLOCK_REALTIME, &now) == 0) {
        *seconds = (int64_t)now.tv_sec;
        return (uint32_t)now.tv_nsec;
    }
#endif
    static int64_t latest;
    *seconds = (int64_t)difftime(time(NULL), (time_t)0);
    if (*seconds > latest) { latest = *seconds; }
    if (monotonic) { *seconds = latest; }
    return 0u;
}
