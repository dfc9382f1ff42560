//! Finding the part of a model's reply that is its final answer. This comes before any reading.

use std::ops::Range;

/// The text that is to be marked, with a board of this size made easy to find.
pub fn final_answer(reply: &str, size: usize) -> String {
    let visible = without_thinking(reply);
    let mut answer = &visible[..];
    // A box may stand inside a tag, and a tag inside a box.
    for _ in 0..2 {
        let spans = last_tagged(answer).into_iter().chain(last_boxed(answer));
        answer = spans
            .max_by_key(|span| span.end)
            .map_or(answer, |span| &answer[span]);
    }
    let lines = Vec::from_iter(answer.lines().map(|line| without_full_stop(line, size)));
    let is_long_run = |line: &&str| {
        line.trim()
            .bytes()
            .all(|byte| byte.is_ascii_digit() || byte == b'.')
    };
    let rejoined = |run: &[&str]| {
        let joined: String = run.iter().map(|line| line.trim()).collect();
        if joined.len() == size * size {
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

fn without_thinking(reply: &str) -> String {
    let (mut visible, mut thinking) = (String::new(), false);
    for (index, piece) in reply.split('<').enumerate() {
        let after = |names: [&str; 2]| {
            names
                .into_iter()
                .find_map(|name| after_tag(piece, name))
                .filter(|_| index > 0)
        };
        if after(["think>", "thinking>"]).is_some() {
            thinking = true;
        } else if let Some(rest) = after(["/think>", "/thinking>"]) {
            // The opening tag is often the end of the prompt.
            if !std::mem::take(&mut thinking) {
                visible.clear();
            }
            visible.extend(["\n", rest]);
        } else if !thinking {
            visible.extend([if index > 0 { "<" } else { "" }, piece]);
        }
    }
    visible
}

fn after_tag<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(name.len())?;
    start.eq_ignore_ascii_case(name).then_some(rest)
}

/// What is inside the last `<answer>`. One that is never closed counts if it has digits, unlike a mention of the tag.
fn last_tagged(text: &str) -> Option<Range<usize>> {
    let lower = text.to_ascii_lowercase();
    let mut end = text.len();
    lower.rmatch_indices("<answer>").find_map(|(at, tag)| {
        let inside = at + tag.len()..std::mem::replace(&mut end, at);
        match lower[inside.clone()].find("</answer>") {
            Some(length) => Some(inside.start..inside.start + length),
            None => (lower[inside.clone()]
                .matches(|c: char| c.is_ascii_digit())
                .count()
                >= 4)
                .then_some(inside),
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
