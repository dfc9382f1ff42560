//! The library's reader of a column, with the values that it has decoded, whatever their type.

use super::pages::Pages;
use super::problems::from_library;
use super::scalar::Meaning;
use super::schema::Leaf;
use crate::problem::Problem;
use crate::value::Value;
use parquet::column::reader::{ColumnReader, ColumnReaderImpl, get_column_reader};
use parquet::data_type::{
    BoolType, ByteArrayType, DataType, DoubleType, FixedLenByteArrayType, FloatType, Int32Type,
    Int64Type, Int96Type,
};
use parquet::schema::types::{ColumnDescriptor, ColumnPath, Type};
use std::sync::Arc;

pub enum Values {
    Bool(Typed<BoolType>),
    Int32(Typed<Int32Type>),
    Int64(Typed<Int64Type>),
    Int96(Typed<Int96Type>),
    Float(Typed<FloatType>),
    Double(Typed<DoubleType>),
    Bytes(Typed<ByteArrayType>),
    FixedBytes(Typed<FixedLenByteArrayType>),
}

pub struct Typed<T: DataType> {
    reader: ColumnReaderImpl<T>,
    pub decoded: Vec<T::T>,
}

impl<T: DataType> From<ColumnReaderImpl<T>> for Typed<T> {
    fn from(reader: ColumnReaderImpl<T>) -> Self {
        let decoded = Vec::new();
        Self { reader, decoded }
    }
}

macro_rules! with_typed {
    ($values:expr, $typed:ident => $body:expr) => {
        match $values {
            Values::Bool($typed) => $body,
            Values::Int32($typed) => $body,
            Values::Int64($typed) => $body,
            Values::Int96($typed) => $body,
            Values::Float($typed) => $body,
            Values::Double($typed) => $body,
            Values::Bytes($typed) => $body,
            Values::FixedBytes($typed) => $body,
        }
    };
}

impl Values {
    pub fn new(pages: Pages, leaf: &Leaf) -> Result<Self, Problem> {
        let stored = Type::primitive_type_builder("", leaf.physical).with_length(leaf.width as i32);
        let descriptor = ColumnDescriptor::new(
            Arc::new(stored.build().map_err(from_library)?),
            leaf.present,
            leaf.lists.len() as i16,
            ColumnPath::new(Vec::new()),
        );
        Ok(
            match get_column_reader(Arc::new(descriptor), Box::new(pages)) {
                ColumnReader::BoolColumnReader(reader) => Self::Bool(reader.into()),
                ColumnReader::Int32ColumnReader(reader) => Self::Int32(reader.into()),
                ColumnReader::Int64ColumnReader(reader) => Self::Int64(reader.into()),
                ColumnReader::Int96ColumnReader(reader) => Self::Int96(reader.into()),
                ColumnReader::FloatColumnReader(reader) => Self::Float(reader.into()),
                ColumnReader::DoubleColumnReader(reader) => Self::Double(reader.into()),
                ColumnReader::ByteArrayColumnReader(reader) => Self::Bytes(reader.into()),
                ColumnReader::FixedLenByteArrayColumnReader(reader) => {
                    Self::FixedBytes(reader.into())
                }
            },
        )
    }

    pub fn clear(&mut self) {
        with_typed!(self, typed => typed.decoded.clear());
    }

    pub fn len(&self) -> usize {
        with_typed!(self, typed => typed.decoded.len())
    }

    /// The memory that one decoded value takes, without what it points to.
    pub fn size_of_one(&self) -> usize {
        fn size_of_item<T>(_: &[T]) -> usize {
            size_of::<T>()
        }
        with_typed!(self, typed => size_of_item(&typed.decoded))
    }

    /// Decodes up to `rows` more, and tells how many levels they have.
    pub fn read(
        &mut self,
        rows: usize,
        definitions: &mut Vec<i16>,
        repetitions: &mut Vec<i16>,
    ) -> Result<usize, Problem> {
        let (definitions, repetitions) = (Some(definitions), Some(repetitions));
        let counts = with_typed!(self, typed => {
            typed.reader.read_records(rows, definitions, repetitions, &mut typed.decoded)
        });
        counts.map(|(_, _, levels)| levels).map_err(from_library)
    }

    /// A value as it is stored, if that is as a string of bytes.
    #[inline]
    pub fn bytes(&self, index: usize) -> Option<&[u8]> {
        match self {
            Self::Bytes(typed) => Some(typed.decoded.get(index)?.data()),
            Self::FixedBytes(typed) => Some(typed.decoded.get(index)?.data()),
            _ => None,
        }
    }

    pub fn value(&self, index: usize, meaning: Meaning) -> Value {
        match self {
            Self::Bool(typed) => Value::of_number(typed.decoded[index].into()),
            Self::Int32(typed) => {
                let number = typed.decoded[index];
                meaning.integer(number.into(), number.cast_unsigned().into())
            }
            Self::Int64(typed) => {
                let number = typed.decoded[index];
                meaning.integer(number, number.cast_unsigned())
            }
            Self::Int96(_) => Meaning::TIMESTAMP.bytes(&[]),
            Self::Float(typed) => Value::of_number(typed.decoded[index].into()),
            Self::Double(typed) => Value::of_number(typed.decoded[index]),
            Self::Bytes(typed) => meaning.bytes(typed.decoded[index].data()),
            Self::FixedBytes(typed) => meaning.bytes(typed.decoded[index].data()),
        }
    }
}
