//! Zip archives. Each member is a stream of its own, checked against the archive's list of members.

mod directory;

use super::compressed::{self, damaged};
use crate::problem::Problem;
use crate::storage::Storage;
use directory::{Directory, ENTRY_BYTES, Entry, LOCAL_HEADER_BYTES, little_endian};
use flate2::Crc;
use std::io::{self, Read};
use zip::CompressionMethod as Method;

/// No deflate stream unpacks to more than this many times its size.
const DEFLATE_RATIO: u64 = 1032;
/// The most that follows a member's data: its checksum and sizes.
const DESCRIPTOR_BYTES: u64 = 24;

pub struct Archive {
    storage: Storage,
    directory: Directory,
}

impl Archive {
    pub fn open(storage: Storage) -> Result<Self, Problem> {
        let directory = Directory::read(&storage)?;
        let mut archive = Self { storage, directory };
        // No checksum covers a name, and a member with a damaged one could go unread.
        for entry in &archive.directory.files {
            archive.packed(entry)?;
        }
        let is_file = |entry: &Entry| entry.size > 0 || !entry.name.ends_with(['/', '\\']);
        archive.directory.files.retain(is_file);
        Ok(archive)
    }

    /// The names of its files, in the archive's order. Two may be the same.
    pub fn names(&self) -> Vec<String> {
        let files = self.directory.files.iter();
        files.map(|file| file.name.clone()).collect()
    }

    /// The size that a member claims to unpack to. Its stream gives no more.
    #[cfg(feature = "workbooks")]
    pub fn size(&self, index: usize) -> u64 {
        self.directory.files[index].size
    }

    /// The size of the list of members.
    #[cfg(feature = "workbooks")]
    pub fn directory_size(&self) -> u64 {
        self.directory.size
    }

    /// A member's contents. The stream fails at its end if its length or its checksum is wrong.
    pub fn member(&mut self, index: usize) -> Result<Box<dyn Read + Send>, Problem> {
        let entry = &self.directory.files[index];
        if entry.is_encrypted {
            return Err(Problem::unsupported("the archive is encrypted")
                .with_advice("unpack it with its password first"));
        }
        let packed = Box::new(self.packed(entry)?);
        let stream = match entry.method {
            Method::STORE if entry.size == entry.packed_size => packed,
            // Some writers give an empty file no deflate stream at all.
            Method::DEFLATE if entry.size == 0 && entry.packed_size == 0 => packed,
            Method::DEFLATE if entry.size / DEFLATE_RATIO <= entry.packed_size => {
                compressed::deflate(packed)
            }
            Method::STORE | Method::DEFLATE => {
                return Err(damaged("a member claims a size that it cannot have"));
            }
            #[cfg(feature = "zstd")]
            Method::ZSTD => compressed::zstd_within(packed, crate::limits::ZIP_ZSTD_WINDOW_BYTES)?,
            method => return Err(unknown_method(method)),
        };
        Ok(Box::new(Checked {
            stream,
            left: Some(entry.size),
            crc: Crc::new(),
            expected_crc: entry.crc,
        }))
    }

    fn bytes(&self, start: u64, len: u64) -> io::Result<Vec<u8>> {
        let mut place = self.storage.slice(start, len);
        let mut bytes = vec![0; place.len() as usize];
        place.read_exact(&mut bytes).map(|()| bytes)
    }

    fn packed(&self, entry: &Entry) -> Result<Storage, Problem> {
        let header = self.bytes(entry.start, LOCAL_HEADER_BYTES)?;
        let (name_len, extras_len) = (
            little_endian(&header[26..28]),
            little_endian(&header[28..30]),
        );
        let listed_len = little_endian(&self.bytes(entry.listed_at + 28, 2)?);
        let name = self.bytes(entry.start + LOCAL_HEADER_BYTES, name_len)?;
        if !header.starts_with(b"PK\x03\x04")
            || name != self.bytes(entry.listed_at + ENTRY_BYTES, listed_len)?
        {
            return Err(damaged("a member is not where it is listed"));
        }
        let start = entry.start + LOCAL_HEADER_BYTES + name_len + extras_len;
        if start + entry.packed_size > entry.next_start {
            return Err(damaged("its members overlap"));
        }
        // An entry that was wiped with zeros passes every other check, as an empty file.
        if entry.packed_size == 0 && entry.next_start - start > DESCRIPTOR_BYTES {
            return Err(damaged("a member is listed as empty, but is not"));
        }
        Ok(self.storage.slice(start, entry.packed_size))
    }
}

fn unknown_method(method: Method) -> Problem {
    let name = match method {
        Method::DEFLATE64 => "Deflate64",
        Method::BZIP2 => "bzip2",
        Method::LZMA => "LZMA",
        Method::ZSTD => "zstd",
        Method::XZ => "xz",
        Method::PPMD => "PPMd",
        _ => "a rare method",
    };
    Problem::unsupported(format!(
        "the archive is packed with {name}, which is not read"
    ))
    .with_advice("unpack it first")
}

struct Checked {
    stream: Box<dyn Read + Send>,
    /// How many bytes are still due. `None` once there have been too many.
    left: Option<u64>,
    crc: Crc,
    expected_crc: u32,
}

impl Read for Checked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if buffer.is_empty() {
            return Ok(0);
        }
        let cause = match self.left {
            Some(0) if self.stream.read(&mut [0])? == 0 => {
                if self.crc.sum() == self.expected_crc {
                    return Ok(0);
                }
                "a member does not match its checksum"
            }
            Some(0) | None => {
                self.left = None;
                "a member is longer than it claims"
            }
            Some(left) => match self.stream.by_ref().take(left).read(buffer)? {
                0 => "a member is shorter than it claims",
                count => {
                    self.crc.update(&buffer[..count]);
                    self.left = Some(left - count as u64);
                    return Ok(count);
                }
            },
        };
        Err(damaged(cause).into())
    }
}
