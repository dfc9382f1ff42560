//! Objects as the records of a table, whose columns are their fields.

use super::columns::{Columns, Use};
use super::ruled::Statements;
use super::rules::{Kind, Said};
use super::sample::{Evidence, Sample};
use super::{choose, find};
use crate::account::Account;
use crate::context::{Context, SAMPLE};
use crate::draft::Draft;
use crate::free_form::marks::notes;
use crate::free_form::{field, variants};
use crate::limits::COLUMNS;
use crate::names::{is_label_name, is_notes_name, is_puzzle_name, is_sure_reply_name, reply_rank};
use crate::options::{AnswerSource, Setting};
use crate::problem::{Problem, excerpt};
use crate::value::{Node, Value};
use crate::variant;
use std::borrow::Cow;
use std::collections::HashMap;

/// The plan of a run of objects.
pub struct Keys {
    /// Every field of the first objects, with its column.
    names: HashMap<String, usize>,
    in_order: Vec<String>,
    columns: Columns,
}

/// An object's fields, with those of the objects inside it as `outer.inner`.
fn fields_of(object: &Node) -> Vec<(Cow<'_, str>, &Node)> {
    let mut fields = Vec::with_capacity(object.fields().len());
    for (name, value) in object.fields() {
        // Numbered entries are a list in all but name.
        let is_list = value
            .fields()
            .iter()
            .all(|field| field.0.contains(|c: char| c.is_ascii_digit()));
        let is_whole = || {
            let has_rules = || {
                value.fields().iter().any(|(key, value)| {
                    variant::field::is_key(key)
                        || (Kind::of(name) == Some(Kind::Rules) && value.text() == Some("true"))
                })
            };
            variants::is_object(value) || (Kind::of(name).is_some() && has_rules())
        };
        if is_list || is_whole() {
            fields.push((Cow::from(&**name), value));
        } else {
            fields.extend(
                fields_of(value)
                    .into_iter()
                    .map(|(inner, value)| (format!("{name}.{inner}").into(), value)),
            );
        }
    }
    fields
}

impl Keys {
    /// The plan, or `None` if the objects are not records: they have no board, or are only wrappers of several.
    pub fn of(objects: &[&Node], context: Context<'_>, out: &mut Account) -> Option<Self> {
        let objects = Vec::from_iter(objects.iter().filter(|object| !variants::is_object(object)));
        let first = objects.first()?;
        let (mut sample, mut names) = (Sample::default(), HashMap::new());
        for (record, object) in objects.iter().take(SAMPLE).enumerate() {
            for (name, value) in fields_of(object) {
                if !names.contains_key(&*name) && names.len() < COLUMNS {
                    names.insert(name.to_string(), sample.columns.len());
                    sample.columns.push(Evidence {
                        name: name.to_string(),
                        ..Evidence::default()
                    });
                }
                if let Some(&column) = names.get(&*name) {
                    sample.columns[column].add(record, value, context);
                }
            }
        }
        let columns = choose(&sample, context)
            .ok()
            .or_else(|| unlabelled(&sample, context))
            .filter(|columns| are_records(&sample, columns, objects.len(), context))?;
        let in_order = Vec::from_iter(sample.columns.into_iter().map(|column| column.name));
        columns.announce(&in_order, first.at.whole_line(), out);
        Some(Self {
            names,
            in_order,
            columns,
        })
    }

    /// Whether an object has the field of the board or of the label.
    pub fn suit(&self, object: &Node) -> bool {
        let is_read = |column: &usize| {
            self.columns.board.contains(column) || self.columns.label.contains(column)
        };
        fields_of(object)
            .iter()
            .any(|field| self.names.get(&*field.0).is_some_and(is_read))
    }

    /// The use of a field, where a board has so many cells.
    pub fn use_of(&self, name: &str, cells: usize) -> Use {
        // A `grid` can make its object one of f-puzzles.
        let has_meaning =
            |name: &str| Kind::of(name).is_some() || is_notes_name(name) || name == "grid";
        match (self.names.get(name)).map(|&column| self.columns.use_of(column, cells)) {
            Some(Use::Unread) if name.split('.').any(has_meaning) => Use::Watched,
            found => found.unwrap_or(Use::Watched),
        }
    }

    pub fn read(&self, object: &Node, context: Context<'_>) -> Draft {
        if let Some(draft) = variants::of_object(object, context) {
            return draft;
        }
        let mut draft = self.read_boards(object, context);
        notes::add_from(object, &mut draft.cells);
        draft.with_source(context.source_of_object(object))
    }

    fn read_boards(&self, object: &Node, context: Context<'_>) -> Draft {
        let mut values = vec![None; self.in_order.len()];
        let (mut late_label, mut doubt, mut rules) = (None, None, Statements::default());
        let fields = fields_of(object);
        for (index, (name, value)) in fields.iter().enumerate() {
            // Most records have their fields in the same order.
            let in_place = self
                .in_order
                .get(index)
                .filter(|known| *known == name)
                .map(|_| index);
            match in_place.or_else(|| self.names.get(&**name).copied()) {
                Some(column) if values[column].is_none() => values[column] = Some(*value),
                Some(column) if self.columns.board.contains(&column) => {
                    return Draft::error(
                        object.at,
                        Problem::misfit(format!(
                            "this record has the field {} twice",
                            excerpt(name)
                        )),
                    );
                }
                None if context.wants_answers()
                    && context.column().is_none()
                    && is_sure_reply_name(name)
                    && self
                        .columns
                        .board
                        .iter()
                        .all(|&board| reply_rank(&self.in_order[board]).is_none()) =>
                {
                    let cause = format!(
                        "{} is not in the first records, and is left out",
                        excerpt(name)
                    );
                    doubt = Some(Problem::left_out(cause).with_setting(Setting::Column));
                }
                None if !context.wants_answers() && Kind::of(name).is_some() => {
                    Kind::of(name)
                        .into_iter()
                        .for_each(|kind| rules.add(Said::of(kind, name, value), false));
                }
                _ if context.wants_answers()
                    || field::board_of(value, false, context).is_none() => {}
                None if self.columns.label.is_empty() && context.is_label_name(name) => {
                    late_label = late_label.or(Some(*value))
                }
                _ if is_label_name(name) || context.column().is_some() => {}
                _ => {
                    doubt = Some(Problem::left_out(format!(
                        "{} has a board too, and is left out",
                        excerpt(name)
                    )))
                }
            }
        }
        if let Some(&missing) = self
            .columns
            .board
            .iter()
            .find(|&&column| values[column].is_none())
        {
            let cause = format!(
                "this record has no field named {}",
                excerpt(&self.in_order[missing])
            );
            return Draft::error(object.at, Problem::misfit(cause));
        }
        let value =
            |column: usize| values[column].map_or(Cow::Owned(Value::NULL.into()), Cow::Borrowed);
        let draft = self.columns.read_under(rules, object.at, value, context);
        let draft = Draft {
            note: draft.note.or(doubt),
            ..draft
        };
        match late_label {
            Some(label) => draft.with_solution(context, || field::label_of(label, context)),
            None => draft,
        }
    }
}

/// The choice for objects that lack the label's field, which is an error only if the whole input lacks it.
fn unlabelled(sample: &Sample, context: Context<'_>) -> Option<Columns> {
    let lacks = |wanted: &&str| find(&sample.names(), wanted).is_none();
    context.label_column().filter(lacks)?;
    let options = &context.options.without_labels();
    let columns = choose(sample, Context { options, ..context }).ok()?;
    Some(Columns {
        label: Vec::new(),
        ..columns
    })
}

/// Whether the choice is of a record's board, where the objects could also be maps or wrappers of boards.
fn are_records(sample: &Sample, columns: &Columns, objects: usize, context: Context<'_>) -> bool {
    let [board] = columns.board[..] else {
        return true;
    };
    let board = &sample.columns[board];
    let has_lists = |named: fn(&str) -> bool| {
        sample
            .columns
            .iter()
            .any(|column| column.lists > 0 && named(&column.name))
    };
    let holding = sample.select(Evidence::has_boards).len();
    let is_list = board.lists > 0 && !board.has_boards();
    // As in `0.response` and `1.response`.
    let is_repeated = board.name.split_once('.').is_some_and(|(_, inner)| {
        let is_alike = |column: &Evidence| {
            column
                .name
                .split_once('.')
                .is_some_and(|other| other.1 == inner)
        };
        objects == 1 && sample.select(is_alike).len() > 1
    });
    if context.wants_answers() && is_repeated {
        return false;
    }
    if context.wants_answers() && !board.has_records {
        // Several replies to one puzzle are one record's answer, where a list of records is not.
        let is_puzzle = |column: &Evidence| column.has_puzzles() && is_puzzle_name(&column.name);
        let is_for_one = context.options.answer_source == AnswerSource::OneReply;
        let is_reply = reply_rank(&board.name).is_some() && (is_for_one || !is_list);
        if is_reply
            || sample
                .columns
                .iter()
                .any(|column| is_puzzle(column) && column.name != board.name)
        {
            return true;
        }
    }
    if is_list {
        return context.wants_answers() && objects > 1;
    }
    if context.column().is_some()
        || board.has_reply
        || (context.label_column().is_some() && !columns.label.is_empty())
    {
        true
    } else if is_label_name(&board.name) {
        context.wants_answers() || !has_lists(|name| !is_label_name(name))
    } else if is_puzzle_name(&board.name) {
        // A field called `puzzle` may be only the title of boards that are further in.
        let is_beside_list = |(outer, _)| {
            let is_other = |column: &Evidence| {
                !column.name.starts_with(outer)
                    && !is_label_name(&column.name)
                    && reply_rank(&column.name).is_none()
            };
            sample
                .columns
                .iter()
                .any(|column| column.lists > 0 && column.open > 0 && is_other(column))
        };
        // The one object may be a wrapper, of a puzzle of the day and of a list of others.
        let is_wrapper = objects == 1 && board.name.split_once('.').is_some_and(is_beside_list);
        (board.has_boards() && !is_wrapper) || !has_lists(|_| true)
    } else {
        let is_pair = holding == 2 && board.has_puzzles() && !columns.label.is_empty();
        !has_lists(|name| !is_label_name(name))
            && (is_pair
                || (objects > 1 && board.boards.len() > 1)
                || columns
                    .label
                    .iter()
                    .any(|&label| is_label_name(&sample.columns[label].name)))
    }
}
