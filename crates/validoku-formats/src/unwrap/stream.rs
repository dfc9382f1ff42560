//! Bytes that have not been recognised yet, and taking off their compression and their text encoding.

use super::buffer::{PauseCheck, TextBuffer};
use super::compressed;
use super::magic::{HEAD_BYTES, Kind, kind_of};
use crate::options::Format;
use crate::problem::Problem;
use crate::storage::{ReadSeek, Storage};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, Cursor, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// Copies a stream to somewhere that can be read in any order, and gives that from its start.
pub type Spool = fn(&mut dyn Read) -> io::Result<Box<dyn ReadSeek>>;

/// The most of a stream that is copied to memory, for a caller that has nowhere else.
const MOST_IN_MEMORY: u64 = 64 << 20;

/// An input that has not been recognised yet.
pub struct Stream {
    pub(crate) bytes: Box<dyn Read + Send>,
    /// The same bytes, where they can be read in any order.
    storage: Option<Storage>,
    pause_check: Option<PauseCheck>,
    pub(crate) spool: Spool,
}

#[cfg_attr(
    not(all(feature = "parquet", feature = "workbooks")),
    allow(dead_code, reason = "a format that is left out is only refused")
)]
pub enum Content {
    Text(TextBuffer),
    Npy(Stream),
    Parquet(Stream),
    Zip(Stream),
    Office(Stream),
}

impl Stream {
    /// Bytes that can only be read in order.
    pub fn new(bytes: impl Read + Send + 'static) -> Self {
        Self {
            bytes: Box::new(bytes),
            storage: None,
            pause_check: None,
            spool: in_memory,
        }
    }

    /// Bytes that can be read in any order.
    pub fn seekable(file: impl ReadSeek + 'static) -> io::Result<Self> {
        let storage = Storage::new(Box::new(file))?;
        Ok(Self {
            storage: Some(storage.clone()),
            ..Self::new(storage)
        })
    }

    /// For a pipe: lets what has arrived be answered while the writer pauses.
    pub fn with_pause_check(self, check: PauseCheck) -> Self {
        Self {
            pause_check: Some(check),
            ..self
        }
    }

    /// Says where to copy a workbook, an archive or a Parquet file that can only be read in order.
    pub fn with_spool(self, spool: Spool) -> Self {
        Self { spool, ..self }
    }

    /// Has `progress` count the bytes that are read.
    pub(crate) fn counted(self, progress: &Progress) -> Self {
        Self {
            bytes: Box::new(Counted(self.bytes, progress.clone())),
            ..self
        }
    }

    pub(crate) fn unwrap(mut self, format: Option<Format>) -> Result<Content, Problem> {
        let mut kind = self.kind()?;
        if matches!(kind, Kind::Gzip | Kind::Zstd) {
            self.bytes = match kind {
                Kind::Gzip => compressed::gzip(self.bytes),
                _ => compressed::zstd(self.bytes)?,
            };
            self.storage = None;
            kind = self.kind()?;
        }
        Ok(match (kind, format) {
            (Kind::Gzip | Kind::Zstd, _) => {
                return Err(Problem::unsupported("this is an archive inside another")
                    .with_advice("unpack it first"));
            }
            (Kind::Zip, _) => Content::Zip(self),
            (Kind::Office, _) => Content::Office(self),
            (Kind::Npy, _) | (_, Some(Format::Npy)) => Content::Npy(self),
            (Kind::Parquet, _) | (_, Some(Format::Parquet)) => Content::Parquet(self),
            (Kind::Utf16(encoding), _) => {
                let text = DecodeReaderBytesBuilder::new()
                    .encoding(Some(encoding))
                    .build(self.bytes);
                Content::Text(TextBuffer::new(Box::new(text), self.pause_check))
            }
            (Kind::Text, _) => Content::Text(TextBuffer::new(self.bytes, self.pause_check)),
        })
    }

    /// Looks at the first bytes, and puts them back, less a byte order mark.
    fn kind(&mut self) -> Result<Kind, Problem> {
        let mut head = Vec::new();
        self.bytes
            .by_ref()
            .take(HEAD_BYTES as u64)
            .read_to_end(&mut head)?;
        let kind = kind_of(&head)?;
        if head.starts_with(b"\xEF\xBB\xBF") {
            head.drain(..3);
        }
        let rest = std::mem::replace(&mut self.bytes, Box::new(io::empty()));
        self.bytes = Box::new(Cursor::new(head).chain(rest));
        Ok(kind)
    }

    /// The rest of the input, after the bytes that have been read, to be read in any order.
    pub(crate) fn into_storage(mut self, read: u64) -> io::Result<Storage> {
        match self.storage {
            Some(storage) => Ok(storage.slice(read, u64::MAX)),
            None => Storage::new((self.spool)(&mut self.bytes)?),
        }
    }
}

fn in_memory(stream: &mut dyn Read) -> io::Result<Box<dyn ReadSeek>> {
    let mut bytes = Vec::new();
    if stream.take(MOST_IN_MEMORY + 1).read_to_end(&mut bytes)? as u64 > MOST_IN_MEMORY {
        let problem = Problem::limit(
            "this format is read out of order, and over 64 MiB of it cannot come from a stream",
        );
        return Err(problem
            .with_advice("unpack it, and open it as a file")
            .into());
    }
    Ok(Box::new(Cursor::new(bytes)))
}

/// The bytes read so far, shared between the reader and the layers under it.
#[derive(Clone, Default)]
pub struct Progress(Arc<AtomicU64>);

impl Progress {
    pub fn get(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }

    pub fn set(&self, bytes: u64) {
        self.0.store(bytes, Ordering::Relaxed);
    }
}

struct Counted(Box<dyn Read + Send>, Progress);

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0
            .read(buffer)
            .inspect(|&count| self.1.set(self.1.get() + count as u64))
    }
}
