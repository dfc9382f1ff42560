//! Choosing the columns of the board and its label: by the option, then by name, then by content.

use super::columns::Columns;
use super::numbered;
use super::sample::{Evidence, Sample};
use crate::context::Context;
use crate::names::{self, is_label_name, label_rank, puzzle_rank};
use crate::options::{AnswerSource, Setting};
use crate::problem::{Problem, ProblemKind, excerpt, listed};

/// The column that the option means: by its name, by the last part of that, or by its position from 1.
pub fn find(names: &[&str], wanted: &str) -> Option<usize> {
    let is_inner = |name: &&str| {
        name.rsplit_once('.')
            .is_some_and(|(_, last)| last == wanted)
    };
    let position = || {
        wanted
            .parse::<usize>()
            .ok()?
            .checked_sub(1)
            .filter(|&index| index < names.len())
    };
    (names.iter().position(|name| *name == wanted))
        .or_else(|| {
            names
                .iter()
                .position(|name| name.trim().eq_ignore_ascii_case(wanted))
        })
        .or_else(|| {
            names
                .iter()
                .position(is_inner)
                .filter(|_| names.iter().filter(|name| is_inner(name)).count() == 1)
        })
        .or_else(position)
}

pub fn required(sample: &Sample, wanted: &str) -> Result<usize, Problem> {
    find(&sample.names(), wanted).ok_or_else(|| {
        Problem::misfit(format!(
            "no column named {wanted:?}; there are {}",
            listed(&sample.names())
        ))
    })
}

/// The choice where no option names a column.
pub fn unaided(sample: &Sample) -> Result<Columns, Problem> {
    across(sample).map_or_else(|| by_name_or_content(sample), Ok)
}

/// The choice where boards are wanted, and not answers.
pub fn of_boards(sample: &Sample, context: Context<'_>) -> Result<Columns, Problem> {
    let named_label = (context.label_column())
        .map(|wanted| required(sample, wanted))
        .transpose()?;
    let mut columns = match (context.column(), named_label) {
        (Some(wanted), _) => with_label(sample, required(sample, wanted)?),
        (None, Some(label)) => unaided(&sample.without(label))?,
        (None, None) => unaided(sample)?,
    };
    if named_label.is_some_and(|label| columns.board.contains(&label)) {
        let problem = Problem::misfit("one column is named for both the boards and the solutions");
        return Err(problem.with_setting(Setting::LabelColumn));
    }
    if named_label.is_some() || context.options.label_file.is_some() || context.options.pairs {
        columns.label = Vec::from_iter(named_label);
        columns.is_puzzle_and_solution = false;
    }
    columns.are_replies =
        matches!(columns.board[..], [board] if are_replies(&sample.columns[board], context));
    let is_read = |index: &usize| columns.board.contains(index) || columns.label.contains(index);
    columns.left_out = sample.select(|column| !column.boards.is_empty());
    columns.left_out.retain(|index| !is_read(index));
    if columns.label.is_empty() && columns.board.len() == 1 && context.options.labels {
        columns.unseen = sample.select(|column| column.blanks == column.values);
    }
    if let (None, None, &[board]) = (&columns.note, context.column(), &columns.board[..]) {
        let left_out = columns.left_out.iter().map(|&index| &sample.columns[index]);
        // Beside the puzzles of a file of results, other boards are to be expected.
        let has_answers = context.options.answer_source == AnswerSource::RepliesBesidePuzzles;
        columns.note = left_out
            .filter(|other| !has_answers || names::is_puzzle_name(&other.name))
            .find(|other| is_rival(other, &sample.columns[board]))
            .map(|rival| {
                let (rival, board) = (excerpt(&rival.name), excerpt(&sample.columns[board].name));
                Problem::left_out(format!(
                    "{rival} has other boards than {board}, and is left out"
                ))
                .with_setting(Setting::Column)
            });
    }
    let variants = columns
        .left_out
        .iter()
        .map(|&index| &sample.columns[index])
        .find(|other| other.has_variants);
    if let (Some(other), None, false) = (variants, context.column(), context.options.drops_rules())
    {
        let cause = format!(
            "{} has puzzles with rules of their own, and is left out",
            excerpt(&other.name)
        );
        columns.note = Some(Problem::left_out(cause).with_setting(Setting::Column));
    }
    Ok(columns)
}

/// Whether the column of boards holds a model's replies. A prompt may show the same tags, as an example.
fn are_replies(column: &Evidence, context: Context<'_>) -> bool {
    let is_game = context.options.answer_source == AnswerSource::OneReply;
    let is_prompt = puzzle_rank(&column.name).is_some() && !is_label_name(&column.name);
    let is_named = names::reply_rank(&column.name).is_some() && puzzle_rank(&column.name).is_none();
    is_named
        || (is_game && column.has_reply)
        || (!is_prompt && (is_game || (column.has_reply_marks && context.column().is_some())))
}

/// Whether a column has boards that are neither the chosen ones again nor steps toward their solutions.
fn is_rival(other: &Evidence, chosen: &Evidence) -> bool {
    let has_equal_claim = names::is_puzzle_name(&other.name) && other.has_puzzles();
    let differs = |(own, chosen): (&[u8], &[u8])| {
        // An identifier may have as many characters as a small board, but has larger digits.
        let largest = chosen
            .iter()
            .copied()
            .fold(own.len().isqrt() as u8, u8::max);
        own.iter().filter(|&&digit| digit > largest).count() < 2
            && own
                .iter()
                .zip(chosen)
                .any(|(own, clue)| own != clue && (*clue != 0 || has_equal_claim))
    };
    // Ones where the clues are, or where the blanks are.
    let marks = |given: u8| {
        move |(own, chosen): (&[u8], &[u8])| {
            own.iter()
                .zip(chosen)
                .all(|(&own, &clue)| own == if clue == 0 { 1 - given } else { given })
        }
    };
    let is_mask = [0, 1]
        .into_iter()
        .any(|given| other.beside(chosen).all(marks(given)));
    !is_label_name(&other.name)
        && !other.name.eq_ignore_ascii_case("notes")
        && !is_mask
        && other.beside(chosen).any(differs)
}

pub fn best(sample: &Sample, among: &[usize], rank: fn(&str) -> Option<usize>) -> Option<usize> {
    let ranked = among
        .iter()
        .filter_map(|&index| Some((rank(&sample.columns[index].name)?, index)));
    ranked.min().map(|best| best.1)
}

/// Numbered columns, unless a single column has a better claim.
fn across(sample: &Sample) -> Option<Columns> {
    let total = |set: &[usize], count: fn(&Evidence) -> usize| -> usize {
        set.iter().map(|&index| count(&sample.columns[index])).sum()
    };
    let mut sets = numbered::sets(&sample.names());
    sets.retain(|set| {
        total(set, |column| column.cells) * 4 >= total(set, |column| column.values) * 3
    });
    let cells = sets.iter().map(Vec::len).max()?;
    sets.retain(|set| set.len() == cells);
    let outranks = |column: &Evidence| {
        let is_larger = column.boards.iter().any(|board| board.1.len() > cells);
        column.has_boards()
            && (is_larger
                || (!is_label_name(&column.name)
                    && (column.has_puzzles() || names::is_puzzle_name(&column.name))))
    };
    if sample.columns.iter().any(outranks) {
        return None;
    }
    let is_label = |set: &Vec<usize>| {
        (
            is_label_name(&sample.columns[set[0]].name),
            total(set, |column| column.blanks) == 0,
        )
    };
    sets.sort_by_key(is_label);
    let mut sets = sets.into_iter();
    let board = sets.next()?;
    let label = sets
        .next()
        .or_else(|| label(sample, Some(board[0])).map(|label| vec![label]))
        .unwrap_or_default();
    let is_puzzle = label.len() > 1 && is_label(&label) == (false, false);
    let note = (is_puzzle || sets.next().is_some()).then(|| {
        Problem::left_out(format!(
            "only the numbered columns from {} on are checked, of several sets",
            excerpt(&sample.columns[board[0]].name)
        ))
    });
    Some(Columns {
        board,
        label,
        note,
        ..Columns::default()
    })
}

fn by_name_or_content(sample: &Sample) -> Result<Columns, Problem> {
    let name = |index: usize| &*sample.columns[index].name;
    let mut candidates =
        sample.select(|column| column.has_boards() && !is_label_name(&column.name));
    let is_written_by_model = |index: &usize| {
        let name = name(*index);
        puzzle_rank(name).is_none()
            && (names::reply_rank(name).is_some() || names::is_thinking_name(name))
    };
    if !candidates.iter().all(is_written_by_model) {
        candidates.retain(|index| !is_written_by_model(index));
    }
    // A board that has strayed into one record's notes does not make those a column of boards.
    let most = candidates
        .iter()
        .map(|&index| sample.columns[index].boards.len())
        .max()
        .unwrap_or(0);
    candidates.retain(|&index| {
        sample.columns[index].boards.len() * 2 >= most || names::is_sure_puzzle_name(name(index))
    });
    let is_open = |&index: &usize| {
        sample.columns[index].has_puzzles()
            || (names::is_sure_puzzle_name(name(index))
                && sample.columns[index].full < sample.columns[index].boards.len())
    };
    if candidates.iter().any(is_open) {
        candidates.retain(is_open);
    }
    let named = best(sample, &candidates, puzzle_rank);
    // `puzzle_1` and `puzzle_2` have an equal claim.
    let is_alone = |&best: &usize| {
        candidates
            .iter()
            .filter(|&&other| puzzle_rank(name(other)) == puzzle_rank(name(best)))
            .count()
            == 1
    };
    match (named.filter(is_alone), &candidates[..]) {
        (Some(board), _) | (None, &[board]) => Ok(with_label(sample, board)),
        (None, []) => without_puzzles(sample),
        _ => {
            let names = Vec::from_iter(candidates.iter().map(|&index| name(index)));
            Err(Problem::ambiguous(format!(
                "the columns {} could each be the board",
                listed(&names)
            ))
            .with_setting(Setting::Column))
        }
    }
}

/// The choice where only columns named as solutions hold boards, if any do.
fn without_puzzles(sample: &Sample) -> Result<Columns, Problem> {
    let is_damaged = |column: &Evidence| {
        names::is_sure_puzzle_name(&column.name)
            && column.lists == 0
            && (sample.has_boards() || column.cells < column.values)
    };
    // Such as `output.puzzle`.
    let is_misnamed =
        |column: &Evidence| column.has_puzzles() && puzzle_rank(&column.name).is_some();
    if let Some(board) = best(
        sample,
        &sample.select(|column| is_misnamed(column) || is_damaged(column)),
        puzzle_rank,
    ) {
        return Ok(with_label(sample, board));
    }
    let Some(solutions) = label(sample, None).filter(|&label| sample.columns[label].has_boards())
    else {
        let cause = format!("no board found in the columns {}", listed(&sample.names()));
        return Err(Problem::new(ProblemKind::NoBoard, cause).with_setting(Setting::Column));
    };
    let unread = sample
        .columns
        .iter()
        .find(|column| column.has_long_value && names::is_puzzle_name(&column.name));
    let note = unread.map(|unread| {
        let (unread, solutions) = (
            excerpt(&unread.name),
            excerpt(&sample.columns[solutions].name),
        );
        Problem::ambiguous(format!(
            "no board is found in {unread}, so {solutions} is read in its place"
        ))
        .with_setting(Setting::Column)
    });
    Ok(Columns {
        board: vec![solutions],
        note,
        ..Columns::default()
    })
}

fn with_label(sample: &Sample, board: usize) -> Columns {
    let label = label(sample, Some(board));
    let is_puzzle_and_solution = sample.columns[board].has_puzzles()
        && label.is_some_and(|label| {
            sample.columns[label].full * 2 >= sample.columns[label].boards.len().max(1)
        });
    Columns {
        board: vec![board],
        label: Vec::from_iter(label),
        is_puzzle_and_solution,
        ..Columns::default()
    }
}

/// The rank of a label's name, with the stored solution ahead of what a model wrote.
fn stored_first(name: &str) -> Option<usize> {
    label_rank(name).map(|rank| rank + names::reply_rank(name).map_or(0, |_| 100))
}

pub fn label(sample: &Sample, board: Option<usize>) -> Option<usize> {
    let others = |keep: &dyn Fn(&Evidence) -> bool| {
        let mut columns = sample.select(keep);
        columns.retain(|&index| Some(index) != board);
        columns
    };
    let named = others(&|column| column.has_boards() || names::is_sure_label_name(&column.name));
    let is_solution = |&index: &usize| label_rank(&sample.columns[index].name) == Some(0);
    (named.iter().copied().find(is_solution))
        .or_else(|| best(sample, &others(&Evidence::has_boards), stored_first))
        .or_else(|| {
            others(&Evidence::has_solutions)
                .first()
                .copied()
                .filter(|_| board.is_some())
        })
        .or_else(|| best(sample, &named, label_rank))
}
