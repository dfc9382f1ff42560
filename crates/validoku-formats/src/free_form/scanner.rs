//! Going through free text a line at a time: a list where one starts, and else markup and plain lines.

use super::line::is_comment;
use super::lines::{Line, Lines, Rest};
use super::lists;
use super::literal::parser::Parser;
use super::literal::start::first_start;
use super::marks;
use super::markup::Markup;
use super::one_line::LinePlan;
use super::row::kinds::Row;
use super::variants;
use super::words::has_board_word;
use crate::account::{Account, Form};
use crate::cells::sizes::BEYOND_ROW;
use crate::context::{Context, SAMPLE};
use crate::draft::Draft;
use crate::place::Position;
use crate::problem::Problem;
use crate::unwrap::buffer::{LineSpan, TextBuffer, decode, is_binary};
use crate::unwrap::magic::binary_data;
use crate::value::Parsed;
use crate::variant;

/// Where a step has got to. Boards on lines and in grids go to the account; values are the caller's to make sense of.
pub enum Step {
    More,
    /// A value, and its line if it has one to itself and that was asked for.
    Value(Parsed, Vec<u8>),
    End,
}

pub struct Scanner {
    pub input: TextBuffer,
    pub lines: Lines,
    markup: Markup,
    parser: Parser,
    /// While a list is open, the line on which it started, and that line's source.
    list_start: Option<(u64, Vec<u8>)>,
}

impl Scanner {
    pub fn new(input: TextBuffer) -> Self {
        Self {
            input,
            lines: Lines::default(),
            markup: Markup::default(),
            parser: Parser::default(),
            list_start: None,
        }
    }

    /// One that reads on as any other at this rest would.
    pub fn resume(input: TextBuffer, rest: Rest) -> Self {
        Self {
            lines: Lines::resume(rest),
            ..Self::new(input)
        }
    }

    /// Its state, if nothing is under way.
    pub fn rest(&self) -> Option<Rest> {
        (self.lines.rest()).filter(|_| !self.is_in_list() && self.markup.is_closed())
    }

    pub fn is_in_list(&self) -> bool {
        self.list_start.is_some()
    }

    /// The plan of the lines, while the next one may be expected to follow it.
    pub fn plan_in_force(&self) -> Option<LinePlan> {
        self.lines
            .plan_in_force()
            .filter(|_| !self.is_in_list() && !self.markup.is_in_table(""))
    }

    pub fn step(&mut self, context: Context<'_>, out: &mut Account) -> Result<Step, Problem> {
        context.check_interrupt()?;
        if self.is_in_list() {
            return self.read_list(context, out);
        }
        if self.input.needs_more() {
            // Returning lets the fast path have the first line of what was read.
            return self.input.fill().map(|_| Step::More);
        }
        let Some(span) = self.input.line_at(0)? else {
            return Ok(Step::End);
        };
        if out.records == 0 && context.depth == 0 && is_binary(self.input.text(span)) {
            return Err(binary_data(self.input.buffered()));
        }
        let line = decode(self.input.text(span)).into_owned();
        if !span.is_too_long() && self.take_variants(&line, span, context, out)? {
            return Ok(Step::More);
        }
        let may_open = self.lines.is_between_grids();
        if !is_comment(&line)
            && !self.markup.is_in_table("")
            && let Some((form, draft)) =
                marks::text::take(&mut self.input, span, &line, may_open, context)
        {
            self.lines.finish(context, out);
            out.add(form, draft);
            return Ok(Step::More);
        }
        if self.starts_list(&line, span, context)? {
            let is_alone = line.starts_with(['[', '{']) && !span.is_too_long();
            let source = if is_alone {
                context.source(&self.input.buffered()[..span.next])
            } else {
                Vec::new()
            };
            self.list_start = Some((self.input.line(), source));
            return Ok(Step::More);
        }
        if span.is_too_long() {
            self.lines.finish(context, out);
            out.add(
                Form::Line,
                Draft::error(self.input.line_position(), Problem::too_long()),
            );
        } else {
            self.read_line(&line, span, context, out);
        }
        self.input.skip_line().map(|()| Step::More)
    }

    /// Hands over what is held back, at the end of the input or at an error, after which reading can go on.
    pub fn flush(&mut self, context: Context<'_>, out: &mut Account) -> Option<Parsed> {
        if let Some((start, text)) = self.markup.finish() {
            self.lines.read(
                Line {
                    text: &text,
                    start,
                    source: Vec::new(),
                    unended: true,
                },
                Vec::new,
                context,
                out,
            );
        }
        self.lines.finish(context, out);
        self.list_start.take().map(|_| self.parser.give_up())
    }

    /// Takes the line if it has a link, a killer string or a game ID, other than as a string of a list.
    fn take_variants(
        &mut self,
        line: &str,
        span: LineSpan,
        context: Context<'_>,
        out: &mut Account,
    ) -> Result<bool, Problem> {
        // A reply may quote its puzzle, and a link can hold the solution.
        let Some(found) = variant::find(line).filter(|_| !is_comment(line) && !context.is_reply())
        else {
            return Ok(false);
        };
        let before = &line[..found.span.start];
        let is_listed =
            before.contains(['[', '{']) && before.contains(['"', '\'']) && !before.ends_with("](");
        if (found.is_only_a_key() && context.depth > 0)
            || (is_listed && self.starts_list(line, span, context)?)
        {
            return Ok(false);
        }
        let Some(drafts) = variants::take(&mut self.input, span, line, found, context, out) else {
            return Ok(false);
        };
        self.lines.finish(context, out);
        out.add_all(Form::Line, drafts);
        Ok(true)
    }

    /// Whether a list starts on this line before any board does.
    fn starts_list(
        &mut self,
        line: &str,
        span: LineSpan,
        context: Context<'_>,
    ) -> Result<bool, Problem> {
        if (is_comment(line) && !context.is_reply()) || self.markup.is_in_table(line) {
            return Ok(false);
        }
        let start = first_start(&mut self.input, span, context)?;
        let is_first =
            |start| !has_board_word(&decode(&self.input.text(span)[..start]), context.size);
        Ok(start.is_some_and(|start| context.is_reply() || is_first(start)))
    }

    fn read_list(&mut self, context: Context<'_>, out: &mut Account) -> Result<Step, Problem> {
        let Some(parsed) = self.parser.next(&mut self.input)? else {
            self.list_start = None;
            return Ok(Step::More);
        };
        let first_line = self
            .list_start
            .as_mut()
            .filter(|start| start.0 == self.input.line());
        let source = first_line
            .map(|start| std::mem::take(&mut start.1))
            .unwrap_or_default();
        if let Parsed::Whole(node) = &parsed
            && let Some(cells) =
                lists::row(node).filter(|cells| (4..BEYOND_ROW).contains(&cells.len()))
        {
            self.lines.add_row(
                Row {
                    source,
                    ..Row::new(cells, node.at.whole_line())
                },
                context,
                out,
            );
            return Ok(Step::More);
        }
        self.lines.finish(context, out);
        Ok(Step::Value(parsed, source))
    }

    fn read_line(&mut self, text: &str, span: LineSpan, context: Context<'_>, out: &mut Account) {
        let (start, unended) = (self.input.position().with_column(1), span.next == span.end);
        let source = context.source(&self.input.buffered()[..span.next]);
        let input = &mut self.input;
        let mut ahead = || {
            let spans = std::iter::successors(Some(span), |span| input.arrived_line_at(span.next));
            let spans = Vec::from_iter(spans.skip(1).take(SAMPLE - 1));
            spans
                .into_iter()
                .map(|span| decode(input.text(span)).into_owned())
                .collect()
        };
        let is_comment = is_comment(text) && !context.is_reply();
        let Some(lines) = (!is_comment)
            .then(|| self.markup.strip(text, start, context.is_reply()))
            .flatten()
        else {
            return self.lines.read(
                Line {
                    text,
                    start,
                    source,
                    unended,
                },
                ahead,
                context,
                out,
            );
        };
        let source_of = |at: Position| {
            if lines.len() == 1 && at.line() == start.line() {
                source.clone()
            } else {
                Vec::new()
            }
        };
        for (start, text) in &lines {
            let line = Line {
                text,
                start: *start,
                source: source_of(*start),
                unended: false,
            };
            self.lines.read(line, &mut ahead, context, out);
        }
    }
}
