//! Zstandard frames.

use super::{Codec, Step, damaged, trailing_data};
use crate::problem::Problem;
use zstd::zstd_safe::zstd_sys::ZSTD_ErrorCode;
use zstd::zstd_safe::{DCtx, DParameter, ErrorCode, InBuffer, OutBuffer, get_error_name};

const BLOCK_HEADER_BYTES: usize = 3;

pub struct Zstandard {
    context: DCtx<'static>,
    window_bytes: usize,
    /// How much input the library asked for last. It is 0 between frames.
    wanted: usize,
    has_whole_frame: bool,
}

impl Zstandard {
    pub fn new(window_bytes: usize) -> Result<Self, Problem> {
        let mut context = DCtx::try_create().ok_or_else(out_of_memory)?;
        context
            .set_parameter(DParameter::WindowLogMax(window_bytes.ilog2()))
            .map_err(|code| Problem::limit(get_error_name(code)))?;
        Ok(Self {
            context,
            window_bytes,
            wanted: 1,
            has_whole_frame: false,
        })
    }

    fn problem(&self, code: ErrorCode) -> Problem {
        let is = |known: ZSTD_ErrorCode| code.wrapping_neg() == known as usize;
        if is(ZSTD_ErrorCode::ZSTD_error_frameParameter_windowTooLarge) {
            let most = self.window_bytes >> 20;
            Problem::limit(format!(
                "the archive needs a window larger than the limit of {most} MiB"
            ))
            .with_advice("unpack it first")
        } else if is(ZSTD_ErrorCode::ZSTD_error_memory_allocation) {
            out_of_memory()
        } else if is(ZSTD_ErrorCode::ZSTD_error_dictionary_wrong) {
            Problem::unsupported("the archive was packed with a dictionary, which is not read")
                .with_advice("unpack it first")
        } else if is(ZSTD_ErrorCode::ZSTD_error_prefix_unknown) && self.has_whole_frame {
            trailing_data()
        } else {
            damaged(&get_error_name(code).to_lowercase())
        }
    }
}

fn out_of_memory() -> Problem {
    Problem::limit("the archive needs more memory than there is").with_advice("unpack it first")
}

impl Codec for Zstandard {
    fn step(&mut self, input: &[u8], output: &mut [u8]) -> Step {
        if input.is_empty() && self.is_whole() {
            return Step::default();
        }
        // A call that fails does not say what it wrote, so none is given more than the rest of one block.
        let most = self.wanted.saturating_sub(BLOCK_HEADER_BYTES).max(1);
        let mut input = InBuffer::around(&input[..input.len().min(most)]);
        let mut output = OutBuffer::around(output);
        match self.context.decompress_stream(&mut output, &mut input) {
            Ok(wanted) => self.wanted = wanted,
            Err(code) => return Step::failed(self.problem(code)),
        }
        self.has_whole_frame |= self.is_whole();
        Step {
            read: input.pos(),
            written: output.pos(),
            problem: None,
        }
    }

    fn is_whole(&self) -> bool {
        self.wanted == 0
    }
}
