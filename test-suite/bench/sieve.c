/* The sieve of Eratosthenes, up to a limit that changes. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static size_t count_primes(bool *is_prime, size_t limit) {
    for (size_t i = 0; i < limit; i++) is_prime[i] = true;
    is_prime[0] = is_prime[1] = false;
    for (size_t p = 2; p * p < limit; p++) {
        if (!is_prime[p]) continue;
        for (size_t multiple = p * p; multiple < limit; multiple += p) is_prime[multiple] = false;
    }
    size_t count = 0;
    for (size_t i = 0; i < limit; i++) count += is_prime[i];
    return count;
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    long n = atol(argv[1]);
    size_t size = 30000 + (size_t)n, total = 0;
    bool *flags = malloc(size * sizeof *flags);
    if (!flags) return 1;
    for (long round = 0; round < n; round++) total += count_primes(flags + round, size - round);
    free(flags);
    printf("%zu\n", total);
    return 0;
}
