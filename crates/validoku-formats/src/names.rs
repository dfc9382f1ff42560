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

/// What a model wrote, in order of preference.
const REPLY_NAMES: [&str; 19] = [
    "prediction",
    "pred",
    "predicted",
    "completion",
    "response",
    "resp",
    "reply",
    "replie",
    "generation",
    "generated",
    "assistant",
    "guess",
    "attempt",
    "choice",
    "candidate",
    "model",
    "llm",
    "extracted",
    "submitted",
];

/// Those that never name a count or a setting.
const SURE_REPLY_NAMES: usize = 12;

/// Worse than any rank among [`REPLY_NAMES`].
pub const WEAK_REPLY_RANK: usize = 2 * REPLY_NAMES.len();

/// Whose an answer may be, as in `student_answer`.
const AUTHORS: [&str; 12] = [
    "student", "player", "user", "agent", "ai", "gpt", "llama", "claude", "gemini", "qwen",
    "mistral", "deepseek",
];

const TRUTH_WORDS: [&str; 13] = [
    "oracle",
    "ref",
    "expected",
    "gold",
    "golden",
    "reference",
    "truth",
    "gt",
    "true",
    "correct",
    "ideal",
    "target",
    "label",
];

const DETAIL_WORDS: [&str; 20] = [
    "id",
    "uuid",
    "hash",
    "index",
    "name",
    "token",
    "logprob",
    "length",
    "len",
    "count",
    "time",
    "timestamp",
    "ms",
    "reason",
    "status",
    "score",
    "model",
    "role",
    "type",
    "format",
];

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

/// How well a name suits what a model wrote: `response`, and also `model_answer`, but not `expected_output`.
pub fn reply_rank(name: &str) -> Option<usize> {
    let own = name.rsplit('.').next().unwrap_or(name);
    let is_prompt = has_word(own, &["prompt", "input", "question"]);
    if has_word(name, &TRUTH_WORDS) || is_thinking_name(name) || is_detail_name(own) || is_prompt {
        return None;
    }
    let is_signed = has_word(own, &AUTHORS) && has_word(own, &["answer", "solution"]);
    // In training data an `output` is the truth, so it yields to any other.
    rank(name, &REPLY_NAMES)
        .or(is_signed.then_some(WEAK_REPLY_RANK - 1))
        .or_else(|| Some(WEAK_REPLY_RANK + rank(name, &["output", "result"])?))
}

/// The claim of a column or a field to be the reply, lower being better.
pub fn reply_claim(name: &str, has_board: bool) -> Option<(bool, bool, bool, usize)> {
    let rank = reply_rank(name)?;
    Some((
        rank >= WEAK_REPLY_RANK,
        !has_board,
        !is_only_a_models(name),
        rank,
    ))
}

/// Training data has a `completion` or a `response` too, but no `prediction` or `model_output`.
pub fn is_only_a_models(name: &str) -> bool {
    let own = [
        "prediction",
        "pred",
        "predicted",
        "generation",
        "generated",
        "model",
        "llm",
    ];
    let plain = [
        "output",
        "answer",
        "solution",
        "text",
        "response",
        "completion",
        "grid",
        "board",
    ];
    has_word(name, &own) && words(name).all(|word| has_word(word, &own) || has_word(word, &plain))
}

/// Whether the name can only be that of the truth, as `expected` is and `answer` is not.
pub fn is_sure_truth_name(name: &str) -> bool {
    has_word(name, &TRUTH_WORDS)
}

/// Whether a column under this name is a model's reply even where it has no board. A `result` may be a score.
pub fn is_sure_reply_name(name: &str) -> bool {
    reply_rank(name).is_some()
        && (has_word(name, &REPLY_NAMES[..SURE_REPLY_NAMES])
            || has_word(name, &["output", "answer", "solution"]))
}

/// Whether a field holds what a model thought before it answered.
pub fn is_thinking_name(name: &str) -> bool {
    has_word(
        name,
        &[
            "think",
            "thinking",
            "thought",
            "reasoning",
            "scratchpad",
            "cot",
        ],
    )
}

/// Whether a field only says something about another, as `completion_tokens` and `response_id` do.
pub fn is_detail_name(name: &str) -> bool {
    words(name)
        .last()
        .is_some_and(|last| has_word(last, &DETAIL_WORDS))
}

/// Whether a column holds a stored solution, as against what a model wrote.
pub fn is_truth_name(name: &str) -> bool {
    reply_rank(name).is_none() && (is_label_name(name) || has_word(name, &TRUTH_WORDS))
}

/// The words of `snake_case`, `camelCase` or `dotted.names`.
fn words(name: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let runs = name.as_bytes().chunk_by(|a, b| {
        a.is_ascii_alphabetic() == b.is_ascii_alphabetic()
            && !(a.is_ascii_lowercase() && b.is_ascii_uppercase())
    });
    runs.filter_map(move |run| {
        start += run.len();
        run[0]
            .is_ascii_alphabetic()
            .then(|| &name[start - run.len()..start])
    })
}

fn has_word(name: &str, known: &[&str]) -> bool {
    words(name).any(|word| {
        let singular = word.strip_suffix(['s', 'S']).unwrap_or(word);
        (known.iter())
            .any(|known| known.eq_ignore_ascii_case(word) || known.eq_ignore_ascii_case(singular))
    })
}

/// Whether a field of a saved game holds the player's notes.
pub fn is_notes_name(name: &str) -> bool {
    let ends_with = |end: &&str| {
        let tail = name
            .len()
            .checked_sub(end.len())
            .and_then(|start| name.get(start..));
        tail.is_some_and(|tail| tail.eq_ignore_ascii_case(end))
    };
    ["notes", "marks", "candidates"].iter().any(ends_with)
}
