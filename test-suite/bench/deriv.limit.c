/* A value is one word: the tag is in the low bits, beside a 32-bit payload or the address of a
   counted cell. derive, power and digest borrow; plus and times own their arguments, take a unique
   cell apart without touching its fields' counts, and get it back from the top of the free list. */
#include "limit.h"

enum { NUM, VAR, ADD, MUL, POW, LN };
typedef uint64_t Expr;
typedef struct { uint64_t count; Expr left, right; } Cell;

static inline unsigned tag(Expr e) { return e & 7; }
static inline Cell *cell(Expr e) { return (Cell *)(uintptr_t)(e & ~(Expr)7); }
static inline int32_t payload(Expr e) { return (int32_t)(e >> 32); }
static inline Expr num(int32_t value) { return (Expr)(uint32_t)value << 32 | NUM; }
static inline Expr var(uint32_t id) { return (Expr)id << 32 | VAR; }

static inline Expr node(unsigned kind, Expr left, Expr right) {
    Cell *c = cell_new(sizeof *c);
    *c = (Cell){1, left, right};
    return (uintptr_t)c | kind;
}

static inline Expr share(Expr e) {
    if (tag(e) >= ADD) cell(e)->count++;
    return e;
}

static inline Cell take(Expr e) {
    Cell parts = *cell(e);
    if (parts.count == 1) cell_free(cell(e), sizeof parts);
    else cell(e)->count--, share(parts.left), share(parts.right);
    return parts;
}

/* Constant stack: the dead cells hold the list of those whose left side is still to do. */
static inline void drop(Expr e) {
    for (Expr todo = 0, dead;;) {
        while (tag(e) >= ADD && --cell(e)->count == 0)
            dead = e, e = cell(dead)->right, cell(dead)->right = todo, todo = dead;
        if (!todo) return;
        dead = todo, todo = cell(dead)->right, e = cell(dead)->left;
        cell_free(cell(dead), sizeof(Cell));
    }
}

static Expr plus(Expr f, Expr g) {
    if (tag(f) == NUM && tag(g) == NUM) return num(add_i32(payload(f), payload(g)));
    if (f == num(0)) return g;
    if (g == num(0)) return f;
    if (tag(g) == NUM) return plus(g, f);
    if (tag(g) == ADD && tag(cell(g)->left) == NUM) {
        Cell c = take(g);
        if (tag(f) == NUM) return plus(num(add_i32(payload(f), payload(c.left))), c.right);
        return plus(c.left, plus(f, c.right));
    }
    if (tag(f) != ADD) return node(ADD, f, g);
    Cell c = take(f);
    return plus(c.left, plus(c.right, g));
}

static Expr times(Expr f, Expr g) {
    if (tag(f) == NUM && tag(g) == NUM) return num(mul_i32(payload(f), payload(g)));
    if (f == num(0)) return drop(g), f;
    if (g == num(0)) return drop(f), g;
    if (f == num(1)) return g;
    if (g == num(1)) return f;
    if (tag(g) == NUM) return times(g, f);
    if (tag(g) == MUL && tag(cell(g)->left) == NUM) {
        Cell c = take(g);
        if (tag(f) == NUM) return times(num(mul_i32(payload(f), payload(c.left))), c.right);
        return times(c.left, times(f, c.right));
    }
    if (tag(f) != MUL) return node(MUL, f, g);
    Cell c = take(f);
    return times(c.left, times(c.right, g));
}

static inline Expr power(Expr f, Expr g) {
    return g == num(0) ? num(1) : g == num(1) ? share(f) : node(POW, share(f), share(g));
}

static Expr derive(Expr e, uint32_t x) {
    if (tag(e) < ADD) return num(e == var(x));
    Expr f = cell(e)->left, g = cell(e)->right, first, second;
    switch (tag(e)) {
    case ADD:
        first = derive(f, x);
        return plus(first, derive(g, x));
    case MUL:
        first = times(share(f), derive(g, x));
        return plus(first, times(share(g), derive(f, x)));
    case POW:
        first = times(share(g), derive(f, x));
        first = times(first, power(f, num(-1)));
        second = node(LN, share(f), num(0));
        second = times(second, derive(g, x));
        e = power(f, g);
        return times(e, plus(first, second));
    default:
        first = derive(f, x);
        return times(first, power(f, num(-1)));
    }
}

static inline uint32_t digest(Expr e) {
    switch (tag(e)) {
    case NUM: return (uint32_t)payload(e);
    case VAR: return add_u32((uint32_t)payload(e), 11);
    case ADD: return digest(cell(e)->left) * 3 + digest(cell(e)->right);
    case MUL: return digest(cell(e)->left) * 5 + digest(cell(e)->right);
    case POW: return digest(cell(e)->left) * 7 + digest(cell(e)->right);
    default: return digest(cell(e)->left) + 1;
    }
}

int main(int argc, char **argv) {
    uint32_t n = size_argument(argc, argv), sum = 0;
    for (uint32_t x = 0; x < n; x++) {
        Expr e = power(var(x), var(x));
        for (int i = 0; i < 9; i++) {
            Expr old = e;
            e = derive(old, x);
            drop(old);
        }
        sum += digest(e);
        drop(e);
    }
    printf("%" PRIu32 "\n", sum);
    return 0;
}
