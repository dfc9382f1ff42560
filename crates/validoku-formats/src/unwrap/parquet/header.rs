//! The header of a Parquet page.

use super::problems::{damaged, unsupported};
use super::thrift::{Field, Thrift};
use crate::limits::PARQUET_PAGE_BYTES;
use crate::problem::Problem;
use crate::storage::Storage;
use parquet::basic::Encoding;

/// Enough for most headers in one read.
const BUFFER_BYTES: usize = 512;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Data,
    Index,
    Dictionary,
    DataV2,
}

pub struct Header {
    pub kind: Kind,
    /// The size of the header itself.
    pub len: u64,
    pub packed_size: usize,
    pub size: usize,
    pub crc: Option<u32>,
    pub details: Details,
}

/// What the header says for its kind of page.
#[derive(Default)]
pub struct Details {
    /// In a data page this counts nulls and empty lists too.
    pub values: u32,
    pub encoding: i32,
    pub definition_encoding: i32,
    pub repetition_encoding: i32,
    // Only pages of version 2 have the rest.
    pub nulls: u32,
    pub rows: u32,
    pub definition_bytes: u32,
    pub repetition_bytes: u32,
    pub is_stored: bool,
}

impl Header {
    /// Reads the header that `rest` begins with, and checks that its page is there and within the limit.
    pub fn read(rest: &Storage) -> Result<Self, Problem> {
        let mut thrift = Thrift::new(rest.clone(), BUFFER_BYTES, "a page's header");
        let (mut code, mut size, mut packed_size, mut crc) = (None, None, None, None);
        let mut found = None;
        thrift.root().fields(|id, field| {
            match id {
                1 => code = Some(field.number::<u8>()?),
                2 => size = Some(field.number::<usize>()?),
                3 => packed_size = Some(field.number::<usize>()?),
                4 => crc = Some(field.number::<i32>()? as u32),
                5 => found = Some(Details::read(field, Kind::Data)?),
                7 => found = Some(Details::read(field, Kind::Dictionary)?),
                8 => found = Some(Details::read(field, Kind::DataV2)?),
                _ => field.skip()?,
            }
            Ok(())
        })?;
        let incomplete = || damaged("a page's header is incomplete");
        let (kind, details) = found.unwrap_or((Kind::Index, Details::default()));
        let (size, packed_size) = size.zip(packed_size).ok_or_else(incomplete)?;
        if code != Some(kind as u8) {
            return Err(incomplete());
        }
        if packed_size as u64 > thrift.left() {
            return Err(damaged("a page claims to be larger than its column"));
        }
        if size.max(packed_size) > PARQUET_PAGE_BYTES {
            let most = PARQUET_PAGE_BYTES >> 20;
            return Err(Problem::limit(format!(
                "a page of the Parquet file claims more than the limit of {most} MiB"
            ))
            .with_advice("write it with smaller pages or row groups"));
        }
        if details.level_bytes() > size.min(packed_size) || details.nulls > details.values {
            return Err(damaged("a page's header contradicts itself"));
        }
        Ok(Self {
            kind,
            len: rest.len() - thrift.left(),
            packed_size,
            size,
            crc,
            details,
        })
    }
}

impl Details {
    fn read(structure: Field<'_>, kind: Kind) -> Result<(Kind, Self), Problem> {
        let mut details = Self::default();
        structure.fields(|id, field| {
            match (kind, id) {
                (_, 1) => details.values = field.number()?,
                (Kind::Data | Kind::Dictionary, 2) | (Kind::DataV2, 4) => {
                    details.encoding = field.number()?;
                }
                (Kind::Data, 3) => details.definition_encoding = field.number()?,
                (Kind::Data, 4) => details.repetition_encoding = field.number()?,
                (Kind::DataV2, 2) => details.nulls = field.number()?,
                (Kind::DataV2, 3) => details.rows = field.number()?,
                (Kind::DataV2, 5) => details.definition_bytes = field.number()?,
                (Kind::DataV2, 6) => details.repetition_bytes = field.number()?,
                (Kind::DataV2, 7) => details.is_stored = !field.flag()?,
                _ => field.skip()?,
            }
            Ok(())
        })?;
        Ok((kind, details))
    }

    /// How many bytes at the start of the page are levels that are never compressed.
    pub fn level_bytes(&self) -> usize {
        self.repetition_bytes.saturating_add(self.definition_bytes) as usize
    }
}

/// The encodings whose claims are checked before the library acts on them.
pub fn encoding(code: i32) -> Result<Encoding, Problem> {
    Ok(match code {
        0 => Encoding::PLAIN,
        2 | 8 => Encoding::RLE_DICTIONARY,
        3 => Encoding::RLE,
        4 => return Err(unsupported("the encoding BIT_PACKED")),
        5 => Encoding::DELTA_BINARY_PACKED,
        6 => Encoding::DELTA_LENGTH_BYTE_ARRAY,
        7 => Encoding::DELTA_BYTE_ARRAY,
        9 => Encoding::BYTE_STREAM_SPLIT,
        10 => return Err(unsupported("the encoding ALP")),
        _ => return Err(damaged("a page is in no known encoding")),
    })
}
