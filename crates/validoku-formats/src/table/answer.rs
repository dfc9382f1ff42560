//! Choosing the column of the answers: what a model wrote, then the stored solution, and last of all the puzzle.

use super::choice::{best, label, required, unaided};
use super::columns::Columns;
use super::sample::{Evidence, Sample};
use crate::context::Context;
use crate::names::{self, WEAK_REPLY_RANK, is_label_name};
use crate::options::{AnswerSource, Setting};
use crate::problem::{Problem, excerpt};

/// The board is the answer, and there is no label.
pub fn choose(sample: &Sample, context: Context<'_>) -> Result<Columns, Problem> {
    let only = |column| Columns {
        board: vec![column],
        ..Columns::default()
    };
    if let Some(wanted) = context.column() {
        return required(sample, wanted).map(only);
    }
    let thoughts = sample.select(|column| names::is_thinking_name(&column.name));
    let sample =
        &(thoughts.into_iter()).fold(sample.clone(), |rest, thought| rest.without(thought));
    if let Some(reply) = reply(sample).filter(|_| context.prefers_replies()) {
        return Ok(Columns {
            note: doubt_about_reply(sample, reply),
            ..only(reply)
        });
    }
    if let Some(truth) = truth(sample, context) {
        return Ok(Columns {
            note: doubt_about_truth(sample, truth, context),
            ..only(truth)
        });
    }
    let columns = unaided(sample);
    let board = match columns {
        Ok(columns) if !columns.label.is_empty() => columns.label,
        Ok(columns) if columns.board.len() > 1 => columns.board,
        _ => match beside_puzzle(sample, context) {
            Some(other) => vec![other],
            None => columns?.board,
        },
    };
    Ok(Columns {
        board,
        ..Columns::default()
    })
}

fn has_text(column: &Evidence) -> bool {
    column.has_long_value || column.cells < column.values
}

/// A model may fail on every one of the first puzzles, so a sure name needs no board under it.
fn reply(sample: &Sample) -> Option<usize> {
    let rank = |index: usize| {
        let column = &sample.columns[index];
        let claim = names::reply_claim(&column.name, !column.boards.is_empty())?;
        let is_sure = names::is_sure_reply_name(&column.name)
            && (has_text(column) || column.blanks == column.values);
        let is_echo =
            names::is_sure_puzzle_name(column.name.rsplit('.').next()?) && column.has_puzzles();
        ((is_sure || !column.boards.is_empty()) && !is_echo).then_some((claim, index))
    };
    let named = (0..sample.columns.len()).filter_map(rank).min();
    (named.map(|best| best.1))
        .or_else(|| sample.select(|column| column.has_reply).pop())
        .or_else(|| {
            let is_marked = |column: &Evidence| {
                (column.has_reply_marks || column.name.ends_with("message.content"))
                    && is_other(column)
            };
            sample.select(is_marked).pop()
        })
}

/// Whether the name says neither puzzle nor solution, nor anything else that rules out an answer.
fn is_other(column: &Evidence) -> bool {
    let name = &column.name;
    let is_setting = ["system", "instruction", "template"]
        .iter()
        .any(|word| name.to_ascii_lowercase().contains(word));
    !(names::puzzle_rank(name).is_some()
        || names::is_truth_name(name)
        || names::is_thinking_name(name)
        || names::is_detail_name(name)
        || is_setting
        || !name.contains(char::is_alphabetic))
}

fn truth(sample: &Sample, context: Context<'_>) -> Option<usize> {
    let stored = label(sample, None).filter(|&label| is_label_name(&sample.columns[label].name));
    let with_boards =
        sample.select(|column| column.has_boards() && names::is_truth_name(&column.name));
    // Two truths would agree, so an `answer` that differs from the other one is someone's attempt.
    let differs = |&answer: &usize| {
        let answer = &sample.columns[answer];
        let mut others = with_boards.iter().map(|&other| &sample.columns[other]);
        others.any(|other| {
            other.boards.len() > answer.boards.len() || other.beside(answer).any(|(a, b)| a != b)
        })
    };
    let answer = best(sample, &sample.select(has_text), |name| {
        (names::label_rank(name) == Some(1)
            || name.ends_with("_answer") && name.starts_with("final"))
        .then_some(0)
    });
    (answer.filter(differs).filter(|_| context.prefers_replies()))
        .or(stored)
        .or(with_boards.first().copied())
}

/// Where another column differs and is named as well for a reply, the chosen one may be the reference.
fn doubt_about_reply(sample: &Sample, reply: usize) -> Option<Problem> {
    let reply = &sample.columns[reply];
    let is_named = |column: &Evidence| {
        names::reply_rank(&column.name).is_some_and(|rank| rank < WEAK_REPLY_RANK)
    };
    let rival = sample.columns.iter().find(|column| {
        let has_failed = column.boards.is_empty()
            && !reply.boards.is_empty()
            && has_text(column)
            && names::is_only_a_models(&column.name)
            && names::is_sure_reply_name(&column.name);
        let differs = !column.has_puzzles() && column.beside(reply).any(|(a, b)| a != b);
        (is_named(column) && (has_failed || differs))
            || (!is_named(reply) && is_other(column) && column.has_solutions() && differs)
    })?;
    let (rival, name) = (excerpt(&rival.name), excerpt(&reply.name));
    let cause = format!("{rival} differs from {name}, and could be the answers in its place");
    Some(Problem::ambiguous(cause).with_setting(Setting::Column))
}

fn doubt_about_truth(sample: &Sample, truth: usize, context: Context<'_>) -> Option<Problem> {
    let is_attempt = |column: &Evidence| {
        names::is_truth_name(&column.name)
            && !(names::is_sure_truth_name(&column.name) || names::is_usual_name(&column.name))
            && column.beside(&sample.columns[truth]).any(|(a, b)| a != b)
    };
    let rival = (sample.columns.iter())
        .find(|column| (is_other(column) || is_attempt(column)) && column.has_solutions());
    let rival = excerpt(&rival.filter(|_| context.prefers_replies())?.name);
    let name = excerpt(&sample.columns[truth].name);
    let cause = format!("{rival} has full grids too, and could be the answers in place of {name}");
    Some(Problem::ambiguous(cause).with_setting(Setting::Column))
}

/// The likeliest other column, in a table that has one of puzzles.
fn beside_puzzle(sample: &Sample, context: Context<'_>) -> Option<usize> {
    let with_puzzles = sample.select(Evidence::has_puzzles);
    let is_own_file = context.options.answer_source == AnswerSource::RepliesBesidePuzzles;
    let puzzle = best(sample, &with_puzzles, names::puzzle_rank)
        .or(with_puzzles.first().copied().filter(|_| is_own_file))?;
    // Elsewhere a `board` with blanks may be an answer that was left unfinished.
    let name = sample.columns[puzzle].name.to_ascii_lowercase();
    let is_surely_puzzle = is_own_file
        || !["board", "grid", "sudoku"]
            .iter()
            .any(|word| name.contains(word));
    let mut others = sample.select(|column| {
        is_other(column) && (!column.boards.is_empty() || (is_surely_puzzle && has_text(column)))
    });
    others.retain(|&other| other != puzzle);
    let claim = |&index: &usize| {
        (
            sample.columns[index].boards.len(),
            sample.columns[index].has_long_value,
        )
    };
    others.into_iter().max_by_key(claim)
}
