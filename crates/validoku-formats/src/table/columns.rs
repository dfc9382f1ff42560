//! The columns of a table that are read, and a record read by them.

use super::ruled::Statements;
use super::rules::{RuleColumn, Said};
use crate::account::{Account, TablePlan};
use crate::cells::written::Cells;
use crate::context::Context;
use crate::draft::{Draft, DraftLabel};
use crate::extras;
use crate::free_form::{field, replies};
use crate::options::Setting;
use crate::place::{Place, Position};
use crate::problem::Problem;
use crate::value::Node;
use std::borrow::Cow;
use std::ops::Range;
use validoku::Board;

/// More than one column for the board or the label means a cell in each.
#[derive(Clone, Debug, Default)]
pub struct Columns {
    pub board: Vec<usize>,
    pub label: Vec<usize>,
    /// The columns that may state rules.
    pub rules: Vec<RuleColumn>,
    /// The other columns that hold boards.
    pub left_out: Vec<usize>,
    /// Where there is no label, the columns that are empty in the first records, and so may yet have one.
    pub unseen: Vec<usize>,
    /// Whether the first records have puzzles for boards, and solutions for labels.
    pub is_puzzle_and_solution: bool,
    /// Whether the boards are to be found as answers are, though answers were not asked for.
    pub are_replies: bool,
    /// A doubt about this choice.
    pub note: Option<Problem>,
}

/// What reading does with a column. A label's cells are counted on from its board's.
pub enum Use {
    Cell(usize),
    Cells(Range<usize>),
    /// Nothing, whatever it holds.
    Unread,
    /// Its value may change the record, or be due a note.
    Watched,
}

impl Columns {
    /// The use of a column, where a board has so many cells.
    pub fn use_of(&self, column: usize, cells: usize) -> Use {
        let among = |columns: &[usize], first: usize| {
            let index = columns.iter().position(|&other| other == column)?;
            Some(match columns {
                [_] => Use::Cells(first..first + cells),
                _ if columns.len() == cells => Use::Cell(first + index),
                _ => Use::Watched,
            })
        };
        if self.are_replies
            || self.unseen.contains(&column)
            || self.rules.iter().any(|rules| rules.index == column)
        {
            return Use::Watched;
        }
        (among(&self.board, 0).or_else(|| among(&self.label, cells))).unwrap_or(Use::Unread)
    }

    /// Says how the table that starts at `at` is read.
    pub fn announce(&self, names: &[impl AsRef<str>], at: Position, out: &mut Account) {
        let named = |columns: &[usize]| {
            columns
                .iter()
                .map(|&index| names[index].as_ref().to_owned())
                .collect()
        };
        let plan = TablePlan {
            place: Place::default(),
            board: named(&self.board),
            label: named(&self.label),
            left_out: named(&self.left_out),
        };
        if out.plans.last() != Some(&plan) {
            out.plans.push(plan);
        }
        out.has_column = true;
        out.has_label_column |= !self.label.is_empty();
        out.notes.extend(self.note.clone().map(|note| note.at(at)));
    }

    /// The record at `at`, given the value in each column.
    pub fn read<'a>(
        &self,
        at: Position,
        value: impl Fn(usize) -> Cow<'a, Node>,
        context: Context<'_>,
    ) -> Draft {
        self.read_under(Statements::default(), at, value, context)
    }

    /// The same, for a record that may state rules in fields that the first records lack.
    pub(super) fn read_under<'a>(
        &self,
        mut rules: Statements,
        at: Position,
        value: impl Fn(usize) -> Cow<'a, Node>,
        context: Context<'_>,
    ) -> Draft {
        for column in &self.rules {
            let value = value(column.index);
            if !value
                .text()
                .is_some_and(|text| column.lets_pass(text.as_bytes()))
            {
                rules.add(
                    Said::of(column.kind, &column.name, &value),
                    column.has_rules,
                );
            }
        }
        rules.bind(context, |context| self.read_boards(at, value, context))
    }

    fn read_boards<'a>(
        &self,
        at: Position,
        value: impl Fn(usize) -> Cow<'a, Node>,
        context: Context<'_>,
    ) -> Draft {
        let across = |columns: &[usize]| {
            Cells::Written(
                columns
                    .iter()
                    .map(|&index| value(index).as_cell())
                    .collect(),
            )
        };
        let mut draft = match self.board[..] {
            [only] if context.wants_answers() || self.are_replies => Draft {
                at,
                ..replies::read(&value(only), context)
            },
            [only] => Draft {
                at,
                ..field::required_board_of(&value(only), context)
            },
            _ => Draft::new(at, across(&self.board)),
        };
        let may_be_swapped = self.is_puzzle_and_solution && draft.cells.is_full();
        if !(context.options.labels || may_be_swapped)
            || self.label.iter().all(|&index| value(index).is_null())
        {
            return draft;
        }
        let label = match self.label[..] {
            [only] => field::label_of(
                &value(only),
                Context {
                    size: context.size.or(draft.cells.size()),
                    ..context
                },
            ),
            _ => DraftLabel::of_cells(across(&self.label)),
        };
        if may_be_swapped && label.cells.is_whole() && label.cells.is_open() {
            draft.note = Some(Problem::ambiguous(
                "the board is full and its solution is not, so they may have changed places",
            ));
        }
        if context.label_column().is_none() && states_wrong_solution(&draft) {
            let cause =
                "the puzzle states a wrong solution, which is read in place of the one beside it";
            return draft.with_note(Problem::ambiguous(cause).with_setting(Setting::LabelColumn));
        }
        draft.with_solution(context, || label)
    }
}

/// Whether a link carries a full grid that does not solve it. A column of solutions must not hide that.
fn states_wrong_solution(draft: &Draft) -> bool {
    let (Some(rules), Some(label)) = (draft.cells.rules(), &draft.label) else {
        return false;
    };
    let stated = Board::from_digits(rules.shape(), &label.cells.values());
    stated.is_ok_and(|stated| {
        !stated.digits().contains(&0) && !extras::under(stated, Some(rules)).is_valid()
    })
}
