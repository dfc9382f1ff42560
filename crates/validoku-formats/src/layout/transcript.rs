//! Text that is a model's reply as it was written, or several in a row.

use super::answers::is_header;
use super::records::Records;
use crate::account::{Account, Form};
use crate::cells::written::Cells;
use crate::context::Context;
use crate::draft::Draft;
use crate::free_form::{field, replies, reply, variants};
use crate::limits::RECORD_BYTES;
use crate::options::AnswerSource;
use crate::problem::Problem;
use crate::unwrap::buffer::{TextBuffer, decode, is_binary};
use crate::value::{Node, Value};

/// How much of a text is searched for boards, to tell one reply from a file of them.
const SEARCHED_BYTES: usize = 1 << 16;

pub struct Transcript {
    input: TextBuffer,
    is_one_a_line: bool,
}

/// What the first lines show.
#[derive(Default)]
struct Signs {
    lines: usize,
    marked: usize,
    answers: usize,
    has_long_thought: bool,
    has_long_answer: bool,
    has_sentence: bool,
    /// Whether it has a word that is no heading of a board.
    has_word: bool,
    /// Whether it opens by speaking of the tags.
    has_mention: bool,
    start: Vec<u8>,
}

impl Signs {
    fn of(input: &mut TextBuffer, keeps_start: bool) -> Self {
        let (mut signs, mut offset, mut has_closed) = (Self::default(), 0, false);
        while offset < RECORD_BYTES
            && let Some(span) = input.line_for_plan(offset, offset == 0)
        {
            offset = span.next;
            if keeps_start && signs.start.len() < SEARCHED_BYTES {
                signs.start.extend(input.text(span).iter().chain(b"\n"));
            }
            let text = input.text(span).trim_ascii();
            signs.lines += usize::from(!text.is_empty());
            if !text.iter().any(u8::is_ascii_alphabetic) {
                continue;
            }
            let line = decode(text).to_ascii_lowercase();
            let is_word = |word: &&str| word.len() > 1 && word.chars().all(char::is_alphabetic);
            signs.marked += usize::from(reply::has_marks(&line));
            signs.answers += line.matches("</answer>").count();
            let mut marks = reply::thought_marks(&line)
                .map(|(_, opens)| opens)
                .peekable();
            signs.has_long_thought |=
                marks.peek() == Some(&false) && signs.lines > 1 && signs.marked <= 2 && !has_closed;
            has_closed = marks.last().map_or(has_closed, |opens| !opens);
            signs.has_long_answer |= line.contains("</answer>") && !line.contains("<answer");
            signs.has_sentence |= line.split(' ').filter(is_word).count() > 1;
            signs.has_word |= line.split(' ').any(|word| {
                let bare = word.trim_matches(|c: char| c.is_ascii_punctuation() && c != '.');
                is_word(&bare) && bare.len() < 16 && !is_header(word)
            });
            signs.has_mention |= signs.lines == 1
                && signs.has_sentence
                && !line.starts_with('<')
                && !line.contains(char::is_numeric);
        }
        signs
    }

    fn boards(&self, context: Context<'_>) -> Vec<Draft> {
        field::drafts_in(&decode(&self.start), context)
    }

    /// Whether the answer to one puzzle is a reply. Several boards and nothing else are a file for other puzzles.
    fn is_one_reply(&self, context: Context<'_>) -> bool {
        let cells = context.size.unwrap_or(9).pow(2);
        let is_board = |draft: &&Draft| draft.cells.values().len() * 4 > cells * 3;
        self.marked > 0
            || self.has_sentence
            || (!is_binary(&self.start)
                && self.lines > 1
                && (self.has_word || self.boards(context).iter().filter(is_board).count() < 2))
    }

    /// Whether there is a full grid among the marks of a reply, or one that is found only by reading it as a reply.
    fn shows_reply(&self, context: Context<'_>) -> bool {
        let mut boards = self.boards(context);
        // A variant may have no clue, and the solution that it carries is no reply.
        let has_rules =
            |draft: &Draft| matches!(&draft.cells, Cells::Marked(marked) if marked.rules.is_some());
        if self.marked == 0
            && (boards.iter().any(has_rules) || decode(&self.start).lines().any(variants::is_in))
        {
            return false;
        }
        boards.retain(|draft| {
            draft.cells.is_whole() && draft.cells.values().iter().any(|&value| value != 0)
        });
        if self.marked > 0 {
            return boards.iter().any(|draft| draft.cells.is_full());
        }
        // A reply may quote its puzzle, but without givens that is the board to explain.
        let has_givens = context.options.answer_source == AnswerSource::OneReply;
        let is_alone = match &boards[..] {
            [] => true,
            [only] => only.cells.is_full() || (has_givens && self.has_sentence),
            _ => false,
        };
        if !is_alone || self.start.len() >= SEARCHED_BYTES {
            return false;
        }
        let text = Value::Text(decode(&self.start).into());
        let answer = replies::read(&text.into(), context).cells;
        let digits = answer.values();
        answer.is_whole()
            && digits
                .iter()
                .all(|&digit| (1..=digits.len().isqrt()).contains(&digit.into()))
            && boards.iter().all(|board| board.cells.values() != digits)
    }
}

impl Transcript {
    /// Whether the text opens with a reply's tag, and so is no XML.
    pub fn opens(input: &mut TextBuffer) -> bool {
        input.line_for_plan(0, true).is_some_and(|span| {
            let line = decode(input.text(span).trim_ascii());
            line.starts_with('<')
                && reply::has_marks(line.split_inclusive('>').next().unwrap_or_default())
        })
    }

    /// The reader, or else the input back. Answers that come one a line have a reader of their own.
    pub fn of(mut input: TextBuffer, context: Context<'_>) -> Result<Self, Box<TextBuffer>> {
        let is_for_one = context.options.answer_source == AnswerSource::OneReply;
        let may_be_one = is_for_one || context.options.answer_source == AnswerSource::MaybeReply;
        let opens = Self::opens(&mut input);
        if context.format().is_some()
            || input.is_sheet()
            || !(opens || may_be_one || context.wants_answers())
        {
            return Err(Box::new(input));
        }
        let signs = Signs::of(&mut input, may_be_one);
        let is_spread =
            signs.has_long_thought || (signs.has_long_answer && (signs.answers == 1 || is_for_one));
        let is_one_a_line = !is_spread
            && signs.marked == signs.lines
            && !signs.has_long_answer
            && !(may_be_one && (context.wants_answers() || signs.has_mention));
        let fits = match context.wants_answers() {
            true => is_spread || (is_for_one && signs.is_one_reply(context)),
            false => {
                (signs.marked > 0 && (is_for_one || (opens && (is_spread || is_one_a_line))))
                    || (may_be_one && signs.shows_reply(context))
            }
        };
        match fits {
            true => Ok(Self {
                input,
                is_one_a_line,
            }),
            false => Err(Box::new(input)),
        }
    }
}

impl Records for Transcript {
    /// A reply ends where a line opens another thought after an answer.
    fn step(&mut self, context: Context<'_>, out: &mut Account) -> Result<bool, Problem> {
        let (at, mut text, mut has_thought) = (self.input.line_position(), String::new(), false);
        while let Some(span) = self.input.line_at(0)? {
            let line = decode(self.input.text(span));
            let first_mark = reply::thought_marks(line.trim_start()).next();
            let opens_thought = first_mark.is_some_and(|(mark, opens)| opens && mark.start == 0);
            let is_for_one = context.options.answer_source == AnswerSource::OneReply;
            let is_next = self.is_one_a_line || (opens_thought && has_thought && !is_for_one);
            if is_next && !text.trim().is_empty() {
                break;
            }
            if span.is_too_long() || text.len() + line.len() > RECORD_BYTES {
                return Err(Problem::too_long().at(at));
            }
            has_thought |= reply::thought_marks(&line).next().is_some();
            text.extend([&line, "\n"]);
            self.input.skip_line()?;
        }
        if text.trim().is_empty() {
            return Ok(false);
        }
        let reply = Node {
            at,
            value: Value::Text(text.into()),
        };
        out.add(
            Form::Grid,
            Draft {
                at,
                ..replies::read(&reply, context)
            },
        );
        Ok(true)
    }
}
