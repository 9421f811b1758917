/*
 * Files and standard input, for the hosted part of the standard library. A function that can fail
 * gives an outcome: zero, or the number of the error. A path ends with a NUL.
 */

/* piece: ail_file ail_writers */
#include <stdio.h>
/* A file is either read or written, so one buffer serves. */
typedef struct ail_file {
    FILE *stream;
    struct ail_file *next; /* in ail_writers */
    size_t start, end;     /* the bytes that are read and not yet consumed */
    size_t pending;        /* the bytes that are yet to be written */
    size_t capacity;       /* the most that may be pending: zero unless it is buffered */
    bool is_written;
    int32_t error;         /* of a write, until the program asks */
    char *path;
    uint8_t buffer[65536];
} ail_file;

/* The files that are open for writing. */
/// shared
static ail_file *ail_writers;

/* piece: ail_file_send */
#include <stdio.h>
/* Nothing is written after a failure until the program has asked, so that no gap is hidden. */
static void ail_file_send(ail_file *file, const uint8_t *bytes, size_t len) {
    if (len == 0u || file->error != 0) { return; }
    file->error = ail_outcome(fwrite(bytes, 1u, len, file->stream) == len);
}

/* piece: ail_file_drain */
static void ail_file_drain(ail_file *file) {
    ail_file_send(file, file->buffer, file->pending);
    file->pending = 0u;
}

/* piece: ail_flush_all */
#include <stdio.h>
/* Comes before anything that may wait or look at a file, so that buffers cannot be noticed. */
static void ail_flush_all(void) {
    ail_check_stdout(fflush(stdout) == 0);
    for (ail_file *file = ail_writers; file != NULL; file = file->next) { ail_file_drain(file); }
}

/* piece: ail_file_complain */
#include <stdio.h>
static void ail_file_complain(const ail_file *file, int32_t code) {
    (void)fflush(stdout);
    (void)fprintf(stderr, "error: could not write to %s: %s\n", file->path, ail_error_text(code));
}

/* piece: ail_is_same_file */
#include <stdio.h>
#include <string.h>
#if AIL_POSIX
#  include <sys/stat.h>
#endif
static bool ail_is_same_file(const ail_file *a, const ail_file *b) {
#if AIL_POSIX
    struct stat first, second;
    return fstat(fileno(a->stream), &first) == 0 && fstat(fileno(b->stream), &second) == 0
        && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
#else
    return strcmp(a->path, b->path) == 0;
#endif
}

/* piece: ail_add_writer */
#include <stdlib.h>
#if AIL_POSIX
#  include <signal.h>
#endif
/* A trap and process::exit run no destructors. */
/// shared
static void ail_drain_at_exit(void) {
    bool lost = false;
    for (ail_file *file = ail_writers; file != NULL; file = file->next) {
        ail_file_drain(file);
        if (file->error != 0) { ail_file_complain(file, file->error); }
        lost = lost || file->error != 0;
    }
    if (lost) { _Exit(101); }
}

/// shared
static void ail_add_writer(ail_file *file) {
    static bool ready;
    if (!ready) { ready = atexit(ail_drain_at_exit) == 0; }
#if AIL_POSIX
    (void)signal(SIGPIPE, SIG_IGN);
#endif
    (void)setvbuf(file->stream, NULL, _IONBF, 0u);
    file->capacity = sizeof file->buffer;
    /* Writers of one file do without buffers, so that their bytes arrive in order. */
    for (ail_file *other = ail_writers; other != NULL; other = other->next) {
        if (ail_is_same_file(file, other)) { file->capacity = other->capacity = 0u; }
    }
    file->next = ail_writers;
    ail_writers = file;
}

/* piece: ail_file_open */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
/* The mode is 'r', 'w' or 'a'. */
static ail_file *ail_file_open(const char *path, uint8_t mode, int32_t *outcome) {
    const char modes[] = { (char)mode, 'b', '\0' };
    size_t path_size = strlen(path) + 1u;
    ail_flush_all();
    ail_file *file = malloc(sizeof *file + path_size);
    FILE *stream = file == NULL ? NULL : fopen(path, modes);
    *outcome = ail_outcome(stream != NULL);
    if (stream == NULL) {
        free(file);
        return NULL;
    }
    file->stream = stream;
    file->start = file->end = file->pending = file->capacity = 0u;
    file->is_written = mode != 'r';
    file->error = 0;
    file->path = memcpy(file + 1, path, path_size);
    if (file->is_written) { ail_add_writer(file); }
    return file;
}

/* piece: ail_file_write */
#include <string.h>
static inline void ail_file_write(ail_file *file, const uint8_t *bytes, size_t len) {
    if (len > file->capacity - file->pending) { ail_file_drain(file); }
    if (len > file->capacity) {
        ail_file_send(file, bytes, len);
    } else if (len != 0u) {
        memcpy(file->buffer + file->pending, bytes, len);
        file->pending += len;
    }
}

/* piece: ail_file_take_error */
/* Gives the error of an earlier write, once, and forgets what was written after it. */
static inline int32_t ail_file_take_error(ail_file *file) {
    int32_t code = file->error;
    if (code != 0) { file->pending = 0u; }
    file->error = 0;
    return code;
}

/* piece: ail_file_close */
#include <stdio.h>
#include <stdlib.h>
/* If nobody has asked for the outcome, a failure ends the program. */
static int32_t ail_file_close(ail_file *file, bool asked) {
    ail_file_drain(file);
    int32_t closing = ail_outcome(fclose(file->stream) == 0 || !file->is_written);
    int32_t code = file->error != 0 ? file->error : closing;
    ail_file **entry = &ail_writers;
    while (*entry != NULL && *entry != file) { entry = &(*entry)->next; }
    if (*entry != NULL) { *entry = file->next; }
    if (code != 0 && !asked) { ail_file_complain(file, code); }
    free(file);
    if (code != 0 && !asked) { exit(101); }
    return code;
}

/* piece: ail_stdin */
#include <stdio.h>
/// shared
static ail_file *ail_stdin(void) {
    static ail_file file;
    file.stream = stdin;
    return &file;
}

/* piece: ail_file_refill */
#include <errno.h>
#include <stdio.h>
#if AIL_POSIX
#  include <unistd.h>
#endif
/* Takes what has arrived, and waits for no more. C99 cannot tell, so it stops at a newline. */
static int32_t ail_file_refill(ail_file *file) {
    ail_flush_all();
    file->start = file->end = 0u;
#if AIL_POSIX
    ssize_t got;
    do {
        got = read(fileno(file->stream), file->buffer, sizeof file->buffer);
    } while (got < 0 && errno == EINTR);
    if (got > 0) { file->end = (size_t)got; }
    return ail_outcome(got >= 0);
#else
    int byte = 0;
    clearerr(file->stream);
    while (byte != '\n' && file->end < sizeof file->buffer && (byte = getc(file->stream)) != EOF) {
        file->buffer[file->end++] = (uint8_t)byte;
    }
    return ail_outcome(file->end > 0u || ferror(file->stream) == 0);
#endif
}

/* piece: ail_file_peek */
/* The bytes that are read and not yet consumed. There are none only at the end, or on an error. */
static inline const uint8_t *ail_file_peek(ail_file *file, size_t *len, int32_t *outcome) {
    *outcome = file->start == file->end ? ail_file_refill(file) : 0;
    *len = file->end - file->start;
    return file->buffer + file->start;
}

/* piece: ail_file_consume */
static inline void ail_file_consume(ail_file *file, size_t count) {
    file->start = count < file->end - file->start ? file->start + count : file->end;
}

/* piece: ail_find_byte */
#include <string.h>
/* Where a byte first is, or else the length. */
static inline size_t ail_find_byte(const uint8_t *bytes, size_t len, uint8_t byte) {
    const uint8_t *found = len == 0u ? NULL : memchr(bytes, byte, len);
    return found == NULL ? len : (size_t)(found - bytes);
}

/* piece: ail_remove_file */
#include <stdio.h>
#if AIL_POSIX
#  include <unistd.h>
#endif
static int32_t ail_remove_file(const char *path) {
#if AIL_POSIX
    return ail_outcome(unlink(path) == 0); /* remove() would take an empty directory too */
#else
    return ail_outcome(remove(path) == 0);
#endif
}

/* piece: ail_rename */
#include <stdio.h>
static int32_t ail_rename(const char *from, const char *to) {
    ail_flush_all();
    return ail_outcome(rename(from, to) == 0);
}

/* piece: ail_inspect */
#include <stdio.h>
#if AIL_POSIX
#  include <sys/stat.h>
#endif
/* The kind is 'f' for a file, 'd' for a directory, or '?'. C99 knows only what it can open. */
static int32_t ail_inspect(const char *path, uint8_t *kind, uint64_t *len) {
    ail_flush_all();
#if AIL_POSIX
    struct stat facts;
    if (stat(path, &facts) != 0) { return ail_outcome(false); }
    *kind = S_ISREG(facts.st_mode) ? 'f' : S_ISDIR(facts.st_mode) ? 'd' : '?';
    *len = (uint64_t)facts.st_size;
#else
    FILE *stream = fopen(path, "rb");
    if (stream == NULL) { return ail_outcome(false); }
    long end = fseek(stream, 0L, SEEK_END) == 0 ? ftell(stream) : -1L;
    *kind = end < 0L ? '?' : 'f';
    *len = end < 0L ? 0u : (uint64_t)end;
    (void)fclose(stream);
#endif
    return 0;
}

/* piece: ail_make_or_remove_directory */
#if AIL_POSIX
#  include <sys/stat.h>
#  include <unistd.h>
#endif
/* Makes or removes one. C99 has no directories, so there this always fails. */
static int32_t ail_make_or_remove_directory(const char *path, bool make) {
#if AIL_POSIX
    return ail_outcome((make ? mkdir(path, 0777) : rmdir(path)) == 0);
#else
    (void)path;
    (void)make;
    return -1;
#endif
}

/* piece: ail_directory_open ail_directory_next ail_directory_close */
#include <errno.h>
#if AIL_POSIX
#  include <dirent.h>
static void *ail_directory_open(const char *path, int32_t *outcome) {
    DIR *directory = opendir(path);
    *outcome = ail_outcome(directory != NULL);
    return directory;
}

/* The next name, or null at the end and on an error. */
static const char *ail_directory_next(void *directory, int32_t *outcome) {
    errno = 0;
    const struct dirent *entry = readdir(directory);
    *outcome = ail_outcome(entry != NULL || errno == 0);
    return entry == NULL ? NULL : entry->d_name;
}

static void ail_directory_close(void *directory) {
    (void)closedir(directory);
}
#else
#define ail_directory_open(path, outcome) ((void)(path), *(int32_t *)(outcome) = -1, NULL)
#define ail_directory_next(directory, outcome) ail_directory_open(directory, outcome)
#define ail_directory_close(directory) ((void)(directory))
#endif

/* piece: ail_sleep */
#include <errno.h>
#include <time.h>
/* Waits at least so long. C99 can only watch the clock, and cannot tell how much of the first
 * second has gone. */
static void ail_sleep(int32_t seconds, int32_t nanoseconds) {
    ail_flush_all();
#if AIL_POSIX
    struct timespec left = { .tv_sec = seconds, .tv_nsec = nanoseconds };
    while (nanosleep(&left, &left) != 0 && errno == EINTR) {}
#else
    time_t start = time(NULL);
    double ticks = seconds + (nanoseconds > 0 ? 2.0 : seconds > 0 ? 1.0 : 0.0);
    while (start != (time_t)-1 && difftime(time(NULL), start) < ticks) {}
#endif
}
