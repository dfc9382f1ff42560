//! One leaf column of a Parquet file, a batch of rows at a time.

use super::buffer::Copies;
use super::exact;
use super::pages::Pages;
use super::problems::{damaged, row_too_large, undecodable};
use super::scalar::Meaning;
use super::schema::Leaf;
use super::values::Values;
use crate::json_text::Json;
use crate::limits::RECORD_BYTES;
use crate::problem::Problem;
use crate::unwrap::guarded::guarded;
use crate::unwrap::memory::{Lease, MemoryBudget};
use crate::value::{Node, Value};
use std::ops::Range;

/// The buffers in the library's decoders.
const READER_BYTES: usize = 12 << 10;
/// What the allocator adds to a string or a list.
const ALLOCATION_BYTES: usize = 32;

pub struct Column {
    leaf: Leaf,
    values: Values,
    definitions: Vec<i16>,
    repetitions: Vec<i16>,
    /// The first level and the first value of each row, and of one past the last.
    rows: Vec<(usize, usize)>,
    rows_left: u64,
    copies: Copies,
    /// For the largest batch so far, since its vectors keep their room.
    batch_lease: Lease,
    /// For the largest row so far, as a [`Node`].
    node_lease: Lease,
    problem: Option<Problem>,
}

impl Column {
    pub(super) fn new(
        pages: Pages,
        leaf: Leaf,
        rows: u64,
        budget: &MemoryBudget,
    ) -> Result<Self, Problem> {
        Ok(Self {
            copies: pages.copies.clone(),
            values: Values::new(pages, &leaf)?,
            leaf,
            definitions: Vec::new(),
            repetitions: Vec::new(),
            rows: Vec::new(),
            rows_left: rows,
            batch_lease: budget.lease(READER_BYTES)?,
            node_lease: budget.lease(0)?,
            problem: None,
        })
    }

    /// Replaces the batch with `rows` more, or all that the row group has left, and tells how many that is.
    /// After a problem it has no batch, and gives the same problem again.
    pub fn load(&mut self, rows: usize) -> Result<usize, Problem> {
        if let Some(problem) = &self.problem {
            return Err(problem.clone());
        }
        let rows = self.rows_left.min(rows as u64) as usize;
        let outcome = guarded(|| self.read_batch(rows)).unwrap_or_else(|| Err(undecodable()));
        outcome.map(|()| rows).inspect_err(|problem| {
            self.rows.clear();
            self.problem = Some(problem.clone());
        })
    }

    fn read_batch(&mut self, rows: usize) -> Result<(), Problem> {
        self.values.clear();
        self.definitions.clear();
        self.repetitions.clear();
        self.copies.release();
        self.rows.clear();
        self.rows.push((0, 0));
        if self.leaf.lists.is_empty() {
            self.read_scalars(rows)?;
        } else {
            (0..rows).try_for_each(|_| self.read_list())?;
        }
        self.check_levels()?;
        self.check_row_sizes()?;
        self.rows_left -= rows as u64;
        if self.rows_left == 0 && self.read(1)? > 0 {
            return Err(damaged("a column has more rows than its row group"));
        }
        Ok(())
    }

    fn read(&mut self, rows: usize) -> Result<usize, Problem> {
        self.values
            .read(rows, &mut self.definitions, &mut self.repetitions)
    }

    fn read_scalars(&mut self, rows: usize) -> Result<(), Problem> {
        self.lease_batch(rows, rows)?;
        if self.read(rows)? != rows {
            return Err(rows_missing());
        }
        // A column that cannot be null has no such levels.
        self.definitions.resize(rows, self.leaf.present);
        let (present, mut values) = (self.leaf.present, 0);
        let ends = self.definitions.iter().enumerate().map(|(row, &defined)| {
            values += usize::from(defined == present);
            (row + 1, values)
        });
        self.rows.extend(ends);
        Ok(())
    }

    /// Reads one row, which [`Pages`] has kept within the limit, so that a batch of long ones is stopped in time.
    fn read_list(&mut self) -> Result<(), Problem> {
        if self.read(1)? == 0 {
            return Err(rows_missing());
        }
        self.rows.push((self.definitions.len(), self.values.len()));
        self.lease_batch(self.rows.len(), self.definitions.len())
    }

    fn lease_batch(&mut self, rows: usize, levels: usize) -> Result<(), Problem> {
        // A vector may have room for twice what it holds, and some encodings copy each value.
        let per_level = 2 * (2 * size_of::<i16>() + self.values.size_of_one()) + self.leaf.width;
        let per_row = 2 * size_of::<(usize, usize)>();
        let bytes = levels.saturating_mul(per_level);
        self.batch_lease
            .grow_to(bytes.saturating_add(READER_BYTES + rows * per_row))
    }

    /// The library would take a level that cannot be for a null.
    fn check_levels(&self) -> Result<(), Problem> {
        let highest = self
            .definitions
            .iter()
            .map(|level| level.cast_unsigned())
            .max();
        let mut levels = self.repetitions.iter().zip(&self.definitions);
        let is_entry = |(&repeated, &defined): (&i16, &i16)| {
            repeated == 0 || defined >= self.leaf.lists[repeated as usize - 1]
        };
        if highest > Some(self.leaf.present.cast_unsigned()) || !levels.all(is_entry) {
            return Err(damaged("a page's nulls do not fit its column"));
        }
        Ok(())
    }

    /// A dictionary lets a row repeat a long string at no cost until it is made into a node.
    fn check_row_sizes(&mut self) -> Result<(), Problem> {
        let (mut most_levels, mut most_bytes) = (0, 0);
        let has_bytes = self.values.bytes(0).is_some();
        for (start, end) in self.rows.iter().zip(&self.rows[1..]) {
            most_levels = most_levels.max(end.0 - start.0);
            if has_bytes {
                let strings = (start.1..end.1).filter_map(|index| self.values.bytes(index));
                most_bytes =
                    most_bytes.max(strings.map(<[u8]>::len).fold(0, usize::saturating_add));
            }
        }
        if most_bytes > RECORD_BYTES {
            return Err(row_too_large());
        }
        let nodes = most_levels * (self.leaf.lists.len() + 1);
        // A byte that is not UTF-8 becomes three.
        self.node_lease
            .grow_to(nodes * (size_of::<Node>() + ALLOCATION_BYTES) + 3 * most_bytes)
    }

    /// The bytes of a row of the batch that is one string.
    #[inline]
    pub fn bytes(&self, row: usize) -> Option<&[u8]> {
        let (level, value) = self.rows[row];
        let is_string = self.leaf.lists.is_empty()
            && matches!(self.leaf.meaning, Meaning::Plain)
            && self.definitions[level] == self.leaf.present;
        self.values.bytes(value).filter(|_| is_string)
    }

    pub fn node(&self, row: usize) -> Node {
        let ((start, mut value), (end, _)) = (self.rows[row], self.rows[row + 1]);
        self.nested(start..end, 0, &mut value)
    }

    /// This column's part of a row, inside the fields and lists that lead to it.
    pub fn json(&self, row: usize) -> Json {
        let ((start, mut value), (end, _)) = (self.rows[row], self.rows[row + 1]);
        self.json_along(&self.leaf.steps, start..end, 0, &mut value)
    }

    fn json_along(
        &self,
        steps: &[Option<String>],
        levels: Range<usize>,
        depth: usize,
        next_value: &mut usize,
    ) -> Json {
        let defined = self.definitions[levels.start];
        match steps {
            [Some(name), rest @ ..] => Json::Object(vec![(
                name.clone(),
                self.json_along(rest, levels, depth, next_value),
            )]),
            [None, rest @ ..] if defined >= self.leaf.lists[depth] => {
                let entries = self.entries(levels, depth);
                Json::List(
                    entries
                        .map(|entry| self.json_along(rest, entry, depth + 1, next_value))
                        .collect(),
                )
            }
            [None, ..] if defined + 1 == self.leaf.lists[depth] => Json::List(Vec::new()),
            [] if defined == self.leaf.present => {
                *next_value += 1;
                exact::json_of(&self.values, *next_value - 1, &self.leaf)
            }
            _ => Json::Null,
        }
    }

    /// The levels of each entry of a list that is `depth` lists down.
    fn entries(&self, levels: Range<usize>, depth: usize) -> impl Iterator<Item = Range<usize>> {
        let mut start = levels.start;
        let entries = self.repetitions[levels].chunk_by(move |_, &next| next as usize > depth + 1);
        entries.map(move |entry| {
            start += entry.len();
            start - entry.len()..start
        })
    }

    /// The value that these levels make, `depth` lists down.
    fn nested(&self, levels: Range<usize>, depth: usize, next_value: &mut usize) -> Node {
        let defined = self.definitions[levels.start];
        let value = if self
            .leaf
            .lists
            .get(depth)
            .is_some_and(|&entry| defined >= entry)
        {
            let entries = self
                .entries(levels, depth)
                .map(|entry| self.nested(entry, depth + 1, next_value));
            Value::List(entries.collect())
        } else if defined == self.leaf.present {
            *next_value += 1;
            self.values.value(*next_value - 1, self.leaf.meaning)
        } else {
            Value::NULL
        };
        value.into()
    }
}

fn rows_missing() -> Problem {
    damaged("a column has fewer rows than its row group")
}
