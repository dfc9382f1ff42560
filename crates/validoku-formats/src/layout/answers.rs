//! Answers that come one a line, where every line counts, whatever is on it.

use super::records::Records;
use crate::account::{Account, Form};
use crate::cells::written::Cells;
use crate::context::{Context, SAMPLE};
use crate::draft::Draft;
use crate::fast_path::{FastPath, Fields, line_ending};
use crate::free_form::line::lone_number;
use crate::free_form::literal::start::is_unclosed;
use crate::free_form::words::{self, Word};
use crate::free_form::{field, row};
use crate::limits::RECORD_BYTES;
use crate::names::{is_label_name, is_puzzle_name};
use crate::options::Format;
use crate::place::Position;
use crate::problem::Problem;
use crate::unwrap::buffer::{TextBuffer, decode, is_binary};
use crate::unwrap::magic::binary_data;

pub struct AnswerLines {
    input: TextBuffer,
    /// Whether each answer has its puzzle before it on the line.
    follow_puzzles: bool,
    announced: Option<(Position, u64)>,
}

/// Looks ahead for the first board, and tells whether it has a line to itself.
pub fn come_one_a_line(input: &mut TextBuffer, context: Context<'_>) -> bool {
    let size = context.size.unwrap_or(9);
    let (mut offset, mut rows) = (0, 0);
    while context.format() != Some(Format::Line) && offset < RECORD_BYTES {
        let Ok(Some(span)) = input.line_at(offset) else {
            break;
        };
        offset = span.next;
        let line = decode(input.text(span));
        let listed = line.trim_start().starts_with(['[', '{']);
        let open = is_unclosed(line.as_bytes())
            && (line.trim_end().ends_with(['[', '{', '(', ',']) || line.trim_end().ends_with(']'));
        if context.format() == Some(Format::Grid)
            || line.contains("<tr")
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
            .filter(|draft| draft.cells.written().len() == size * size)
            .count();
        if boards > 0 || line.starts_with("{\"") {
            return !listed || (drafts.len() <= 1 && !open);
        }
        let row = row::read(
            &line,
            &words::split(&line, Position::default()),
            Position::default(),
        );
        rows +=
            usize::from(row.is_some_and(|row| row.cells.len().abs_diff(size) <= 1 || row.barred));
        if rows >= size {
            return false;
        }
    }
    true
}

/// Whether the first lines are fields, with a puzzle and then its answer.
fn follow_puzzles(input: &mut TextBuffer, context: Context<'_>) -> bool {
    let (mut offset, mut pairs, mut others) = (0, 0, 0);
    for _ in 0..SAMPLE {
        let Some(span) = input.line_for_plan(offset, pairs + others == 0) else {
            break;
        };
        let line = decode(input.text(span));
        match boards_in(&line, context)[..] {
            [puzzle, answer] if !is_full(puzzle) && answer.start <= puzzle.end() + 3 => pairs += 1,
            [first, ..] if is_full(first) => others += 1,
            _ => {}
        }
        offset = span.next;
        if offset >= RECORD_BYTES {
            break;
        }
    }
    pairs > others
}

/// The words that are as long as a board.
fn boards_in<'a>(line: &'a str, context: Context<'_>) -> Vec<Word<'a>> {
    let mut words = words::split(line, Position::default());
    words.retain(|word| Some(word.len()) == context.size.map(|size| size * size));
    words
}

fn is_full(word: Word<'_>) -> bool {
    Cells::of_word(word.text, word.at).is_full()
}

impl AnswerLines {
    pub fn new(mut input: TextBuffer, context: Context<'_>) -> Self {
        Self {
            follow_puzzles: follow_puzzles(&mut input, context),
            input,
            announced: None,
        }
    }

    /// The answer on a line, or `None` for a header.
    fn answer(&mut self, line: &str, is_first: bool, context: Context<'_>) -> Option<Draft> {
        let at = self.input.line_position();
        let is_top = at.line() == Some(1);
        if let Some(count) =
            lone_number(line).filter(|_| is_top && line.trim().len() < 7 && !line.starts_with('0'))
        {
            self.announced = Some((at, count));
            return None;
        }
        if (is_first && line.starts_with('#')) || (is_top && is_header(line)) {
            return None;
        }
        // A line of fields has its answer where a label would be. A sentence has it last.
        let answer = match boards_in(line, context)[..] {
            [puzzle, ..] if self.follow_puzzles && !is_full(puzzle) => {
                line[puzzle.end()..].trim_matches([',', ';', ' ', '\t', '"'])
            }
            [answer, puzzle]
                if is_full(answer)
                    && !is_full(puzzle)
                    && puzzle.end() - answer.start + 2 >= line.trim().len()
                    && puzzle.start <= answer.end() + 3 =>
            {
                answer.text
            }
            _ => {
                return Some(Draft {
                    at,
                    ..field::required_board_in(line, at.with_column(1), context)
                });
            }
        };
        Some(field::required_board_in(answer, at, context))
    }
}

impl Records for AnswerLines {
    fn step(&mut self, context: Context<'_>, out: &mut Account) -> Result<bool, Problem> {
        if self.input.needs_more() {
            return self.input.fill().map(|_| true);
        }
        let Some(span) = self.input.line_at(0)? else {
            return Ok(false);
        };
        if out.records == 0 && is_binary(self.input.text(span)) {
            return Err(binary_data(self.input.buffered()));
        }
        let (line, source) = (
            decode(self.input.text(span)).into_owned(),
            context.source(&self.input.buffered()[..span.next]),
        );
        let answer = if span.is_too_long() {
            Some(Draft::error(
                self.input.line_position(),
                Problem::too_long(),
            ))
        } else {
            self.answer(&line, out.records == 0, context)
        };
        out.add_all(Form::Line, answer.map(|answer| answer.with_source(source)));
        self.input.skip_line().map(|()| true)
    }

    fn take_fast(&mut self, fast: &mut FastPath<'_>) {
        if !self.follow_puzzles && !self.input.is_sheet() {
            let cells = fast.shape.cell_count();
            fast.take_lines(&mut self.input, |text| {
                // A rule of dashes is no board.
                let board = text
                    .get(..cells)
                    .filter(|board| !board.starts_with(b"--") && !board.starts_with(b"__"))?;
                let line = &text[..cells + line_ending(&text[cells..])?];
                Some(Fields {
                    line,
                    board,
                    label: None,
                })
            });
        }
    }

    fn may_stall(&self) -> bool {
        self.input.may_stall()
    }

    fn announced(&self) -> Option<(Position, u64)> {
        self.announced
    }
}

/// A column's name, such as `answer` or `model_output`, and not a reply such as `No solution`.
pub fn is_header(line: &str) -> bool {
    let name = line.trim().trim_matches('"');
    let one_word = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    one_word && name.len() < 32 && (is_label_name(name) || is_puzzle_name(name))
}
