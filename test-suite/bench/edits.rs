// The Levenshtein distance between random strings, keeping one row of the table.
struct Rng(u32);

impl Rng {
    fn draw(&mut self) -> u32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0
    }
}

fn distance(a: &[u8], b: &[u8]) -> u32 {
    let mut row: Vec<u32> = (0..=b.len() as u32).collect();
    for (i, x) in a.iter().enumerate() {
        let mut diagonal = row[0];
        row[0] = i as u32 + 1;
        for (j, y) in b.iter().enumerate() {
            let replaced = diagonal + u32::from(x != y);
            diagonal = row[j + 1];
            row[j + 1] = replaced.min(diagonal + 1).min(row[j] + 1);
        }
    }
    row[b.len()]
}

fn main() {
    let n: u32 = std::env::args().nth(1).and_then(|s| s.parse().ok()).expect("size argument");
    let mut rng = Rng(2463534242);
    let mut text = [0; 512];
    let mut total = 0u32;
    for _ in 0..n {
        text.fill_with(|| b'a' + (rng.draw() % 4) as u8);
        let (a, b) = text.split_at(128 + (rng.draw() % 256) as usize);
        total += distance(a, b);
    }
    println!("{total}");
}
