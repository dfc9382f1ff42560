use super::{Line, Rule, Variant};
use crate::Grid;

/// ```text
/// 534 678 912
/// 672 195 348
/// 198 342 567
/// 859 761 423 ...
/// ```
const GRID: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

#[test]
fn each_rule_tells_a_grid_that_keeps_it_from_one_that_does_not() {
    use Line::*;
    let line = |kind, cells: &[usize]| Rule::Line(kind, cells.to_vec());
    let row = || Vec::from_iter(0..9);
    let kept_and_broken = [
        [vec![5, 6], vec![6]].map(|digits| Rule::Marks(0, digits)),
        [vec![0, 1], vec![2, 2]].map(|cells| Rule::KillerCage(cells, Some(8))),
        [vec![0, 1], vec![0, 14]].map(Rule::ExtraRegion),
        [10, 11].map(|sum| Rule::LittleKiller(vec![0, 14], sum)),
        [vec![7, 8], vec![8, 7]].map(|pill| Rule::Arrow(pill, vec![0, 4])),
        [&[1, 2, 3][..], &[0, 14]].map(|cells| line(Thermometer, cells)),
        [[0, 14], [0, 1]].map(|cells| line(SlowThermometer, &cells)),
        [[0, 1, 14], [0, 1, 2]].map(|cells| line(Palindrome, &cells)),
        [[0, 2, 1], [0, 14, 1]].map(|cells| line(Between, &cells)),
        [[0, 1, 2], [1, 2, 3]].map(|cells| line(Renban, &cells)),
        [[6, 7], [0, 6]].map(|cells| line(Whispers(None), &cells)),
        [&[1, 2, 4][..], &[1, 2, 4, 0]].map(|cells| line(RegionSum, cells)),
        [[1, 2, 4], [2, 1, 3]].map(|cells| line(Entropic, &cells)),
        [[0, 1, 2], [1, 2, 3]].map(|cells| line(Modular, &cells)),
        [[0, 1, 4], [0, 4, 2]].map(|cells| line(Nabner, &cells)),
        [[0, 5, 1], [0, 4, 1]].map(|cells| line(Zipper, &cells)),
        [[0, 5, 1], [0, 4, 1]].map(|cells| line(DoubleArrow, &cells)),
        [[0, 1, 6], [0, 1, 5]].map(|cells| line(Lockout, &cells)),
        [2, 1].map(|by| Rule::Difference([0, 1], by)),
        [2, 3].map(|by| Rule::Ratio([7, 8], by)),
        [10, 5].map(|sum| Rule::Xv([2, 3], sum)),
        [0, 2].map(Rule::Odd),
        [2, 0].map(Rule::Even),
        [1, 2].map(Rule::Minimum),
        [6, 5].map(Rule::Maximum),
        [vec![5, 7], vec![5, 5]].map(|digits| Rule::Quadruple(vec![0, 1, 9, 10], digits)),
        [14, 15].map(|copy| Rule::Clone(vec![0], vec![copy])),
        [0, 10].map(|sum| Rule::Sandwich(row(), sum)),
        [25, 18].map(|sum| Rule::XSum(row(), sum)),
        [5, 4].map(|seen| Rule::Skyscraper(row(), seen)),
        [7, 0].map(Rule::RowIndexer),
        [18, 0].map(Rule::ColumnIndexer),
        [29, 0].map(Rule::BoxIndexer),
    ];
    let grid = Grid::from_line(GRID).cells;
    let variant = Variant::classic(9);
    assert!(variant.is_solved_by(&grid));
    let [kept, broken] = [0, 1].map(|i| kept_and_broken.iter().map(move |pair| &pair[i]));
    let wrong = (kept.filter(|rule| !rule.holds(&variant, &grid)))
        .chain(broken.filter(|rule| rule.holds(&variant, &grid)));
    assert_eq!(Vec::from_iter(wrong), [&Rule::Odd(0); 0]);
}

#[test]
fn the_rules_of_the_whole_grid_leave_the_known_numbers_of_4x4_grids() {
    let rows = (0..256_usize).map(|code| [0, 2, 4, 6].map(|shift| (code >> shift & 3) as u8 + 1));
    let rows = Vec::from_iter(rows.filter(|row| (1..=4).all(|digit| row.contains(&digit))));
    let squares = (0..24_usize.pow(4)).map(|code| [1, 24, 576, 13824].map(|k| rows[code / k % 24]));
    let classic = Variant::classic(4);
    let grids = squares.map(|rows| rows.concat());
    let grids = Vec::from_iter(grids.filter(|grid| classic.is_solved_by(grid)));
    let count = |rules: &[Rule]| {
        let keeps_all = |grid: &&Vec<u8>| rules.iter().all(|rule| rule.holds(&classic, grid));
        grids.iter().filter(keeps_all).count()
    };
    assert_eq!(count(&[]), 288);
    assert_eq!(count(&[Rule::RisingDiagonal, Rule::FallingDiagonal]), 48);
    assert_eq!(count(&[Rule::DisjointGroups]), 168);
    assert_eq!(count(&[Rule::AntiKnight]), 24);
    assert_eq!(count(&[Rule::AntiKing]), 0);
    assert_eq!(count(&[Rule::NonConsecutive]), 0);
}
