//! Learning a template of free text by trial: readers of its own show where a record ends, and what it leaves in the
//! account.

use super::general::General;
use super::sketch::FirstRecord;
use crate::account::Account;
use crate::context::Context;
use crate::fast_path::FastPath;
use crate::free_form::lines::Rest;
use crate::free_form::scanner::Scanner;
use crate::place::Position;
use crate::template::gap::LONGEST_NUMBER;
use crate::template::known::{BATCH, Terms};
use crate::unwrap::buffer::TextBuffer;

/// Learns the template of the record that `text` starts with, where the scanner is at this rest.
pub fn learn(text: &[u8], rest: Rest, fast: &mut FastPath<'_>) -> Option<()> {
    let FirstRecord {
        mut sketch,
        rows_end,
        end,
        has_next_row,
    } = FirstRecord::of(text)?;
    let context = fast.context();
    let read = |text: &[u8]| first_records(text, rest, context);
    // Grids with nothing between them are held back, but never as many as a batch has.
    let as_run = || has_next_row.then(|| read(&text[..rows_end].repeat(BATCH)))?;
    let (mut account, length) = read(&text[..end]).or_else(as_run)?;
    let run = account.drafts.len();
    sketch.text =
        Some(&text[..(length / run).min(end)]).filter(|text| text.len() * run == length)?;
    sketch.marks.retain(|mark| mark.0.end < length / run);
    let draft = account.drafts.pop_front()?;
    // A title is one whatever its digits are, but not whatever their number.
    let is_alike = |other: Vec<u8>| {
        read(&other).is_some_and(|(found, length)| {
            length == other.len()
                && found.passed_over == account.passed_over
                && matches!(found.drafts.as_slices(), ([only], []) if only.note.is_none()
                    && only.cells.values() == draft.cells.values())
        })
    };
    let numbers = (1..=LONGEST_NUMBER).map(|digits| &[b'1'; LONGEST_NUMBER][..digits]);
    if !numbers
        .filter_map(|number| sketch.with_gaps(number))
        .all(is_alike)
    {
        return None;
    }
    let terms = Terms {
        state: rest.number(),
        form: account.forms.first()?.0,
        run,
        source: match &draft.source[..] {
            [] => |_| Default::default(),
            line if line == last_line(sketch.text) => |text| last_line(text).into(),
            _ => return None,
        },
        passed_over: Vec::from_iter(
            account
                .passed_over
                .iter()
                .filter_map(|at| Some(at.line()? - 1)),
        ),
    };
    fast.learn(&sketch, &draft, Position::new(1, 0), terms)
}

/// What the general readers first find in a text, and in how many bytes, if they are then at the same rest again.
fn first_records(text: &[u8], rest: Rest, context: Context<'_>) -> Option<(Account, usize)> {
    let mut general = General::new(Scanner::resume(TextBuffer::of_bytes(text, 1), rest));
    // Some lines are read otherwise before the first record.
    let mut account = Account {
        records: 1,
        ..Account::default()
    };
    while account.drafts.is_empty() || general.scanner.is_in_list() {
        general.step(context, &mut account).ok()?.then_some(())?;
    }
    let length = text.len() - general.scanner.input.buffered().len();
    (general.scanner.rest() == Some(rest) && account.notes.is_empty()).then_some((account, length))
}

/// The last of some whole lines, with its ending.
pub fn last_line(text: &[u8]) -> &[u8] {
    let before = memchr::memrchr(b'\n', &text[..text.len().saturating_sub(1)]);
    &text[before.map_or(0, |end| end + 1)..]
}
