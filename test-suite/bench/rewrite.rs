// Innermost rewriting by a table of rules, which define arithmetic on unary numbers.
use std::rc::Rc;
use Operator::*;
use Term::*;

#[derive(Clone, Copy, PartialEq)]
enum Operator {
    Plus,
    Times,
}

#[derive(Clone)]
enum Term {
    Zero,
    Hole(u8),
    Next(Rc<Term>),
    Apply(Operator, Rc<(Term, Term)>),
}

struct Rule {
    operator: Operator,
    left: Term,
    right: Term,
    result: Term,
}

fn next(term: Term) -> Term {
    Next(Rc::new(term))
}

fn apply(operator: Operator, left: Term, right: Term) -> Term {
    Apply(operator, Rc::new((left, right)))
}

fn rules() -> Vec<Rule> {
    let sum = next(apply(Plus, Hole(0), Hole(1)));
    let product = apply(Plus, Hole(1), apply(Times, Hole(0), Hole(1)));
    vec![
        Rule { operator: Plus, left: Zero, right: Hole(1), result: Hole(1) },
        Rule { operator: Plus, left: next(Hole(0)), right: Hole(1), result: sum },
        Rule { operator: Times, left: Zero, right: Hole(1), result: Zero },
        Rule { operator: Times, left: next(Hole(0)), right: Hole(1), result: product },
    ]
}

fn bind(pattern: &Term, term: &Term, holes: &mut [Term; 2]) -> bool {
    match (pattern, term) {
        (Hole(i), _) => {
            holes[usize::from(*i)] = term.clone();
            true
        }
        (Zero, Zero) => true,
        (Next(p), Next(t)) => bind(p, t, holes),
        (Apply(f, p), Apply(g, t)) => f == g && bind(&p.0, &t.0, holes) && bind(&p.1, &t.1, holes),
        _ => false,
    }
}

/// The normal form of a term whose holes are filled with normal forms.
fn normal(term: &Term, holes: &[Term; 2], rules: &[Rule]) -> Term {
    match term {
        Zero => Zero,
        Hole(i) => holes[usize::from(*i)].clone(),
        Next(t) => next(normal(t, holes, rules)),
        Apply(f, t) => reduce(*f, normal(&t.0, holes, rules), normal(&t.1, holes, rules), rules),
    }
}

fn reduce(operator: Operator, left: Term, right: Term, rules: &[Rule]) -> Term {
    let mut holes = [Zero, Zero];
    for rule in rules {
        if rule.operator == operator
            && bind(&rule.left, &left, &mut holes)
            && bind(&rule.right, &right, &mut holes)
        {
            return normal(&rule.result, &holes, rules);
        }
    }
    apply(operator, left, right)
}

fn unary(n: u32) -> Term {
    (0..n).fold(Zero, |term, _| next(term))
}

fn value(mut term: &Term) -> u32 {
    let mut count = 0;
    while let Next(inner) = term {
        count += 1;
        term = inner;
    }
    count
}

fn main() {
    let n: u32 = std::env::args().nth(1).and_then(|s| s.parse().ok()).expect("size argument");
    let rules = rules();
    let goal = apply(Times, apply(Plus, Hole(0), Hole(1)), apply(Times, Hole(0), Hole(1)));
    let mut hash = 0u32;
    for i in 0..n {
        let result = normal(&goal, &[unary(i % 13), unary(i % 17)], &rules);
        hash = hash.wrapping_mul(31).wrapping_add(value(&result));
    }
    println!("{hash}");
}
