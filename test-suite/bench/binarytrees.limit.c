/* Never cloned, so no count. Leaf is NULL. The last self-call under Node is a loop. Cells are
   freed last first, so the free list hands them out again in address order. */
#include "limit.h"

typedef struct Node { struct Node *left, *right; uint32_t label; } Node;

static Node *make(uint32_t depth, uint32_t label) {
    Node *result, **hole = &result;
    for (; depth != 0; depth--) {
        uint32_t twice = mul_u32(2, label);
        Node *left = make(depth - 1, twice), *t = cell_new(sizeof *t);
        t->left = left, t->label = label;
        *hole = t, hole = &t->right;
        label = add_u32(twice, 1);
    }
    *hole = cell_new(sizeof(Node));
    **hole = (Node){NULL, NULL, label};
    return result;
}

/* The test for Leaf is inlined into the callers. An unsigned sum may be regrouped: it overflows
   in every order or in none. */
static uint64_t total(const Node *t) {
    uint64_t sum = 0;
    do sum = add_u64(add_u64(sum, t->left ? total(t->left) : 0), t->label);
    while ((t = t->right));
    return sum;
}

/* Constant stack: the dead cells hold the list of those whose left side is still to do. */
static void drop(Node *t) {
    for (Node *todo = NULL, *dead;;) {
        while (t) dead = t, t = dead->right, dead->right = todo, todo = dead;
        if (!todo) return;
        dead = todo, todo = dead->right, t = dead->left;
        cell_free(dead, sizeof *dead);
    }
}

static uint64_t fresh(uint32_t depth, uint32_t label) {
    Node *t = make(depth, label);
    uint64_t sum = total(t);
    drop(t);
    return sum;
}

int main(int argc, char **argv) {
    uint32_t n = size_argument(argc, argv);
    if (n >= 32) trap("shift too wide");
    uint64_t stretch = fresh(n + 1, 1), churn = 0;
    Node *long_lived = make(n, 1);
    for (uint32_t depth = 4; depth <= n; depth += 4)
        for (uint32_t label = 0; label < 1u << (n - depth + 4); label++)
            churn = add_u64(churn, fresh(depth, label));
    printf("%" PRIu64 " %" PRIu64 " %" PRIu64 "\n", stretch, churn, total(long_lived));
    drop(long_lived);
    return 0;
}
