// A persistent queue made of two lists, which now and then goes back to a saved version.
use std::rc::Rc;

struct Rng(u32);

impl Rng {
    fn draw(&mut self) -> u32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0
    }
}

type Items = Option<Rc<Cons>>;

#[derive(Clone)]
struct Cons(u32, Items);

#[derive(Clone, Default)]
struct Queue {
    front: Items,
    back: Items,
}

fn reverse(mut items: Items) -> Items {
    let mut onto = None;
    while let Some(mut cell) = items {
        items = std::mem::replace(&mut Rc::make_mut(&mut cell).1, onto);
        onto = Some(cell);
    }
    onto
}

impl Queue {
    fn push(self, item: u32) -> Queue {
        Queue { front: self.front, back: Some(Rc::new(Cons(item, self.back))) }
    }

    fn pop(self) -> Option<(u32, Queue)> {
        let (first, back) = match self.front {
            Some(first) => (first, self.back),
            None => (reverse(self.back)?, None),
        };
        let Cons(item, front) = Rc::unwrap_or_clone(first);
        Some((item, Queue { front, back }))
    }
}

fn main() {
    let n: u32 = std::env::args().nth(1).and_then(|s| s.parse().ok()).expect("size argument");
    let mut rng = Rng(2463534242);
    let mut queue = (0..1000).fold(Queue::default(), Queue::push);
    let mut saved = queue.clone();
    let mut hash = 0u32;
    for _ in 0..n {
        let r = rng.draw();
        match r % 2048 {
            0 | 1 => saved = queue.clone(),
            2 => queue = saved.clone(),
            _ => {}
        }
        let (item, rest) = queue.push(r).pop().expect("an item");
        hash = hash.wrapping_mul(31).wrapping_add(item);
        queue = rest;
    }
    println!("{hash}");
}
