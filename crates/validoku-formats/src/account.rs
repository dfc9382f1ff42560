//! What became of each stretch of an input: a record, a note, or a line that was passed over.

use crate::draft::Draft;
use crate::place::{Place, Position};
use crate::problem::Problem;
use std::collections::VecDeque;

/// What a reader has found and not yet handed on.
#[derive(Default)]
pub struct Account {
    pub drafts: VecDeque<Draft>,
    /// Those that belong to no record.
    pub notes: Vec<Problem>,
    /// The lines that are no record, header or comment, and do not look like cells.
    pub passed_over: Vec<Position>,
    /// The forms that records have had so far, each with its first record.
    pub forms: Vec<(Form, Position)>,
    /// How each table met since the last look is read.
    pub plans: Vec<TablePlan>,
    /// Whether any record has been read from a named column or field.
    pub has_column: bool,
    /// The same for a label.
    pub has_label_column: bool,
    /// Whether any object has lacked the field that the options name.
    pub lacks_column: bool,
    /// How many records there have been.
    pub records: u64,
}

/// How a record is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Line,
    Grid,
    /// A grid with a field for each cell.
    Sheet,
    /// A list or an object that is not strict JSON.
    Literal,
    Json,
    Csv,
    Array,
    #[cfg_attr(not(feature = "parquet"), expect(dead_code))]
    Parquet,
    Xml,
}

impl Account {
    pub fn add(&mut self, form: Form, draft: Draft) {
        if self.forms.iter().all(|seen| seen.0 != form) {
            self.forms.push((form, draft.at));
        }
        self.records += 1;
        self.drafts.push_back(draft);
    }

    pub fn add_all(&mut self, form: Form, drafts: impl IntoIterator<Item = Draft>) {
        drafts.into_iter().for_each(|draft| self.add(form, draft));
    }
}

/// How a table was read. It prints as a phrase: `boards from "puzzle", solutions from "solution"`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TablePlan {
    pub(crate) place: Place,
    pub(crate) board: Vec<String>,
    pub(crate) label: Vec<String>,
    pub(crate) left_out: Vec<String>,
}

impl TablePlan {
    /// The member or the sheet that has the table.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// The column of the boards, or a column for each cell.
    pub fn board(&self) -> &[String] {
        &self.board
    }

    /// The same for the labels. It is empty if there are none.
    pub fn label(&self) -> &[String] {
        &self.label
    }

    /// The other columns that hold boards.
    pub fn left_out(&self) -> &[String] {
        &self.left_out
    }
}

impl std::fmt::Display for TablePlan {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let columns = |names: &[String]| match names {
            [first, .., last] => format!("columns {first:?} to {last:?}"),
            _ => format!("column {:?}", names.concat()),
        };
        write!(f, "boards from {}", columns(&self.board))?;
        if !self.label.is_empty() {
            write!(f, ", solutions from {}", columns(&self.label))?;
        }
        if !self.left_out.is_empty() {
            write!(
                f,
                ", leaving out {}",
                crate::problem::listed(&self.left_out)
            )?;
        }
        Ok(())
    }
}
