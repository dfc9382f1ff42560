//! Finding the records in a value: a board, an object that has one, or any nesting of those.

use super::objects::Keys;
use crate::account::Account;
use crate::cells::symbol::Symbol;
use crate::context::{Context, SAMPLE};
use crate::draft::{Draft, DraftLabel};
use crate::free_form::{cell_objects, field, lists, replies};
use crate::names::{is_puzzle_name, is_thinking_name, is_usual_name, label_rank, reply_rank};
use crate::options::{Options, Setting};
use crate::place::Position;
use crate::problem::{Problem, excerpt};
use crate::table::columns::Columns;
use crate::value::{Field, Node, Value};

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

/// In a table that is stored by column, those beside the puzzles that have an entry for each, and no board.
fn details_of_columns<'a>(fields: &'a [Field], context: Context<'_>) -> Vec<&'a Field> {
    let entries = |list: &'a Node| {
        list.items()
            .iter()
            .chain(list.fields().iter().map(|field| &field.1))
    };
    let has_board = |list: &'a Node| {
        entries(list)
            .take(SAMPLE)
            .any(|entry| field::board_of(entry, false, context).is_some())
    };
    let Some(puzzles) = fields
        .iter()
        .find(|field| is_puzzle_name(&field.0) && has_board(&field.1))
    else {
        return Vec::new();
    };
    let is_detail = |(name, list): &&'a Field| {
        let has_no_board = || {
            entries(list)
                .all(|entry| entry.is_scalar() && field::board_of(entry, false, context).is_none())
        };
        !is_usual_name(name)
            && reply_rank(name).is_none()
            && entries(list).count() == entries(&puzzles.1).count()
            && has_no_board()
    };
    fields.iter().filter(is_detail).collect()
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

    /// The records in an object that is none itself. A list of puzzles and one of as many solutions go together.
    pub fn map(&mut self, fields: &[Field], run: &mut Run) -> Vec<Draft> {
        if let Some((_, names)) = fields.iter().find(|field| &*field.0 == "columns") {
            let names =
                Vec::<Box<str>>::from_iter(names.items().iter().map(|name| name.spelled().into()));
            // Columns that only count from 0 may be those of one grid.
            *self.header = if names.len() <= 25 && names.iter().all(|name| name.len() <= 2) {
                Vec::new()
            } else {
                names
            };
        }
        // Numbers for each record, such as an index or ratings, are no board.
        let is_series = |(name, list): &&Field| {
            let is_table = |other: &Field| {
                other.1.items().len() == list.items().len() && lists::row(&other.1).is_none()
            };
            let is_flat =
                !list.items().is_empty() && list.items().iter().all(|item| item.symbol().is_some());
            matches!(&**name, "columns" | "index")
                || (is_flat && !is_usual_name(name) && fields.iter().any(is_table))
        };
        let details = details_of_columns(fields, self.context);
        if let Some((name, list)) = details.first().filter(|_| self.context.options.all_columns) {
            let note = Problem::left_out(format!(
                "a table that is stored by column loses {} and its like",
                excerpt(name)
            ));
            self.out.notes.push(
                note.with_advice("save it as JSON Lines, CSV or Parquet")
                    .at(list.at),
            );
        }
        let is_detail = |field: &Field| details.iter().any(|detail| detail.0 == field.0);
        let is_thought = |field: &Field| self.context.wants_answers() && is_thinking_name(&field.0);
        let fields = Vec::from_iter(
            fields
                .iter()
                .filter(|field| !is_series(field) && !is_detail(field) && !is_thought(field)),
        );
        self.plan(fields.iter().map(|field| &field.1), run);
        let has_boards = fields
            .iter()
            .any(|field| field::board_of(&field.1, false, self.context).is_some());
        let (labels, others): (Vec<&Field>, _) = fields
            .into_iter()
            .partition(|field| self.context.is_label_name(&field.0) && !has_boards);
        let rank = |field: &&Field| {
            (
                reply_rank(&field.0).is_none() == self.context.prefers_replies(),
                label_rank(&field.0),
            )
        };
        let with_boards = labels
            .iter()
            .copied()
            .filter(|field| !field::boards_within(&field.1, self.context).is_empty());
        let label = with_boards.min_by_key(rank);
        self.out.lacks_column = true;
        let drafts = match self.context.column() {
            Some(wanted) => self.in_column(wanted, &[others, labels].concat(), run),
            None => match self.in_fields(&others, run) {
                puzzles if puzzles.is_empty() && !self.context.wants_answers() => {
                    self.in_fields(&labels, run)
                }
                puzzles => self.paired(puzzles, label),
            },
        };
        run.has_records |= !drafts.is_empty();
        drafts
    }

    fn in_fields(&mut self, fields: &[&Field], run: &Run) -> Vec<Draft> {
        let records = |field: &&Field| match &run.keys {
            Some(keys) if keys.suit(&field.1) => vec![keys.read(&field.1, self.context)],
            _ => self.records(&field.1, false),
        };
        fields.iter().flat_map(records).collect()
    }

    /// The records that have the column further in, or else the boards in the list that it names.
    fn in_column(&mut self, wanted: &str, fields: &[&Field], run: &Run) -> Vec<Draft> {
        let has_objects =
            |field: &&Field| {
                field.1.is_object()
                    || field.1.items().iter().any(|item| {
                        item.is_object() || item.items().len() == self.header.len().max(1)
                    })
            };
        let wrappers = Vec::from_iter(fields.iter().copied().filter(|field| {
            has_objects(field)
                && field
                    .1
                    .fields()
                    .iter()
                    .all(|inner| &*field.0 != wanted || inner.1.is_object())
        }));
        let inner = self.in_fields(&wrappers, run);
        match fields
            .iter()
            .find(|field| field.0.eq_ignore_ascii_case(wanted))
            .filter(|_| inner.is_empty())
        {
            Some(named) => {
                let options = Options {
                    column: None,
                    ..self.context.options.clone()
                };
                let context = Context {
                    options: &options,
                    ..self.context
                };
                let mut finder = Finder {
                    context,
                    out: self.out,
                    header: self.header,
                };
                let solutions = fields
                    .iter()
                    .copied()
                    .find(|field| self.context.is_label_name(&field.0) && field.0 != named.0);
                let boards = finder.records(&named.1, false);
                finder.out.has_column |= !boards.is_empty();
                finder.paired(boards, solutions.filter(|_| !context.wants_answers()))
            }
            None => inner,
        }
    }

    /// The entries of a list that has an answer for each puzzle, where one without a board keeps its place.
    fn answers_to(&mut self, puzzles: usize, (name, list): &Field) -> Option<Vec<Draft>> {
        let entries = list
            .items()
            .iter()
            .chain(list.fields().iter().map(|field| &field.1));
        if !self.context.wants_answers() || puzzles == 0 || entries.clone().count() != puzzles {
            return None;
        }
        let only = Columns {
            board: vec![0],
            ..Columns::default()
        };
        only.announce(&[name], list.at, self.out);
        Some(
            entries
                .map(|entry| replies::read(entry, self.context))
                .collect(),
        )
    }

    fn paired(&mut self, mut puzzles: Vec<Draft>, labels: Option<&Field>) -> Vec<Draft> {
        if let Some(answers) = labels.and_then(|labels| self.answers_to(puzzles.len(), labels)) {
            return answers;
        }
        let solutions = labels.map_or(Vec::new(), |labels| self.records(&labels.1, false));
        self.out.has_label_column |= !solutions.is_empty();
        if puzzles.is_empty() {
            return solutions;
        }
        if solutions.len() != puzzles.len() {
            let mismatch = Problem::misfit(format!(
                "{} puzzles, but {} solutions",
                puzzles.len(),
                solutions.len()
            ));
            puzzles.extend(
                solutions
                    .first()
                    .map(|first| Draft::error(first.at, mismatch)),
            );
            return puzzles;
        }
        let pair = |(puzzle, solution): (Draft, Draft)| {
            puzzle.with_solution(self.context, || DraftLabel::of_cells(solution.cells))
        };
        puzzles.into_iter().zip(solutions).map(pair).collect()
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
