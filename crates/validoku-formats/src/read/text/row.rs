//! Reading a line as a row of cells: packed, spaced, delimited or between bars.

use super::caption::{body, is_row_label, names_another_unit};
use super::delimited::in_fields;
use super::figures::without_figures;
use super::words::{Census, Word, is_bar, is_box_drawing};
use crate::read::cell::{Mark, Place, Symbol, letter_index, packed};
use crate::read::draft::BEYOND_ROW;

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
    pub marks: Vec<Mark>,
    pub place: Place,
    pub kind: Kind,
    /// The line, if it has bars, since its spaces may prove to be blanks.
    pub barred: Option<String>,
    /// The line as a whole number, if it is one, since it may prove to be a count.
    pub number: Option<u64>,
    /// Whether a rule is drawn above it.
    pub ruled: bool,
    /// Whether the input ends in this line, which may then have been cut.
    pub unended: bool,
    pub source: Vec<u8>,
}

impl Row {
    pub fn new(marks: Vec<Mark>, place: Place) -> Self {
        let first = marks.first().map_or(Symbol::EMPTY, |mark| mark.symbol);
        let blank =
            matches!(first, Symbol::Blank(_)) && marks.iter().all(|mark| mark.symbol == first);
        let kind = if blank || marks.is_empty() {
            Kind::Blank(first)
        } else {
            Kind::Cells
        };
        Self {
            marks,
            place,
            kind,
            barred: None,
            number: None,
            ruled: false,
            unended: false,
            source: Vec::new(),
        }
    }

    pub fn symbols(&self) -> impl Iterator<Item = Symbol> + Clone {
        self.marks.iter().map(|mark| mark.symbol)
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.kind, Kind::Blank(_))
    }

    /// Whether it has several blanks written as marks, which ordinary numbers and dates do not.
    pub fn is_dotted(&self) -> bool {
        let is_mark = |symbol: &Symbol| matches!(symbol, Symbol::Blank('.' | '_' | '*' | '·'));
        self.symbols().filter(is_mark).count() > 1
    }

    /// Whether it is cells beyond doubt, even if too few for a row, and so must not be passed over.
    pub fn is_remnant(&self) -> bool {
        let touch = |pair: &[Mark]| {
            pair[0].place.plus(1) == pair[1].place && pair[0].place != pair[1].place
        };
        let spaced = !self.marks.windows(2).any(touch);
        let side_by_side = |pair: &[Mark]| {
            pair.iter()
                .all(|mark| matches!(mark.symbol, Symbol::Blank(_)))
        };
        let is_heading = |count| super::square::is_heading(&self.marks, count);
        let has_blank = self.symbols().any(Symbol::is_blank);
        let unlike_a_number = if spaced {
            has_blank || self.unended
        } else {
            self.marks.windows(2).any(side_by_side)
                || (has_blank && self.unended && self.number.is_some())
        };
        self.kind == Kind::Cells
            && unlike_a_number
            && self.symbols().all(|symbol| symbol.value() <= 25)
            && !is_heading(self.marks.len())
            && !is_heading(self.marks.len().saturating_sub(1))
    }

    /// The two or three cells that an input ends in. Zeros alone end a contest's input, and `9 x 9` is a size.
    pub fn last_cells(words: &[Word<'_>], number: u64) -> Option<Self> {
        let mark = |word: &Word<'_>| {
            let symbol =
                Symbol::of_word(word.text).filter(|symbol| !matches!(symbol, Symbol::Letter(_)))?;
            Some(Mark {
                symbol,
                place: word.place,
            })
        };
        let marks: Vec<Mark> = words.iter().map(mark).collect::<Option<_>>()?;
        (marks.len() > 1 && marks.iter().any(|mark| !mark.symbol.is_blank()))
            .then(|| Self::new(marks, Place::new(number, 0)))
    }

    /// Reads a line, given its words. `None` is prose.
    pub fn read(line: &str, words: &[Word<'_>], number: u64) -> Option<Self> {
        let place = Place::new(number, 0);
        if is_pencil_marks(words) {
            let marks = words.iter().map(|word| Mark {
                symbol: Symbol::Stray('?'),
                place: word.place,
            });
            return Some(Self {
                kind: Kind::PencilMarks,
                ..Self::new(marks.collect(), place)
            });
        }
        let (body, mut kind) = body(line, words);
        let words = &words[words.partition_point(|word| word.start < body.start)
            ..words.partition_point(|word| word.start < body.end)];
        let bars = line.contains(is_bar);
        let (marks, around) = (in_fields(line, body, words, place)
            .map(|marks| (marks, Kind::Cells)))
        .or_else(|| {
            let words = without_figures(line, words);
            spaced(&words).or_else(|| in_groups(&words, bars))
        })?;
        if around != Kind::Cells && kind != Kind::Captioned {
            kind = around;
        }
        let mut row = Self::new(marks, place);

        if kind == Kind::Captioned && names_another_unit(line) {
            return None;
        }
        if kind != Kind::Cells && !(row.is_blank() && kind == Kind::Remarked) {
            row.kind = kind;
        }
        row.barred = (bars && line.len() < 512).then(|| line.to_owned());
        Some(row)
    }
}

/// Whether a line only draws a frame. A line of one blank mark might be cells, and is left to its grid to judge.
pub fn is_rule(line: &str) -> bool {
    if line.contains(char::is_alphanumeric) {
        return false;
    }
    let drawn = |c: char| matches!(c, '+' | '=' | '~') || (is_box_drawing(c) && !is_bar(c));
    let dashes = line.contains("--") || line.contains(":-");
    let cornered = line.contains(['.', '*', ':', '\'', '/', '\\', ',']);
    let quoted = line.contains(['"', '[']);
    (line.contains(drawn) && !quoted && !line.contains(". ."))
        || (dashes && cornered && !quoted && !line.contains("-,-"))
        || matches!(line.trim(), "---" | "***" | "___")
}

fn is_pencil_marks(words: &[Word<'_>]) -> bool {
    let candidates = |word: &&Word<'_>| {
        let digits = word
            .text
            .trim_matches(|c: char| !c.is_ascii_digit())
            .as_bytes();
        !digits.is_empty()
            && digits.iter().all(|digit| matches!(digit, b'1'..=b'9'))
            && digits.is_sorted_by(|a, b| a < b)
    };
    let several = |word: &Word<'_>| word.text.parse().is_ok_and(|number: u32| number > 25);
    matches!(words.len(), 9 | 81)
        && words.iter().filter(|word| several(word)).count() > 1
        && words.iter().filter(candidates).count() == words.len()
}

/// A cell in each word: the longest run of them, which may have the odd damaged word inside it.
fn spaced(words: &[Word<'_>]) -> Option<(Vec<Mark>, Kind)> {
    let is_cell: Vec<bool> = words
        .iter()
        .map(|word| Symbol::of_word(word.text).is_some())
        .collect();
    let damaged = |index: usize| {
        let between = index > 0 && is_cell[index - 1] && is_cell.get(index + 1) == Some(&true);
        between && words[index].len() <= 4 && !words[index].text.chars().all(char::is_alphabetic)
    };
    let (mut run, mut start) = (0..0, 0);
    for (index, &sound) in is_cell.iter().enumerate() {
        if !sound && !damaged(index) {
            start = index + 1;
        } else if index + 1 - start >= run.len() {
            run = start..index + 1;
        }
    }
    // "Row 3" ends in a number that is no cell.
    if run.start == 1 && words[0].text.eq_ignore_ascii_case("row") {
        run.start += 1;
    }
    let sound = is_cell[run.clone()].iter().filter(|&&sound| sound).count();
    if sound < 4 || sound * 4 < run.len() * 3 {
        return None;
    }
    let marks = words[run.clone()].iter().map(|word| Mark {
        symbol: Symbol::of_cell(word.text),
        place: word.place,
    });
    Some((
        marks.collect(),
        surroundings(&words[..run.start], &words[run.end..]),
    ))
}

fn surroundings(before: &[Word<'_>], after: &[Word<'_>]) -> Kind {
    if before.len() > 2 || !before.iter().all(|word| is_row_label(word.text)) {
        Kind::Captioned
    } else if after.is_empty() {
        Kind::Cells
    } else {
        Kind::Remarked
    }
}

/// A cell in each character, in one word or in groups.
fn in_groups(words: &[Word<'_>], bars: bool) -> Option<(Vec<Mark>, Kind)> {
    let total: usize = words.iter().map(|word| word.len()).sum();
    let is_group = |word: &Word<'_>| {
        let census = Census::of(word.text);
        let fits = |c: char| {
            !c.is_ascii_alphabetic()
                || (census.digits + census.blanks > 0 && total > 9)
                || letter_index(c) < total
        };
        let lettered = census.strays == 0
            && census.lower.min(census.upper) == 0
            && word.text.chars().all(fits)
            && !(word.text.contains('.') && word.text.contains(['_', '-']));
        (bars && census.len == 1 && census.strays == 0)
            || census.is_plain(if census.len >= 9 { 75 } else { 85 })
            || (lettered
                && words
                    .iter()
                    .take(32)
                    .all(|other| other.len() == word.len() || other.len() <= 2))
    };
    let odd: usize = words
        .iter()
        .map(|word| Census::of(word.text))
        .map(|census| census.len - census.digits - census.blanks)
        .sum();
    let one_slip = odd == 1 && total >= 9 && words.iter().all(|word| word.len() == words[0].len());
    let run = if one_slip || words.iter().all(is_group) {
        0..words.len()
    } else {
        // Among other words, only equal groups that are unlike ordinary numbers are cells.
        let plain = |word: &Word<'_>| word.len() >= 3 && Census::of(word.text).is_plain(100);
        let start = words.iter().position(plain)?;
        let run = start
            ..start
                + words[start..]
                    .iter()
                    .take_while(|word| plain(word) && word.len() == words[start].len())
                    .count();
        let dotted = words[run.clone()].iter().any(|word| {
            word.text.contains("..") && word.text.contains(|c: char| c.is_ascii_digit())
        });
        let labelled = start > 0 && surroundings(&words[..start], &[]) == Kind::Cells;
        let long = run.len() * words[start].len() >= 9
            && words[start].text.contains(|c: char| c.is_ascii_digit());
        (dotted || labelled || long).then_some(run)?
    };
    let marks: Vec<Mark> = words[run.clone()]
        .iter()
        .flat_map(|word| packed(word.text, word.place))
        .collect();
    let stump =
        words.len() == 1 && words[0].text.contains("..") && Census::of(words[0].text).digits > 0;
    // Groups that differ in length are a board only by accident: one has lost a cell to a field beside it.
    let uneven = marks.len() >= BEYOND_ROW
        && words[run.clone()]
            .iter()
            .any(|word| word.len() != words[run.start].len());
    if uneven {
        let longest = words[run].iter().max_by_key(|word| word.len())?;
        return Some((packed(longest.text, longest.place).collect(), Kind::Cells));
    }
    (marks.len() >= 4 || bars || stump)
        .then(|| (marks, surroundings(&words[..run.start], &words[run.end..])))
}
