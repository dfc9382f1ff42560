//! Finding the puzzles that bring their own rules: on a line, in a field, or as an object.

use super::words::{cells_in, is_board_word, is_separator};
use crate::account::Account;
use crate::cells::marked::Marked;
use crate::cells::symbol::Symbol;
use crate::cells::written::Cells;
use crate::context::Context;
use crate::draft::{Draft, DraftLabel};
use crate::limits::RECORD_BYTES;
use crate::place::Position;
use crate::problem::Problem;
use crate::unwrap::buffer::{LineSpan, TextBuffer, decode};
use crate::value::{Node, Value};
use crate::variant::{self, Found, Variant, fpuzzles, killer};
use serde_json::Value as Json;

fn draft_of(variant: Result<Variant, Problem>, at: Position, context: Context<'_>) -> Draft {
    let variant = match variant {
        Ok(variant) => variant,
        Err(problem) => return Draft::error(at, problem),
    };
    let keeps_rules = !context.options.drops_rules() && !context.wants_answers();
    if let Some(flaw) = variant.flaw.filter(|_| keeps_rules) {
        return Draft::error(at, flaw);
    }
    let is_played = !variant.cells.entered.is_empty();
    let cells = if context.wants_answers() {
        Cells::Digits(variant.cells.digits)
    } else {
        Cells::from(Marked {
            rules: Some(variant.rules),
            ..variant.cells
        })
    };
    let mut draft = Draft::new(at, cells);
    draft.note = variant.doubt.filter(|_| keeps_rules);
    match variant.solution {
        // As an answer, a game is what was played, whatever solution it carries.
        Some(solution) if !(is_played && context.wants_answers()) => {
            draft.with_solution(context, || match solution {
                Ok(digits) => DraftLabel::of_cells(Cells::Digits(digits)),
                Err(text) => DraftLabel {
                    cells: Cells::flaw(at, "the stated solution is not a grid"),
                    text,
                },
            })
        }
        _ => draft,
    }
}

/// The puzzle of a field that is a link, a killer string or a game ID, and nothing more.
pub fn of_field(text: &str, at: Position, context: Context<'_>) -> Option<Draft> {
    let found = variant::at_start(text)
        .filter(|found| found.span.end == text.len() && !found.is_only_a_key())?;
    Some(draft_of(found.variant, at, context))
}

/// Whether a line has a puzzle with its own rules, sound or damaged.
pub fn is_in(line: &str) -> bool {
    variant::find(line).is_some_and(|found| !found.is_only_a_key())
}

/// Takes the present line, in which `first` was found, if that is a record. Any lines that it wraps onto go with it.
pub fn take(
    input: &mut TextBuffer,
    span: LineSpan,
    line: &str,
    first: Found,
    context: Context<'_>,
    out: &mut Account,
) -> Option<Vec<Draft>> {
    let (at, start) = (input.line_position(), first.span.start);
    if first.is_only_a_key() {
        // Among other words, a short link only says where a puzzle is from.
        let mut around = line[..start].chars().chain(line[first.span.end..].chars());
        if around.any(char::is_alphanumeric) {
            let cause =
                "a short link is not followed, so any rules that it leads to are not checked";
            out.notes.push(Problem::left_out(cause).at(at));
            return None;
        }
    }
    let (mut text, mut end, mut lines) = (line.to_owned(), span.next, 1);
    while killer::lacks_cells(&text[start..])
        && let Ok(Some(next)) = input.line_at(end)
        && next.end <= RECORD_BYTES
        && killer::could_be_cells(&decode(input.text(next)))
    {
        text += &decode(input.text(next));
        (end, lines) = (next.next, lines + 1);
    }
    let mut found = if lines == 1 {
        Some(first)
    } else {
        variant::find(&text)
    };
    let (mut drafts, mut rest, mut words) = (Vec::new(), &text[..], Vec::new());
    while let Some(Found { span, variant }) = found {
        drafts.push(draft_of(variant, at, context));
        words.extend(rest[..span.start].split(is_separator));
        rest = &rest[span.end..];
        found = variant::find(rest).filter(|next| !next.is_only_a_key());
    }
    words.extend(rest.split(is_separator));
    let size = drafts[0].cells.size();
    let has_cells = size.is_some_and(|size| cells_in(&words.join(" ")) >= size * size);
    words.retain(|word| size.is_some() && is_board_word(word, size));
    if has_cells && words.is_empty() {
        out.notes
            .push(Problem::left_out("the cells beside the puzzle are left out").at(at));
    }
    if let ([draft], [] | [_]) = (&mut drafts[..], &words[..]) {
        let source = context.source(&input.buffered()[..end]);
        *draft = labelled(draft.clone(), words.first().copied(), context).with_source(source);
    } else if !words.is_empty() {
        drafts = vec![Draft::error(at, second_board())];
    }
    input.consume_lines(end, lines);
    Some(drafts)
}

fn second_board() -> Problem {
    Problem::misfit("this line has a second puzzle").with_advice("give each a line of its own")
}

/// A board beside a puzzle can only be its label.
fn labelled(draft: Draft, word: Option<&str>, context: Context<'_>) -> Draft {
    let Some(word) = word else { return draft };
    let cells = Cells::of_word(word, draft.at);
    if !cells.is_full() && cells.values() == draft.cells.values() {
        draft
    } else if cells.can_follow(&draft.cells) {
        draft.with_solution(context, || DraftLabel {
            cells,
            text: word.to_owned(),
        })
    } else {
        Draft::error(draft.at, second_board())
    }
}

/// Whether an object is f-puzzles JSON, or SudokuMaker's. Other programs too keep a `grid` of objects.
pub fn is_object(node: &Node) -> bool {
    let named = |name: &str| {
        node.fields()
            .iter()
            .find(|field| &*field.0 == name)
            .map(|field| &field.1)
    };
    let Some(grid) = named("grid") else {
        return named("formatVersion").is_some() && named("puzzle").is_some_and(Node::is_object);
    };
    let mut cells = grid.items().iter().flat_map(Node::items).peekable();
    let is_known = |cell: &Node| {
        cell.fields()
            .iter()
            .all(|field| fpuzzles::CELL_KEYS.contains(&&*field.0))
    };
    (cells.peek().is_some_and(|cell| cell.is_object())
        || (cells.peek().is_some()
            && cells
                .clone()
                .all(|cell| cell.is_object() || is_empty_list(cell))))
        && (node
            .fields()
            .iter()
            .any(|field| fpuzzles::is_rule(&field.0))
            || (named("size").is_some() && cells.all(is_known)))
}

/// Among other text, `{}` is read as this.
fn is_empty_list(node: &Node) -> bool {
    matches!(&node.value, Value::List(items) if items.is_empty())
}

/// The puzzle of such an object.
pub fn of_object(node: &Node, context: Context<'_>) -> Option<Draft> {
    if !is_object(node) || node.is_broken() {
        return None;
    }
    let mut json = json_of(node);
    let rows = json
        .get_mut("grid")
        .and_then(Json::as_array_mut)
        .into_iter()
        .flatten();
    for cell in rows.filter_map(Json::as_array_mut).flatten() {
        if cell.as_array().is_some_and(Vec::is_empty) {
            *cell = Json::Object(Default::default());
        }
    }
    let draft = draft_of(fpuzzles::read(json.as_object()?), node.at, context);
    Some(draft.with_source(context.source_of_object(node)))
}

/// A node has forgotten which of its texts were numbers or flags, and the reader of f-puzzles takes either.
pub fn json_of(node: &Node) -> Json {
    match &node.value {
        Value::Cell(Symbol::Blank(_)) => Json::Null,
        Value::Character(Symbol::EMPTY) => "".into(),
        Value::List(items) => items.iter().map(json_of).collect(),
        Value::Object(fields) => fields
            .iter()
            .map(|(name, node)| (&**name, json_of(node)))
            .collect(),
        _ => node.spelled().into(),
    }
}
