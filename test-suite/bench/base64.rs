// Base64 with no padding: encodes whole groups of bytes, and decodes them again.
const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

struct Rng(u32);

impl Rng {
    fn draw(&mut self) -> u32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0
    }
}

fn encode(input: &[u8], out: &mut [u8]) -> usize {
    let mut end = 0;
    for group in input.chunks_exact(3) {
        let bits = u32::from(group[0]) << 16 | u32::from(group[1]) << 8 | u32::from(group[2]);
        for i in 0..4 {
            out[end + i] = DIGITS[((bits >> (18 - 6 * i)) & 63) as usize];
        }
        end += 4;
    }
    end
}

fn decode(text: &[u8], values: &[u8; 256], out: &mut [u8]) -> Option<usize> {
    let mut end = 0;
    for group in text.chunks_exact(4) {
        let mut bits = 0u32;
        for &digit in group {
            let value = values[usize::from(digit)];
            if value >= 64 {
                return None;
            }
            bits = bits << 6 | u32::from(value);
        }
        out[end] = (bits >> 16) as u8;
        out[end + 1] = (bits >> 8) as u8;
        out[end + 2] = bits as u8;
        end += 3;
    }
    Some(end)
}

fn main() {
    let n: u32 = std::env::args().nth(1).and_then(|s| s.parse().ok()).expect("size argument");
    let mut rng = Rng(2463534242);
    let mut values = [255; 256];
    for (value, &digit) in DIGITS.iter().enumerate() {
        values[usize::from(digit)] = value as u8;
    }
    let data: [u8; 3072] = std::array::from_fn(|_| rng.draw() as u8);
    let mut text = [0; 4096];
    let mut plain = [0; 3072];
    let mut hash = 0u32;
    for _ in 0..n {
        let r = rng.draw();
        let written = encode(&data[(r % 1024) as usize..], &mut text);
        let size = decode(&text[..written], &values, &mut plain).expect("valid digits");
        let probe = u32::from(text[written / 2]) + u32::from(plain[size - 1]);
        hash = hash.wrapping_mul(31).wrapping_add(probe);
    }
    println!("{hash}");
}
