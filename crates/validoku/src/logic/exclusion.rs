//! Aligned pair and triplet exclusion: rows 21 and 23 of the scale.
//!
//! List every way to fill two or three *base* cells. Strike out those that repeat a digit in a unit, and those that
//! take all the candidates of an *excluder*, a small cell that sees every base cell. A candidate in no way left goes.

use super::masks::{has_more_than, has_two_to, members};
use super::step::Pattern;
use super::{Position, Step, Technique};
use crate::digits::set_bits;
use crate::shape::MAX_SIZE;
use std::array::from_fn;

/// With no more blanks than this, the rows for sets have left nothing to find within one unit.
const SETTLED_BY_SETS: usize = 9;
/// The digits that one entry of [`Search::within`] stands for.
const DIGITS_A_TABLE: usize = 5;

/// The first exclusion with `N` base cells, in a position where the rows before it find nothing.
pub(super) fn find<const N: usize>(position: &Position) -> Option<Step> {
    let cells = 0..position.layout.cell_count();
    let blanks = Vec::from_iter(cells.filter(|&cell| position.candidates(cell) != 0));
    match blanks.len() {
        ..=64 => Search::<N, 1>::new(position, blanks).run(),
        _ => Search::<N, { (MAX_SIZE * MAX_SIZE).div_ceil(64) }>::new(position, blanks).run(),
    }
}

/// Some blanks, by their index in [`Search::blanks`].
#[derive(Clone, Copy, PartialEq)]
struct Blanks<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Blanks<WORDS> {
    const NONE: Self = Self([0; WORDS]);

    fn only(index: usize) -> Self {
        Self(from_fn(|word| {
            u64::from(word == index / 64) << (index % 64)
        }))
    }

    fn below(index: usize) -> Self {
        Self(from_fn(|word| {
            !u64::MAX.unbounded_shl(index.saturating_sub(64 * word) as u32)
        }))
    }

    fn and(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }

    fn or(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }

    fn less(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & !other.0[word]))
    }

    fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&bits| bits != 0)?;
            let bit = set_bits(self.0[word]).next()?;
            self.0[word] ^= 1 << bit;
            Some(64 * word + bit)
        })
    }
}

struct Search<'a, const N: usize, const WORDS: usize> {
    position: &'a Position<'a>,
    blanks: Vec<usize>,
    /// Those with few enough candidates to be excluders.
    small: Blanks<WORDS>,
    /// For each blank, those that it sees.
    seen: Vec<Blanks<WORDS>>,
    /// For each unit, its blanks.
    in_unit: Vec<Blanks<WORDS>>,
    /// For each run of a few digits and each set of them, the small blanks with no other digit of the run.
    within: Vec<[Blanks<WORDS>; 1 << DIGITS_A_TABLE]>,
}

impl<'a, const N: usize, const WORDS: usize> Search<'a, N, WORDS> {
    fn new(position: &'a Position, blanks: Vec<usize>) -> Self {
        let layout = position.layout;
        let mut in_unit = vec![Blanks::NONE; layout.unit_count()];
        let (mut small, mut having) = (Blanks::NONE, [Blanks::NONE; MAX_SIZE]);
        for (index, &cell) in blanks.iter().enumerate() {
            let own = Blanks::only(index);
            for unit in layout.units_of(cell) {
                in_unit[unit] = in_unit[unit].or(own);
            }
            if has_two_to(position.candidates(cell), N) {
                small = small.or(own);
                members(position.candidates(cell))
                    .for_each(|digit| having[digit] = having[digit].or(own));
            }
        }
        let seen_from = |(index, &cell)| {
            let [block, row, column] = layout.units_of(cell).map(|unit| in_unit[unit]);
            block.or(row).or(column).less(Blanks::only(index))
        };
        let table = |having: &[Blanks<WORDS>]| {
            let mut table = [small; 1 << DIGITS_A_TABLE];
            for digits in (0..table.len() - 1).rev() {
                let missing = digits.trailing_ones() as usize;
                table[digits] = table[digits | 1 << missing].less(having[missing]);
            }
            table
        };
        let runs = having
            .chunks(DIGITS_A_TABLE)
            .take(layout.size.div_ceil(DIGITS_A_TABLE));
        Self {
            position,
            small,
            seen: blanks.iter().enumerate().map(seen_from).collect(),
            within: runs.map(table).collect(),
            blanks,
            in_unit,
        }
    }

    /// The blanks that see two or more of these.
    fn seeing_two(&self, excluders: Blanks<WORDS>) -> Blanks<WORDS> {
        let (mut once, mut twice) = (Blanks::NONE, Blanks::NONE);
        for seen in excluders.iter().map(|excluder| self.seen[excluder]) {
            (once, twice) = (once.or(seen), twice.or(once.and(seen)));
        }
        twice
    }

    /// The blanks that may be the third base cell, less those that make a triplet which an earlier pair has tried.
    fn thirds(&self, first: usize, second: usize) -> Blanks<WORDS> {
        let near = self.seen[first].or(self.seen[second]).and(self.small);
        [(first, second), (second, first)]
            .into_iter()
            .fold(near, |thirds, (own, other)| {
                let has =
                    |blanks: Blanks<WORDS>, index| blanks.and(Blanks::only(index)) != Blanks::NONE;
                let tried = match (has(self.small, own), has(self.seen[own], other)) {
                    (true, true) => Blanks::below(own),
                    (true, false) => Blanks::below(own).and(self.seen[own]),
                    (false, _) => Blanks::NONE,
                };
                thirds.less(tried).less(Blanks::only(own))
            })
    }

    fn run(&self) -> Option<Step> {
        let layout = self.position.layout;

        for second in 0..self.blanks.len() {
            let seen = self.seen[second].and(self.small);
            for first in self.seeing_two(seen).and(Blanks::below(second)).iter() {
                let common = self.seen[first].and(seen);
                if N == 2 {
                    match self.try_base(from_fn(|turn| [first, second][turn]), common) {
                        None => continue,
                        found => return found,
                    }
                }
                let steps = self
                    .seeing_two(common)
                    .and(self.thirds(first, second))
                    .iter()
                    .filter_map(|third| {
                        let base = from_fn(|turn| [first, second, third][turn]);
                        Some((
                            self.blanks[third],
                            self.try_base(base, common.and(self.seen[third]))?,
                        ))
                    });
                let turn = |&(third, _): &(usize, Step)| {
                    let [first, second] =
                        [first, second].map(|index| layout.peers(self.blanks[index]));
                    first.chain(second).position(|peer| peer == third)
                };
                if let Some((_, step)) = steps.min_by_key(turn) {
                    return Some(step);
                }
            }
        }
        None
    }

    /// Rules out the many bases that can give only what an earlier row would have found.
    #[inline(always)]
    fn try_base(&self, base: [usize; N], common: Blanks<WORDS>) -> Option<Step> {
        let (position, layout) = (self.position, self.position.layout);
        let cells = base.map(|index| self.blanks[index]);
        let digits = cells
            .iter()
            .fold(0, |all, &cell| all | position.candidates(cell) as usize);
        let excluders = self
            .within
            .iter()
            .enumerate()
            .fold(common, |excluders, (run, table)| {
                excluders.and(table[(digits >> (run * DIGITS_A_TABLE)) % table.len()])
            });
        // With one excluder it would be a set or a wing.
        excluders.iter().nth(1)?;
        let all = base
            .iter()
            .fold(excluders, |all, &index| all.or(Blanks::only(index)));
        let holds_all = |&unit: &usize| {
            all.less(self.in_unit[unit]) == Blanks::NONE
                && !has_more_than(position.blanks()[unit], SETTLED_BY_SETS)
        };
        if layout.units_of(cells[0]).iter().any(holds_all) {
            return None;
        }
        self.exclude(cells, excluders)
    }

    fn exclude(&self, base: [usize; N], excluders: Blanks<WORDS>) -> Option<Step> {
        let (position, layout) = (self.position, self.position.layout);
        let own = base.map(|cell| position.candidates(cell));
        let excluders = || excluders.iter().map(|index| self.blanks[index]);

        // The digits that the last base cell cannot take once the others have taken these.
        let barred = |taken: u32| {
            let rests = excluders().map(|cell| position.candidates(cell) & !taken);
            rests.fold(0, |barred, rest| match rest {
                0 => u32::MAX,
                _ if rest.is_power_of_two() => barred | rest,
                _ => barred,
            })
        };
        let clashes = |a: usize, b: usize| {
            if layout.sees(base[a], base[b]) {
                u32::MAX
            } else {
                0
            }
        };
        let (first_last, first_middle, middle_last) =
            (clashes(0, N - 1), clashes(0, 1), clashes(1, N - 1));
        let mut kept = [0; N];
        for first in members(own[0]).map(|digit| 1 << digit) {
            // A pair has no middle cell, and so one way to fill it.
            let middles = if N == 2 {
                first
            } else {
                own[1] & !(first & first_middle)
            };
            for middle in members(middles).map(|digit| 1 << digit) {
                let repeats = first & first_last | middle & middle_last;
                let last = own[N - 1] & !repeats & !barred(first | middle);
                if last != 0 {
                    kept[0] |= first;
                    kept[N - 2] |= middle;
                    kept[N - 1] |= last;
                }
            }
        }
        if kept == own {
            return None;
        }
        let value = [
            (Technique::AlignedPairExclusion, 62),
            (Technique::AlignedTripletExclusion, 75),
        ][N - 2];
        let targets = base.iter().zip(kept).map(|(&cell, kept)| (cell, !kept));
        position.removal(value, targets, || {
            let pattern = Pattern::Exclusion {
                base: layout.named(base.iter().copied()),
                excluders: layout.named(excluders()),
            };
            (base.iter().copied().chain(excluders()).collect(), pattern)
        })
    }
}
