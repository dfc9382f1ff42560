//! Any bytes as a file: nothing panics, and neither the fast path nor the size of the reads changes a record.

#![no_main]

use std::io::{Cursor, Read};
use validoku::Shape;
use validoku_formats::internal::{Chunk, ChunkReader, Options, Stream};
use validoku_formats::{Encoding, Format, Symbols};

struct Trickle(Cursor<Vec<u8>>, usize);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

/// The length chooses the flags, so that every example file is a seed as it stands.
fn options(length: usize) -> Options {
    let mut options = Options {
        labels: length % 5 < 3,
        source: true,
        ..Options::default()
    };
    match length % 23 {
        0 => options.answers = Some(Shape::CLASSIC),
        1 => options.answers = Shape::of_size(4).ok(),
        2 => options.size = Some(4),
        3 => options.size = Some(16),
        4 => options.column = Some("2".into()),
        5 => options.column = Some("puzzle".into()),
        6 => options.symbols = Some(Symbols::Letters),
        7 => options.encoding = Some(Encoding::OneHot),
        8 => options.encoding = Some(Encoding::PlusOne),
        9 => options.format = Some(Format::Line),
        _ => {}
    }
    options
}

fn records(mut reader: ChunkReader, max_records: usize) -> Vec<String> {
    let (mut chunk, mut records) = (Chunk::default(), Vec::new());
    loop {
        match reader.read_chunk(&mut chunk, max_records) {
            Ok(true) => {}
            Ok(false) => return records,
            Err(error) => records.push(error.to_string()),
        }
        records.extend(chunk.notes().iter().map(ToString::to_string));
        records.extend(chunk.records().map(|record| {
            let board = record
                .board
                .map(|index| (chunk.boards().get(index), chunk.label(index)));
            format!(
                "{} {:?} {:?} {board:?}",
                record.number, record.line, record.source
            )
        }));
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let reader = |most| {
        ChunkReader::new(
            Stream::new(Trickle(Cursor::new(bytes.to_vec()), most)),
            &options(bytes.len()),
        )
    };
    let (whole, pieces) = (
        records(reader(usize::MAX), 1000),
        records(reader(37).without_fast_path(), 2),
    );
    // How much of a damaged archive survives depends on the reads.
    if !whole.iter().any(|record| record.contains("archive")) {
        assert_eq!(whole, pieces);
    }
});
