//! Compressed streams. All that can be decoded comes out before an error, and before any wait for more input.

mod deflate;
#[cfg(feature = "zstd")]
mod zstandard;

use crate::problem::Problem;
use std::io::{self, BufRead, BufReader, Read};

type Stream = Box<dyn Read + Send>;

const INPUT_BYTES: usize = 64 << 10;

/// The contents of one gzip member or several.
pub fn gzip(stream: Stream) -> Stream {
    decode(stream, deflate::Gzip::new())
}

/// The contents of one zstd frame or several.
#[cfg(feature = "zstd")]
pub fn zstd(stream: Stream) -> Result<Stream, Problem> {
    zstd_within(stream, crate::limits::ZSTD_WINDOW_BYTES)
}

#[cfg(not(feature = "zstd"))]
pub fn zstd(_: Stream) -> Result<Stream, Problem> {
    Err(Problem::unsupported("this build does not read zstd").with_advice("unpack the file first"))
}

#[cfg(feature = "zstd")]
pub(super) fn zstd_within(stream: Stream, window_bytes: usize) -> Result<Stream, Problem> {
    Ok(decode(stream, zstandard::Zstandard::new(window_bytes)?))
}

/// The contents of a deflate stream with no header, as a zip archive has them.
#[cfg(feature = "archives")]
pub(super) fn deflate(stream: Stream) -> Stream {
    decode(stream, deflate::Deflate::bare())
}

pub(super) fn ends_early() -> Problem {
    Problem::damaged("the archive ends early").with_advice("copy or download it again")
}

pub(super) fn damaged(cause: &str) -> Problem {
    Problem::damaged(format!("the archive is damaged: {cause}"))
        .with_advice("copy or download it again")
}

fn trailing_data() -> Problem {
    Problem::damaged("the archive has other data after its end")
}

trait Codec: Send + 'static {
    /// Decodes some of `input`. With none, it gives the output that it still holds.
    fn step(&mut self, input: &[u8], output: &mut [u8]) -> Step;

    /// Whether the input may end here.
    fn is_whole(&self) -> bool;
}

#[derive(Default)]
struct Step {
    read: usize,
    written: usize,
    /// What stopped it, after the bytes written.
    problem: Option<Problem>,
}

impl Step {
    fn failed(problem: Problem) -> Self {
        Self {
            problem: Some(problem),
            ..Self::default()
        }
    }
}

struct Decoder<C> {
    input: BufReader<Stream>,
    codec: C,
    may_hold_output: bool,
    problem: Option<Problem>,
}

fn decode(stream: Stream, codec: impl Codec) -> Stream {
    Box::new(Decoder {
        input: BufReader::with_capacity(INPUT_BYTES, stream),
        codec,
        may_hold_output: false,
        problem: None,
    })
}

impl<C: Codec> Read for Decoder<C> {
    fn read(&mut self, output: &mut [u8]) -> io::Result<usize> {
        if output.is_empty() {
            return Ok(0);
        }
        loop {
            if let Some(problem) = &self.problem {
                return Err(problem.clone().into());
            }
            let step = if self.may_hold_output {
                self.codec.step(&[], output)
            } else {
                match self.input.fill_buf()? {
                    [] if self.codec.is_whole() => return Ok(0),
                    [] => Step::failed(ends_early()),
                    input => match self.codec.step(input, output) {
                        Step {
                            read: 0,
                            written: 0,
                            problem: None,
                        } => Step::failed(damaged("it cannot be unpacked")),
                        step => step,
                    },
                }
            };
            self.input.consume(step.read);
            self.may_hold_output = step.written == output.len();
            self.problem = step.problem;
            if step.written > 0 {
                return Ok(step.written);
            }
        }
    }
}
