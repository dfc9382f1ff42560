//! Rules that stand beside a list of boards, and not in each record: in a wrapper, or a table stored by column.

use super::ruled::Statements;
use super::rules::{Kind, Said};
use crate::context::Context;
use crate::draft::Draft;
use crate::free_form::field::boards_within;
use crate::problem::{Problem, excerpt};
use crate::value::{Field, Node};
use crate::variant::field;

/// The fields of an object that state rules for the boards in its other fields.
pub struct SharedRules<'a>(Vec<(Kind, &'a Field)>);

impl<'a> SharedRules<'a> {
    pub fn of(fields: &'a [Field], context: Context<'_>) -> Self {
        let stating = |field: &'a Field| {
            let kind = Kind::of(&field.0).filter(|_| !context.wants_answers())?;
            let mut values = [&field.1].into_iter().chain(field.1.entries());
            // A collection may keep its puzzles under the name of their variant.
            let is_stated = values.any(|value| Said::of(kind, &field.0, value).shows_rules());
            (is_stated && (kind == Kind::Regions || boards_within(&field.1, context).is_empty()))
                .then_some((kind, field))
        };
        Self(fields.iter().filter_map(stating).collect())
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(_, field)| *field.0 == *name)
    }

    /// The note for rules that have no board beside them, since they may be meant for boards elsewhere in the file.
    pub fn unused(&self, context: Context<'_>) -> Option<Problem> {
        let is_open = context.options.rules.is_none() && context.options.regions.is_none();
        let (_, (name, value)) = self.0.first().filter(|_| is_open)?;
        let cause = format!(
            "the field {} states rules apart from any board, and is left out",
            excerpt(name)
        );
        Some(
            Problem::left_out(cause)
                .with_advice("put it in each record")
                .at(value.at),
        )
    }

    /// A field with an entry for each board is a column, and any other speaks of them all.
    pub fn bind(&self, drafts: Vec<Draft>, context: Context<'_>) -> Vec<Draft> {
        let count = drafts.len();
        let is_column = |value: &Node| {
            value.entries().count() == count
                && !value.fields().iter().any(|inner| field::is_key(&inner.0))
        };
        let columns = Vec::from_iter(
            self.0
                .iter()
                .map(|(_, field)| is_column(&field.1).then(|| Vec::from_iter(field.1.entries()))),
        );
        let bound = |(index, draft)| {
            let mut statements = Statements::default();
            for ((kind, (name, whole)), column) in self.0.iter().zip(&columns) {
                let value = column.as_ref().map_or(whole, |column| column[index]);
                statements.add(Said::of(*kind, name, value), true);
            }
            statements.bind(context, |_| draft)
        };
        drafts.into_iter().enumerate().map(bound).collect()
    }
}
