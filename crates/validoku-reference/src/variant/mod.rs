//! Whether a full grid keeps each variant rule.
//!
//! A cell is its index in reading order, and a grid is its digits in that order.

mod ground;
mod lines;
pub mod random;
mod rule;

pub use ground::Ground;
pub use lines::Line;
pub use rule::Rule;

/// The rules of a puzzle. Rows and columns never repeat a digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variant {
    /// The number of rows.
    pub size: usize,
    /// The region of each cell, if it is in one.
    pub regions: Vec<Option<usize>>,
    /// Every other rule.
    pub rules: Vec<Rule>,
}

impl Variant {
    /// Rows, columns and the usual boxes. At a prime size a box is a row.
    pub fn classic(size: usize) -> Self {
        let tall = (1..=size.isqrt())
            .rfind(|&rows| size.is_multiple_of(rows))
            .expect("a size of 1 or more");
        let wide = size / tall;
        let regions = (0..size * size)
            .map(|cell| Some(cell / size / tall * tall + cell % size / wide))
            .collect();
        Self {
            size,
            regions,
            rules: Vec::new(),
        }
    }

    /// Whether a full grid keeps its rows, its columns, its regions and every rule.
    pub fn is_solved_by(&self, grid: &[u8]) -> bool {
        let n = self.size;
        let rows = (0..n).map(|row| Vec::from_iter((0..n).map(|column| row * n + column)));
        let columns = (0..n).map(|column| Vec::from_iter((0..n).map(|row| row * n + column)));
        grid.len() == n * n
            && grid.iter().all(|&digit| (1..=n).contains(&digit.into()))
            && (rows.chain(columns).chain(self.region_cells()))
                .all(|house| all_differ(&digits(grid, &house)))
            && self.rules.iter().all(|rule| rule.holds(self, grid))
    }

    /// The cells of each region, in reading order.
    fn region_cells(&self) -> Vec<Vec<usize>> {
        let ids = std::collections::BTreeSet::from_iter(self.regions.iter().flatten());
        let cells_of =
            |&id| Vec::from_iter((0..self.regions.len()).filter(|&i| self.regions[i] == Some(id)));
        ids.into_iter().map(cells_of).collect()
    }

    /// Every two cells that are so many rows and columns apart, in either order of the two distances.
    fn pairs_apart(&self, near: usize, far: usize) -> Vec<[usize; 2]> {
        let n = self.size;
        let mut pairs = Vec::new();
        for a in 0..n * n {
            for b in a + 1..(a + (far + 1) * n).min(n * n) {
                let apart = ((a / n).abs_diff(b / n), (a % n).abs_diff(b % n));
                if apart == (near, far) || apart == (far, near) {
                    pairs.push([a, b]);
                }
            }
        }
        pairs
    }

    /// Every two cells that share an edge.
    fn edges(&self) -> Vec<[usize; 2]> {
        self.pairs_apart(0, 1)
    }
}

fn digits(grid: &[u8], cells: &[usize]) -> Vec<usize> {
    cells.iter().map(|&cell| grid[cell].into()).collect()
}

fn sum(digits: &[usize]) -> usize {
    digits.iter().sum()
}

/// Whether `test` holds of every two digits at most `reach` places apart.
fn all_within(digits: &[usize], reach: usize, test: impl Fn(usize, usize) -> bool) -> bool {
    (0..digits.len())
        .all(|i| (i + 1..digits.len()).all(|j| j - i > reach || test(digits[i], digits[j])))
}

fn all_differ(digits: &[usize]) -> bool {
    all_within(digits, digits.len(), |a, b| a != b)
}

#[cfg(test)]
mod tests;
