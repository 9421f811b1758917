/* A board is cloned, so its cells are counted; the count fits beside the column. The list of
   boards is a separate instance of List that is never cloned, so it has none. Nil is NULL. */
#include "limit.h"

typedef struct Board { struct Board *rest; int32_t column; uint32_t count; } Board;
typedef struct Boards { struct Boards *rest; Board *board; } Boards;

static inline void drop(Board *b) {
    while (b && --b->count == 0) {
        Board *dead = b;
        b = dead->rest;
        cell_free(dead, sizeof *dead);
    }
}

static inline Boards *push(Board *board, Boards *rest) {
    Boards *cell = cell_new(sizeof *cell);
    *cell = (Boards){rest, board};
    return cell;
}

static inline Board *pop(Boards **list) {
    Boards *cell = *list, first = *cell;
    cell_free(cell, sizeof *cell);
    *list = first.rest;
    return first.board;
}

static inline bool safe(int32_t column, const Board *b) {
    for (int32_t distance = 1; b; b = b->rest, distance = add_i32(distance, 1)) {
        int32_t q = b->column;
        if (column == q || column == add_i32(q, distance) || column == sub_i32(q, distance))
            return false;
    }
    return true;
}

static Boards *extend(int32_t n, Boards *boards) {
    Boards *longer = NULL;
    while (boards) {
        Board *board = pop(&boards);
        for (int32_t column = 1; column <= n; column = add_i32(column, 1)) {
            if (!safe(column, board)) continue;
            if (board) board->count = add_u32(board->count, 1);
            Board *cell = cell_new(sizeof *cell);
            *cell = (Board){board, column, 1};
            longer = push(cell, longer);
        }
        drop(board);
    }
    return longer;
}

static uint32_t digest(const Board *b) {
    uint32_t h = 0;
    for (; b; b = b->rest) h = h * 31 + (uint32_t)b->column;
    return h;
}

int main(int argc, char **argv) {
    int32_t n = (int32_t)size_argument(argc, argv);
    Boards *boards = push(NULL, NULL);
    for (int32_t row = 0; row < n; row++) boards = extend(n, boards);
    uint32_t count = 0, sum = 0;
    for (const Boards *b = boards; b; b = b->rest) count = add_u32(count, 1), sum += digest(b->board);
    printf("%" PRIu32 " %" PRIu32 "\n", count, sum);
    while (boards) drop(pop(&boards));
    return 0;
}
