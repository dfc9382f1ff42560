//! The fast path gives exactly what the general readers give, however the bytes arrive.

use crate::support::*;
use std::io::{Cursor, Read};
use validoku::Shape;
use validoku_formats::internal::{Chunk, ChunkReader, Options, Stream};
use validoku_reference::{Rng, random};

const LAYOUTS: [(&str, &str); 10] = [
    ("", "P"),
    ("", "P,S"),
    ("", "N P  R"),
    ("", "P:N:S"),
    ("", "S;P"),
    ("puzzle,solution", "P,S"),
    ("id\tsolution\tpuzzle\tnote", "N\tS\tP\tR"),
    ("\"puzzle\",\"solution\",\"note\"", "\"P\",\"S\",\"a, R\""),
    ("source,puzzle", "\"a, R\",P"),
    ("puzzle", "P"),
];

fn random_file(rng: &mut Rng, shape: Shape, lines: usize, slips: usize) -> Vec<u8> {
    let (header, layout) = LAYOUTS[rng.usize(..LAYOUTS.len())];
    let ending = ["\n", "\n", "\r\n", "\r"][rng.usize(..4)];
    let solution = random::solution(rng, shape.box_rows(), shape.box_columns());
    let mut text = if header.is_empty() {
        String::new()
    } else {
        format!("{header}{ending}")
    };
    for _ in 0..lines {
        for part in layout.chars() {
            text += &match part {
                'P' => random::any_board(rng, &solution).to_string(),
                'S' => solution.to_string(),
                'N' => rng.u32(..1200).to_string(),
                'R' => "7.1 hard"[..rng.usize(..8)].to_owned(),
                _ => part.to_string(),
            };
        }
        text += ending;
    }
    let mut bytes = text.into_bytes();
    for _ in 0..slips {
        // Most of what can go wrong does so at the edge of a field.
        let from = rng.usize(..bytes.len());
        let edge = bytes[from..]
            .iter()
            .position(|byte| b",;\t\n\r\" ".contains(byte))
            .filter(|_| rng.bool());
        let at = from + edge.unwrap_or(0);
        let slip = *rng.choice(b"\n\r,; \t\"#[]0x_qA5\0\xC3").unwrap();
        match rng.u8(..3) {
            0 => bytes[at] = slip,
            1 => bytes.insert(at + rng.usize(..2), slip),
            _ => drop(bytes.remove(at)),
        }
    }
    bytes
}

#[test]
fn agrees_with_the_general_readers() {
    let mut rng = Rng::with_seed(11);
    for round in 0..1200 {
        let shape = Shape::of_size([9, 9, 9, 4, 6, 12][round % 6]).unwrap();
        // Some files are longer than the buffer.
        let (lines, slips) = if round % 200 == 0 {
            (2500, 20)
        } else {
            (rng.usize(1..25), rng.usize(..8))
        };
        let bytes = random_file(&mut rng, shape, lines, slips);
        let options = Options {
            labels: rng.bool(),
            source: rng.bool(),
            answers: (rng.u8(..5) == 0).then_some(shape),
            ..Options::default()
        };
        let reader = |most| from_stream(Trickle(Cursor::new(bytes.clone()), most), &options);
        let expected = drain(reader(usize::MAX).without_fast_path(), 1000, true);
        for most in [usize::MAX, rng.usize(1..400)] {
            let found = drain(reader(most), rng.usize(1..100), true);
            let difference = found
                .iter()
                .zip(&expected)
                .find(|(found, expected)| found != expected);
            assert!(
                found == expected,
                "round {round}, {options:?}: {difference:#?}\n{:.2000}",
                String::from_utf8_lossy(&bytes)
            );
        }
    }
}

/// Stands for a writer that has not yet written more.
struct Stalls;

impl Read for Stalls {
    fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
        panic!("the reader waited for more input");
    }
}

#[test]
fn a_slow_pipe_gets_each_record_at_once() {
    for text in [
        format!("{PUZZLE}\n"),
        format!("A title, of sorts\n{PUZZLE},{SOLUTION}\n"),
        format!("puzzle,solution\n{PUZZLE},{SOLUTION}\n"),
        format!("{{\"puzzle\": \"{PUZZLE}\"}}\n"),
        nested(PUZZLE, "0") + "\n",
        grid(PUZZLE, ".", " ") + "\n",
    ] {
        let mut chunk = Chunk::default();
        assert!(
            ChunkReader::new(
                Stream::new(Cursor::new(text).chain(Stalls)).with_pause_check(Box::new(|| true)),
                &Options::default()
            )
            .read_chunk(&mut chunk, 1000)
            .unwrap()
        );
        assert_eq!(line_of(chunk.boards().digits()), PUZZLE);
    }
}

#[test]
fn records_keep_their_lines_and_the_header() {
    let options = Options {
        source: true,
        ..Options::default()
    };
    let mut reader = ChunkReader::from_text(
        &format!("Title\nid,puzzle\r\n1,{PUZZLE}\r\n\n2,{OTHER}"),
        &options,
    );
    let mut chunk = Chunk::default();
    reader.read_chunk(&mut chunk, 10).unwrap();
    assert_eq!(reader.header(), b"id,puzzle\r\n");
    let records: Vec<_> = chunk
        .records()
        .map(|record| {
            (
                record.number,
                record.line.unwrap(),
                record.source.unwrap().to_vec(),
            )
        })
        .collect();
    assert_eq!(
        records,
        [
            (1, 3, format!("1,{PUZZLE}\r\n").into()),
            (2, 5, format!("2,{OTHER}").into())
        ]
    );
}

/// Splices the example files into one another, which no reader may panic at or read differently in pieces.
#[test]
fn agrees_on_spliced_examples() {
    let folders =
        ["read", "refuse", "binary"].map(|folder| std::fs::read_dir(data(folder)).unwrap());
    let mut examples: Vec<Vec<u8>> = folders
        .into_iter()
        .flatten()
        .map(|entry| std::fs::read(entry.unwrap().path()).unwrap())
        .collect();
    examples.retain(|bytes| {
        (1..1000).contains(&bytes.len())
            && !bytes.starts_with(b"PAR1")
            && !bytes.starts_with(b"\x1F\x8B")
    });
    examples.sort();
    let mut rng = Rng::with_seed(5);
    for _ in 0..1000 {
        let mut bytes = examples[rng.usize(..examples.len())].clone();
        for _ in 0..rng.usize(1..6) {
            let donor = &examples[rng.usize(..examples.len())];
            let (at, from, most) = (
                rng.usize(..=bytes.len()),
                rng.usize(..donor.len()),
                [2, 12, 200][rng.usize(..3)],
            );
            let end = bytes.len().min(at + rng.usize(..most));
            bytes.splice(
                at..end,
                donor[from..].iter().copied().take(rng.usize(..most)),
            );
        }
        let answers = Shape::of_size(rng.usize(..20))
            .ok()
            .filter(|shape| [4, 9].contains(&shape.size()));
        let options = Options {
            labels: rng.bool(),
            source: true,
            answers,
            ..Options::default()
        };
        let reader = |most| from_stream(Trickle(Cursor::new(bytes.clone()), most), &options);
        let (whole, pieces) = (
            drain(reader(usize::MAX), 100, true),
            drain(reader(rng.usize(1..50)).without_fast_path(), 2, true),
        );
        assert_eq!(whole, pieces, "{:?}", String::from_utf8_lossy(&bytes));
    }
}
