/*
 * The heap of a hosted program. A caller knows the size of the block that it frees, so none has a
 * header. Small ones are cut from large chunks, and once freed wait in one list for each size.
 */

/* piece: ail_pool ail_is_pooled ail_size_class */
/* With -DAIL_MALLOC no block is pooled, so that sanitizers and Valgrind see each one. */
#ifdef AIL_MALLOC
#define AIL_LARGEST_POOLED 0u
#else
#define AIL_LARGEST_POOLED 256u
#endif
#define AIL_GRAIN 8u

/// shared
static struct {
    void *freed[AIL_LARGEST_POOLED / AIL_GRAIN + 1u]; /* each block starts with the next */
    unsigned char *chunk;                             /* starts with the chunk before it */
    size_t size;                                      /* of that chunk */
    size_t left;                                      /* the unused bytes at its end */
} ail_pool;

static inline bool ail_is_pooled(size_t size) {
    return size <= AIL_LARGEST_POOLED;
}

static inline size_t ail_size_class(size_t size) {
    return (size + AIL_GRAIN - 1u) / AIL_GRAIN;
}

/* piece: ail_advised AIL_LAST_CHUNK */
/* Linux backs memory with 2 MiB pages if asked, which saves most of a large heap's page faults.
 * There an unused part of a chunk costs nothing. Compile with -DAIL_HUGE_PAGES=0 not to ask. */
#ifndef AIL_HUGE_PAGES
#if AIL_BUILTINS && defined(__linux__) && (defined(__x86_64__) || defined(__aarch64__)) \
    && !defined(AIL_MALLOC)
#define AIL_HUGE_PAGES 1
#else
#define AIL_HUGE_PAGES 0
#endif
#endif
#define AIL_FIRST_CHUNK 262144u
#if AIL_HUGE_PAGES
#define AIL_LAST_CHUNK 67108864u
#define AIL_HUGE_BLOCK 4194304u
#define AIL_PAGE 4096u
#define AIL_MADV_HUGEPAGE 14
int ail_madvise(void *start, size_t size, int advice) __asm__("madvise");

/* The advice covers whole pages, so that realloc can still move the block by remapping them. */
/// shared
static void *ail_advised(void *block, size_t size) {
    if (block != NULL && size >= AIL_HUGE_BLOCK) {
        size_t before = (uintptr_t)block % AIL_PAGE;
        (void)ail_madvise((void *)((uintptr_t)block - before), before + size, AIL_MADV_HUGEPAGE);
    }
    return block;
}
#else
#define AIL_LAST_CHUNK AIL_FIRST_CHUNK
#define ail_advised(block, size) (block)
#endif

/* piece: ail_try_take */
#include <stdlib.h>
#include <string.h>
/* Each chunk is larger than the last, up to a limit, unless there is no room for one that is. */
/// shared
AIL_COLD static bool ail_add_chunk(void) {
    size_t size = ail_pool.size < AIL_LAST_CHUNK ? 16u * ail_pool.size : AIL_LAST_CHUNK;
    unsigned char *chunk = size == 0u ? NULL : ail_advised(malloc(size), size);
    if (chunk == NULL) {
        size = AIL_FIRST_CHUNK;
        chunk = malloc(size);
    }
    if (chunk == NULL) { return false; }
    memcpy(chunk, &ail_pool.chunk, sizeof ail_pool.chunk);
    ail_pool.chunk = chunk;
    ail_pool.size = size;
    ail_pool.left = size - 2u * AIL_GRAIN;
    return true;
}

/* A block, or null if there is no memory. */
static inline void *ail_try_take(size_t size) {
    if (!ail_is_pooled(size)) { return ail_advised(malloc(size), size); }
    size_t size_class = ail_size_class(size);
    void *block = ail_pool.freed[size_class];
    if (block != NULL) {
        void *next;
        memcpy(&next, block, sizeof next);
        ail_pool.freed[size_class] = next;
        return block;
    }
    if (ail_pool.left < size_class * AIL_GRAIN && !ail_add_chunk()) { return NULL; }
    block = ail_pool.chunk + (ail_pool.size - ail_pool.left);
    ail_pool.left -= size_class * AIL_GRAIN;
    return block;
}

/* piece: ail_give_back */
#include <stdlib.h>
#include <string.h>
AIL_BEGIN_RAW_MEMORY
static inline void ail_give_back(void *block, size_t size) {
    if (ail_is_pooled(size)) {
        void *next = ail_pool.freed[ail_size_class(size)];
        memcpy(block, &next, sizeof next);
        ail_pool.freed[ail_size_class(size)] = block;
    } else {
        free(block);
    }
}
AIL_END_RAW_MEMORY

/* piece: ail_try_grow */
#include <stdlib.h>
#include <string.h>
AIL_BEGIN_RAW_MEMORY
/// shared
static void *ail_try_grow(void *block, size_t size, size_t new_size) {
    if (!ail_is_pooled(size)) { return ail_advised(realloc(block, new_size), new_size); }
    void *larger = ail_try_take(new_size);
    if (larger != NULL) {
        memcpy(larger, block, size);
        ail_give_back(block, size);
    }
    return larger;
}
AIL_END_RAW_MEMORY
