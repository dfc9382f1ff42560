//! How many records go in a batch: enough to fill the vector lanes, and few enough to share out.

use super::Workers;
use std::time::Duration;
use validoku::Shape;

/// How long a batch should take. The lanes run half empty at the end of each, so it must not be short.
const TARGET: Duration = Duration::from_millis(40);
/// The boards of a batch stay in the second-level cache, beside the text that they came from.
const CACHED_BYTES: usize = 168 << 10;
/// An allowance for a record's place, its result and a message.
const BYTES_BESIDE_CELLS: usize = 48;

/// What a board is expected to cost, until the first have been timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// A pass over its cells.
    Scan,
    /// A search for a solution or two: quick up to 9x9, and perhaps long beyond.
    Search,
    /// Perhaps long at any size.
    Long,
}

/// How the work on a batch went.
#[derive(Clone, Copy, Debug)]
pub struct Lap {
    pub(super) time: Duration,
    /// Whether its output outgrew its share of memory.
    pub(super) overflowed: bool,
}

/// The size of the next batch of one input.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    effort: Effort,
    alone: bool,
    bytes: usize,
    shape: Option<Shape>,
    records: usize,
    most: usize,
    /// How many fit in memory with as much text as the latest had.
    with_text: usize,
}

impl Pace {
    /// Starts with one record, which tells the size of the rest.
    pub(super) fn new(effort: Effort, workers: &Workers) -> Self {
        let bytes = workers.bytes_per_job();
        Self {
            effort,
            alone: workers.threads() == 1,
            bytes,
            shape: None,
            records: 1,
            most: records_within(bytes, 25 * 25),
            with_text: usize::MAX,
        }
    }

    pub(super) fn effort(&self) -> Effort {
        self.effort
    }

    pub(super) fn records(&self) -> usize {
        self.records.min(self.with_text)
    }

    pub(super) fn learn_text(&mut self, records: usize, text_bytes: usize) {
        let fit = self.bytes.saturating_mul(records).checked_div(text_bytes);
        self.with_text = fit.map_or(usize::MAX, |fit| fit.max(1));
    }

    /// Under variant rules, a search may be long at any size.
    pub(super) fn learn_of_rules(&mut self) {
        if self.effort == Effort::Search {
            (self.effort, self.records) = (Effort::Long, 1);
        }
    }

    pub(super) fn learn_shape(&mut self, shape: Shape) {
        if self.shape.replace(shape).is_some() {
            return;
        }
        self.most = records_within(self.bytes, shape.cell_count());
        self.records = self.most.min(match self.effort {
            Effort::Scan => usize::MAX,
            Effort::Search if shape.size() <= 9 && self.alone => 1024,
            Effort::Search if shape.size() <= 9 => 64,
            Effort::Search | Effort::Long => 1,
        });
    }

    /// Grows by doubling, since a few quick boards say little about the next, and shrinks at once.
    pub(super) fn learn_time(&mut self, records: usize, lap: Lap) {
        if lap.overflowed {
            self.most = self.most.min(records / 2).max(1);
        }
        let in_time = records as f64 * TARGET.div_duration_f64(lap.time);
        let grown = self.records.max(2 * records);
        self.records = grown.min(in_time as usize).clamp(1, self.most);
    }
}

/// A record may have a label beside its board.
fn records_within(bytes: usize, cells: usize) -> usize {
    let in_memory = bytes / (2 * cells + BYTES_BESIDE_CELLS);
    in_memory.min(CACHED_BYTES / cells).max(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pace(effort: Effort, size: usize) -> Pace {
        let workers = Workers::new(2.try_into().ok(), Duration::MAX);
        let mut pace = Pace::new(effort, &workers);
        pace.learn_shape(Shape::of_size(size).unwrap());
        pace
    }

    fn settle(pace: &mut Pace, per_board: Duration, overflowed: bool) -> usize {
        for _ in 0..20 {
            let time = per_board * pace.records() as u32;
            pace.learn_time(pace.records(), Lap { time, overflowed });
        }
        pace.records()
    }

    #[test]
    fn boards_that_may_be_slow_start_one_at_a_time() {
        assert_eq!(pace(Effort::Search, 25).records(), 1);
        assert_eq!(pace(Effort::Long, 9).records(), 1);
        assert!(pace(Effort::Scan, 9).records() > 1000);
    }

    #[test]
    fn the_size_follows_the_cost() {
        let mut pace = pace(Effort::Long, 9);
        assert_eq!(
            settle(&mut pace, Duration::from_micros(1), false),
            pace.most
        );
        assert!((39..=40).contains(&settle(&mut pace, Duration::from_millis(1), false)));
        assert_eq!(settle(&mut pace, Duration::from_secs(1), false), 1);
    }

    #[test]
    fn long_records_shrink_the_batch_while_they_last() {
        let mut pace = pace(Effort::Scan, 9);
        pace.learn_text(2, pace.bytes / 5);
        assert_eq!(pace.records(), 10);
        pace.learn_text(10, 0);
        assert_eq!(pace.records(), pace.most);
    }

    #[test]
    fn large_output_shrinks_the_batch() {
        let mut pace = pace(Effort::Scan, 9);
        assert_eq!(settle(&mut pace, Duration::from_micros(1), true), 1);
    }
}
