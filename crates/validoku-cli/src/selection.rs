//! `--select`: passing records through as they came in.

use crate::answer_writer::AnswerWriter;
use validoku_formats::internal::{Label, Target, write_puzzle};

/// Writes the wanted records of a batch. `is_wanted` gets a board's index, or `None` for a record that is no board.
pub fn write(writer: &mut AnswerWriter, is_wanted: impl Fn(Option<usize>) -> bool) {
    let chunk = &writer.batch.chunk;
    for record in chunk.records() {
        if let Err(error) = record.board {
            writer.error(record, error);
        }
        if !is_wanted(record.board.ok()) {
            continue;
        }
        match (record.source, record.board) {
            (Some(line), _) => writer.buffer.out.extend_from_slice(line),
            (None, Ok(index)) => {
                let puzzle = chunk.own_puzzle(index);
                let target = if chunk.has_own_rules(index) {
                    Target::Fpuzzles
                } else if puzzle.has_marks() {
                    Target::Marks
                } else {
                    Target::Line
                };
                write_puzzle(
                    &mut writer.buffer.out,
                    target,
                    false,
                    &puzzle,
                    Label::Absent,
                );
            }
            // A damaged grid has no one-line form, so its message stands alone.
            (None, Err(_)) => continue,
        }
        if !matches!(writer.buffer.out.last(), Some(b'\n' | b'\r')) {
            writer.buffer.out.push(b'\n');
        }
    }
}
