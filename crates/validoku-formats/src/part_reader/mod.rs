//! Reading one part of an input by its plan: a plain file, a member of an archive, or a sheet.

mod stand_ins;
mod without_boards;

use crate::account::{Account, Form, TablePlan};
use crate::cells::alphabet::Alphabet;
use crate::chunk::Chunk;
use crate::context::Context;
use crate::fast_path::FastPath;
use crate::free_form::figures::is_year;
use crate::layout::records::Records;
use crate::notes::{self, Notes};
use crate::options::{Options, Setting};
use crate::pairs::{Joiner, Turns};
use crate::place::{Part, Position};
use crate::problem::{Problem, ProblemKind};
use crate::settle::Settler;
use crate::template::known::Templates;
use validoku::Shape;

/// How many errors of `strict` may wait for a chunk to fill.
const MOST_ERRORS_DUE: usize = 256;

/// How many lines that were passed over may wait for a first record, without which they are not reported singly.
const MOST_LINES_HELD: usize = 1 << 14;

pub struct PartReader {
    pub part: Part,
    layout: Box<dyn Records>,
    account: Account,
    settler: Settler,
    /// Set at the end of the part, with the error that is due after the last record.
    end: Option<Result<(), Problem>>,
    records: u64,
    /// How many of the account's forms have been looked at.
    forms_seen: usize,
    /// Whether the first 4x4 boards could be the rows of a 16x16 one, in that none repeats a digit.
    could_be_rows: bool,
    joiner: Joiner,
    turns: Turns,
    templates: Templates,
}

impl PartReader {
    /// `account` has what was found while the plan was made.
    pub fn new(part: Part, layout: Box<dyn Records>, account: Account, options: &Options) -> Self {
        Self {
            part,
            layout,
            account,
            settler: Settler::new(options),
            end: None,
            records: 0,
            forms_seen: 0,
            could_be_rows: true,
            joiner: Joiner::default(),
            turns: Turns::default(),
            templates: Templates::default(),
        }
    }

    /// Adds up to `max_records` records to an empty chunk. Gives `false` once the part has ended and there are none.
    pub fn read(
        &mut self,
        chunk: &mut Chunk,
        max_records: usize,
        options: &Options,
        fast_path: bool,
        notes: &mut Notes,
    ) -> Result<bool, Problem> {
        chunk.set_part(&self.part);
        if options
            .answers
            .zip(self.shape())
            .is_some_and(|(due, settled)| due != settled)
        {
            (self.settler, self.templates) = (Settler::new(options), Templates::default());
        }
        if let Err(problem) = self.refill(chunk, max_records, options, fast_path, notes) {
            self.account.drafts.clear();
            self.end = Some(Err(problem));
        }
        if options.all_columns {
            chunk.set_heading(self.layout.heading());
        }
        if let Some(shape) = self.shape().filter(|_| chunk.boards().is_empty()) {
            chunk.boards_mut(shape);
        }
        if self.records < 16 {
            let repeats = |board: &[u8]| {
                (1..=4).any(|digit| board.iter().filter(|&&cell| cell == digit).count() > 1)
            };
            self.could_be_rows &= !chunk.boards().digits().chunks(16).take(16).any(repeats);
        }
        self.turns.watch(chunk);
        self.records += chunk.len() as u64;
        if !chunk.is_empty() {
            let placed = |plan| TablePlan {
                place: self.part.place(Position::default()),
                ..plan
            };
            for note in self
                .account
                .plans
                .iter()
                .filter_map(|plan| notes::on_truth_as_answers(plan, options))
            {
                notes.add(note.with_place(chunk.record(0).place()), options);
            }
            chunk.add_plans(self.account.plans.drain(..).map(placed));
        }
        match self.end.take_if(|_| chunk.is_empty()) {
            Some(end) => end
                .and_then(|()| self.finish(options, notes))
                .map(|()| false)
                .map_err(|problem| self.account_for(problem, options, notes).within(&self.part)),
            None => Ok(true),
        }
    }

    fn refill(
        &mut self,
        chunk: &mut Chunk,
        max_records: usize,
        options: &Options,
        fast_path: bool,
        notes: &mut Notes,
    ) -> Result<(), Problem> {
        loop {
            self.hand_on_notes(options, notes);
            self.settler
                .try_to_settle(&self.account.drafts, options, self.end.is_some())?;
            let suits =
                |chunk: &Chunk, shape| chunk.boards().is_empty() || chunk.boards().shape() == shape;
            while chunk.room(max_records) > 0
                && let Some(next) = self.account.drafts.front()
                && let Some(shape) = self.settler.shape_of(next, options)
            {
                let Some(mut draft) = suits(chunk, shape)
                    .then(|| self.account.drafts.pop_front())
                    .flatten()
                else {
                    return Ok(());
                };
                let (note, at, boards) =
                    (draft.note.take(), draft.at.roughly(), chunk.boards().len());
                stand_ins::explain(&mut draft);
                let dropped = notes::on_marks(&draft.cells, options);
                self.settler.add(chunk, draft, &self.part, options);
                // An error says enough.
                for note in note
                    .into_iter()
                    .chain(dropped)
                    .filter(|_| chunk.boards().len() > boards)
                {
                    notes.add(note.or_at(at).within(&self.part), options);
                }
                self.settler
                    .try_to_settle(&self.account.drafts, options, self.end.is_some())?;
            }
            if self.end.is_some() {
                return Ok(());
            }
            if let Some((dialect, shape)) = self
                .settler
                .settled()
                .filter(|_| fast_path && !options.pairs && self.account.drafts.is_empty())
                .filter(|&(_, shape)| !options.adds_rules() && suits(chunk, shape))
            {
                let before = chunk.len();
                self.layout.take_fast(&mut FastPath {
                    chunk,
                    max_records,
                    shape,
                    dialect,
                    options,
                    account: &mut self.account,
                    templates: &mut self.templates,
                });
                chunk.count_fast(chunk.len() - before);
                self.hand_on_notes(options, notes);
            }
            let has_news = !chunk.is_empty() || notes.errors_due() > 0;
            if chunk.room(max_records) == 0
                || (has_news && self.layout.may_stall())
                || notes.errors_due() >= MOST_ERRORS_DUE
            {
                return Ok(());
            }
            let context = Context {
                size: self.settler.size(),
                ..Context::new(options)
            };
            let earlier = self.account.drafts.len();
            let outcome = context
                .check_interrupt()
                .and_then(|()| self.layout.step(context, &mut self.account));
            if !matches!(outcome, Ok(true)) {
                self.layout.flush(context, &mut self.account);
                self.end = Some(outcome.map(drop));
            }
            if options.pairs {
                (self.joiner).join(
                    &mut self.account.drafts,
                    earlier,
                    options,
                    self.end.is_some(),
                );
            }
        }
    }

    fn hand_on_notes(&mut self, options: &Options, notes: &mut Notes) {
        let account = &mut self.account;
        let lines = account.passed_over.len();
        let are_held = account.forms.is_empty() && lines < MOST_LINES_HELD;
        let passed_over = account
            .passed_over
            .drain(..if are_held { 0 } else { lines })
            .filter_map(|at| notes::on_passed_over(at, options));
        let forms = account.forms[self.forms_seen..]
            .iter()
            .filter_map(|&(form, at)| notes::on_form(form, at.roughly(), options));
        for note in account.notes.drain(..).chain(passed_over).chain(forms) {
            notes.add(note.within(&self.part), options);
        }
        self.forms_seen = account.forms.len();
    }

    /// A member or a sheet that has no board is passed over, so any note is due now.
    fn account_for(&self, problem: Problem, options: &Options, notes: &mut Notes) -> Problem {
        let verdict = match (&self.part.sheet, &self.part.member) {
            _ if problem.kind() != ProblemKind::NoBoard => Ok(None),
            // A workbook often has a table of something else beside its boards.
            (Some(sheet), _) if options.sheet.is_none() => Problem::no_board().among_others(sheet),
            (None, Some(member)) => problem.clone().among_others(member),
            _ => Ok(None),
        };
        match verdict {
            Ok(Some(note)) => notes.add(note.within(&self.part), options),
            Ok(None) => {}
            Err(error) => return error,
        }
        problem
    }

    /// What can be said only of the whole part.
    fn finish(&self, options: &Options, notes: &mut Notes) -> Result<(), Problem> {
        let Some(&(form, first)) = self.account.forms.first() else {
            return Err(self.layout.why_no_board());
        };
        let mut note = |note: Problem| notes.add(note.within(&self.part), options);
        match &options.column {
            Some(name) if !self.account.has_column && self.account.lacks_column => {
                return Err(
                    Problem::misfit(format!("no record has a field named {name:?}"))
                        .with_setting(Setting::Column),
                );
            }
            Some(_) if !self.account.has_column => notes::on_no_columns(first.roughly(), options)
                .into_iter()
                .for_each(&mut note),
            _ => {}
        }
        if let Some(name) = Context::new(options)
            .label_column()
            .filter(|_| !self.account.has_label_column)
        {
            let problem = Problem::misfit(format!(
                "no column named {name:?} is found for the solutions"
            ));
            return Err(problem.with_setting(Setting::LabelColumn));
        }
        self.turns
            .note(first.roughly(), options)
            .into_iter()
            .for_each(&mut note);
        let (found, size) = (self.records, self.shape().map(|shape| shape.size() as u64));
        let is_left_open =
            options.given_size().is_none() && options.format.is_none() && !self.account.has_column;
        if (found, size) == (16, Some(4))
            && self.could_be_rows
            && is_left_open
            && !matches!(form, Form::Grid | Form::Sheet)
        {
            let doubt = Problem::ambiguous(
                "this is read as sixteen 4x4 boards, and could be one 16x16 board",
            );
            note(doubt.with_setting(Setting::Size).at(first.roughly()));
        }
        match self.layout.announced() {
            // A lone board may come after its size.
            Some((_, count)) if count == found || (found == 1 && size == Some(count)) => {}
            Some((_, count)) if options.pairs && count == 2 * found => {}
            Some((at, count))
                if is_year(count)
                    && !matches!(count, 1900 | 2000 | 2048)
                    && count.abs_diff(found) * 10 > count =>
            {
                notes::on_passed_over(at, options)
                    .into_iter()
                    .for_each(note);
            }
            Some((at, count @ 10..)) if found == 1 => {
                note(Problem::ambiguous(format!("{count} is taken for the number of the one board, and not for a count of boards")).at(at));
            }
            Some((at, count)) => {
                return Err(
                    Problem::misfit(format!("{count} boards announced, {found} found")).at(at),
                );
            }
            None => {}
        }
        Ok(())
    }

    pub fn has_records(&self) -> bool {
        self.records > 0
    }

    pub fn shape(&self) -> Option<Shape> {
        self.settler.settled().map(|(_, shape)| shape)
    }

    pub fn alphabet(&self) -> Alphabet {
        self.settler
            .settled()
            .map(|(dialect, _)| dialect.alphabet)
            .unwrap_or_default()
    }

    pub fn header(&self) -> &[u8] {
        self.layout.header()
    }
}
