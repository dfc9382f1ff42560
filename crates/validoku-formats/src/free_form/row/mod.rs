//! Reading a line as a row of cells: packed, spaced, delimited or between bars.

pub mod caption;
mod delimited;
pub mod kinds;
mod undelimited;

use super::words::{self, Word, is_bar, is_box_drawing};
use crate::cells::symbol::{Symbol, WrittenCell, packed};
use crate::place::Position;
use caption::{body, names_another_unit, without_figures};
use kinds::{Kind, Row};

/// Reads a line, given its words. `None` is prose.
pub fn read(line: &str, words: &[Word<'_>], at: Position) -> Option<Row> {
    if is_pencil_marks(words) {
        let cells = words
            .iter()
            .map(|word| WrittenCell::new(Symbol::stray(word.text), word.at));
        return Some(Row {
            kind: Kind::PencilMarks,
            ..Row::new(cells.collect(), at)
        });
    }
    let (body, is_captioned) = body(line, words);
    let first = words.partition_point(|word| word.start < body.start);
    let words = &words[first
        ..words
            .partition_point(|word| word.start < body.end)
            .max(first)];
    let in_fields = delimited::in_fields(line, body, words, at);
    let (cells, around) = in_fields.map(|cells| (cells, Kind::Cells)).or_else(|| {
        let words = without_figures(line, words);
        undelimited::spaced(&words)
            .or_else(|| undelimited::in_groups(&words, line.contains(is_bar)))
    })?;
    let kind = if is_captioned {
        Kind::Captioned
    } else {
        around
    };
    if kind == Kind::Captioned && names_another_unit(line) {
        return None;
    }
    let mut row = Row::new(cells, at).with_text(line);
    if kind != Kind::Cells && !(row.is_blank() && kind == Kind::Remarked) {
        row.kind = kind;
    }
    Some(row)
}

/// The cells of text that is one row and nothing else.
pub fn cells_of(text: &str) -> Option<Vec<WrittenCell>> {
    let row = read(
        text,
        &words::split(text, Position::default()),
        Position::default(),
    )?;
    matches!(row.kind, Kind::Cells | Kind::Blank(_)).then_some(row.cells)
}

/// The two or three cells that an input ends in. Zeros alone end a contest's input, and `9 x 9` is a size.
pub fn last_cells(line: &str, words: &[Word<'_>], at: Position) -> Option<Row> {
    let cell = |word: &Word<'_>| {
        let symbol =
            Symbol::of_word(word.text).filter(|symbol| !matches!(symbol, Symbol::Letter(_)))?;
        Some(WrittenCell::new(symbol, word.at))
    };
    let cells: Vec<WrittenCell> = words.iter().map(cell).collect::<Option<_>>()?;
    (cells.len() > 1 && cells.iter().any(|cell| !cell.symbol.is_blank()))
        .then(|| Row::new(cells, at).with_text(line))
}

/// Reads a line that should be a row of `width` cells, and is one but for a few strays such as `#` or `#N/A`.
///
/// Those also part words and start comments, so only the rows around the line can show that they are cells here.
pub fn with_strays(line: &str, width: usize, at: Position) -> Option<Row> {
    let pieces = |is_cut: &dyn Fn(char) -> bool| {
        let mut column = 0;
        Vec::from_iter(line.split(is_cut).enumerate().map(|(index, piece)| {
            let start = if at.is_in_sheet() { index } else { column };
            column += piece.chars().count() + 1;
            (
                piece.trim().trim_matches('"'),
                at.with_column(start as u64 + 1),
            )
        }))
    };
    if is_title_in_sheet(line) {
        return None;
    }
    let cell = |&(text, at): &(&str, Position)| WrittenCell::new(Symbol::of_cell(text), at);
    let mut words = pieces(&|c| c.is_whitespace() || is_bar(c));
    words.retain(|word| !word.0.is_empty());
    let fields = [',', ';', '\t', '&']
        .map(|delimiter| pieces(&|c| c == delimiter).iter().map(cell).collect());
    let characters = words
        .iter()
        .flat_map(|&(text, at)| packed(text, at))
        .collect();
    let fits = |cells: &Vec<WrittenCell>| {
        let count =
            |test: fn(Symbol) -> bool| cells.iter().filter(|cell| test(cell.symbol)).count();
        let strays = count(Symbol::is_stray);
        let letters = count(|symbol| matches!(symbol, Symbol::Letter(_)) && !symbol.is_blank());
        let all_hashes = count(|symbol| symbol == Symbol::of_char('#')) == strays;
        let is_word = |cell: &WrittenCell| {
            cell.symbol.is_stray()
                && cell
                    .symbol
                    .to_string()
                    .starts_with(|c: char| c.is_alphabetic() && cell.symbol.to_string().len() > 3)
        };
        // A sheet's title is text in the first field of an empty row.
        let is_title = cells.iter().any(is_word)
            || (cells
                .iter()
                .skip(1)
                .all(|cell| cell.symbol == Symbol::EMPTY)
                && !line.starts_with("#N/A"));
        cells.len() == width
            && !is_title
            && strays > 0
            && (strays * 3 <= width || all_hashes)
            && (width > 9 || letters == 0)
    };
    let cells = fields
        .into_iter()
        .chain([words.iter().map(cell).collect(), characters])
        .find(fits)?;
    Some(Row::new(cells, at.whole_line()).with_text(line))
}

/// A row that has nothing but digits and one sign, such as `#`, where blanks would be.
pub fn with_odd_blanks(line: &str, at: Position) -> Option<Row> {
    let is_sign = |&c: &char| {
        matches!(c, '#' | '=' | '&') || (Symbol::of_char(c).is_stray() && !words::is_separator(c))
    };
    let sign = Some(line)
        .filter(|line| line.len() < 96)?
        .chars()
        .find(is_sign)?;
    let words = Vec::from_iter(
        line.split(|c| c == ' ' || c == ',' || is_bar(c))
            .filter(|word| !word.is_empty()),
    );
    let (cells, signs) = (words.concat(), line.matches(sign).count());
    let count = cells.chars().count();
    let is_sum = cells.split(sign).all(|term| term.len() == 1);
    let is_row = !is_sum
        && words
            .iter()
            .all(|word| word.chars().count() * words.len() == count)
        && (matches!(count, 6 | 8 | 9) || (count == 4 && words.len() == 4))
        && cells.chars().all(|c| c == sign || matches!(c, '1'..='9'))
        && (2..count).contains(&signs);
    let cell = |(offset, c): (usize, char)| {
        WrittenCell::new(Symbol::of_char(c), at.with_column(offset as u64 + 1))
    };
    let marks = line
        .chars()
        .enumerate()
        .filter(|&(_, c)| c == sign || c.is_ascii_digit());
    is_row.then(|| Row::new(marks.map(cell).collect(), at).with_text(line))
}

/// Whether a line is words in one field, with empty ones beside it.
fn is_title_in_sheet(line: &str) -> bool {
    let fields = line.split([',', ';', '\t']);
    let mut filled = fields
        .clone()
        .map(|field| field.trim_matches([' ', '"']))
        .filter(|field| !field.is_empty());
    let is_words = |field: &str| field.chars().take_while(|c| c.is_alphabetic()).count() > 2;
    fields.count() > 3 && filled.next().is_some_and(is_words) && filled.next().is_none()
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
        || ((line.contains("/*") || line.contains("*/")) && line.len() > 27 && !line.contains('.'))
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
