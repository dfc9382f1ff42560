//! Boards in files.

use crate::options::{self, BoxArg, Hints, Whole};
use crate::puzzle::PuzzleObject;
use crate::wait::interruptible;
use crate::{problems, value_error};
use numpy::{PyArray1, PyArray3, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use validoku::batch::Boards;
use validoku::{Board, Shape};
use validoku_formats::internal::{Label, MARKS_LEFT_OUT, Options, Record};
use validoku_formats::{Problem, ProblemKind};
use validoku_io::audit::Audit;
use validoku_io::stream::{Batch, Effort, InMemory, Input, Inputs, Stopped, Workers};

type Grids<'py> = Bound<'py, PyArray3<u8>>;

/// The remedy for what an array cannot hold.
const WHOLE: &str = "try puzzles=True";

/// The command's reading flags, as a dictionary.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Reading<'py> {
    format: Option<String>,
    size: Option<Whole>,
    #[pyo3(item("box"))]
    sides: BoxArg,
    symbols: Option<String>,
    column: Option<String>,
    label_column: Option<String>,
    label_file: Option<PathBuf>,
    pairs: Option<bool>,
    encoding: Option<String>,
    sheet: Option<String>,
    strict: Option<bool>,
    rules: Option<Bound<'py, PyAny>>,
    regions: Option<Bound<'py, PyAny>>,
}

impl Reading<'_> {
    pub(crate) fn options(self, labels: bool) -> PyResult<Options> {
        let hints = Hints::new(
            self.sides,
            self.encoding.as_deref(),
            self.rules.as_ref(),
            self.regions.as_ref(),
        )?;
        if hints.has_flags {
            return Err(value_error(
                "encoding=\"marks\" is for arrays in memory, and not for files",
            ));
        }
        let shape = |Whole(size)| hints.shape_of(options::natural("size", size)?);
        Ok(Options {
            format: options::choice("format", self.format.as_deref())?,
            size: self.size.map(shape).transpose()?.map(Shape::size),
            symbols: options::choice("symbols", self.symbols.as_deref())?,
            column: self.column,
            label_column: self.label_column,
            // To the command a lone dash is standard input.
            label_file: (self.label_file).map(|path| {
                if path.as_os_str() == "-" {
                    "./-".into()
                } else {
                    path
                }
            }),
            pairs: self.pairs.unwrap_or(false),
            encoding: hints.encoding,
            sheet: self.sheet,
            strict: self.strict.unwrap_or(false),
            labels,
            ..hints.options()
        })
    }
}

/// The boards of a file, and their labels, of which there are none unless `labels` is set.
#[pyfunction]
pub(crate) fn read<'py>(
    py: Python<'py>,
    path: PathBuf,
    reading: Reading,
    labels: bool,
) -> PyResult<(Grids<'py>, Grids<'py>)> {
    // The reader leaves out the marks, with a note.
    let options = Options {
        marks: false,
        ..reading.options(labels)?
    };
    let (mut boards, mut solutions, mut shape) = (Vec::new(), Vec::new(), None);
    let mut said = each_batch(py, path, options, |batch| {
        let (chunk, found) = (&batch.chunk, batch.chunk.boards());
        let mut stating = (0..chunk.len()).take_while(|_| chunk.has_own_shapes());
        if let Some(index) = stating.find(|&index| chunk.has_own_rules(index)) {
            let cause = format!(
                "an array cannot hold this puzzle's rules; {WHOLE}, or rules=\"classic\" to drop them"
            );
            return Err(record_error(batch, chunk.record(index), cause));
        }
        let first = found.get(0).map(|_| *shape.get_or_insert(found.shape()));
        if let Some(first) = first.filter(|&first| first != found.shape()) {
            let found = found.shape();
            let cause =
                format!("a {found} board after {first} ones, and an array holds one size; {WHOLE}");
            return Err(record_error(batch, batch.chunk.record(0), cause));
        }
        boards.extend_from_slice(found.digits());
        for index in (0..batch.chunk.len()).take_while(|_| labels) {
            match label(batch, index)? {
                Some(digits) => solutions.extend_from_slice(digits),
                None => solutions.resize(solutions.len() + found.shape().cell_count(), 0),
            }
        }
        Ok(())
    })?;
    for note in said
        .0
        .iter_mut()
        .filter(|note| note.contains(MARKS_LEFT_OUT))
    {
        *note = format!("{note}; {WHOLE}");
    }
    said.warn(py)?;
    let size = shape.unwrap_or(Shape::CLASSIC).size();
    let grids = |digits: Vec<u8>| {
        let count = digits.len() / (size * size);
        PyArray1::from_vec(py, digits).reshape([count, size, size])
    };
    Ok((grids(boards)?, grids(solutions)?))
}

/// As [`read`], with all that each record says of its puzzle, and each label on a line.
#[pyfunction]
pub(crate) fn read_puzzles(
    py: Python<'_>,
    path: PathBuf,
    reading: Reading,
    labels: bool,
) -> PyResult<(Vec<PuzzleObject>, Vec<Option<String>>)> {
    let (mut puzzles, mut solutions) = (Vec::new(), Vec::new());
    let said = each_batch(py, path, reading.options(labels)?, |batch| {
        for index in 0..batch.chunk.len() {
            let puzzle = batch.chunk.puzzle(index).into_owned();
            if labels {
                let board =
                    |digits| Board::from_digits(puzzle.shape(), digits).map_err(value_error);
                let solution = label(batch, index)?.map(board).transpose()?;
                solutions.push(solution.as_ref().map(Board::to_string));
            }
            puzzles.push(PuzzleObject(puzzle));
        }
        Ok(())
    })?;
    said.warn(py)?;
    Ok((puzzles, solutions))
}

/// Shows `take` each batch of a file, up to the first that has a record in error.
fn each_batch(
    py: Python<'_>,
    path: PathBuf,
    options: Options,
    mut take: impl FnMut(&Batch) -> PyResult<()> + Send,
) -> PyResult<Said> {
    let (mut said, mut failure) = (Said::default(), None);
    interruptible(py, |stop| {
        let workers =
            Workers::new(Some(NonZeroUsize::MIN), Duration::MAX).with_interrupt(stop.clone());
        let mut inputs = Inputs::new([Input::File(path)], options, Effort::Scan, &workers);
        // A stop with no failure is an interrupt, which has its own exception.
        let _ = workers.run(
            &mut inputs,
            |_, (), _| Ok(()),
            |batch, ()| {
                let taken = said.check(batch).and_then(|()| take(batch));
                taken.map_err(|error| stop_with(error, &mut failure))
            },
        );
    })?;
    failure.map_or(Ok(said), Err)
}

/// The size of some boards with their digits, or whole puzzles, either with the digits of their labels; or files.
#[derive(FromPyObject)]
pub(crate) enum DataSet<'py> {
    Boards(usize, PyReadonlyArray1<'py, u8>, PyReadonlyArray1<'py, u8>),
    Puzzles(Vec<Bound<'py, PuzzleObject>>, PyReadonlyArray1<'py, u8>),
    Paths(Vec<PathBuf>),
}

impl DataSet<'_> {
    fn inputs(self, options: &Options) -> PyResult<Vec<Input>> {
        match self {
            Self::Paths(paths) => Ok(paths.into_iter().map(Input::File).collect()),
            Self::Boards(size, digits, labels) => {
                let hints = Hints::default().with_shape(options.shape);
                let mut boards = Boards::new(hints.shape_of(size)?);
                boards
                    .extend_from_digits(digits.as_slice()?)
                    .map_err(value_error)?;
                let labels = labels.as_slice()?.to_vec();
                Ok(vec![Input::Memory(Arc::new(InMemory::of_boards(
                    boards, labels,
                )))])
            }
            Self::Puzzles(puzzles, labels) => {
                let puzzles = puzzles.iter().map(|puzzle| puzzle.get().0.clone());
                let set = InMemory::of_puzzles(puzzles.collect(), labels.as_slice()?.to_vec());
                Ok(vec![Input::Memory(Arc::new(set))])
            }
        }
    }
}

/// The report of an audit, as JSON. `extras` says whether to find related boards, and whether to rate.
#[pyfunction]
pub(crate) fn audit(
    py: Python<'_>,
    files: DataSet<'_>,
    against: DataSet<'_>,
    extras: (bool, bool),
    reading: Reading,
    threads: Option<Whole>,
    timeout: Option<f64>,
) -> PyResult<String> {
    let (options, (related, rate)) = (reading.options(true)?, extras);
    let (files, against) = (files.inputs(&options)?, against.inputs(&options)?);
    let workers = Workers::new(options::threads(threads)?, options::timeout(timeout)?);
    let (mut failure, mut said) = (None, Said::default());
    let report = interruptible(py, |stop| {
        let audit = Audit {
            rate,
            files,
            against,
            related,
        };
        let workers = workers.with_interrupt(stop.clone());
        audit.run(&options, &workers, |audited| {
            said.check(audited.batch)
                .map_err(|error| stop_with(error, &mut failure))
        })
    })?;
    match failure {
        Some(error) => Err(error),
        None => said.warn(py).and_then(|()| {
            serde_json::to_string(&report.map_err(value_error)?).map_err(value_error)
        }),
    }
}

pub(crate) fn stop_with(error: PyErr, failure: &mut Option<PyErr>) -> Stopped {
    *failure = Some(error);
    Stopped
}

/// The notes so far. They wait for the caller's thread, so that each warning points at the call.
#[derive(Default)]
pub(crate) struct Said(Vec<String>);

impl Said {
    /// Keeps a batch's notes, and raises its first error.
    pub(crate) fn check(&mut self, batch: &Batch) -> PyResult<()> {
        let path = path_of(batch);
        for record in batch
            .chunk
            .records()
            .take_while(|_| batch.chunk.has_errors())
        {
            let in_record =
                |error| problems::in_file(path, error, format_args!("record {}: ", record.number));
            record
                .board
                .map_err(|error| value_error(in_record(error)))?;
        }
        self.0.extend(
            batch
                .notes
                .iter()
                .map(|note| problems::in_file(path, note, "")),
        );
        batch
            .errors
            .first()
            .map_or(Ok(()), |error| Err(problems::file_error(path, error)))
    }

    pub(crate) fn warn(&self, py: Python<'_>) -> PyResult<()> {
        self.0.iter().try_for_each(|note| problems::warn(py, note))
    }
}

fn path_of(batch: &Batch) -> &Path {
    match &*batch.input {
        Input::File(path) => path,
        _ => Path::new("<array>"),
    }
}

fn record_error(batch: &Batch, record: Record, cause: String) -> PyErr {
    let problem = Problem::new(ProblemKind::Misfit, cause).with_place(record.place());
    value_error(problems::in_file(
        path_of(batch),
        &problem,
        format_args!("record {}: ", record.number),
    ))
}

fn label(batch: &Batch, index: usize) -> PyResult<Option<&[u8]>> {
    match batch.chunk.label(index) {
        Label::Digits(digits) => Ok(Some(digits)),
        Label::Absent => Ok(None),
        Label::Damaged(_) => {
            let cause = format!("its label is not a {} board", batch.chunk.boards().shape());
            Err(record_error(batch, batch.chunk.record(index), cause))
        }
    }
}
