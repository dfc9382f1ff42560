//! Recognising a table by its first lines: the delimiter, the header, and the columns to read.

use super::record::{Extent, Splitter};
use crate::read::cell::{Mark, Place, Symbol};
use crate::read::columns::{self, Columns, Holds, NoChoice};
use crate::read::draft::{Context, RECORD_LIMIT};
use crate::read::input::Input;
use crate::read::{Format, ReadError, field, text};

/// How many lines of titles and notes may come before a header.
const PREAMBLE: usize = 100;

/// The widest table: a puzzle and a solution of 625 cells each, and some more.
const MOST_COLUMNS: usize = 2000;

pub struct Layout {
    pub splitter: Splitter,
    pub columns: Columns,
    /// The header as it came in, or nothing.
    pub header: Vec<u8>,
    /// The number of fields in the first record.
    pub width: usize,
}

/// Looks for a table that starts on one line, with one delimiter.
struct Attempt<'a> {
    input: &'a mut Input,
    splitter: Splitter,
    context: Context<'a>,
}

impl Layout {
    /// The layout of a table, with everything before its first record consumed. Other text is left as it is.
    pub fn recognise(input: &mut Input, context: Context<'_>) -> Result<Option<Self>, ReadError> {
        if context.format().is_some_and(|format| format != Format::Csv) {
            return Ok(None);
        }
        let (mut offset, mut refusal) = (0, None);
        for lines in 0..PREAMBLE {
            // A read that fails here fails again in its turn, after the records before it.
            let Some(span) = input
                .line_at(offset)
                .ok()
                .flatten()
                .filter(|span| span.end <= RECORD_LIMIT)
            else {
                break;
            };
            let line = String::from_utf8_lossy(input.text(span)).into_owned();
            if line.trim_start().starts_with(['[', '{']) || text::is_binary(line.as_bytes()) {
                break;
            }
            for delimiter in delimiters(&line, context) {
                match (Attempt {
                    input,
                    splitter: Splitter::new(delimiter),
                    context,
                })
                .at(offset)
                {
                    Ok(Some(layout)) => {
                        let header_lines = usize::from(!layout.header.is_empty());
                        input.consume_lines(offset + layout.header.len(), lines + header_lines);
                        return Ok(Some(layout));
                    }
                    Ok(None) => {}
                    Err(cause) => {
                        refusal = refusal.or(Some(ReadError::refused_at(lines as u64 + 1, cause)))
                    }
                }
            }
            if text::starts_data(&line, context) {
                break;
            }
            offset = span.next;
        }
        refusal.map_or(Ok(None), Err)
    }
}

/// The delimiters to try on a line, the most frequent first.
fn delimiters(line: &str, context: Context<'_>) -> Vec<u8> {
    let named = context.column().is_some();
    if line.trim().is_empty()
        || (line.starts_with('#') && !named && !line.starts_with("#,"))
        || line.trim_start_matches('"').starts_with("sep=")
    {
        return Vec::new();
    }
    let usual = [b',', b'\t', b';', b'|', b' ']
        .into_iter()
        .take(if named { 5 } else { 3 });
    let mut delimiters: Vec<u8> = usual
        .filter(|&delimiter| line.contains(char::from(delimiter)))
        .collect();
    delimiters.sort_by_key(|&delimiter| {
        (
            delimiter == b' ',
            std::cmp::Reverse(line.matches(char::from(delimiter)).count()),
        )
    });
    // A table of one column has no delimiter, and matters only if it is named or its fields are quoted.
    if delimiters.is_empty()
        && (columns::is_usual_name(line.trim().trim_matches('"'))
            || context.column().is_some_and(|name| line.contains(name)))
    {
        delimiters.push(b',');
    }
    delimiters
}

/// Whether names count the columns of a board, as those of a data frame do.
fn are_column_numbers(names: &[String]) -> bool {
    let numbers: Vec<usize> = names.iter().filter_map(|name| name.parse().ok()).collect();
    let reaches_the_end = |&number: &usize| number > 14 && number + 2 >= names.len().min(81);
    let steps = numbers.windows(2).filter(|pair| pair[0] < pair[1]).count();
    // A puzzle and its solution may each count from the start.
    steps + 2 >= numbers.len() && numbers.iter().any(reaches_the_end)
}

impl Attempt<'_> {
    fn split(&mut self, offset: usize) -> Option<Extent> {
        let extent = self.splitter.split(self.input, offset).ok()??;
        (extent.flaw.is_none()
            && self.splitter.len() <= MOST_COLUMNS
            && extent.next <= 2 * RECORD_LIMIT)
            .then_some(extent)
    }

    /// Splits the next record that has anything in it.
    fn split_filled(&mut self, mut offset: usize) -> Option<Extent> {
        loop {
            let extent = self.split(offset)?;
            if self.splitter.filled() > 0 && !self.splitter.bytes(0).starts_with(b"# ") {
                return Some(extent);
            }
            offset = extent.next;
        }
    }

    fn holds(&self) -> Vec<Holds> {
        self.splitter
            .texts()
            .map(|text| Holds::of(field::board_in(&text, Place::default(), self.context).as_ref()))
            .collect()
    }

    fn marks(&self) -> Vec<Mark> {
        self.splitter
            .texts()
            .map(|text| Mark {
                symbol: Symbol::of_cell(text.trim()),
                place: Place::default(),
            })
            .collect()
    }

    /// Whether the record is a row of a grid, or a board with a cell in each field.
    fn is_cells(&self) -> bool {
        let cells = self
            .splitter
            .texts()
            .filter(|text| Symbol::of_word(text.trim()).is_some())
            .count();
        cells >= 4 && cells * 4 >= self.splitter.len() * 3
    }

    fn layout(self, columns: Columns, header: Vec<u8>, width: usize) -> Option<Layout> {
        Some(Layout {
            splitter: self.splitter,
            columns,
            header,
            width,
        })
    }

    fn at(mut self, offset: usize) -> Result<Option<Layout>, NoChoice> {
        let Some(first) = self.split(offset).filter(|_| self.splitter.filled() > 0) else {
            return Ok(None);
        };
        let holds = self.holds();
        if holds.iter().any(|&holds| holds != Holds::Nothing) {
            return self.without_header(&holds, first);
        }
        let names: Vec<String> = self
            .splitter
            .texts()
            .map(|name| name.trim_start_matches('#').trim().to_owned())
            .collect();
        let header = self.input.buffered()[offset..first.next].to_vec();
        if first.lines > 1 || (self.is_cells() && !are_column_numbers(&names)) {
            return Ok(None);
        }
        self.under_header(
            names.iter().map(String::as_str).collect(),
            header,
            first.next,
        )
    }

    /// Lines of boards need no table, unless a column is asked for or quotes hold a board together.
    fn without_header(self, holds: &[Holds], extent: Extent) -> Result<Option<Layout>, NoChoice> {
        let line = self.input.text(extent.first_line);
        let is_quoted = |index: usize| {
            let inner = self.splitter.bytes(index);
            holds[index] != Holds::Nothing
                && inner
                    .iter()
                    .any(|&byte| byte == b'\n' || byte == self.splitter.delimiter)
                && line.contains(&b'"')
        };
        let several = holds
            .iter()
            .filter(|&&holds| holds != Holds::Nothing)
            .count()
            > 1;
        let numbers: Vec<String> = (1..=holds.len()).map(|number| number.to_string()).collect();
        let names: Vec<&str> = numbers.iter().map(String::as_str).collect();
        let asked = self
            .context
            .column()
            .is_some_and(|name| several || columns::find(&names, name).is_some());
        if !asked && (holds.len() < 2 || !(0..holds.len()).any(is_quoted)) {
            return Ok(None);
        }
        let columns = Columns::choose(&names, holds, self.context)?;
        Ok(self.layout(columns, Vec::new(), holds.len()))
    }

    fn under_header(
        mut self,
        mut names: Vec<&str>,
        header: Vec<u8>,
        offset: usize,
    ) -> Result<Option<Layout>, NoChoice> {
        let Some(record) = self.split_filled(offset) else {
            return Ok(None);
        };
        let width = self.splitter.len();
        if self.is_cells()
            && let Some(columns) = Columns::across(&names, self.context)
        {
            // A grid of 36x36 may begin with a row that counts.
            let too_large = self
                .marks()
                .iter()
                .skip(columns.board.start)
                .take(columns.board.len())
                .filter(|mark| mark.symbol.value() > 26)
                .count()
                > 4;
            let table =
                !too_large && (columns.board.len() > 16 || self.has_4x4_rows(&columns, offset));
            return Ok(table.then(|| self.layout(columns, header, width)).flatten());
        }
        let mut holds = self.holds();
        // R leaves the column of row names out of the header.
        if width == names.len() + 1
            && holds[0] == Holds::Nothing
            && holds[width - 1] != Holds::Nothing
            && self.splitter.text(0).len() < 10
        {
            names.insert(0, "");
        }
        if !self.is_header(&names, &holds, record) {
            return Ok(None);
        }
        holds.resize(names.len(), Holds::Nothing);
        self.look_further(&mut holds, &names, record.next);
        let columns = Columns::choose(&names, &holds, self.context)?;
        Ok(self.layout(columns, header, names.len()))
    }

    /// Whether the names head the record that was split last.
    fn is_header(&self, names: &[&str], holds: &[Holds], record: Extent) -> bool {
        let has_board = holds.iter().any(|&holds| holds != Holds::Nothing);
        if self
            .context
            .column()
            .is_some_and(|wanted| names.iter().any(|name| name.eq_ignore_ascii_case(wanted)))
        {
            return true;
        }
        if names.len() == 1 {
            return has_board && self.input.text(record.first_line).starts_with(b"\"");
        }
        let usual = names.iter().filter(|name| !name.is_empty()).count() > 1
            && names.iter().any(|name| columns::is_usual_name(name));
        let short = names
            .iter()
            .all(|name| name.len() <= 60 && name.split(' ').count() <= 4);
        let is_itself_header = self
            .splitter
            .texts()
            .any(|text| columns::is_usual_name(&text));
        if has_board {
            short && (usual || holds.len() == names.len())
        } else {
            usual && holds.len() == names.len() && !self.is_cells() && !is_itself_header
        }
    }

    /// Where the first record leaves the choice of columns open, the next ones may settle it.
    fn look_further(&mut self, holds: &mut [Holds], names: &[&str], mut offset: usize) {
        for _ in 0..16 {
            if holds.contains(&Holds::Puzzle)
                || Columns::choose(names, holds, self.context).is_ok_and(|columns| {
                    columns::is_usual_name(names[columns.board.start])
                        && self.context.wants_answers()
                })
            {
                return;
            }
            let Some(record) = self.split_filled(offset) else {
                return;
            };
            for (known, new) in holds
                .iter_mut()
                .zip(self.holds())
                .filter(|&(_, new)| new != Holds::Nothing)
            {
                *known = new;
            }
            offset = record.next;
        }
    }

    /// Sixteen numbered columns are 4x4 boards, or else the heading of a 16x16 grid.
    fn has_4x4_rows(&mut self, columns: &Columns, mut offset: usize) -> bool {
        let mut rows = Vec::new();
        while let Some(record) = self.split_filled(offset).filter(|_| rows.len() < 64) {
            rows.push(self.marks());
            offset = record.next;
        }
        self.context
            .sixteens_are_boards(rows.iter().filter_map(|row| row.get(columns.board.clone())))
    }
}
