//! A Parquet file's footer: its columns, and where each row group has them.
//!
//! The library reserves room for each list by its claimed length, recurses without a bound, and keeps some 400
//! bytes for each chunk of a column. So the few fields that are needed are read here.

use super::problems::{damaged, unsupported};
use super::schema::{self, Leaf, physical_type};
use super::thrift::{Field, Thrift};
use crate::limits::PARQUET_FOOTER_BYTES;
use crate::problem::Problem;
use crate::storage::Storage;
use crate::unwrap::memory::Lease;
use parquet::basic::Type as Physical;
use std::io::Read;

const MAGIC: &[u8] = b"PAR1";
const ENCRYPTED_MAGIC: &[u8] = b"PARE";
/// The footer's length and the magic.
const TRAILER_BYTES: u64 = 8;
const BUFFER_BYTES: usize = 64 << 10;

pub struct Footer {
    pub leaves: Vec<Leaf>,
    pub groups: Vec<RowGroup>,
    /// Where the pages end.
    pub start: u64,
}

pub struct RowGroup {
    pub rows: u64,
    /// One for each leaf. `None` where it is encrypted.
    pub chunks: Box<[Option<Chunk>]>,
}

/// The pages of one column in one row group.
#[derive(Clone, Copy)]
pub struct Chunk {
    pub start: u64,
    pub len: u64,
    pub values: u64,
    pub codec: u8,
    pub physical: Physical,
}

impl Footer {
    pub fn read(storage: &Storage, lease: &mut Lease) -> Result<Self, Problem> {
        let (start, len) = locate(storage)?;
        let (mut leaves, mut groups, mut rows) = (None, Vec::new(), None);
        let mut thrift = Thrift::new(storage.slice(start, len), BUFFER_BYTES, "its footer");
        thrift.root().fields(|id, field| {
            match id {
                2 => leaves = Some(schema::read(field, lease)?),
                3 => rows = Some(field.number::<u64>()?),
                4 => field.items(|item| {
                    lease.grow(3 * size_of::<RowGroup>())?;
                    groups.push(RowGroup::read(item, lease)?);
                    Ok(())
                })?,
                _ => field.skip()?,
            }
            Ok(())
        })?;
        let (leaves, rows) = leaves.zip(rows).ok_or_else(incomplete)?;
        if groups
            .iter()
            .any(|group| group.chunks.len() != leaves.len())
        {
            return Err(damaged("a row group has the wrong number of columns"));
        }
        let mut counts = groups.iter().map(|group| group.rows);
        // Some old writers leave the count at 0.
        if rows > 0 && counts.try_fold(0, u64::checked_add) != Some(rows) {
            return Err(damaged("its row groups do not add up to its count of rows"));
        }
        Ok(Self {
            leaves,
            groups,
            start,
        })
    }
}

/// The start and the length of the footer.
fn locate(storage: &Storage) -> Result<(u64, u64), Problem> {
    let missing = || damaged("its footer is missing");
    let end = storage
        .len()
        .checked_sub(TRAILER_BYTES)
        .ok_or_else(missing)?;
    let mut trailer = [0; TRAILER_BYTES as usize];
    storage.slice(end, TRAILER_BYTES).read_exact(&mut trailer)?;
    let [a, b, c, d, magic @ ..] = trailer;
    match &magic[..] {
        MAGIC => {}
        ENCRYPTED_MAGIC => return Err(unsupported("encryption")),
        _ => return Err(missing()),
    }
    let len = u64::from(u32::from_le_bytes([a, b, c, d]));
    let start = end.checked_sub(len);
    let start = start.ok_or_else(|| damaged("its footer claims to be larger than the file"))?;
    if len > PARQUET_FOOTER_BYTES as u64 {
        let most = PARQUET_FOOTER_BYTES >> 20;
        return Err(Problem::limit(format!(
            "the Parquet file's footer is larger than the limit of {most} MiB"
        ))
        .with_advice("write it with fewer row groups"));
    }
    Ok((start, len))
}

fn incomplete() -> Problem {
    damaged("its footer is incomplete")
}

impl RowGroup {
    fn read(item: Field<'_>, lease: &mut Lease) -> Result<Self, Problem> {
        let (mut chunks, mut rows) = (Vec::new(), None);
        item.fields(|id, field| match id {
            1 => field.items(|item| {
                lease.grow(2 * size_of::<Option<Chunk>>())?;
                chunks.push(Chunk::read(item)?);
                Ok(())
            }),
            3 => field.number().map(|count| rows = Some(count)),
            _ => field.skip(),
        })?;
        Ok(Self {
            rows: rows.ok_or_else(incomplete)?,
            chunks: chunks.into(),
        })
    }
}

impl Chunk {
    fn read(item: Field<'_>) -> Result<Option<Self>, Problem> {
        let (mut chunk, mut is_encrypted, mut is_elsewhere) = (None, false, false);
        item.fields(|id, field| {
            is_encrypted |= id == 8;
            match id {
                1 => field.name().map(|path| is_elsewhere = !path.is_empty()),
                3 => Self::read_details(field).map(|details| chunk = Some(details)),
                _ => field.skip(),
            }
        })?;
        if is_elsewhere {
            return Err(Problem::unsupported(
                "the Parquet file only lists rows that are in other files",
            )
            .with_advice("read those files"));
        }
        if is_encrypted {
            return Ok(None);
        }
        chunk.map(Some).ok_or_else(incomplete)
    }

    fn read_details(details: Field<'_>) -> Result<Self, Problem> {
        let (mut physical, mut codec, mut values, mut len) = (None, None, None, None);
        let (mut data_start, mut dictionary_start) = (None, None);
        details.fields(|id, field| {
            match id {
                1 => physical = Some(physical_type(field.number()?)?),
                4 => codec = Some(field.number()?),
                5 => values = Some(field.number()?),
                7 => len = Some(field.number()?),
                9 => data_start = Some(field.number()?),
                11 => dictionary_start = Some(field.number()?),
                _ => field.skip()?,
            }
            Ok(())
        })?;
        // Some writers put 0 for a dictionary that is not there.
        let start = dictionary_start.filter(|&start| start > 0).or(data_start);
        Ok(Self {
            start: start.ok_or_else(incomplete)?,
            len: len.ok_or_else(incomplete)?,
            values: values.ok_or_else(incomplete)?,
            codec: codec.ok_or_else(incomplete)?,
            physical: physical.ok_or_else(incomplete)?,
        })
    }
}
