//! What the name of a column or a field says about its content.

/// In order of preference.
const PUZZLE_NAMES: [&str; 16] = [
    "puzzle", "quiz", "quizze", "question", "problem", "given", "initial", "unsolved", "board",
    "grid", "sudoku", "input", "mission", "clue", "value", "prompt",
];

/// Those that are never used for anything else, so that a column under one is a board even where it looks like none.
const SURE_PUZZLE_NAMES: usize = 12;

/// The stored solution, and then what a model wrote, each in order of preference.
const LABEL_NAMES: [&str; 17] = [
    "solution",
    "answer",
    "solved",
    "label",
    "target",
    "truth",
    "ideal",
    "output",
    "prediction",
    "pred",
    "completion",
    "response",
    "reply",
    "generation",
    "assistant",
    "result",
    "attempt",
];

const FIRST_REPLY_NAME: usize = 7;

/// How well a name matches a list, lower being better: a whole name beats a word of one, as in `puzzle_text`.
fn rank(name: &str, names: &[&str]) -> Option<usize> {
    let name = name.trim();
    let singular = name.strip_suffix(['s', 'S']).unwrap_or(name);
    names
        .iter()
        .position(|known| known.eq_ignore_ascii_case(singular))
        .or_else(|| {
            let lower = name.to_ascii_lowercase();
            let starts_word = |(at, _): (usize, &str)| {
                at == 0
                    || !name.as_bytes()[at - 1].is_ascii_alphabetic()
                    || name.as_bytes()[at].is_ascii_uppercase()
            };
            let within = names
                .iter()
                .position(|known| lower.match_indices(known).any(starts_word));
            within.map(|position| names.len() + position)
        })
}

pub fn puzzle_rank(name: &str) -> Option<usize> {
    rank(name, &PUZZLE_NAMES)
}

pub fn label_rank(name: &str) -> Option<usize> {
    rank(name, &LABEL_NAMES)
}

pub fn is_label_name(name: &str) -> bool {
    label_rank(name).is_some()
}

pub fn is_puzzle_name(name: &str) -> bool {
    puzzle_rank(name).is_some() && !is_label_name(name)
}

pub fn is_sure_puzzle_name(name: &str) -> bool {
    puzzle_rank(name).is_some_and(|rank| rank < SURE_PUZZLE_NAMES)
}

/// `label` or `target` may be a class, but a `solution` or an `answer` that is no board is a damaged one.
pub fn is_sure_label_name(name: &str) -> bool {
    label_rank(name).is_some_and(|rank| rank < 2)
}

/// Whether this is one of the usual names, with nothing added.
pub fn is_usual_name(name: &str) -> bool {
    puzzle_rank(name).is_some_and(|rank| rank < PUZZLE_NAMES.len())
        || label_rank(name).is_some_and(|rank| rank < LABEL_NAMES.len())
}

/// As [`label_rank`], for the names of what a model wrote: `response`, and also `model_answer`.
pub fn reply_rank(name: &str) -> Option<usize> {
    let replies = &LABEL_NAMES[FIRST_REPLY_NAME..];
    rank(name, replies)
        .or_else(|| rank(name, &["model", "llm", "generated"]).map(|_| 2 * replies.len()))
}

/// Whether a column under this name is a model's reply even where it has no board. A `result` may be a score.
pub fn is_sure_reply_name(name: &str) -> bool {
    reply_rank(name).is_some_and(|rank| rank < LABEL_NAMES.len() - FIRST_REPLY_NAME - 2)
}
