//! Telling kinds of file apart by their first bytes, and unwrapping gzip and UTF-16.

use super::input::Input;
use super::{Format, ReadError};
use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;
use std::fs::File;
use std::io::{self, Cursor, ErrorKind, Read, Seek};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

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

/// An input that has not been recognised yet.
pub struct Source {
    pub stream: Box<dyn Read + Send>,
    /// The same bytes, where they are a file that can be read in any order.
    pub file: Option<File>,
    pub can_stall: bool,
}

pub enum Content {
    Text(Input),
    Npy(Source),
    Parquet(Source),
}

const IMAGE: &str = "an image, which is not read; type the board as text";

/// Formats that are not read: their first bytes, what they are, and what to do.
const REFUSED: [(&[u8], &str); 18] = [
    (
        b"PK\x03\x04",
        "an xlsx workbook or another zip archive, which is not read; save the sheet as CSV, or unzip it",
    ),
    (
        b"\xD0\xCF\x11\xE0",
        "an xls workbook or another Office file, which is not read; save the sheet as CSV",
    ),
    (b"\x89PNG", IMAGE),
    (b"\xFF\xD8\xFF", IMAGE),
    (b"GIF8", IMAGE),
    (b"RIFF", IMAGE),
    (b"II*\0", IMAGE),
    (b"MM\0*", IMAGE),
    (b"<svg", IMAGE),
    (
        b"%PDF",
        "a PDF, which is not read; copy the board out as text",
    ),
    (
        b"\x28\xB5\x2F\xFD",
        "a zstd archive, which is not read; pipe it in through `zstd -dc`",
    ),
    (
        b"BZh9",
        "a bzip2 archive, which is not read; pipe it in through `bzip2 -dc`",
    ),
    (
        b"\xFD7zXZ",
        "an xz archive, which is not read; pipe it in through `xz -dc`",
    ),
    (
        b"7z\xBC\xAF",
        "a 7z archive, which is not read; unpack it first",
    ),
    (
        b"ARROW1",
        "an Arrow file, which is not read; save the table as Parquet or CSV",
    ),
    (
        b"\x89HDF",
        "an HDF5 file, which is not read; save the array with numpy.save",
    ),
    (
        b"\xFF\xFE\0\0",
        "UTF-32 text, which is not read; save it as UTF-8",
    ),
    (GZIP, "a gzip archive inside another; unpack it first"),
];

const GZIP: &[u8] = b"\x1F\x8B";

impl Source {
    pub fn recognise(
        mut self,
        format: Option<Format>,
        progress: &Progress,
    ) -> Result<Content, ReadError> {
        self.stream = Box::new(Counted(self.stream, progress.clone()));
        let mut head = self.head()?;
        if head.starts_with(GZIP) {
            self.stream = Box::new(Unzipped(MultiGzDecoder::new(
                Cursor::new(head).chain(self.stream),
            )));
            self.file = None;
            head = self.head()?;
        }
        if let Some((_, what)) = REFUSED.iter().find(|(magic, _)| head.starts_with(magic)) {
            return Err(ReadError::refused(format!("this is {what}")));
        }
        let (npy, parquet) = (head.starts_with(b"\x93NUMPY"), head.starts_with(b"PAR1"));
        let utf16 = match head[..] {
            [0xFF, 0xFE, ..] | [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
            [0xFE, 0xFF, ..] | [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
            _ => None,
        };
        if head.starts_with(b"\xEF\xBB\xBF") {
            head.drain(..3);
        }
        self.stream = Box::new(Cursor::new(head).chain(self.stream));
        Ok(match format {
            _ if npy || format == Some(Format::Npy) => Content::Npy(self),
            _ if parquet || format == Some(Format::Parquet) => Content::Parquet(self),
            _ if utf16.is_some() => {
                let text = DecodeReaderBytesBuilder::new()
                    .encoding(utf16)
                    .build(self.stream);
                Content::Text(Input::new(Box::new(text), self.can_stall))
            }
            _ => Content::Text(Input::new(self.stream, self.can_stall)),
        })
    }

    fn head(&mut self) -> io::Result<Vec<u8>> {
        let mut head = Vec::new();
        self.stream.by_ref().take(6).read_to_end(&mut head)?;
        Ok(head)
    }

    /// The input as a file, and where in it the unread bytes start. A stream goes through a temporary file.
    pub fn into_file(mut self, consumed: u64) -> io::Result<(File, u64)> {
        if let Some(file) = self.file {
            return Ok((file, consumed));
        }
        let mut file = tempfile::tempfile()?;
        io::copy(&mut self.stream, &mut file)?;
        file.rewind()?;
        Ok((file, 0))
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

/// Gives the decoder's errors words that a user can act on.
struct Unzipped<R>(MultiGzDecoder<R>);

impl<R: Read> Read for Unzipped<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| match error.kind() {
            ErrorKind::UnexpectedEof => {
                io::Error::other("the archive ends early; copy or download it again")
            }
            ErrorKind::InvalidInput | ErrorKind::InvalidData => {
                io::Error::other(format!("the archive is damaged: {error}"))
            }
            _ => error,
        })
    }
}
