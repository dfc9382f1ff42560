//! Aligned pair and triplet exclusion: rows 21 and 23 of the scale.
//!
//! List every way to fill two or three *base* cells. Strike out those that repeat a digit in a unit, and those that
//! take all the candidates of an *excluder*, a small cell that sees every base cell. A candidate in no way left goes.

use super::masks::{has_two_to, members};
use super::step::Pattern;
use super::{Position, Step, Technique};
use crate::digits::set_bits;
use crate::shape::MAX_SIZE;

/// The first exclusion with `N` base cells.
pub(super) fn find<const N: usize>(position: &Position) -> Option<Step> {
    let candidates = position.all_candidates();
    let small = (0..candidates.len()).filter(|&cell| has_two_to(candidates[cell], N));
    let small = Vec::from_iter(small);
    match small.len() {
        ..=64 => Search::<N, 1>::new(position, small).run(),
        _ => Search::<N, { (MAX_SIZE * MAX_SIZE).div_ceil(64) }>::new(position, small).run(),
    }
}

/// Some of the small cells, by their index in [`Search::small`].
#[derive(Clone, Copy)]
struct Excluders<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Excluders<WORDS> {
    fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    fn iter(self) -> impl Iterator<Item = usize> {
        (0..WORDS).flat_map(move |word| set_bits(self.0[word]).map(move |bit| 64 * word + bit))
    }

    /// The scale asks for two, though one can be enough.
    fn are_enough(self) -> bool {
        self.iter().nth(1).is_some()
    }
}

struct Search<'a, const N: usize, const WORDS: usize> {
    position: &'a Position<'a>,
    /// The cells with few enough candidates to be excluders.
    small: Vec<usize>,
    /// For each cell, those of them that it sees.
    seen: Vec<Excluders<WORDS>>,
}

impl<'a, const N: usize, const WORDS: usize> Search<'a, N, WORDS> {
    fn new(position: &'a Position, small: Vec<usize>) -> Self {
        let mut seen = vec![Excluders([0; WORDS]); position.layout.cell_count()];
        for (index, &cell) in small.iter().enumerate() {
            for peer in position.layout.peers(cell) {
                seen[peer].0[index / 64] |= 1 << (index % 64);
            }
        }
        Self {
            position,
            small,
            seen,
        }
    }

    fn run(&self) -> Option<Step> {
        let (position, layout) = (self.position, self.position.layout);
        let is_base =
            |&cell: &usize| position.candidates(cell) != 0 && self.seen[cell].are_enough();
        let bases = Vec::from_iter((0..layout.cell_count()).filter(is_base));
        bases.iter().enumerate().find_map(|(turn, &second)| {
            bases[..turn].iter().find_map(|&first| {
                let common = self.seen[first].and(self.seen[second]);
                if !common.are_enough() {
                    return None;
                } else if N == 2 {
                    return self.try_base(&[first, second], common);
                }
                let others = layout
                    .peers(second)
                    .filter(|&peer| !layout.sees(peer, first));
                layout.peers(first).chain(others).find_map(|third| {
                    let common = common.and(self.seen[third]);
                    let is_new = third != first && third != second;
                    let fits = is_new && has_two_to(position.candidates(third), N);
                    (fits && common.are_enough())
                        .then(|| self.try_base(&[first, second, third], common))?
                })
            })
        })
    }

    fn try_base(&self, base: &[usize], common: Excluders<WORDS>) -> Option<Step> {
        let (position, layout) = (self.position, self.position.layout);
        let own: [u32; N] = std::array::from_fn(|index| position.candidates(base[index]));
        let in_base = own.iter().fold(0, |all, digits| all | digits);
        let excluders = || {
            let cells = common.iter().map(|index| self.small[index]);
            cells.filter(|&cell| position.candidates(cell) & !in_base == 0)
        };
        excluders().next()?;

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
