//! One leaf column of a Parquet file, a batch of rows at a time.

use crate::read::cell::{Place, Symbol};
use crate::read::lists::{Node, Value};
use parquet::basic::Repetition;
use parquet::column::reader::{ColumnReader, ColumnReaderImpl};
use parquet::data_type::{ByteArray, DataType};
use parquet::errors::Result;
use parquet::schema::types::{ColumnDescriptor, Type};

/// A scalar as the file has it.
#[derive(Clone)]
enum Scalar {
    Bytes(ByteArray),
    Other(Value),
}

pub struct Column {
    reader: ColumnReader,
    /// The definition level of a value that is there.
    present: i16,
    /// For each level of lists, the definition level at which the list has an entry.
    lists: Vec<i16>,
    definitions: Vec<i16>,
    repetitions: Vec<i16>,
    values: Vec<Scalar>,
    /// The first level and the first value of each row, and of one past the last.
    rows: Vec<(usize, usize)>,
}

/// A column's path without the groups that only wrap lists.
pub fn name(column: &ColumnDescriptor) -> String {
    let is_wrapper = |(index, part): &(usize, &String)| {
        *index > 0 && matches!(part.as_str(), "list" | "element" | "item" | "array")
    };
    let parts = column
        .path()
        .parts()
        .iter()
        .enumerate()
        .filter(|part| !is_wrapper(part));
    parts
        .map(|(_, part)| part.as_str())
        .collect::<Vec<_>>()
        .join(".")
}

fn list_levels(root: &Type, column: &ColumnDescriptor) -> Vec<i16> {
    let (mut node, mut level, mut lists) = (root, 0, Vec::new());
    for part in column.path().parts() {
        let Some(child) = node.get_fields().iter().find(|child| child.name() == part) else {
            break;
        };
        node = child;
        let repetition = node.get_basic_info().repetition();
        level += i16::from(repetition != Repetition::REQUIRED);
        lists.extend((repetition == Repetition::REPEATED).then_some(level));
    }
    lists
}

impl Column {
    pub fn new(reader: ColumnReader, root: &Type, column: &ColumnDescriptor) -> Self {
        Self {
            reader,
            present: column.max_def_level(),
            lists: list_levels(root, column),
            definitions: Vec::new(),
            repetitions: Vec::new(),
            values: Vec::new(),
            rows: Vec::new(),
        }
    }

    /// Replaces the batch with up to `rows` more, and tells how many there were.
    pub fn load(&mut self, rows: usize) -> Result<usize> {
        self.definitions.clear();
        self.repetitions.clear();
        let levels = (&mut self.definitions, &mut self.repetitions);
        let number = |number: f64| Scalar::Other(Value::of_number(number));
        self.values = match &mut self.reader {
            ColumnReader::ByteArrayColumnReader(reader) => {
                read(reader, rows, levels, Scalar::Bytes)
            }
            ColumnReader::FixedLenByteArrayColumnReader(reader) => {
                read(reader, rows, levels, |bytes| match *bytes.data() {
                    [low, high] => number(half::f16::from_le_bytes([low, high]).into()),
                    _ => Scalar::Bytes(bytes.into()),
                })
            }
            ColumnReader::BoolColumnReader(reader) => {
                read(reader, rows, levels, |flag| number(flag.into()))
            }
            ColumnReader::Int32ColumnReader(reader) => {
                read(reader, rows, levels, |value| number(value.into()))
            }
            ColumnReader::Int64ColumnReader(reader) => {
                read(reader, rows, levels, |value| number(value as f64))
            }
            ColumnReader::Int96ColumnReader(reader) => {
                read(reader, rows, levels, |_| number(f64::INFINITY))
            }
            ColumnReader::FloatColumnReader(reader) => {
                read(reader, rows, levels, |value| number(value.into()))
            }
            ColumnReader::DoubleColumnReader(reader) => read(reader, rows, levels, number),
        }?;
        // A column that cannot be null or repeat has no such levels.
        let levels = self.definitions.len().max(self.values.len());
        self.definitions.resize(levels, self.present);
        self.repetitions.resize(levels, 0);
        self.rows.clear();
        let mut values = 0;
        for level in 0..levels {
            self.rows
                .extend((self.repetitions[level] == 0).then_some((level, values)));
            values += usize::from(self.definitions[level] == self.present);
        }
        self.rows.push((levels, values));
        Ok(self.rows.len() - 1)
    }

    /// The bytes of a row of the batch that is one string.
    pub fn bytes(&self, row: usize) -> Option<&[u8]> {
        let (level, value) = self.rows[row];
        match self.values.get(value) {
            Some(Scalar::Bytes(bytes))
                if self.lists.is_empty() && self.definitions[level] == self.present =>
            {
                Some(bytes.data())
            }
            _ => None,
        }
    }

    pub fn node(&self, row: usize) -> Node {
        let ((start, value), (end, _)) = (self.rows[row], self.rows[row + 1]);
        self.nested(start..end, 0, &mut self.values.iter().skip(value))
    }

    /// The value that these levels make, `depth` lists down.
    fn nested<'a>(
        &self,
        levels: std::ops::Range<usize>,
        depth: usize,
        values: &mut impl Iterator<Item = &'a Scalar>,
    ) -> Node {
        let defined = self.definitions[levels.start];
        let value = if self.lists.get(depth).is_some_and(|&entry| defined >= entry) {
            let mut start = levels.start;
            let entries = self.repetitions[levels]
                .chunk_by(|_, &next| next as usize > depth + 1)
                .map(|entry| {
                    start += entry.len();
                    self.nested(start - entry.len()..start, depth + 1, values)
                });
            Value::List(entries.collect())
        } else {
            match (defined == self.present).then(|| values.next()).flatten() {
                Some(Scalar::Bytes(bytes)) => {
                    Value::of_text(&String::from_utf8_lossy(bytes.data()))
                }
                Some(Scalar::Other(value)) => value.clone(),
                None => Value::Cell(Symbol::EMPTY),
            }
        };
        Node {
            place: Place::default(),
            value,
        }
    }
}

fn read<T: DataType>(
    reader: &mut ColumnReaderImpl<T>,
    rows: usize,
    levels: (&mut Vec<i16>, &mut Vec<i16>),
    scalar: impl Fn(T::T) -> Scalar,
) -> Result<Vec<Scalar>> {
    let mut values = Vec::new();
    reader.read_records(rows, Some(levels.0), Some(levels.1), &mut values)?;
    Ok(values.into_iter().map(scalar).collect())
}
