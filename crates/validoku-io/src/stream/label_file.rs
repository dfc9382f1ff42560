//! Labels that have a file of their own: record k for record k.

use super::batch::Batch;
use super::input::Input;
use super::inputs::Inputs;
use super::pace::Effort;
use super::workers::Workers;
use std::collections::VecDeque;
use std::sync::Arc;
use validoku_formats::internal::{AnswerSource, Label, Options, Record};
use validoku_formats::{Problem, ProblemKind};
use validoku_report::wording::counted;

pub(super) struct LabelFile {
    input: Arc<Input>,
    labels: Inputs,
    latest: Batch,
    /// What is to be said of this file, as batches with no records, so that it comes under this file's name.
    messages: VecDeque<Batch>,
    records: u64,
    labels_read: u64,
    /// Whether the file is out of use: it is done with, or an error has made its count meaningless.
    is_closed: bool,
}

impl LabelFile {
    /// The file that the options name, if its labels are wanted.
    pub fn of(options: &Options, boards_take_stdin: bool, workers: &Workers) -> Option<Self> {
        let input = Input::at(options.label_file.as_ref().filter(|_| options.labels)?);
        // The layout, the column and the sheet of the boards say nothing about this file.
        let options = Options {
            format: None,
            sheet: None,
            column: options.label_column.clone(),
            answer_source: AnswerSource::Solutions,
            source: true,
            ..options.without_labels()
        };
        let mut file = Self {
            labels: Inputs::new([input.clone()], options, Effort::Scan, workers),
            input: Arc::new(input),
            latest: Batch::default(),
            messages: VecDeque::new(),
            records: 0,
            labels_read: 0,
            is_closed: false,
        };
        if boards_take_stdin && *file.input == Input::Stdin {
            let cause = "only one of the boards and their solutions can be standard input";
            file.fail(file.input.clone(), Problem::new(ProblemKind::Misfit, cause));
        }
        Some(file)
    }

    /// Gives the batch's boards their labels.
    pub fn attach_to(&mut self, batch: &mut Batch) {
        let mut done = 0;
        self.records += batch.chunk.len() as u64;
        while done < batch.chunk.len() && !self.is_closed {
            self.labels.expect_answers(&batch.chunk);
            if !self.read(batch.chunk.len() - done) {
                return;
            }
            if let Some(problem) = self.latest.unlike(&batch.chunk) {
                return self.fail(self.latest.input.clone(), problem);
            }
            for label in self.latest.chunk.records() {
                if let Ok(board) = batch.chunk.record(done).board {
                    attach(label, &self.latest, board, batch);
                }
                done += 1;
            }
        }
    }

    /// Checks, after the last board, that there were as many labels.
    pub fn finish(&mut self) {
        while self.records > 0 && !self.is_closed && self.read(usize::MAX) {}
        if !self.is_closed && self.labels_read != self.records {
            let cause = format!(
                "{} for {}; each needs one, in the same order",
                counted(self.labels_read, "solution"),
                counted(self.records, "puzzle")
            );
            self.fail(self.input.clone(), Problem::new(ProblemKind::Misfit, cause));
        }
        self.is_closed = true;
    }

    pub fn next_message(&mut self) -> Option<Batch> {
        self.messages.pop_front()
    }

    fn read(&mut self, most: usize) -> bool {
        if !self.labels.read(&mut self.latest, most) {
            return false;
        }
        self.labels_read += self.latest.chunk.len() as u64;
        if !(self.latest.errors.is_empty() && self.latest.notes.is_empty()) {
            self.is_closed |= self.latest.chunk.is_empty() && !self.latest.errors.is_empty();
            self.messages.push_back(Batch {
                input: self.latest.input.clone(),
                errors: std::mem::take(&mut self.latest.errors),
                notes: std::mem::take(&mut self.latest.notes),
                ..Batch::default()
            });
        }
        true
    }

    fn fail(&mut self, input: Arc<Input>, problem: Problem) {
        self.is_closed = true;
        self.messages.push_back(Batch {
            input,
            errors: vec![problem],
            ..Batch::default()
        });
    }
}

fn attach(label: Record, labels: &Batch, board: usize, batch: &mut Batch) {
    match label.board {
        Ok(index) => {
            let boards = labels.chunk.boards();
            let cells = boards.shape().cell_count();
            let digits = &boards.digits()[index * cells..][..cells];
            batch.chunk.set_label(board, Label::Digits(digits));
        }
        Err(problem) if problem.is_missing() => {}
        Err(problem) => {
            let line = label.source.map(String::from_utf8_lossy);
            let text = line.as_deref().map_or(problem.cause(), str::trim);
            batch.chunk.set_label(board, Label::Damaged(text));
        }
    }
}
