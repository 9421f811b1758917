/* Products of square matrices, each kept as one run of rows. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static uint32_t draw(uint32_t *state) {
    *state ^= *state << 13;
    *state ^= *state >> 17;
    *state ^= *state << 5;
    return *state;
}

static void multiply(const float *a, const float *b, float *product, size_t size) {
    for (size_t i = 0; i < size * size; i++) product[i] = 0;
    for (size_t i = 0; i < size; i++)
        for (size_t k = 0; k < size; k++) {
            float scale = a[i * size + k];
            for (size_t j = 0; j < size; j++) product[i * size + j] += scale * b[k * size + j];
        }
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    long n = atol(argv[1]);
    uint32_t rng = 2463534242u;
    uint32_t hash = 0;
    for (long round = 0; round < n; round++) {
        size_t size = 32 + draw(&rng) % 64, count = size * size;
        float *a = malloc(count * sizeof *a), *b = malloc(count * sizeof *b);
        float *product = malloc(count * sizeof *product);
        if (!a || !b || !product) return 1;
        for (size_t i = 0; i < count; i++) a[i] = (float)(draw(&rng) % 16);
        for (size_t i = 0; i < count; i++) b[i] = (float)(draw(&rng) % 16);
        multiply(a, b, product, size);
        for (size_t i = 0; i < count; i++) hash = hash * 31 + (uint32_t)product[i];
        free(a);
        free(b);
        free(product);
    }
    printf("%" PRIu32 "\n", hash);
    return 0;
}
