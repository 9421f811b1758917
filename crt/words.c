/*
 * A packed `data` value. Its cell is aligned to eight bytes, so the low three bits of its word hold
 * its tag. A variant with no fields, or with one of up to 32 bits, is all in the word and has no
 * cell. The twin in plain C99 points at a cell for every variant, which starts with the tag.
 */

/* piece: AIL_PACKED */
/* Compile with -DAIL_PACKED=0 to keep all but the address out of a `data` value's pointer. */
#ifndef AIL_PACKED
#if AIL_BUILTINS && defined(__SIZEOF_POINTER__) && __SIZEOF_POINTER__ == 8
#define AIL_PACKED 1
#else
#define AIL_PACKED 0
#endif
#endif

/* piece: ail_tag_of */
/* Which variant a value is. */
static inline uint8_t ail_tag_of(const void *value) {
#if AIL_PACKED
    return (uint8_t)((uintptr_t)value & 7u);
#else
    return *(const uint8_t *)value;
#endif
}

/* piece: ail_tagged */
/* The value that a cell is, as the variant with this tag. */
static inline void *ail_tagged(void *cell, uint8_t tag) {
#if AIL_PACKED
    return (uint8_t *)cell + tag;
#else
    *(uint8_t *)cell = tag;
    return cell;
#endif
}

/* piece: ail_untagged */
/* The cell of a value that has this tag. */
static inline void *ail_untagged(void *value, uint8_t tag) {
    return AIL_PACKED ? (uint8_t *)value - tag : value;
}

/* piece: ail_cell_of */
/* The cell of a value that has one. */
static inline void *ail_cell_of(void *value) {
#if AIL_PACKED
    return (void *)((uintptr_t)value & ~(uintptr_t)7u);
#else
    return value;
#endif
}

/* piece: AIL_WORD AIL_PAYLOAD */
/* A value that has no cell, and the field that it holds. Only packed code reaches these. */
#if AIL_PACKED
#define AIL_WORD(tag, payload) ((void *)(((uintptr_t)(payload) << 32) | (uintptr_t)(tag)))
#define AIL_PAYLOAD(value) ((uint32_t)((uintptr_t)(value) >> 32))
#else
#define AIL_WORD(tag, payload) NULL
#define AIL_PAYLOAD(value) 0u
#endif

/* piece: AIL_BITS AIL_NARROW */
/* The width of a member that shares a word with others, and a value that is cut to fit it. */
#if AIL_PACKED
#define AIL_BITS(bits) : bits
#define AIL_NARROW(value, bits) ((value) & ((1u << (bits)) - 1u))
#else
#define AIL_BITS(bits)
#define AIL_NARROW(value, bits) (value)
#endif
