//! Making boards.

use crate::options::{self, Hints, Whole};
use crate::rules::RulesObject;
use crate::value_error;
use crate::wait::{budget, interruptible};
use pyo3::prelude::*;
use std::ops::RangeInclusive;
use validoku::generate::{Generated, Generator, Request, RequestError, Symmetry};
use validoku::logic::Grade;
use validoku::{Board, Budget, Verdict};
use validoku_io::generate::Run;
use validoku_report::generated::{ANY_RATING, ONLY_REPEATS, VERDICTS, shortfall};

/// The puzzle, its solution, its rating, and whether that stands for "at least".
type Made = (String, Option<String>, Option<f64>, bool);

/// What `generate` was asked for, as a dictionary. A range is its two ends.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Wanted {
    seed: u64,
    grade: Option<String>,
    rating: Option<[Option<f64>; 2]>,
    clues: Option<[Option<Whole>; 2]>,
    symmetry: String,
    verdict: String,
    size: Option<Whole>,
    hints: Hints,
}

impl Wanted {
    fn request(self) -> PyResult<Request> {
        let (mut request, hints) = (Request::new(self.seed), self.hints);
        request.shape = match (self.size, hints.shape) {
            (Some(Whole(size)), _) => hints.shape_of(options::natural("size", size)?)?,
            (None, shape) => shape.unwrap_or(request.shape),
        };
        let rules = hints.rules_on(request.shape)?;
        request.rules =
            Some(rules).filter(|rules| !rules.is_classic() || !rules.shape().has_boxes());
        let grade = |word: String| options::word_of("grade", &word, &Grade::ALL, Grade::as_str);
        request.grade = self.grade.map(grade).transpose()?;
        let rating = |end: f64| {
            let rating = end.to_string().parse();
            rating.map_err(|error| value_error(format!("rating: {error}")))
        };

        request.rating = range(self.rating, ANY_RATING, rating)?;
        request.clues = range(self.clues, 0..=usize::MAX, |end| {
            options::natural("clues", end.0)
        })?;
        request.symmetry =
            options::word_of("symmetry", &self.symmetry, Symmetry::ALL, Symmetry::as_str)?;
        request.verdict = options::word_of("verdict", &self.verdict, &VERDICTS, Verdict::as_str)?;
        Ok(request)
    }
}

/// An end that is left out is that of `widest`.
fn range<E, T>(
    ends: Option<[Option<E>; 2]>,
    widest: RangeInclusive<T>,
    end: impl Fn(E) -> PyResult<T>,
) -> PyResult<Option<RangeInclusive<T>>> {
    let (Some([low, high]), (least, most)) = (ends, widest.into_inner()) else {
        return Ok(None);
    };
    Ok(Some(
        low.map_or(Ok(least), &end)?..=high.map_or(Ok(most), &end)?,
    ))
}

/// The boards, their rules, and what was not met if they are too few.
#[pyfunction]
pub(crate) fn generate(
    py: Python<'_>,
    count: Whole,
    wanted: Wanted,
    rate: bool,
    threads: Option<Whole>,
    timeout: Option<f64>,
) -> PyResult<(Vec<Made>, Option<RulesObject>, Option<String>)> {
    let (request, wanted) = (wanted.request()?, options::natural("count", count.0)?);
    let (threads, timeout) = (options::threads(threads)?, options::timeout(timeout)?);
    let rules = request.rules.clone().map(RulesObject);
    let generator = &match interruptible(py, |stop| {
        Generator::new_within(&request, &budget(timeout, stop))
    })? {
        Err(error @ RequestError::OutOfBudget(_)) => {
            return Ok((Vec::new(), rules, Some(error.to_string())));
        }
        generator => generator.map_err(value_error)?,
    };
    let describe = |made: &Generated, budget: &Budget| {
        let is_rated = rate && made.solution.is_some();
        let found = is_rated
            .then(|| made.to_puzzle().rate_within(budget))
            .transpose()?;
        let rating = found.as_ref().and_then(|found| found.rating).map(f64::from);
        let solution = made.solution.as_ref().map(Board::to_string);
        let more = found.is_some_and(|found| found.more);
        Ok((made.puzzle.to_string(), solution, rating, more))
    };
    let mut boards = Vec::new();
    let reached = interruptible(py, |stop| {
        let stop = stop.clone();
        let run = Run {
            generator,
            wanted,
            threads,
            timeout,
            stop,
        };
        run.make(describe, |mut new| {
            boards.append(&mut new);
            Ok(())
        })
    })??;
    let reason = match reached.is_exhausted {
        true => ONLY_REPEATS.to_owned(),
        false => format!("no new one came within timeout={}", timeout.as_secs_f64()),
    };
    let unmet = || format!("{}; {reason}", shortfall(&request, reached.made, wanted));
    Ok((boards, rules, (reached.made < wanted).then(unmet)))
}
