//! The records of an xls workbook: each has a kind, a length and data, which may go on in further records.

use super::problems::damaged;
use crate::problem::Problem;
use crate::unwrap::memory::Lease;

const CONTINUATION: [u8; 2] = 0x003Cu16.to_le_bytes();
const HEADER_BYTES: usize = 4;
/// Twice what the largest file needs at 8 KiB each. The library takes quadratic time over them.
const CONTINUATIONS: usize = 8192;

pub struct Records<'a> {
    stream: &'a mut [u8],
    position: usize,
}

pub struct Record<'a> {
    pub kind: u16,
    header: &'a mut [u8],
    pub data: &'a mut [u8],
    /// The records that continue it, with their headers.
    pub continuations: &'a [u8],
}

impl Record<'_> {
    /// Gives it a kind that means nothing.
    pub fn hide(&mut self) {
        self.header[..2].fill(0xFF);
    }
}

impl<'a> Records<'a> {
    pub fn new(stream: &'a mut [u8]) -> Self {
        Self {
            stream,
            position: 0,
        }
    }

    /// Goes forward, never back, so that no record belongs to two sheets.
    pub fn skip_to(&mut self, position: usize) -> Result<(), Problem> {
        if !(self.position..self.stream.len()).contains(&position) {
            return Err(damaged("a sheet is not where it is listed"));
        }
        self.position = position;
        Ok(())
    }

    pub fn next(&mut self) -> Result<Record<'_>, Problem> {
        let rest = &mut self.stream[self.position..];
        let (record, rest) = rest.split_at_mut(record_len(rest)?);
        let (header, data) = record.split_at_mut(HEADER_BYTES);
        let (mut len, mut count) = (0, 0);
        while rest[len..].starts_with(&CONTINUATION) {
            len += record_len(&rest[len..])?;
            count += 1;
            if count > CONTINUATIONS {
                return Err(damaged("a record is in too many pieces"));
            }
        }
        self.position += HEADER_BYTES + data.len() + len;
        Ok(Record {
            kind: u16::from_le_bytes([header[0], header[1]]),
            header,
            data,
            continuations: &rest[..len],
        })
    }
}

/// The length, with its header, of the record that `bytes` begins with.
fn record_len(bytes: &[u8]) -> Result<usize, Problem> {
    let len = field(bytes, 2).map(|len| HEADER_BYTES + usize::from(u16::from_le_bytes(len)));
    len.ok()
        .filter(|&len| len <= bytes.len())
        .ok_or_else(|| damaged("it ends early"))
}

fn too_short() -> Problem {
    damaged("a record is too short")
}

pub fn field<const N: usize>(data: &[u8], at: usize) -> Result<[u8; N], Problem> {
    let bytes = data.get(at..).and_then(<[u8]>::first_chunk);
    bytes.copied().ok_or_else(too_short)
}

pub fn set_field(data: &mut [u8], at: usize, number: u16) -> Result<(), Problem> {
    let bytes = data.get_mut(at..).and_then(<[u8]>::first_chunk_mut);
    *bytes.ok_or_else(too_short)? = number.to_le_bytes();
    Ok(())
}

/// The most bytes of UTF-8 that each shared string can take. The library's list of them is leased.
pub fn string_sizes(
    data: &[u8],
    continuations: &[u8],
    lease: &mut Lease,
) -> Result<Vec<u32>, Problem> {
    let mut pieces = Pieces {
        data,
        continuations,
    };
    // These are two counts, which the library does not use.
    pieces.take::<8>()?;
    let mut sizes = Vec::new();
    while !pieces.data.is_empty() || !pieces.continuations.is_empty() {
        if pieces.data.is_empty() {
            pieces.advance()?;
        }
        let size = pieces.string()?;
        // Both lists and the string may have doubled as they grew.
        lease.grow(2 * (size_of::<String>() + size_of::<u32>() + size) + 16)?;
        sizes.push(size as u32);
    }
    Ok(sizes)
}

struct Pieces<'a> {
    data: &'a [u8],
    continuations: &'a [u8],
}

impl Pieces<'_> {
    fn advance(&mut self) -> Result<(), Problem> {
        let (record, rest) = self.continuations.split_at(record_len(self.continuations)?);
        (self.data, self.continuations) = (&record[HEADER_BYTES..], rest);
        Ok(())
    }

    fn take<const N: usize>(&mut self) -> Result<[u8; N], Problem> {
        field(self.data, 0).inspect(|_| self.data = &self.data[N..])
    }

    /// Passes over a string, and gives the most bytes that it can take.
    fn string(&mut self) -> Result<usize, Problem> {
        const IS_WIDE: u8 = 1;
        const HAS_PHONETICS: u8 = 4;
        const HAS_RUNS: u8 = 8;
        let mut symbols = usize::from(u16::from_le_bytes(self.take()?));
        let [mut flags] = self.take()?;
        let (mut size, mut extras) = (0, 0);
        if flags & HAS_RUNS != 0 {
            extras = 4 * usize::from(u16::from_le_bytes(self.take()?));
        }
        if flags & HAS_PHONETICS != 0 {
            extras = extras.saturating_add(u32::from_le_bytes(self.take()?) as usize);
        }
        loop {
            let width = if flags & IS_WIDE == 0 { 1 } else { 2 };
            let count = symbols.min(self.data.len() / width);
            let text;
            (text, self.data) = self.data.split_at(count * width);
            size += count * if width == 1 && text.is_ascii() { 1 } else { 3 };
            symbols -= count;
            if symbols == 0 {
                break;
            }
            self.advance()?;
            [flags] = self.take()?;
        }
        while extras > self.data.len() {
            extras -= self.data.len();
            self.advance()?;
        }
        self.data = &self.data[extras..];
        Ok(size)
    }
}
