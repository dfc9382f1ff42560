//! An open Parquet file, whose columns share one allowance of memory.

use super::column::Column;
use super::footer::Footer;
use super::pages::Pages;
use super::problems::{damaged, unsupported};
use crate::limits::{
    PARQUET_LARGE_MEMORY_BYTES, PARQUET_MEMORY_BYTES, PARQUET_MEMORY_PER_FILE_BYTE,
};
use crate::problem::Problem;
use crate::storage::Storage;
use crate::unwrap::memory::{Lease, MemoryBudget};

pub struct ParquetFile {
    storage: Storage,
    footer: Footer,
    budget: MemoryBudget,
    _footer_lease: Lease,
}

impl ParquetFile {
    pub fn open(storage: Storage) -> Result<Self, Problem> {
        let budget = budget_for(storage.len());
        let mut lease = budget.lease(0)?;
        Ok(Self {
            footer: Footer::read(&storage, &mut lease)?,
            storage,
            budget,
            _footer_lease: lease,
        })
    }

    /// The paths of its leaf columns, without the groups that only wrap lists.
    pub fn column_names(&self) -> Vec<String> {
        let leaves = self.footer.leaves.iter();
        leaves.map(|leaf| leaf.name.clone()).collect()
    }

    pub fn row_groups(&self) -> usize {
        self.footer.groups.len()
    }

    pub fn rows_in(&self, group: usize) -> u64 {
        self.footer.groups[group].rows
    }

    /// One column of one row group. It holds part of the allowance until it is dropped.
    pub fn column(&self, group: usize, index: usize) -> Result<Column, Problem> {
        let (leaf, group) = (&self.footer.leaves[index], &self.footer.groups[group]);
        let chunk = group.chunks[index].ok_or_else(|| unsupported("encryption"))?;
        if chunk.physical != leaf.physical {
            return Err(damaged("a column is listed with two types"));
        }
        if chunk.start.saturating_add(chunk.len) > self.footer.start {
            return Err(damaged("a column lies outside the file"));
        }
        let storage = self.storage.slice(chunk.start, chunk.len);
        let pages = Pages::new(storage, &chunk, leaf.clone(), &self.budget)?;
        Column::new(pages, leaf.clone(), group.rows, &self.budget)
    }
}

fn budget_for(file_bytes: u64) -> MemoryBudget {
    let bytes = usize::try_from(file_bytes)
        .unwrap_or(usize::MAX)
        .saturating_mul(PARQUET_MEMORY_PER_FILE_BYTE)
        .clamp(PARQUET_MEMORY_BYTES, PARQUET_LARGE_MEMORY_BYTES);
    let refusal = Problem::limit(format!(
        "the Parquet file needs more memory at once than the limit of {} MiB",
        bytes >> 20
    ));
    MemoryBudget::new(
        bytes,
        refusal.with_advice("write it with smaller pages or row groups"),
    )
}
