//! Answers that come one a line, where every line counts, whatever is on it.

use super::Text;
use super::row::Row;
use super::words::{self, Word};
use crate::read::cell::Place;
use crate::read::draft::{Cells, Context, Draft, RECORD_LIMIT};
use crate::read::input::Input;
use crate::read::{Format, columns, field, lists};

/// How many lines show whether answers come with their puzzles.
const LINES_SEEN: usize = 64;

/// Looks ahead for the first board, and tells whether it has a line to itself.
pub fn come_one_a_line(input: &mut Input, context: Context<'_>) -> bool {
    let size = context.size.unwrap_or(9);
    let (mut offset, mut rows) = (0, 0);
    while context.format() != Some(Format::Line) && offset < RECORD_LIMIT {
        let Ok(Some(span)) = input.line_at(offset) else {
            break;
        };
        offset = span.next;
        let line = String::from_utf8_lossy(input.text(span));
        let listed = line.trim_start().starts_with(['[', '{']);
        let open = lists::is_unclosed(line.as_bytes())
            && (line.trim_end().ends_with(['[', '{', '(', ',']) || line.trim_end().ends_with(']'));
        if context.format() == Some(Format::Grid)
            || (listed && span.is_too_long())
            || (open && !line.starts_with("{\""))
        {
            return false;
        }
        let drafts = field::drafts_in(
            &line,
            Context {
                depth: u8::from(!listed),
                ..context
            },
        );
        let boards = drafts
            .iter()
            .filter(|draft| draft.cells.marks().len() == size * size)
            .count();
        if boards > 0 || line.starts_with("{\"") {
            return !listed || (drafts.len() <= 1 && !open);
        }
        let row = Row::read(&line, &words::split(&line, 0), 0);
        rows += usize::from(
            row.is_some_and(|row| row.marks.len().abs_diff(size) <= 1 || row.barred.is_some()),
        );
        if rows >= size {
            return false;
        }
    }
    true
}

/// Whether the first lines are fields, with a puzzle and then its answer.
pub fn follow_puzzles(input: &mut Input, context: Context<'_>) -> bool {
    let (mut offset, mut pairs, mut others) = (0, 0, 0);
    for _ in 0..LINES_SEEN {
        let Ok(Some(span)) = input.line_at(offset) else {
            break;
        };
        let line = String::from_utf8_lossy(input.text(span));
        match boards_in(&line, context)[..] {
            [puzzle, answer] if !is_full(puzzle) && answer.start <= puzzle.end() + 3 => pairs += 1,
            [first, ..] if is_full(first) => others += 1,
            _ => {}
        }
        offset = span.next;
        if offset >= RECORD_LIMIT {
            break;
        }
    }
    pairs > others
}

/// The words that are as long as a board.
fn boards_in<'a>(line: &'a str, context: Context<'_>) -> Vec<Word<'a>> {
    let mut words = words::split(line, 0);
    words.retain(|word| Some(word.len()) == context.size.map(|size| size * size));
    words
}

fn is_full(word: Word<'_>) -> bool {
    Cells::of_word(word.text, word.place).is_full()
}

impl Text {
    /// The answer on a line, or `None` for a header.
    pub(super) fn answer(&mut self, line: &str, context: Context<'_>) -> Option<Draft> {
        let number = self.input.line();
        let place = Place::new(number, 0);
        if !self.has_records {
            if let Some(count) = super::lone_number(line)
                .filter(|_| number == 1 && line.trim().len() < 7 && !line.starts_with('0'))
            {
                self.numbers.push((number, count));
                return None;
            }
            if line.starts_with('#') || (number == 1 && is_header(line)) {
                return None;
            }
        }
        if line.starts_with('{') && (context.column().is_some() || line.starts_with("{\"")) {
            let answer = self
                .lists
                .line_records(line.as_bytes(), number, context)
                .and_then(|mut drafts| drafts.pop());
            return Some(answer.unwrap_or_else(|| lists::no_board(place, context)));
        }
        if self.answers_follow_puzzles
            && let Some(puzzle) = boards_in(line, context)
                .first()
                .filter(|&&word| !is_full(word))
        {
            let answer = line[puzzle.end()..].trim_matches([',', ';', ' ', '\t', '"']);
            return Some(Draft::new(
                place,
                field::required_board_in(answer, place, context),
            ));
        }
        // A line of fields has its answer where a label would be. A sentence has it last.
        let words = words::split(line, number);
        let size = context.size;
        let fields = words.len() == 2
            && words
                .iter()
                .all(|word| Some(word.len()) == size.map(|size| size * size));
        let pair = fields
            .then(|| self.one_line.read(line, &words, context))
            .flatten();
        Some(pair.unwrap_or_else(|| {
            Draft::new(
                place,
                field::required_board_in(line, Place::new(number, 1), context),
            )
        }))
    }
}

/// A column's name, such as `answer` or `model_output`, and not a reply such as `No solution`.
fn is_header(line: &str) -> bool {
    let name = line.trim().trim_matches('"');
    let one_word = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    one_word && name.len() < 32 && (columns::is_label_name(name) || columns::is_puzzle_name(name))
}
