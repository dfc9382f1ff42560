//! Thrift's compact protocol, in which the footer and the page headers are written.
//!
//! It is read as a stream, so a claimed length reserves nothing and fails where the bytes run out.

use super::problems::damaged;
use crate::problem::Problem;
use crate::storage::Storage;
use std::io::{BufRead, BufReader, Read};

const TRUE: u8 = 1;
const FALSE: u8 = 2;
const BYTE: u8 = 3;
const I16: u8 = 4;
const I64: u8 = 6;
const DOUBLE: u8 = 7;
const BINARY: u8 = 8;
const LIST: u8 = 9;
const SET: u8 = 10;
const MAP: u8 = 11;
const STRUCT: u8 = 12;
const UUID: u8 = 13;

/// Parquet's own structures nest 8 deep.
const SKIPPED_LEVELS: usize = 32;
const NAME_BYTES: u64 = 1 << 16;

pub struct Thrift {
    input: BufReader<Storage>,
    left: u64,
    /// What is being read, for messages.
    part: &'static str,
}

/// A value that comes next in the stream. It must be read or skipped.
pub struct Field<'a> {
    thrift: &'a mut Thrift,
    kind: u8,
}

impl Thrift {
    pub fn new(storage: Storage, buffer_bytes: usize, part: &'static str) -> Self {
        Self {
            left: storage.len(),
            input: BufReader::with_capacity(buffer_bytes, storage),
            part,
        }
    }

    /// The structure that the stream begins with.
    pub fn root(&mut self) -> Field<'_> {
        self.field(STRUCT)
    }

    /// How many bytes have not been read.
    pub fn left(&self) -> u64 {
        self.left
    }

    fn field(&mut self, kind: u8) -> Field<'_> {
        Field { thrift: self, kind }
    }

    fn broken(&self) -> Problem {
        damaged(&format!("{} cannot be read", self.part))
    }

    fn claim(&mut self, bytes: u64) -> Result<(), Problem> {
        self.left = self.left.checked_sub(bytes).ok_or_else(|| self.broken())?;
        Ok(())
    }

    fn byte(&mut self) -> Result<u8, Problem> {
        self.claim(1)?;
        let byte = self.input.fill_buf()?.first().copied();
        self.input.consume(1);
        byte.ok_or_else(|| self.broken())
    }

    fn pass(&mut self, bytes: u64) -> Result<(), Problem> {
        self.claim(bytes)?;
        Ok(self.input.seek_relative(bytes as i64)?)
    }

    fn unsigned(&mut self) -> Result<u64, Problem> {
        let mut number = 0;
        for shift in (0..64).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(self.broken())
    }

    /// In a list, unlike a structure, a flag has a byte of its own.
    fn element(&mut self, kind: u8) -> Field<'_> {
        self.field(if matches!(kind, TRUE | FALSE) {
            BYTE
        } else {
            kind
        })
    }
}

pub fn unzigzag(number: u64) -> i64 {
    (number >> 1) as i64 ^ -((number & 1) as i64)
}

impl Field<'_> {
    fn expect(&self, is_right_kind: bool) -> Result<(), Problem> {
        is_right_kind
            .then_some(())
            .ok_or_else(|| self.thrift.broken())
    }

    pub fn flag(self) -> Result<bool, Problem> {
        self.expect(matches!(self.kind, TRUE | FALSE))?;
        Ok(self.kind == TRUE)
    }

    /// An integer of any width, which must fit `T`.
    pub fn number<T: TryFrom<i64>>(self) -> Result<T, Problem> {
        self.expect(matches!(self.kind, I16..=I64))?;
        T::try_from(unzigzag(self.thrift.unsigned()?)).map_err(|_| self.thrift.broken())
    }

    pub fn name(self) -> Result<String, Problem> {
        self.expect(self.kind == BINARY)?;
        let len = self.thrift.unsigned()?;
        self.expect(len <= NAME_BYTES)?;
        self.thrift.claim(len)?;
        let mut bytes = vec![0; len as usize];
        self.thrift.input.read_exact(&mut bytes)?;
        String::from_utf8(bytes).map_err(|_| self.thrift.broken())
    }

    /// Visits the fields of a structure, each with its number.
    pub fn fields(
        self,
        mut visit: impl FnMut(i64, Field<'_>) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        self.expect(self.kind == STRUCT)?;
        let mut id: i64 = 0;
        loop {
            let header = self.thrift.byte()?;
            id = match header >> 4 {
                _ if header == 0 => return Ok(()),
                0 => unzigzag(self.thrift.unsigned()?),
                step => id.saturating_add(step.into()),
            };
            visit(id, self.thrift.field(header & 0xF))?;
        }
    }

    pub fn items(
        self,
        mut visit: impl FnMut(Field<'_>) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        self.expect(matches!(self.kind, LIST | SET))?;
        let header = self.thrift.byte()?;
        let count = match header >> 4 {
            15 => self.thrift.unsigned()?,
            count => count.into(),
        };
        self.expect(count <= self.thrift.left)?;
        (0..count).try_for_each(|_| visit(self.thrift.element(header & 0xF)))
    }

    pub fn skip(self) -> Result<(), Problem> {
        self.skip_within(SKIPPED_LEVELS)
    }

    fn skip_within(self, levels: usize) -> Result<(), Problem> {
        self.expect(levels > 0)?;
        match self.kind {
            TRUE | FALSE => Ok(()),
            BYTE => self.thrift.pass(1),
            I16..=I64 => self.thrift.unsigned().map(drop),
            DOUBLE => self.thrift.pass(8),
            UUID => self.thrift.pass(16),
            BINARY => self.thrift.unsigned().and_then(|len| self.thrift.pass(len)),
            LIST | SET => self.items(|item| item.skip_within(levels - 1)),
            STRUCT => self.fields(|_, field| field.skip_within(levels - 1)),
            MAP => {
                let count = self.thrift.unsigned()?;
                let kinds = if count > 0 { self.thrift.byte()? } else { 0 };
                (0..count).try_for_each(|_| {
                    self.thrift.element(kinds >> 4).skip_within(levels - 1)?;
                    self.thrift.element(kinds & 0xF).skip_within(levels - 1)
                })
            }
            _ => Err(self.thrift.broken()),
        }
    }
}
