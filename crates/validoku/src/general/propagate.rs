//! Naked and hidden singles, over a mask of candidates for each cell.

use super::Geometry;
use crate::digits::{bit_of, is_settled};
use crate::puzzle::Restrictions;
use crate::shape::MAX_SIZE;

/// Fills `cells` with what the clues and marks leave. `false` means that they repeat a digit or lead to a contradiction.
pub(super) fn load(
    geometry: &Geometry,
    clues: &[u8],
    restrictions: &Restrictions,
    cells: &mut [u32],
) -> bool {
    let mut used = [0; 3 * MAX_SIZE];
    let mut repeats = 0;
    for (cell, &clue) in clues.iter().enumerate() {
        for unit in geometry.units_of(cell) {
            repeats |= used[unit] & bit_of(clue);
            used[unit] |= bit_of(clue);
        }
    }
    if repeats != 0 {
        return false;
    }
    let mut pending = Pending::new();
    pending.units = (1 << (3 * geometry.size)) - 1;
    for (cell, &clue) in clues.iter().enumerate() {
        let [row, column, block] = geometry.units_of(cell).map(|unit| used[unit]);
        let left = geometry.all & !(row | column | block);
        let mask = if clue == 0 { left } else { bit_of(clue) } & restrictions.allowed(cell);
        cells[cell] = mask;
        pending.push_if(cell, ((clue == 0) & is_settled(mask)) | (mask == 0));
    }
    pending.drain(geometry, cells)
}

/// Leaves an open cell only the digits of `mask`, and follows that up. `false` means a contradiction.
pub(super) fn restrict(geometry: &Geometry, cells: &mut [u32], cell: usize, mask: u32) -> bool {
    let mut pending = Pending::new();
    pending.narrow(geometry, cells, cell, mask);
    pending.drain(geometry, cells)
}

/// The changes whose consequences are still to be drawn.
struct Pending {
    /// Cells down to one digit or none. A cell is listed once, so they all fit, with a slot to spare for `push_if`.
    singles: [u16; MAX_SIZE * MAX_SIZE + 1],
    len: usize,
    /// A bit for each unit that lost a candidate.
    units: u128,
}

impl Pending {
    #[inline]
    fn new() -> Self {
        Self {
            singles: [0; _],
            len: 0,
            units: 0,
        }
    }

    /// Has no branch, since the condition is hard to predict.
    #[inline]
    fn push_if(&mut self, cell: usize, condition: bool) {
        self.singles[self.len] = cell as u16;
        self.len += usize::from(condition);
    }

    #[inline]
    fn narrow(&mut self, geometry: &Geometry, cells: &mut [u32], cell: usize, mask: u32) {
        let before = cells[cell];
        cells[cell] &= mask;
        self.units |= geometry.unit_mask(cell);
        self.push_if(cell, !is_settled(before) & is_settled(before & mask));
    }

    fn drain(&mut self, geometry: &Geometry, cells: &mut [u32]) -> bool {
        loop {
            let consistent = if self.len > 0 {
                self.len -= 1;
                self.clear_peers(geometry, cells, self.singles[self.len].into())
            } else if self.units != 0 {
                let unit = self.units.trailing_zeros() as usize;
                self.units &= self.units - 1;
                self.place_hidden(geometry, cells, unit)
            } else {
                return true;
            };
            if !consistent {
                return false;
            }
        }
    }

    #[inline]
    fn clear_peers(&mut self, geometry: &Geometry, cells: &mut [u32], cell: usize) -> bool {
        let digit = cells[cell];
        for peer in geometry.peers(cell) {
            if cells[peer] & digit != 0 {
                if cells[peer] == digit {
                    return false;
                }
                self.narrow(geometry, cells, peer, !digit);
            }
        }
        digit != 0
    }

    #[inline]
    fn place_hidden(&mut self, geometry: &Geometry, cells: &mut [u32], unit: usize) -> bool {
        let (mut once, mut twice, mut placed) = (0, 0, 0);
        for mask in geometry.cells_of(unit).map(|cell| cells[cell]) {
            twice |= once & mask;
            once |= mask;
            placed |= if is_settled(mask) { mask } else { 0 };
        }
        let hidden = once & !twice & !placed;
        if hidden != 0 {
            for cell in geometry.cells_of(unit) {
                let mask = cells[cell] & hidden;
                if !is_settled(mask) {
                    return false;
                } else if mask != 0 {
                    self.narrow(geometry, cells, cell, mask);
                }
            }
        }
        once == geometry.all
    }
}
