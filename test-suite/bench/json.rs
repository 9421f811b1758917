// Builds documents of arrays, objects and strings, prunes them, and writes them as text.
use std::fmt::Write;
use Json::*;

struct Rng(u32);

impl Rng {
    fn draw(&mut self) -> u32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0
    }
}

enum Json {
    Null,
    Number(u32),
    Text(String),
    Array(Vec<Json>),
    Object(Vec<(String, Json)>),
}

fn word(rng: &mut Rng) -> String {
    let letters = "abcdefghijklmnopqrstuvwxyz";
    let r = rng.draw();
    String::from(&letters[(r % 14) as usize..][..1 + (r >> 8) as usize % 12])
}

fn random(rng: &mut Rng, depth: u32) -> Json {
    let r = rng.draw();
    let size = 1 + (r >> 8) % 6;
    match if depth == 0 { r % 3 } else { 2 + r % 3 } {
        0 => Null,
        1 => Number(r >> 16),
        2 => Text(word(rng)),
        3 => Array((0..size).map(|_| random(rng, depth - 1)).collect()),
        _ => Object((0..size).map(|_| (word(rng), random(rng, depth - 1))).collect()),
    }
}

/// Leaves out nulls, and the arrays and objects that then have nothing in them.
fn prune(json: Json) -> Option<Json> {
    match json {
        Null => None,
        Array(items) => {
            let kept: Vec<_> = items.into_iter().filter_map(prune).collect();
            (!kept.is_empty()).then_some(Array(kept))
        }
        Object(members) => {
            let kept: Vec<_> =
                members.into_iter().filter_map(|(key, value)| Some((key, prune(value)?))).collect();
            (!kept.is_empty()).then_some(Object(kept))
        }
        _ => Some(json),
    }
}

fn quote(text: &str, out: &mut String) {
    out.push('"');
    out.push_str(text);
    out.push('"');
}

fn render(json: &Json, out: &mut String) {
    match json {
        Null => out.push_str("null"),
        Number(value) => write!(out, "{value}").unwrap(),
        Text(text) => quote(text, out),
        Array(items) => {
            for (i, item) in items.iter().enumerate() {
                out.push(if i == 0 { '[' } else { ',' });
                render(item, out);
            }
            out.push(']');
        }
        Object(members) => {
            for (i, (key, value)) in members.iter().enumerate() {
                out.push(if i == 0 { '{' } else { ',' });
                quote(key, out);
                out.push(':');
                render(value, out);
            }
            out.push('}');
        }
    }
}

fn main() {
    let n: u32 = std::env::args().nth(1).and_then(|s| s.parse().ok()).expect("size argument");
    let mut rng = Rng(2463534242);
    let mut hash = 0u32;
    for _ in 0..n {
        let mut text = String::new();
        render(&prune(random(&mut rng, 6)).unwrap_or(Null), &mut text);
        let probe = text.len() as u32 + u32::from(text.as_bytes()[text.len() / 2]);
        hash = hash.wrapping_mul(31).wrapping_add(probe);
    }
    println!("{hash}");
}
