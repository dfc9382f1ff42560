//! The types of an array's elements.

use crate::problem::Problem;
use npyz::{DType, Endianness, TypeChar};

#[derive(Clone, Copy, Debug)]
pub struct Element {
    kind: TypeChar,
    pub bytes: usize,
    big_endian: bool,
}

impl Element {
    pub fn of(dtype: &DType) -> Result<Self, Problem> {
        let element = match dtype {
            DType::Plain(name) => name.num_bytes().map(|bytes| Self {
                kind: name.type_char(),
                bytes,
                big_endian: name.endianness() == Endianness::Big,
            }),
            _ => None,
        };
        let is_read = |element: &Self| match element.kind {
            TypeChar::Bool | TypeChar::Int | TypeChar::Uint => {
                matches!(element.bytes, 1 | 2 | 4 | 8)
            }
            TypeChar::Float => matches!(element.bytes, 2 | 4 | 8),
            _ => element.is_text() && (1..=1 << 14).contains(&element.bytes),
        };
        element.filter(is_read).ok_or_else(|| {
            let name: String = dtype.descr().chars().take(40).collect();
            Problem::unsupported(format!("arrays of type {name} are not read"))
                .with_advice("save it as integers, with astype('int8')")
        })
    }

    pub fn is_text(self) -> bool {
        matches!(self.kind, TypeChar::ByteStr | TypeChar::UnicodeStr)
    }

    /// Whether an element that is a digit is that digit's byte.
    pub fn is_byte(self) -> bool {
        self.bytes == 1 && !self.is_text()
    }

    pub fn numbers(self, data: &[u8], numbers: &mut Vec<f64>) {
        numbers.clear();
        match (self.kind, self.bytes) {
            (TypeChar::Int, 1) => {
                self.convert(data, numbers, |bytes| i8::from_le_bytes(bytes).into())
            }
            (TypeChar::Int, 2) => {
                self.convert(data, numbers, |bytes| i16::from_le_bytes(bytes).into())
            }
            (TypeChar::Int, 4) => {
                self.convert(data, numbers, |bytes| i32::from_le_bytes(bytes).into())
            }
            (TypeChar::Int, _) => {
                self.convert(data, numbers, |bytes| i64::from_le_bytes(bytes) as f64)
            }
            (TypeChar::Float, 2) => self.convert(data, numbers, |bytes| {
                half::f16::from_le_bytes(bytes).into()
            }),
            (TypeChar::Float, 4) => {
                self.convert(data, numbers, |bytes| f32::from_le_bytes(bytes).into())
            }
            (TypeChar::Float, _) => self.convert(data, numbers, f64::from_le_bytes),
            (_, 1) => self.convert(data, numbers, |bytes| u8::from_le_bytes(bytes).into()),
            (_, 2) => self.convert(data, numbers, |bytes| u16::from_le_bytes(bytes).into()),
            (_, 4) => self.convert(data, numbers, |bytes| u32::from_le_bytes(bytes).into()),
            _ => self.convert(data, numbers, |bytes| u64::from_le_bytes(bytes) as f64),
        }
    }

    fn convert<const N: usize, T>(
        self,
        data: &[u8],
        out: &mut Vec<T>,
        from_little_endian: impl Fn([u8; N]) -> T,
    ) {
        out.extend(data.as_chunks::<N>().0.iter().map(|&(mut bytes)| {
            if self.big_endian {
                bytes.reverse();
            }
            from_little_endian(bytes)
        }));
    }

    /// One element of a string type, without the zeros that pad it.
    pub fn text(self, data: &[u8]) -> String {
        let mut chars = Vec::new();
        if self.kind == TypeChar::ByteStr {
            self.convert(data, &mut chars, |[byte]| char::from(byte));
        } else {
            self.convert(data, &mut chars, |bytes| {
                char::from_u32(u32::from_le_bytes(bytes)).unwrap_or(char::REPLACEMENT_CHARACTER)
            });
        }
        chars.into_iter().take_while(|&c| c != '\0').collect()
    }
}
