//! Records that are taken by a template are exactly what the general readers make of them.

mod files;

use crate::support::*;
use files::{FREE_TEXT, JSON_ARRAYS, JSON_LINES, LISTS, Layout, RUNS, TABLES, random_file};
use std::io::{Cursor, Read};
use validoku::Shape;
use validoku_formats::internal::{Chunk, ChunkReader, Options, Stream};
use validoku_formats::{Encoding, Format};
use validoku_reference::Rng;

/// All that a reading shows. Under `strict`, notes come after their chunk, so they are listed apart from the records.
fn observe(reader: ChunkReader, max_records: usize) -> (Vec<String>, usize) {
    let (mut extras, mut fast) = (Vec::new(), 0);
    let mut plans = Vec::new();
    let found = drain_watching(reader, max_records, true, |chunk| {
        fast += chunk.fast_records();
        plans.extend(chunk.plans().iter().map(ToString::to_string));
        for record in chunk.records() {
            let Ok(board) = record.board else { continue };
            let more = (
                chunk.restricted(board),
                chunk.givens(board),
                chunk.replies(record),
            );
            if more != (None, None, None) {
                extras.push(format!("{} {more:?}", record.number));
            }
        }
    });
    let (notes, records) = found.into_iter().partition(|line| line.starts_with("note"));
    ([records, notes, plans, extras].concat(), fast)
}

/// The most bytes of a read, and the most records of a chunk.
type Portions = (usize, usize);

const LARGE: Portions = (usize::MAX, 1000);

/// Small reads and chunks put their ends at every place in a record.
fn random_portions(rng: &mut Rng, bytes: usize) -> Portions {
    match rng.u8(..3) {
        0 => LARGE,
        _ => (rng.usize(1..600) + bytes / 1000, rng.usize(1..50)),
    }
}

/// Holds the fast path to the general readers, and gives the number of records that it took.
fn compare(rng: &mut Rng, bytes: &[u8], options: &Options, (read, records): Portions) -> usize {
    let (stream, is_pipe) = (
        Stream::new(Trickle(Cursor::new(bytes.to_vec()), read)),
        rng.bool(),
    );
    let stream = if is_pipe {
        stream.with_pause_check(Box::new(|| false))
    } else {
        stream
    };
    let (found, fast) = observe(ChunkReader::new(stream, options), records);
    let general = from_stream(Cursor::new(bytes.to_vec()), options).without_fast_path();
    let (expected, none) = observe(general, 1000);
    let difference = found.iter().zip(&expected).find(|pair| pair.0 != pair.1);
    assert!(
        found == expected && none == 0,
        "{difference:#?}\nreads of {read}, chunks of {records}, {options:?}\n{:.20000}",
        String::from_utf8_lossy(bytes)
    );
    fast
}

fn random_options(rng: &mut Rng) -> Options {
    let source = rng.bool();
    Options {
        labels: rng.bool(),
        marks: rng.bool(),
        strict: rng.u8(..3) == 0,
        all_columns: source && rng.bool(),
        source,
        ..Options::default()
    }
}

/// Edits a byte, a stretch or a line.
fn slip(rng: &mut Rng, bytes: &mut Vec<u8>) {
    const BYTES: &[u8] = b"\n\r,; \t\"'\\#[]{}:|+-=/.0159@AGPQaenx_\0\x80\xC3";
    const WORDS: [&str; 14] = [
        "null",
        "NaN",
        "12",
        "1e999",
        "\\ud800",
        "[1,2]",
        "\"killer\"",
        "\"rules\":\"diagonal\",",
        "\"puzzle\":0,",
        "\n\n",
        "\nTitle\n",
        "\n<table>\n",
        "\n7\n",
        "\n.........\n",
    ];
    // A long list is damaged only after its padding, or it would not be read as JSON.
    let from = rng.usize(
        if bytes.len() > 1 << 20 {
            1 << 20 | 1 << 12
        } else {
            0
        }..=bytes.len(),
    );
    let next = |from: usize, ends: &[u8]| {
        let found = bytes[from..].iter().position(|byte| ends.contains(byte));
        found.map_or(bytes.len(), |found| from + found + 1)
    };
    // Most of what can go wrong does so at the edge of a field or a record.
    let at = match rng.u8(..4) {
        0 => next(from, b"\n}").saturating_sub(rng.usize(..3)),
        1 => next(from, b":\"{"),
        _ => from,
    };
    let (line, byte) = (next(at, b"\n"), vec![BYTES[rng.usize(..BYTES.len())]]);
    let whole_line = line..next(line, b"\n").min(line + 2000);
    let (span, new) = match rng.u8(..20) {
        0..6 => (at..at + 1, byte),
        6..9 => (at..at, byte),
        9..11 => (at..at + 1, Vec::new()),
        11 => (at..at + 1, vec![rng.u8(..)]),
        12..16 => (
            at..at + rng.usize(..2),
            WORDS[rng.usize(..WORDS.len())].into(),
        ),
        16 => (at..at + rng.usize(..200), Vec::new()),
        17 => (whole_line, Vec::new()),
        18 => (line..line, bytes[whole_line].to_vec()),
        _ => (
            at.max(bytes.len().saturating_sub(300))..bytes.len(),
            Vec::new(),
        ),
    };
    bytes.splice(span.start..span.end.min(bytes.len()), new);
}

/// `TEMPLATE_ROUNDS` multiplies the rounds.
fn agree(layouts: &[Layout], sizes: &[usize], records: usize, rounds: usize, least_fast: usize) {
    let times = std::env::var("TEMPLATE_ROUNDS").map_or(1, |times| times.parse().unwrap());
    let mut rng = Rng::with_seed(records as u64 + times);
    let mut fast_when_damaged = 0;
    for &layout in layouts {
        let clean = random_file(&mut rng, layout, Shape::CLASSIC, records, None);
        let options = random_options(&mut rng);
        // A template is learned only from a record that is all in the buffer.
        let fast = compare(&mut rng, clean.as_bytes(), &options, LARGE);
        assert!(fast >= least_fast, "{fast} were fast:\n{clean:.2000}");
        for _ in 0..rounds * times as usize {
            let shape = Shape::of_size(sizes[rng.usize(..sizes.len())]).unwrap();
            let odd = Some(records / rng.usize(1..8));
            let mut bytes = random_file(&mut rng, layout, shape, records, odd).into_bytes();
            for _ in 0..rng.usize(..8) {
                slip(&mut rng, &mut bytes);
            }
            let mut options = random_options(&mut rng);
            match rng.u8(..24) {
                0 | 1 => options.answers = Some(shape),
                2 => options.format = Some(Format::Json),
                3 => options.format = Some(Format::Line),
                4 => options.encoding = Some(Encoding::ZeroBased),
                5 => options.column = Some("solution".into()),
                6 => options.size = Some(shape.size()),
                _ => {}
            }
            let portions = random_portions(&mut rng, bytes.len());
            fast_when_damaged += compare(&mut rng, &bytes, &options, portions);
        }
    }
    assert!(fast_when_damaged > least_fast);
}

const SIZES: [usize; 8] = [9, 9, 9, 9, 4, 6, 8, 12];

#[test]
fn json_values_agree_with_the_general_readers() {
    agree(JSON_LINES, &SIZES, 24, 6, 18);
}

#[test]
fn json_arrays_agree_with_the_general_readers() {
    agree(JSON_ARRAYS, &[9, 9, 6], 320, 2, 55);
}

#[test]
fn tables_agree_with_the_general_readers() {
    agree(TABLES, &SIZES, 25, 12, 19);
}

#[test]
fn free_text_agrees_with_the_general_readers() {
    agree(FREE_TEXT, &[9], 16, 4, 8);
}

#[test]
fn lists_in_text_agree_with_the_general_readers() {
    agree(LISTS, &[9], 17, 6, 8);
}

#[test]
fn runs_of_grids_agree_with_the_general_readers() {
    agree(RUNS, &[9], 380, 2, 120);
}

/// Stands for a writer that has not yet written more.
struct Stalls;

impl Read for Stalls {
    fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
        panic!("the reader waited for more input");
    }
}

#[test]
fn a_pipe_that_pauses_within_a_record_gets_those_before_it() {
    let mut rng = Rng::with_seed(3);
    for layout in [
        JSON_LINES[4],
        TABLES[1],
        FREE_TEXT[0],
        FREE_TEXT[5],
        FREE_TEXT[11],
        LISTS[0],
    ] {
        let mut text = random_file(&mut rng, layout, Shape::CLASSIC, 41, None);
        text.truncate(text.len() - 50);
        let stream =
            Stream::new(Cursor::new(text).chain(Stalls)).with_pause_check(Box::new(|| true));
        let (mut reader, mut chunk) = (
            ChunkReader::new(stream, &Options::default()),
            Chunk::default(),
        );
        assert!(reader.read_chunk(&mut chunk, 1000).unwrap());
        assert_eq!(
            (chunk.boards().len(), chunk.fast_records() > 30),
            (40, true),
            "{layout:?}"
        );
    }
}
