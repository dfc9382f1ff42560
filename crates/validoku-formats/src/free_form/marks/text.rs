//! Finding pencil marks among the lines of a text. They are read ahead, since any one line may pass for plain cells.

use super::{grid, places, spread, squares};
use crate::account::Form;
use crate::context::Context;
use crate::draft::Draft;
use crate::limits::RECORD_BYTES;
use crate::unwrap::buffer::{LineSpan, TextBuffer, decode};

/// Takes the board of pencil marks that starts on the present line, if one does. `may_open` is false amid a plain grid.
pub fn take(
    input: &mut TextBuffer,
    span: LineSpan,
    line: &str,
    may_open: bool,
    context: Context<'_>,
) -> Option<(Form, Draft)> {
    if context.wants_answers() || span.is_too_long() || line.trim().is_empty() {
        return None;
    }
    let (at, mut spans) = (input.position().with_column(1), vec![span]);
    let mut lines = |number: usize, wait: bool| {
        while spans.len() <= number {
            let offset = spans.last()?.next;
            // A read that fails here fails again when its line is due.
            let next = if wait {
                input.line_at(offset).ok()?
            } else {
                input.arrived_line_at(offset)
            };
            spans.push(next.filter(|next| next.end <= RECORD_BYTES && !next.is_too_long())?);
        }
        Some(decode(input.text(spans[number])).into_owned())
    };
    let word = line.trim();
    let alone = (!word.contains(|c: char| c != '.' && !c.is_alphanumeric()))
        .then(|| places::of_word(word, at.plus(line.len() - line.trim_start().len()), context));
    let (draft, taken) = (alone.flatten().map(|cells| (cells, 1)))
        .or_else(|| may_open.then(|| spread::read(line, &mut lines, at, context))?)
        .or_else(|| may_open.then(|| squares::read(line, &mut lines, at))?)
        .map(|(cells, taken)| (Draft::new(at.whole_line(), cells), taken))
        .or_else(|| grid::read(line, &mut lines, at, may_open, context))?;
    let end = spans[taken - 1].next;
    let (form, source) = match taken {
        1 => (Form::Line, context.source(&input.buffered()[..end])),
        _ => (Form::Grid, Vec::new()),
    };
    input.consume_lines(end, taken);
    Some((form, draft.with_source(source)))
}
