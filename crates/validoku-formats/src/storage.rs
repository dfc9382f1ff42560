//! Bytes that can be read in any order, as archives, workbooks and Parquet files must be.

use std::io::{self, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex, PoisonError};

/// A file, or anything like one.
pub trait ReadSeek: Read + Seek + Send {}

impl<T: Read + Seek + Send> ReadSeek for T {}

/// A stretch of a shared file. Each clone has a position of its own.
#[derive(Clone)]
pub struct Storage {
    file: Arc<Mutex<Box<dyn ReadSeek>>>,
    start: u64,
    len: u64,
    position: u64,
}

impl Storage {
    /// All of `file` from where it stands.
    pub fn new(mut file: Box<dyn ReadSeek>) -> io::Result<Self> {
        let start = file.stream_position()?;
        Ok(Self {
            len: file.seek(SeekFrom::End(0))?.saturating_sub(start),
            file: Arc::new(Mutex::new(file)),
            start,
            position: 0,
        })
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    /// Up to `len` bytes from `start` on.
    pub fn slice(&self, start: u64, len: u64) -> Self {
        let start = start.min(self.len);
        Self {
            file: self.file.clone(),
            start: self.start + start,
            len: len.min(self.len - start),
            position: 0,
        }
    }
}

impl Read for Storage {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.len.saturating_sub(self.position);
        if left == 0 {
            return Ok(0);
        }
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(self.start + self.position))?;
        let count = file.by_ref().take(left).read(buffer)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Storage {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => self.len.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
