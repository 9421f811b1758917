/*
 * A heap of a fixed size. A freed block merges with the gaps on both sides at once, so its memory
 * serves any size later. A caller knows the size of the block that it frees, so none has a header.
 */

/* piece: ail_heap ail_grains ail_add_gap ail_remove_gap ail_bin_of */
#if AIL_HEAP_SIZE < 524280
typedef uint16_t ail_grain_count;
#else
typedef uint32_t ail_grain_count;
#endif

/* The unit of the heap. The first and the last grain of a gap hold its size. */
typedef union AIL_MAY_ALIAS {
    struct { ail_grain_count size, next, previous; } gap;
    uint64_t widest_integer;
    void *pointer;
} ail_grain;

#define AIL_GRAINS (AIL_HEAP_SIZE / sizeof(ail_grain))
#define AIL_BINS (sizeof(ail_grain_count) * 8u)

/* Grain 0 stands for "none". */
static struct {
    ail_grain grains[AIL_GRAINS + 1u];
    uint8_t edges[AIL_GRAINS / 8u + 2u]; /* a bit for each grain that starts or ends a gap */
    ail_grain_count bins[AIL_BINS];      /* the gaps, listed by the logarithm of their size */
    bool ready;
} ail_heap;

static size_t ail_grains(size_t bytes) {
    return (bytes - 1u) / sizeof(ail_grain) + 1u;
}

static size_t ail_bin_of(size_t size) {
    size_t bin = 0u;
    while ((size >>= 1) != 0u) { bin++; }
    return bin;
}

static void ail_flip_edges(size_t at, size_t size) {
    size_t last = at + size - 1u;
    ail_heap.edges[at / 8u] = (uint8_t)(ail_heap.edges[at / 8u] ^ (1u << (at % 8u)));
    if (last != at) {
        ail_heap.edges[last / 8u] = (uint8_t)(ail_heap.edges[last / 8u] ^ (1u << (last % 8u)));
    }
}

static void ail_add_gap(size_t at, size_t size) {
    if (size == 0u) { return; }
    ail_grain_count *bin = &ail_heap.bins[ail_bin_of(size)];
    ail_heap.grains[at + size - 1u].gap.size = (ail_grain_count)size;
    ail_heap.grains[at].gap.size = (ail_grain_count)size;
    ail_heap.grains[at].gap.next = *bin;
    ail_heap.grains[at].gap.previous = 0u;
    ail_heap.grains[*bin].gap.previous = (ail_grain_count)at;
    *bin = (ail_grain_count)at;
    ail_flip_edges(at, size);
}

/* Gives the size that the gap had. */
static size_t ail_remove_gap(size_t at) {
    size_t size = ail_heap.grains[at].gap.size;
    ail_grain_count next = ail_heap.grains[at].gap.next;
    ail_grain_count previous = ail_heap.grains[at].gap.previous;
    if (previous == 0u) { ail_heap.bins[ail_bin_of(size)] = next; }
    ail_heap.grains[previous].gap.next = next;
    ail_heap.grains[next].gap.previous = previous;
    ail_flip_edges(at, size);
    return size;
}

/* piece: ail_try_take */
/* A block, or null if there is no memory. */
/// shared
static void *ail_try_take(size_t bytes) {
    size_t size = ail_grains(bytes);
    if (size > AIL_GRAINS) { return NULL; }
    if (!ail_heap.ready) { ail_add_gap(1u, AIL_GRAINS); }
    ail_heap.ready = true;

    /* The first gap of a bin is found at once. Only a full heap needs a search of one list. */
    size_t at = ail_heap.bins[ail_bin_of(size)];
    for (size_t bin = ail_bin_of(size) + 1u; bin < AIL_BINS; bin++) {
        if (ail_heap.grains[at].gap.size >= size) { break; }
        if (ail_heap.bins[bin] != 0u) { at = ail_heap.bins[bin]; }
    }
    while (at != 0u && ail_heap.grains[at].gap.size < size) { at = ail_heap.grains[at].gap.next; }
    if (at == 0u) { return NULL; }
    ail_add_gap(at + size, ail_remove_gap(at) - size);
    return &ail_heap.grains[at];
}

/* piece: ail_gap_size */
/* The size of the gap that starts or ends at a grain, or zero. */
static size_t ail_gap_size(size_t at) {
    bool is_edge = (ail_heap.edges[at / 8u] & (1u << (at % 8u))) != 0u;
    return is_edge ? ail_heap.grains[at].gap.size : 0u;
}

/* piece: ail_give_back */
/// shared
static void ail_give_back(void *block, size_t bytes) {
    size_t at = (size_t)((ail_grain *)block - ail_heap.grains);
    size_t end = at + ail_grains(bytes);
    size_t before = ail_gap_size(at - 1u);
    if (ail_gap_size(end) != 0u) { end += ail_remove_gap(end); }
    if (before != 0u) { at -= ail_remove_gap(at - before); }
    ail_add_gap(at, end - at);
}

/* piece: ail_try_grow */
/* Grows into the gaps beside the block if they are enough, and otherwise moves it. */
/// shared
static void *ail_try_grow(void *block, size_t bytes, size_t new_bytes) {
    size_t at = (size_t)((ail_grain *)block - ail_heap.grains);
    size_t end = at + ail_grains(bytes);
    size_t size = ail_grains(new_bytes);
    size_t after = ail_gap_size(end);
    size_t before = end + after - at < size ? ail_gap_size(at - 1u) : 0u;
    bool fits_here = before + (end - at) + after >= size;
    uint8_t *larger = fits_here ? (void *)&ail_heap.grains[at - before] : ail_try_take(new_bytes);
    if (larger == NULL) { return NULL; }
    if (fits_here && after != 0u) { end += ail_remove_gap(end); }
    if (fits_here && before != 0u) { at -= ail_remove_gap(at - before); }
    for (size_t i = 0u; larger != block && i < bytes; i++) { larger[i] = ((uint8_t *)block)[i]; }
    if (fits_here) {
        ail_add_gap(at + size, end - at - size);
    } else {
        ail_give_back(block, bytes);
    }
    return larger;
}
