//! Unpacking a Parquet page into exactly the room that it claims. The library lets some codecs write on past it.

use super::problems::{damaged, unsupported};
use crate::problem::Problem;
use std::io::Read;

#[derive(Clone, Copy, PartialEq)]
pub enum Codec {
    None,
    Snappy,
    Gzip,
    Brotli,
    /// One name that writers have used for three framings.
    OldLz4,
    Zstd,
    Lz4,
}

const BROTLI_BUFFER_BYTES: usize = 32 << 10;
/// The first seven bits of an extension of Brotli, whose window can be 1 GiB.
const BROTLI_LARGE_WINDOW: u8 = 0x11;

impl Codec {
    pub fn of(code: u8) -> Result<Self, Problem> {
        Ok(match code {
            0 => Self::None,
            1 => Self::Snappy,
            2 => Self::Gzip,
            3 => return Err(unsupported("LZO compression")),
            4 => Self::Brotli,
            5 => Self::OldLz4,
            6 => Self::Zstd,
            7 => Self::Lz4,
            _ => return Err(damaged("a column is in no known compression")),
        })
    }

    pub fn unpack(self, packed: &[u8], page: &mut [u8]) -> Result<(), Problem> {
        let size = Some(page.len());
        let is_exact = match self {
            // A page of nothing but nulls may have no stream at all.
            _ if page.is_empty() => true,
            Self::None => fills(packed, page),
            Self::Snappy => snap::raw::Decoder::new().decompress(packed, page).ok() == size,
            Self::Gzip => fills(flate2::bufread::MultiGzDecoder::new(packed), page),
            Self::Brotli => {
                let stream = brotli_decompressor::Decompressor::new(packed, BROTLI_BUFFER_BYTES);
                packed
                    .first()
                    .is_some_and(|byte| byte & 0x7F != BROTLI_LARGE_WINDOW)
                    && fills(stream, page)
            }
            Self::OldLz4 => {
                hadoop_lz4(packed, page).is_some()
                    || fills(lz4_flex::frame::FrameDecoder::new(packed), page)
                    || lz4(packed, page)
            }
            Self::Zstd => zstd::zstd_safe::decompress(page, packed).ok() == size,
            Self::Lz4 => lz4(packed, page),
        };
        is_exact
            .then_some(())
            .ok_or_else(|| damaged("a page does not unpack to the size that it claims"))
    }
}

fn fills(mut stream: impl Read, page: &mut [u8]) -> bool {
    stream.read_exact(page).is_ok() && matches!(stream.read(&mut [0]), Ok(0))
}

fn lz4(packed: &[u8], page: &mut [u8]) -> bool {
    lz4_flex::block::decompress_into(packed, page).ok() == Some(page.len())
}

/// Blocks, each after its two sizes.
fn hadoop_lz4(mut packed: &[u8], mut page: &mut [u8]) -> Option<()> {
    while !packed.is_empty() {
        let mut size =
            || Some(u32::from_be_bytes(packed.split_off(..4)?.try_into().ok()?) as usize);
        let (size, packed_size) = (size()?, size()?);
        lz4(
            packed.split_off(..packed_size)?,
            page.split_off_mut(..size)?,
        )
        .then_some(())?;
    }
    page.is_empty().then_some(())
}
