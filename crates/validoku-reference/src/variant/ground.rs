//! A board with all its solutions listed, on which any rules can be tried.

use super::{Variant, random};
use crate::Rng;
use crate::random::{shuffled, solution};

/// Clues go until there are about this many solutions.
const ENOUGH_GRIDS: usize = 300;
/// Or until listing them takes this many steps, as it soon does on a large jigsaw.
const ENOUGH_STEPS: usize = 10_000;

/// Some clues, and every grid that keeps them, the rows, the columns and the regions.
pub struct Ground {
    /// The size and regions, with no further rule.
    pub variant: Variant,
    /// With 0 for a blank.
    pub clues: Vec<u8>,
    /// In rising order.
    pub grids: Vec<Vec<u8>>,
}

impl Ground {
    /// A random one, with the usual boxes or with irregular regions.
    pub fn new(rng: &mut Rng, size: usize, is_jigsaw: bool) -> Self {
        let mut variant = Variant::classic(size);
        let wide = variant
            .regions
            .iter()
            .take(size)
            .filter(|&&region| region == Some(0))
            .count();
        let grid = solution(rng, size / wide, wide).cells;
        if is_jigsaw {
            variant.regions = random::regions(rng, &variant, &grid);
        }
        let mut ground = Self {
            variant,
            clues: grid.clone(),
            grids: vec![grid],
        };
        // Blanks in a few digits give many solutions, and stay few enough for a plain search.
        let mut cells = shuffled(rng, size * size);
        if size > 6 {
            let order = shuffled(rng, size);
            cells.sort_by_key(|&cell| order[usize::from(ground.clues[cell]) - 1] / 4);
        }
        for cell in cells {
            ground.clues[cell] = 0;
            ground.grids.clear();
            let steps = ground.complete(&mut ground.clues.clone());
            if ground.grids.len() >= ENOUGH_GRIDS || steps >= ENOUGH_STEPS {
                break;
            }
        }
        ground.grids.sort();
        ground
    }

    /// The regions, to add rules to, and one of the grids.
    pub fn pick(&self, rng: &mut Rng) -> (Variant, &[u8]) {
        (
            self.variant.clone(),
            &self.grids[rng.usize(..self.grids.len())],
        )
    }

    /// The grids that keep the rules of `variant`, which must have these regions.
    pub fn passing(&self, variant: &Variant) -> Vec<Vec<u8>> {
        let passes = |grid: &&Vec<u8>| variant.rules.iter().all(|rule| rule.holds(variant, grid));
        self.grids.iter().filter(passes).cloned().collect()
    }

    /// Lists the completions of `grid`, filling in the blank with the fewest digits first, and counts the steps.
    fn complete(&mut self, grid: &mut [u8]) -> usize {
        let (n, regions) = (self.variant.size, &self.variant.regions);
        let units = |cell: usize| [cell / n, n + cell % n, 2 * n + regions[cell].unwrap()];
        let mut used = vec![0u32; 3 * n];
        for (cell, digit) in grid.iter().enumerate() {
            for unit in units(cell) {
                used[unit] |= 1 << digit;
            }
        }
        let blanks = (0..grid.len()).filter(|&cell| grid[cell] == 0);
        let seen = blanks.map(|cell| {
            (
                cell,
                units(cell).iter().fold(0, |all, &unit| all | used[unit]),
            )
        });
        let Some((cell, seen)) = seen.max_by_key(|(_, seen)| seen.count_ones()) else {
            self.grids.push(grid.to_vec());
            return 1;
        };
        let mut steps = 1;
        for digit in (1..=n as u8).filter(|digit| seen >> digit & 1 == 0) {
            grid[cell] = digit;
            steps += self.complete(grid);
        }
        grid[cell] = 0;
        steps
    }
}
