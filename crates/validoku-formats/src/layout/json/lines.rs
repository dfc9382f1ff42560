//! JSON Lines, in which every line is a record.

use super::{sketch, strict};
use crate::account::{Account, Form};
use crate::cells::sizes::BEYOND_ROW;
use crate::context::{Context, SAMPLE};
use crate::draft::Draft;
use crate::fast_path::FastPath;
use crate::fast_path::alike::{LONGEST_SAMPLE, Stop};
use crate::free_form::line::{is_comment, starts_data};
use crate::free_form::{field, lists};
use crate::layout::records::Records;
use crate::place::Position;
use crate::problem::Problem;
use crate::table::finder::no_board;
use crate::table::nested::Nested;
use crate::template::known::Terms;
use crate::unwrap::buffer::{TextBuffer, decode};
use crate::value::{Node, Parsed};

/// How many records without a board may come first, while the file may still prove to be about something else.
const MOST_WITHOUT_BOARDS: usize = 4096;

pub struct JsonLines {
    input: TextBuffer,
    values: Nested,
    /// The errors that are due once some line has a board.
    without_boards: Vec<Draft>,
}

impl JsonLines {
    /// The first values, if most of the first lines are one each, and the others are no grid or board.
    pub fn sample(input: &mut TextBuffer, context: Context<'_>) -> Option<Vec<Node>> {
        let (mut values, mut others, mut offset) = (Vec::new(), 0, 0);
        while values.len() + others < SAMPLE
            && let Some(span) = input.line_for_plan(offset, values.is_empty())
        {
            offset = span.next;
            let text = input.text(span).trim_ascii();
            let line = decode(text);
            if text.is_empty() || is_comment(&line) {
                continue;
            }
            let is_first = values.is_empty() && others == 0;
            let is_bracketed = line.starts_with(['[', '{']);
            let is_row = |node: &Node| {
                lists::row(node).is_some_and(|cells| {
                    (4..BEYOND_ROW).contains(&cells.len()) && cells.len() != 16
                })
            };
            match strict::parse(text, input.line_position(), false).map(|parsed| parsed.0) {
                Ok(node)
                    if is_row(&node)
                        || (lists::row(&node).is_some_and(|cells| cells.len() == 16)
                            && !context.are_4x4_boards([&lists::row(&node)?[..]].into_iter())) =>
                {
                    return None;
                }
                Ok(node) if is_bracketed && !line.ends_with(',') => values.push(node),
                // The start of a longer value, or of a text.
                _ if is_first
                    && (!line.contains(['"', '{']) && !line.starts_with("[[")
                        || line.ends_with([',', '['])) =>
                {
                    return None;
                }
                _ if !is_bracketed
                    && !line.contains(['"', '\'', ']'])
                    && starts_data(&line, context)
                    && !context.wants_answers() =>
                {
                    return None;
                }
                _ if line.ends_with(',') && !is_bracketed => return None,
                _ => others += 1,
            }
        }
        (!values.is_empty() && values.len() >= others).then_some(values)
    }

    pub fn new(
        input: TextBuffer,
        sample: &[Node],
        context: Context<'_>,
        out: &mut Account,
    ) -> Self {
        let mut values = Nested::default();
        values.plan(sample, context, out);
        Self {
            input,
            values,
            without_boards: Vec::new(),
        }
    }

    fn read(
        &mut self,
        text: &[u8],
        source: Vec<u8>,
        at: Position,
        context: Context<'_>,
        out: &mut Account,
    ) -> Result<(), Problem> {
        let error = |problem| Draft::error(at, problem).with_source(source.clone());
        let indent = text.len() - text.trim_ascii_start().len();
        match strict::parse(
            text.trim_ascii(),
            at.with_column(indent as u64 + 1),
            context.options.all_columns,
        ) {
            Ok((node, form)) => {
                if !self
                    .values
                    .add(Parsed::Whole(node), source.clone(), form, context, out)?
                {
                    out.lacks_column = true;
                    self.without_boards
                        .push(no_board(at, context).with_source(source));
                }
            }
            Err(_) if text.trim_ascii().is_empty() && context.wants_answers() => {
                out.add(Form::Json, error(Problem::missing()))
            }
            Err(problem) => {
                let line = decode(text);
                let is_text =
                    !line.contains(['"', '{', '}', '[', ']']) && !starts_data(&line, context);
                if text.trim_ascii().is_empty()
                    || (is_comment(&line) && (out.records == 0 || !context.wants_answers()))
                {
                    return Ok(());
                } else if is_text && !context.wants_answers() {
                    out.passed_over.push(at);
                } else if context.wants_answers() && !line.starts_with('{') {
                    out.add(
                        Form::Json,
                        field::required_board_in(&line, at, context).with_source(source),
                    );
                } else {
                    out.add(Form::Json, error(problem));
                }
            }
        }
        Ok(())
    }

    /// Learns the template of the next line.
    fn learn(&self, fast: &mut FastPath<'_>) -> Option<()> {
        let line = (self.input.buffered_line()).filter(|line| line.len() <= LONGEST_SAMPLE)?;
        let at = self.input.line_position();
        let (node, form) = strict::parse(line.trim_ascii(), at, false).ok()?;
        let (draft, keys) = self.values.plain_record(&node, false, fast.context())?;
        let sketch = sketch::of_value(line, keys, fast.shape.size())?;
        fast.learn(&sketch, &draft, at, Terms::of_line(form))
    }
}

impl Records for JsonLines {
    fn step(&mut self, context: Context<'_>, out: &mut Account) -> Result<bool, Problem> {
        if self.input.needs_more() {
            return self.input.fill().map(|_| true);
        }
        let Some(span) = self.input.line_at(0)? else {
            return Ok(false);
        };
        let (at, before) = (self.input.line_position(), out.drafts.len());
        if span.is_too_long() {
            out.add(Form::Json, Draft::error(at, Problem::too_long()));
        } else {
            let source = context.source(&self.input.buffered()[..span.next]);
            let text = self.input.text(span).to_vec();
            self.read(&text, source, at, context, out)?;
        }
        if out.records > 0
            || context.wants_answers()
            || context.column().is_some()
            || self.without_boards.len() > MOST_WITHOUT_BOARDS
        {
            let later = out.drafts.split_off(before);
            out.add_all(Form::Json, self.without_boards.drain(..));
            out.drafts.extend(later);
        }
        self.input.skip_line().map(|()| true)
    }

    fn take_fast(&mut self, fast: &mut FastPath<'_>) {
        if fast.take_alike(&mut self.input, 0) == Stop::Unknown {
            self.learn(fast);
        }
    }

    fn may_stall(&self) -> bool {
        self.input.may_stall()
    }
}
