/* Never cloned, so no count. A value is one word: the tag is in the low bits, beside a 32-bit
   payload or the address of a two-word cell. Cells are reused; append is a loop. Arms that differ
   only in their constructor are merged. */
#include "limit.h"

enum { VAR, NUM, ADD, MUL };
typedef uint64_t Expr;
typedef struct { Expr left, right; } Pair;

static inline unsigned tag(Expr e) { return e & 3; }
static inline Pair *pair(Expr e) { return (Pair *)(uintptr_t)(e & ~(Expr)3); }
static inline uint32_t payload(Expr e) { return (uint32_t)(e >> 32); }
static inline Expr leaf(unsigned kind, uint32_t value) { return (Expr)value << 32 | kind; }
static inline uint32_t apply(unsigned op, uint32_t a, uint32_t b) { return op == ADD ? a + b : a * b; }

static inline Expr build(uint32_t depth, uint32_t r) {
    if (depth == 0) return r % 4 == 0 ? leaf(VAR, r >> 28) : leaf(NUM, r >> 24);
    Expr left = build(depth - 1, next(r)), right = build(depth - 1, next(r + 0x9E3779B9u));
    Pair *cell = cell_new(sizeof *cell);
    *cell = (Pair){left, right};
    return (uintptr_t)cell | (r % 4 == 0 ? MUL : ADD);
}

/* The cell of e is handed on to be the link that append adds. */
static inline Expr reassociate(Expr e) {
    if (tag(e) < ADD) return e;
    Expr chain = reassociate(pair(e)->left), right = reassociate(pair(e)->right), *hole = &chain;
    while (tag(*hole) == tag(e)) hole = &pair(*hole)->right;
    *pair(e) = (Pair){*hole, right};
    *hole = e;
    return chain;
}

static inline Expr fold(Expr e) {
    unsigned op = tag(e);
    if (op < ADD) return e;
    Expr l = fold(pair(e)->left), r = fold(pair(e)->right);
    if (tag(l) == NUM && tag(r) == NUM) {
        cell_free(pair(e), sizeof(Pair));
        return leaf(NUM, apply(op, payload(l), payload(r)));
    }
    if (tag(l) == NUM && tag(r) == op) {
        Pair inner = *pair(r);
        bool first = tag(inner.left) == NUM;
        if (first || tag(inner.right) == NUM) {
            cell_free(pair(r), sizeof(Pair));
            l = leaf(NUM, apply(op, payload(l), payload(first ? inner.left : inner.right)));
            r = first ? inner.right : inner.left;
        }
    }
    *pair(e) = (Pair){l, r};
    return e;
}

static inline uint32_t eval(Expr e) {
    if (tag(e) < ADD) return tag(e) == NUM ? payload(e) : add_u32(mul_u32(2, payload(e)), 1);
    uint32_t left = eval(pair(e)->left);
    return apply(tag(e), left, eval(pair(e)->right));
}

static inline uint32_t leaves(Expr e) {
    if (tag(e) < ADD) return 1;
    uint32_t left = leaves(pair(e)->left);
    return add_u32(left, leaves(pair(e)->right));
}

/* Constant stack: the dead cells hold the list of those whose left side is still to do. */
static void drop(Expr e) {
    for (Expr todo = 0, dead;;) {
        while (tag(e) >= ADD) dead = e, e = pair(dead)->right, pair(dead)->right = todo, todo = dead;
        if (!todo) return;
        dead = todo, todo = pair(dead)->right, e = pair(dead)->left;
        cell_free(pair(dead), sizeof(Pair));
    }
}

int main(int argc, char **argv) {
    uint32_t n = size_argument(argc, argv), before = 0, after = 0, size = 0;
    for (uint32_t round = 0; round < n; round++) {
        Expr e = build(20, next(add_u32(2463534242u, round)));
        before += eval(e);
        e = fold(reassociate(e));
        after += eval(e);
        size += leaves(e);
        drop(e);
    }
    printf("%" PRIu32 " %" PRIu32 " %" PRIu32 "\n", before, after, size);
    return 0;
}
