/* Put before a program's C, this fails the call of malloc or realloc whose number, counted from 1,
 * is in the variable FAILING_ALLOCATION. It includes no header of the C library, since the program
 * has yet to choose their features. */
#include <stddef.h>

void *malloc(size_t size);
void *realloc(void *block, size_t size);
char *getenv(const char *name);
long strtol(const char *text, char **end, int base);

static int failing_is_due(void) {
    static long calls;
    static long failing;
    if (calls++ == 0) {
        const char *number = getenv("FAILING_ALLOCATION");
        failing = number == NULL ? 0 : strtol(number, NULL, 10);
    }
    return calls == failing;
}

void *failing_malloc(size_t size) {
    return failing_is_due() ? NULL : malloc(size);
}

void *failing_realloc(void *block, size_t size) {
    return failing_is_due() ? NULL : realloc(block, size);
}

#define malloc failing_malloc
#define realloc failing_realloc
