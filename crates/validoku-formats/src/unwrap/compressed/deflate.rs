//! Deflate, bare and in gzip members.

use super::{Codec, Step, damaged, trailing_data};
use flate2::{Decompress, FlushDecompress, Status};

const WINDOW_BITS: u8 = 15;
const GZIP_FIRST_BYTE: u8 = 0x1F;

pub struct Deflate {
    state: Decompress,
    has_ended: bool,
}

impl Deflate {
    #[cfg(feature = "archives")]
    pub fn bare() -> Self {
        Self {
            state: Decompress::new(false),
            has_ended: false,
        }
    }

    fn gzip_member() -> Self {
        Self {
            state: Decompress::new_gzip(WINDOW_BITS),
            has_ended: false,
        }
    }
}

impl Codec for Deflate {
    fn step(&mut self, input: &[u8], output: &mut [u8]) -> Step {
        if self.has_ended {
            return match input {
                [] => Step::default(),
                _ => Step::failed(trailing_data()),
            };
        }
        let (read, written) = (self.state.total_in(), self.state.total_out());
        let status = self.state.decompress(input, output, FlushDecompress::None);
        self.has_ended = matches!(status, Ok(Status::StreamEnd));
        Step {
            read: (self.state.total_in() - read) as usize,
            written: (self.state.total_out() - written) as usize,
            problem: status
                .err()
                .map(|error| damaged(error.message().unwrap_or("it cannot be unpacked"))),
        }
    }

    fn is_whole(&self) -> bool {
        self.has_ended
    }
}

pub struct Gzip {
    member: Deflate,
    /// Whether the zeros have begun that fill the last block of a tape or a disk.
    is_in_padding: bool,
}

impl Gzip {
    pub fn new() -> Self {
        Self {
            member: Deflate::gzip_member(),
            is_in_padding: false,
        }
    }
}

impl Codec for Gzip {
    fn step(&mut self, input: &[u8], output: &mut [u8]) -> Step {
        match input {
            [0, ..] if self.member.has_ended => {
                self.is_in_padding = true;
                return Step {
                    read: input.iter().take_while(|&&byte| byte == 0).count(),
                    ..Step::default()
                };
            }
            [GZIP_FIRST_BYTE, ..] if self.member.has_ended && !self.is_in_padding => {
                self.member = Deflate::gzip_member();
            }
            _ => {}
        }
        self.member.step(input, output)
    }

    fn is_whole(&self) -> bool {
        self.member.has_ended
    }
}
