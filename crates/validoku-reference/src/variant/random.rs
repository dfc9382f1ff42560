//! Random rules, for property tests.

use super::{Line, Rule, Variant, digits, sum};
use crate::Rng;
use crate::random::shuffled;

/// How many kinds of rule [`of_kind`] draws.
pub const KINDS: usize = 42;

/// A rule of any kind, which the full `grid` keeps unless that is hard to come by.
pub fn rule(rng: &mut Rng, variant: &Variant, grid: &[u8]) -> Rule {
    let kind = rng.usize(..KINDS);
    of_kind(rng, kind, variant, grid)
}

/// [`rule`] with its kind given, as a number below [`KINDS`].
pub fn of_kind(rng: &mut Rng, kind: usize, variant: &Variant, grid: &[u8]) -> Rule {
    let mut rule = any(rng, kind, variant.size, grid);
    for _ in 0..rng.usize(..100) {
        if rule.holds(variant, grid) {
            break;
        }
        rule = any(rng, kind, variant.size, grid);
    }
    rule
}

/// All the marks that `grid` needs between its neighbours to keep `rule`, if that is a negative constraint.
pub fn exceptions(rule: &Rule, variant: &Variant, grid: &[u8]) -> Vec<Rule> {
    let mark = |pair: [usize; 2]| {
        let [a, b] = pair.map(|cell| usize::from(grid[cell]));
        match rule {
            Rule::NonConsecutive | Rule::NegativeDifference if a.abs_diff(b) == 1 => {
                Some(Rule::Difference(pair, 1))
            }
            Rule::NegativeRatio if a == 2 * b || b == 2 * a => Some(Rule::Ratio(pair, 2)),
            Rule::NegativeXv if [5, 10].contains(&(a + b)) => Some(Rule::Xv(pair, a + b)),
            _ => None,
        }
    };
    variant.edges().into_iter().filter_map(mark).collect()
}

/// Regions that the full `grid` keeps: those of `variant`, after cells with equal digits have traded places.
pub fn regions(rng: &mut Rng, variant: &Variant, grid: &[u8]) -> Vec<Option<usize>> {
    let mut regions = variant.regions.clone();
    for _ in 0..rng.usize(1..=variant.size) {
        let cell = rng.usize(..grid.len());
        let alike = Vec::from_iter((0..grid.len()).filter(|&other| grid[other] == grid[cell]));
        regions.swap(cell, alike[rng.usize(..alike.len())]);
    }
    regions
}

/// Cages that cover a full grid, with its sums. Each grows from a random cell to at most `largest`.
pub fn cages(rng: &mut Rng, grid: &[u8], largest: usize) -> Vec<Rule> {
    let n = grid.len().isqrt();
    let touches = |a: usize, b: usize| (a / n).abs_diff(b / n) + (a % n).abs_diff(b % n) == 1;
    let (mut free, mut cages) = (shuffled(rng, grid.len()), Vec::new());
    while let Some(first) = free.pop() {
        let mut cells = vec![first];
        for _ in 1..rng.usize(2..=largest) {
            let fits = |&next: &usize| {
                cells.iter().any(|&cell| touches(cell, next))
                    && cells.iter().all(|&cell| grid[cell] != grid[next])
            };
            let place = free.iter().position(fits);
            cells.extend(place.map(|place| free.swap_remove(place)));
        }
        let total = sum(&digits(grid, &cells));
        cages.push(Rule::KillerCage(cells, Some(total)));
    }
    cages
}

fn any(rng: &mut Rng, kind: usize, n: usize, grid: &[u8]) -> Rule {
    let length = rng.usize(2..=n.min(7));
    let path = walk(rng, n, length);
    let (cell, pair) = (path[0], [path[0], path[1]]);
    // Mostly the grid's own sum, and sometimes one beside it.
    let slip = usize::from(rng.u8(..8) == 0);
    let total = |cells: &[usize]| sum(&digits(grid, cells)) + slip;
    let side = side(rng, n);
    let line = |line| Rule::Line(line, path.clone());
    match kind {
        0 => Rule::RisingDiagonal,
        1 => Rule::FallingDiagonal,
        2 => Rule::Windoku,
        3 => Rule::AntiKnight,
        4 => Rule::AntiKing,
        5 => Rule::DisjointGroups,
        6 => Rule::NonConsecutive,
        7 => Rule::NegativeRatio,
        8 => Rule::NegativeDifference,
        9 => Rule::NegativeXv,
        10 => Rule::KillerCage(path.clone(), (rng.u8(..6) > 0).then(|| total(&path))),
        11 => Rule::ExtraRegion(shuffled(rng, n * n)[..rng.usize(2..=n)].to_vec()),
        12 => {
            let cells = diagonal(rng, n, side[0]);
            Rule::LittleKiller(cells.clone(), total(&cells))
        }
        13 => {
            let (bulb, shaft) = path.split_at(1 + usize::from(path.len() > 2 && rng.bool()));
            Rule::Arrow(bulb.to_vec(), shaft.to_vec())
        }
        14 => Rule::Difference(pair, rng.usize(1..=3)),
        15 => Rule::Ratio(pair, rng.usize(2..=3)),
        16 => Rule::Xv(pair, if rng.bool() { 5 } else { 10 }),
        17 => Rule::Odd(cell),
        18 => Rule::Even(cell),
        19 => Rule::Minimum(cell),
        20 => Rule::Maximum(cell),
        21 => {
            let corner = rng.usize(..n - 1) * n + rng.usize(..n - 1);
            let wanted = (0..rng.usize(1..=4)).map(|_| rng.usize(1..=n)).collect();
            Rule::Quadruple([0, 1, n, n + 1].map(|step| corner + step).into(), wanted)
        }
        22 => {
            let count = rng.usize(1..=2);
            Rule::Clone(path[..count].to_vec(), walk(rng, n, 2)[..count].to_vec())
        }
        23 => Rule::Sandwich(side, rng.usize(..=n * (n - 1) / 2)),
        24 => Rule::XSum(side.clone(), total(&side[..grid[side[0]].into()])),
        25 => Rule::Skyscraper(side, rng.usize(1..=n)),
        26 => Rule::RowIndexer(cell),
        27 => Rule::ColumnIndexer(cell),
        28 => Rule::BoxIndexer(cell),
        29 => line(Line::Thermometer),
        30 => line(Line::SlowThermometer),
        31 => line(Line::Palindrome),
        32 => line(Line::Between),
        33 => line(Line::Renban),
        34 => line(Line::Whispers(rng.bool().then(|| rng.usize(2..=4)))),
        35 => line(Line::RegionSum),
        36 => line(Line::Entropic),
        37 => line(Line::Modular),
        38 => line(Line::Nabner),
        39 => line(Line::Zipper),
        40 => line(Line::DoubleArrow),
        _ => line(Line::Lockout),
    }
}

/// From two to `length` different cells, each a king's move from the last.
fn walk(rng: &mut Rng, n: usize, length: usize) -> Vec<usize> {
    let mut path = vec![rng.usize(..n * n)];
    for step in 1..length {
        let last = path[step - 1];
        let is_near = |cell: usize| {
            (cell / n)
                .abs_diff(last / n)
                .max((cell % n).abs_diff(last % n))
                == 1
        };
        match rng.choice(Vec::from_iter(
            (0..n * n).filter(|&cell| is_near(cell) && !path.contains(&cell)),
        )) {
            Some(next) => path.push(next),
            None => break,
        }
    }
    path
}

/// A row or column, from either end.
fn side(rng: &mut Rng, n: usize) -> Vec<usize> {
    let (line, is_row) = (rng.usize(..n), rng.bool());
    let mut cells =
        Vec::from_iter((0..n).map(|i| if is_row { line * n + i } else { i * n + line }));
    if rng.bool() {
        cells.reverse();
    }
    cells
}

/// The cells from `start` to the edge, in a diagonal direction.
fn diagonal(rng: &mut Rng, n: usize, start: usize) -> Vec<usize> {
    let [down, across] = [(); 2].map(|()| if rng.bool() { 1 } else { -1 });
    let next = |&cell: &usize| {
        let row = (cell / n).checked_add_signed(down)?;
        let column = (cell % n).checked_add_signed(across)?;
        (row < n && column < n).then_some(row * n + column)
    };
    std::iter::successors(Some(start), next).collect()
}
