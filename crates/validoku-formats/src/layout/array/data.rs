//! The bytes of an array, a block of whole boards at a time and in row-major order.

use crate::problem::Problem;
use crate::storage::Storage;
use crate::unwrap::stream::Progress;
use npyz::NpyHeader;
use std::io::{self, Read, Seek, SeekFrom};

/// NumPy itself refuses headers longer than this.
const LONGEST_HEADER: u64 = 10_000;

/// Reads the header, and tells its length.
pub fn read_header(stream: &mut dyn Read) -> Result<(NpyHeader, u64), Problem> {
    let damaged = || Problem::damaged("this is not a NumPy array, or its header is damaged");
    let mut bytes = Vec::new();
    stream.take(12).read_to_end(&mut bytes)?;
    let length = match bytes[..] {
        [.., 1, _, a, b, _, _] => 10 + u64::from(u16::from_le_bytes([a, b])),
        [.., a, b, c, d] => 12 + u64::from(u32::from_le_bytes([a, b, c, d])),
        _ => 0,
    };
    if !(12..=LONGEST_HEADER).contains(&length) {
        return Err(damaged());
    }
    stream.take(length - 12).read_to_end(&mut bytes)?;
    // The parser's time doubles with each level of brackets, and it multiplies the axes unchecked.
    let text = bytes.get(10..).ok_or_else(damaged)?;
    let numbers = text
        .split(|byte| !byte.is_ascii_digit())
        .filter(|digits| !digits.is_empty());
    let magnitude: f64 = numbers
        .map(|digits| {
            String::from_utf8_lossy(digits)
                .parse()
                .unwrap_or(f64::MAX)
                .max(1.0)
        })
        .product();
    if text.iter().filter(|byte| b"([{".contains(byte)).count() > 8 || magnitude > 1e18 {
        return Err(Problem::unsupported(
            "this array's type or shape is not one of boards",
        ));
    }
    Ok((
        NpyHeader::from_reader(&bytes[..]).map_err(|_| damaged())?,
        length,
    ))
}

pub enum Data {
    RowMajor(Box<dyn Read + Send>),
    /// A board is scattered over the whole file.
    ColumnMajor {
        file: Storage,
        progress: Progress,
    },
}

/// The axes of an array whose first counts boards, and the size of an element.
pub struct Geometry {
    pub axes: Vec<usize>,
    pub element: usize,
}

impl Geometry {
    pub fn board_bytes(&self) -> usize {
        self.axes[1..].iter().product::<usize>() * self.element
    }

    /// The place within a column-major board of the element with this row-major index.
    fn column_major(&self, mut index: usize) -> usize {
        self.axes[1..].iter().rev().fold(0, |place, &length| {
            let along = index % length;
            index /= length;
            place * length + along
        })
    }
}

impl Data {
    /// The first bytes, if there are so many. They are still read in their turn.
    pub fn peek(&mut self, count: usize) -> io::Result<Option<Vec<u8>>> {
        let mut first = Vec::new();
        match self {
            Self::RowMajor(stream) => {
                stream.take(count as u64).read_to_end(&mut first)?;
                let rest = std::mem::replace(stream, Box::new(io::empty()));
                *stream = Box::new(io::Cursor::new(first.clone()).chain(rest));
            }
            Self::ColumnMajor { file, .. } => file
                .slice(0, count as u64)
                .read_to_end(&mut first)
                .map(drop)?,
        }
        Ok((first.len() == count).then_some(first))
    }

    /// Whether anything follows the array's `bytes` bytes, all of which have been read.
    pub fn has_more(&mut self, bytes: u64) -> io::Result<bool> {
        match self {
            Self::RowMajor(stream) => Ok(stream.take(1).read_to_end(&mut Vec::new())? > 0),
            Self::ColumnMajor { file, .. } => Ok(file.len() > bytes),
        }
    }

    /// Replaces `block` with `count` boards from board `first` on, or with as many as are whole.
    pub fn read(
        &mut self,
        geometry: &Geometry,
        first: usize,
        count: usize,
        block: &mut Vec<u8>,
    ) -> io::Result<()> {
        let (board, element) = (geometry.board_bytes(), geometry.element);
        block.clear();
        match self {
            Self::RowMajor(stream) => {
                block.reserve(count * board);
                let outcome = stream.take((count * board) as u64).read_to_end(block);
                block.truncate(block.len() / board * board);
                outcome.map(drop)
            }
            Self::ColumnMajor { file, progress } => {
                let mut gathered = vec![0; count * board];
                let mut column = vec![0; count * element];
                for index in 0..board / element {
                    let place = geometry.column_major(index) as u64 * geometry.axes[0] as u64
                        + first as u64;
                    file.seek(SeekFrom::Start(place * element as u64))?;
                    match file.read_exact(&mut column) {
                        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Ok(()),
                        outcome => outcome?,
                    }
                    for (slot, value) in gathered[index * element..]
                        .chunks_mut(board)
                        .zip(column.chunks(element))
                    {
                        slot[..element].copy_from_slice(value);
                    }
                }
                progress.set((first + count) as u64 * board as u64);
                *block = gathered;
                Ok(())
            }
        }
    }
}
