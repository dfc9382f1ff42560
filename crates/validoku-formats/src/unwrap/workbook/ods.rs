//! OpenDocument spreadsheets.
//!
//! These are not read by the library that reads the others. It makes every sheet a dense rectangle, with each
//! repeat spelt out, cuts long runs short without an error, and loses the blank cells at the edge of a drawn grid.

use super::ods_cell::{self, Run, count, is_styled};
use super::problems::{
    beyond_record, check_distinct, check_sheet_count, check_xml_size, damaged, encrypted,
    unsupported,
};
use super::sheet::{Sheet, SheetBuilder, check_place};
use super::xml::{Xml, attributes};
use crate::limits::{RECORD_BYTES, SHEET_COLUMNS};
use crate::problem::Problem;
use crate::unwrap::memory::MemoryBudget;
use crate::unwrap::zip::Archive;
use quick_xml::events::{BytesStart, Event};

/// A longer run of styled blanks is the style of a whole row or column, and no part of a drawing.
const DRAWN_RUN: usize = 64;

pub fn read(archive: &mut Archive, budget: &MemoryBudget) -> Result<Vec<(String, Sheet)>, Problem> {
    let names = archive.names();
    check_distinct(&names)?;
    let mut part = |wanted: &str| {
        let index = names
            .iter()
            .position(|name| name.eq_ignore_ascii_case(wanted))?;
        Some(
            check_xml_size(archive.size(index))
                .and_then(|()| archive.member(index))
                .map(Xml::new),
        )
    };
    if let Some(manifest) = part("META-INF/manifest.xml") {
        refuse_encrypted(manifest?)?;
    }
    sheets(part("content.xml").ok_or_else(encrypted)??, budget)
}

fn refuse_encrypted(mut manifest: Xml) -> Result<(), Problem> {
    let mut buffer = Vec::new();
    while let Some(event) = manifest.next(&mut buffer)? {
        if matches!(event, Event::Start(tag) if tag.local_name().as_ref() == "encryption-data") {
            return Err(encrypted());
        }
    }
    Ok(())
}

fn sheets(mut xml: Xml, budget: &MemoryBudget) -> Result<Vec<(String, Sheet)>, Problem> {
    let (mut buffer, mut sheets, mut is_spreadsheet) = (Vec::new(), Vec::new(), false);
    let mut names_lease = budget.lease(0)?;
    while let Some(event) = xml.next(&mut buffer)? {
        let Event::Start(tag) = event else { continue };
        // The document holds its body, that the spreadsheet, and that its sheets.
        match (xml.depth(), tag.local_name().as_ref()) {
            (3, "spreadsheet") => is_spreadsheet = true,
            (3, "text" | "presentation" | "drawing") => {
                return Err(unsupported(
                    "an OpenDocument file that is not a spreadsheet",
                ));
            }
            (4, "table") if is_spreadsheet => {
                check_sheet_count(sheets.len() + 1)?;
                let name = sheet_name(&tag)?;
                names_lease.grow(3 * name.len())?;
                // A few bytes can fill a sheet to the limit, so the limit is on all of them.
                let sheet = SheetBuilder::new(budget)?.after(sheets.last().map(|(_, last)| last));
                sheets.push((name, Table::new(sheet).read(&mut xml)?));
            }
            _ => {}
        }
    }
    if sheets.is_empty() {
        return Err(damaged("it has no list of sheets"));
    }
    Ok(sheets)
}

fn sheet_name(tag: &BytesStart<'_>) -> Result<String, Problem> {
    let mut sheet_name = String::new();
    attributes(tag, |name, value| {
        if name.ends_with(":name") {
            sheet_name = value.into_owned();
        }
        Ok(())
    })?;
    Ok(sheet_name)
}

/// A row or a column, which may stand for a run of like ones.
struct Line {
    repeats: usize,
    /// Whether its cells have a style other than the default, if it says.
    is_styled: Option<bool>,
}

impl Line {
    fn of(tag: &BytesStart<'_>) -> Result<Self, Problem> {
        let (mut repeats, mut styled) = (1, None);
        attributes(tag, |name, value| {
            if name.ends_with("-repeated") {
                repeats = count(&value)?;
            } else if name.ends_with("default-cell-style-name") {
                styled = Some(is_styled(&value));
            }
            Ok(())
        })?;
        Ok(Self {
            repeats,
            is_styled: styled,
        })
    }
}

struct Table {
    sheet: SheetBuilder,
    styled_columns: Vec<bool>,
    rows: usize,
    /// The row that is open, and its cells so far, each run with its first column.
    row: Option<Line>,
    runs: Vec<(usize, Run)>,
    columns: usize,
    row_bytes: usize,
}

impl Table {
    fn new(sheet: SheetBuilder) -> Self {
        Self {
            sheet,
            styled_columns: Vec::new(),
            rows: 0,
            row: None,
            runs: Vec::new(),
            columns: 0,
            row_bytes: 0,
        }
    }

    fn read(mut self, xml: &mut Xml) -> Result<Sheet, Problem> {
        let (depth, mut buffer, mut cell_buffer) = (xml.depth(), Vec::new(), Vec::new());
        while xml.depth() >= depth
            && let Some(event) = xml.next(&mut buffer)?
        {
            match event {
                Event::Start(tag) => match (tag.local_name().as_ref(), self.row.is_some()) {
                    ("table-column", false) => self.add_columns(&Line::of(&tag)?),
                    ("table-row", false) => self.row = Some(Line::of(&tag)?),
                    ("table-cell" | "covered-table-cell", true) => {
                        self.add_run(ods_cell::read(&tag, xml, &mut cell_buffer)?)?;
                    }
                    ("table-cell", false) | (_, true) => {
                        return Err(damaged("a sheet's rows and cells are out of place"));
                    }
                    _ => {}
                },
                Event::End(_) => self.close_row()?,
                _ => {}
            }
        }
        self.sheet.finish()
    }

    fn add_columns(&mut self, line: &Line) {
        let end = self.styled_columns.len().saturating_add(line.repeats);
        self.styled_columns
            .resize(end.min(SHEET_COLUMNS), line.is_styled == Some(true));
    }

    fn add_run(&mut self, mut run: Run) -> Result<(), Problem> {
        let start = self.columns;
        self.columns = start.saturating_add(run.repeats);
        if run.text.is_empty() {
            let Some(row) = self.row.as_ref().filter(|row| row.repeats <= DRAWN_RUN) else {
                return Ok(());
            };
            let has_own_style = run.is_styled.or(row.is_styled);
            let columns = self.styled_columns.iter().skip(start);
            let styled = match has_own_style {
                Some(is_styled) => usize::from(is_styled) * run.repeats,
                None => columns
                    .take(run.repeats.min(DRAWN_RUN + 1))
                    .take_while(|&&is_styled| is_styled)
                    .count(),
            };
            if !(1..=DRAWN_RUN).contains(&styled) || start > SHEET_COLUMNS - styled {
                return Ok(());
            }
            run.repeats = styled;
        }
        check_place(self.rows, start.saturating_add(run.repeats - 1))?;
        self.row_bytes = self
            .row_bytes
            .saturating_add(run.text.len().saturating_mul(run.repeats));
        if self.row_bytes > RECORD_BYTES {
            return Err(beyond_record("a row"));
        }
        self.runs.push((start, run));
        Ok(())
    }

    fn close_row(&mut self) -> Result<(), Problem> {
        let Some(row) = self.row.take() else {
            return Ok(());
        };
        let rows = self.rows..self.rows.saturating_add(row.repeats);
        (self.rows, self.columns, self.row_bytes) = (rows.end, 0, 0);
        let Some((start, last)) = self.runs.last() else {
            return Ok(());
        };
        check_place(rows.end - 1, 0)?;
        self.sheet
            .check_room(row.repeats.saturating_mul(start + last.repeats))?;
        for row in rows {
            for (start, run) in &self.runs {
                (*start..start + run.repeats)
                    .try_for_each(|column| self.sheet.push(row, column, &run.text))?;
            }
        }
        self.runs.clear();
        Ok(())
    }
}
