/* Base64 with no padding: encodes whole groups of bytes, and decodes them again. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static uint32_t draw(uint32_t *state) {
    *state ^= *state << 13;
    *state ^= *state >> 17;
    *state ^= *state << 5;
    return *state;
}

static size_t encode(const uint8_t *in, size_t size, uint8_t *out) {
    size_t end = 0;
    for (size_t at = 0; at + 3 <= size; at += 3) {
        uint32_t bits = (uint32_t)in[at] << 16 | (uint32_t)in[at + 1] << 8 | in[at + 2];
        for (size_t i = 0; i < 4; i++) out[end + i] = (uint8_t)DIGITS[(bits >> (18 - 6 * i)) & 63];
        end += 4;
    }
    return end;
}

static long decode(const uint8_t *text, size_t size, const uint8_t values[256], uint8_t *out) {
    size_t end = 0;
    for (size_t at = 0; at + 4 <= size; at += 4) {
        uint32_t bits = 0;
        for (size_t i = 0; i < 4; i++) {
            uint8_t value = values[text[at + i]];
            if (value >= 64) return -1;
            bits = bits << 6 | value;
        }
        out[end] = (uint8_t)(bits >> 16);
        out[end + 1] = (uint8_t)(bits >> 8);
        out[end + 2] = (uint8_t)bits;
        end += 3;
    }
    return (long)end;
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    long n = atol(argv[1]);
    uint32_t rng = 2463534242u;
    uint8_t values[256], data[3072], text[4096], plain[3072];
    memset(values, 255, sizeof values);
    for (uint8_t value = 0; value < 64; value++) values[(uint8_t)DIGITS[value]] = value;
    for (size_t i = 0; i < sizeof data; i++) data[i] = (uint8_t)draw(&rng);
    uint32_t hash = 0;
    for (long round = 0; round < n; round++) {
        size_t start = draw(&rng) % 1024;
        size_t written = encode(data + start, sizeof data - start, text);
        long size = decode(text, written, values, plain);
        if (size < 0) return 1;
        hash = hash * 31 + text[written / 2] + plain[size - 1];
    }
    printf("%" PRIu32 "\n", hash);
    return 0;
}
