// Breadth-first searches of a random graph, in which routes share their beginnings.
use std::collections::VecDeque;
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

type Route = Option<Rc<Step>>;

struct Step(u32, Route);

fn search(edges: &[Vec<u32>], from: u32, to: u32) -> Option<Route> {
    let mut seen = vec![false; edges.len()];
    let mut frontier = VecDeque::new();
    seen[from as usize] = true;
    frontier.push_back((from, None));
    while let Some((node, before)) = frontier.pop_front() {
        let route = Some(Rc::new(Step(node, before)));
        if node == to {
            return Some(route);
        }
        for &next in &edges[node as usize] {
            if !seen[next as usize] {
                seen[next as usize] = true;
                frontier.push_back((next, route.clone()));
            }
        }
    }
    None
}

fn digest(route: &Route, hash: u32) -> u32 {
    match route {
        None => hash,
        Some(step) => digest(&step.1, hash.wrapping_mul(31).wrapping_add(step.0)),
    }
}

fn main() {
    let n: u32 = std::env::args().nth(1).and_then(|s| s.parse().ok()).expect("size argument");
    let mut rng = Rng(2463534242);
    let mut edges: Vec<Vec<u32>> = Vec::new();
    for _ in 0..n {
        let degree = 1 + rng.draw() % 5;
        edges.push((0..degree).map(|_| rng.draw() % n).collect());
    }
    let mut hash = 0u32;
    for _ in 0..600 {
        if let Some(route) = search(&edges, rng.draw() % n, rng.draw() % n) {
            hash = digest(&route, hash);
        }
    }
    println!("{hash}");
}
