//! The values of a JSON text or a program, in the pieces that its parser hands over.

use super::finder::{Finder, Run};
use super::objects::Keys;
use crate::account::{Account, Form};
use crate::context::Context;
use crate::draft::Draft;
use crate::free_form::field;
use crate::names::is_label_name;
use crate::problem::Problem;
use crate::value::{Field, Node, Parsed, Value};

/// The values of one input, as its parser hands them over.
#[derive(Default)]
pub struct Nested {
    /// The values outside any bracket.
    top: Run,
    /// The latest container that comes in pieces.
    container: Run,
    /// The names that pandas writes apart from its rows.
    header: Vec<Box<str>>,
}

impl Nested {
    /// Makes the plan of the objects that stand outside any bracket.
    pub fn plan(&mut self, first_values: &[Node], context: Context<'_>, out: &mut Account) {
        let objects = Vec::from_iter(first_values.iter().filter(|node| node.is_object()));
        self.top.keys = (!objects.is_empty())
            .then(|| Keys::of(&objects, context, out))
            .flatten();
        self.top.has_records = self.top.keys.is_some();
    }

    /// Whether each further entry of the latest container is read by itself, whatever piece it comes in.
    pub fn is_steady(&self) -> bool {
        self.container.has_records && self.header.is_empty()
    }

    /// The record that a value is, if reading it changes nothing here, and for an object the plan that reads it.
    ///
    /// It stands outside any bracket, or else it `is_entry` of a steady container.
    pub fn plain_record(
        &self,
        node: &Node,
        is_entry: bool,
        context: Context<'_>,
    ) -> Option<(Draft, Option<&Keys>)> {
        if !node.is_object() {
            return Some((field::board_of(node, is_entry, context)?, None));
        }
        let keys = if is_entry { &self.container } else { &self.top }
            .keys
            .as_ref()?;
        Some((keys.read(node, context), Some(keys)))
    }

    /// Adds the records of a value, and tells whether it had any. `source` is its line, if it has one to itself.
    pub fn add(
        &mut self,
        parsed: Parsed,
        source: Vec<u8>,
        form: Form,
        context: Context<'_>,
        out: &mut Account,
    ) -> Result<bool, Problem> {
        let mut finder = Finder {
            context,
            out,
            header: &mut self.header,
        };
        let apart = |at| {
            let problem = Problem::limit(
                "over 1 MiB, a list of solutions cannot be matched with a list of puzzles",
            );
            problem
                .with_advice("save the table as JSON Lines, CSV or Parquet")
                .at(at)
        };
        let is_solutions = |field: &Field| {
            is_label_name(&field.0) && !field::boards_within(&field.1, context).is_empty()
        };
        let mut drafts = match parsed {
            Parsed::Whole(node) => finder.whole(&node, &mut self.top),
            Parsed::Opening(at, Some(name))
                if is_label_name(&name) && self.container.has_records =>
            {
                return Err(apart(at));
            }
            Parsed::Opening(..) => {
                self.container = Run::default();
                return Ok(false);
            }
            Parsed::Piece(node)
                if self.container.has_records
                    && self.container.keys.is_none()
                    && node.fields().iter().any(is_solutions) =>
            {
                return Err(apart(node.at));
            }
            Parsed::Piece(node) => match &node.value {
                Value::List(items) => finder.entries(items, &mut self.container),
                Value::Object(fields) => finder.map(fields, &mut self.container),
                _ => finder.records(&node, false),
            },
            Parsed::Unclosed(open) => {
                let is_among_records = self.container.has_records
                    || (self.top.keys.is_some() && open.first().is_some_and(Node::is_object));
                self.container = Run::default();
                finder.unclosed(&open, is_among_records)
            }
        };
        if let [only] = &mut drafts[..]
            && !source.is_empty()
        {
            only.source = source;
        }
        let has_records = !drafts.is_empty();
        out.add_all(form, drafts);
        Ok(has_records)
    }

    /// Adds the records that were complete when an error ended the reading in the middle of these lists.
    pub fn add_finished(
        &mut self,
        open: &[Node],
        form: Form,
        context: Context<'_>,
        out: &mut Account,
    ) {
        let drafts = Finder {
            context,
            out,
            header: &mut self.header,
        }
        .finished(open);
        out.add_all(form, drafts);
    }
}
