//! Finding the records in a value: a board, an object that has one, or any nesting of those.

mod fields;

use super::objects::Keys;
use crate::account::Account;
use crate::cells::symbol::Symbol;
use crate::context::{Context, SAMPLE};
use crate::draft::Draft;
use crate::free_form::{cell_objects, field, lists};
use crate::options::Setting;
use crate::place::Position;
use crate::problem::Problem;
use crate::value::{Node, Value};

/// What the entries of one list have shown so far.
#[derive(Default)]
pub(super) struct Run {
    pub keys: Option<Keys>,
    pub has_records: bool,
    /// Whether an entry has been a list of a puzzle and its solution.
    has_pairs: bool,
}

/// The error of an entry that stands among records and is none.
pub fn no_board(at: Position, context: Context<'_>) -> Draft {
    Draft::error(
        at,
        match context.column() {
            Some(name) => Problem::misfit(format!("this record has no field named {name:?}")),
            None => Problem::misfit("no board in this record").with_setting(Setting::Column),
        },
    )
}

pub(super) struct Finder<'a> {
    pub context: Context<'a>,
    pub out: &'a mut Account,
    pub header: &'a mut Vec<Box<str>>,
}

impl Finder<'_> {
    pub fn whole(&mut self, node: &Node, run: &mut Run) -> Vec<Draft> {
        if node.is_object() && run.keys.is_none() {
            run.keys = Keys::of(&[node], self.context, self.out);
        }
        let drafts = match &run.keys {
            // Without a plan from several, only the first object has shown what the rest may be.
            Some(keys) if node.is_object() && (run.has_records || keys.suit(node)) => {
                vec![keys.read(node, self.context)]
            }
            _ => self.entry(node, false, run),
        };
        // A flat list that is no board has been found to be a table of constants.
        if drafts.is_empty()
            && lists::row(node).is_none()
            && node.cell_count() >= 12
            && self.context.column().is_none()
            && !node.is_object()
        {
            let is_triples = node.items().iter().all(|item| item.items().len() == 3);
            let problem =
                Problem::not_a_board("these lists have cells, but are not the rows of a board")
                    .with_advice("check their brackets");
            return vec![Draft::error(
                node.at,
                if is_triples {
                    cell_objects::by_position()
                } else {
                    problem
                },
            )];
        }
        drafts
    }

    pub fn records(&mut self, node: &Node, nested: bool) -> Vec<Draft> {
        self.entry(node, nested, &mut Run::default())
    }

    /// The records in a value of this run. `nested` says whether it is an entry of a list.
    fn entry(&mut self, node: &Node, nested: bool, run: &mut Run) -> Vec<Draft> {
        if let Some(draft) = field::board_of(node, nested, self.context) {
            return vec![draft];
        }
        match &node.value {
            Value::Object(fields) => match Keys::of(&[node], self.context, self.out) {
                Some(keys) => vec![keys.read(node, self.context)],
                None => self.map(fields, &mut Run::default()),
            },
            Value::List(items) if lists::row(node).is_none() => {
                // At the top, a list is one of records, unless it is a number and its board.
                let numbered =
                    items.len() == 2 && matches!(items[0].value, Value::Cell(Symbol::Number(_)));
                let tuple = (nested || numbered)
                    .then(|| self.tuple(items, node.at, run))
                    .flatten();
                tuple.map_or_else(
                    || self.entries(items, &mut Run::default()),
                    |draft| vec![draft],
                )
            }
            _ => Vec::new(),
        }
    }

    /// The records of a list's entries. Where some entries are records, each must be.
    pub fn entries(&mut self, items: &[Node], run: &mut Run) -> Vec<Draft> {
        let rows = self.under_header(items);
        let items = rows.as_deref().unwrap_or(items);
        self.plan(items.iter(), run);
        let read = |item: &Node| match &run.keys {
            Some(keys) if item.is_object() => vec![keys.read(item, self.context)],
            _ => self.entry(item, true, run),
        };
        let found = Vec::from_iter(items.iter().map(read));
        // A list that has other lists of boards in it is a wrapper, and may have a title too.
        let is_wrapper = found.iter().any(|drafts| drafts.len() > 1) && !run.has_records;
        run.has_records |= found.iter().any(|drafts| !drafts.is_empty());
        let required = |item: &Node| match &item.value {
            _ if !run.has_records || (is_wrapper && item.is_scalar()) => None,
            Value::Object(_) => Some(
                no_board(item.at, self.context).with_source(self.context.source_of_object(item)),
            ),
            Value::Text(text) if &**text == "..." => {
                Some(Draft::error(item.at, lists::elided(item.at)))
            }
            _ => Some(field::required_board_of(item, self.context)),
        };
        let records = |(item, drafts): (&Node, Vec<Draft>)| {
            if drafts.is_empty() {
                Vec::from_iter(required(item))
            } else {
                drafts
            }
        };
        items.iter().zip(found).flat_map(records).collect()
    }

    fn plan<'n>(&mut self, values: impl Iterator<Item = &'n Node>, run: &mut Run) {
        let objects = Vec::from_iter(values.filter(|value| value.is_object()).take(SAMPLE));
        if run.keys.is_none() && !run.has_records && !objects.is_empty() {
            run.keys = Keys::of(&objects, self.context, self.out);
        }
    }

    /// The rows of pandas' `split` layout, as objects.
    fn under_header(&self, rows: &[Node]) -> Option<Vec<Node>> {
        let as_object = |row: &Node| match row.items() {
            values if values.len() == self.header.len() => Node {
                at: row.at,
                value: Value::Object(
                    self.header
                        .iter()
                        .cloned()
                        .zip(values.iter().cloned())
                        .collect(),
                ),
            },
            values => {
                let problem = Problem::misfit(format!(
                    "{} values where there are {} columns",
                    values.len(),
                    self.header.len()
                ));
                Node {
                    at: row.at,
                    value: Value::Broken(Box::new((problem, row.clone()))),
                }
            }
        };
        let is_table = !self.header.is_empty() && rows.first()?.items().len() == self.header.len();
        is_table.then(|| rows.iter().map(as_object).collect())
    }

    /// A row of a table written as a list: a puzzle with its solution, or with an identifier or a rating.
    fn tuple(&self, items: &[Node], at: Position, run: &mut Run) -> Option<Draft> {
        let mut boards = Vec::new();
        for item in items {
            match field::board_of(item, false, self.context) {
                Some(draft) if boards.len() < 2 => boards.push((item, draft)),
                None if item.is_scalar() => {}
                _ => return None,
            }
        }
        match &boards[..] {
            [(_, only)]
                if run.has_pairs && only.cells.is_full() && !self.context.wants_answers() =>
            {
                Some(Draft::error(
                    at,
                    Problem::misfit("the puzzle is missing: this record has only a solution"),
                ))
            }
            [(_, puzzle)] => Some(Draft {
                at,
                ..puzzle.clone()
            }),
            [(_, puzzle), (label, solution)]
                if !puzzle.cells.is_full() && solution.cells.is_full() =>
            {
                run.has_pairs = true;
                Some(
                    Draft {
                        at,
                        ..puzzle.clone()
                    }
                    .with_solution(self.context, || field::label_of(label, self.context)),
                )
            }
            _ => None,
        }
    }

    /// Whole entries are records, but the rows and fields of one that was left open are not.
    pub fn finished(&mut self, open: &[Node]) -> Vec<Draft> {
        let mut drafts = Vec::new();
        for list in open {
            if lists::row(list).is_none() && field::board_of(list, false, self.context).is_none() {
                drafts.extend(self.entries(list.items(), &mut Run::default()));
            }
        }
        drafts
    }

    pub fn unclosed(&mut self, open: &[Node], is_among_records: bool) -> Vec<Draft> {
        let mut drafts = self.finished(open);
        let has_cells = |node: &Node| {
            node.cell_count() >= 4 || !field::boards_within(node, self.context).is_empty()
        };
        if let Some(first) = open
            .first()
            .filter(|_| is_among_records || open.iter().any(has_cells))
        {
            drafts.push(Draft::error(first.at, Problem::unclosed()));
        }
        drafts
    }
}
