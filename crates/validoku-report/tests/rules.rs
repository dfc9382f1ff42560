//! Pictures of variant rules.

use std::collections::BTreeSet;
use validoku::variant::{Direction, Line, NamedRule, Rule, Rules, Side};
use validoku::{Board, Cell, Puzzle, Shape};
use validoku_report::draw::{Picture, RuleLayer};
use validoku_report::explained::Explained;

fn cells(places: &[(usize, usize)]) -> Vec<Cell> {
    Vec::from_iter(places.iter().map(|&(row, column)| Cell::new(row, column)))
}

/// One of each kind that has a drawing, all in one place.
fn drawn_kinds() -> Vec<Rule> {
    let run = cells(&[(1, 1), (1, 2), (2, 2)]);
    let (cell, pair, side) = (run[0], [run[0], run[1]], Side::Left(1));
    let lines = [
        Line::Thermometer,
        Line::SlowThermometer,
        Line::Palindrome,
        Line::Between,
        Line::Lockout,
        Line::Renban,
        Line::Nabner,
        Line::Whispers(None),
        Line::RegionSum,
        Line::Entropic,
        Line::Modular,
        Line::Zipper,
        Line::DoubleArrow,
    ];
    let mut rules = Vec::from_iter(lines.map(|kind| Rule::Line {
        kind,
        cells: run.clone(),
    }));
    rules.extend([
        NamedRule::Diagonal.into(),
        NamedRule::Windoku.into(),
        Rule::PositiveDiagonal,
        Rule::NegativeDiagonal,
        Rule::KillerCage {
            cells: run.clone(),
            sum: Some(7),
        },
        Rule::KillerCage {
            cells: run.clone(),
            sum: None,
        },
        Rule::ExtraRegion(run.clone()),
        Rule::LittleKiller {
            start: Cell::new(0, 1),
            direction: Direction::DownRight,
            sum: 7,
        },
        Rule::Arrow {
            bulb: vec![cell],
            line: run.clone(),
        },
        Rule::Arrow {
            bulb: pair.into(),
            line: run[1..].into(),
        },
        Rule::Difference {
            cells: pair,
            value: 1,
        },
        Rule::Difference {
            cells: pair,
            value: 2,
        },
        Rule::Ratio {
            cells: pair,
            value: 2,
        },
        Rule::X(pair),
        Rule::V(pair),
        Rule::Odd(cell),
        Rule::Even(cell),
        Rule::Minimum(cell),
        Rule::Maximum(cell),
        Rule::Quadruple {
            cells: run.clone(),
            digits: vec![1, 2, 3],
        },
        Rule::Clone {
            cells: vec![cell],
            copies: cells(&[(3, 3)]),
        },
        Rule::Sandwich { side, sum: 3 },
        Rule::XSum { side, sum: 3 },
        Rule::Skyscraper { side, count: 3 },
        Rule::RowIndexer(vec![cell]),
        Rule::ColumnIndexer(vec![cell]),
        Rule::BoxIndexer(vec![cell]),
    ]);
    rules
}

fn rules_of(list: impl IntoIterator<Item = Rule>) -> Rules {
    Rules::classic(Shape::CLASSIC).with(list).unwrap()
}

/// Less its hexadecimal colours and the keys of its rules, which no one sees.
fn without_colour(svg: &str) -> String {
    let parts = Vec::from_iter(svg.split('"'));
    let is_seen = |pair: &&[&str]| !pair[1].starts_with('#') && !pair[0].ends_with("data-rule=");
    parts
        .windows(2)
        .filter(is_seen)
        .map(|pair| pair[1])
        .collect()
}

#[test]
fn no_two_kinds_differ_by_colour_alone_and_nor_does_a_marked_rule() {
    let mut seen = BTreeSet::from([without_colour(&RuleLayer::new(&rules_of([]), &[]).svg)]);
    for rule in drawn_kinds() {
        let rules = rules_of([rule]);
        for marked in [&[][..], &[0]] {
            let layer = RuleLayer::new(&rules, marked);
            assert!(seen.insert(without_colour(&layer.svg)), "{rules:?}");
            assert!(
                !layer.svg.contains("NaN") && layer.legend.len() == 1,
                "{rules:?}"
            );
        }
    }
}

#[test]
fn lines_that_stand_still_are_drawn_too() {
    for kind in [Line::Thermometer, Line::Between, Line::Renban] {
        for places in [&[(0, 0)][..], &[(0, 0), (0, 0)], &[(0, 0), (0, 1), (0, 0)]] {
            let svg = RuleLayer::new(
                &rules_of([Rule::Line {
                    kind,
                    cells: cells(places),
                }]),
                &[0],
            )
            .svg;
            assert!(svg.contains("<path") && !svg.contains("NaN"), "{svg}");
        }
    }
}

#[test]
fn clones_of_one_part_share_one_label() {
    let clone = |a: usize, b: usize| Rule::Clone {
        cells: cells(&[(a, a)]),
        copies: cells(&[(b, b)]),
    };
    let svg = RuleLayer::new(
        &rules_of([clone(0, 1), clone(2, 3), clone(4, 5), clone(3, 0)]),
        &[],
    )
    .svg;
    assert_eq!(
        [">=1<", ">=2<", ">=3<"].map(|label| svg.matches(label).count()),
        [4, 2, 0]
    );
}

#[test]
fn the_layer_has_a_margin_only_for_clues_outside() {
    let side = Side::Top(0);
    let outside = [Rule::Sandwich { side, sum: 3 }, Rule::XSum { side, sum: 3 }];
    for (count, margin, view) in [
        (0, 0.0, "0 0 360 360"),
        (1, 40.0, "-40 -40 440 440"),
        (2, 68.0, "-68 -68 496 496"),
    ] {
        let layer = RuleLayer::new(&rules_of(outside[..count].to_vec()), &[]);
        assert_eq!((layer.cell, layer.margin), (40.0, margin));
        assert!(
            layer.svg.contains(&format!("viewBox=\"{view}\"")),
            "{}",
            layer.svg
        );
        assert_eq!(layer.svg.contains("currentColor"), count > 0);
    }
}

#[test]
fn the_terminal_draws_regions_cages_and_dots_and_lists_the_rest() {
    let shape = Shape::of_size(4).unwrap();
    let regions = "AAAB ABBB CDDD CCCD".parse().unwrap();
    let rules = Rules::classic(shape).with_regions(regions).unwrap().with([
        Rule::KillerCage {
            cells: cells(&[(0, 2), (0, 3)]),
            sum: Some(7),
        },
        Rule::V([Cell::new(2, 1), Cell::new(2, 2)]),
        Rule::Line {
            kind: Line::Thermometer,
            cells: cells(&[(3, 0), (3, 1)]),
        },
    ]);
    let picture = Picture::new(&Board::empty(shape)).with_rules(Some(&rules.unwrap()));
    let expected = "    1   2   3   4
  ┏━━━━━━━━7━━┳━━━┓
1 ┃ .   . │ . ╏ . ┃
  ┃   ┏━━━━━━━┛───┃
2 ┃ . ┃ .   .   . ┃
  ┣━━━╋━━━━━━━━━━━┫
3 ┃ . ┃ . V .   . ┃
  ┃   ┗━━━━━━━┓   ┃
4 ┃ .   .   . ┃ . ┃
  ┗━━━━━━━━━━━┻━━━┛
  ┌─╍ cage: different digits add up to its number
   V  V: the two digits add up to 5
      thermometer: digits rise from the bulb
        r4c1 r4c2
";
    let text = picture.to_terminal(&|digit| digit.to_string(), false);
    assert_eq!(text, expected, "{text}");
}

#[test]
fn every_kind_at_once_lines_up_in_a_terminal_at_any_size() {
    for size in [6, 9, 16] {
        let shape = Shape::of_size(size).unwrap();
        let rules = Rules::classic(shape).with(drawn_kinds()).unwrap();
        let picture = Picture::new(&Board::empty(shape)).with_rules(Some(&rules));
        let text = picture.to_terminal(&|digit| digit.to_string(), false);
        let widths = text
            .lines()
            .skip(1)
            .take(2 * size + 1)
            .map(|line| line.chars().count());
        assert_eq!(BTreeSet::from_iter(widths).len(), 1, "{text}");
        assert!(
            drawn_kinds()
                .iter()
                .all(|rule| text.contains(rule.kind_name())),
            "{text}"
        );
    }
}

#[test]
fn a_users_words_stay_text_beside_the_rules() {
    let puzzle = Puzzle::from(Board::empty(Shape::CLASSIC))
        .with_rules(rules_of([
            Rule::Odd(Cell::new(0, 0)),
            Rule::Even(Cell::new(0, 0)),
        ]))
        .unwrap();
    let found = puzzle.explain();
    let svg = Explained::of_puzzle(&puzzle, &found).to_svg(Some("<script>"));
    assert!(svg.contains("&lt;script&gt;") && !svg.contains("<script"));
    assert!(svg.contains("a rule that the reason rests on"), "{svg}");
}
