//! Finding the part of a model's reply that is its final answer. This comes before any reading.

use std::ops::Range;

/// How the families of models open and close a thought.
const THOUGHTS: [(&str, &str); 8] = [
    ("<think>", "</think>"),
    ("<thinking>", "</thinking>"),
    ("<thought>", "</thought>"),
    ("<seed:think>", "</seed:think>"),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|channel|>analysis", "<|channel|>final"),
];

/// The text that is to be marked, with a board of this size made easy to find.
pub fn final_answer(reply: &str, size: usize) -> String {
    let visible = without_thinking(reply).replace("\\boxed {", "\\boxed{");
    let mut answer = &visible[..];
    // A box may stand inside a tag, and a tag inside a box.
    for _ in 0..2 {
        let spans = last_tagged(answer).into_iter().chain(last_boxed(answer));
        answer = spans
            .max_by_key(|span| span.end)
            .map_or(answer, |span| &answer[span]);
    }
    let is_rule =
        |line: &str| line.trim().len() >= 3 && line.trim().bytes().all(|byte| byte == b'-');
    let tidied = |line| {
        if is_rule(line) {
            ""
        } else {
            without_full_stop(line, size)
        }
    };
    let lines = Vec::from_iter(answer.lines().map(tidied));
    let is_long_run = |line: &&str| {
        line.trim()
            .bytes()
            .all(|byte| byte.is_ascii_digit() || byte == b'.' || (byte == b' ' && size <= 9))
    };
    let rejoined = |run: &[&str]| {
        if !is_long_run(&run[0]) {
            return run[0].to_owned();
        }
        let joined: String = run
            .iter()
            .flat_map(|line| line.split_whitespace())
            .collect();
        let is_bare = run.iter().all(|line| !line.trim().contains(' '));
        if joined.len() == size * size && (is_bare || !joined.contains('.')) {
            joined
        } else {
            run.join("\n")
        }
    };
    let runs = lines.chunk_by(|a, b| {
        [a, b]
            .into_iter()
            .all(|line| !line.trim().is_empty() && is_long_run(line))
    });
    Vec::from_iter(runs.map(rejoined)).join("\n")
}

/// Whether text has thoughts, an answer in tags or a box.
pub fn has_marks(text: &str) -> bool {
    thought_marks(text).next().is_some()
        || text.contains("\\boxed{")
        || text.match_indices('<').any(|(at, _)| {
            answer_tag(&text[at..]).is_some() || starts_with(&text[at..], "</answer>")
        })
}

/// The length of the `<answer>` that text starts with, which may have attributes.
fn answer_tag(text: &str) -> Option<usize> {
    let rest = text
        .get("<answer".len()..)
        .filter(|_| starts_with(text, "<answer"))?;
    let (inside, _) = rest.split_at(rest.find(['<', '>', '\n'])?);
    let is_tag = inside.trim().is_empty() || (inside.starts_with(' ') && inside.contains('='));
    (is_tag && rest[inside.len()..].starts_with('>')).then_some("<answer>".len() + inside.len())
}

fn starts_with(text: &str, mark: &str) -> bool {
    text.get(..mark.len())
        .is_some_and(|start| start.eq_ignore_ascii_case(mark))
}

/// Where each thought starts or ends, and whether it starts.
pub fn thought_marks(text: &str) -> impl Iterator<Item = (Range<usize>, bool)> {
    // The last sign is the first byte of `◁`.
    memchr::memchr3_iter(b'<', b'[', 0xE2, text.as_bytes()).filter_map(|at| {
        text.as_bytes()
            .get(at + 1)
            .filter(|next| !next.is_ascii_whitespace() && !next.is_ascii_digit())?;
        let mut marks = THOUGHTS
            .iter()
            .flat_map(|&(open, close)| [(open, true), (close, false)]);
        let (mark, opens) = marks.find(|(mark, _)| starts_with(&text[at..], mark))?;
        Some((at..at + mark.len(), opens))
    })
}

/// For text that may be a prompt, where a lone tag is only a mention.
pub fn without_closed_thoughts(text: &str) -> String {
    let (mut visible, mut from, mut open) = (String::new(), 0, None);
    for (mark, opens) in thought_marks(text) {
        if opens {
            open = Some(mark.start);
        } else if let Some(start) = open.take() {
            visible.extend([&text[from..start], "\n"]);
            from = mark.end;
        }
    }
    visible + &text[from..]
}

fn without_thinking(reply: &str) -> String {
    let (mut visible, mut from) = (String::new(), Some(0));
    // A bit for each kind of thought that is open.
    let mut open_kinds = 0_usize;
    for (mark, opens) in thought_marks(reply) {
        match from.take() {
            Some(from) if opens => visible.extend([&reply[from..mark.start], "\n"]),
            // The opening tag is often the end of the prompt.
            Some(_) => visible.clear(),
            None => {}
        }
        // Another kind of tag inside a thought does not end it.
        let kind = THOUGHTS.iter().position(|(open, close)| {
            [open, close]
                .iter()
                .any(|known| known.eq_ignore_ascii_case(&reply[mark.clone()]))
        });
        let kind = 1 << kind.unwrap_or(0);
        open_kinds = if opens {
            open_kinds | kind
        } else {
            open_kinds & !kind
        };
        from = (open_kinds == 0).then_some(mark.end);
    }
    without_tokens(&(visible + from.map_or("", |from| &reply[from..])))
}

/// Drops a model's special tokens, such as `<|im_end|>`, whose bars would pass for a frame.
fn without_tokens(mut text: &str) -> String {
    let mut plain = String::new();
    while let Some((before, rest)) = text.split_once("<|") {
        let name = rest
            .bytes()
            .take_while(|byte| byte.is_ascii_alphabetic() || *byte == b'_')
            .count();
        let after = rest[name..].strip_prefix("|>");
        plain.extend([before, if after.is_some() { "\n" } else { "<|" }]);
        text = after.unwrap_or(rest);
    }
    plain + text
}

/// What is inside the last `<answer>`. One that is never closed counts if it has digits, unlike a mention of the tag.
fn last_tagged(text: &str) -> Option<Range<usize>> {
    let lower = text.to_ascii_lowercase();
    let mut end = text.len();
    lower.rmatch_indices("<answer").find_map(|(at, _)| {
        let inside = at + answer_tag(&lower[at..])?..std::mem::replace(&mut end, at);
        match lower[inside.clone()].find("</answer>") {
            Some(length) => Some(inside.start..inside.start + length),
            None => {
                let rest = lower[inside.clone()].trim_start();
                let is_digit = |c: char| c.is_ascii_digit();
                (rest.starts_with(is_digit) || rest.matches(is_digit).count() >= 4)
                    .then_some(inside)
            }
        }
    })
}

/// What is inside the last `\boxed{}`, unless that only decorates a cell of an array.
fn last_boxed(text: &str) -> Option<Range<usize>> {
    let at = text.rfind("\\boxed{")?;
    let (start, mut depth) = (at + "\\boxed{".len(), 1);
    let closes = |byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    };
    let end = text[start..]
        .bytes()
        .position(closes)
        .map_or(text.len(), |length| start + length);
    let is_cell = text[..at].trim_end().ends_with('&')
        || text[end..].trim_start_matches(['}', ' ']).starts_with('&');
    (!is_cell).then_some(start..end)
}

/// After whole rows of digits, a full stop ends the sentence and is no blank.
fn without_full_stop(line: &str, size: usize) -> &str {
    let is_whole = |text: &&str| {
        let cells = text
            .rsplit(|c: char| c.is_alphabetic() || c == ':')
            .next()
            .unwrap_or_default();
        let digits = cells.matches(|c: char| c.is_ascii_digit()).count();
        digits > 0
            && digits % size == 0
            && !cells.contains('.')
            && text.ends_with(|c: char| c.is_ascii_digit())
    };
    line.trim_end()
        .strip_suffix('.')
        .filter(is_whole)
        .unwrap_or(line)
}
