// Counts random words in ternary search tries, and looks up as many others.
struct Rng(u32);

impl Rng {
    fn draw(&mut self) -> u32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0
    }
}

type Trie = Option<Box<Node>>;

#[derive(Default)]
struct Node {
    letter: u8,
    count: u32,
    lower: Trie,
    next: Trie,
    higher: Trie,
}

fn add(trie: &mut Trie, word: &[u8]) {
    let node = trie.get_or_insert_with(|| Box::new(Node { letter: word[0], ..Node::default() }));
    if word[0] < node.letter {
        add(&mut node.lower, word);
    } else if word[0] > node.letter {
        add(&mut node.higher, word);
    } else if word.len() > 1 {
        add(&mut node.next, &word[1..]);
    } else {
        node.count += 1;
    }
}

fn count_of(trie: &Trie, word: &[u8]) -> u32 {
    match trie {
        None => 0,
        Some(node) if word[0] < node.letter => count_of(&node.lower, word),
        Some(node) if word[0] > node.letter => count_of(&node.higher, word),
        Some(node) if word.len() > 1 => count_of(&node.next, &word[1..]),
        Some(node) => node.count,
    }
}

fn digest(trie: &Trie, hash: u32) -> u32 {
    let Some(node) = trie else { return hash };
    let item = u32::from(node.letter) + node.count;
    let hash = digest(&node.lower, hash).wrapping_mul(31).wrapping_add(item);
    digest(&node.higher, digest(&node.next, hash))
}

fn random_word<'a>(rng: &mut Rng, letters: &'a mut [u8; 10]) -> &'a [u8] {
    let size = 3 + (rng.draw() % 8) as usize;
    letters[..size].fill_with(|| b'a' + (rng.draw() % 12) as u8);
    &letters[..size]
}

fn main() {
    let n: u32 = std::env::args().nth(1).and_then(|s| s.parse().ok()).expect("size argument");
    let mut rng = Rng(2463534242);
    let mut letters = [0; 10];
    let mut found = 0u32;
    let mut hash = 0u32;
    for _ in 0..20 {
        let mut trie = None;
        for _ in 0..n {
            add(&mut trie, random_word(&mut rng, &mut letters));
            found += count_of(&trie, random_word(&mut rng, &mut letters));
        }
        hash = digest(&trie, hash);
    }
    println!("{found} {hash}");
}
