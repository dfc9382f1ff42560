//! The files of `--rows` and `--html`.

use crate::messages;
use std::error::Error;
use std::io::Write;
use std::path::Path;
use validoku::Budget;
use validoku_io::audit::{AuditedBatch, Cards, Rows};
use validoku_io::output_file::{OutputError, OutputFile, StagedFile};
use validoku_io::stream::Input;
use validoku_report::audit::AuditReport;

pub struct ReportFiles {
    rows: Option<Rows>,
    page: Option<(OutputFile, Cards)>,
    /// Whether an input has failed as a whole, so that these files would pass for more than they cover.
    is_incomplete: bool,
}

impl ReportFiles {
    pub fn new(
        rows: Option<&Path>,
        html: Option<&Path>,
        inputs: &[Input],
    ) -> Result<Self, OutputError> {
        let mut files = OutputFile::at_each(rows.into_iter().chain(html), inputs)?;
        let page = files
            .pop_if(|_| html.is_some())
            .map(|file| (file, Cards::default()));
        Ok(Self {
            rows: files.pop().map(Rows::new).transpose()?,
            page,
            is_incomplete: false,
        })
    }

    pub fn add(&mut self, audited: AuditedBatch, budget: &Budget) -> Result<(), OutputError> {
        self.is_incomplete |= !audited.batch.errors.is_empty();
        if let Some((_, cards)) = &mut self.page {
            cards.add(audited, budget, messages::wording);
        }
        self.rows
            .as_mut()
            .map_or(Ok(()), |rows| rows.add(audited, budget))
    }

    pub fn finish(
        self,
        report: &AuditReport,
        name: &str,
        against: Option<&str>,
    ) -> Result<(), Box<dyn Error>> {
        if self.is_incomplete && (self.rows.is_some() || self.page.is_some()) {
            return Err("no file is written, since an input could not be read in full".into());
        }
        let rows = self.rows.map(|rows| rows.finish(report)).transpose()?;
        let stage = |(file, cards): (OutputFile, Cards)| {
            file.stage(|out| out.write_all(cards.to_html(report, name, against).as_bytes()))
        };
        let page = self.page.map(stage).transpose()?;
        Ok(rows
            .into_iter()
            .chain(page)
            .try_for_each(StagedFile::commit)?)
    }
}
