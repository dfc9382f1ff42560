//! The answers in a value: one reply, a conversation, what an API returned, or a list of those.

use super::field;
use super::literal::parser::whole_value;
use crate::cells::sizes::is_size;
use crate::cells::symbol::Symbol;
use crate::chat::{self, Chat};
use crate::context::Context;
use crate::draft::Draft;
use crate::names;
use crate::options::Options;
use crate::problem::Problem;
use crate::value::{Node, Value};
use validoku::Shape;

/// The answer that a value is. A list of replies keeps them all.
pub fn read(node: &Node, context: Context<'_>) -> Draft {
    if !context.wants_answers() {
        return as_board(node, context);
    }
    let Some(replies) = listed_in(node, context) else {
        let draft = one(node, context);
        return match draft.cells.is_whole() && is_list_as_text(node, context) {
            true => draft.with_note(Problem::left_out(
                "a list of replies is written as one text, so only its last board is marked; JSON Lines and Parquet keep lists",
            ).at(node.at)),
            false => draft,
        };
    };
    let replies = Vec::from_iter(replies.into_iter().map(|reply| one(reply, context).cells));
    let shown = replies.iter().find(|cells| cells.size() == context.size);
    let cells = shown.unwrap_or(&replies[0]).clone();
    Draft {
        replies,
        ..Draft::new(node.at, cells)
    }
}

/// A list in CSV looks the same as one reply that hedges, which must not be marked by its best board.
fn is_list_as_text(node: &Node, context: Context<'_>) -> bool {
    let text = node.text().filter(|text| text.starts_with('['));
    let list = text.and_then(|text| whole_value(text.as_bytes(), 1));
    list.is_some_and(|list| listed_in(&list, context).is_some_and(|replies| replies.len() > 1))
}

/// The field of an object that a model wrote, ranked as the columns of a table are. Any other value is its own reply.
fn reply_in<'a>(node: &'a Node, context: Context<'_>) -> &'a Node {
    if !node.is_object() || !context.prefers_replies() {
        return node;
    }
    let has_board = |value: &Node| !field::boards_within(value, context).is_empty();
    let fields = || {
        node.fields()
            .iter()
            .filter(|field| !names::is_thinking_name(&field.0))
    };
    let named = fields().filter_map(|(name, value)| {
        let has_board = has_board(value);
        let is_said = chat::said_in(value)
            .is_none_or(|said| !said.is_object() && (said.symbol().is_none() || said.is_null()));
        let claim = names::reply_claim(name, has_board)?;
        (has_board || (is_said && names::is_sure_reply_name(name))).then_some((claim, value))
    });
    let beside_truth = || {
        fields().find(|(name, value)| names::is_truth_name(name) && has_board(value))?;
        let has_sure_truth = fields().any(|field| names::is_sure_truth_name(&field.0));
        let others = fields().filter(|field| !names::is_sure_truth_name(&field.0));
        let mut others = others.filter(|(name, _)| !names::is_puzzle_name(name));
        let answer = node.field(&["answer", "final_answer"]);
        (answer.filter(|answer| has_sure_truth || has_board(answer))).or_else(|| {
            let other = others.rfind(|(_, value)| has_sure_truth && has_board(value));
            other.map(|field| &field.1)
        })
    };
    let best = named.min_by_key(|field| field.0).map(|field| field.1);
    (best.or_else(beside_truth)).map_or(node, |reply| reply_in(reply, context))
}

/// An object that a table keeps as text, if it has the truth beside the reply.
fn record_in(node: &Node) -> Option<Node> {
    let text = node.text().filter(|text| text.starts_with('{'))?;
    let object = whole_value(text.as_bytes(), 1)?;
    let has = |test: fn(&str) -> bool| object.fields().iter().any(|field| test(&field.0));
    (has(names::is_sure_truth_name) && has(names::is_sure_reply_name)).then_some(object)
}

fn one(node: &Node, context: Context<'_>) -> Draft {
    if let Some(record) = record_in(node) {
        let Draft { cells, .. } = one(&record, context);
        return Draft::new(node.at, cells.moved_to(node.at.roughly()));
    }
    match chat::said_in(reply_in(node, context)) {
        Some(said) => field::required_board_of(said, context),
        None => Draft::error(node.at, Problem::not_a_board("the model gave no answer")),
    }
}

/// The replies in a list that has one or more, and is neither a board nor a conversation.
pub fn listed_in<'a>(node: &'a Node, context: Context<'_>) -> Option<Vec<&'a Node>> {
    let samples = node.field(&["choices", "candidates", "outputs"]);
    let node = samples
        .filter(|list| !list.items().is_empty())
        .unwrap_or_else(|| reply_in(node, context));
    let items = node.items();
    let is_digit = |item: &Node| matches!(item.symbol(), Some(Symbol::Number(_)));
    if items.is_empty() || chat::are_parts(items) || Chat::of(node).is_some() {
        return None;
    }
    let is_board = |node: &Node| {
        field::board_of(node, false, context).map(|draft| draft.cells.size() == context.size)
    };
    let are_cells = match is_board(node) {
        Some(is_whole) => is_whole || !items.iter().any(|item| is_board(item) == Some(true)),
        None => items.iter().all(is_digit),
    };
    // Some harnesses keep a list for each request.
    let within = |item: &'a Node| listed_in(item, context).unwrap_or_else(|| vec![item]);
    (!are_cells).then(|| items.iter().flat_map(within).collect())
}

/// The board that would be marked, for a command that has no puzzle to give it the size.
fn as_board(node: &Node, context: Context<'_>) -> Draft {
    let is_bare = |text: &str| {
        text.trim()
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b".+".contains(&byte))
    };
    if matches!(&node.value, Value::Text(text) if is_bare(text)) {
        return field::required_board_of(node, context);
    }
    let at_size = |size: usize| {
        let options = Options {
            answers: Shape::of_size(size).ok(),
            ..context.options.clone()
        };
        read(
            node,
            Context {
                options: &options,
                size: Some(size),
                ..context
            },
        )
    };
    // The rows of a large board could pass for small boards, but not the other way round.
    let sizes = (4..=25)
        .rev()
        .filter(|&size| is_size(size) && context.size.is_none_or(|known| known == size));
    let found = sizes
        .map(|size| (size, at_size(size)))
        .find(|(size, draft)| draft.cells.size() == Some(*size));
    match found.map_or_else(|| at_size(context.size.unwrap_or(9)), |found| found.1) {
        draft if draft.replies.len() > 1 => Draft::error(
            node.at,
            Problem::misfit(format!(
                "{} replies in one field, where one board was expected",
                draft.replies.len()
            )),
        ),
        draft => draft,
    }
}
