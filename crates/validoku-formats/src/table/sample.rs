//! What the first records of a table have in each column.

use super::rules::{Kind, RuleColumn, Said};
use crate::cells::symbol::Symbol;
use crate::cells::written::Cells;
use crate::chat::Chat;
use crate::context::Context;
use crate::free_form::{field, reply};
use crate::names;
use crate::problem::ProblemKind;
use crate::value::Node;
use validoku::Shape;

#[derive(Clone, Default)]
pub struct Sample {
    pub columns: Vec<Evidence>,
}

#[derive(Clone, Default)]
pub struct Evidence {
    pub name: String,
    /// Each board that it has, sound or damaged: the record, and the digits.
    pub boards: Vec<(usize, Vec<u8>)>,
    /// How many of those are full, and how many have too many blanks for a solution with a slip.
    pub full: usize,
    pub open: usize,
    /// How many records have a list of boards in it.
    pub lists: usize,
    /// How many values it has, how many of those can be a cell, and how many a blank one.
    pub values: usize,
    pub cells: usize,
    pub blanks: usize,
    /// Whether any value is long enough to be a board in a form that is not read.
    pub has_long_value: bool,
    /// Whether it has a conversation with a reply in it.
    pub has_reply: bool,
    /// Whether it has text with `<think>`, `<answer>` or `\boxed{}`.
    pub has_reply_marks: bool,
    /// Whether it has a list of objects that each name a puzzle of their own.
    pub has_records: bool,
    /// Whether it has a puzzle with rules of its own, which may be beyond reading.
    pub has_variants: bool,
    /// Under a name such as `type`: whether it states rules, and its values that do not.
    pub has_rules: bool,
    pub harmless: Vec<String>,
}

impl Evidence {
    pub fn has_boards(&self) -> bool {
        self.boards.len() > self.lists
    }

    /// Whether its boards are mostly puzzles, not solutions.
    pub fn has_puzzles(&self) -> bool {
        self.has_boards() && self.open * 4 >= self.boards.len()
    }

    pub fn has_solutions(&self) -> bool {
        self.has_boards() && !self.has_puzzles() && self.full > 0
    }

    /// Its boards, each beside the other column's board of the same record and size.
    pub fn beside<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = (&'a [u8], &'a [u8])> {
        self.boards.iter().filter_map(|(record, own)| {
            let (_, theirs) = other.boards.iter().find(|board| board.0 == *record)?;
            (own.len() == theirs.len()).then_some((&own[..], &theirs[..]))
        })
    }

    pub fn add(&mut self, record: usize, value: &Node, context: Context<'_>) {
        self.values += 1;
        match Kind::of(&self.name).map(|kind| Said::of(kind, &self.name, value)) {
            Some(said) if said.shows_rules() => self.has_rules = true,
            Some(Said::Doubt(_)) => {}
            Some(_) if !self.harmless.contains(&value.spelled()) => {
                self.harmless.push(value.spelled())
            }
            _ => {}
        }
        if let Some(symbol) = value.symbol() {
            self.cells += 1;
            self.blanks += usize::from(symbol.is_blank() && symbol != Symbol::Letter('X'));
            return;
        }
        self.has_long_value |= value.text().is_none_or(|text| text.len() >= 16);
        self.has_reply |= Chat::of(value).is_some_and(|chat| chat.reply.is_some());
        self.has_reply_marks |= value.text().is_some_and(reply::has_marks);
        let names_puzzle = |item: &Node| {
            item.fields()
                .iter()
                .any(|field| names::is_sure_puzzle_name(&field.0) || &*field.0 == "prompt")
        };
        self.has_records |= value.items().iter().any(names_puzzle);
        let context = Context {
            size: context.size.or_else(|| prime_size_of(value)),
            ..context
        };
        let first_of_many = || {
            let within = (!value.is_scalar()).then(|| field::boards_within(value, context));
            within?.into_iter().next().inspect(|_| self.lists += 1)
        };
        if let Some(draft) = field::board_of(value, false, context).or_else(first_of_many) {
            self.has_variants |= match &draft.cells {
                Cells::Flaw(problem) => problem.kind() == ProblemKind::Unsupported,
                cells => cells.rules().is_some_and(|rules| !rules.is_classic()),
            };
            self.full += usize::from(draft.cells.is_full());
            self.open += usize::from(draft.cells.is_open());
            self.boards.push((record, draft.cells.values()));
        }
    }
}

/// The size of a value that would be a board if its record had a map of regions, and is too small or odd for any other.
fn prime_size_of(value: &Node) -> Option<usize> {
    let is_small =
        |text: &str| text.len() == 25 && text.bytes().all(|byte| b".012345".contains(&byte));
    let rows = value.items();
    let is_square = rows.iter().all(|row| row.items().len() == rows.len());
    let size = if value.text().is_some_and(is_small) {
        5
    } else {
        rows.len() * usize::from(is_square)
    };
    Shape::of_any_size(size)
        .is_ok_and(|shape| !shape.has_boxes())
        .then_some(size)
}

impl Sample {
    pub fn of_names(names: impl IntoIterator<Item = String>) -> Self {
        Self {
            columns: names
                .into_iter()
                .map(|name| Evidence {
                    name,
                    ..Evidence::default()
                })
                .collect(),
        }
    }

    /// The same columns, with nothing known of this one.
    pub fn without(&self, index: usize) -> Self {
        let mut others = self.clone();
        others.columns[index] = Evidence::default();
        others
    }

    /// The columns that may state rules. One that holds the only puzzles, or that an option names, is not among them.
    pub fn rule_columns(&self, context: Context<'_>) -> Vec<RuleColumn> {
        let has_others = self
            .columns
            .iter()
            .any(|other| other.has_puzzles() && Kind::of(&other.name).is_none());
        let rule_column = |(index, column): (usize, &Evidence)| {
            let kind = Kind::of(&column.name)?;
            let is_asked = [context.column(), context.label_column()]
                .into_iter()
                .flatten()
                .any(|name| name.eq_ignore_ascii_case(&column.name));
            let is_board = column.has_puzzles() && !has_others && kind != Kind::Regions;
            (!is_asked && !is_board).then(|| RuleColumn {
                index,
                name: column.name.clone(),
                kind,
                has_rules: column.has_rules,
                harmless: column.harmless.clone(),
            })
        };
        self.columns
            .iter()
            .enumerate()
            .filter_map(rule_column)
            .collect()
    }

    /// The same columns, with no boards seen in those that have rules.
    pub fn without_boards_in(&self, rules: &[RuleColumn]) -> Self {
        let mut sample = self.clone();
        for column in rules.iter().filter(|column| column.has_rules) {
            let name = self.columns[column.index].name.clone();
            sample.columns[column.index] = Evidence {
                name,
                values: 1,
                cells: 1,
                ..Evidence::default()
            };
        }
        sample
    }

    pub fn names(&self) -> Vec<&str> {
        self.columns.iter().map(|column| &*column.name).collect()
    }

    pub fn has_boards(&self) -> bool {
        self.columns.iter().any(Evidence::has_boards)
    }

    /// The columns that pass a test.
    pub fn select(&self, keep: impl Fn(&Evidence) -> bool) -> Vec<usize> {
        (0..self.columns.len())
            .filter(|&index| keep(&self.columns[index]))
            .collect()
    }
}
