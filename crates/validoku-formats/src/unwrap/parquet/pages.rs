//! The pages of one column in one row group. The library gets each only after what it claims has been checked, and
//! the memory that it will take has been leased.

use super::buffer::{self, Copies};
use super::codec::Codec;
use super::encoded::{RowLengths, delta_lengths};
use super::footer::Chunk;
use super::header::{Details, Header, Kind, encoding};
use super::problems::{damaged, into_library, row_too_large, undecodable, unsupported};
use super::schema::Leaf;
use crate::limits::{PARQUET_ROW_VALUES, RECORD_BYTES};
use crate::problem::Problem;
use crate::storage::Storage;
use crate::unwrap::memory::{Lease, MemoryBudget};
use bytes::Bytes;
use parquet::basic::{Encoding, Type as Physical};
use parquet::column::page::{Page, PageMetadata, PageReader};
use parquet::data_type::ByteArray;
use parquet::errors::ParquetError;

pub struct Pages {
    rest: Storage,
    codec: Codec,
    leaf: Leaf,
    values_left: u64,
    row_lengths: RowLengths,
    has_dictionary: bool,
    budget: MemoryBudget,
    dictionary_lease: Lease,
    /// For the three lists of lengths in the library's decoders, which never shrink.
    lengths_lease: Lease,
    pub copies: Copies,
}

impl Pages {
    pub fn new(
        storage: Storage,
        chunk: &Chunk,
        leaf: Leaf,
        budget: &MemoryBudget,
    ) -> Result<Self, Problem> {
        if leaf.width > RECORD_BYTES {
            return Err(row_too_large());
        }
        let row_values = PARQUET_ROW_VALUES.min(RECORD_BYTES / leaf.width.max(1));
        Ok(Self {
            rest: storage,
            codec: Codec::of(chunk.codec)?,
            values_left: chunk.values,
            row_lengths: RowLengths::new(leaf.lists.len(), row_values),
            leaf,
            has_dictionary: false,
            budget: budget.clone(),
            dictionary_lease: budget.lease(0)?,
            lengths_lease: budget.lease(0)?,
            copies: Copies::default(),
        })
    }

    fn next_page(&mut self) -> Result<Option<Page>, Problem> {
        let miscounted = || damaged("a column does not have the number of values that it claims");
        while self.rest.len() > 0 {
            let header = Header::read(&self.rest)?;
            let body = self.rest.slice(header.len, u64::MAX);
            self.rest = body.slice(header.packed_size as u64, u64::MAX);
            let (details, is_dictionary) = (&header.details, header.kind == Kind::Dictionary);
            if !is_dictionary {
                // The library takes an empty page for the end.
                if details.values == 0 {
                    continue;
                }
                let left = self.values_left.checked_sub(details.values.into());
                self.values_left = left.ok_or_else(miscounted)?;
            }
            let bytes = buffer::read(body, &header, self.codec, &self.budget)?;
            return Ok(Some(match header.kind {
                Kind::Dictionary => self.dictionary(bytes, details)?,
                Kind::DataV2 => self.data_v2(bytes, details)?,
                _ => self.data(bytes, details)?,
            }));
        }
        (self.values_left == 0)
            .then_some(None)
            .ok_or_else(miscounted)
    }

    fn dictionary(&mut self, buf: Bytes, details: &Details) -> Result<Page, Problem> {
        // The fewest bits that a value takes in the page, and the bytes that it takes once it is decoded.
        let (bits, decoded) = match self.leaf.physical {
            Physical::BOOLEAN => (1, 1),
            Physical::INT32 | Physical::FLOAT => (32, 4),
            Physical::INT64 | Physical::DOUBLE => (64, 8),
            Physical::INT96 => (96, 12),
            Physical::BYTE_ARRAY => (32, size_of::<ByteArray>()),
            Physical::FIXED_LEN_BYTE_ARRAY => (8 * self.leaf.width as u64, size_of::<ByteArray>()),
        };
        if u64::from(details.values) * bits > 8 * buf.len() as u64 {
            return Err(damaged("a dictionary claims more values than it holds"));
        }
        self.dictionary_lease
            .grow(decoded.saturating_mul(details.values as usize))?;
        self.dictionary_lease.grow(self.leaf.copied_bytes(&buf))?;
        self.has_dictionary = true;
        Ok(Page::DictionaryPage {
            buf,
            num_values: details.values,
            encoding: encoding(details.encoding)?,
            is_sorted: false,
        })
    }

    fn data(&mut self, buf: Bytes, details: &Details) -> Result<Page, Problem> {
        let mut rest = &buf[..];
        let mut repetitions: &[u8] = &[];
        if !self.leaf.lists.is_empty() {
            repetitions = take_levels(&mut rest, details.repetition_encoding)?;
        }
        if self.leaf.present > 0 {
            take_levels(&mut rest, details.definition_encoding)?;
        }
        Ok(Page::DataPage {
            encoding: self.check(repetitions, rest, details)?,
            buf,
            num_values: details.values,
            def_level_encoding: Encoding::RLE,
            rep_level_encoding: Encoding::RLE,
            statistics: None,
        })
    }

    fn data_v2(&mut self, buf: Bytes, details: &Details) -> Result<Page, Problem> {
        let (levels, values) = buf
            .split_at_checked(details.level_bytes())
            .ok_or_else(undecodable)?;
        Ok(Page::DataPageV2 {
            encoding: self.check(
                &levels[..details.repetition_bytes as usize],
                values,
                details,
            )?,
            buf,
            num_values: details.values,
            num_nulls: details.nulls,
            num_rows: details.rows,
            def_levels_byte_len: details.definition_bytes,
            rep_levels_byte_len: details.repetition_bytes,
            is_compressed: false,
            statistics: None,
        })
    }

    /// Checks the claims inside a data page, and gives its encoding.
    fn check(
        &mut self,
        repetitions: &[u8],
        mut values: &[u8],
        details: &Details,
    ) -> Result<Encoding, Problem> {
        let count = details.values as usize;
        if !self.leaf.lists.is_empty() {
            self.row_lengths.follow(repetitions, count)?;
        }
        let encoding = encoding(details.encoding)?;
        match encoding {
            Encoding::RLE_DICTIONARY if !self.has_dictionary => {
                return Err(damaged("a column's dictionary is missing"));
            }
            Encoding::DELTA_LENGTH_BYTE_ARRAY if self.leaf.physical != Physical::BYTE_ARRAY => {
                return Err(unsupported("an encoding of strings for other values"));
            }
            Encoding::DELTA_LENGTH_BYTE_ARRAY | Encoding::DELTA_BYTE_ARRAY => {
                // Each list may have doubled as it grew.
                self.lengths_lease
                    .grow_to(count.saturating_mul(3 * 2 * size_of::<i32>()))?;
                let mut lengths = || {
                    delta_lengths(&mut values, count)
                        .ok_or_else(|| damaged("the lengths of a page's strings do not fit it"))
                };
                let has_prefixes = encoding == Encoding::DELTA_BYTE_ARRAY;
                let prefixes = has_prefixes.then(&mut lengths).transpose()?;
                let (strings, bytes) = lengths()?;
                if bytes > values.len() || prefixes.is_some_and(|(count, _)| count != strings) {
                    return Err(undecodable());
                }
                if let Some((_, prefix_bytes)) = prefixes {
                    self.copies
                        .add(self.budget.lease(prefix_bytes.saturating_add(bytes))?);
                }
            }
            Encoding::PLAIN if self.leaf.copied_bytes(values) > 0 => {
                self.copies.add(self.budget.lease(values.len())?);
            }
            _ => {}
        }
        Ok(encoding)
    }
}

/// Takes one kind of levels, which have their length before them, off a page of version 1.
fn take_levels<'a>(page: &mut &'a [u8], code: i32) -> Result<&'a [u8], Problem> {
    if encoding(code)? != Encoding::RLE {
        return Err(undecodable());
    }
    let (&len, rest) = page.split_first_chunk().ok_or_else(undecodable)?;
    *page = rest;
    page.split_off(..u32::from_le_bytes(len) as usize)
        .ok_or_else(undecodable)
}

impl Iterator for Pages {
    type Item = Result<Page, ParquetError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.get_next_page().transpose()
    }
}

impl PageReader for Pages {
    fn get_next_page(&mut self) -> Result<Option<Page>, ParquetError> {
        self.next_page().map_err(into_library)
    }

    /// A row ends where the next begins, or with the column: no page is trusted to end one.
    fn at_record_boundary(&mut self) -> Result<bool, ParquetError> {
        Ok(false)
    }

    fn peek_next_page(&mut self) -> Result<Option<PageMetadata>, ParquetError> {
        Err(ParquetError::NYI("rows are never skipped".into()))
    }

    fn skip_next_page(&mut self) -> Result<(), ParquetError> {
        self.peek_next_page().map(drop)
    }
}
