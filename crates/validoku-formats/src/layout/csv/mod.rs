//! CSV and TSV tables, and the tables of a workbook, with a board in a column or across the fields of each record.

mod attempt;
mod fast;
pub mod header;
mod sketch;
mod splitter;

use super::records::Records;
use crate::account::{Account, Form};
use crate::chunk::Heading;
use crate::context::Context;
use crate::draft::Draft;
use crate::fast_path::FastPath;
use crate::fast_path::alike::{LONGEST_SAMPLE, Stop};
use crate::free_form::field;
use crate::options::Setting;
use crate::place::Position;
use crate::problem::{Problem, excerpt};
use crate::table::columns::Columns;
use crate::template::known::Terms;
use crate::unwrap::buffer::{TextBuffer, decode};
use fast::FastPlan;
use header::Plan;
use splitter::{Extent, Flaw, Splitter};
use std::borrow::Cow;

pub struct Csv {
    input: TextBuffer,
    plan: Plan,
}

impl Csv {
    pub fn new(input: TextBuffer, mut plan: Plan, out: &mut Account) -> Self {
        out.passed_over.append(&mut plan.titles);
        if let Ok(columns) = &plan.columns {
            columns.announce(&plan.names, plan.start, out);
        }
        Self { input, plan }
    }

    /// Accounts for the record that was split last, and tells how much of the input that took.
    fn read(&self, extent: Extent, context: Context<'_>, out: &mut Account) -> Extent {
        let at = self.input.line_position();
        let one_line = Extent {
            next: extent.first_line.next,
            lines: 1,
            ..extent
        };
        let (extent, draft) = match extent.flaw {
            Some(Flaw::TooLong) => (extent, Some(Draft::error(at, Problem::too_long()))),
            Some(Flaw::OpenQuote) => (
                extent,
                Some(Draft::error(
                    at,
                    Problem::damaged("a quote on this line is never closed"),
                )),
            ),
            None if self.swallows_records(extent, context) => {
                let problem = Problem::damaged(
                    "a quote on this line is not closed, and would swallow the boards below it",
                );
                (one_line, Some(Draft::error(at, problem)))
            }
            None => (extent, self.record(extent, context, out)),
        };
        let source = context.source(&self.input.buffered()[..extent.next]);
        out.add_all(Form::Csv, draft.map(|draft| draft.with_source(source)));
        extent
    }

    /// Whether a line inside a quoted field is a record by itself.
    fn swallows_records(&self, extent: Extent, context: Context<'_>) -> bool {
        let (Ok(columns), 2..) = (&self.plan.columns, extent.lines) else {
            return false;
        };
        let mut splitter = Splitter::new(self.plan.splitter.delimiter);
        let text = &self.input.buffered()[extent.first_line.next..extent.next];
        let is_record = |line: &[u8]| {
            splitter.split_line(line);
            let value = |index| Cow::Owned(splitter.value(index, Position::default()));
            splitter.len() >= self.plan.names.len() && splitter.used() <= self.plan.names.len() && {
                let board = columns.read(Position::default(), value, context).cells;
                // A reply may have a line that is only a board.
                board.is_whole() && (self.plan.names.len() > 1 || !context.wants_answers())
            }
        };
        text.split(|byte| matches!(byte, b'\n' | b'\r'))
            .filter(|line| !line.is_empty())
            .any(is_record)
    }

    /// The record that was split last, or `None` for a line that is none.
    fn record(&self, extent: Extent, context: Context<'_>, out: &mut Account) -> Option<Draft> {
        let Plan {
            splitter,
            names,
            columns,
            header,
            ..
        } = &self.plan;
        let (line, at) = (
            self.input.text(extent.first_line),
            self.input.line_position(),
        );
        let has_board =
            |index: usize| field::board_in(&splitter.text(index), at, context).is_some();
        let is_misfit = splitter.used() > names.len()
            || names
                .iter()
                .skip(splitter.len())
                .any(|name| !name.is_empty());
        if !context.wants_answers() {
            let is_header =
                self.input.buffered()[..extent.next].trim_ascii_end() == header.trim_ascii_end();
            if splitter.filled() == 0
                || is_header
                || (is_misfit
                    && line.starts_with(b"#")
                    && !line[1..].first().is_some_and(u8::is_ascii_digit))
            {
                return None;
            }
            let text = splitter.text(0);
            let is_sentence = text.contains(char::is_alphabetic)
                && text.contains(' ')
                && (is_misfit || self.input.is_sheet());
            if (line.starts_with(b"```") || is_sentence) && splitter.used() == 1 && !has_board(0) {
                out.passed_over.push(at);
                return None;
            }
        }
        let misfit = || {
            let noun = if splitter.len() == 1 {
                "field"
            } else {
                "fields"
            };
            let source = if header.is_empty() {
                "other rows have"
            } else {
                "header has"
            };
            let found = if splitter.len() > names.len() {
                splitter.used()
            } else {
                splitter.len()
            };
            Problem::misfit(format!(
                "this row has {found} {noun} where the {source} {}",
                names.len()
            ))
        };
        let Ok(columns) = columns else {
            let unexpected =
                || Problem::misfit("a board, in a table whose first records have none");
            let problem = if is_misfit { misfit() } else { unexpected() };
            return (0..splitter.len())
                .any(has_board)
                .then(|| Draft::error(at, problem));
        };
        let mut draft = self.by_columns(columns, line, context);
        if let Some(&late) = columns
            .unseen
            .iter()
            .find(|&&index| index < splitter.len() && has_board(index))
        {
            let cause = format!(
                "{} has no board in the first records, and is left out",
                excerpt(&names[late])
            );
            draft = draft.with_note(Problem::left_out(cause).with_setting(Setting::LabelColumn));
        }
        // Some writers leave out empty fields at the end. The board must then show that it is in its place.
        let is_only_short = || {
            let is_stray_board = |index| {
                !columns.board.contains(&index)
                    && !columns.label.contains(&index)
                    && has_board(index)
            };
            let may_be_solution =
                draft.cells.is_full() && !(columns.label.is_empty() && columns.left_out.is_empty());
            splitter.len() < names.len()
                && columns.board.len() == 1
                && draft.cells.is_whole()
                && !may_be_solution
                && !(0..splitter.len())
                    .any(|index| is_stray_board(index) && !columns.left_out.contains(&index))
        };
        let lacks_answer = context.wants_answers() && splitter.len() <= columns.board[0];
        Some(if !is_misfit || lacks_answer {
            let is_cut = extent.first_line.end == extent.next && self.label_is_cut(columns, &draft);
            if is_cut {
                draft.with_note(Problem::cut_off())
            } else {
                draft
            }
        } else if is_only_short() {
            draft.with_note(misfit())
        } else {
            Draft::error(at, misfit())
        })
    }

    fn by_columns(&self, columns: &Columns, line: &[u8], context: Context<'_>) -> Draft {
        let (splitter, at) = (&self.plan.splitter, self.input.line_position());
        let position = |index: usize| match columns.board[..] {
            _ if at.is_in_sheet() => at.with_column(index as u64 + 1),
            [board] if board == index => {
                let start = memchr::memmem::find(line, splitter.bytes(index));
                at.with_column(
                    start.map_or(0, |start| decode(&line[..start]).chars().count() as u64 + 1),
                )
            }
            _ => at,
        };
        columns.read(
            position(columns.board[0]).roughly(),
            |index| Cow::Owned(splitter.value(index, position(index))),
            context,
        )
    }

    /// Learns the template of the next line.
    fn learn(&mut self, fast: &mut FastPath<'_>) -> Option<()> {
        let line = (self.input.buffered_line())
            .filter(|line| line.len() <= LONGEST_SAMPLE)?
            .to_vec();
        let (
            Plan {
                splitter,
                names,
                columns,
                ..
            },
            cells,
        ) = (&mut self.plan, fast.shape.cell_count());
        let sketch = sketch::of_line(
            &line,
            splitter.delimiter,
            names.len(),
            columns.as_ref().ok()?,
            cells,
        )?;
        let extent = splitter.split(&mut self.input, 0).ok()??;
        let draft = self.record(extent, fast.context(), &mut Account::default())?;
        fast.learn(
            &sketch,
            &draft,
            self.input.line_position(),
            Terms::of_line(Form::Csv),
        )
    }

    /// Whether the record ends in a label that is shorter than its board.
    fn label_is_cut(&self, columns: &Columns, draft: &Draft) -> bool {
        let last = self.plan.names.len() - 1;
        let length = self.plan.splitter.bytes(last).len();
        columns.is_puzzle_and_solution
            && columns.label == [last]
            && (1..draft.cells.written().len()).contains(&length)
    }
}

impl Records for Csv {
    fn step(&mut self, context: Context<'_>, out: &mut Account) -> Result<bool, Problem> {
        if self.input.needs_more() {
            return self.input.fill().map(|_| true);
        }
        let Some(extent) = self.plan.splitter.split(&mut self.input, 0)? else {
            return Ok(false);
        };
        let extent = self.read(extent, context, out);
        if extent.first_line.is_too_long() {
            self.input.skip_line()?;
        } else {
            self.input.consume_lines(extent.next, extent.lines);
        }
        Ok(true)
    }

    fn take_fast(&mut self, fast: &mut FastPath<'_>) {
        let Ok(columns) = &self.plan.columns else {
            return;
        };
        let before = fast.chunk.len();
        // A record of a sheet has a column, which the fast path does not keep.
        if let (&[board], ..=1, false) = (
            &columns.board[..],
            columns.label.len(),
            self.input.is_sheet(),
        ) {
            let plan = FastPlan {
                delimiter: self.plan.splitter.delimiter,
                width: self.plan.names.len(),
                cells: fast.shape.cell_count(),
                board,
                label: columns.label.first().copied(),
                wants_labels: fast.options.labels,
            };
            let longest = if columns.unseen.is_empty() {
                usize::MAX
            } else {
                2 * plan.cells
            };
            let has_no_rules = |line: &[u8]| {
                let fields = || line.trim_ascii_end().split(|&byte| byte == plan.delimiter);
                // A delimiter in quotes would shift the fields.
                (!line.contains(&b'"') || fields().count() == plan.width)
                    && columns.rules.iter().all(|column| {
                        let field = fields().nth(column.index).unwrap_or_default();
                        let inner = field
                            .strip_prefix(b"\"")
                            .and_then(|rest| rest.strip_suffix(b"\""));
                        column.lets_pass(inner.unwrap_or(field))
                    })
            };
            fast.take_lines(&mut self.input, |text| {
                plan.split(text).filter(|fields| {
                    fields.line.len() <= longest
                        && (columns.rules.is_empty() || has_no_rules(fields.line))
                })
            });
        }
        if fast.chunk.len() == before && fast.take_alike(&mut self.input, 0) == Stop::Unknown {
            self.learn(fast);
        }
    }

    fn may_stall(&self) -> bool {
        self.input.may_stall()
    }

    fn header(&self) -> &[u8] {
        &self.plan.header
    }

    fn heading(&self) -> Heading {
        Heading {
            text: self.plan.header.clone(),
            delimiter: Some(self.plan.splitter.delimiter),
            names: self.plan.names.clone(),
        }
    }

    fn why_no_board(&self) -> Problem {
        let problem = self.plan.columns.as_ref().err().cloned();
        problem.map_or_else(Problem::no_board, |problem| problem.at(self.plan.start))
    }
}
