//! Saying in `text` how the tables of a run were read.

use crate::messages;
use validoku_formats::TablePlan;
use validoku_io::stream::Batch;
use validoku_report::wording::counted;

/// More different plans than this are only counted.
const MOST_SHOWN: usize = 8;

/// Each way in which a table was read, with the first such table and the number of them.
#[derive(Default)]
pub struct Plans {
    ways: Vec<(String, String, u64)>,
    others: u64,
}

impl Plans {
    pub fn add(&mut self, batch: &Batch) {
        self.add_as(batch, TablePlan::to_string);
    }

    /// As [`add`](Self::add), with other words for a plan.
    pub fn add_as(&mut self, batch: &Batch, words: impl Fn(&TablePlan) -> String) {
        for plan in batch.chunk.plans() {
            let (way, has_room) = (words(plan), self.ways.len() < MOST_SHOWN);
            match self.ways.iter_mut().find(|known| known.0 == way) {
                Some(known) => known.2 += 1,
                None if has_room => {
                    self.ways
                        .push((way, messages::table_of(&batch.input, plan), 1))
                }
                None => self.others += 1,
            }
        }
    }

    /// A line for each, such as `Read train.csv: boards from column "puzzle"`.
    pub fn to_text(&self) -> String {
        let line = |(way, first, count): &(String, String, u64)| match count - 1 {
            0 => format!("Read {first}: {way}.\n"),
            more => format!("Read {first} and {}: {way}.\n", counted(more, "more table")),
        };
        let others = (self.others > 0).then(|| {
            format!(
                "Read {} by other columns.\n",
                counted(self.others, "more table")
            )
        });
        self.ways.iter().map(line).chain(others).collect()
    }
}
