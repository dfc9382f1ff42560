//! The one board in a field: a string of a table, a value of JSON, or a model's reply.

use super::scanner::{Scanner, Step};
use super::words::{is_board_word, is_separator};
use super::{lists, marks, reply, variants};
use crate::account::Account;
use crate::cells::dialect::Dialect;
use crate::cells::symbol::{Symbol, WrittenCell};
use crate::cells::written::Cells;
use crate::chat::Chat;
use crate::context::Context;
use crate::draft::{Draft, DraftLabel};
use crate::names;
use crate::options::Options;
use crate::place::Position;
use crate::problem::{Problem, ProblemKind, excerpt};
use crate::unwrap::buffer::TextBuffer;
use crate::value::{Node, Parsed, Value};
use crate::variant;
use validoku::Shape;

/// Strings are searched for lists, and those for strings, only so deep.
const DEEPEST: u8 = 3;

/// The board in a string that starts at `at`, or `None` if nothing in it looks like one.
pub fn board_in(text: &str, at: Position, context: Context<'_>) -> Option<Draft> {
    let word = text.trim();
    // No board has fewer characters, nor has a number that a spreadsheet made of one.
    if word.len() < 5 || context.depth >= DEEPEST {
        return None;
    }
    let start = at.plus(text.len() - text.trim_start().len());
    if let Some(draft) = variants::of_field(word, at, context) {
        return Some(draft);
    }
    let is_one_word = !word.contains(is_separator);
    if let Some(cells) = is_one_word
        .then(|| marks::places::of_word(word, start, context))
        .flatten()
    {
        return Some(Draft::new(at, cells));
    }
    let plain = is_one_word && is_board_word(word, context.size);
    if plain
        && (!context.wants_answers()
            || (context.size.is_some_and(|size| size * size == word.len())
                && word.contains(char::is_alphanumeric)))
    {
        return Some(Draft::new(at, Cells::of_word(word, start)));
    }
    let context = context.in_field();
    let draft = if let Some(shape) = context.options.answers {
        last_of(
            drafts_in(&reply::final_answer(text, shape.size()), context),
            context,
        )?
    } else {
        let mut drafts = drafts_in(&reply::without_closed_thoughts(text), context);
        drafts.retain(|draft| !is_identifier(draft.cells.written()));
        match drafts.len() {
            0 | 1 => drafts.pop()?,
            count => task_among(drafts, context).unwrap_or_else(|| several(count, at)),
        }
    };
    let note = draft.note.map(|note| note.at(at.roughly()));
    Some(Draft {
        at,
        cells: draft.cells.moved_to(at.roughly()),
        note,
        ..draft
    })
}

fn several(count: usize, at: Position) -> Draft {
    Draft::error(
        at,
        Problem::misfit(format!(
            "{count} boards in one field, where one was expected"
        )),
    )
}

/// The puzzle of a prompt or a transcript: the last, if each one before it is an example with its solution.
fn task_among(mut drafts: Vec<Draft>, context: Context<'_>) -> Option<Draft> {
    let is_solved = |index: usize| {
        let (clues, next) = (drafts[index].cells.values(), drafts.get(index + 1));
        next.is_some_and(|next| {
            let digits = next.cells.values();
            next.cells.is_full()
                && clues
                    .iter()
                    .zip(digits)
                    .all(|(&clue, digit)| clue == 0 || clue == digit)
        })
    };
    let mut puzzles = (0..drafts.len()).filter(|&index| !drafts[index].cells.is_full());
    let last = puzzles.next_back()?;
    if !puzzles.all(is_solved) || !drafts.iter().all(|draft| draft.cells.is_whole()) {
        return None;
    }
    let solution = is_solved(last).then(|| drafts.remove(last + 1));
    let mut puzzle = drafts.remove(last);
    if !drafts.is_empty() {
        puzzle = puzzle.with_note(Problem::left_out(
            "the last puzzle in the field is read, and its other boards are left out",
        ));
    }
    Some(match solution {
        Some(solution) => puzzle.with_solution(context, || DraftLabel::of_cells(solution.cells)),
        None => puzzle,
    })
}

/// As [`board_in`], for a string that must hold a board.
pub fn required_board_in(text: &str, at: Position, context: Context<'_>) -> Draft {
    board_in(text, at, context).unwrap_or_else(|| no_board_in(text, at))
}

fn no_board_in(text: &str, at: Position) -> Draft {
    if let Some(Err(problem)) = variant::find(text).map(|found| found.variant) {
        return Draft::error(at, problem);
    }
    match text.trim() {
        "" => Draft::error(at, Problem::missing()),
        word if !word.contains(is_separator)
            && word.contains(|c: char| !c.is_alphabetic())
            && word.contains(|c: char| c.is_alphanumeric() || c == '.')
            && !word.starts_with("--") =>
        {
            Draft::new(at, Cells::of_word(word, at))
        }
        words => Draft::error(
            at,
            Problem::not_a_board(format!("no board in {}", excerpt(words))),
        ),
    }
}

/// The one board that a value is, sound or damaged. `None` for several boards, and for what looks like none.
pub fn board_of(node: &Node, nested: bool, context: Context<'_>) -> Option<Draft> {
    match &node.value {
        Value::Text(text) => board_in(text, node.at, context),
        Value::Broken(broken) => {
            let has_cells =
                broken.1.cell_count() >= 12 || !boards_within(&broken.1, context).is_empty();
            has_cells.then(|| Draft::error(node.at, broken.0.clone()))
        }
        Value::Object(_) if variants::is_object(node) => variants::of_object(node, context),
        _ => match Chat::of(node) {
            Some(chat) => board_of_chat(&chat, context).map(|draft| Draft {
                at: node.at,
                ..draft
            }),
            None => lists::board(node, nested, context).map(|cells| Draft::new(node.at, cells)),
        },
    }
}

/// As [`board_of`], for a value that must be a board.
pub fn required_board_of(node: &Node, context: Context<'_>) -> Draft {
    board_of(node, true, context).unwrap_or_else(|| match (&node.value, lists::row(node)) {
        _ if node.is_null() => no_board_in("", node.at),
        (Value::Text(text), _) => no_board_in(text, node.at),
        (Value::Broken(broken), _) => Draft::error(node.at, broken.0.clone()),
        (_, Some(cells)) => Draft::new(node.at, Cells::of_written(cells)),
        _ => match &boards_within(node, context)[..] {
            [only] => only.clone(),
            [.., last] if context.wants_answers() => last.clone(),
            [] => no_board_in(&node.spelled(), node.at.roughly()),
            all => several(all.len(), node.at),
        },
    })
}

/// The label that a value is. Of a conversation, that is the model's last message.
pub fn label_of(node: &Node, context: Context<'_>) -> DraftLabel {
    match Chat::of(node).and_then(|chat| chat.reply) {
        Some(reply) => label_in_reply(reply, context.size.unwrap_or(9), context),
        None => {
            // A worked solution may quote its puzzle first.
            let draft = required_board_of(node, context);
            DraftLabel {
                cells: draft.label.map_or(draft.cells, |label| label.cells),
                text: node.spelled(),
            }
        }
    }
}

fn label_in_reply(reply: &Node, size: usize, context: Context<'_>) -> DraftLabel {
    let options = Options {
        answers: Shape::of_any_size(size).ok(),
        ..context.options.clone()
    };
    let context = Context {
        options: &options,
        size: Some(size),
        ..context
    };
    DraftLabel {
        cells: required_board_of(reply, context).cells,
        text: reply.spelled(),
    }
}

/// A conversation's puzzle is the last one that was put to the model, and its label is the model's reply.
fn board_of_chat(chat: &Chat<'_>, context: Context<'_>) -> Option<Draft> {
    if context.wants_answers() {
        return board_of(chat.reply?, false, context);
    }
    let mut puzzles = Vec::from_iter(
        chat.prompts
            .iter()
            .filter_map(|prompt| board_of(prompt, false, context)),
    );
    let Some(mut puzzle) = puzzles.pop() else {
        let note =
            Problem::ambiguous("no board is found in the prompt, so the model's reply is read");
        let reply = board_of(chat.reply?, false, context)?;
        return Some(if chat.prompts.is_empty() {
            reply
        } else {
            reply.with_note(note)
        });
    };
    if puzzles
        .iter()
        .any(|earlier| earlier.cells.values() != puzzle.cells.values())
    {
        puzzle.note = Some(Problem::left_out(
            "the boards of a conversation's earlier messages are left out",
        ));
    }
    let size = puzzle.cells.values().len().isqrt();
    Some(match chat.reply {
        Some(reply) => puzzle.with_solution(context, || label_in_reply(reply, size, context)),
        None => puzzle,
    })
}

/// The boards anywhere in a value. Where an object names its puzzle and its solution, only the one that is wanted.
pub fn boards_within(node: &Node, context: Context<'_>) -> Vec<Draft> {
    if let Some(draft) = board_of(node, false, context) {
        return vec![draft];
    }
    let fields = node
        .fields()
        .iter()
        .filter(|field| !(context.wants_answers() && names::is_thinking_name(&field.0)))
        .map(|(name, node)| (names::is_label_name(name), boards_within(node, context)));
    let (wanted, others): (Vec<_>, Vec<_>) =
        fields.partition(|field| field.0 == context.wants_answers() && !field.1.is_empty());
    let fields = if wanted.is_empty() { others } else { wanted };
    let items = node
        .items()
        .iter()
        .flat_map(|item| boards_within(item, context));
    fields
        .into_iter()
        .flat_map(|field| field.1)
        .chain(items)
        .collect()
}

/// Whether the cells are too few for a board, or are a long number such as a time.
fn is_identifier(cells: &[WrittenCell]) -> bool {
    let number = cells
        .iter()
        .all(|cell| matches!(cell.symbol, Symbol::Number(_)))
        && cells.iter().any(|cell| cell.symbol.value() > 5);
    (1..=13).contains(&cells.len()) || (number && cells.len() < 20)
}

/// The last sound board, or else the last attempt at one, which says what is wrong. A rule of dashes is neither.
fn last_of(mut drafts: Vec<Draft>, context: Context<'_>) -> Option<Draft> {
    let is_dash =
        |cell: &WrittenCell| matches!(cell.symbol, Symbol::Blank('-' | '_' | '*' | '–' | '—'));
    drafts.retain(|draft| {
        draft.cells.written().is_empty() || !draft.cells.written().iter().all(is_dash)
    });
    let sound = |draft: &Draft| {
        context
            .size
            .is_some_and(|size| Dialect::digits_of(&draft.cells, size, context.options).is_some())
    };
    // A line of dots may be an empty board, but not after a real attempt.
    let has_digit = |draft: &Draft| draft.cells.values().iter().any(|&value| value != 0);
    let last = (drafts
        .iter()
        .rposition(|draft| has_digit(draft) && sound(draft)))
    .or_else(|| drafts.iter().rposition(sound))
    .or(drafts.len().checked_sub(1))?;
    Some(drafts.swap_remove(last))
}

/// Every record in text that is in memory. What would end the reading of a file is one more flawed record here.
pub fn drafts_in(text: &str, context: Context<'_>) -> Vec<Draft> {
    // A cell of a workbook has this in place of each line break.
    let text = text.replace('\u{2028}', "\n");
    let (mut scanner, mut found) = (
        Scanner::new(TextBuffer::of_bytes(text.as_bytes(), 1)),
        Account::default(),
    );
    loop {
        match scanner.step(context, &mut found) {
            Ok(Step::More) => {}
            Ok(Step::Value(Parsed::Whole(node) | Parsed::Piece(node), _)) => {
                found.drafts.extend(boards_within(&node, context))
            }
            Ok(Step::Value(Parsed::Opening(..), _)) => {}
            Ok(Step::Value(Parsed::Unclosed(open), _)) => {
                found.drafts.extend(
                    open.iter()
                        .filter(|_| context.wants_answers())
                        .flat_map(|node| boards_within(node, context))
                        .filter(|draft| draft.cells.is_whole()),
                );
                let has_cells = |node: &Node| {
                    node.cell_count() >= 4 || !boards_within(node, context).is_empty()
                };
                found.drafts.extend(
                    open.iter()
                        .any(has_cells)
                        .then(|| Draft::error(open[0].at, Problem::unclosed())),
                );
            }
            Ok(Step::End) => break,
            Err(problem) if problem.kind() == ProblemKind::Interrupted => return Vec::new(),
            Err(problem) => {
                scanner.flush(context, &mut found);
                found
                    .drafts
                    .push_back(Draft::error(Position::default(), problem));
                // Text in memory has no read to fail.
                let _ = scanner.input.skip_line();
            }
        }
    }
    scanner.flush(context, &mut found);
    found.drafts.into()
}
