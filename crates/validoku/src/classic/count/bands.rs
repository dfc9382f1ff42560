//! Counts solutions without visiting them.
//!
//! Say which three digits each box has in each of its columns: a [`Trio`] for each stack. Then the three bands no
//! longer depend on one another, and the solutions are the product of the ways to fill each. So
//!
//! ```text
//!   solutions = the sum, over a trio for each stack, of  ways(band 1) * ways(band 2) * ways(band 3)
//! ```
//!
//! A band's ways depend only on its own three partitions, which many trios share, so they come from a table. The table
//! is made anew for each trio of the first stack, which keeps it small, and lets threads take those trios in turn.

use super::partitions::{Fits, Partition, Trio, partitions, trios};
use crate::budget::Deadline;
use crate::classic::Candidates;
use crate::classic::deduce::BoxCells;
use crate::vector::dispatch;
use crate::{OutOfBudget, SimdLevel};
use std::array::from_fn;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

/// The most entries of a table, at two bytes each.
const MAX_ENTRIES: u64 = 1 << 20;
/// Work that takes several times as long as starting a thread.
const WORTH_A_THREAD: u64 = 1_000_000;

/// A position, ready to be counted. Its stacks are in order of size, and it may be transposed.
pub(super) struct Bands {
    /// By band and stack.
    fits: [[Fits; 3]; 3],
    /// For each band, with the boxes in the order of the stacks.
    across: [Vec<Trio>; 3],
    /// For each stack.
    down: [Vec<Trio>; 3],
    work: u64,
}

impl Bands {
    /// `None` if that would take too much memory, or more than about `max_work` cycles of a CPU.
    pub(super) fn within(position: &Candidates, max_work: u64) -> Option<Self> {
        // By way, line of boxes and box. The second way is the transposed board.
        let cells: [[[BoxCells<u16>; 3]; 3]; 2] = [(9, 1), (1, 9)].map(|(down, along)| {
            let cell = |row: usize, column: usize| position[down * row + along * column];
            from_fn(|line| from_fn(|i| from_fn(|r| from_fn(|c| cell(3 * line + r, 3 * i + c)))))
        });
        let lists = cells.map(|way| way.map(|line| line.map(|cells| partitions(&cells))));
        let pairs = |[first, second, _]: &[Vec<Partition>; 3]| (first.len() * second.len()) as u64;
        if lists.iter().flatten().map(pairs).sum::<u64>() > max_work {
            return None;
        }
        let mut trios = (lists.each_ref()).map(|way| way.each_ref().map(trios));

        let plans = [0, 1].map(|way| {
            let mut stacks = [0, 1, 2];
            stacks.sort_by_key(|&stack| trios[1 - way][stack].len());
            let down = stacks.map(|stack| (&lists[1 - way][stack], trios[1 - way][stack].len()));
            Some((work_of(&trios[way], down)?, way, stacks))
        });
        let (work, way, stacks) = plans.into_iter().flatten().min()?;
        let entries = |i: usize| lists[0][i / 3][i % 3].len() * lists[1][i % 3][i / 3].len();
        if work > max_work || (0..9).any(|i| entries(i) as u64 > MAX_ENTRIES) {
            return None;
        }
        let fits = |band: usize, stack: usize| {
            let (across, down) = (&lists[way][band][stack], &lists[1 - way][stack][band]);
            Fits::new(&cells[way][band][stack], across, down)
        };
        let in_order = |trio: &Trio| stacks.map(|stack| trio[stack]);
        Some(Self {
            fits: from_fn(|band| stacks.map(|stack| fits(band, stack))),
            across: from_fn(|band| trios[way][band].iter().map(in_order).collect()),
            down: stacks.map(|stack| std::mem::take(&mut trios[1 - way][stack])),
            work,
        })
    }

    /// The number of solutions, or `limit` if there are more.
    pub(super) fn count(
        &self,
        level: SimdLevel,
        limit: u64,
        deadline: &Deadline,
    ) -> Result<u64, OutOfBudget> {
        let (next, found) = (AtomicUsize::new(0), AtomicU64::new(0));
        let helpers = (self.work / WORTH_A_THREAD).min(self.down[0].len() as u64);
        deadline.share_out(helpers as usize, &|| {
            let mut tables: [Ways; 3] = from_fn(|band| Ways::new(self, band));
            while found.load(Relaxed) < limit
                && let Some(first) = self.down[0].get(next.fetch_add(1, Relaxed))
            {
                deadline.check()?;
                let more = dispatch!(level, _simd => self.count_under(first, &mut tables));
                let _ = found.fetch_update(Relaxed, Relaxed, |n| Some(n.saturating_add(more)));
            }
            Ok(())
        })?;
        Ok(found.into_inner().min(limit))
    }

    /// The solutions with this trio in the first stack. A band has at most 1,728 ways, so nothing overflows.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count_under(&self, first: &Trio, tables: &mut [Ways; 3]) -> u64 {
        for (table, &partition) in tables.iter_mut().zip(first) {
            table.fix_first_box(partition);
        }
        let [top, middle, bottom] = tables;
        let mut found = 0;
        for &[a, b, c] in &self.down[1] {
            if top.has_any(a) && middle.has_any(b) && bottom.has_any(c) {
                let rows = top.row(a).iter().zip(middle.row(b)).zip(bottom.row(c));
                for ((&a, &b), &c) in rows {
                    found += u64::from(u32::from(a) * u32::from(b)) * u64::from(c);
                }
            }
        }
        found
    }
}

/// A rough count of cycles, given each stack's partitions and number of trios. `None` if a table would be too large.
fn work_of(across: &[Vec<Trio>; 3], down: [(&[Vec<Partition>; 3], usize); 3]) -> Option<u64> {
    let [first, second, third] = down.map(|(_, trios)| trios as u64);
    let mut each = second * (third / 2 + 8);
    for (band, trios) in across.iter().enumerate() {
        let [_, rows, width] = down.map(|(lists, _)| lists[band].len() as u64);
        if rows * third.max(width) > MAX_ENTRIES {
            return None;
        }
        // About a quarter of all pairs of partitions fit.
        let additions = rows / 4 * (width / 16 + 8) + rows;
        each += trios.len() as u64 * (1 + additions / 4) + rows * third;
    }
    Some(first * each)
}

/// The ways to fill one band, given its first box's partition down. A row is a partition of its second box.
struct Ways<'a> {
    bands: &'a Bands,
    band: usize,
    first_box: Option<u16>,
    rows: Vec<Row>,
    /// In each row, for each partition of the third box.
    by_partition: Vec<u16>,
    /// In each row, for each trio of the third stack.
    by_trio: Vec<u16>,
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Empty,
    ByPartition,
    ByTrio,
}

impl<'a> Ways<'a> {
    fn new(bands: &'a Bands, band: usize) -> Self {
        let [_, rows, width] = bands.fits[band].each_ref().map(Fits::width);
        Self {
            bands,
            band,
            first_box: None,
            rows: vec![Row::Empty; rows],
            by_partition: vec![0; rows * width],
            by_trio: vec![0; rows * bands.down[2].len()],
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn fix_first_box(&mut self, partition: u16) {
        if self.first_box.replace(partition) == Some(partition) {
            return;
        }
        let [first, second, third] = &self.bands.fits[self.band];
        self.rows.fill(Row::Empty);
        self.by_partition.fill(0);
        for &[a, b, c] in &self.bands.across[self.band] {
            if first.of(a)[usize::from(partition)] == 0 {
                continue;
            }
            let added = third.of(c);
            for (row, &fits) in second.of(b).iter().enumerate() {
                if fits != 0 {
                    self.rows[row] = Row::ByPartition;
                    for (ways, more) in self.by_partition[row * added.len()..].iter_mut().zip(added)
                    {
                        *ways += more;
                    }
                }
            }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn has_any(&self, row: u16) -> bool {
        self.rows[usize::from(row)] != Row::Empty
    }

    /// The ways for each trio of the third stack.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn row(&mut self, row: u16) -> &[u16] {
        let (row, trios) = (usize::from(row), &self.bands.down[2]);
        let by_trio = &mut self.by_trio[row * trios.len()..][..trios.len()];
        if std::mem::replace(&mut self.rows[row], Row::ByTrio) != Row::ByTrio {
            let by_partition = &self.by_partition[row * self.bands.fits[self.band][2].width()..];
            for (ways, trio) in by_trio.iter_mut().zip(trios) {
                *ways = by_partition[usize::from(trio[self.band])];
            }
        }
        by_trio
    }
}
