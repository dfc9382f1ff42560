//! Random full grids of any shape, with no backtracking.
//!
//! First each box deals its digits out to its columns, so that down a stack every column gets every digit once. Then
//! each band deals the digits of its columns out to its rows. Either deal is a perfect matching in a regular bipartite
//! graph, so one always exists. Every grid can come out, though not all equally often.

use crate::digits::set_bits;
use crate::shape::MAX_SIZE;
use crate::splitmix::Random;
use crate::{Board, Shape};

pub(super) fn random_grid(shape: Shape, random: &mut Random) -> Board {
    let (size, tall, wide) = (shape.size(), shape.box_rows(), shape.box_columns());
    let mut grid = Board::empty(shape);
    let mut unused = [(1u32 << size) - 1; MAX_SIZE];
    for band in grid.digits_mut().chunks_exact_mut(size * tall) {
        let mut dealt = [0u32; MAX_SIZE];
        for left in (0..size).step_by(wide) {
            let mut choices = [0; MAX_SIZE];
            for row in choices[..size].chunks_exact_mut(wide) {
                row.copy_from_slice(&unused[left..left + wide]);
            }
            for row in deal(&choices[..size], random)[..size].chunks_exact(wide) {
                for (column, digit) in (left..).zip(row) {
                    dealt[column] |= 1 << digit;
                    unused[column] ^= 1 << digit;
                }
            }
        }
        for row in band.chunks_exact_mut(size) {
            let digits = deal(&dealt[..size], random);
            for ((cell, dealt), digit) in row.iter_mut().zip(&mut dealt).zip(digits) {
                *cell = digit + 1;
                *dealt ^= 1 << digit;
            }
        }
    }
    // The deals treat early and late lines, and rows and columns, differently. A disguise evens that out.
    grid.disguise(random.next(), 0)
}

/// For each place a different digit, from 0, out of its choices.
fn deal(choices: &[u32], random: &mut Random) -> [u8; MAX_SIZE] {
    let mut deal = Deal {
        choices,
        digits: [0; MAX_SIZE],
        holders: [0; MAX_SIZE],
        taken: 0,
    };
    for place in 0..choices.len() {
        let is_served = deal.serve(place, &mut 0, random);
        debug_assert!(is_served, "a regular graph has a perfect matching");
    }
    deal.digits
}

struct Deal<'a> {
    choices: &'a [u32],
    /// By place.
    digits: [u8; MAX_SIZE],
    /// The place of each digit that is taken.
    holders: [u8; MAX_SIZE],
    taken: u32,
}

impl Deal<'_> {
    /// Gives a place a free digit, or else one whose holder can be served again. No digit is `asked` for twice.
    fn serve(&mut self, place: usize, asked: &mut u32, random: &mut Random) -> bool {
        let free = self.choices[place] & !self.taken;
        let digit = if free != 0 {
            pick_bit(free, random)
        } else {
            loop {
                let held = self.choices[place] & !*asked;
                if held == 0 {
                    return false;
                }
                let digit = pick_bit(held, random);
                *asked |= 1 << digit;
                if self.serve(self.holders[digit].into(), asked, random) {
                    break digit;
                }
            }
        };
        (self.digits[place], self.holders[digit]) = (digit as u8, place as u8);
        self.taken |= 1 << digit;
        true
    }
}

/// The place of one of the bits that are set.
#[inline]
fn pick_bit(bits: u32, random: &mut Random) -> usize {
    // A loop of random length is mispredicted, which up to 9x9 would be most of a grid's time.
    if let Some((count, places)) = BIT_PLACES.get(bits as usize) {
        return places[random.below((*count).into())].into();
    }
    let skipped = random.below(bits.count_ones() as usize);
    set_bits(bits.into()).nth(skipped).unwrap_or_default()
}

/// For each set of nine bits, how many are set and where.
static BIT_PLACES: [(u8, [u8; 9]); 512] = {
    let mut table = [(0, [0; 9]); 512];
    let mut entry = 0;
    while entry < 512 * 9 {
        let (bits, place) = (entry / 9, entry % 9);
        let (count, places) = &mut table[bits];
        places[*count as usize] = place as u8;
        *count += (bits >> place & 1) as u8;
        entry += 1;
    }
    table
};
