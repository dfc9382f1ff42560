//! Parquet tables. They are read a page at a time, and unless all columns are asked for, only where the boards are.

use super::records::Records;
use crate::account::{Account, Form};
use crate::context::{Context, SAMPLE};
use crate::fast_path::{FastPath, is_full};
use crate::json_text::Json;
use crate::names::is_sure_puzzle_name;
use crate::place::Position;
use crate::problem::{Problem, ProblemKind, excerpt};
use crate::storage::Storage;
use crate::table::choose;
use crate::table::columns::Columns;
use crate::table::sample::Sample;
use crate::unwrap::parquet::{Column, ParquetFile};
use crate::unwrap::stream::Progress;
use crate::value::{Node, Value};
use std::borrow::Cow;
use std::ops::Range;

const BATCH_ROWS: usize = 256;

/// A column as a table has it. The file keeps the roles of a conversation apart from its messages.
struct Field {
    name: String,
    values: usize,
    roles: Option<usize>,
}

struct OpenField {
    values: Column,
    roles: Option<Column>,
}

pub struct Parquet {
    file: ParquetFile,
    fields: Vec<Field>,
    columns: Columns,
    next_group: usize,
    /// By field, and only those that are read.
    open: Vec<Option<OpenField>>,
    /// The rows of the batch that have not been used.
    batch: Range<usize>,
    rows_read: u64,
    bytes_per_row: f64,
    progress: Progress,
}

fn fields_of(names: &[String]) -> Vec<Field> {
    let has_roles = names
        .iter()
        .any(|name| name.ends_with(".role") || name.ends_with(".from"));
    let conversation = |name: &str| {
        let (outer, _) = name
            .rsplit_once('.')
            .filter(|(_, inner)| has_roles && matches!(*inner, "content" | "value"))?;
        let is_role = |other: &String| matches!(other.strip_prefix(outer), Some(".role" | ".from"));
        Some((outer.to_owned(), names.iter().position(is_role)?))
    };
    let field = |(values, name): (usize, &String)| match conversation(name) {
        Some((name, roles)) => Field {
            name,
            values,
            roles: Some(roles),
        },
        None => Field {
            name: name.clone(),
            values,
            roles: None,
        },
    };
    names.iter().enumerate().map(field).collect()
}

impl OpenField {
    fn new(file: &ParquetFile, group: usize, field: &Field) -> Result<Self, Problem> {
        let roles = field
            .roles
            .map(|roles| file.column(group, roles))
            .transpose()?;
        Ok(Self {
            values: file.column(group, field.values)?,
            roles,
        })
    }

    fn load(&mut self, rows: usize) -> Result<usize, Problem> {
        let loaded = self.values.load(rows)?;
        match self
            .roles
            .as_mut()
            .map(|roles| roles.load(rows))
            .transpose()?
        {
            Some(roles) if roles != loaded => Err(uneven()),
            _ => Ok(loaded),
        }
    }

    fn node(&self, row: usize) -> Node {
        let values = self.values.node(row);
        let Some(roles) = self
            .roles
            .as_ref()
            .filter(|_| !values.is_scalar())
            .map(|roles| roles.node(row))
        else {
            return values;
        };
        let message = |(role, text): (&Node, &Node)| {
            Value::Object(
                vec![
                    ("role".into(), role.clone()),
                    ("content".into(), text.clone()),
                ]
                .into(),
            )
            .into()
        };
        Value::List(
            roles
                .items()
                .iter()
                .zip(values.items())
                .map(message)
                .collect(),
        )
        .into()
    }
}

fn uneven() -> Problem {
    Problem::damaged("the Parquet file is damaged: its columns differ in length")
}

impl Parquet {
    pub fn open(
        storage: Storage,
        context: Context<'_>,
        progress: &Progress,
        out: &mut Account,
    ) -> Result<Self, Problem> {
        let bytes = storage.len();
        let file = ParquetFile::open(storage)?;
        let fields = fields_of(&file.column_names());
        let (sample, mut refused) = sample(&file, &fields, context)?;
        let columns = choose(&sample, context);
        // A column of pictures, say, is beyond the limit of a record, but only the boards need to be read.
        let is_needed = |&(index, _): &(usize, Problem)| {
            is_sure_puzzle_name(&fields[index].name)
                || columns
                    .as_ref()
                    .map_or(true, |columns| columns.board.contains(&index))
        };
        if let Some(needed) = refused.iter().position(is_needed) {
            return Err(refused.swap_remove(needed).1);
        }
        let columns = columns?;
        for (index, problem) in refused {
            out.notes.push(Problem::left_out(format!(
                "{} is left out unread: {}",
                excerpt(&fields[index].name),
                problem.cause()
            )));
        }
        columns.announce(&sample.names(), Position::default(), out);
        let rows: f64 = (0..file.row_groups())
            .map(|group| file.rows_in(group) as f64)
            .sum();
        Ok(Self {
            file,
            fields,
            columns,
            next_group: 0,
            open: Vec::new(),
            batch: 0..0,
            rows_read: 0,
            bytes_per_row: bytes as f64 / rows,
            progress: progress.clone(),
        })
    }

    /// Loads the next batch, or opens the next row group. Gives `false` after the last.
    fn load(&mut self, context: Context<'_>) -> Result<bool, Problem> {
        let counts = self
            .open
            .iter_mut()
            .flatten()
            .map(|field| field.load(BATCH_ROWS));
        let counts: Vec<usize> = counts.collect::<Result<_, _>>()?;
        self.batch = 0..counts.first().copied().unwrap_or(0);
        if counts.iter().any(|&count| count != self.batch.end) {
            self.batch = 0..0;
            return Err(uneven());
        }
        self.rows_read += self.batch.end as u64;
        self.progress
            .set((self.rows_read as f64 * self.bytes_per_row) as u64);
        if !self.batch.is_empty() || self.next_group == self.file.row_groups() {
            return Ok(!self.batch.is_empty());
        }
        // The pages of the last group go first, to make room.
        self.open = Vec::from_iter(self.fields.iter().map(|_| None));
        let labels = self.columns.label.iter().filter(|_| context.options.labels);
        let wanted = match context.options.all_columns {
            true => Vec::from_iter(0..self.fields.len()),
            false => {
                let rules = self.columns.rules.iter().map(|column| column.index);
                self.columns
                    .board
                    .iter()
                    .chain(labels)
                    .copied()
                    .chain(rules)
                    .collect()
            }
        };
        for index in wanted {
            self.open[index] = Some(OpenField::new(
                &self.file,
                self.next_group,
                &self.fields[index],
            )?);
        }
        self.next_group += 1;
        Ok(true)
    }
}

/// The first rows, read a column at a time, and why any column is beyond reading.
fn sample(
    file: &ParquetFile,
    fields: &[Field],
    context: Context<'_>,
) -> Result<(Sample, Vec<(usize, Problem)>), Problem> {
    let mut sample = Sample::of_names(fields.iter().map(|field| field.name.clone()));
    let (mut seen, mut refused) = (0, Vec::new());
    for group in (0..file.row_groups()).filter(|&group| file.rows_in(group) > 0) {
        let rows = file.rows_in(group).min((SAMPLE - seen) as u64) as usize;
        for (index, (field, evidence)) in fields.iter().zip(&mut sample.columns).enumerate() {
            context.check_interrupt()?;
            let loaded = OpenField::new(file, group, field)
                .and_then(|mut open| Ok((open.load(rows)?, open)));
            match loaded {
                Ok((rows, open)) => {
                    (0..rows).for_each(|row| evidence.add(seen + row, &open.node(row), context))
                }
                Err(problem)
                    if matches!(
                        problem.kind(),
                        ProblemKind::Limit | ProblemKind::Unsupported
                    ) =>
                {
                    refused.push((index, problem))
                }
                Err(problem) => return Err(problem),
            }
        }
        seen += rows;
        if seen == SAMPLE {
            break;
        }
    }
    if seen == 0 {
        Err(Problem::no_board())
    } else {
        Ok((sample, refused))
    }
}

impl Records for Parquet {
    fn step(&mut self, context: Context<'_>, out: &mut Account) -> Result<bool, Problem> {
        let Some(row) = self.batch.next() else {
            return self.load(context);
        };
        let value = |index: usize| {
            Cow::Owned(
                self.open[index]
                    .as_ref()
                    .map_or(Value::NULL.into(), |field| field.node(row)),
            )
        };
        let mut draft = self.columns.read(Position::default(), value, context);
        if context.options.all_columns {
            let mut object = Json::Object(Vec::new());
            for field in self.open.iter().flatten() {
                object.merge(field.values.json(row));
            }
            draft.source = object.to_line();
        }
        out.add(Form::Parquet, draft);
        Ok(true)
    }

    fn take_fast(&mut self, fast: &mut FastPath<'_>) {
        if fast.options.all_columns {
            return;
        }
        let column = |index: &usize| Some(&self.open.get(*index)?.as_ref()?.values);
        let (Some(board), 1, ..=1) = (
            self.columns.board.first().and_then(column),
            self.columns.board.len(),
            self.columns.label.len(),
        ) else {
            return;
        };
        let label = self.columns.label.first().and_then(column);
        let record = |row: usize| match label {
            Some(label) => Some((
                board.bytes(row)?,
                Some(label.bytes(row).filter(|label| is_full(label))?),
            )),
            None => Some((board.bytes(row)?, None)),
        };
        let has_no_rules = |&row: &usize| {
            self.columns.rules.iter().all(|rules| {
                column(&rules.index).is_some_and(|values| match values.bytes(row) {
                    Some(text) => rules.lets_pass(text),
                    None => {
                        let value = values.node(row);
                        value.is_null() && !rules.has_rules
                            || rules.lets_pass(value.spelled().as_bytes())
                    }
                })
            })
        };
        let rows = self
            .batch
            .clone()
            .take(fast.room())
            .take_while(has_no_rules);
        self.batch.start += fast.take(rows.map_while(record));
    }
}
