//! Telling kinds of file apart by their first bytes.

use crate::problem::{Problem, ProblemKind};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// How many bytes tell every kind from every other. No board is shorter, so a pipe is not kept waiting for them.
pub const HEAD_BYTES: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Gzip,
    Zstd,
    Zip,
    /// The container of `.xls` and other old Office files.
    Office,
    Npy,
    Parquet,
    Utf16(&'static Encoding),
    Text,
}

/// The kind of a file, or why it is not read.
pub fn kind_of(head: &[u8]) -> Result<Kind, Problem> {
    let not_text = |what, advice| Err(refusal(ProblemKind::NotText, what, advice));
    let other = |what, advice| Err(refusal(ProblemKind::Unsupported, what, advice));
    let starts = |magic: &[u8]| head.starts_with(magic);
    let as_table = "save the table as Parquet or CSV";
    match *head {
        [0x1F, 0x8B, ..] => Ok(Kind::Gzip),
        [0x28, 0xB5, 0x2F, 0xFD, ..] | [0x50..=0x5F, 0x2A, 0x4D, 0x18, ..] => Ok(Kind::Zstd),
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Ok(Kind::Zip),
        [0xD0, 0xCF, 0x11, 0xE0, ..] => Ok(Kind::Office),
        _ if starts(b"\x93NUMPY") => Ok(Kind::Npy),
        _ if starts(b"PAR1") => Ok(Kind::Parquet),
        _ if is_image(head) => not_text("an image", "type the board as text"),
        _ if starts(b"%PDF") => not_text("a PDF", "copy the board out as text"),
        [b'B', b'Z', b'h', b'1'..=b'9', ..] => {
            other("a bzip2 archive", "pipe it in through `bzip2 -dc`")
        }
        _ if starts(b"\xFD7zXZ") => other("an xz archive", "pipe it in through `xz -dc`"),
        [0x04, 0x22, 0x4D, 0x18, ..] => other("an LZ4 archive", "pipe it in through `lz4 -dc`"),
        _ if starts(b"7z\xBC\xAF") => other("a 7z archive", "unpack it first"),
        _ if starts(b"Rar!\x1A") => other("a RAR archive", "unpack it first"),
        _ if starts(b"ARROW1") || starts(b"FEA1") => other("an Arrow (Feather) file", as_table),
        [0xFF, 0xFF, 0xFF, 0xFF, _, _, _, 0, ..] => other("an Arrow stream", as_table),
        _ if starts(b"SQLite forma") => other("an SQLite database", as_table),
        _ if starts(b"Obj\x01") => other("an Avro file", as_table),
        _ if starts(b"\x89HDF") => other("an HDF5 file", "save the array with numpy.save"),
        _ if starts(b"MATLAB 5") || starts(b"MATLAB 7") => {
            other("a MATLAB file", "save the array as CSV")
        }
        [0x80, 2..=5, ..] => other("a Python pickle", "save the array with numpy.save"),
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => other("UTF-32 text", "save it as UTF-8"),
        [0xFF, 0xFE, ..] | [1..=255, 0, 1..=255, 0, ..] => Ok(Kind::Utf16(UTF_16LE)),
        [0xFE, 0xFF, ..] | [0, 1..=255, 0, 1..=255, ..] => Ok(Kind::Utf16(UTF_16BE)),
        _ => Ok(Kind::Text),
    }
}

fn is_image(head: &[u8]) -> bool {
    let starts: [&[u8]; 6] = [
        b"\x89PNG",
        b"\xFF\xD8\xFF",
        b"GIF8",
        b"II*\0",
        b"MM\0*",
        b"<svg",
    ];
    let further: [(usize, &[u8]); 3] = [(8, b"WEBP"), (4, b"ftypheic"), (4, b"ftypavif")];
    let mut magics = starts.map(|magic| (0, magic)).into_iter().chain(further);
    magics.any(|(at, magic)| head.get(at..).is_some_and(|rest| rest.starts_with(magic)))
        || matches!(head, [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..])
}

fn refusal(kind: ProblemKind, what: &str, advice: &'static str) -> Problem {
    Problem::new(kind, format!("this is {what}, which is not read")).with_advice(advice)
}

/// Why an input that starts with these bytes, and is no text, is refused. A tar archive shows only further in.
pub fn binary_data(start: &[u8]) -> Problem {
    if start.get(257..262) == Some(b"ustar") {
        return refusal(
            ProblemKind::Unsupported,
            "a tar archive",
            "unpack it, and give the folder",
        );
    }
    Problem::new(
        ProblemKind::NotText,
        "this is binary data in no format that is read",
    )
    .with_advice("save the boards as text, CSV, .npy or Parquet")
}
