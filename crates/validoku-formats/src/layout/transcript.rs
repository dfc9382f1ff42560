//! Text that is a model's reply as it was written, or several in a row.

use super::records::Records;
use crate::account::{Account, Form};
use crate::context::Context;
use crate::draft::Draft;
use crate::free_form::{replies, reply};
use crate::limits::RECORD_BYTES;
use crate::options::AnswerSource;
use crate::problem::Problem;
use crate::unwrap::buffer::{TextBuffer, decode};
use crate::value::{Node, Value};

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
}

impl Signs {
    fn of(input: &mut TextBuffer) -> Self {
        let (mut signs, mut offset, mut has_closed) = (Self::default(), 0, false);
        while offset < RECORD_BYTES
            && let Some(span) = input.line_for_plan(offset, offset == 0)
        {
            offset = span.next;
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
            signs.has_long_answer |= line.contains("</answer>") && !line.contains("<answer>");
            signs.has_sentence |= line.split(' ').filter(is_word).count() > 1;
        }
        signs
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
        let opens = Self::opens(&mut input);
        if context.format().is_some()
            || input.is_sheet()
            || !(opens || is_for_one || context.wants_answers())
        {
            return Err(Box::new(input));
        }
        let signs = Signs::of(&mut input);
        let is_spread =
            signs.has_long_thought || (signs.has_long_answer && (signs.answers == 1 || is_for_one));
        let is_one_a_line = !is_spread && signs.marked == signs.lines && !signs.has_long_answer;
        let fits = match context.wants_answers() {
            true => {
                is_spread
                    || (is_for_one && !is_one_a_line && (signs.marked > 0 || signs.has_sentence))
            }
            false => signs.marked > 0 && (is_spread || is_for_one || is_one_a_line),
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
