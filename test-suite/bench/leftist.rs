// A queue of timed events in a leftist heap: each one that is taken schedules another.
struct Rng(u32);

impl Rng {
    fn draw(&mut self) -> u32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0
    }
}

type Heap = Option<Box<Node>>;

struct Node {
    rank: u32,
    time: u64,
    left: Heap,
    right: Heap,
}

fn rank(heap: &Heap) -> u32 {
    heap.as_ref().map_or(0, |node| node.rank)
}

fn merge(a: Heap, b: Heap) -> Heap {
    match (a, b) {
        (None, heap) | (heap, None) => heap,
        (Some(a), Some(b)) => {
            let (mut first, second) = if a.time <= b.time { (a, b) } else { (b, a) };
            first.right = merge(first.right.take(), Some(second));
            if rank(&first.left) < rank(&first.right) {
                std::mem::swap(&mut first.left, &mut first.right);
            }
            first.rank = rank(&first.right) + 1;
            Some(first)
        }
    }
}

fn insert(heap: Heap, time: u64) -> Heap {
    merge(heap, Some(Box::new(Node { rank: 1, time, left: None, right: None })))
}

fn main() {
    let n: u32 = std::env::args().nth(1).and_then(|s| s.parse().ok()).expect("size argument");
    let mut rng = Rng(2463534242);
    let mut heap = None;
    for _ in 0..n {
        heap = insert(heap, u64::from(rng.draw() >> 12));
    }
    let mut to_schedule = 30 * n;
    let mut hash = 0u64;
    while let Some(node) = heap {
        let Node { time, left, right, .. } = *node;
        hash = hash.wrapping_mul(31).wrapping_add(time);
        heap = merge(left, right);
        if to_schedule > 0 {
            to_schedule -= 1;
            heap = insert(heap, time + u64::from(rng.draw() >> 12));
        }
    }
    println!("{hash}");
}
