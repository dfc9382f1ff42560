//! Gathering the faulty records that an audit's page draws.

use super::AuditedBatch;
use super::own_columns::{OwnColumns, PUZZLE, SOLUTION};
use crate::stream::Batch;
use std::collections::HashSet;
use validoku::{Board, Budget};
use validoku_formats::Problem;
use validoku_formats::internal::{Label, Record};
use validoku_report::audit::page::{Card, DrawnBoard, Page};
use validoku_report::audit::{AuditReport, AuditedRecord, WrongSolution};

/// The faulty records so far. It keeps only those that the report lists, so its memory is bounded.
#[derive(Default)]
pub struct Cards {
    cards: Vec<Card>,
    faulty: u64,
    own_columns: OwnColumns,
    /// The columns of the latest table that are drawn, and so not shown as text.
    drawn_columns: HashSet<String>,
}

impl Cards {
    /// Adds a batch. `wording` says why a record is unreadable.
    pub fn add(
        &mut self,
        audited: AuditedBatch,
        budget: &Budget,
        wording: impl Fn(&Problem) -> String,
    ) {
        let batch = audited.batch;
        if !batch.chunk.plans().is_empty() {
            let plans = batch.chunk.plans().iter();
            self.drawn_columns = plans
                .flat_map(|plan| plan.board().iter().chain(plan.label()))
                .cloned()
                .collect();
        }
        for (record, found) in audited.records().filter(|(_, found)| !found.is_clean()) {
            self.faulty += 1;
            if !audited.report.lists(found) {
                continue;
            }
            let mut columns = self.own_columns.of(batch, record);
            let board = record.board.map_err(&wording).map(|index| {
                columns.retain(|(name, _)| {
                    !self.drawn_columns.contains(name) && name != PUZZLE && name != SOLUTION
                });
                let solution = wrong_solution(batch, record, found, budget);
                DrawnBoard::new(
                    batch.chunk.puzzle(index).into_owned(),
                    found.verdict,
                    solution,
                    &|digit| batch.alphabet.spell(digit),
                    budget,
                )
            });
            self.cards.push(Card::new(*found, &columns, board));
        }
    }

    /// The page, with the names of the audited set and of any other.
    pub fn to_html(&self, report: &AuditReport, name: &str, against: Option<&str>) -> String {
        Page {
            name,
            against,
            report,
            cards: &self.cards,
            faulty: self.faulty,
        }
        .to_html()
    }
}

pub(super) fn wrong_solution(
    batch: &Batch,
    record: Record,
    found: &AuditedRecord,
    budget: &Budget,
) -> Option<WrongSolution> {
    let index = record.board.ok().filter(|_| found.has_wrong_label)?;
    let puzzle = batch.chunk.puzzle(index);
    let stated = match batch.chunk.label(index) {
        Label::Absent => return None,
        Label::Digits(digits) => Ok(Board::from_digits(puzzle.shape(), digits).ok()?),
        Label::Damaged(text) => Err(text.to_owned()),
    };
    Some(WrongSolution::new(
        &puzzle,
        found.verdict,
        stated,
        &|digit| batch.alphabet.spell(digit),
        budget,
    ))
}
