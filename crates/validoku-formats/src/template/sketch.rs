//! Making a template from one record, whose cells and gaps its layout has marked.

use super::gap::Gap;
use super::{BLOCK, Fixed, LOOSE_BLANK, Piece, Spelling, Step, Template};
use std::ops::Range;

pub struct Sketch<'a> {
    pub text: &'a [u8],
    /// In the order of the text. What lies between them never changes.
    pub marks: Vec<(Range<usize>, Mark)>,
    /// Whether the general readers find the cells by guessing, as they do in free text. It is then 9x9.
    pub is_guessed: bool,
}

#[derive(Clone, Copy)]
pub enum Mark {
    /// The cell with this index, quotes included. A label's cells are counted on from its board's.
    Cell(usize),
    Gap(Gap),
}

/// What stands before and after the symbol of a digit, such as its quotes or a `.0`.
type Wrapping<'a> = (&'a [u8], &'a [u8]);

impl<'a> Sketch<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self {
            text,
            marks: Vec::new(),
            is_guessed: false,
        }
    }

    /// Where a slice of the text is.
    pub fn span_of(&self, part: &[u8]) -> Range<usize> {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + part.len()
    }

    /// Marks a slice of the text.
    pub fn mark(&mut self, part: &[u8], mark: Mark) {
        self.marks.push((self.span_of(part), mark));
    }

    /// Marks a string as these cells, if it is a standard symbol for each. A 9x9 board may be set out as a grid or a list.
    pub fn mark_symbols(&mut self, string: &[u8], cells: Range<usize>) {
        let is_symbol = |byte: &u8| matches!(byte, b'.' | b'0'..=b'9' | b'A'..=b'P');
        let symbols = Vec::from_iter(string.chunks(1).filter(|byte| is_symbol(&byte[0])));
        let is_set_out = string.len() > cells.len();
        let is_plain = || {
            let text = String::from_utf8_lossy(string)
                .replace("\\n", "|")
                .replace(' ', "");
            let has_empty_field =
                [",,", ",]", ",|"].iter().any(|pair| text.contains(pair)) || text.ends_with(',');
            !has_empty_field
                && text
                    .bytes()
                    .all(|byte| b".0123456789,|-+[]'".contains(&byte))
        };
        if symbols.len() == cells.len() && (!is_set_out || (cells.len() == 81 && is_plain())) {
            self.is_guessed |= is_set_out;
            for (symbol, cell) in symbols.into_iter().zip(cells) {
                self.mark(symbol, Mark::Cell(cell));
            }
        }
    }

    /// Marks a slice of the text as a gap, if it is one.
    pub fn mark_gap(&mut self, part: &[u8], gap: Gap) -> bool {
        let is_gap = gap.length(&[part, b"\n"].concat()) == Some(part.len());
        if is_gap {
            self.mark(part, Mark::Gap(gap));
        }
        is_gap
    }

    /// The text with this in each of its gaps, if it has any.
    pub fn with_gaps(&self, filling: &[u8]) -> Option<Vec<u8>> {
        let (mut text, mut end) = (Vec::new(), None);
        for (span, _) in (self.marks.iter()).filter(|mark| matches!(mark.1, Mark::Gap(_))) {
            text.extend(
                [
                    &self.text[end.replace(span.end).unwrap_or(0)..span.start],
                    filling,
                ]
                .concat(),
            );
        }
        Some([&text, &self.text[end?..]].concat())
    }

    /// The template, given the digits that the general readers find in the text.
    pub fn template(&self, board: &[u8]) -> Option<Template> {
        let (text, size) = (self.text, board.len().isqrt());
        let cells = || {
            self.marks.iter().filter_map(|(span, mark)| match *mark {
                Mark::Cell(cell) => Some((cell, &text[span.clone()])),
                Mark::Gap(_) => None,
            })
        };
        let first = |is_blank: bool| {
            let found = cells().find(|&(cell, _)| {
                board
                    .get(cell)
                    .is_some_and(|&digit| (digit == 0) == is_blank)
            });
            found.map(|found| found.1)
        };
        let (blank, clue) = (first(true), wrapping(first(false)?, size)?);
        let symbol =
            blank.and_then(
                |blank| match blank.strip_prefix(clue.0)?.strip_suffix(clue.1)? {
                    &[symbol] => Some(symbol),
                    _ => None,
                },
            );
        let count = |wanted: u8| text.iter().filter(|&&byte| byte == wanted).count();
        let has_lone_return = text
            .split(|&byte| byte == b'\r')
            .skip(1)
            .any(|rest| !rest.starts_with(b"\n"));
        // Above 9x9 a 0 may be a digit, which only the rest of its board can show.
        let is_doubtful =
            size > 9 && blank.is_some_and(|blank| blank.iter().any(u8::is_ascii_digit));
        let boards = cells().count() / board.len();
        if has_lone_return || is_doubtful || cells().count() != boards * board.len() {
            return None;
        }
        let mut pieces = Pieces::default();
        pieces.add_text(&text[..self.marks.first()?.0.start]);
        for (index, (span, mark)) in self.marks.iter().enumerate() {
            let next = self.marks.get(index + 1);
            let after = &text[span.end..next.map_or(text.len(), |next| next.0.start)];
            match (*mark, blank.filter(|_| symbol.is_none())) {
                (Mark::Gap(gap), _) => pieces.0.push(Piece::Gap(gap)),
                (Mark::Cell(cell), _) if cell >= board.len() => {
                    pieces.add_cell(cell, wrapping(&text[span.clone()], size)?)
                }
                (Mark::Cell(cell), None) => pieces.add_cell(cell, clue),
                (Mark::Cell(cell), Some(blank)) => {
                    pieces.add_loose_cell(cell, clue, blank, after, 2 * board.len())?;
                    continue;
                }
            }
            pieces.add_text(after);
        }
        Some(Template {
            pieces: pieces.0,
            blank: symbol.unwrap_or(LOOSE_BLANK),
            size: size as u8,
            is_full: blank.is_none(),
            is_guessed: self.is_guessed,
            has_label: boards > 1,
            lines: count(b'\n'),
        })
    }
}

/// What is around the symbol in a digit's cell, if any other digit could take its place.
fn wrapping(cell: &[u8], size: usize) -> Option<Wrapping<'_>> {
    let at = cell.iter().position(u8::is_ascii_alphanumeric)?;
    let (before, after) = (&cell[..at], &cell[at + 1..]);
    // A letter is no number, so it can have no sign or fraction.
    let is_bare = |part: &[u8]| part.iter().all(|byte| b"\"' ".contains(byte));
    (is_bare(before) && (size <= 9 || is_bare(after))).then_some((before, after))
}

#[derive(Default)]
struct Pieces(Vec<Piece>);

impl Pieces {
    /// The piece of fixed text that ends the template, begun anew unless it can go on with this cell.
    fn fixed(&mut self, cell: Option<usize>) -> &mut Fixed {
        let goes_on = matches!(self.0.last(), Some(Piece::Fixed(last))
            if last.offsets.is_empty() || cell.is_none_or(|cell| cell == last.first_cell + last.offsets.len()));
        if !goes_on {
            self.0.push(Piece::Fixed(Fixed::default()));
        }
        match self.0.last_mut() {
            Some(Piece::Fixed(fixed)) => fixed,
            _ => unreachable!("one was just added"),
        }
    }

    fn add_text(&mut self, text: &[u8]) {
        for &byte in text {
            self.fixed(None).push(byte, u8::MAX);
        }
    }

    fn add_cell(&mut self, cell: usize, (before, after): Wrapping<'_>) {
        self.add_text(before);
        let fixed = self.fixed(Some(cell));
        fixed.first_cell = cell - fixed.offsets.len();
        fixed.offsets.push(fixed.length as u32);
        fixed.push(0, 0);
        self.add_text(after);
    }

    /// Adds a cell and the text after it. Steps that have no cell note their symbol at `spare`.
    fn add_loose_cell(
        &mut self,
        cell: usize,
        clue: Wrapping<'_>,
        blank: &[u8],
        after: &[u8],
        spare: usize,
    ) -> Option<()> {
        let digit = [clue.0, &[0], clue.1].concat();
        let room = 8_usize.checked_sub(digit.len().max(blank.len()))?;
        // Only what follows an empty blank tells it from a digit.
        let (near, far) =
            Some(after.split_at(room.min(after.len()))).filter(|parts| !parts.0.is_empty())?;
        let (mut digit, shift) = (Spelling::of(&[&digit, near].concat()), 8 * clue.0.len());
        digit.mask ^= u64::from(!LOOSE_BLANK) << shift;
        self.add_step(Step {
            blank: Spelling::of(&[blank, near].concat()),
            digit,
            shift: shift as u8,
            cell: cell as u16,
        });
        for text in far.chunks(8).map(Spelling::of) {
            self.add_step(Step {
                blank: text,
                digit: text,
                shift: 0,
                cell: spare as u16,
            });
        }
        Some(())
    }

    fn add_step(&mut self, step: Step) {
        match self.0.last_mut() {
            Some(Piece::Loose(steps)) => steps.push(step),
            _ => self.0.push(Piece::Loose(vec![step])),
        }
    }
}

impl Fixed {
    fn push(&mut self, byte: u8, mask: u8) {
        let (block, lane) = (self.length / BLOCK, self.length % BLOCK);
        self.blocks.resize(block + 1, [[0; BLOCK]; 2]);
        (self.blocks[block][0][lane], self.blocks[block][1][lane]) = (byte, mask);
        self.length += 1;
    }
}

impl Spelling {
    fn of(text: &[u8]) -> Self {
        let add = |spelling: Self, &byte: &u8| Self {
            bytes: spelling.bytes << 8 | u64::from(byte),
            mask: spelling.mask << 8 | 0xFF,
            length: text.len(),
        };
        text.iter().rev().fold(Self::default(), add)
    }
}
