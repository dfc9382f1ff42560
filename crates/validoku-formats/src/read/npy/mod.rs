//! NumPy's `.npy` arrays.

mod data;
mod element;

use super::cell::Place;
use super::clean::Clean;
use super::draft::{Cells, Context, Draft};
use super::lists::{Node, Value};
use super::reader::Records;
use super::source::{Progress, Source};
use super::{ArrayLayout, Encoding, ReadError, decode_numbers, numbers};
use data::{Data, Geometry};
use element::Element;
use std::collections::VecDeque;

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
    all_clean: bool,
    /// The boards read into blocks.
    loaded: usize,
    /// Why the block is the last.
    failure: Option<ReadError>,
    numbers: Vec<f64>,
    digits: Vec<u8>,
}

impl Array {
    pub fn open(
        mut source: Source,
        context: Context<'_>,
        progress: &Progress,
    ) -> Result<Self, ReadError> {
        let (header, length) = data::read_header(&mut source.stream)?;
        let element = Element::of(&header.dtype())?;
        let axes: Vec<usize> = header
            .shape()
            .iter()
            .map(|&length| usize::try_from(length).unwrap_or(usize::MAX))
            .collect();
        let data = match header.order() {
            npyz::Order::Fortran if axes.len() > 1 => Data::column_major(source, length, progress)?,
            _ => Data::RowMajor(source.stream),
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
            all_clean: true,
            loaded: 0,
            failure: None,
            numbers: Vec::new(),
            digits: Vec::new(),
        };
        if element.is_text() {
            array.lay_out_text()
        } else {
            array.lay_out_numbers(context)
        }?;
        Ok(array)
    }

    /// A string is a whole board, unless it has room only for a row or a cell.
    fn lay_out_text(&mut self) -> Result<(), ReadError> {
        let axes = &mut self.geometry.axes;
        let characters = self
            .element
            .text(&vec![1; self.element.bytes])
            .chars()
            .count();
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
            .ok_or_else(|| ReadError::refused(super::NumberError::Axes(axes.clone())))
    }

    fn lay_out_numbers(&mut self, context: Context<'_>) -> Result<(), ReadError> {
        let encoding = context.options.encoding;
        let batch = ArrayLayout::of_batch(&self.geometry.axes, encoding);
        let one = [&[1], &self.geometry.axes[..]].concat();
        let single = ArrayLayout::of_batch(&one, encoding.or(Some(Encoding::Plain)));
        let mut layout = batch
            .clone()
            .or_else(|error| single.clone().map_err(|_| ReadError::refused(error)))?;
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
            numbers::refuse_other_encoding(&self.numbers, layout.size)?;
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
        (self.used, self.all_clean) = (0, true);
        self.loaded += self.block.len() / board;
        let short = || {
            ReadError::refused(format!(
                "the array ends early, after {} of its {total} boards",
                self.loaded
            ))
        };
        self.failure = outcome
            .err()
            .map(ReadError::from)
            .or_else(|| (self.block.len() < count * board).then(short));
    }

    /// Decodes the next board of the block into `digits`.
    fn decode(&mut self, layout: ArrayLayout) -> Result<(), String> {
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
        .map_err(|error| error.with_remedy())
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
        Node {
            place: Place::default(),
            value,
        }
    }
}

impl Records for Array {
    fn step(&mut self, context: Context<'_>, out: &mut VecDeque<Draft>) -> Result<bool, ReadError> {
        if self.used == self.block.len() {
            self.failure.take().map_or(Ok(()), Err)?;
            let more = self.loaded < self.geometry.axes[0];
            if more {
                self.load();
            }
            return Ok(more);
        }
        let (place, end) = (Place::default(), self.used + self.geometry.board_bytes());
        let cells = match self.layout.map(|layout| self.decode(layout)) {
            None => self
                .text_node(&self.block[self.used..end], &self.geometry.axes[1..])
                .required_board(context),
            Some(Ok(())) => Cells::Digits(self.digits.clone()),
            Some(Err(message)) => Cells::Flaw(place, message),
        };
        out.push_back(Draft::new(place, cells));
        self.used = end;
        Ok(true)
    }

    fn take_clean(&mut self, clean: &mut Clean<'_>) {
        let Some(layout) = self
            .layout
            .filter(|layout| layout.size == clean.shape.size())
        else {
            return;
        };
        let board = self.geometry.board_bytes();
        let count = clean.room().min((self.block.len() - self.used) / board);
        let boards = clean.chunk.boards_mut(clean.shape);
        let as_they_are =
            self.element.is_byte() && layout.encoding == Encoding::Plain && self.all_clean;
        if as_they_are
            && boards
                .extend_from_digits(&self.block[self.used..][..count * board])
                .is_ok()
        {
            self.used += count * board;
            return;
        }
        self.all_clean = false;
        for _ in 0..count {
            if self.decode(layout).is_err() || boards.extend_from_digits(&self.digits).is_err() {
                return;
            }
            self.used += board;
        }
    }
}
