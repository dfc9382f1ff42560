//! A board on one line, with any fields before and after it.

use super::words::{self, Census, Word, is_board_word, is_separator, is_stump};
use crate::read::cell::{Mark, Place, Symbol, packed};
use crate::read::clean::{Clean, Fields, line_ending};
use crate::read::draft::{BEYOND_ROW, Cells, Context, Draft, DraftLabel, size_of};
use crate::read::input::Input;

/// What the lines read so far say about the rest.
#[derive(Default)]
pub struct OneLine {
    /// Whether the solution comes before the puzzle. The first line settles it.
    solution_first: Option<bool>,
    /// The separators before the puzzle on the latest line.
    lead: usize,
    /// Whether the first line had a solution.
    labelled: bool,
}

impl OneLine {
    /// The record on a line that has a board as one word.
    pub fn read(&mut self, line: &str, words: &[Word<'_>], context: Context<'_>) -> Option<Draft> {
        let boards = board_words(words, context)?;
        let cells = |word: Word<'_>| Cells::of_word(word.text, word.place);
        if context.is_free_text() {
            return Some(last_in_prose(&boards, context));
        }
        if self.solution_first.is_none()
            && boards
                .iter()
                .filter(|&&word| !cells(word).is_full())
                .nth(2)
                .is_some()
        {
            return Some(Draft::flaw(
                boards[1].place,
                "several puzzles on one line; put each on a line of its own",
            ));
        }
        let (mut puzzle, mut solution) = (boards[0], boards.get(1).copied());
        let reversed = |second: Word<'_>| {
            cells(puzzle).is_full() && !cells(second).is_full() && second.len() == puzzle.len()
        };
        self.labelled |= self.solution_first.is_none() && solution.is_some();
        if *self
            .solution_first
            .get_or_insert_with(|| solution.is_some_and(reversed))
            && let Some(second) = solution
        {
            (puzzle, solution) = (second, Some(puzzle));
        }
        let lead = line[..puzzle.start].matches(is_separator).count();
        let displaced = self.solution_first == Some(true) || (self.labelled && lead > self.lead);
        if solution.is_none() && displaced && !context.wants_answers() && cells(puzzle).is_full() {
            return Some(Draft::flaw(
                puzzle.place.whole_line(),
                "the puzzle is missing: this line has only a solution",
            ));
        }
        self.lead = lead;
        let draft = Draft::new(puzzle.place, cells(puzzle));
        Some(match solution {
            Some(word) => draft.with_solution(context, || DraftLabel {
                cells: cells(word),
                text: word.text.into(),
            }),
            None => draft,
        })
    }

    /// Takes the clean lines that are laid out as the latest one was.
    pub fn take_clean(&self, input: &mut Input, clean: &mut Clean<'_>) {
        if self.solution_first != Some(false) {
            return;
        }
        if self.lead == 0 {
            clean.take_bare_lines(input);
        }
        if clean.options.answers.is_none() {
            let (size, lead, labels) = (clean.shape.size(), self.lead, clean.options.labels);
            clean.take_lines(input, |text| split_clean(text, size, lead, labels));
        }
    }
}

fn is_plain_separator(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b':' | b' ' | b'\t' | b'|')
}

/// Splits a line whose board comes after short words and `lead` separators.
#[inline]
fn split_clean(text: &[u8], size: usize, lead: usize, labels: bool) -> Option<Fields<'_>> {
    let cells = size * size;
    let mut start = 0;
    for _ in 0..lead {
        start += text[start..]
            .iter()
            .take(words::longest_other_word(Some(size)))
            .take_while(|byte| byte.is_ascii_alphanumeric())
            .count();
        text.get(start).filter(|&&byte| is_plain_separator(byte))?;
        start += 1;
    }
    let word_at = |start: usize| {
        let after = *text.get(start + cells)?;
        (is_plain_separator(after) || after == b'\n' || after == b'\r')
            .then(|| &text[start..start + cells])
    };
    let board = word_at(start)?;
    let after = start + cells;
    let end = after + memchr::memchr2(b'\n', b'\r', &text[after..])?;
    let label = if labels && end > after {
        Some(word_at(after + 1)?)
    } else {
        None
    };
    Some(Fields {
        line: &text[..end + line_ending(&text[end..])?],
        board,
        label,
    })
}

/// The words of a line that are boards, unless the line is better read as a row or as groups of cells.
fn board_words<'a>(words: &[Word<'a>], context: Context<'_>) -> Option<Vec<Word<'a>>> {
    let mut boards: Vec<Word<'a>> = words
        .iter()
        .copied()
        .filter(|word| is_board_word(word.text, context.size))
        .collect();
    let has_long = boards.iter().any(|word| word.len() >= BEYOND_ROW);
    if has_long || (words.len() > 1 && matches!(context.size, Some(6..=9))) {
        // Beside a larger board, sixteen digits are an identifier, and a stump is what is left of the puzzle.
        let counts = |word: &Word<'_>| {
            is_stump(word.text)
                || (is_board_word(word.text, context.size) && !(15..=17).contains(&word.len()))
        };
        if context.size != Some(4) {
            boards = words.iter().copied().filter(counts).collect();
        }
        let grouped = !has_long && words.iter().all(|word| word.len() == words[0].len());
        return (!boards.is_empty() && !grouped).then_some(boards);
    }
    let in_doubt = context.size.is_none()
        && words.iter().all(|word| word.len() == 16)
        && matches!(words.len(), 1 | 16);
    let lone_row = context.size.is_none()
        && words.len() == 1
        && !crate::read::draft::is_rounded(words[0].text);
    (!boards.is_empty() && !in_doubt && !lone_row).then_some(boards)
}

/// The last board in a sentence, where the punctuation around a full board is no blank.
fn last_in_prose(boards: &[Word<'_>], context: Context<'_>) -> Draft {
    let cells = context.size.map_or(0, |size| size * size);
    let trimmed = |word: &Word<'_>| {
        let inner = word.text.trim_matches(|c: char| !c.is_ascii_alphanumeric());
        let text = Some(inner).filter(|text| {
            text.len() == cells && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
        });
        Cells::of_word(text.unwrap_or(word.text), word.place)
    };
    let last = boards
        .iter()
        .rev()
        .map(trimmed)
        .find(|board| board.marks().len() == cells);
    Draft::new(
        boards[0].place,
        last.unwrap_or_else(|| trimmed(&boards[boards.len() - 1])),
    )
}

/// The record of a line whose cells are separate words. Twice the cells of a board are a puzzle and its solution.
pub fn of_cells(mut marks: Vec<Mark>, place: Place, context: Context<'_>) -> Draft {
    let half = marks.len() / 2;
    let paired = marks.len().is_multiple_of(2)
        && size_of(half).is_some_and(|size| context.size.is_none_or(|known| known == size));
    if paired {
        let solution = Cells::Marks(marks[half..].to_vec());
        if solution.is_full() {
            marks.truncate(half);
            return Draft::new(place, Cells::Marks(marks))
                .with_solution(context, || DraftLabel::of_cells(solution));
        }
    }
    Draft::new(place, Cells::of_marks(marks))
}

/// A line of exactly 81 digits and spaces, in which the spaces are the blanks.
pub fn with_spaces_for_blanks(line: &str, number: u64) -> Option<Draft> {
    let fits = line.len() == 81 && line.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
    // Padded columns of numbers never have two digits side by side.
    let packed_digits = || {
        line.split(' ').any(|word| word.len() > 1)
            && line.matches(' ').count() > 9
            && line.trim().len() > 40
    };
    let place = Place::new(number, 1);
    let blank = |mark: Mark| {
        if mark.symbol == Symbol::Stray(' ') {
            Mark {
                symbol: Symbol::EMPTY,
                ..mark
            }
        } else {
            mark
        }
    };
    (fits && packed_digits()).then(|| {
        Draft::new(
            place,
            Cells::Marks(packed(line, place).map(blank).collect()),
        )
    })
}

/// A board whose blanks are punctuation that is no usual blank, such as `#`, and which so falls apart into words.
pub fn with_odd_blanks(line: &str, number: u64) -> Option<Draft> {
    let run = line.split_whitespace().find(|run| {
        let census = Census::of(run);
        census.len >= 60
            && census.digits >= 12
            && (census.lower + census.upper) * 10 <= census.len
            && !run.contains([',', ';', '|', '/'])
    })?;
    let place = Place::new(number, 1).plus(line[..line.find(run)?].chars().count());
    Some(Draft::new(place, Cells::of_word(run, place)))
}
