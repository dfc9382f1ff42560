//! One row of a CSV, as fields and back.

use csv_core::ReadFieldResult;
use validoku_formats::internal::{Record, unguarded, write_field};

/// It keeps its parser, which takes long to build.
#[derive(Default)]
pub(crate) struct RowSplitter {
    parser: Option<(u8, csv_core::Reader)>,
}

impl RowSplitter {
    /// The fields of a row of the table that this record is in.
    pub(crate) fn fields(&mut self, text: &str, delimiter: u8, record: Record) -> Vec<String> {
        match record.place().sheet() {
            // The reader keeps a sheet's row on one line by putting this in place of a line break.
            Some(_) => self.split(&text.replace('\u{2028}', "\n"), delimiter),
            None => self.split(text, delimiter),
        }
    }

    fn split(&mut self, text: &str, delimiter: u8) -> Vec<String> {
        self.parser.take_if(|parser| parser.0 != delimiter);
        let build = || {
            (
                delimiter,
                csv_core::ReaderBuilder::new().delimiter(delimiter).build(),
            )
        };
        let (_, parser) = self.parser.get_or_insert_with(build);
        parser.reset();
        let (mut rest, mut fields) = (text.as_bytes(), Vec::new());
        let (mut field, mut length) = (vec![0; rest.len() + 1], 0);
        loop {
            let (result, read, written) = parser.read_field(rest, &mut field[length..]);
            (rest, length) = (&rest[read..], length + written);
            if result == ReadFieldResult::InputEmpty {
                continue;
            }
            fields.push(
                String::from_utf8_lossy(unguarded(&field[..std::mem::take(&mut length)]))
                    .into_owned(),
            );
            if result != (ReadFieldResult::Field { record_end: false }) {
                return fields;
            }
        }
    }
}

/// A row in which a spreadsheet finds no formula.
pub(crate) fn line_of(fields: impl IntoIterator<Item = impl AsRef<str>>, delimiter: u8) -> Vec<u8> {
    let mut line = Vec::new();
    for field in fields {
        match field.as_ref() {
            // A negative number is no formula, and must stay a number.
            number if number.starts_with('-') && number.parse().is_ok_and(f64::is_finite) => {
                line.extend(number.bytes())
            }
            text => write_field(&mut line, text),
        }
        line.push(delimiter);
    }
    line.pop();
    line.push(b'\n');
    line
}
