/*
 * What the rest of the runtime and the generated code are written in.
 *
 * Every file here is a list of pieces. A piece starts at a line that names what it defines, and is
 * copied into a program only if the program, or another piece of it, mentions one of those names.
 * A line that starts with `/// when:` keeps or drops the lines up to `/// otherwise` or `/// end`.
 * `/// shared` marks a declaration that a split program has only once; all that holds state needs it.
 */

/* piece: AIL_HOSTED */
/* With -DAIL_HOSTED=0 no C library is used. */
#ifndef AIL_HOSTED
/// when: library
#if defined(__unix__) || defined(__APPLE__) || defined(_WIN32) || defined(__wasi__)
#define AIL_HOSTED __STDC_HOSTED__
#else
#define AIL_HOSTED 0
#endif
/// otherwise
#define AIL_HOSTED __STDC_HOSTED__
/// end
#endif

/* piece: AIL_BUILTINS */
/* Compile with -DAIL_BUILTINS=0 to use nothing but C99. */
#ifndef AIL_BUILTINS
#if defined(__clang__) || (defined(__GNUC__) && __GNUC__ >= 5)
#define AIL_BUILTINS 1
#else
#define AIL_BUILTINS 0
#endif
#endif

/* piece: AIL_NORETURN AIL_COLD AIL_INLINE */
#if defined(__GNUC__) || defined(__TINYC__) /* glibc hides the longer __attribute__ from tcc */
#define AIL_NORETURN __attribute((noreturn))
#define AIL_COLD __attribute((cold, noinline))
#define AIL_INLINE __attribute((always_inline)) inline
#else
#define AIL_NORETURN
#define AIL_COLD
#define AIL_INLINE inline
#endif

/* piece: AIL_RARELY */
/* A test that is seldom true. Moving its branch out of the way can cost bytes. */
#if AIL_BUILTINS && !defined(__OPTIMIZE_SIZE__)
#define AIL_RARELY(test) (__builtin_expect((test), 0) != 0)
#else
#define AIL_RARELY(test) (test)
#endif

/* piece: AIL_BEGIN_RAW_MEMORY AIL_END_RAW_MEMORY */
/* GCC warns about paths that never run, on which a constant or a cell's first field is freed, or
 * more is copied from a literal than it holds. */
#if defined(__GNUC__) && __GNUC__ >= 7 && !defined(__clang__)
#define AIL_BEGIN_RAW_MEMORY \
    _Pragma("GCC diagnostic push") \
    _Pragma("GCC diagnostic ignored \"-Wpragmas\"") \
    _Pragma("GCC diagnostic ignored \"-Warray-bounds\"") \
    _Pragma("GCC diagnostic ignored \"-Wfree-nonheap-object\"") \
    _Pragma("GCC diagnostic ignored \"-Wstringop-overflow\"") \
    _Pragma("GCC diagnostic ignored \"-Wstringop-overread\"")
#define AIL_END_RAW_MEMORY _Pragma("GCC diagnostic pop")
#else
#define AIL_BEGIN_RAW_MEMORY
#define AIL_END_RAW_MEMORY
#endif

/* piece: AIL_MAY_ALIAS */
#ifdef __GNUC__
#define AIL_MAY_ALIAS __attribute__((may_alias))
#else
#define AIL_MAY_ALIAS
#endif

/* piece: AIL_ALIGNED */
#ifndef AIL_ALIGNED
#define AIL_ALIGNED(bytes) __attribute((aligned(bytes)))
#endif

/* piece: AIL_SECTION */
#ifndef AIL_SECTION
#define AIL_SECTION(name) __attribute((section(name)))
#endif

/* piece: AIL_CODE_SECTION */
/* Inlined, a function would run from its caller's section. */
#ifndef AIL_CODE_SECTION
#define AIL_CODE_SECTION(name) __attribute((section(name), noinline))
#endif

/* piece: AIL_USED */
#ifndef AIL_USED
#define AIL_USED __attribute((used))
#endif

/* piece: AIL_REAL */
/* Each float operation is rounded on its own, never fused with the next. */
#ifdef __clang__
#pragma STDC FP_CONTRACT OFF
#endif

/* piece: AIL_REAL_64 */
#include <float.h>
#if DBL_MANT_DIG < 53
#error "this program uses f64, and double is narrower on this target"
#endif

/* piece: ail_unit AIL_UNIT */
#ifndef AIL_UNIT
/* The type (), where C needs something to store. */
typedef uint8_t ail_unit;
#define AIL_UNIT ((ail_unit)0)
#endif

/* piece: ail_bytes AIL_TEXT */
#ifndef AIL_TEXT
/* A &Str or a &[u8]. */
typedef struct {
    const uint8_t *ptr;
    size_t len;
} ail_bytes;
#define AIL_TEXT(literal) ((ail_bytes){ (const uint8_t *)(literal), sizeof(literal) - 1u })
#endif

/* piece: AIL_STATIC_STR */
/* The fields of a Str that owns no memory, as its capacity of zero says. It is never written to. */
#define AIL_STATIC_STR(literal) { (uint8_t *)(literal), sizeof(literal) - 1u, 0u }

/* piece: ail_text_of */
static ail_bytes ail_text_of(const char *text) {
    ail_bytes bytes = { (const uint8_t *)text, 0u };
    while (text[bytes.len] != '\0') { bytes.len++; }
    return bytes;
}

/* piece: ail_trap_info ail_trap */
#ifndef AIL_TRAP_INFO_DEFINED
#define AIL_TRAP_INFO_DEFINED
/* With --trap-info=line only the line is set, and the rest is empty. */
typedef struct {
    const char *cause; /* has no NUL at its end */
    size_t cause_len;
    const char *file;
    uint32_t line;
} ail_trap_info;
#endif

/* The firmware's answer to a failed check; it must not return. With --trap-info=none, info is
 * null. Under an operating system it may be left out. */
void ail_trap(const ail_trap_info *info);

/* piece: AIL_INFINITY AIL_NAN */
#if AIL_BUILTINS
#define AIL_INFINITY __builtin_inff()
#define AIL_NAN __builtin_nanf("")
#else
#  include <math.h>
#define AIL_INFINITY INFINITY
#define AIL_NAN NAN
#endif

/* piece: ail_ledger AIL_TALLY */
/// when: library
#define AIL_TALLY(what) ((void)0)
/// otherwise
/* The ledger counts every heap block. Firmware has one only with -DAIL_LEDGER. */
#if AIL_HOSTED || defined(AIL_LEDGER)
/// shared
static struct {
    unsigned long long allocs;
    unsigned long long frees;
} ail_ledger;
#define AIL_TALLY(what) ail_ledger.what++
#else
#define AIL_TALLY(what) ((void)0)
#endif
/// end
