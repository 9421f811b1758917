/* Interrupts, and constants in flash. */

/* piece: AIL_BARRIER */
/* Keeps the C compiler from moving any access to memory across it. */
#ifdef __GNUC__
#define AIL_BARRIER() __asm__ __volatile__("" ::: "memory")
#else
#define AIL_BARRIER() ((void)0)
#endif

/* piece: ail_mask_depth */
/* Guards may end in any order, so they are counted. */
/// shared
static volatile size_t ail_mask_depth;

/* piece: ail_mask */
static void ail_mask(void) {
    if (ail_mask_depth == 0u) { ail_critical_enter(); }
    AIL_BARRIER();
    ail_mask_depth++;
}

/* piece: ail_unmask */
static void ail_unmask(void) {
    AIL_BARRIER();
    if (--ail_mask_depth == 0u) { ail_critical_exit(); }
}

/* piece: ail_wait */
static inline void ail_wait(void) {
    ail_wait_for_interrupt();
    AIL_BARRIER();
}

/* piece: AIL_INTERRUPT */
/* The head of a handler. A port with a calling convention of its own defines this. */
#if !defined(AIL_INTERRUPT) && defined(__AVR__)
#  include <avr/interrupt.h>
#define AIL_INTERRUPT(name) ISR(name)
#elif !defined(AIL_INTERRUPT)
#define AIL_INTERRUPT(name) void name(void); void name(void)
#endif

/* piece: AIL_FLASH AIL_FLASH_BYTE */
/* Where flash is not in the address space of data, it is read by other instructions. */
#if !defined(AIL_FLASH) && defined(__AVR__)
#  include <avr/pgmspace.h>
#define AIL_FLASH PROGMEM
#define AIL_FLASH_BYTE(address) pgm_read_byte(address)
#elif !defined(AIL_FLASH)
#define AIL_FLASH
#endif

/* piece: AIL_LOAD */
#ifdef AIL_FLASH_BYTE
static void ail_load(void *to, const void *from, size_t size) {
    const uint8_t *source = from;
    for (size_t i = 0u; i < size; i++) { ((uint8_t *)to)[i] = AIL_FLASH_BYTE(source + i); }
}
#define AIL_LOAD(to, from) ail_load(&(to), from, sizeof(to))
#else
#define AIL_LOAD(to, from) ((to) = *(from))
#endif

/* piece: AIL_PRINT_TO */
#ifdef __AVR__ /* a literal would otherwise be copied to RAM */
#  include <avr/pgmspace.h>
static void ail_print_flash(void (*write)(ail_bytes), const char *text, size_t len) {
    for (; len > 0u; len--) { write((ail_bytes){ &(uint8_t){ pgm_read_byte(text++) }, 1u }); }
}
#define AIL_PRINT_TO(write, literal) ail_print_flash(write, PSTR(literal), sizeof(literal) - 1u)
#else
#define AIL_PRINT_TO(write, literal) write(AIL_TEXT(literal))
#endif

/* piece: AIL_PRINT */
#define AIL_PRINT(literal) AIL_PRINT_TO(ail_write_stdout, literal)

/* piece: AIL_EPRINT */
#define AIL_EPRINT(literal) AIL_PRINT_TO(ail_write_stderr, literal)
