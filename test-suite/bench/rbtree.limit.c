/* Never cloned, so no count. Leaf is NULL. Every cell is reused and unchanged fields are not
   stored again, so Tree -> Tree becomes an update of a slot; self-calls under Node are a loop. */
#include "limit.h"

typedef struct Node { struct Node *left, *right; uint32_t key; bool red, value; } Node;

static inline bool is_red(const Node *t) { return t && t->red; }

static inline Node *balance_left(Node *t) {
    Node *top = t->left;
    if (!is_red(top->left)) {
        if (!is_red(top->right)) return t;
        Node *low = top;
        top = low->right, low->right = top->left, top->left = low;
    }
    top->left->red = false;
    t->left = top->right, top->right = t;
    return top;
}

static inline Node *balance_right(Node *t) {
    Node *top = t->right;
    if (!is_red(top->right)) {
        if (!is_red(top->left)) return t;
        Node *high = top;
        top = high->left, high->left = top->right, top->right = high;
    }
    top->right->red = false;
    t->right = top->left, top->left = t;
    return top;
}

static void ins(Node **slot, uint32_t key, bool value) {
    for (Node *t; (t = *slot);) {
        if (key < t->key) {
            if (!t->red && is_red(t->left)) {
                ins(&t->left, key, value);
                *slot = balance_left(t);
                return;
            }
            slot = &t->left;
        } else if (key > t->key) {
            if (!t->red && is_red(t->right)) {
                ins(&t->right, key, value);
                *slot = balance_right(t);
                return;
            }
            slot = &t->right;
        } else {
            t->value = value;
            return;
        }
    }
    *slot = cell_new(sizeof(Node));
    **slot = (Node){NULL, NULL, key, true, value};
}

static uint32_t digest(const Node *t, uint32_t h) {
    for (; t; t = t->right) h = digest(t->left, h) * 31 + add_u32(t->key, 2u * t->value + t->red);
    return h;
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

int main(int argc, char **argv) {
    uint32_t n = size_argument(argc, argv), r = 2463534242u;
    Node *tree = NULL;
    for (uint32_t i = 0; i < n; i++) {
        r = next(r);
        ins(&tree, add_u32(mul_u32(16, i), r % 256), r >> 31);
        tree->red = false;
    }
    printf("%" PRIu32 "\n", digest(tree, 0));
    drop(tree);
    return 0;
}
