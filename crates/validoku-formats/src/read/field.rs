//! The board in a string: a field of a table, a value in JSON, or a model's reply.

use super::cell::{Mark, Place, Symbol};
use super::dialect::Dialect;
use super::draft::{Cells, Context, Draft};
use super::input::Input;
use super::reader::Records;
use super::text::{Text, is_board_word, is_separator};
use std::collections::VecDeque;

/// Strings are searched for lists, and those for strings, only so deep.
const DEEPEST: u8 = 3;

/// The board in a string that starts at `place`, or `None` if nothing in it looks like one.
pub fn board_in(text: &str, place: Place, context: Context<'_>) -> Option<Cells> {
    let word = text.trim();
    // No board has fewer characters, nor has a number that a spreadsheet made of one.
    if word.len() < 5 || context.depth >= DEEPEST {
        return None;
    }
    let plain = !word.contains(is_separator) && is_board_word(word, context.size);
    if plain
        && (!context.wants_answers() || context.size.is_some_and(|size| size * size == word.len()))
    {
        return Some(Cells::of_word(
            word,
            place.plus(text.len() - text.trim_start().len()),
        ));
    }
    let context = Context {
        depth: context.depth + 1,
        ..context
    };
    let cells = if context.wants_answers() {
        last_of(drafts_in(&without_markup(text), context), context)?
    } else {
        let mut drafts = drafts_in(text, context);

        drafts.retain(|draft| !is_identifier(draft.cells.marks()));
        match drafts.len() {
            0 | 1 => drafts.pop_back()?.cells,
            count => Cells::flaw(
                place,
                format!("{count} boards in one field, where one was expected"),
            ),
        }
    };
    Some(cells.moved_to(place.whole_line()))
}

/// Whether the cells are too few for a board, or are a long number such as a time.
fn is_identifier(marks: &[Mark]) -> bool {
    let number = marks
        .iter()
        .all(|mark| matches!(mark.symbol, Symbol::Number(_)))
        && marks.iter().any(|mark| mark.symbol.value() > 5);
    (1..=13).contains(&marks.len()) || (number && marks.len() < 20)
}

/// As [`board_in`], for a string that must hold a board.
pub fn required_board_in(text: &str, place: Place, context: Context<'_>) -> Cells {
    board_in(text, place, context).unwrap_or_else(|| {
        let word = text.trim();
        if word.is_empty() {
            Cells::flaw(place, "the board is missing")
        } else if !word.contains(is_separator) && word.contains(|c: char| !c.is_alphabetic()) {
            Cells::of_word(word, place)
        } else {
            let start: String = word.chars().take(30).collect();
            Cells::flaw(
                place,
                format!(
                    "no board in {start:?}{}",
                    if start.len() < word.len() { "..." } else { "" }
                ),
            )
        }
    })
}

/// The last sound board, or else the last attempt at one, which says what is wrong.
pub fn last_of(mut drafts: VecDeque<Draft>, context: Context<'_>) -> Option<Cells> {
    let sound = |draft: &Draft| {
        context
            .size
            .is_some_and(|size| Dialect::digits_of(&draft.cells, size, context.options).is_some())
    };
    let last = drafts
        .iter()
        .rposition(sound)
        .or(drafts.len().checked_sub(1))?;
    drafts.remove(last).map(|draft| draft.cells)
}

/// Every record in text that is in memory. What would end the reading of a file is one more flawed record here.
pub fn drafts_in(text: &str, context: Context<'_>) -> VecDeque<Draft> {
    let mut drafts = VecDeque::new();
    let mut reader = Text::new(Input::of_bytes(text.as_bytes(), 1));
    loop {
        match reader.step(context, &mut drafts) {
            Ok(true) => {}
            Ok(false) => break,
            Err(error) => {
                drafts.push_back(Draft::flaw(Place::default(), error));
                reader.abandon_line();
            }
        }
    }
    reader.flush(context, &mut drafts);
    drafts
}

/// Takes out the tags, the LaTeX and the escapes that models wrap boards in.
fn without_markup(mut text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    while let Some(start) = text.find(['<', '\\']) {
        let (length, replacement) = markup(&text[start..]).unwrap_or((1, " "));
        plain.push_str(&text[..start]);
        plain.push_str(replacement);
        text = &text[start + length..];
    }
    plain.push_str(text);
    if plain.matches("\n* ").count() + usize::from(plain.starts_with("* "))
        == plain.replace("**", "").matches('*').count()
    {
        // They are all bullets.
        plain = plain.trim_start_matches("* ").replace("\n* ", "\n");
    }
    // Asterisks are blanks only where some come singly or in threes.
    let emphasis = !plain.contains("***") && plain.matches("**").count().is_multiple_of(2);
    if emphasis {
        plain.replace("**", "")
    } else {
        plain
    }
    .replace('$', " ")
}

/// The length of the markup that `text` starts with, and what stands for it.
fn markup(text: &str) -> Option<(usize, &'static str)> {
    let through = |close: u8| {
        text.bytes()
            .take(64)
            .position(|byte| byte == close)
            .map(|end| end + 1)
    };
    if let Some(tag) = text.strip_prefix('<') {
        let length = through(b'>').filter(|_| {
            tag.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/' || c == '|')
        })?;
        let within_row = ["td", "th", "b>"]
            .iter()
            .any(|name| tag.trim_start_matches('/').starts_with(name))
            && !tag.contains("think");
        return (!text[..length].contains('\n'))
            .then_some((length, if within_row { " " } else { "\n" }));
    }
    let name = text[1..]
        .bytes()
        .take_while(u8::is_ascii_alphabetic)
        .count();
    Some(match &text[1..=name] {
        "" if text.starts_with("\\\\") || text.starts_with("\\[") || text.starts_with("\\]") => {
            (2, "\n")
        }
        "" if text.starts_with("\\(") || text.starts_with("\\)") => (2, " "),
        "n" => (2, "\n"),
        "begin" | "end" => {
            // An array's layout, such as `{|c|c|}`, is no row.
            let name = through(b'}')?;
            let layout = text[name..]
                .bytes()
                .take(128)
                .position(|byte| byte == b'}')
                .filter(|_| text[name..].starts_with('{'));
            (name + layout.map_or(0, |end| end + 1), "\n")
        }
        "boxed" | "text" | "mathbf" | "textbf" | "texttt" if text[1 + name..].starts_with('{') => {
            (name + 2, " ")
        }
        _ => (name + 1, " "),
    })
}
