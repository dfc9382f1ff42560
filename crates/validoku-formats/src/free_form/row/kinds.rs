//! A line that may be a row of a grid, and how sure that is.

use crate::cells::symbol::{Symbol, WrittenCell, counts_up};
use crate::free_form::words::is_bar;
use crate::place::Position;

/// How sure it is that a line belongs to a grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Cells,
    /// Only this blank, so it may be a rule or a spacer.
    Blank(Symbol),
    /// Cells with words after them, so it may be a sentence.
    Remarked,
    /// Cells after words that are no row label, so it is a sentence or the first row.
    Captioned,
    /// A row of candidates.
    PencilMarks,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub cells: Vec<WrittenCell>,
    pub at: Position,
    pub kind: Kind,
    /// The line, since its spaces may prove to be blanks, and its signs strays.
    pub text: String,
    /// Whether it has the bars of a frame.
    pub barred: bool,
    /// The line as a whole number, if it is one, since it may prove to be a count.
    pub number: Option<u64>,
    /// Whether a rule is drawn above it.
    pub ruled: bool,
    /// Whether the input ends in this line, which may then have been cut.
    pub unended: bool,
    pub source: Vec<u8>,
}

impl Row {
    pub fn new(cells: Vec<WrittenCell>, at: Position) -> Self {
        let first = cells.first().map_or(Symbol::EMPTY, |cell| cell.symbol);
        // A banner may mix its dashes and stars.
        let is_drawn = |cell: &WrittenCell| matches!(cell.symbol, Symbol::Blank('-' | '*' | '_'));
        let blank = matches!(first, Symbol::Blank(_))
            && (cells.iter().all(|cell| cell.symbol == first) || cells.iter().all(is_drawn));
        let kind = if blank || cells.is_empty() {
            Kind::Blank(first)
        } else {
            Kind::Cells
        };
        Self {
            cells,
            at,
            kind,
            text: String::new(),
            barred: false,
            number: None,
            ruled: false,
            unended: false,
            source: Vec::new(),
        }
    }

    pub fn with_text(self, line: &str) -> Self {
        // No row is longer.
        let text = if line.len() < 1024 { line } else { "" };
        Self {
            text: text.to_owned(),
            barred: text.contains(is_bar),
            ..self
        }
    }

    /// Whether its cells are the fields of a sheet.
    pub fn is_delimited(&self) -> bool {
        self.text.matches([',', ';', '\t']).count() + 1 >= self.cells.len().max(4)
    }

    pub fn symbols(&self) -> impl Iterator<Item = Symbol> + Clone {
        self.cells.iter().map(|cell| cell.symbol)
    }

    /// Whether a quarter of its cells are letters, which words and formulas have too.
    pub fn is_lettered(&self) -> bool {
        let is_letter = |symbol: &Symbol| matches!(symbol, Symbol::Letter(_)) && !symbol.is_blank();
        self.symbols().filter(is_letter).count() * 4 >= self.cells.len()
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.kind, Kind::Blank(_))
    }

    /// Whether it is more dots than any ellipsis has.
    pub fn is_dots(&self) -> bool {
        self.kind == Kind::Blank(Symbol::Blank('.')) && self.cells.len() > 6
    }

    /// Whether it has several blanks written as cells, which ordinary numbers and dates do not.
    pub fn is_dotted(&self) -> bool {
        let is_mark = |symbol: &Symbol| matches!(symbol, Symbol::Blank('.' | '_' | '*' | '·'));
        self.symbols().filter(is_mark).count() > 1
    }

    /// Whether it is cells beyond doubt, even if too few for a row, and so must not be passed over.
    pub fn is_remnant(&self) -> bool {
        // A row that has no text is a whole list, which no cut has shortened. One with `=` is a program's.
        self.kind == Kind::Cells
            && self.is_unlike_numbers()
            && !self.is_lettered()
            && !self.text.is_empty()
            && !self.text.contains('=')
    }

    /// Whether its cells have blanks as a row does, and no title or list of numbers would.
    pub fn is_unlike_numbers(&self) -> bool {
        let touch =
            |pair: &[WrittenCell]| pair[0].at.plus(1) == pair[1].at && pair[0].at != pair[1].at;
        let spaced = !self.cells.windows(2).any(touch);
        let side_by_side = |pair: &[WrittenCell]| {
            pair.iter()
                .all(|cell| matches!(cell.symbol, Symbol::Blank(_)))
        };
        let names_columns = |count| is_heading(&self.cells, count);
        let has_blank = self.symbols().any(Symbol::is_blank);
        let unlike_a_number = if spaced {
            has_blank || self.unended
        } else {
            self.cells.windows(2).any(side_by_side)
                || (has_blank && self.unended && self.number.is_some())
        };
        unlike_a_number
            && self.symbols().all(|symbol| symbol.value() <= 25)
            && !names_columns(self.cells.len())
            && !names_columns(self.cells.len().saturating_sub(1))
    }
}

/// Whether cells name `count` columns, after a corner or not.
pub fn is_heading(cells: &[WrittenCell], count: usize) -> bool {
    let counts = |skip: usize| {
        let names = cells.get(skip..skip + count);
        names.is_some_and(|names| counts_up(names.iter().map(|cell| cell.symbol)))
    };
    cells.len() <= count + 2 && (counts(0) || counts(1))
}
