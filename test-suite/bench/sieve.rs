// The sieve of Eratosthenes, up to a limit that changes.
fn count_primes(is_prime: &mut [bool]) -> usize {
    is_prime.fill(true);
    is_prime[0] = false;
    is_prime[1] = false;
    let mut p = 2;
    while p * p < is_prime.len() {
        if is_prime[p] {
            for multiple in (p * p..is_prime.len()).step_by(p) {
                is_prime[multiple] = false;
            }
        }
        p += 1;
    }
    is_prime.iter().filter(|flag| **flag).count()
}

fn main() {
    let n: u32 = std::env::args().nth(1).and_then(|s| s.parse().ok()).expect("size argument");
    let mut flags = vec![false; 30000 + n as usize];
    let mut total = 0;
    for round in 0..n {
        total += count_primes(&mut flags[round as usize..]);
    }
    println!("{total}");
}
