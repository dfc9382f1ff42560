//! Reading a line as a row of cells: packed, spaced, delimited or between bars.

use super::caption::{body, is_row_label, names_another_unit};
use super::words::{Census, Word, is_bar, is_box_drawing, is_date};
use crate::read::cell::{Mark, Place, Symbol, letter_index, packed};
use crate::read::draft::{BEYOND_ROW, size_of};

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
            source: Vec::new(),
        }
    }

    pub fn symbols(&self) -> impl Iterator<Item = Symbol> + Clone {
        self.marks.iter().map(|mark| mark.symbol)
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.kind, Kind::Blank(_))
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
        if words.len() < 4
            && words
                .first()
                .is_some_and(|word| is_date(&line[word.start..]))
            && !line.contains(is_bar)
        {
            return None;
        }
        let bars = line.contains(is_bar);
        let (marks, around) = (in_fields(line, body, words, place)
            .map(|marks| (marks, Kind::Cells)))
        .or_else(|| spaced(words))
        .or_else(|| in_groups(words, bars))?;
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

/// A cell in each field, where commas, semicolons, tabs or bars part them. An empty field is a blank.
fn in_fields(
    line: &str,
    body: std::ops::Range<usize>,
    words: &[Word<'_>],
    place: Place,
) -> Option<Vec<Mark>> {
    let text = &line[body.clone()];
    let delimiter = [',', ';', '\t', '&']
        .into_iter()
        .find(|&delimiter| text.matches(delimiter).nth(2).is_some());
    let boxed = delimiter.is_none() && text.matches("][").nth(2).is_some();
    let delimiter = delimiter.or(boxed.then_some(']'));
    let cuts =
        text.match_indices(|c| delimiter.map_or_else(|| is_bar(c), |delimiter| c == delimiter));
    let (mut start, mut rest) = (body.start, words);
    let mut fields: Vec<(&[Word<'_>], usize)> = Vec::new();
    for (end, cut) in cuts
        .map(|(at, cut)| (body.start + at, cut.len()))
        .chain([(body.end, 0)])
    {
        let (within, after) = rest.split_at(rest.partition_point(|word| word.start < end));
        fields.push((within, end - start));
        (start, rest) = (end + cut, after);
    }
    if boxed {
        fields.pop();
    } else if delimiter.is_none() {
        // What is outside the frame is no cell, nor is the nothing inside a doubled bar.
        let (last, padded) = (
            fields.len() - 1,
            fields
                .iter()
                .any(|&(words, width)| words.len() == 1 && width > words[0].text.len()),
        );
        let kept = fields
            .iter()
            .enumerate()
            .filter(|&(index, &(words, width))| {
                !words.is_empty() || !(index == 0 || index == last || (padded && width == 0))
            });
        fields = kept.map(|(_, &field)| field).collect();
    }
    let fields: Vec<&[Word<'_>]> = fields.into_iter().map(|field| field.0).collect();
    cells_of_fields(&fields, place)
}

fn cells_of_fields(mut fields: &[&[Word<'_>]], place: Place) -> Option<Vec<Mark>> {
    let is_cell = |field: &[Word<'_>]| field.len() == 1 && Symbol::of_word(field[0].text).is_some();
    let is_text = |field: &[Word<'_>]| {
        field.first().is_some_and(|word| {
            Symbol::of_word(word.text).is_none() && word.text.starts_with(char::is_alphabetic)
        })
    };
    let cells = fields.iter().filter(|field| is_cell(field)).count();
    if let [first, rest @ ..] = fields
        && is_text(first)
        && (cells > 1 || (is_row_label(first[0].text) && first.len() <= 2))
    {
        fields = rest;
    }
    let is_rating = |field: &[Word<'_>]| {
        size_of(cells).is_some_and(|size| size > 4) && !field.is_empty() && !is_cell(field)
    };
    while let [rest @ .., last] = fields
        && (is_text(last) || is_rating(last))
        && cells > 1
    {
        fields = rest;
    }
    let others = fields.iter().filter(|field| !field.is_empty()).count() - cells;
    if fields.len() < 4
        || fields.iter().any(|field| field.len() > 1)
        || (others > 0 && others * 2 > cells)
    {
        return None;
    }
    let mark = |field: &&[Word<'_>]| match field.first() {
        Some(word) => Mark {
            symbol: Symbol::of_cell(word.text),
            place: word.place,
        },
        None => Mark {
            symbol: Symbol::EMPTY,
            place,
        },
    };
    let mut marks: Vec<Mark> = fields.iter().map(mark).collect();
    // Where blanks are written out, a last field that is empty is only a trailing delimiter.
    let empty = marks.iter().position(|mark| mark.symbol == Symbol::EMPTY);
    if empty == Some(marks.len() - 1)
        && marks.iter().filter(|mark| mark.symbol.is_blank()).count() > 1
    {
        marks.pop();
    }
    Some(marks)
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
