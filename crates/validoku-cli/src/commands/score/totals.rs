//! What the answers of a run add up to, and its text.

use crate::messages;
use crate::output_buffer::OutputBuffer;
use crate::table::{Table, percent, percent_of_one};
use validoku::Outcome;
use validoku_io::score::ScoredPair;
use validoku_report::PassRate;
use validoku_report::answer::ScoreAnswer;
use validoku_report::audit::Finding;
use validoku_report::wording::{counted, grouped};

const FAULTS: [Outcome; 4] = [
    Outcome::Unreadable,
    Outcome::ChangedClue,
    Outcome::BreaksRules,
    Outcome::Incomplete,
];

/// The outcomes so far.
#[derive(Default)]
pub struct Totals {
    correct: u64,
    faults: [Finding; FAULTS.len()],
    /// The blanks of the puzzles, and how many of them were filled rightly.
    blanks: u64,
    right: u64,
    /// The answers whose nearest solution was not found for certain.
    inexact: u64,
    pass_rate: PassRate,
    has_lists: bool,
    unreadable_puzzles: u64,
    first_unreadable: Option<String>,
}

impl Totals {
    pub fn wrong(&self) -> u64 {
        self.faults.iter().map(|finding| finding.count).sum()
    }

    pub fn add(&mut self, pair: ScoredPair) {
        let Ok(outcome) = pair.outcome else {
            self.unreadable_puzzles += 1;
            return;
        };
        match FAULTS.iter().position(|&fault| fault == outcome) {
            Some(fault) => self.faults[fault].add(pair.answers.case_of(pair.answer)),
            None => self.correct += 1,
        }
        if let Some(detail) = pair.detail {
            self.add_credit(detail);
        }
        if let (None, Err(error), Outcome::Unreadable) =
            (&self.first_unreadable, pair.answer.board, outcome)
        {
            let place = messages::place_of(&pair.answers.input, pair.answer);
            self.first_unreadable = Some(format!("{place}: {}", messages::wording(error)));
        }
    }

    fn add_credit(
        &mut self,
        ScoreAnswer {
            score, outcomes, ..
        }: &ScoreAnswer,
    ) {
        self.blanks += score.blanks as u64;
        self.right += score.right as u64;
        self.inexact += u64::from(!score.exact);
        self.has_lists |= outcomes.is_some();
        self.pass_rate
            .add(outcomes.as_deref().unwrap_or(&[score.outcome]));
    }

    fn write_credit(&self, buffer: &mut OutputBuffer) {
        if self.blanks > 0 {
            let (share, right) = (percent(self.right, self.blanks), grouped(self.right));
            write!(
                buffer,
                "Right cells {share}: {right} of {}",
                counted(self.blanks, "blank")
            );
            if self.inexact > 0 {
                write!(
                    buffer,
                    ", or more, as the search was cut short for {}",
                    counted(self.inexact, "answer")
                );
            }
            buffer.line("");
        }
        let Some((fewest, most)) = self.pass_rate.replies().filter(|_| self.has_lists) else {
            return;
        };
        buffer.line(
            "Each puzzle counts by its best reply. The chance that some of k replies is correct:",
        );
        for k in self.pass_rate.usual_ks() {
            let bound = if k > fewest { " or more" } else { "" };
            writeln!(
                buffer,
                "  pass@{k} {}{bound}",
                percent_of_one(self.pass_rate.at(k))
            );
        }
        if fewest < most {
            writeln!(buffer, "The puzzles have from {fewest} to {most} replies.");
        }
    }

    pub fn write_text(&self, buffer: &mut OutputBuffer) {
        let marked = self.correct + self.wrong();
        let (accuracy, correct) = (percent(self.correct, marked), grouped(self.correct));
        let answers = counted(marked, "answer");
        writeln!(
            buffer,
            "Accuracy {accuracy}: {correct} of {answers} correct"
        );
        self.write_credit(buffer);
        buffer.line("");
        let mut table = Table::out_of(marked);
        table.add_count(Outcome::Correct.as_str(), self.correct);
        for (fault, finding) in FAULTS.iter().zip(&self.faults) {
            table.add_finding(fault.as_str(), finding);
        }
        if let Some(first) = &self.first_unreadable {
            table.add_heading(format!("The first unreadable answer is {first}"));
        }
        if self.unreadable_puzzles > 0 {
            let puzzles = counted(self.unreadable_puzzles, "puzzle");
            table.add_heading(format!("Left out: {puzzles} that could not be read."));
        }
        table.write(buffer);
    }
}
