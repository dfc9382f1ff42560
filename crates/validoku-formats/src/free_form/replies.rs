//! The answers in a value: one reply, a conversation, what an API returned, or a list of those.

use super::field;
use crate::cells::sizes::is_size;
use crate::cells::symbol::Symbol;
use crate::chat::{self, Chat};
use crate::context::Context;
use crate::draft::Draft;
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
        return one(node, context);
    };
    let replies = Vec::from_iter(replies.into_iter().map(|reply| one(reply, context).cells));
    let shown = replies.iter().find(|cells| cells.size() == context.size);
    let cells = shown.unwrap_or(&replies[0]).clone();
    Draft {
        replies,
        ..Draft::new(node.at, cells)
    }
}

fn one(node: &Node, context: Context<'_>) -> Draft {
    match chat::said_in(node) {
        Some(said) => field::required_board_of(said, context),
        None => Draft::error(node.at, Problem::not_a_board("the model gave no answer")),
    }
}

/// The replies in a list that has one or more, and is neither a board nor a conversation.
pub fn listed_in<'a>(node: &'a Node, context: Context<'_>) -> Option<Vec<&'a Node>> {
    let samples = node.field(&["choices", "candidates", "outputs"]);
    let node = samples
        .filter(|list| !list.items().is_empty())
        .unwrap_or(node);
    let items = node.items();
    let is_digit = |item: &Node| matches!(item.symbol(), Some(Symbol::Number(_)));
    if items.is_empty()
        || chat::are_parts(items)
        || Chat::of(node).is_some_and(|chat| !chat.prompts.is_empty() || items.len() == 1)
    {
        return None;
    }
    let is_board = |node: &Node| {
        field::board_of(node, false, context).map(|draft| draft.cells.size() == context.size)
    };
    let are_cells = match is_board(node).filter(|_| Chat::of(node).is_none()) {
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
