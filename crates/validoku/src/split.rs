//! The choice of a group's part in a split, which `docs/datasets.md` defines. Users split shards apart and years
//! apart, so it can never change.

use crate::splitmix::hash;

/// A division of boards into parts by their [group keys](crate::Group::key), the same in every release.
///
/// ```
/// use validoku::{Board, Split};
///
/// let train_and_test = Split::new(&[80.0, 20.0], 0).unwrap();
/// let puzzle: Board = "..3. 4... ..1. ...2".parse()?;
/// let part = train_and_test.part_of(puzzle.group().key);
/// assert_eq!(train_and_test.part_of(puzzle.disguise(7, 0).group().key), part);
/// # Ok::<(), validoku::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Split {
    /// The running sums of the shares.
    bounds: Vec<f64>,
    seed: u64,
}

impl Split {
    /// A part for each share, of a size in proportion to it. `None` unless there are shares, each is above zero, and
    /// their sum is finite.
    pub fn new(shares: &[f64], seed: u64) -> Option<Self> {
        let add = |sum: &mut f64, share: &f64| {
            *sum += share;
            Some(*sum)
        };
        let bounds: Vec<f64> = shares.iter().scan(0.0, add).collect();
        let is_sound = bounds.last()?.is_finite() && shares.iter().all(|&share| share > 0.0);
        is_sound.then_some(Self { bounds, seed })
    }

    /// The index of the share that the boards with this key go to.
    pub fn part_of(&self, key: u64) -> usize {
        let last = self.bounds.len() - 1;
        // A double holds 53 bits exactly.
        let fraction = (hash([self.seed, key]) >> 11) as f64 / (1u64 << 53) as f64;
        let point = fraction * self.bounds[last];
        self.bounds[..last].partition_point(|&bound| bound <= point)
    }
}
