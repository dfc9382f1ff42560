//! Parquet tables. Only the columns that hold the boards are read, a page at a time.

mod column;

use super::cell::Place;
use super::clean::Clean;
use super::columns::{Columns, Holds};
use super::draft::{Cells, Context, Draft};
use super::lists::{self, Node, Value};
use super::reader::Records;
use super::source::{Progress, Source};
use super::{ReadError, field};
use column::Column;
use parquet::errors::ParquetError;
use parquet::file::reader::{FileReader, SerializedFileReader};
use std::collections::VecDeque;
use std::fs::File;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

const BATCH_ROWS: usize = 256;

/// How many rows are looked at to choose the columns.
const SAMPLE_ROWS: usize = 16;

pub struct Parquet {
    file: SerializedFileReader<File>,
    columns: Columns,
    next_group: usize,
    board: Vec<Column>,
    label: Vec<Column>,
    /// The rows of the batch that have not been used.
    batch: Range<usize>,
    rows_read: u64,
    bytes: u64,
    progress: Progress,
}

/// Runs a call into the Parquet library, which panics on some damaged files.
fn guarded<T>(call: impl FnOnce() -> Result<T, ParquetError>) -> Result<T, ReadError> {
    let outcome = catch_unwind(AssertUnwindSafe(call))
        .unwrap_or_else(|_| Err(ParquetError::General("a page cannot be decoded".into())));
    outcome.map_err(|error| {
        let cause: String = error.to_string().chars().take(120).collect();
        ReadError::refused(format!("the Parquet file is cut off or damaged ({cause})"))
    })
}

fn open_columns(
    file: &SerializedFileReader<File>,
    group: usize,
    indices: Range<usize>,
) -> Result<Vec<Column>, ParquetError> {
    let schema = file.metadata().file_metadata().schema_descr();
    let group = file.get_row_group(group)?;
    indices
        .map(|index| {
            Ok(Column::new(
                group.get_column_reader(index)?,
                schema.root_schema(),
                &schema.column(index),
            ))
        })
        .collect()
}

impl Parquet {
    pub fn open(
        source: Source,
        context: Context<'_>,
        progress: &Progress,
    ) -> Result<Self, ReadError> {
        let (file, _) = source.into_file(0)?;
        let bytes = file.metadata()?.len();
        let file = guarded(|| SerializedFileReader::new(file))?;
        Ok(Self {
            columns: choose_columns(&file, context)?,
            file,
            next_group: 0,
            board: Vec::new(),
            label: Vec::new(),
            batch: 0..0,
            rows_read: 0,
            bytes,
            progress: progress.clone(),
        })
    }

    /// Loads the next batch, or opens the next row group. Gives `false` after the last.
    fn load(&mut self) -> Result<bool, ParquetError> {
        let counts = self
            .board
            .iter_mut()
            .chain(&mut self.label)
            .map(|column| column.load(BATCH_ROWS));
        let counts: Vec<usize> = counts.collect::<Result<_, _>>()?;
        self.batch = 0..counts.first().copied().unwrap_or(0);
        if counts.iter().any(|&count| count != self.batch.end) {
            return Err(ParquetError::General("its columns differ in length".into()));
        }
        self.rows_read += self.batch.end as u64;
        let total = self
            .file
            .metadata()
            .row_groups()
            .iter()
            .map(|group| group.num_rows() as u64);
        if !self.batch.is_empty() {
            let total = self.file.metadata().file_metadata().num_rows().max(1);
            self.progress
                .set((self.rows_read as f64 / total as f64 * self.bytes as f64) as u64);
            return Ok(true);
        }
        if self.next_group == self.file.num_row_groups() {
            let whole = total.fold(0, u64::wrapping_add) == self.rows_read;
            return if whole {
                Ok(false)
            } else {
                Err(ParquetError::General("rows are missing".into()))
            };
        }
        self.board = open_columns(&self.file, self.next_group, self.columns.board.clone())?;
        self.label = open_columns(
            &self.file,
            self.next_group,
            self.columns.label.clone().unwrap_or(0..0),
        )?;
        self.next_group += 1;
        Ok(true)
    }
}

fn choose_columns(
    file: &SerializedFileReader<File>,
    context: Context<'_>,
) -> Result<Columns, ReadError> {
    let metadata = file.metadata();
    let names: Vec<String> = metadata
        .file_metadata()
        .schema_descr()
        .columns()
        .iter()
        .map(|leaf| column::name(leaf))
        .collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    if let Some(columns) = Columns::across(&names, context) {
        return Ok(columns);
    }
    let group = metadata
        .row_groups()
        .iter()
        .position(|group| group.num_rows() > 0)
        .ok_or(ReadError::NoBoard)?;
    let sample = |index: usize| {
        let mut column = open_columns(file, group, index..index + 1)?.remove(0);
        let holds: Vec<Holds> = (0..column.load(SAMPLE_ROWS)?)
            .map(|row| Holds::of(board_of(&column.node(row), context).as_ref()))
            .collect();
        let most = [Holds::Nothing, Holds::FullBoard, Holds::Puzzle]
            .into_iter()
            .max_by_key(|&kind| {
                (
                    kind != Holds::Nothing && holds.contains(&kind),
                    kind == Holds::Nothing,
                    holds.iter().filter(|&&holds| holds == kind).count(),
                )
            });
        Ok(most.unwrap_or(Holds::Nothing))
    };
    let holds: Vec<Holds> = guarded(|| (0..names.len()).map(sample).collect())?;
    Columns::choose(&names, &holds, context).map_err(ReadError::refused)
}

/// The board in a value. In a list of a conversation's messages, an answer is the last one.
fn board_of(node: &Node, context: Context<'_>) -> Option<Cells> {
    node.board(true, context).or_else(|| {
        let texts = node
            .items()
            .iter()
            .filter(|item| item.is_scalar() && context.wants_answers());
        field::last_of(
            texts
                .filter_map(|item| Some(Draft::new(item.place, item.board(true, context)?)))
                .collect(),
            context,
        )
    })
}

/// A row of one column, or the list of a row's cells across many.
fn node(columns: &[Column], row: usize) -> Node {
    match columns {
        [only] => only.node(row),
        _ => Node {
            place: Place::default(),
            value: Value::List(columns.iter().map(|column| column.node(row)).collect()),
        },
    }
}

impl Records for Parquet {
    fn step(&mut self, context: Context<'_>, out: &mut VecDeque<Draft>) -> Result<bool, ReadError> {
        let Some(row) = self.batch.next() else {
            return guarded(|| self.load());
        };
        let board = node(&self.board, row);
        let draft = Draft::new(
            board.place,
            board_of(&board, context).unwrap_or_else(|| board.required_board(context)),
        );
        out.push_back(if self.label.is_empty() {
            draft
        } else {
            lists::with_label(draft, &node(&self.label, row), context)
        });
        Ok(true)
    }

    fn take_clean(&mut self, clean: &mut Clean<'_>) {
        let [board] = &self.board[..] else {
            return;
        };
        let record = |row: usize| {
            Some((
                board.bytes(row)?,
                self.label
                    .first()
                    .map_or(Some(None), |label| label.bytes(row).map(Some))?,
            ))
        };
        self.batch.start += clean.take(self.batch.clone().take(clean.room()).map_while(record));
    }
}
