//! A row whose cells are words or characters, among whatever other words the line has.

use super::caption::is_row_label;
use super::kinds::Kind;
use crate::cells::sizes::{BEYOND_ROW, size_of};
use crate::cells::symbol::{Symbol, WrittenCell, letter_index, packed};
use crate::free_form::words::{CharCounts, PLAIN_ENOUGH, Word, is_hash, is_name};

/// As [`PLAIN_ENOUGH`], for a word as long as a 9x9 row, which may have two slips.
const PLAIN_ENOUGH_FOR_A_ROW: usize = 75;

/// A cell in each word: the longest run of them, which may have the odd damaged word inside it.
pub fn spaced(words: &[Word<'_>]) -> Option<(Vec<WrittenCell>, Kind)> {
    let is_cell: Vec<bool> = words
        .iter()
        .map(|word| Symbol::of_word(word.text).is_some())
        .collect();
    let damaged = |index: usize| {
        let between = index > 0 && is_cell[index - 1] && is_cell.get(index + 1) == Some(&true);
        between && words[index].len() <= 4 && !words[index].text.chars().all(char::is_alphabetic)
    };
    let (mut run, mut start) = (0..0, 0);
    for (index, &sound) in is_cell.iter().enumerate() {
        if !sound && !damaged(index) {
            start = index + 1;
        } else if index + 1 - start >= run.len() {
            run = start..index + 1;
        }
    }
    // "Row 3" ends in a number that is no cell.
    if run.start == 1 && words[0].text.eq_ignore_ascii_case("row") {
        run.start += 1;
    }
    let sound = is_cell[run.clone()].iter().filter(|&&sound| sound).count();
    if sound < 4 || sound * 4 < run.len() * 3 {
        return None;
    }
    let cells = words[run.clone()]
        .iter()
        .map(|word| WrittenCell::new(Symbol::of_cell(word.text), word.at));
    Some((
        cells.collect(),
        surroundings(&words[..run.start], &words[run.end..]),
    ))
}

fn surroundings(before: &[Word<'_>], after: &[Word<'_>]) -> Kind {
    if before.len() > 2 || !before.iter().all(|word| is_row_label(word.text)) {
        Kind::Captioned
    } else if after.is_empty() {
        Kind::Cells
    } else {
        Kind::Remarked
    }
}

/// A cell in each character, in one word or in groups.
pub fn in_groups(words: &[Word<'_>], bars: bool) -> Option<(Vec<WrittenCell>, Kind)> {
    if words
        .iter()
        .any(|word| word.len() >= BEYOND_ROW && is_hash(word.text, CharCounts::of(word.text)))
    {
        return None;
    }
    let total: usize = words.iter().map(|word| word.len()).sum();
    // A row has no more letters than cells, and a whole board no more than rows.
    let letters = if total < BEYOND_ROW {
        total
    } else {
        (total.isqrt() + 1).max(7)
    };
    let is_group = |word: &Word<'_>| {
        let counts = CharCounts::of(word.text);
        let beyond = word.text.chars().filter(|&c| {
            c.is_ascii_alphabetic() && !Symbol::of_char(c).is_blank() && letter_index(c) >= letters
        });
        let slips = usize::from(counts.digits + counts.blanks > 0 && total > 9);
        let lettered = counts.strays == 0
            && !is_name(word.text)
            && counts.lower.min(counts.upper) == 0
            && beyond.count() <= slips
            && !(word.text.contains('.') && word.text.contains(['_', '-']));
        (bars && counts.len == 1 && counts.strays == 0)
            || counts.is_plain(if counts.len >= 9 {
                PLAIN_ENOUGH_FOR_A_ROW
            } else {
                PLAIN_ENOUGH
            })
            || (lettered
                && words
                    .iter()
                    .take(32)
                    .all(|other| other.len() == word.len() || other.len() <= 2))
    };
    let odd: usize = words
        .iter()
        .map(|word| CharCounts::of(word.text))
        .map(|counts| counts.len - counts.digits - counts.blanks)
        .sum();
    let one_slip = odd == 1 && total >= 9 && words.iter().all(|word| word.len() == words[0].len());
    let run = if one_slip || words.iter().all(is_group) {
        0..words.len()
    } else {
        // Among other words, only equal groups that are unlike ordinary numbers are cells.
        let plain = |word: &Word<'_>| word.len() >= 3 && CharCounts::of(word.text).is_plain(100);
        let start = words.iter().position(plain)?;
        let run = start
            ..start
                + words[start..]
                    .iter()
                    .take_while(|word| plain(word) && word.len() == words[start].len())
                    .count();
        let dotted = words[run.clone()].iter().any(|word| {
            word.text.contains("..") && word.text.contains(|c: char| c.is_ascii_digit())
        });
        let labelled = start > 0 && surroundings(&words[..start], &[]) == Kind::Cells;
        let long = run.len() * words[start].len() >= 9
            && words[start].text.contains(|c: char| c.is_ascii_digit());
        (dotted || labelled || long).then_some(run)?
    };
    let cells: Vec<WrittenCell> = words[run.clone()]
        .iter()
        .flat_map(|word| packed(word.text, word.at))
        .collect();
    let is_cut_row = words.len() == 1
        && words[0].text.contains("..")
        && CharCounts::of(words[0].text).digits > 0;
    let groups = &words[run.clone()];
    if cells.len() >= BEYOND_ROW && groups.iter().any(|word| word.len() != groups[0].len()) {
        return Some((of_uneven(groups, cells)?, Kind::Cells));
    }
    (cells.len() >= 4 || bars || is_cut_row)
        .then(|| (cells, surroundings(&words[..run.start], &words[run.end..])))
}

/// The cells of long groups that differ in length: a board before a full stop, or else what shows the damage.
fn of_uneven(groups: &[Word<'_>], mut cells: Vec<WrittenCell>) -> Option<Vec<WrittenCell>> {
    let (last, others) = groups.split_last()?;
    let is_row = |word: &&Word<'_>| word.len() == groups.len();
    let stops = cells
        .iter()
        .filter(|cell| cell.symbol == Symbol::Blank('.'))
        .count();
    let rows = others.iter().filter(is_row).count();
    if rows == others.len()
        && last.len() == groups.len() + 1
        && last.text.ends_with('.')
        && stops == 1
    {
        cells.pop();
    } else if rows + 2 < groups.len() || size_of(cells.len()).is_some() {
        // They are a board only by accident: one has lost a cell to a field beside it.
        let longest = groups.iter().max_by_key(|word| word.len())?;
        cells = packed(longest.text, longest.at).collect();
    }
    Some(cells)
}
