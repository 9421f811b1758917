/* What hosted.c defines, for a machine with no C library, in terms of ports/ail_port.h. */

/* piece: ail_write_stdout */
void ail_put_byte(uint8_t byte);

/// shared
static void ail_write_stdout(ail_bytes text) {
    for (size_t i = 0u; i < text.len; i++) { ail_put_byte(text.ptr[i]); }
}

/* piece: ail_put_error_byte */
void ail_put_error_byte(uint8_t byte);

/* piece: ail_write_stderr */
static void ail_write_stderr(ail_bytes text) {
    for (size_t i = 0u; i < text.len; i++) { ail_put_error_byte(text.ptr[i]); }
}

/* piece: ail_arguments ail_argument_count AIL_KEEP_ARGUMENTS */
#ifndef AIL_ARGUMENTS
#define AIL_ARGUMENTS ""
#endif
/// when: split
#define ail_arguments ((const char *const[]){ AIL_ARGUMENTS })
/// otherwise
static const char *const ail_arguments[] = { AIL_ARGUMENTS };
/// end

#define ail_argument_count() (sizeof ail_arguments / sizeof *ail_arguments)
/// when: program
#define AIL_MAIN_PARAMETERS void
#define AIL_KEEP_ARGUMENTS() ((void)0)
/// end

/* piece: ail_argument */
#define ail_argument(index) ail_text_of(ail_arguments[index])

/* piece: ail_test_number */
/* Which test this run of a test program is to do. The runner writes it into the image. */
static long ail_test_number(void) {
    static const volatile char setting[] = "AIL_TEST_NUMBER=00000";
    long number = 0;
    for (size_t i = sizeof setting - 6u; i < sizeof setting - 1u; i++) {
        number = number * 10 + (setting[i] - '0');
    }
    return number;
}

/* piece: ail_finish */
/// when: program
#ifdef AIL_LEDGER
/// shared
static void ail_report(const char *text) {
    while (*text != '\0') { ail_put_error_byte((uint8_t)*text++); }
}
/// when: heap

/// shared
static void ail_report_count(const char *label, unsigned long count) {
    unsigned long unit = 1u;
    ail_report(label);
    while (count / unit > 9u) { unit *= 10u; }
    for (; unit > 0u; unit /= 10u) { ail_put_error_byte((uint8_t)('0' + count / unit % 10u)); }
}
/// end
#endif

/// end
/// shared
static int ail_finish(int32_t status) {
/// when: program
#ifdef AIL_LEDGER
/// when: heap
    ail_report_count("ailang_rc_stats: allocs=", (unsigned long)ail_ledger.allocs);
    ail_report_count(" frees=", (unsigned long)ail_ledger.frees);
    ail_report_count(" live=", (unsigned long)(ail_ledger.allocs - ail_ledger.frees));
    ail_report("\n");
/// otherwise
    ail_report("ailang_rc_stats: allocs=0 frees=0 live=0\n");
/// end
#endif
/// end
    return (int)status;
}

/* piece: ail_end */
void ail_exit(int status);

AIL_NORETURN static void ail_end(int32_t status) {
    ail_exit(ail_finish(status));
    for (;;) {}
}

/* piece: ail_stop */
AIL_NORETURN void ail_trap(const ail_trap_info *info);
#define ail_stop ail_trap

/* piece: ail_copy */
/* The two may overlap. */
static void ail_copy(void *to, const void *from, size_t size) {
    unsigned char *target = to;
    const unsigned char *source = from;
    if ((uintptr_t)to < (uintptr_t)from) {
        for (size_t i = 0u; i < size; i++) { target[i] = source[i]; }
    } else {
        for (size_t i = size; i > 0u; i--) { target[i - 1u] = source[i - 1u]; }
    }
}

/* piece: AIL_OWN_MEMCPY */
/* A C compiler may copy or clear a struct by calling memcpy or memset. The file has its own, unless
 * -DAIL_OWN_MEMCPY=0 says to call the firmware's. Volatile keeps each from calling itself. */
#if !defined(AIL_OWN_MEMCPY) && !__STDC_HOSTED__ && defined(__GNUC__) && defined(__ELF__)
#define AIL_OWN_MEMCPY 1
#elif !defined(AIL_OWN_MEMCPY)
#define AIL_OWN_MEMCPY 0
#endif

/// when: copies-large
#if AIL_OWN_MEMCPY
/// otherwise
#if AIL_OWN_MEMCPY && !defined(__ARM_FEATURE_UNALIGNED)
/// end
/// when: one-memcpy
void *ail_memcpy(void *to, const void *from, size_t size) __asm__("memcpy");
__attribute__((used, weak)) void *ail_memcpy(void *to, const void *from, size_t size) {
/// otherwise
static void *ail_memcpy(void *to, const void *from, size_t size) __asm__("memcpy");
__attribute__((used)) static void *ail_memcpy(void *to, const void *from, size_t size) {
/// end
    while (size > 0u) { size--; ((volatile uint8_t *)to)[size] = ((const uint8_t *)from)[size]; }
    return to;
}
#endif

/// when: clears-large
#if AIL_OWN_MEMCPY
/// otherwise
#if AIL_OWN_MEMCPY && !defined(__ARM_FEATURE_UNALIGNED)
/// end
/// when: one-memcpy
void *ail_memset(void *to, int byte, size_t size) __asm__("memset");
__attribute__((used, weak)) void *ail_memset(void *to, int byte, size_t size) {
/// otherwise
static void *ail_memset(void *to, int byte, size_t size) __asm__("memset");
__attribute__((used)) static void *ail_memset(void *to, int byte, size_t size) {
/// end
    while (size > 0u) { size--; ((volatile uint8_t *)to)[size] = (uint8_t)byte; }
    return to;
}
#endif

/* piece: ail_critical_enter ail_critical_exit ail_wait_for_interrupt */
void ail_critical_enter(void);
void ail_critical_exit(void);
void ail_wait_for_interrupt(void);
