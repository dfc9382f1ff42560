//! The list of a zip archive's members.
//!
//! The library looks for any list that parses, so it could take an archive inside a cut one for the whole, and it
//! believes a count that is too low. So the end of the file is checked first, and the list must fill its place.

use crate::limits::ZIP_DIRECTORY_BYTES;
use crate::problem::Problem;
use crate::storage::Storage;
use crate::unwrap::compressed::{damaged, ends_early};
use crate::unwrap::guarded::{brief, guarded};
use std::io::{BufReader, ErrorKind, Read, Seek};
use std::ops::Range;
use zip::CompressionMethod;
use zip::read::{ArchiveOffset, Config};
use zip::result::ZipError;
use zip::unstable::read::ZipIterable;

pub const LOCAL_HEADER_BYTES: u64 = 30;
pub const ENTRY_BYTES: u64 = 46;
const END_BYTES: usize = 22;
const LOCATOR_BYTES: usize = 20;
const ZIP64_END_BYTES: usize = 56;
/// The records that end an archive, with the longest comment.
const TAIL_BYTES: usize = ZIP64_END_BYTES + LOCATOR_BYTES + END_BYTES + u16::MAX as usize;

pub struct Directory {
    pub files: Vec<Entry>,
    #[cfg_attr(not(feature = "workbooks"), expect(dead_code))]
    pub size: u64,
}

pub struct Entry {
    pub name: String,
    pub method: CompressionMethod,
    pub is_encrypted: bool,
    pub crc: u32,
    pub size: u64,
    pub packed_size: u64,
    /// Where its entry in the list is.
    pub listed_at: u64,
    /// Where its local header is.
    pub start: u64,
    /// Where the member after it in the file begins, or else the list.
    pub next_start: u64,
}

impl Directory {
    pub fn read(storage: &Storage) -> Result<Self, Problem> {
        let place = locate(storage)?;
        let size = place.end - place.start;
        if size > ZIP_DIRECTORY_BYTES as u64 {
            let most = ZIP_DIRECTORY_BYTES >> 20;
            return Err(Problem::limit(format!(
                "the archive's list of members is larger than the limit of {most} MiB"
            ))
            .with_advice("unpack it first"));
        }
        let mut files = guarded(|| entries(storage, &place)).unwrap_or_else(|| Err(bad_list()))?;
        set_bounds(&mut files, place.start)?;
        Ok(Self { files, size })
    }
}

pub fn little_endian(bytes: &[u8]) -> u64 {
    let digits = bytes.iter().rev();
    digits.fold(0, |number, &byte| number << 8 | u64::from(byte))
}

fn bad_list() -> Problem {
    damaged("its list of members does not fit the file")
}

/// Where the list is, by the records at the very end of the file.
fn locate(storage: &Storage) -> Result<Range<u64>, Problem> {
    let tail_start = storage.len().saturating_sub(TAIL_BYTES as u64);
    let mut tail = Vec::new();
    storage.slice(tail_start, u64::MAX).read_to_end(&mut tail)?;
    let at = memchr::memmem::rfind(&tail, b"PK\x05\x06").ok_or_else(ends_early)?;
    let (before, end) = tail.split_at(at);
    let (end, comment) = end.split_at_checked(END_BYTES).ok_or_else(ends_early)?;
    let padding = comment.get(little_endian(&end[20..]) as usize..);
    let is_padding = |byte: &u8| *byte == 0 || byte.is_ascii_whitespace();
    if !padding.ok_or_else(ends_early)?.iter().all(is_padding) {
        return Err(damaged("it is cut off, or has other data after its end"));
    }
    if little_endian(&end[4..6]) != 0 && end[4..6] != [0xFF; 2] {
        return Err(
            Problem::unsupported("the archive is split into parts, which is not read")
                .with_advice("unpack it first"),
        );
    }
    let short = [&end[10..12], &end[12..16], &end[16..20]];
    let (mut list_end, mut fields) = (at, short);
    if let Some(zip64) = before.last_chunk::<{ ZIP64_END_BYTES + LOCATOR_BYTES }>()
        && zip64.starts_with(b"PK\x06\x06")
    {
        list_end -= zip64.len();
        fields = [&zip64[32..40], &zip64[40..48], &zip64[48..56]];
        let agrees = |(short, long): (&[u8], &[u8])| {
            short.iter().all(|&byte| byte == 0xFF) || little_endian(short) == little_endian(long)
        };
        let is_located = little_endian(&zip64[64..72]) == tail_start + list_end as u64;
        if !is_located || !short.into_iter().zip(fields).all(agrees) {
            return Err(bad_list());
        }
    } else if before[at.saturating_sub(LOCATOR_BYTES)..].starts_with(b"PK\x06\x07") {
        return Err(bad_list());
    }
    let [count, size, start] = fields.map(little_endian);
    let end = tail_start + list_end as u64;
    if start.checked_add(size) != Some(end) || (count == 0 && end > 0) {
        return Err(bad_list());
    }
    Ok(start..end)
}

fn entries(storage: &Storage, place: &Range<u64>) -> Result<Vec<Entry>, Problem> {
    let config = Config {
        archive_offset: ArchiveOffset::Known(0),
    };
    // Unlike `ZipArchive`, this keeps two members of one name, and reserves nothing for a claimed count.
    let mut list =
        ZipIterable::try_new(BufReader::new(storage.clone()), config).map_err(problem)?;
    let list = list.files().map_err(problem)?;
    let mut entries = Vec::new();
    let mut position = list.reader_mut().stream_position()?;
    if position != place.start {
        return Err(bad_list());
    }
    while let Some(entry) = list.next() {
        let entry = entry.map_err(problem)?;
        position = list.reader_mut().stream_position()?;
        if position > place.end {
            break;
        }
        let name = entry.name();
        let name = name.unwrap_or_else(|_| String::from_utf8_lossy(entry.name_raw()));
        entries.push(Entry {
            name: name.into_owned(),
            method: entry.compression(),
            is_encrypted: entry.encrypted(),
            crc: entry.crc32(),
            size: entry.size(),
            packed_size: entry.compressed_size(),
            listed_at: entry.central_header_start(),
            start: entry.header_start(),
            next_start: 0,
        });
    }
    if position != place.end {
        return Err(bad_list());
    }
    Ok(entries)
}

/// Gives each member the room up to the next. Members that share bytes are how a small archive unpacks without end.
fn set_bounds(entries: &mut [Entry], list_start: u64) -> Result<(), Problem> {
    let mut in_file_order: Vec<&mut Entry> = entries.iter_mut().collect();
    in_file_order.sort_unstable_by_key(|entry| entry.start);
    let mut next_start = list_start;
    for entry in in_file_order.into_iter().rev() {
        let room = next_start.checked_sub(entry.start.saturating_add(LOCAL_HEADER_BYTES));
        if room.is_none_or(|room| room < entry.packed_size) {
            return Err(damaged("its members overlap"));
        }
        entry.next_start = next_start;
        next_start = entry.start;
    }
    Ok(())
}

fn problem(error: ZipError) -> Problem {
    match error {
        ZipError::Io(error) => match error.kind() {
            ErrorKind::UnexpectedEof | ErrorKind::InvalidData | ErrorKind::InvalidInput => {
                bad_list()
            }
            _ => error.into(),
        },
        ZipError::UnsupportedArchive(cause) => {
            Problem::unsupported(format!("the archive is not read ({})", brief(cause)))
                .with_advice("unpack it first")
        }
        _ => bad_list(),
    }
}
