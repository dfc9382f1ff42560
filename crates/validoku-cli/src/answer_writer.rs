//! Answering the records of one batch, in the ways that subcommands share.

use crate::flags::Output;
use crate::messages;
use crate::output_buffer::OutputBuffer;
use serde::Serialize;
use std::borrow::Cow;
use std::fmt::Display;
use validoku::{Budget, Puzzle};
use validoku_formats::internal::Record;
use validoku_formats::{Problem, ProblemKind};
use validoku_io::stream::{Batch, Flush, Stopped};
use validoku_report::RecordVerdict;
use validoku_report::answer::ErrorAnswer;
use validoku_report::draw::Picture;
use validoku_report::wording;

/// How a run presents its answers.
#[derive(Clone, Copy)]
pub struct Style {
    pub output: Output,
    /// Whether the output is text about one board, with no other to tell it from.
    pub single: bool,
    /// Whether a record's lines in `plain` end with an empty one.
    pub blocks: bool,
    pub terminal: bool,
    pub colour: bool,
}

/// Writes a batch's answers to its output buffer.
pub struct AnswerWriter<'a> {
    pub batch: &'a Batch,
    pub buffer: &'a mut OutputBuffer,
    pub style: Style,
    /// The bound on each search.
    pub budget: &'a Budget,
    pub flush: Flush<'a, OutputBuffer>,
    pub most_bytes: usize,
}

impl<'a> AnswerWriter<'a> {
    /// Answers each record in order: a board by `answer`, which gets its index in the chunk, and any other as `error`.
    pub fn each_board(
        &mut self,
        mut answer: impl FnMut(&mut Self, Record, usize) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let batch = self.batch;
        batch.chunk.records().try_for_each(|record| {
            match record.board {
                Ok(index) => answer(self, record, index)?,
                Err(error) => self.error(record, error),
            }
            self.make_room()
        })
    }

    /// Counts and reports a record that has no answer.
    pub fn error(&mut self, record: Record, error: &Problem) {
        self.buffer.tally.add(RecordVerdict::Error);
        self.buffer
            .complain_of_record(&self.batch.input, record, error);
        match self.style.output {
            Output::Text => {}
            Output::Plain if self.style.blocks => self.buffer.line("error\n"),
            Output::Plain => self.buffer.line("error"),
            Output::Json => self.json(record, &ErrorAnswer::new(&messages::wording(error))),
        }
    }

    /// As [`error`](Self::error), for a board that was read but does not suit the run.
    pub fn refuse(&mut self, record: Record, message: String) {
        self.error(
            record,
            &Problem::new(ProblemKind::Misfit, message).with_place(record.place()),
        );
    }

    /// Whether the output has outgrown its share of memory.
    pub fn is_full(&self) -> bool {
        self.buffer.out.len() >= self.most_bytes
    }

    /// Delivers the output so far if the buffer is full.
    pub fn make_room(&mut self) -> Result<(), Stopped> {
        if !self.is_full() {
            return Ok(());
        }
        (self.flush)(self.buffer)
    }

    /// The puzzle with an index that [`each_board`](Self::each_board) gave. Questions go to it or to the chunk.
    pub fn puzzle(&self, index: usize) -> Cow<'a, Puzzle> {
        self.batch.chunk.puzzle(index)
    }

    /// Writes a record's answer as a line of JSON.
    pub fn json(&mut self, record: Record, answer: &impl Serialize) {
        self.buffer.json_answer(&self.batch.input, record, answer);
    }

    /// Writes `FILE:LINE: verdict: reason`, or for a single board a sentence.
    pub fn say(&mut self, record: Record, verdict: RecordVerdict, reason: impl Display) {
        let colour = self.style.colour;
        if self.style.single {
            return self
                .buffer
                .line(&wording::sentence(verdict, reason, colour));
        }
        let place = messages::place_of(&self.batch.input, record);
        let word = wording::painted(verdict, colour);
        writeln!(self.buffer, "{place}: {word}: {reason}");
    }

    /// As [`say`](Self::say), with the reason that needs no further search.
    pub fn say_verdict(&mut self, record: Record, index: usize, verdict: RecordVerdict) {
        self.say(record, verdict, self.reason(&self.puzzle(index), verdict));
    }

    /// Says how many solutions a board has, or that it has `more` than that.
    pub fn say_count(&mut self, record: Record, verdict: RecordVerdict, count: u64, more: bool) {
        let solutions = wording::solution_count(count, more);
        if self.style.single {
            writeln!(self.buffer, "The board has {solutions}.");
        } else {
            self.say(record, verdict, solutions);
        }
    }

    /// What a verdict means for this board, with the flag that would settle an unknown one.
    pub fn reason(&self, puzzle: &Puzzle, verdict: RecordVerdict) -> String {
        let reason = wording::reason(verdict, puzzle, &|digit| self.batch.alphabet.spell(digit));
        match verdict {
            RecordVerdict::Unknown => reason + "; raise --timeout",
            _ => reason,
        }
    }

    /// Draws a grid in the input's own symbols.
    pub fn draw(&mut self, picture: &Picture) {
        let alphabet = self.batch.alphabet;
        let grid = picture.to_terminal(&|digit| alphabet.spell(digit), self.style.colour);
        self.buffer.out.extend_from_slice(grid.as_bytes());
    }

    /// Writes a verdict a line, given that of each board.
    pub fn write_verdicts(&mut self, verdicts: &[RecordVerdict]) -> Result<(), Stopped> {
        if self.batch.chunk.has_errors() {
            return self.each_board(|writer, _, index| {
                writer.buffer.line(verdicts[index].as_str());
                Ok(())
            });
        }
        // Copying a whole slot and stepping back is a single store, where a copy of the word's length is a call.
        const SLOT: usize = 16;
        let slots = RecordVerdict::ALL.map(|verdict| {
            let (mut slot, word) = ([b'\n'; SLOT], verdict.as_str().as_bytes());
            slot[..word.len()].copy_from_slice(word);
            (slot, word.len() + 1)
        });
        let mut lines = [0; 256 * SLOT];
        for run in verdicts.chunks(lines.len() / SLOT) {
            let mut end = 0;
            for &verdict in run {
                let (slot, length) = &slots[verdict as usize];
                lines[end..end + SLOT].copy_from_slice(slot);
                end += length;
            }
            self.buffer.out.extend_from_slice(&lines[..end]);
        }
        Ok(())
    }
}
