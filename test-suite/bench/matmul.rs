// Products of square matrices, each kept as one run of rows.
struct Rng(u32);

impl Rng {
    fn draw(&mut self) -> u32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0
    }
}

fn multiply(a: &[f32], b: &[f32], product: &mut [f32], size: usize) {
    product.fill(0.0);
    for i in 0..size {
        for k in 0..size {
            let scale = a[i * size + k];
            for j in 0..size {
                product[i * size + j] += scale * b[k * size + j];
            }
        }
    }
}

fn main() {
    let n: u32 = std::env::args().nth(1).and_then(|s| s.parse().ok()).expect("size argument");
    let mut rng = Rng(2463534242);
    let mut hash = 0u32;
    for _ in 0..n {
        let size = 32 + (rng.draw() % 64) as usize;
        let a: Vec<f32> = (0..size * size).map(|_| (rng.draw() % 16) as f32).collect();
        let b: Vec<f32> = (0..size * size).map(|_| (rng.draw() % 16) as f32).collect();
        let mut product = vec![0.0; size * size];
        multiply(&a, &b, &mut product, size);
        hash = product.iter().fold(hash, |hash, &x| hash.wrapping_mul(31).wrapping_add(x as u32));
    }
    println!("{hash}");
}
