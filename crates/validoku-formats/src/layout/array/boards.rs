//! The boards of one array.

use super::data::{Data, Geometry, read_header};
use super::element::Element;
use crate::account::{Account, Form};
use crate::cells::numbers::{ArrayLayout, NumberError, decode_numbers, refuse_other_encoding};
use crate::cells::written::Cells;
use crate::context::Context;
use crate::draft::Draft;
use crate::fast_path::FastPath;
use crate::free_form::field;
use crate::layout::records::Records;
use crate::options::{Encoding, Setting};
use crate::place::Position;
use crate::problem::{Problem, ProblemKind};
use crate::unwrap::stream::{Progress, Stream};
use crate::value::{Node, Value};

const BLOCK_BYTES: usize = 1 << 19;

pub struct Array {
    data: Data,
    element: Element,
    geometry: Geometry,
    /// `None` for strings, which are read as text.
    layout: Option<ArrayLayout>,
    block: Vec<u8>,
    /// The bytes of the block that have been used.
    used: usize,
    /// Whether the block may still be digits as it is.
    may_be_digits: bool,
    /// The boards read into blocks.
    loaded: usize,
    /// Why the block is the last.
    failure: Option<Problem>,
    numbers: Vec<f64>,
    digits: Vec<u8>,
}

impl Array {
    pub fn open(
        mut stream: Stream,
        context: Context<'_>,
        progress: &Progress,
    ) -> Result<Self, Problem> {
        let (header, length) = read_header(&mut stream.bytes)?;
        let element = Element::of(&header.dtype())?;
        let shape = shape_of(&header);
        let axes = squeezed(&shape, context.options.encoding);
        let data = match header.order() {
            npyz::Order::Fortran if axes.len() > 1 => Data::ColumnMajor {
                file: stream.into_storage(length)?,
                progress: progress.clone(),
            },
            _ => Data::RowMajor(stream.bytes),
        };
        let mut array = Self {
            data,
            element,
            geometry: Geometry {
                axes,
                element: element.bytes,
            },
            layout: None,
            block: Vec::new(),
            used: 0,
            may_be_digits: true,
            loaded: 0,
            failure: None,
            numbers: Vec::new(),
            digits: Vec::new(),
        };
        if element.is_text() {
            array.lay_out_text(&shape)
        } else {
            array.lay_out_numbers(&shape, context)
        }?;
        Ok(array)
    }

    /// A string is a whole board, unless it has room only for a row or a cell.
    fn lay_out_text(&mut self, shape: &[usize]) -> Result<(), Problem> {
        let axes = &mut self.geometry.axes;
        let characters = self
            .element
            .text(&vec![1; self.element.bytes])
            .chars()
            .count();
        // `astype(str)` leaves room for 21 characters in each cell, so only the first string tells what it is.
        let is_cell = self.data.peek(self.element.bytes)?.is_some_and(|first| {
            self.element.text(&first).chars().count() <= 4 && characters >= 16
        });
        let characters = if is_cell { 1 } else { characters };
        let single = match axes[..] {
            [] => true,
            [length] => characters < 16 && (length == characters || characters <= 2),
            [rows, columns] => rows == columns && characters < 16,
            _ => false,
        };
        if single {
            axes.insert(0, 1);
        }
        let bytes = axes[1..]
            .iter()
            .try_fold(self.element.bytes, |bytes, &length| {
                bytes.checked_mul(length)
            });
        bytes
            .filter(|bytes| (1..=BLOCK_BYTES).contains(bytes))
            .map(drop)
            .ok_or_else(|| not_boards(shape, None))
    }

    fn lay_out_numbers(&mut self, shape: &[usize], context: Context<'_>) -> Result<(), Problem> {
        let encoding = context.options.encoding;
        let batch = ArrayLayout::of_batch(&self.geometry.axes, encoding);
        let one = [&[1], &self.geometry.axes[..]].concat();
        let single = ArrayLayout::of_batch(&one, encoding.or(Some(Encoding::Plain)));
        let mut layout = batch
            .clone()
            .or_else(|_| single.clone())
            .map_err(|_| not_boards(shape, encoding))?;
        if batch.is_err() {
            self.geometry.axes.clone_from(&one);
        }
        self.load();
        self.element.numbers(&self.block, &mut self.numbers);
        if let (Ok(_), Ok(grid)) = (batch, single) {
            // Sixteen by sixteen: the smallest size that holds every number wins.
            let largest = if layout.encoding == Encoding::PlusOne {
                5.0
            } else {
                4.0
            };
            if context.size.map_or_else(
                || self.numbers.iter().any(|&number| number > largest),
                |size| size == grid.size,
            ) {
                (layout, self.geometry.axes, self.loaded) =
                    (grid, one, self.block.len() / (256 * self.element.bytes));
                self.block
                    .truncate(self.loaded * self.geometry.board_bytes());
            }
        }
        if encoding.is_none() && layout.encoding == Encoding::Plain {
            refuse_other_encoding(&self.numbers, layout.size)?;
        }
        self.layout = Some(layout);
        Ok(())
    }

    fn load(&mut self) {
        let (total, board) = (self.geometry.axes[0], self.geometry.board_bytes());
        let count = (BLOCK_BYTES / board).max(1).min(total - self.loaded);
        let outcome = self
            .data
            .read(&self.geometry, self.loaded, count, &mut self.block);
        (self.used, self.may_be_digits) = (0, true);
        self.loaded += self.block.len() / board;
        let short = || {
            Problem::damaged(format!(
                "the array ends early, after {} of its {total} boards",
                self.loaded
            ))
        };
        self.failure = outcome
            .err()
            .map(Problem::from)
            .or_else(|| (self.block.len() < count * board).then(short));
    }

    /// Decodes the next board of the block into `digits`.
    fn decode(&mut self, layout: ArrayLayout) -> Result<(), NumberError> {
        self.element.numbers(
            &self.block[self.used..][..self.geometry.board_bytes()],
            &mut self.numbers,
        );
        self.digits.clear();
        decode_numbers(
            &self.numbers,
            layout.size,
            layout.encoding,
            &mut self.digits,
        )
    }

    fn text_node(&self, data: &[u8], axes: &[usize]) -> Node {
        let value = match axes {
            [] => Value::of_text(&self.element.text(data)),
            [length, inner @ ..] => Value::List(
                data.chunks(data.len() / length)
                    .map(|part| self.text_node(part, inner))
                    .collect(),
            ),
        };
        value.into()
    }

    /// The axes of the array in a stream, whether or not they are those of boards.
    #[cfg(feature = "archives")]
    pub fn shape_in(mut stream: Stream) -> Result<Vec<usize>, Problem> {
        Ok(shape_of(&read_header(&mut stream.bytes)?.0))
    }

    /// The number of boards.
    #[cfg(feature = "archives")]
    pub fn len(&self) -> usize {
        self.geometry.axes[0]
    }

    #[cfg(feature = "archives")]
    pub fn is_text(&self) -> bool {
        self.element.is_text()
    }

    /// The next board, or `None` after the last.
    pub fn next(&mut self, context: Context<'_>) -> Result<Option<Draft>, Problem> {
        while self.used == self.block.len() {
            self.failure.take().map_or(Ok(()), Err)?;
            if self.loaded >= self.geometry.axes[0] {
                let more = self
                    .data
                    .has_more(self.loaded as u64 * self.geometry.board_bytes() as u64)?;
                let problem = Problem::misfit("more data follows the array, and is not read")
                    .with_advice("save each array in a file of its own, or all with numpy.savez");
                return if more { Err(problem) } else { Ok(None) };
            }
            self.load();
        }
        let (at, end) = (Position::default(), self.used + self.geometry.board_bytes());
        let draft = match self.layout.map(|layout| self.decode(layout)) {
            None => field::required_board_of(
                &self.text_node(&self.block[self.used..end], &self.geometry.axes[1..]),
                context,
            ),
            Some(Ok(())) => Draft::new(at, Cells::Digits(self.digits.clone())),
            Some(Err(error)) => Draft::error(at, error.into()),
        };
        self.used = end;
        Ok(Some(draft))
    }

    /// The first boards, as far as they are in the block. They are still handed out.
    #[cfg(feature = "archives")]
    pub fn first_boards(&mut self, context: Context<'_>) -> Vec<Draft> {
        if self.loaded == 0 {
            self.load();
        }
        let count = (self.block.len() / self.geometry.board_bytes()).min(crate::context::SAMPLE);
        let boards = (0..count)
            .filter_map(|_| self.next(context).ok().flatten())
            .collect();
        self.used = 0;
        boards
    }
}

fn shape_of(header: &npyz::NpyHeader) -> Vec<usize> {
    let length = |&length: &u64| usize::try_from(length).unwrap_or(usize::MAX);
    header.shape().iter().map(length).collect()
}

/// Without the axes of length 1, such as a picture's one channel, but for a first that counts one board.
fn squeezed(shape: &[usize], encoding: Option<Encoding>) -> Vec<usize> {
    let inner = shape.iter().skip(1).filter(|&&length| length != 1);
    let mut axes = Vec::from_iter(shape.iter().take(1).chain(inner).copied());
    let fits = |axes: &[usize]| ArrayLayout::of_batch(axes, encoding).is_ok();
    if matches!(axes[..], [1, ref rest @ ..] if !fits(&axes) && fits(rest)) {
        axes.remove(0);
    }
    axes
}

fn not_boards(shape: &[usize], encoding: Option<Encoding>) -> Problem {
    let problem = Problem::new(ProblemKind::NoBoard, NumberError::Axes(shape.to_vec()));
    let one_hot = Some(Encoding::OneHot);
    match ArrayLayout::of_batch(&squeezed(shape, one_hot), one_hot) {
        Ok(_) if encoding.is_none() => problem.with_setting(Setting::Encoding(Encoding::OneHot)),
        _ => problem,
    }
}

impl Records for Array {
    fn step(&mut self, context: Context<'_>, out: &mut Account) -> Result<bool, Problem> {
        if self.used == self.block.len()
            && self.failure.is_none()
            && self.loaded < self.geometry.axes[0]
        {
            // Returning lets the fast path have the whole block.
            self.load();
            return Ok(true);
        }
        let draft = self.next(context)?;
        Ok(draft.map(|draft| out.add(Form::Array, draft)).is_some())
    }

    fn take_fast(&mut self, fast: &mut FastPath<'_>) {
        let Some(layout) = self
            .layout
            .filter(|layout| layout.size == fast.shape.size())
        else {
            return;
        };
        let board = self.geometry.board_bytes();
        let count = fast.room().min((self.block.len() - self.used) / board);
        let boards = fast.chunk.boards_mut(fast.shape);
        let as_they_are =
            self.element.is_byte() && layout.encoding == Encoding::Plain && self.may_be_digits;
        if as_they_are
            && boards
                .extend_from_digits(&self.block[self.used..][..count * board])
                .is_ok()
        {
            self.used += count * board;
            return;
        }
        self.may_be_digits = false;
        for _ in 0..count {
            if self.decode(layout).is_err() || boards.extend_from_digits(&self.digits).is_err() {
                return;
            }
            self.used += board;
        }
    }
}
