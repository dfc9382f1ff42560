//! A board on one line, with any fields before and after it.

use super::line::is_comment;
use super::words::{self, CharCounts, Word, cells_in, is_board_word, is_cut_board, is_separator};
use super::{marks, variants};
use crate::cells::sizes::{BEYOND_ROW, size_of};
use crate::cells::symbol::{Symbol, WrittenCell, packed};
use crate::cells::written::{Cells, entry_signs, is_rounded};
use crate::context::Context;
use crate::draft::{Draft, DraftLabel};
use crate::options::Setting;
use crate::place::Position;
use crate::problem::Problem;
use crate::variant::names::Named;

/// Which words of a line are the board and its label.
#[derive(Clone, Copy, Default)]
pub struct LinePlan {
    /// Whether the solution comes before the puzzle.
    pub solution_first: bool,
    /// Whether any of the first lines has a solution, and whether most have.
    pub some_labelled: bool,
    pub most_labelled: bool,
    /// The separators before the puzzle on the latest line.
    pub lead: usize,
    /// Whether a field of the first lines names a variant, until that has been said.
    pub names_variant: bool,
}

impl LinePlan {
    /// The plan that suits most of these lines.
    pub fn of<'a>(lines: impl Iterator<Item = &'a str>, context: Context<'_>) -> Self {
        let (mut forward, mut reversed, mut pairs, mut alone) = (0, 0, 0, 0);
        let mut names_variant = false;
        for line in lines.filter(|line| !is_comment(line) && !variants::is_in(line)) {
            let boards = board_words(&words::split(line, Position::default()), context);
            names_variant |= boards
                .as_ref()
                .is_some_and(|boards| has_variant_name(&line.replace(boards[0].text, ",")));
            match boards.as_deref() {
                Some(&[first, second, ..]) => {
                    let (first, second) = (cells_of(first), cells_of(second));
                    forward += usize::from(first.is_open() && second.is_full());
                    reversed +=
                        usize::from(first.is_full() && second.is_open() && second.is_whole());
                    pairs += 1;
                }
                Some(_) => alone += 1,
                None => {}
            }
        }
        Self {
            solution_first: reversed > forward,
            some_labelled: pairs > 0,
            most_labelled: pairs > alone,
            lead: 0,
            names_variant: names_variant
                && context.options.rules.is_none()
                && context.options.regions.is_none()
                && !context.wants_answers(),
        }
    }

    /// The record on a line, given the words of it that are boards.
    pub fn read(&mut self, line: &str, boards: &[Word<'_>], context: Context<'_>) -> Draft {
        let (puzzle, solution) = match *boards {
            [solution, puzzle, ..] if self.solution_first => (puzzle, Some(solution)),
            _ => (boards[0], boards.get(1).copied()),
        };
        if context.size.is_none()
            && let Some(gap) = gap_in_board(line, puzzle)
        {
            let problem =
                Problem::not_a_board("this looks like a 9x9 board with a stray sign or space")
                    .with_setting(Setting::Size);
            return Draft::error(puzzle.at, problem.at(gap));
        }
        let marked = marks::places::of_word(puzzle.text, puzzle.at, context);
        let mut draft = Draft::new(puzzle.at, marked.unwrap_or_else(|| cells_of(puzzle)));
        let is_rival = |word: &&Word<'_>| {
            word.len() >= shortest_rival(puzzle.len()) && !cells_of(**word).can_follow(&draft.cells)
        };
        let mut others = boards.iter().filter(|word| word.start != puzzle.start);
        if let Some(rival) = others.find(is_rival).filter(|_| draft.cells.is_whole()) {
            let problem = Problem::misfit("a second puzzle on this line")
                .with_advice("put each on a line of its own");
            return Draft::error(draft.at, problem.at(rival.at));
        }
        let lead = line[..puzzle.start].matches(is_separator).count();
        if solution.is_none()
            && self.some_labelled
            && !context.wants_answers()
            && draft.cells.is_full()
        {
            if self.solution_first || self.most_labelled || lead > self.lead {
                let problem =
                    Problem::misfit("the puzzle is missing: this line has only a solution");
                return Draft::error(puzzle.at.roughly(), problem);
            }
            draft = draft.with_note(Problem::ambiguous("a full board is taken for a puzzle, where other lines have a puzzle and its solution"));
        }
        self.lead = lead;
        if std::mem::take(&mut self.names_variant) {
            let note = Problem::left_out(
                "a variant is named beside a board, and only a table's column is read as rules",
            );
            draft =
                draft.with_note(note.with_advice("save it as CSV, with that column named rules"));
        }
        let after = &line[boards[boards.len() - 1].end()..];
        if boards.len() > 2 {
            let note = Problem::left_out("a third board on the line is left out")
                .with_setting(Setting::Column);
            draft = draft.with_note(note.at(boards[2].at));
        } else if cells_in(after) >= puzzle.len() {
            draft = draft.with_note(Problem::left_out("the cells after the board are left out"));
        } else if let Some(deleted) = deleted_in(line, after).filter(|_| !context.wants_answers()) {
            if draft.cells.written().len() != 81 {
                let cause = "deleted candidates are read only after 81 cells, and are left out";
                draft = draft.with_note(Problem::left_out(cause));
            }
            let at = puzzle.at.plus(puzzle.len() + 1);
            draft.cells = marks::hodoku::without(draft.cells, deleted, at);
        }
        match solution {
            Some(word) => draft.with_solution(context, || DraftLabel {
                cells: cells_of(word),
                text: word.text.into(),
            }),
            None => draft,
        }
    }
}

/// Where one character parts a word that passes for a smaller board from the rest of 81 cells.
fn gap_in_board(line: &str, piece: Word<'_>) -> Option<Position> {
    size_of(piece.len()).filter(|&size| size < 9)?;
    let words = words::split(line, Position::default());
    let is_rest = |word: &Word<'_>| {
        matches!(piece.len() + word.len(), 80 | 81) && CharCounts::of(word.text).is_plain(100)
    };
    let is_one_apart =
        |first: &Word<'_>, second: &Word<'_>| line[first.end()..second.start].chars().count() == 1;
    words.windows(2).find_map(|pair| match pair {
        [first, second] if !is_one_apart(first, second) => None,
        [first, second] if first.start == piece.start && is_rest(second) => {
            Some(piece.at.plus(piece.len()))
        }
        [first, second] if second.start == piece.start && is_rest(first) => Some(piece.at),
        _ => None,
    })
}

/// Whether some field is nothing but the name of a variant. Outside a Markdown table, a lone `x` is too little.
fn has_variant_name(line: &str) -> bool {
    line.split([',', ';', '\t', '|']).any(|field| {
        let named = Named::of(field);
        named.has_variant()
            && named.others.is_empty()
            && (field.trim().len() > 1 || line.starts_with('|'))
            && !field.contains(|c: char| c.is_ascii_digit())
    })
}

/// On a line of HoDoKu's library, the field after the board, if it deletes any candidates.
fn deleted_in<'a>(line: &str, after: &'a str) -> Option<&'a str> {
    let field = after.split(':').nth(1)?;
    (line.starts_with(':') && !field.trim().is_empty()).then_some(field)
}

fn cells_of(word: Word<'_>) -> Cells {
    // A sentence may end straight after its board, with a mark that is none of that board's blanks.
    let before_mark = |mark| {
        word.text
            .strip_suffix(mark)
            .filter(|rest| !rest.contains(mark))
    };
    let board = ['.', '?']
        .into_iter()
        .find_map(before_mark)
        .filter(|rest| size_of(rest.len()).is_some() && (rest.len() >= BEYOND_ROW));
    Cells::of_word(board.unwrap_or(word.text), word.at)
}

/// A shorter word beside a board of so many cells is no second puzzle.
pub fn shortest_rival(cells: usize) -> usize {
    BEYOND_ROW.min(cells.saturating_sub(1))
}

/// The words of a line that are boards, unless the line is better read as a row or as groups of cells.
pub fn board_words<'a>(words: &[Word<'a>], context: Context<'_>) -> Option<Vec<Word<'a>>> {
    let mut boards: Vec<Word<'a>> = words
        .iter()
        .copied()
        .filter(|word| is_board_word(word.text, context.size))
        .collect();
    let has_long = boards.iter().any(|word| word.len() >= BEYOND_ROW);
    if has_long || (words.len() > 1 && matches!(context.size, Some(6..=9))) {
        // Beside a larger board, sixteen digits are an identifier, and a cut board is what is left of the puzzle.
        let counts = |word: &Word<'_>| {
            is_cut_board(word.text)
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
    let lone_row = context.size.is_none() && words.len() == 1 && !is_rounded(words[0].text);
    (!boards.is_empty() && !in_doubt && !lone_row).then_some(boards)
}

/// The last board in a sentence, where the punctuation around a full board is no blank.
pub fn last_in_prose(boards: &[Word<'_>], context: Context<'_>) -> Draft {
    let cells = context.size.map_or(0, |size| size * size);
    let trimmed = |word: &Word<'_>| {
        let inner = word.text.trim_matches(|c: char| !c.is_ascii_alphanumeric());
        let text = Some(inner).filter(|text| {
            text.len() == cells && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
        });
        Cells::of_word(text.unwrap_or(word.text), word.at)
    };
    let last = boards
        .iter()
        .rev()
        .map(trimmed)
        .find(|board| board.written().len() == cells);
    Draft::new(
        boards[0].at,
        last.unwrap_or_else(|| trimmed(&boards[boards.len() - 1])),
    )
}

/// The record of a line whose cells are separate words. Twice the cells of a board are a puzzle and its solution.
pub fn of_cells(mut cells: Vec<WrittenCell>, at: Position, context: Context<'_>) -> Draft {
    let fits = |count: usize| {
        context
            .size
            .map_or(size_of(count).is_some(), |size| size * size == count)
    };
    let is_pair = |count: usize| count.is_multiple_of(2) && fits(count / 2);
    // A line with no blank cannot show by itself that its last delimiter is a trailing one.
    if cells
        .iter()
        .position(|cell| cell.symbol == Symbol::EMPTY)
        .is_some_and(|last| last + 1 == cells.len() && (fits(last) || is_pair(last)))
    {
        cells.pop();
    }
    if is_pair(cells.len()) {
        let (first, second) = cells.split_at(cells.len() / 2);
        let (puzzle, solution) = (
            Cells::Written(first.to_vec()),
            Cells::Written(second.to_vec()),
        );
        if solution.can_follow(&puzzle)
            && (solution.is_full() || context.size.is_some() || cells.len() > 72)
        {
            return Draft::new(at, puzzle)
                .with_solution(context, || DraftLabel::of_cells(solution));
        }
    }
    Draft::new(at, Cells::of_written(cells))
}

/// A line or a field of exactly 81 digits and spaces, in which the spaces are the blanks.
pub fn with_spaces_for_blanks(line: &str, start: Position, context: Context<'_>) -> Option<Draft> {
    let fits = |text: &&str| {
        // Padded columns of numbers never have two digits side by side.
        text.len() == 81
            && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
            && text.matches(' ').count() > 9
            && text.split(' ').any(|word| word.len() > 1)
            && text.trim().len() > 40
    };
    let fields = line
        .split([',', ';', '\t'])
        .map(|field| field.trim_matches('"'));
    let puzzle = fields.clone().find(fits)?;
    let at = start.plus(line[..line.find(puzzle)?].chars().count());
    let draft = Draft::new(
        at,
        Cells::Written(packed(&puzzle.replace(' ', "."), at).collect()),
    );
    let mut others = fields.filter(|field| field.len() >= BEYOND_ROW && *field != puzzle);
    let label = others.next().map(|text| DraftLabel {
        cells: Cells::of_word(text, at.roughly()),
        text: text.into(),
    });
    Some(match label {
        None => draft,
        Some(label) if label.cells.is_full() && others.next().is_none() => {
            draft.with_solution(context, || label)
        }
        Some(_) => draft.with_note(Problem::left_out(
            "the other long fields of the line are left out",
        )),
    })
}

/// A board whose blanks are punctuation that is no usual blank, such as `#`, and which so falls apart into words.
///
/// `beside` is the length of a board on the same line, which shows that a shorter run may be one too.
pub fn with_odd_blanks(line: &str, start: Position, beside: Option<usize>) -> Option<Draft> {
    let is_board =
        |word: &str| is_board_word(word, None) && size_of(word.len() - entry_signs(word)).is_some();
    let is_odd = |run: &&str| {
        let counts = CharCounts::of(run);
        ((counts.len >= 60 && counts.digits >= 12)
            || (Some(counts.len) == beside && counts.digits > 2))
            && counts.strays > 0
            && (counts.lower + counts.upper) * 10 <= counts.len
            && !run.replace("#N/A", "").contains(['|', '/', ':'])
            && !run.split(is_separator).any(is_board)
    };
    let mut runs = line.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"'));
    let run = runs.find(is_odd)?;
    let at = start.plus(line[..line.find(run)?].chars().count());
    Some(Draft::new(at, Cells::of_word(run, at)))
}
