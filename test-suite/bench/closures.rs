// Compiles random expressions to trees of closures, and runs each a few times.
use Expr::*;

struct Rng(u32);

impl Rng {
    fn draw(&mut self) -> u32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0
    }
}

enum Expr {
    Number(u32),
    Variable(u8),
    Add(Box<(Expr, Expr)>),
    Multiply(Box<(Expr, Expr)>),
    IfOdd(Box<(Expr, Expr, Expr)>),
    Let(u8, Box<(Expr, Expr)>),
}

type Code = Box<dyn Fn(&mut [u32; 4]) -> u32>;

fn random(rng: &mut Rng, depth: u32) -> Expr {
    let r = rng.draw();
    let slot = (r >> 30) as u8;
    if depth == 0 {
        return if r % 2 == 0 { Number(r >> 8) } else { Variable(slot) };
    }
    let a = random(rng, depth - 1);
    let b = random(rng, depth - 1);
    match r % 4 {
        0 => Add(Box::new((a, b))),
        1 => Multiply(Box::new((a, b))),
        2 => IfOdd(Box::new((Variable(slot), a, b))),
        _ => Let(slot, Box::new((a, b))),
    }
}

fn compile(expr: Expr) -> Code {
    match expr {
        Number(value) => Box::new(move |_| value),
        Variable(slot) => Box::new(move |slots| slots[usize::from(slot)]),
        Add(parts) => {
            let (a, b) = (compile(parts.0), compile(parts.1));
            Box::new(move |slots| a(slots).wrapping_add(b(slots)))
        }
        Multiply(parts) => {
            let (a, b) = (compile(parts.0), compile(parts.1));
            Box::new(move |slots| a(slots).wrapping_mul(b(slots)))
        }
        IfOdd(parts) => {
            let (condition, a, b) = (compile(parts.0), compile(parts.1), compile(parts.2));
            Box::new(move |slots| if condition(slots) % 2 == 1 { a(slots) } else { b(slots) })
        }
        Let(slot, parts) => {
            let (value, body) = (compile(parts.0), compile(parts.1));
            Box::new(move |slots| {
                let inner = value(slots);
                let outer = std::mem::replace(&mut slots[usize::from(slot)], inner);
                let result = body(slots);
                slots[usize::from(slot)] = outer;
                result
            })
        }
    }
}

fn main() {
    let n: u32 = std::env::args().nth(1).and_then(|s| s.parse().ok()).expect("size argument");
    let mut rng = Rng(2463534242);
    let mut hash = 0u32;
    for _ in 0..n {
        let code = compile(random(&mut rng, 8));
        for i in 0..20 {
            let mut slots = [i, hash, rng.draw(), 1];
            hash = hash.wrapping_mul(31).wrapping_add(code(&mut slots));
        }
    }
    println!("{hash}");
}
