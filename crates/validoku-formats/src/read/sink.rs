//! Where drafts wait until the size and the alphabet are settled, and then become the records of a chunk.

use super::cell::{Mark, Symbol};
use super::dialect::Dialect;
use super::draft::{
    BEYOND_ROW, Cells, Context, Draft, DraftLabel, RECORD_LIMIT, is_size, most_common, size_of,
};
use super::{Chunk, Encoding, ReadError, ReadOptions, RecordError, numbers};
use std::collections::VecDeque;
use validoku::Shape;

/// The most records held back while the first ones leave doubt.
const SURVEY: usize = 64;

pub struct Sink {
    options: ReadOptions,
    queue: VecDeque<Draft>,
    size: Option<usize>,
    settled: Option<(Dialect, Shape)>,
    /// How many drafts have been looked at for proof, and the bytes that they hold.
    surveyed: (usize, usize),
    digits: Vec<u8>,
    lacking_column: u64,
}

impl Sink {
    pub fn new(options: &ReadOptions) -> Self {
        Self {
            options: options.clone(),
            queue: VecDeque::new(),
            size: given_size(options),
            settled: None,
            surveyed: (0, 0),
            digits: Vec::new(),
            lacking_column: 0,
        }
    }

    /// What a reader needs for its next step: what is known, and somewhere to put what it finds.
    pub fn parts(&mut self) -> (Context<'_>, &mut VecDeque<Draft>) {
        (
            Context {
                options: &self.options,
                size: self.size,
                depth: 0,
            },
            &mut self.queue,
        )
    }

    pub fn options(&self) -> &ReadOptions {
        &self.options
    }

    pub fn settled(&self) -> Option<(Dialect, Shape)> {
        self.settled
    }

    /// How many records have lacked the field that `--column` names.
    pub fn lacking_column(&self) -> u64 {
        self.lacking_column
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// Moves drafts into the chunk while it has room, unless they must wait for more of the input.
    pub fn deliver(
        &mut self,
        chunk: &mut Chunk,
        max_records: usize,
        ended: bool,
    ) -> Result<(), ReadError> {
        if self.settled.is_none() && !self.queue.is_empty() && (self.survey() || ended) {
            self.settled = Some(self.settle().inspect_err(|_| self.queue.clear())?);
        }
        let Some((dialect, shape)) = self.settled else {
            return Ok(());
        };
        while chunk.room(max_records) > 0
            && let Some(draft) = self.queue.pop_front()
        {
            self.add(chunk, draft, dialect, shape);
        }
        Ok(())
    }

    /// Looks at the drafts that are new, and tells whether there is no need to wait for more.
    fn survey(&mut self) -> bool {
        while let Some(draft) = self.queue.get(self.surveyed.0) {
            let label = draft.label.as_ref().map_or(0, |label| label.text.len());
            self.surveyed = (
                self.surveyed.0 + 1,
                self.surveyed.1 + draft.source.len() + label,
            );
            let marks = draft.cells.marks();
            if let Some(size) = given_size(&self.options).or_else(|| self.size_of(&draft.cells)) {
                let dialect = Dialect::of([marks].into_iter(), size, &self.options);
                if dialect.decode(&draft.cells, &mut self.digits).is_ok() {
                    self.size.get_or_insert(size);
                    if dialect.is_proved_by(marks) {
                        self.size = Some(size);
                        return true;
                    }
                }
            }
            if self.surveyed.0 >= SURVEY || self.surveyed.1 > 4 * RECORD_LIMIT {
                return true;
            }
        }
        false
    }

    fn size_of(&self, cells: &Cells) -> Option<usize> {
        if let Cells::Digits(digits) = cells {
            return size_of(digits.len());
        }
        let marks = cells.marks();
        let cube = (4..=25).find(|&size: &usize| size.pow(3) == marks.len() && is_size(size));
        cube.filter(|_| self.options.encoding == Some(Encoding::OneHot))
            .or_else(|| size_of(marks.len()))
    }

    fn settle(&self) -> Result<(Dialect, Shape), ReadError> {
        let boards = self
            .queue
            .iter()
            .take(self.surveyed.0)
            .map(|draft| draft.cells.marks());
        let size = match self.size {
            Some(size) => size,
            None => likely_size(boards.clone())?,
        };
        let shape = match self.options.answers.or(self.options.shape) {
            Some(shape) => shape,
            None => Shape::of_size(size).map_err(ReadError::refused)?,
        };
        let boards = boards.filter(|marks| marks.len() == size * size);
        if self.options.encoding.is_none() && self.options.answers.is_none() {
            refuse_other_encoding(boards.clone(), size)?;
        }
        Ok((Dialect::of(boards, size, &self.options), shape))
    }

    fn add(&mut self, chunk: &mut Chunk, draft: Draft, dialect: Dialect, shape: Shape) {
        self.size = Some(dialect.size);
        self.lacking_column += u64::from(draft.lacks_column);
        if let Some(line) = draft.place.line() {
            chunk.set_line(chunk.len(), line);
        }
        if !draft.source.is_empty() {
            chunk.set_source(chunk.len(), &draft.source);
        }
        if let Err((place, message)) = dialect.decode(&draft.cells, &mut self.digits) {
            let place = place.unwrap_or(draft.place);
            return chunk.push_error(RecordError {
                line: place.line(),
                column: place.column(),
                message,
            });
        }
        let board = chunk.boards().len();
        chunk
            .boards_mut(shape)
            .extend_from_digits(&self.digits)
            .expect("decoded digits fit the shape");
        let Some(DraftLabel { cells, text }) = draft.label else {
            return;
        };
        let sound = dialect.decode(&cells, &mut self.digits).is_ok();
        if !sound
            || chunk
                .labels_from(board)
                .extend_from_digits(&self.digits)
                .is_err()
        {
            chunk.set_damaged_label(board, &text);
        }
    }
}

fn given_size(options: &ReadOptions) -> Option<usize> {
    options
        .answers
        .or(options.shape)
        .map(Shape::size)
        .or(options.size)
}

/// The size to speak of in messages, where no record is a board.
fn likely_size<'a>(boards: impl Iterator<Item = &'a [Mark]> + Clone) -> Result<usize, ReadError> {
    let counts = boards.clone().map(<[Mark]>::len).filter(|&count| count > 0);
    let count = most_common(counts.clone()).unwrap_or(81);
    if count >= BEYOND_ROW && counts.clone().all(|other| other == count) && counts.count() == count
    {
        // As many records as each has cells: they are the rows of one huge grid.
        Shape::of_size(count).map_err(ReadError::refused)?;
    }
    let digits = boards
        .flatten()
        .filter(|mark| matches!(mark.symbol, Symbol::Number(_)));
    let largest = digits
        .map(|mark| mark.symbol.value().min(9))
        .max()
        .unwrap_or(0);
    let near = |size: &usize| (size * size).abs_diff(count) <= *size / 2 && *size + 1 >= largest;
    Ok((4..=25)
        .filter(|&size| is_size(size))
        .find(near)
        .unwrap_or(9))
}

/// One message serves for a file whose first boards all need the same flag.
fn refuse_other_encoding<'a>(
    boards: impl Iterator<Item = &'a [Mark]> + Clone,
    size: usize,
) -> Result<(), ReadError> {
    let number = |mark: &Mark| match mark.symbol {
        Symbol::Number(number) => Some(f64::from(number)),
        _ => None,
    };
    let numbers: Option<Vec<f64>> = boards.flatten().map(number).collect();
    numbers.map_or(Ok(()), |numbers| {
        numbers::refuse_other_encoding(&numbers, size)
    })
}
