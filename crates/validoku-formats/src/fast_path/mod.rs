//! The fast path: records in the standard symbols go from the buffer to the chunk without becoming drafts.
//!
//! It takes only what the general readers would read as the same board, and leaves them the first line in doubt.

pub mod alike;

use crate::account::Account;
use crate::cells::dialect::Dialect;
use crate::chunk::Chunk;
use crate::context::Context;
use crate::options::Options;
use crate::place::Position;
use crate::template::known::Templates;
use crate::unwrap::buffer::TextBuffer;
use validoku::Shape;

/// A chunk to fill, for an input whose size and symbols are settled.
pub struct FastPath<'a> {
    pub chunk: &'a mut Chunk,
    pub max_records: usize,
    pub shape: Shape,
    /// Text is taken only if it is in the standard symbols.
    pub dialect: Dialect,
    pub options: &'a Options,
    pub account: &'a mut Account,
    pub templates: &'a mut Templates,
}

/// The fields of one line. Their symbols are not checked yet.
#[derive(Clone, Copy)]
pub struct Fields<'a> {
    /// The whole line, with its ending.
    pub line: &'a [u8],
    pub board: &'a [u8],
    pub label: Option<&'a [u8]>,
}

/// Whether every byte passes a test. It does not stop early, so that it vectorises.
#[inline]
pub fn all(bytes: &[u8], test: impl Fn(u8) -> bool) -> bool {
    let block = |block: &[u8; 16]| {
        block
            .iter()
            .fold(0, |failed, &byte| failed | u8::from(!test(byte)))
    };
    match bytes.last_chunk() {
        Some(last) => {
            bytes
                .as_chunks()
                .0
                .iter()
                .fold(block(last), |failed, next| failed | block(next))
                == 0
        }
        None => bytes.iter().all(|&byte| test(byte)),
    }
}

/// Whether every byte is a digit in the standard symbols, as in a solution.
#[inline]
pub fn is_full(text: &[u8]) -> bool {
    all(text, |byte| {
        byte.wrapping_sub(b'1') < 9 || byte.wrapping_sub(b'A') < 16
    })
}

/// The length of the line ending that `text` starts with. A carriage return that ends the buffer is not one yet.
#[inline]
pub fn line_ending(text: &[u8]) -> Option<usize> {
    match text {
        [b'\r', b'\n', ..] => Some(2),
        [b'\n', ..] | [b'\r', _, ..] => Some(1),
        _ => None,
    }
}

impl<'f> FastPath<'f> {
    /// What the general readers know at this point.
    pub fn context(&self) -> Context<'f> {
        Context {
            size: Some(self.shape.size()),
            ..Context::new(self.options)
        }
    }

    pub fn room(&self) -> usize {
        self.chunk.room(self.max_records)
    }

    /// Takes lines that are a board and nothing else. They have one length, so there is no need to search them.
    pub fn take_bare_lines(&mut self, input: &mut TextBuffer) {
        let (text, cells) = (input.buffered(), self.shape.cell_count());
        let ending = match text.get(cells..).filter(|_| self.dialect.is_standard()) {
            Some([b'\n', ..]) => 1,
            Some([b'\r', b'\n', ..]) => 2,
            _ => return,
        };
        let lines = text.chunks_exact(cells + ending).take(self.room());
        let (first, before) = (self.chunk.len(), self.chunk.boards().len());
        let boards = self.chunk.boards_mut(self.shape);
        // The line that ends the run is reported by the general reader.
        let _ = if ending == 1 {
            boards.extend_from_lines(lines.clone().map_while(|line| line.strip_suffix(b"\n")))
        } else {
            boards.extend_from_lines(lines.clone().map_while(|line| line.strip_suffix(b"\r\n")))
        };
        let count = boards.len() - before;
        self.note_lines(first, input.line(), lines.take(count));
        input.consume_lines(count * (cells + ending), count);
    }

    /// Takes lines for as long as `split` finds the fields of the one that its text starts with.
    pub fn take_lines(
        &mut self,
        input: &mut TextBuffer,
        split: impl Fn(&[u8]) -> Option<Fields<'_>>,
    ) {
        // Runs start short, so that a file in which few lines suit is not split many times over.
        let mut run_length = 1;
        loop {
            let mut rest = input.buffered();
            let next = || split(rest).inspect(|fields| rest = &rest[fields.line.len()..]);
            let wanted = run_length.min(self.room());
            let mut run = Vec::with_capacity(wanted);
            run.extend(std::iter::from_fn(next).take(wanted));
            let first = self.chunk.len();
            let count = self.take(run.iter().map(|fields| (fields.board, fields.label)));
            let lines = run[..count].iter().map(|fields| fields.line);
            self.note_lines(first, input.line(), lines.clone());
            input.consume_lines(lines.map(<[u8]>::len).sum(), count);
            if count < run_length {
                return;
            }
            run_length = (run_length * 8).min(256);
        }
    }

    /// Takes boards with their labels up to the first that needs the general readers, and tells how many that was.
    pub fn take<'a>(
        &mut self,
        records: impl Iterator<Item = (&'a [u8], Option<&'a [u8]>)> + Clone,
    ) -> usize {
        let before = self.chunk.boards().len();
        let labelled = records
            .clone()
            .next()
            .is_some_and(|record| record.1.is_some());
        let standard = self.dialect.is_standard();
        let records = records.take_while(|record| standard && record.1.is_some() == labelled);
        let boards = self.chunk.boards_mut(self.shape);
        let _ = boards.extend_from_lines(records.clone().map(|record| record.0));
        let mut after = boards.len();
        if labelled && after > before {
            let labels = self.chunk.labels_from(before);
            let _ = labels
                .extend_from_lines(records.take(after - before).filter_map(|record| record.1));
            after = labels.len();
            self.chunk.boards_mut(self.shape).truncate(after);
        }
        after - before
    }

    fn note_lines<'a>(
        &mut self,
        first: usize,
        line: u64,
        lines: impl ExactSizeIterator<Item = &'a [u8]>,
    ) {
        if lines.len() > 0 {
            self.chunk.set_position(first, Position::new(line, 0));
        }
        if self.options.source {
            (first..)
                .zip(lines)
                .for_each(|(index, line)| self.chunk.set_source(index, line));
        }
    }
}
