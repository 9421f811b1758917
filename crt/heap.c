/* What the generated code asks of the heap, whichever of arena.c, pool.c and malloc.c provides it. */

/* piece: ail_allocate */
/* A block of at least one byte. */
static inline void *ail_allocate(size_t size, ail_site at) {
    AIL_TALLY(allocs);
    void *block = ail_try_take(size);
    if (block == NULL) { ail_fail("out of memory", at); }
    return block;
}

/* piece: ail_free */
static inline void ail_free(void *block, size_t size) {
/// when: heap
    AIL_TALLY(frees);
    ail_give_back(block, size);
/// otherwise
    (void)block; /* nothing is ever allocated */
    (void)size;
/// end
}

/* piece: ail_reallocate */
/* Makes a block larger. To the ledger it stays the same block. */
static void *ail_reallocate(void *block, size_t size, size_t new_size, ail_site at) {
    void *larger = ail_try_grow(block, size, new_size);
    if (larger == NULL) { ail_fail("out of memory", at); }
    return larger;
}

/* piece: ail_try_enlarge */
/* Makes a block of `count` items larger, or a first one if that is zero. Gives null, and leaves the
 * block as it was, if there is no memory. */
static void *ail_try_enlarge(void *block, size_t count, size_t new_count, size_t item_size) {
    if (new_count > (size_t)PTRDIFF_MAX / item_size) { return NULL; }
    if (count != 0u) { return ail_try_grow(block, count * item_size, new_count * item_size); }
    void *first = ail_try_take(new_count * item_size);
    if (first != NULL) { AIL_TALLY(allocs); }
    return first;
}

/* piece: ail_size_of_items */
static inline size_t ail_size_of_items(size_t count, size_t size, ail_site at) {
    if (count > (size_t)PTRDIFF_MAX / size) { ail_fail("out of memory", at); }
    return count * size;
}

/* piece: ail_reuse */
/* Takes a spare cell, if there is one and it has the right size; otherwise allocates. */
static inline void *ail_reuse(void *spare, size_t spare_size, size_t size, ail_site at) {
    if (spare != NULL) {
        if (spare_size == size) { return spare; }
        ail_free(spare, spare_size);
    }
    return ail_allocate(size, at);
}
