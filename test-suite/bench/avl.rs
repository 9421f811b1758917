// An AVL tree that is changed through `&mut`: a key is added if absent, and removed if present.
struct Rng(u32);

impl Rng {
    fn draw(&mut self) -> u32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0
    }
}

struct Tree(Option<Box<Node>>);

struct Node {
    key: u32,
    height: u8,
    left: Tree,
    right: Tree,
}

impl Tree {
    fn height(&self) -> u8 {
        self.0.as_ref().map_or(0, |node| node.height)
    }

    /// How much taller the left side is.
    fn lean(&self) -> i32 {
        let Some(node) = &self.0 else { return 0 };
        i32::from(node.left.height()) - i32::from(node.right.height())
    }

    fn measure(&mut self) {
        if let Some(node) = &mut self.0 {
            node.height = 1 + node.left.height().max(node.right.height());
        }
    }

    fn side(&mut self, on_left: bool) -> &mut Tree {
        let node = self.0.as_mut().expect("a leaf has no sides");
        if on_left { &mut node.left } else { &mut node.right }
    }

    fn take(&mut self) -> Tree {
        Tree(self.0.take())
    }

    /// Puts the child on one side at the root.
    fn raise(&mut self, on_left: bool) {
        let mut child = self.side(on_left).take();
        *self.side(on_left) = child.side(!on_left).take();
        self.measure();
        *child.side(!on_left) = self.take();
        child.measure();
        *self = child;
    }

    fn balance(&mut self) {
        let lean = self.lean();
        if lean.abs() < 2 {
            return self.measure();
        }
        let on_left = lean > 0;
        let child = self.side(on_left);
        if child.lean() * lean < 0 {
            child.raise(!on_left);
        }
        self.raise(on_left);
    }

    fn remove_least(&mut self) -> Option<u32> {
        let node = self.0.as_mut()?;
        let least = node.left.remove_least();
        if least.is_some() {
            self.balance();
            return least;
        }
        let own = node.key;
        *self = node.right.take();
        Some(own)
    }

    fn toggle(&mut self, wanted: u32) {
        match &mut self.0 {
            None => {
                let node = Node { key: wanted, height: 1, left: Tree(None), right: Tree(None) };
                self.0 = Some(Box::new(node));
            }
            Some(node) => {
                if wanted < node.key {
                    node.left.toggle(wanted);
                } else if wanted > node.key {
                    node.right.toggle(wanted);
                } else if let Some(next) = node.right.remove_least() {
                    node.key = next;
                } else {
                    *self = node.left.take();
                }
            }
        }
        self.balance();
    }

    fn digest(&self, hash: u32) -> u32 {
        let Some(node) = &self.0 else { return hash };
        let item = node.key + u32::from(node.height);
        node.right.digest(node.left.digest(hash).wrapping_mul(31).wrapping_add(item))
    }
}

fn main() {
    let n: u32 = std::env::args().nth(1).and_then(|s| s.parse().ok()).expect("size argument");
    let mut rng = Rng(2463534242);
    let mut tree = Tree(None);
    for _ in 0..n {
        tree.toggle(rng.draw() % (n / 16 + 1));
    }
    println!("{}", tree.digest(0));
}
