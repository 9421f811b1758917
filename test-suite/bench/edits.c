/* The Levenshtein distance between random strings, keeping one row of the table. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static uint32_t draw(uint32_t *state) {
    *state ^= *state << 13;
    *state ^= *state >> 17;
    *state ^= *state << 5;
    return *state;
}

static uint32_t min(uint32_t a, uint32_t b) { return a < b ? a : b; }

static uint32_t distance(const uint8_t *a, size_t a_size, const uint8_t *b, size_t b_size) {
    uint32_t *row = malloc((b_size + 1) * sizeof *row);
    if (!row) exit(1);
    for (size_t j = 0; j <= b_size; j++) row[j] = (uint32_t)j;
    for (size_t i = 0; i < a_size; i++) {
        uint32_t diagonal = row[0];
        row[0] = (uint32_t)i + 1;
        for (size_t j = 0; j < b_size; j++) {
            uint32_t replaced = diagonal + (a[i] != b[j]);
            diagonal = row[j + 1];
            row[j + 1] = min(min(replaced, diagonal + 1), row[j] + 1);
        }
    }
    uint32_t result = row[b_size];
    free(row);
    return result;
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    long n = atol(argv[1]);
    uint32_t rng = 2463534242u;
    uint8_t text[512];
    uint32_t total = 0;
    for (long round = 0; round < n; round++) {
        for (size_t i = 0; i < sizeof text; i++) text[i] = (uint8_t)('a' + draw(&rng) % 4);
        size_t cut = 128 + draw(&rng) % 256;
        total += distance(text, cut, text + cut, sizeof text - cut);
    }
    printf("%" PRIu32 "\n", total);
    return 0;
}
