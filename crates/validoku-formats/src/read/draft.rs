//! Records as the readers find them: cells that are not yet digits.

use super::cell::{Mark, Place, Symbol, packed};
use super::{Format, ReadOptions};
use validoku::Shape;

/// The most bytes in a record.
pub const RECORD_LIMIT: usize = 1 << 20;
pub const TOO_LONG: &str = "a record is longer than the limit of 1 MiB";

/// Fewer cells than this can be a row, with a label at each end. This many can only be a board.
pub const BEYOND_ROW: usize = 28;

/// The numbers of a one-hot 25x25 board.
const MOST_MARKS: usize = 25 * 25 * 25;

/// The size of the boards that have this many cells.
pub fn size_of(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|&size| size * size == cells && is_size(size))
}

pub fn is_size(size: usize) -> bool {
    Shape::of_size(size).is_ok()
}

/// The most common of some numbers, and of equally common ones the largest.
pub fn most_common(numbers: impl IntoIterator<Item = usize>) -> Option<usize> {
    let mut numbers: Vec<usize> = numbers.into_iter().collect();
    numbers.sort_unstable();
    numbers
        .chunk_by(|a, b| a == b)
        .max_by_key(|run| run.len())
        .map(|run| run[0])
}

/// What was found where a board should be.
#[derive(Clone, Debug, PartialEq)]
pub enum Cells {
    Marks(Vec<Mark>),
    /// A board of numbers that its reader has decoded.
    Digits(Vec<u8>),
    Flaw(Place, String),
}

impl Cells {
    pub fn flaw(place: Place, message: impl ToString) -> Self {
        Self::Flaw(place, message.to_string())
    }

    /// Keeps no more marks than a board can have, so that records in waiting stay small.
    pub fn of_marks(marks: Vec<Mark>) -> Self {
        match marks.len() {
            count if count > MOST_MARKS => Self::flaw(
                marks[0].place.whole_line(),
                format!("{count} cells, where the largest board has 625"),
            ),
            _ => Self::Marks(marks),
        }
    }

    /// A board written as one word.
    pub fn of_word(word: &str, start: Place) -> Self {
        if is_rounded(word) {
            return Self::flaw(
                start,
                "a spreadsheet turned the board into a number; save the column as text",
            );
        }
        Self::of_marks(packed(word, start).collect())
    }

    /// A board of `size` rows, or the first thing wrong with the rows.
    pub fn of_rows<'a>(
        rows: impl ExactSizeIterator<Item = (Place, &'a [Mark])>,
        size: usize,
        start: Place,
    ) -> Self {
        let count = rows.len();
        if count != size {
            let noun = if count == 1 { "row" } else { "rows" };
            return Self::flaw(
                start.whole_line(),
                format!("{count} {noun} where {size} were expected"),
            );
        }
        let mut marks = Vec::with_capacity(size * size);
        for (number, (place, row)) in (1..).zip(rows) {
            if row.len() != size {
                return Self::flaw(
                    place,
                    format!(
                        "row {number} has {} cells where {size} were expected",
                        row.len()
                    ),
                );
            }
            marks.extend_from_slice(row);
        }
        Self::of_marks(marks)
    }

    /// Empty for anything but marks.
    pub fn marks(&self) -> &[Mark] {
        match self {
            Self::Marks(marks) => marks,
            _ => &[],
        }
    }

    /// Whether these are the cells of a board with no blank, as a solution is.
    pub fn is_full(&self) -> bool {
        if let Self::Digits(digits) = self {
            return !digits.contains(&0);
        }
        let marks = self.marks();
        let blanks = marks.iter().filter(|mark| mark.symbol.is_blank()).count();
        // Beyond 9x9 a solution may spell one of its digits `0` or `X`.
        size_of(marks.len()).is_some_and(|size| blanks == 0 || (size > 9 && blanks == size))
    }

    /// Forgets places that were counted within a field.
    pub fn moved_to(mut self, place: Place) -> Self {
        match &mut self {
            Self::Marks(marks) => marks.iter_mut().for_each(|mark| mark.place = place),
            Self::Flaw(at, _) => *at = place,
            Self::Digits(_) => {}
        }
        self
    }
}

/// Whether a word is a long number in scientific notation, such as `5.3007E+80`.
pub fn is_rounded(word: &str) -> bool {
    let Some((mantissa, exponent)) = word.split_once('+').filter(|_| word.len() < BEYOND_ROW)
    else {
        return false;
    };
    let digits = |text: &str| {
        text.bytes()
            .all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b','))
    };
    mantissa.strip_suffix(['e', 'E']).is_some_and(digits)
        && exponent.parse().is_ok_and(|exponent: u16| exponent >= 11)
}

/// The solution that came with a puzzle, and its text in case it proves damaged.
#[derive(Clone, Debug, PartialEq)]
pub struct DraftLabel {
    pub cells: Cells,
    pub text: String,
}

impl DraftLabel {
    /// A label whose cells are spread over many words or fields.
    pub fn of_cells(cells: Cells) -> Self {
        let text = match &cells {
            Cells::Marks(marks) => marks
                .iter()
                .map(|mark| mark.symbol.to_string())
                .collect::<Vec<_>>()
                .join(" "),
            Cells::Digits(digits) => format!("{digits:?}"),
            Cells::Flaw(_, message) => message.clone(),
        };
        Self { cells, text }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub place: Place,
    pub cells: Cells,
    pub label: Option<DraftLabel>,
    /// The record as it came in, if it is a line and that was asked for.
    pub source: Vec<u8>,
    /// Whether it is an error for want of the field that `--column` names.
    pub lacks_column: bool,
}

impl Draft {
    pub fn new(place: Place, cells: Cells) -> Self {
        Self {
            place,
            cells,
            label: None,
            source: Vec::new(),
            lacks_column: false,
        }
    }

    pub fn flaw(place: Place, message: impl ToString) -> Self {
        Self::new(place, Cells::flaw(place, message))
    }

    /// Adds a solution, as the label or as the answer, or not at all, as the reading calls for.
    pub fn with_solution(
        mut self,
        context: Context<'_>,
        solution: impl FnOnce() -> DraftLabel,
    ) -> Self {
        if context.wants_answers() {
            self.cells = solution().cells;
        } else if context.options.labels {
            self.label = Some(solution());
        }
        self
    }
}

/// What a reader knows beyond the text in front of it.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    pub options: &'a ReadOptions,
    /// The size of the input's boards, once it is settled.
    pub size: Option<usize>,
    /// How many fields deep the text is: a string in a table is at 1.
    pub depth: u8,
}

impl Context<'_> {
    pub fn wants_answers(self) -> bool {
        self.options.answers.is_some()
    }

    /// Whether this is a model's reply, where only the last board counts.
    pub fn is_free_text(self) -> bool {
        self.wants_answers() && self.depth > 0
    }

    /// `--column` and `--format` speak of the file, not of the text in its fields.
    pub fn column(&self) -> Option<&str> {
        self.options.column.as_deref().filter(|_| self.depth == 0)
    }

    pub fn format(self) -> Option<Format> {
        self.options.format.filter(|_| self.depth == 0)
    }

    pub fn source(self, line: &[u8]) -> Vec<u8> {
        if self.options.source && self.depth == 0 {
            line.to_vec()
        } else {
            Vec::new()
        }
    }

    /// Whether rows of sixteen cells are each a 4x4 board, and not part of a 16x16 grid.
    pub fn sixteens_are_boards<'a>(self, rows: impl Iterator<Item = &'a [Mark]>) -> bool {
        match (self.size, self.format()) {
            (Some(size), _) => size != 16,
            (_, Some(Format::Line)) => true,
            (_, Some(Format::Grid)) => false,
            _ => {
                let large: Vec<bool> = rows.map(|row| !fits_4x4(row, self.options)).collect();
                let count = large.iter().filter(|&&large| large).count();
                // One slip in a list of 4x4 boards does not make it a grid, unless it has the rows of one.
                count == 0 || (large.len() != 16 && (count == 1 || count * 4 < large.len()))
            }
        }
    }
}

fn fits_4x4(row: &[Mark], options: &ReadOptions) -> bool {
    let largest = 4 + usize::from(options.encoding == Some(super::Encoding::PlusOne));
    let is_letter = |mark: &Mark| {
        mark.symbol.is_blank() || matches!(mark.symbol, Symbol::Letter('A'..='D' | 'a'..='d'))
    };
    row.iter().all(|mark| mark.symbol.value() <= largest) || row.iter().all(is_letter)
}

/// The size that a damaged grid was meant to have.
pub fn intended_size(known: Option<usize>, rows: usize, width: usize) -> usize {
    match known {
        _ if rows == width => width,
        Some(size) => size,
        None if rows == 9 || !is_size(width) && is_size(rows) => rows,
        None if is_size(width) => width,
        None => 9,
    }
}
