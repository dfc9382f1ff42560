//! Finding the records in a value: a board, an object that has one, or any nesting of those.

use super::node::{Node, Value};
use crate::read::cell::{Place, Symbol};
use crate::read::columns::{self, Columns, Holds, NoChoice};
use crate::read::draft::{Cells, Context, Draft, DraftLabel};
use crate::read::field;
use std::ops::Range;

type Field = (Box<str>, Node);

/// The error of an entry that stands among records and is none.
pub fn no_board(place: Place, context: Context<'_>) -> Draft {
    match context.column() {
        Some(name) => field_missing(place, name),
        None => Draft::flaw(
            place,
            "no board in this record; if a field has one, name it with --column",
        ),
    }
}

/// Adds a label to a draft, unless it is null.
pub fn with_label(draft: Draft, label: &Node, context: Context<'_>) -> Draft {
    if label.is_null() && !context.wants_answers() {
        return draft;
    }
    draft.with_solution(context, || DraftLabel {
        cells: label.required_board(context),
        text: label.spelled(),
    })
}

#[derive(Default)]
pub struct Finder {
    /// The fields that held the board and the label of the first object that had a board under a usual name.
    names: Option<(Box<str>, Option<Box<str>>)>,
}

impl Finder {
    /// Whether an object has been a record.
    pub fn has_seen_objects(&self) -> bool {
        self.names.is_some()
    }

    /// The records in a value. `nested` says whether it is an entry of a list.
    pub fn records(&mut self, node: &Node, nested: bool, context: Context<'_>) -> Vec<Draft> {
        if let Some(cells) = node.board(nested, context) {
            return vec![Draft::new(node.place, cells)];
        }
        match &node.value {
            Value::Object(fields) => self.object(fields, node.place, context),
            Value::List(items) if node.row().is_none() => {
                // At the top, a list is one of records, unless it is a number and its board.
                let numbered =
                    items.len() == 2 && matches!(items[0].value, Value::Cell(Symbol::Number(_)));
                match (nested || numbered)
                    .then(|| tuple(items, node.place, context))
                    .flatten()
                {
                    Some(draft) => vec![draft],
                    None => self.entries(items, &mut false, context),
                }
            }
            _ => Vec::new(),
        }
    }

    /// The records of a list's entries. Where some entries are records, as `any` remembers, each must be.
    pub fn entries(&mut self, items: &[Node], any: &mut bool, context: Context<'_>) -> Vec<Draft> {
        let found: Vec<Vec<Draft>> = items
            .iter()
            .map(|item| self.records(item, true, context))
            .collect();
        // A list that has other lists of boards in it is a wrapper, and may have a title too.
        let wrapper = found.iter().any(|drafts| drafts.len() > 1) && !*any;
        *any |= found.iter().any(|drafts| !drafts.is_empty());
        let required = |item: &Node| match &item.value {
            _ if !*any || wrapper && item.is_scalar() => None,
            // The messages of a conversation are not each a record.
            Value::Object(fields) if fields.iter().any(|field| &*field.0 == "role") => None,
            Value::Object(_) => Some(no_board(item.place, context)),
            Value::Text(text) if &**text == "..." => {
                Some(Draft::flaw(item.place, super::node::ELIDED))
            }
            _ => Some(Draft::new(item.place, item.required_board(context))),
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

    fn object(&mut self, fields: &[Field], place: Place, context: Context<'_>) -> Vec<Draft> {
        let named = |name: &str| {
            fields
                .iter()
                .find(|field| &*field.0 == name)
                .map(|field| &field.1)
        };
        if let Some((board, label)) = self.names.clone()
            && let Some(board) = named(&board)
            && let Some(label) = label.map_or(Some(None), |label| named(&label).map(Some))
            && (label.is_some() || !context.options.labels)
        {
            return self.record(board, label, place, context);
        }
        let names: Vec<&str> = fields.iter().map(|field| &*field.0).collect();
        if let Some(columns) = Columns::across(&names, context)
            .filter(|columns| matches!(fields[columns.board.start].1.value, Value::Cell(_)))
        {
            let list = |range: Range<usize>| Node {
                place,
                value: Value::List(fields[range].iter().map(|field| field.1.clone()).collect()),
            };
            return self.record(
                &list(columns.board),
                columns.label.map(list).as_ref(),
                place,
                context,
            );
        }
        let boards: Vec<Option<Cells>> = fields
            .iter()
            .map(|field| field.1.board(false, context))
            .collect();
        let holds: Vec<Holds> = boards
            .iter()
            .map(|cells| Holds::of(cells.as_ref()))
            .collect();
        let choice = Columns::choose(&names, &holds, context);
        let is_named = |columns: &Columns| {
            context.column().is_some()
                || [columns::is_puzzle_name, columns::is_label_name]
                    .iter()
                    .any(|test| test(names[columns.board.start]))
        };
        match choice {
            Ok(columns)
                if is_named(&columns)
                    && (holds[columns.board.start] != Holds::Nothing
                        || context.column().is_some()
                        || fields[columns.board.start].1.is_scalar()) =>
            {
                let (board, label) = (
                    &fields[columns.board.start],
                    columns.label.map(|label| &fields[label.start]),
                );
                if holds[columns.board.start] == Holds::Nothing && context.column().is_none() {
                    // A field called `puzzle` may be only the title of boards that are further in.
                    let inner = self.containers(fields, context);
                    if !inner.is_empty() {
                        return inner;
                    }
                }
                if self.lost_its_board(&board.0, context) {
                    return vec![field_missing(
                        place,
                        self.names.as_ref().map_or("", |names| &names.0),
                    )];
                }
                self.names
                    .get_or_insert_with(|| (board.0.clone(), label.map(|label| label.0.clone())));
                self.record(&board.1, label.map(|label| &label.1), place, context)
            }
            Err(NoChoice::Missing(..)) => self.containers(fields, context),
            Ok(columns)
                if holds
                    .iter()
                    .filter(|&&holds| holds != Holds::Nothing)
                    .count()
                    == 2
                    && holds.contains(&Holds::Puzzle) =>
            {
                self.record(
                    &fields[columns.board.start].1,
                    columns.label.map(|label| &fields[label.start].1),
                    place,
                    context,
                )
            }
            // Boards under names of their own are each a record.
            _ if boards.iter().any(Option::is_some) => fields
                .iter()
                .flat_map(|field| self.records(&field.1, false, context))
                .collect(),
            _ => self.containers(fields, context),
        }
    }

    /// Whether the solution would stand in for a puzzle that earlier records had, or the puzzle for an answer.
    fn lost_its_board(&self, chosen: &str, context: Context<'_>) -> bool {
        let wanted = context.wants_answers();
        self.names.as_ref().is_some_and(|(first, _)| {
            columns::is_label_name(first) == wanted && columns::is_label_name(chosen) != wanted
        })
    }

    /// The record of a field that must hold a board. If it holds several, they are the records.
    fn record(
        &mut self,
        board: &Node,
        label: Option<&Node>,
        place: Place,
        context: Context<'_>,
    ) -> Vec<Draft> {
        let cells = if board.is_scalar() {
            Some(board.required_board(context))
        } else {
            board.board(false, context)
        };
        let cells = match cells {
            Some(cells) => cells,
            None => {
                let inner = Context {
                    depth: context.depth + 1,
                    ..context
                };
                let drafts = Self::default().records(board, false, inner);
                let messages = board
                    .items()
                    .first()
                    .is_some_and(|item| matches!(item.value, Value::Object(_)));
                match drafts.len() {
                    0 => board.required_board(context),
                    _ if context.wants_answers() && messages => {
                        field::last_of(drafts.into(), context)
                            .unwrap_or_else(|| board.required_board(context))
                    }
                    _ => return self.paired(drafts, label, inner),
                }
            }
        };
        let draft = Draft::new(place, cells);
        vec![match label {
            Some(label) => with_label(draft, label, context),
            None => draft,
        }]
    }

    /// The records further in. A list of puzzles and one of as many solutions go together.
    fn containers(&mut self, fields: &[Field], context: Context<'_>) -> Vec<Draft> {
        let lists = fields.iter().filter(|field| !field.1.is_scalar());
        let (labels, others): (Vec<&Field>, Vec<&Field>) =
            lists.partition(|field| columns::is_label_name(&field.0));
        let mut records = |fields: &[&Field]| -> Vec<Draft> {
            fields
                .iter()
                .flat_map(|field| self.records(&field.1, false, context))
                .collect()
        };
        let puzzles = records(&others);
        if puzzles.is_empty() {
            return records(&labels);
        }
        self.paired(puzzles, labels.first().map(|field| &field.1), context)
    }

    fn paired(
        &mut self,
        mut puzzles: Vec<Draft>,
        labels: Option<&Node>,
        context: Context<'_>,
    ) -> Vec<Draft> {
        let solutions = labels.map_or(Vec::new(), |labels| {
            Self::default().records(labels, false, context)
        });
        if solutions.len() != puzzles.len() {
            let mismatch = format!(
                "{} puzzles, but {} solutions",
                puzzles.len(),
                solutions.len()
            );
            puzzles.extend(
                solutions
                    .first()
                    .map(|first| Draft::flaw(first.place, mismatch)),
            );
            return puzzles;
        }
        let pair = |(puzzle, solution): (Draft, Draft)| {
            puzzle.with_solution(context, || DraftLabel::of_cells(solution.cells))
        };
        puzzles.into_iter().zip(solutions).map(pair).collect()
    }
}

fn field_missing(place: Place, name: &str) -> Draft {
    Draft {
        lacks_column: true,
        ..Draft::flaw(place, format!("this record has no field named {name:?}"))
    }
}

/// A row of a table written as a list: a puzzle with its solution, or with an identifier or a rating.
fn tuple(items: &[Node], place: Place, context: Context<'_>) -> Option<Draft> {
    let boards: Vec<(&Node, Cells)> = items
        .iter()
        .filter_map(|item| Some((item, item.board(false, context)?)))
        .take(3)
        .collect();
    let others_are_scalars = items.iter().filter(|item| !item.is_scalar()).count()
        == boards.iter().filter(|board| !board.0.is_scalar()).count();
    match &boards[..] {
        _ if !others_are_scalars => None,
        [(_, puzzle)] => Some(Draft::new(place, puzzle.clone())),
        [(_, puzzle), (label, solution)] if !puzzle.is_full() && solution.is_full() => Some(
            with_label(Draft::new(place, puzzle.clone()), label, context),
        ),
        _ => None,
    }
}
