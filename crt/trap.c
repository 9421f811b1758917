/* Traps, and the checks of indexes and ranges. */

/* piece: ail_site AIL_AT */
/* The place in the source that a trap names. */
/// when: trap-info=full
/// when: split
typedef struct {
    const char *file;
    uint32_t line;
} ail_site;
#define AIL_AT(file, line) ((ail_site){ AIL_FILE_##file, line##u })
/// otherwise
typedef uint32_t ail_site;
#define AIL_AT(file, line) ((ail_site)AIL_FILE_##file << AIL_LINE_BITS | line##u)
/// end
/// otherwise
typedef uint32_t ail_site;
/// end
/// when: trap-info=line
#define AIL_AT(file, line) line##u
/// end
/// when: trap-info=none
#define AIL_AT(file, line) 0u
/// end

/* piece: ail_offer_trap */
/// shared
static void ail_panic_handler(ail_bytes cause, ail_bytes file, uint32_t line);

/* A trap inside the handler goes on to stop the program. */
/// shared
AIL_COLD static void ail_offer_trap(ail_bytes cause, ail_bytes file, uint32_t line) {
    static volatile bool handling;
    if (!handling) {
        handling = true;
        ail_panic_handler(cause, file, line);
    }
}

/* piece: ail_fail_at */
/// shared
AIL_NORETURN AIL_COLD static void ail_fail_at(ail_site at) {
    ail_trap_info info = { "", 0u, "", at };
/// when: panic-handler
    ail_offer_trap(AIL_TEXT(""), AIL_TEXT(""), at);
/// end
    ail_stop(&info);
}

/* piece: ail_fail_text */
/// when: trap-info=full
/// shared
AIL_NORETURN AIL_COLD static void ail_fail_text(ail_bytes cause, ail_site at) {
/// when: split
    uint32_t line = at.line;
    ail_trap_info info = { (const char *)cause.ptr, cause.len, at.file, line };
/// otherwise
    ail_site file = at >> AIL_LINE_BITS;
    ail_site line = at - (file << AIL_LINE_BITS);
    ail_trap_info info = { (const char *)cause.ptr, cause.len, ail_files[file], line };
/// end
/// when: panic-handler
    ail_offer_trap(cause, ail_text_of(info.file), line);
/// end
    ail_stop(&info);
}
/// end
/// when: trap-info=line
#define ail_fail_text(cause, at) ((void)(cause), ail_fail_at(at))
/// end
/// when: trap-info=none
/// when: panic-handler
#define ail_fail_text(cause, at) \
    ((void)(cause), (void)(at), ail_offer_trap(AIL_TEXT(""), AIL_TEXT(""), 0u), ail_stop(NULL))
/// otherwise
#define ail_fail_text(cause, at) ((void)(cause), (void)(at), ail_stop(NULL))
/// end
/// end

/* piece: ail_fail */
/// when: trap-info=full
/// shared
AIL_NORETURN AIL_COLD static void ail_fail(const char *cause, ail_site at) {
    ail_fail_text(ail_text_of(cause), at);
}
/// otherwise
#define ail_fail(cause, at) ail_fail_text(cause, at)
/// end

/* piece: ail_unreachable */
/* Stands where the Ail compiler knows that control never gets, and a C compiler may not. */
AIL_NORETURN static void ail_unreachable(ail_site at) {
    ail_fail("unreachable code was reached", at);
}

/* piece: ail_index */
static AIL_INLINE size_t ail_index(size_t index, size_t length, ail_site at) {
    if (index >= length) { ail_fail("index out of range", at); }
    return index;
}

/* piece: ail_range */
/* The length of low..high, which must lie within a slice. */
static AIL_INLINE size_t ail_range(size_t low, size_t high, size_t length, ail_site at) {
    if (low > high || high > length) { ail_fail("index out of range", at); }
    return high - low;
}

/* piece: ail_shift_count */
static inline uint32_t ail_shift_count(uint64_t count) {
    return count > 64u ? 64u : (uint32_t)count;
}
