//! Files, folders, standard input and text in place, read one after another as a single run of batches.

use super::batch::Batch;
use super::input::Input;
use super::label_file::LabelFile;
use super::pace::{Effort, Lap, Pace};
use super::workers::{BatchProducer, Workers};
use std::collections::VecDeque;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use validoku_formats::internal::{Chunk, ChunkReader, Notes, Options};
use validoku_formats::{Problem, ProblemKind};

const MOST_EMPTY_AHEAD: usize = 64;

/// Inputs in turn, each opened when it is reached. One that fails does not keep the next from being read.
pub struct Inputs {
    waiting: VecDeque<Input>,
    options: Options,
    first_pace: Pace,
    current: Option<Current>,
    folder: Option<Folder>,
    ahead: VecDeque<Batch>,
    labels: Option<Box<LabelFile>>,
    records_in_earlier_files: u64,
    /// Whether these are answers to puzzles that may differ in size within a file.
    follows_shapes: bool,
}

struct Current {
    input: Arc<Input>,
    reader: ChunkReader,
    pace: Pace,
    /// The header of the latest batch.
    header: Vec<u8>,
    bytes_read: u64,
    records: u64,
}

/// The folder that is being read.
struct Folder {
    input: Arc<Input>,
    files: VecDeque<(PathBuf, Option<io::Error>)>,
    records: u64,
    /// Whether any file has had a record or an error.
    has_reported: bool,
    /// The files that are not text, and the first of them.
    unread: Notes,
    first_unread: Option<Arc<Input>>,
}

impl Inputs {
    /// Batches will be sized for these workers and this effort.
    pub fn new(
        inputs: impl IntoIterator<Item = Input>,
        options: Options,
        effort: Effort,
        workers: &Workers,
    ) -> Self {
        let waiting: VecDeque<Input> = inputs.into_iter().collect();
        let reads_stdin = waiting.contains(&Input::Stdin);
        Self {
            waiting,
            labels: LabelFile::of(&options, reads_stdin, workers).map(Box::new),
            options: Options {
                labels: options.labels && options.label_file.is_none(),
                interrupt: Some(workers.stop_flag()),
                ..options
            },
            first_pace: Pace::new(effort, workers),
            current: None,
            folder: None,
            ahead: VecDeque::new(),
            records_in_earlier_files: 0,
            follows_shapes: false,
        }
    }

    /// Reads ahead to the first `records` records, or to the end, and shows them. They are still handed out.
    pub fn peek(&mut self, records: usize) -> impl Iterator<Item = &Batch> {
        self.peek_for(records, |_| false);
        self.ahead.iter()
    }

    /// As [`peek`](Self::peek), but reads no further than the first batch that is `wanted`, and shows only that.
    pub fn peek_for(&mut self, records: usize, wanted: impl Fn(&Batch) -> bool) -> Option<&Batch> {
        let mut seen: usize = self.ahead.iter().map(|batch| batch.chunk.len()).sum();
        // Under `strict`, a file of prose has an error for each line, and no record to end the wait.
        while seen < records
            && self.ahead.len() < records + MOST_EMPTY_AHEAD
            && !self.ahead.back().is_some_and(&wanted)
        {
            let mut batch = Batch::default();
            if !self.read(&mut batch, records - seen) {
                break;
            }
            seen += batch.chunk.len();
            self.ahead.push_back(batch);
        }
        self.ahead.iter().find(|batch| wanted(batch))
    }

    /// The number of records, exact if it is under `most`. They are still handed out.
    pub fn count_up_to(&mut self, most: usize) -> usize {
        self.peek(most).map(|batch| batch.chunk.len()).sum()
    }

    /// Whether all that there is has been read.
    pub fn has_ended(&self) -> bool {
        self.current.is_none() && self.folder.is_none() && self.waiting.is_empty()
    }

    /// Whether a file has yet to be opened.
    pub fn has_unopened(&self) -> bool {
        !self.waiting.is_empty()
            || self
                .folder
                .as_ref()
                .is_some_and(|folder| !folder.files.is_empty())
    }

    /// Reads the files, members and sheets that are yet to be opened as answers to puzzles like these.
    ///
    /// Where puzzles state their own shapes, which may differ within a file, that holds from the next record on.
    pub(crate) fn expect_answers(&mut self, puzzles: &Chunk) {
        let shape = puzzles.boards().shape();
        self.options.answers = Some(shape);
        self.follows_shapes |= puzzles.has_own_shapes();
        match &mut self.current {
            Some(current) if self.follows_shapes => current.reader.switch_answers(shape),
            Some(current) => current.reader.expect_answers(shape),
            None => {}
        }
    }

    /// Refills `batch` with no more than `most` records, or gives `false` at the end of the last input.
    pub(crate) fn read(&mut self, batch: &mut Batch, most: usize) -> bool {
        let Some(mut labels) = self.labels.take() else {
            return self.read_records(batch, most);
        };
        let mut message = labels.next_message();
        let has_records = message.is_none() && self.read_records(batch, most);
        if has_records {
            labels.attach_to(batch);
        } else if message.is_none() {
            labels.finish();
            message = labels.next_message();
        }
        self.labels = Some(labels);
        message.map(|message| *batch = message).is_some() || has_records
    }

    fn read_records(&mut self, batch: &mut Batch, most: usize) -> bool {
        batch.errors.clear();
        batch.notes.clear();
        loop {
            let problem = match self
                .current
                .as_mut()
                .map(|current| current.read(batch, most, &self.options))
            {
                Some(Ok(true)) => {
                    batch.records_before = self.folder.as_ref().map(|folder| folder.records);
                    batch.records_in_earlier_files = self.records_in_earlier_files;
                    return true;
                }
                Some(Err(problem)) => problem,
                _ => match self.open_next(batch) {
                    Ok(true) if batch.notes.is_empty() => continue,
                    Ok(found) => return found,
                    Err(problem) => problem,
                },
            };
            let (notes, errors) = match self.unless_passed_over(problem, &batch.input) {
                Ok(None) => continue,
                Ok(Some(note)) if !self.options.strict => (vec![note], Vec::new()),
                Ok(Some(error)) | Err(error) => (Vec::new(), vec![error]),
            };
            *batch = Batch {
                input: batch.input.clone(),
                errors,
                notes,
                ..Batch::default()
            };
            return true;
        }
    }

    /// Ends the current file and moves on, or gives `false` after the last. The end of a folder may have a note.
    fn open_next(&mut self, batch: &mut Batch) -> Result<bool, Problem> {
        let records = self.current.take().map_or(0, |current| current.records);
        self.records_in_earlier_files += records;
        let (input, error) = match &mut self.folder {
            Some(folder) => {
                folder.records += records;
                let Some((path, error)) = folder.files.pop_front() else {
                    if let Some(first) = folder.first_unread.take() {
                        *batch = Batch {
                            input: first,
                            notes: folder.unread.take(true),
                            ..Batch::default()
                        };
                        return Ok(true);
                    }
                    batch.input = folder.input.clone();
                    let is_empty = self
                        .folder
                        .take()
                        .is_some_and(|folder| folder.records == 0 && !folder.has_reported);
                    return if is_empty {
                        Err(Problem::no_board())
                    } else {
                        Ok(true)
                    };
                };
                (Input::File(path), error)
            }
            None => match self.waiting.pop_front() {
                Some(input) => (input, None),
                None => return Ok(false),
            },
        };
        batch.input = Arc::new(input);
        error.map_or(Ok(()), Err)?;
        match batch.input.files_within() {
            Some(files) => {
                let (input, files) = (batch.input.clone(), files.collect());
                self.folder = Some(Folder {
                    input,
                    files,
                    records: 0,
                    has_reported: false,
                    unread: Notes::default(),
                    first_unread: None,
                });
            }
            None => {
                let (input, reader) = (batch.input.clone(), batch.input.open(&self.options)?);
                self.current = Some(Current {
                    input,
                    reader,
                    pace: self.first_pace,
                    header: Vec::new(),
                    bytes_read: 0,
                    records: 0,
                });
            }
        }
        Ok(true)
    }

    /// In a folder, a file that has no board or is not text may get only a note, or nothing.
    fn unless_passed_over(
        &mut self,
        problem: Problem,
        input: &Arc<Input>,
    ) -> Result<Option<Problem>, Problem> {
        let (Some(folder), Input::File(path)) = (&mut self.folder, &**input) else {
            return Err(problem);
        };
        let verdict = match problem.kind() {
            ProblemKind::NoBoard => {
                problem.among_others(&path.file_name().unwrap_or_default().to_string_lossy())
            }
            ProblemKind::NotText if !self.options.strict => {
                folder.first_unread.get_or_insert_with(|| input.clone());
                folder.unread.add(Problem::new(ProblemKind::NotText, "this file is neither text nor data in a format that is read, and is passed over"), &self.options);
                Ok(None)
            }
            _ => Err(problem),
        };
        folder.has_reported |= verdict.is_err();
        verdict
    }
}

impl BatchProducer for Inputs {
    type Batch = Batch;

    fn refill(&mut self, batch: &mut Batch, lap: Option<Lap>) -> bool {
        if let (Some(current), Some(lap)) = (&mut self.current, lap)
            && Arc::ptr_eq(&current.input, &batch.input)
        {
            current.pace.learn_time(batch.chunk.len(), lap);
        }
        match self.ahead.pop_front() {
            Some(ahead) => {
                *batch = ahead;
                true
            }
            None => self.read(batch, usize::MAX),
        }
    }

    fn is_quick(&self) -> bool {
        self.first_pace.effort() == Effort::Scan
    }
}

impl Current {
    fn read(&mut self, batch: &mut Batch, most: usize, options: &Options) -> Result<bool, Problem> {
        batch.input = self.input.clone();
        let records = self.pace.records().min(most);
        let found = self.reader.read_chunk(&mut batch.chunk, records)?;
        if let Some(shape) = self.reader.shape() {
            self.pace.learn_shape(shape);
        }
        if batch.chunk.has_rules() {
            self.pace.learn_of_rules();
        }
        self.pace
            .learn_text(batch.chunk.len(), batch.chunk.text_bytes());
        batch.alphabet = self.reader.alphabet();
        batch.header.clear();
        if options.source && !batch.chunk.is_empty() && self.header != self.reader.header() {
            self.header = self.reader.header().to_vec();
            batch.header.clone_from(&self.header);
        }
        self.records += batch.chunk.len() as u64;
        let said = if options.strict {
            &mut batch.errors
        } else {
            &mut batch.notes
        };
        said.extend_from_slice(batch.chunk.notes());
        let before = std::mem::replace(&mut self.bytes_read, self.reader.bytes_read());
        batch.bytes = self.bytes_read.saturating_sub(before);
        Ok(found)
    }
}
