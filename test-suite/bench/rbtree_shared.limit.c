/* As rbtree, with a count that shares a word with the two one-bit fields. A shared cell is copied
   on the way down. Cells that ins has just returned are known to be unique and are not tested. */
#include "limit.h"

enum { RED = 1, VALUE = 2, ONE = 4 };
typedef struct Node { struct Node *left, *right; uint32_t key, bits; } Node;
typedef struct Version { Node *tree; struct Version *rest; } Version;

static inline bool is_red(const Node *t) { return t && t->bits & RED; }
static inline bool is_shared(const Node *t) { return t->bits >= 2 * ONE; }

static inline Node *share(Node *t) {
    if (t) t->bits = add_u32(t->bits, ONE);
    return t;
}

static inline Node *own(Node **slot) {
    Node *t = *slot;
    if (!is_shared(t)) return t;
    Node *copy = cell_new(sizeof *copy);
    *copy = (Node){share(t->left), share(t->right), t->key, t->bits % ONE + ONE};
    t->bits -= ONE;
    return *slot = copy;
}

static inline Node *balance_left(Node *t) {
    Node *top = t->left;
    if (!is_red(top->left)) {
        if (!is_red(top->right)) return t;
        Node *low = top;
        top = own(&low->right), low->right = top->left, top->left = low;
    }
    own(&top->left)->bits &= ~(uint32_t)RED;
    t->left = top->right, top->right = t;
    return top;
}

static inline Node *balance_right(Node *t) {
    Node *top = t->right;
    if (!is_red(top->right)) {
        if (!is_red(top->left)) return t;
        Node *high = top;
        top = own(&high->left), high->left = top->right, top->right = high;
    }
    own(&top->right)->bits &= ~(uint32_t)RED;
    t->right = top->left, top->left = t;
    return top;
}

static void ins(Node **slot, uint32_t key, bool value) {
    while (*slot) {
        Node *t = own(slot);
        if (key < t->key) {
            if (!is_red(t) && is_red(t->left)) {
                ins(&t->left, key, value);
                *slot = balance_left(t);
                return;
            }
            slot = &t->left;
        } else if (key > t->key) {
            if (!is_red(t) && is_red(t->right)) {
                ins(&t->right, key, value);
                *slot = balance_right(t);
                return;
            }
            slot = &t->right;
        } else {
            t->bits = (t->bits & ~(uint32_t)VALUE) | (value ? VALUE : 0);
            return;
        }
    }
    *slot = cell_new(sizeof(Node));
    **slot = (Node){NULL, NULL, key, ONE | RED | (value ? VALUE : 0)};
}

static uint32_t digest(const Node *t, uint32_t h) {
    for (; t; t = t->right) h = digest(t->left, h) * 31 + add_u32(t->key, t->bits % ONE);
    return h;
}

static uint32_t largest(const Node *t, uint32_t key) { return t ? largest(t->right, t->key) : key; }

/* Constant stack: the dead cells hold the list of those whose left side is still to do. */
static void drop(Node *t) {
    for (Node *todo = NULL, *dead;;) {
        while (t && !is_shared(t)) dead = t, t = dead->right, dead->right = todo, todo = dead;
        if (t) t->bits -= ONE;
        if (!todo) return;
        dead = todo, todo = dead->right, t = dead->left;
        cell_free(dead, sizeof *dead);
    }
}

int main(int argc, char **argv) {
    uint32_t n = size_argument(argc, argv), r = 2463534242u;
    Node *tree = NULL;
    Version *versions = NULL, *v;
    for (uint32_t i = 0; i < n; i++) {
        r = next(r);
        ins(&tree, add_u32(mul_u32(16, i), r % 256), r >> 31);
        tree->bits &= ~(uint32_t)RED;
        if (i % 5 != 0) continue;
        v = cell_new(sizeof *v);
        *v = (Version){share(tree), versions};
        versions = v;
    }
    uint64_t sum = 0;
    for (v = versions; v; v = v->rest) sum = add_u64(sum, largest(v->tree, 0));
    printf("%" PRIu32 " %" PRIu64 "\n", digest(tree, 0), sum);
    while ((v = versions)) {
        versions = v->rest;
        drop(v->tree);
        cell_free(v, sizeof *v);
    }
    drop(tree);
    return 0;
}
