//! The records in an object that is none itself: a wrapper, a map of boards, or a table stored by column.

use super::{Finder, Run};
use crate::context::{Context, SAMPLE};
use crate::draft::{Draft, DraftLabel};
use crate::free_form::{field, lists, replies};
use crate::names::{is_puzzle_name, is_thinking_name, is_usual_name, label_rank, reply_rank};
use crate::options::Options;
use crate::problem::{Problem, excerpt};
use crate::table::columns::Columns;
use crate::table::shared_rules::SharedRules;
use crate::value::{Field, Node};

/// In a table that is stored by column, those beside the puzzles that have an entry for each, and no board.
fn details_of_columns<'a>(fields: &'a [Field], context: Context<'_>) -> Vec<&'a Field> {
    let has_board = |list: &'a Node| {
        list.entries()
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
            list.entries()
                .all(|entry| entry.is_scalar() && field::board_of(entry, false, context).is_none())
        };
        !is_usual_name(name)
            && reply_rank(name).is_none()
            && list.entries().count() == puzzles.1.entries().count()
            && has_no_board()
    };
    fields.iter().filter(is_detail).collect()
}

impl Finder<'_> {
    /// The records in the fields, under any rules that other fields state.
    pub fn map(&mut self, fields: &[Field], run: &mut Run) -> Vec<Draft> {
        let rules = SharedRules::of(fields, self.context);
        if !fields.iter().any(|field| rules.has(&field.0)) {
            return self.boards_in_map(fields, run);
        }
        let others = Vec::from_iter(fields.iter().filter(|field| !rules.has(&field.0)).cloned());
        let drafts = self.boards_in_map(&others, run);
        if drafts.is_empty() {
            self.out.notes.extend(rules.unused(self.context));
        }
        rules.bind(drafts, self.context)
    }

    /// A list of puzzles and one of as many solutions go together.
    fn boards_in_map(&mut self, fields: &[Field], run: &mut Run) -> Vec<Draft> {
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
        let entries = list.entries();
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
}
