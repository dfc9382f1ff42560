//! What a page's levels and lengths would decode to. A few bytes of either can stand for billions of values.

use super::problems::{damaged, row_too_large, undecodable};
use super::thrift::unzigzag;
use crate::problem::Problem;

/// Far above the 128 to 2,048 values that writers put in a block of deltas.
const DELTA_BLOCK_VALUES: u64 = 1 << 20;

fn unsigned(bytes: &mut &[u8]) -> Option<u64> {
    let len = bytes.iter().take(10).position(|&byte| byte < 0x80)? + 1;
    let groups = bytes.split_off(..len)?.iter().rev();
    Some(groups.fold(0, |number, byte| number << 7 | u64::from(byte & 0x7F)))
}

/// The number at `index` among those of `width` bits each, which is at most 32.
fn packed_number(bytes: &[u8], index: usize, width: usize) -> Option<u32> {
    let first_bit = index.checked_mul(width)?;
    let covering = bytes.get(first_bit / 8..(first_bit + width).div_ceil(8))?;
    let bits = covering
        .iter()
        .rev()
        .fold(0, |bits, &byte| bits << 8 | u64::from(byte));
    Some((bits >> (first_bit % 8) & ((1 << width) - 1)) as u32)
}

/// Follows the repetition levels of a column from page to page, and refuses a row with too many values.
pub struct RowLengths {
    deepest: u32,
    most: usize,
    /// The values so far in the row that is open, which is 0 only before the first.
    current: usize,
}

impl RowLengths {
    pub fn new(lists: usize, most: usize) -> Self {
        Self {
            deepest: lists as u32,
            most,
            current: 0,
        }
    }

    /// Takes the `count` levels of a page, which are runs of one level or of packed ones.
    pub fn follow(&mut self, mut levels: &[u8], mut count: usize) -> Result<(), Problem> {
        let width = (u32::BITS - self.deepest.leading_zeros()) as usize;
        while count > 0 {
            let header = unsigned(&mut levels).filter(|header| (2..1 << 32).contains(header));
            let header = header.ok_or_else(undecodable)? as usize;
            let is_packed = header & 1 == 1;
            let run = (header >> 1).saturating_mul(if is_packed { 8 } else { 1 });
            // The library counts a run in 32 bits.
            u32::try_from(run).map_err(|_| undecodable())?;
            let used = run.min(count);
            if is_packed {
                for index in 0..used {
                    self.add(
                        packed_number(levels, index, width).ok_or_else(undecodable)?,
                        1,
                    )?;
                }
                levels = levels.get(run / 8 * width..).unwrap_or_default();
            } else {
                let &level = levels.split_off_first().ok_or_else(undecodable)?;
                self.add(level.into(), used)?;
            }
            count -= used;
        }
        Ok(())
    }

    fn add(&mut self, level: u32, count: usize) -> Result<(), Problem> {
        if level == 0 {
            self.current = 1;
        } else if level > self.deepest || self.current == 0 {
            return Err(damaged("a page's lists do not fit its column"));
        } else {
            self.current = self.current.saturating_add(count);
        }
        (self.current <= self.most)
            .then_some(())
            .ok_or_else(row_too_large)
    }
}

/// Takes a sequence of delta-encoded lengths, no more than `most`, off `bytes`. Gives their count and their sum.
pub fn delta_lengths(bytes: &mut &[u8], most: usize) -> Option<(usize, usize)> {
    let block = unsigned(bytes).filter(|block| (1..=DELTA_BLOCK_VALUES).contains(block))?;
    let parts = unsigned(bytes).filter(|&parts| parts > 0 && block % parts == 0)?;
    let part_values = (block / parts) as usize;
    let count = unsigned(bytes).filter(|&count| count <= most as u64)? as usize;
    let mut length = unzigzag(unsigned(bytes)?) as i32;
    if count == 0 {
        return Some((0, 0));
    }
    let (mut sum, mut left) = (usize::try_from(length).ok()?, count - 1);
    while left > 0 {
        let least = unzigzag(unsigned(bytes)?) as i32;
        for &width in bytes.split_off(..parts as usize)? {
            if left == 0 {
                break;
            }
            let width = (width <= 32).then_some(usize::from(width))?;
            let deltas = bytes.split_off(..part_values * width / 8)?;
            for index in 0..part_values.min(left) {
                let delta = least.wrapping_add(packed_number(deltas, index, width)? as i32);
                length = length.wrapping_add(delta);
                sum = sum.saturating_add(length.try_into().ok()?);
            }
            left = left.saturating_sub(part_values);
        }
    }
    Some((count, sum))
}
