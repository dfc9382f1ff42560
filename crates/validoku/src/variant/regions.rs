//! Maps of irregular regions.

use super::RuleError;
use crate::{Cell, Shape};
use std::fmt;
use std::str::FromStr;

/// The regions that take the place of boxes, as in a jigsaw. Each has a cell for every digit, and need not be
/// connected. A cell may be in none.
///
/// As text it is a symbol for each cell, with `.` for no region; white space is passed over. Regions are numbered
/// from 0 in the order of their first cells, so two maps of the same regions are equal.
///
/// ```
/// use validoku::Cell;
/// use validoku::variant::Regions;
///
/// let regions: Regions = "AAAB ACBB CCDB CDDD".parse()?;
/// assert_eq!(regions.region_of(Cell::new(1, 1)), Some(2));
/// assert_eq!(regions.to_string(), "1112132233423444");
/// # Ok::<(), validoku::variant::RuleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Regions {
    shape: Shape,
    numbers: Box<[Option<u8>]>,
}

impl Regions {
    /// The map with these labels, one for each cell in reading order. Cells with equal labels share a region.
    pub fn new<T: PartialEq>(
        labels: impl IntoIterator<Item = Option<T>>,
    ) -> Result<Self, RuleError> {
        let labels: Vec<Option<T>> = labels.into_iter().collect();
        let found = labels.len();
        let shape = Shape::of_any_size(found.isqrt()).ok();
        let shape = shape
            .filter(|shape| shape.cell_count() == found)
            .ok_or(RuleError::MapLength { found })?;
        let mut numbers = vec![None; found];
        let mut count = 0;
        for (first, label) in labels.iter().enumerate() {
            if label.is_none() || numbers[first].is_some() {
                continue;
            }
            let members = (first..found).filter(|&cell| labels[cell] == *label);
            if members.clone().count() != shape.size() {
                return Err(RuleError::RegionSize {
                    cell: shape.cell_at(first),
                    found: members.count(),
                    expected: shape.size(),
                });
            }
            members.for_each(|cell| numbers[cell] = Some(count));
            count += 1;
        }
        let numbers = numbers.into();
        Ok(Self { shape, numbers })
    }

    /// The usual shape of a grid of the map's size.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The region of a cell, or `None` if it is in none or off the grid.
    pub fn region_of(&self, cell: Cell) -> Option<usize> {
        self.numbers[self.shape.index_of(cell)?].map(usize::from)
    }
}

impl FromStr for Regions {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
        Self::new(symbols.map(|symbol| (symbol != '.').then_some(symbol)))
    }
}

/// Prints on one line, in the symbols of a board's digits.
impl fmt::Display for Regions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |number: u8| char::from_digit(u32::from(number) + 1, 36);
        let symbols = self.numbers.iter().map(|number| number.and_then(symbol));
        let text: String = symbols.map(|symbol| symbol.unwrap_or('.')).collect();
        f.pad(&text.to_ascii_uppercase())
    }
}
