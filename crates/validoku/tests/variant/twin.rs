//! The library's rules for those of the reference.

use validoku::variant::{Direction, Line, NamedRule, Regions, Rule, Rules, Side};
use validoku::{Cell, Shape};
use validoku_reference::variant::{self as plain, Variant};

/// `None` if the library refuses them, as it does windows at a prime size.
pub fn rules_of(variant: &Variant) -> Option<Rules> {
    let mut rules = Rules::classic(Shape::of_any_size(variant.size).unwrap());
    if variant.regions != Variant::classic(variant.size).regions {
        let regions = Regions::new(variant.regions.iter().copied()).unwrap();
        rules = rules.with_regions(regions).unwrap();
    }
    let list = variant.rules.iter().map(|rule| rule_of(rule, variant.size));
    rules.with(list).ok()
}

fn rule_of(rule: &plain::Rule, n: usize) -> Rule {
    let at = |index: usize| Cell::new(index / n, index % n);
    let all = |indexes: &[usize]| Vec::from_iter(indexes.iter().copied().map(at));
    let side = |cells: &[usize]| match (at(cells[0]), at(cells[1])) {
        (a, b) if a.row < b.row => Side::Top(a.column),
        (a, b) if a.row > b.row => Side::Bottom(a.column),
        (a, b) if a.column < b.column => Side::Left(a.row),
        (a, _) => Side::Right(a.row),
    };
    match rule.clone() {
        plain::Rule::RisingDiagonal => Rule::PositiveDiagonal,
        plain::Rule::FallingDiagonal => Rule::NegativeDiagonal,
        plain::Rule::Windoku => NamedRule::Windoku.into(),
        plain::Rule::AntiKnight => Rule::AntiKnight,
        plain::Rule::AntiKing => Rule::AntiKing,
        plain::Rule::DisjointGroups => Rule::DisjointGroups,
        plain::Rule::NonConsecutive => Rule::NonConsecutive,
        plain::Rule::NegativeRatio => Rule::NegativeRatio,
        plain::Rule::NegativeDifference => Rule::NegativeDifference,
        plain::Rule::NegativeXv => Rule::NegativeXv,
        plain::Rule::Marks(..) => panic!("marks belong to a puzzle, not to its rules"),
        plain::Rule::KillerCage(cells, sum) => Rule::KillerCage {
            cells: all(&cells),
            sum: sum.map(|sum| sum as u32),
        },
        plain::Rule::ExtraRegion(cells) => Rule::ExtraRegion(all(&cells)),
        plain::Rule::LittleKiller(cells, sum) => {
            let (start, end) = (at(cells[0]), at(cells[cells.len() - 1]));
            // A lone cell lies on an edge, and the way out through that edge will do.
            let heading = match cells.len() {
                1 => (start.row == n - 1, start.column == n - 1),
                _ => (end.row > start.row, end.column > start.column),
            };
            let direction = match heading {
                (false, false) => Direction::UpLeft,
                (false, true) => Direction::UpRight,
                (true, false) => Direction::DownLeft,
                (true, true) => Direction::DownRight,
            };
            Rule::LittleKiller {
                start,
                direction,
                sum: sum as u32,
            }
        }
        plain::Rule::Arrow(bulb, shaft) => Rule::Arrow {
            line: all(&[&bulb[bulb.len() - 1..], &shaft].concat()),
            bulb: all(&bulb),
        },
        plain::Rule::Line(line, cells) => Rule::Line {
            kind: line_of(line),
            cells: all(&cells),
        },
        plain::Rule::Difference(pair, value) => Rule::Difference {
            cells: pair.map(at),
            value: value as u32,
        },
        plain::Rule::Ratio(pair, value) => Rule::Ratio {
            cells: pair.map(at),
            value: value as u32,
        },
        plain::Rule::Xv(pair, 5) => Rule::V(pair.map(at)),
        plain::Rule::Xv(pair, _) => Rule::X(pair.map(at)),
        plain::Rule::Odd(cell) => Rule::Odd(at(cell)),
        plain::Rule::Even(cell) => Rule::Even(at(cell)),
        plain::Rule::Minimum(cell) => Rule::Minimum(at(cell)),
        plain::Rule::Maximum(cell) => Rule::Maximum(at(cell)),
        plain::Rule::Quadruple(cells, digits) => Rule::Quadruple {
            cells: all(&cells),
            digits: digits.iter().map(|&digit| digit as u8).collect(),
        },
        plain::Rule::Clone(cells, copies) => Rule::Clone {
            cells: all(&cells),
            copies: all(&copies),
        },
        plain::Rule::Sandwich(cells, sum) => Rule::Sandwich {
            side: side(&cells),
            sum: sum as u32,
        },
        plain::Rule::XSum(cells, sum) => Rule::XSum {
            side: side(&cells),
            sum: sum as u32,
        },
        plain::Rule::Skyscraper(cells, count) => Rule::Skyscraper {
            side: side(&cells),
            count: count as u32,
        },
        plain::Rule::RowIndexer(cell) => Rule::RowIndexer(vec![at(cell)]),
        plain::Rule::ColumnIndexer(cell) => Rule::ColumnIndexer(vec![at(cell)]),
        plain::Rule::BoxIndexer(cell) => Rule::BoxIndexer(vec![at(cell)]),
    }
}

fn line_of(line: plain::Line) -> Line {
    match line {
        plain::Line::Thermometer => Line::Thermometer,
        plain::Line::SlowThermometer => Line::SlowThermometer,
        plain::Line::Palindrome => Line::Palindrome,
        plain::Line::Between => Line::Between,
        plain::Line::Renban => Line::Renban,
        plain::Line::Whispers(gap) => Line::Whispers(gap.map(|gap| gap as u32)),
        plain::Line::RegionSum => Line::RegionSum,
        plain::Line::Entropic => Line::Entropic,
        plain::Line::Modular => Line::Modular,
        plain::Line::Nabner => Line::Nabner,
        plain::Line::Zipper => Line::Zipper,
        plain::Line::DoubleArrow => Line::DoubleArrow,
        plain::Line::Lockout => Line::Lockout,
    }
}
