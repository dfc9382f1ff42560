//! Templates for free text: 9x9 grids with what parts them, and lines with a field for each cell.
//!
//! The general readers guess much here, by what cells hold and by the lines around them. So only plain rows, frames and
//! titles are sketched, and a scanner of its own shows where a record ends, and what it leaves in the account.

use crate::account::{Account, Form};
use crate::context::Context;
use crate::fast_path::FastPath;
use crate::fast_path::alike::LONGEST_SAMPLE;
use crate::free_form::lines::Rest;
use crate::free_form::row::is_rule;
use crate::free_form::scanner::{Scanner, Step};
use crate::free_form::words::is_bar;
use crate::place::Position;
use crate::template::gap::{Gap, LONGEST_NUMBER};
use crate::template::known::Terms;
use crate::template::sketch::{Mark, Sketch};
use crate::unwrap::buffer::TextBuffer;
use validoku::{Board, Shape};

/// Enough for a grid with a rule under each row, and for what parts it from the next.
const MOST_LINES: usize = 32;

/// More grids than are ever held back for want of anything between them.
const LONGEST_RUN: usize = 128;

const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// Learns the template of the record that `text` starts with, where the scanner is at this rest.
pub fn learn(text: &[u8], rest: Rest, fast: &mut FastPath<'_>) -> Option<()> {
    let (mut sketch, mut cells, mut end, mut last_row) = (Sketch::new(text), 0, 0, 0);
    let mut has_next_row = false;
    let lines = text[..text.len().min(LONGEST_SAMPLE)].split_inclusive(|&byte| byte == b'\n');
    for whole in lines.take(MOST_LINES) {
        let Some(line) = str::from_utf8(whole)
            .ok()
            .and_then(|line| line.strip_suffix('\n'))
        else {
            break;
        };
        let line = line.strip_suffix('\r').unwrap_or(line);
        match row(line).map(|row| ("", row)).or_else(|| fields(line)) {
            Some(_) if cells >= 81 => has_next_row = true,
            Some((name, found)) => {
                mark_number(&mut sketch, name);
                for cell in found {
                    sketch.mark(cell.as_bytes(), Mark::Cell(cells));
                    cells += 1;
                }
                last_row = end + whole.len();
            }
            None if is_title(line) => mark_number(&mut sketch, line),
            None if is_frame(line) => {}
            None => break,
        }
        if has_next_row {
            break;
        }
        end += whole.len();
    }
    let context = fast.context();
    let read = |text: &[u8]| first_records(text, rest, context).filter(|_| cells >= 81);
    let (mut account, length) = match (cells >= 81).then(|| read(&text[..end]))? {
        Some(found) => found,
        None => has_next_row.then(|| read(&text[..last_row].repeat(LONGEST_RUN)))??,
    };
    let run = account.drafts.len();
    sketch.text =
        Some(&text[..(length / run).min(end)]).filter(|text| text.len() * run == length)?;
    sketch.marks.retain(|mark| mark.0.end < length / run);
    // A title is one whatever its digits are, but not whatever their number.
    for (span, _) in (sketch.marks.iter()).filter(|mark| matches!(mark.1, Mark::Gap(_))) {
        for digits in 1..=LONGEST_NUMBER {
            let number = &[b'1'; LONGEST_NUMBER][..digits];
            let other = [&text[..span.start], number, &sketch.text[span.end..]].concat();
            let (found, length) = read(&other)?;
            let is_alike = length == other.len()
                && found.passed_over == account.passed_over
                && matches!(found.drafts.as_slices(), ([draft], []) if draft.note.is_none()
                    && draft.cells.values() == account.drafts[0].cells.values());
            is_alike.then_some(())?;
        }
    }
    let form = account.forms.first()?.0;
    let terms = Terms {
        state: rest.number(),
        run,
        accepts: is_beyond_doubt,
        source: match form {
            Form::Line => |text| last_line(text).into(),
            _ => |_| Default::default(),
        },
        passed_over: (account
            .passed_over
            .iter()
            .filter_map(|at| Some(at.line()? - 1)))
        .collect(),
        form,
    };
    fast.learn(
        &sketch,
        &account.drafts.pop_front()?,
        Position::new(1, 0),
        terms,
    )
}

/// What the general readers first find in a text, and in how many bytes, if they are then at the same rest again.
fn first_records(text: &[u8], rest: Rest, context: Context<'_>) -> Option<(Account, usize)> {
    let mut scanner = Scanner::resume(TextBuffer::of_bytes(text, 1), rest);
    // Some lines are read otherwise before the first record.
    let mut account = Account {
        records: 1,
        ..Account::default()
    };
    while account.drafts.is_empty() {
        matches!(scanner.step(context, &mut account), Ok(Step::More)).then_some(())?;
    }
    let length = text.len() - scanner.input.buffered().len();
    (scanner.rest() == Some(rest) && account.notes.is_empty()).then_some((account, length))
}

/// The last of some whole lines, with its ending.
pub fn last_line(text: &[u8]) -> &[u8] {
    let before = memchr::memrchr(b'\n', &text[..text.len().saturating_sub(1)]);
    &text[before.map_or(0, |end| end + 1)..]
}

/// The cells of a row: all together, in boxes, or each by itself.
fn row(line: &str) -> Option<Vec<&str>> {
    let is_cell = |c: char| c == '.' || c.is_ascii_digit();
    let groups = line.split(|c| c == ' ' || is_bar(c) || DELIMITERS.contains(&c));
    let groups = Vec::from_iter(groups.filter(|group| !group.is_empty()));
    let is_group = |group: &&str| group.len() * groups.len() == 9 && group.chars().all(is_cell);
    // An empty field is a cell or not by what the others hold.
    let is_plain = match (groups.len(), line.matches(DELIMITERS).count()) {
        (9, 0 | 8) => true,
        (1 | 3, 0) => !line.replace(' ', "").contains("||"),
        _ => false,
    };
    (is_plain && groups.iter().all(is_group)).then(|| line.matches(is_cell).collect())
}

/// The name that a line starts with, if any, and the fields of a board and perhaps of its solution.
fn fields(line: &str) -> Option<(&str, Vec<&str>)> {
    let delimiter = line.chars().find(|c| DELIMITERS.contains(c));
    let mut fields = Vec::from_iter(line.split(delimiter.unwrap_or(' ')));
    let has_name = delimiter.is_some() && line.starts_with(|c: char| c.is_ascii_alphabetic());
    let name = if has_name { fields.remove(0) } else { "" };
    if fields.len() % 81 == 1 && fields.last() == Some(&"") {
        fields.pop();
    }
    let is_cell = |field: &&str| {
        field
            .bytes()
            .all(|byte| b"0123456789.e+\" ".contains(&byte))
    };
    let is_name = name
        .bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
    (matches!(fields.len(), 81 | 162) && is_name && fields.iter().all(is_cell))
        .then_some((name, fields))
}

/// Whether a line is a comment or starts with a word, and has no markup.
pub fn is_title(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '=', '-']);
    let letters = line.bytes().take_while(u8::is_ascii_alphabetic).count();
    (letters > 2 || line.starts_with(['#', '%']) || line.starts_with("No"))
        && !line.contains("..")
        && (line.bytes()).all(|byte| byte.is_ascii_alphanumeric() || b" #%=-:.,()".contains(&byte))
}

/// Whether a line is empty or draws a frame, and could not be a row of dashes or dots.
fn is_frame(line: &str) -> bool {
    let is_drawn = |c: char| " +-=~*.:'".contains(c) || is_bar(c) || ('─'..='╿').contains(&c);
    let is_dashes = || !line.contains(['.', '*']) && !(8..=10).contains(&line.matches('-').count());
    line.chars().all(is_drawn) && (is_rule(line) || is_dashes())
}

/// Marks the first number in a title or a name. One that a letter follows may be part of a game's ID.
fn mark_number(sketch: &mut Sketch<'_>, text: &str) {
    let rest = text.trim_start_matches(|c: char| !c.is_ascii_digit());
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    if !after.starts_with(char::is_alphabetic) {
        sketch.mark_gap(&rest.as_bytes()[..rest.len() - after.len()], Gap::Number);
    }
}

/// Whether the rows of these boards can be nothing else: no pencil marks, heading, row labels or spacers.
fn is_beyond_doubt(digits: &[u8]) -> bool {
    let Some(first) = digits.first_chunk::<81>() else {
        return false;
    };
    // Among pencil marks, nearly every digit is in its own column.
    let mut out_of_place = 0;
    for row in first.as_chunks::<9>().0 {
        out_of_place += (1..)
            .zip(row)
            .map(|(own, &digit)| u8::from(digit != 0 && digit != own))
            .sum::<u8>();
        if out_of_place > 8 {
            break;
        }
    }
    let counts_up = |step: usize| {
        (0..8)
            .filter(|at| first[at * step] + 1 == first[(at + 1) * step])
            .count()
            > 5
    };
    let is_solved = || {
        !first.contains(&0)
            && Board::from_digits(Shape::CLASSIC, first).is_ok_and(|board| board.is_valid())
    };
    let has_spacers = || {
        digits
            .chunks(9)
            .skip(9)
            .step_by(10)
            .all(|row| row == [0; 9])
    };
    out_of_place > 2
        && (!counts_up(1) || is_solved())
        && (digits.len() == 81 || !(counts_up(9) || has_spacers()))
}
