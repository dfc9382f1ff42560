//! A rule for each key of f-puzzles, and its test.

use super::{Line, Variant, all_differ, digits, sum};

/// One rule. An outside clue lists the cells that it looks along, nearest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rule {
    /// `diagonal+`: no repeats from the bottom left to the top right.
    RisingDiagonal,
    /// `diagonal-`: no repeats from the top left to the bottom right.
    FallingDiagonal,
    /// No repeats in the windows: boxes set one cell in from the corner, and one cell apart.
    Windoku,
    /// `antiknight`: cells a knight's move apart differ.
    AntiKnight,
    /// `antiking`: cells a king's move apart differ.
    AntiKing,
    /// `disjointgroups`: the k-th cells of all regions differ.
    DisjointGroups,
    /// `nonconsecutive`: neighbours with no dot between them do not differ by 1.
    NonConsecutive,
    /// `negative` has `ratio`: neighbours with no dot are not in the ratio 2, nor in that of any black dot.
    NegativeRatio,
    /// `negative` has `difference`: neighbours with no dot differ by no white dot's value, or by 1 if there is none.
    NegativeDifference,
    /// `negative` has `xv`: neighbours with no X or V sum to neither 5 nor 10.
    NegativeXv,
    /// `givenPencilMarks`: a cell, and the digits that it may hold.
    Marks(usize, Vec<usize>),
    /// `killercage`: cells with no repeats, and perhaps their sum.
    KillerCage(Vec<usize>, Option<usize>),
    /// `extraregion`: cells with no repeats.
    ExtraRegion(Vec<usize>),
    /// `littlekillersum`: cells and their sum.
    LittleKiller(Vec<usize>, usize),
    /// `arrow`: the bulb's cells, whose digits are written one after another, and the cells that sum to that.
    Arrow(Vec<usize>, Vec<usize>),
    /// A line and its cells.
    Line(Line, Vec<usize>),
    /// `difference`: two cells, and by how much they differ.
    Difference([usize; 2], usize),
    /// `ratio`: two cells, and how many times larger one is.
    Ratio([usize; 2], usize),
    /// `xv`: two cells and their sum.
    Xv([usize; 2], usize),
    /// `odd`.
    Odd(usize),
    /// `even`.
    Even(usize),
    /// `minimum`: less than each neighbour that is not a minimum.
    Minimum(usize),
    /// `maximum`: greater than each neighbour that is not a maximum.
    Maximum(usize),
    /// `quadruple`: cells, and digits that they hold at least as often as listed.
    Quadruple(Vec<usize>, Vec<usize>),
    /// `clone`: two lists of cells with the same digits.
    Clone(Vec<usize>, Vec<usize>),
    /// `sandwichsum`: a row or column, and the sum between its lowest and highest digits.
    Sandwich(Vec<usize>, usize),
    /// `xsum`: a row or column, and the sum of as many digits as its first says.
    XSum(Vec<usize>, usize),
    /// `skyscraper`: a row or column, and how many of its digits exceed all before them.
    Skyscraper(Vec<usize>, usize),
    /// `rowindexer`: a cell whose digit is the row in which its column holds its row's number.
    RowIndexer(usize),
    /// `columnindexer`: a cell whose digit is the column in which its row holds its column's number.
    ColumnIndexer(usize),
    /// `boxindexer`: a cell whose digit is the place in its region that holds its own place's number.
    BoxIndexer(usize),
}

impl Rule {
    /// Whether a full grid keeps this rule. The regions and the other rules of `variant` can bear on what it means.
    pub fn holds(&self, variant: &Variant, grid: &[u8]) -> bool {
        let n = variant.size;
        let at = |cell: usize| usize::from(grid[cell]);
        let of = |cells: &[usize]| digits(grid, cells);
        let differ = |pairs: Vec<[usize; 2]>| pairs.iter().all(|&[a, b]| at(a) != at(b));
        let gap = |[a, b]: [usize; 2]| at(a).abs_diff(at(b));
        let in_ratio = |[a, b]: [usize; 2], k: usize| at(a) == k * at(b) || at(b) == k * at(a);
        let undotted = || {
            bare_edges(variant, |rule| match rule {
                Self::Difference(pair, _) | Self::Ratio(pair, _) => Some(*pair),
                _ => None,
            })
        };
        match self {
            Self::RisingDiagonal => {
                (0..n).all(|i| (0..i).all(|j| at((n - 1 - i) * n + i) != at((n - 1 - j) * n + j)))
            }
            Self::FallingDiagonal => (0..n).all(|i| (0..i).all(|j| at(i * n + i) != at(j * n + j))),
            Self::Windoku => windows(n).iter().all(|window| all_differ(&of(window))),
            Self::AntiKnight => differ(variant.pairs_apart(1, 2)),
            Self::AntiKing => differ(variant.pairs_apart(1, 1)) && differ(variant.edges()),
            Self::DisjointGroups => {
                let regions = variant.region_cells();
                (0..n).all(|k| {
                    let group = regions.iter().filter_map(|region| region.get(k));
                    all_differ(&Vec::from_iter(group.map(|&cell| at(cell))))
                })
            }
            Self::NonConsecutive => undotted().all(|pair| gap(pair) != 1),
            Self::NegativeRatio => {
                let used = variant.rules.iter().filter_map(|rule| match rule {
                    Self::Ratio(_, ratio) => Some(*ratio),
                    _ => None,
                });
                (used.chain([2])).all(|ratio| undotted().all(|pair| !in_ratio(pair, ratio)))
            }
            Self::NegativeDifference => {
                let used = Vec::from_iter(variant.rules.iter().filter_map(|rule| match rule {
                    Self::Difference(_, difference) => Some(*difference),
                    _ => None,
                }));
                let barred = if used.is_empty() { vec![1] } else { used };
                undotted().all(|pair| !barred.contains(&gap(pair)))
            }
            Self::NegativeXv => bare_edges(variant, |rule| match rule {
                Self::Xv(pair, _) => Some(*pair),
                _ => None,
            })
            .all(|pair| ![5, 10].contains(&sum(&of(&pair)))),
            Self::Marks(cell, allowed) => allowed.contains(&at(*cell)),
            Self::KillerCage(cells, total) => {
                all_differ(&of(cells)) && total.is_none_or(|total| sum(&of(cells)) == total)
            }
            Self::ExtraRegion(cells) => all_differ(&of(cells)),
            Self::LittleKiller(cells, total) => sum(&of(cells)) == *total,
            Self::Arrow(bulb, shaft) => {
                let written = String::from_iter(of(bulb).iter().map(usize::to_string));
                written == sum(&of(shaft)).to_string()
            }
            Self::Line(line, cells) => line.holds(variant, grid, cells),
            Self::Difference(pair, difference) => gap(*pair) == *difference,
            Self::Ratio(pair, ratio) => in_ratio(*pair, *ratio),
            Self::Xv(pair, total) => sum(&of(pair)) == *total,
            Self::Odd(cell) => at(*cell) % 2 == 1,
            Self::Even(cell) => at(*cell) % 2 == 0,
            Self::Minimum(cell) => neighbours(variant, *cell)
                .all(|next| variant.rules.contains(&Self::Minimum(next)) || at(*cell) < at(next)),
            Self::Maximum(cell) => neighbours(variant, *cell)
                .all(|next| variant.rules.contains(&Self::Maximum(next)) || at(*cell) > at(next)),
            Self::Quadruple(cells, wanted) => {
                let times = |list: &[usize], digit| list.iter().filter(|&d| d == digit).count();
                (wanted.iter()).all(|digit| times(&of(cells), digit) >= times(wanted, digit))
            }
            Self::Clone(cells, copy) => of(cells) == of(copy),
            Self::Sandwich(cells, total) => {
                let digits = of(cells);
                let parts = Vec::from_iter(digits.split(|&digit| digit == 1 || digit == n));
                parts.len() == 3 && sum(parts[1]) == *total
            }
            Self::XSum(cells, total) => sum(&of(&cells[..at(cells[0])])) == *total,
            Self::Skyscraper(cells, seen) => {
                let d = of(cells);
                let is_seen = |&i: &usize| d[..i].iter().all(|&before| before < d[i]);
                (0..d.len()).filter(is_seen).count() == *seen
            }
            Self::RowIndexer(cell) => at((at(*cell) - 1) * n + cell % n) == cell / n + 1,
            Self::ColumnIndexer(cell) => at(cell / n * n + at(*cell) - 1) == cell % n + 1,
            Self::BoxIndexer(cell) => variant.region_cells().iter().all(|region| {
                let place = region.iter().position(|other| other == cell);
                place.is_none_or(|place| at(region[at(*cell) - 1]) == place + 1)
            }),
        }
    }
}

/// The edges on which no rule puts the mark that `mark_of` finds.
fn bare_edges(
    variant: &Variant,
    mark_of: impl Fn(&Rule) -> Option<[usize; 2]>,
) -> impl Iterator<Item = [usize; 2]> {
    let marked = Vec::from_iter(variant.rules.iter().filter_map(mark_of));
    let edges = variant.edges().into_iter();
    edges.filter(move |&[a, b]| !marked.contains(&[a, b]) && !marked.contains(&[b, a]))
}

fn neighbours(variant: &Variant, cell: usize) -> impl Iterator<Item = usize> {
    let edges = variant.edges().into_iter();
    (edges.filter(move |pair| pair.contains(&cell))).map(move |[a, b]| a + b - cell)
}

/// As many windows as fit with a margin of one cell all round.
fn windows(n: usize) -> Vec<Vec<usize>> {
    let first_box = &Variant::classic(n).region_cells()[0];
    let (tall, wide) = (first_box[n - 1] / n + 1, first_box[n - 1] % n + 1);
    let mut windows = Vec::new();
    for top in (1..n - tall).step_by(tall + 1) {
        for left in (1..n - wide).step_by(wide + 1) {
            windows.push(first_box.iter().map(|i| i + top * n + left).collect());
        }
    }
    windows
}
