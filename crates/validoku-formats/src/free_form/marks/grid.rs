//! A grid with the candidates of each cell in a word, framed or not. An `.sdx` file is one too.

use super::tokens::{Token, TokenRow};
use super::{LineAt, is_gap};
use crate::cells::marked::{Marked, why_no_marks};
use crate::cells::sizes::{is_size, most_common, size_of};
use crate::cells::symbol::{Symbol, counts_up};
use crate::cells::written::Cells;
use crate::context::Context;
use crate::draft::Draft;
use crate::options::Symbols;
use crate::place::Position;
use crate::problem::Problem;
use validoku::{Cell, Digits};

/// A damaged grid is taken for marks if it has this many cells of candidates, and more than it has rows. With fewer
/// it is a plain one, with slips or with a figure beside each row.
const PLAINLY_MARKED: usize = 6;

/// The grid that starts on the line `first`, and how many lines it takes.
///
/// A first row with no candidates starts one only if `may_open`, since that takes a look at all the rest.
pub fn read(
    first: &str,
    lines: LineAt<'_>,
    at: Position,
    may_open: bool,
    context: Context<'_>,
) -> Option<(Draft, usize)> {
    let may_have_marks = has_long_word(first) || (may_open && is_long_word_ahead(first, lines));
    if !may_have_marks {
        return None;
    }
    // Amid a plain grid, three words are the boxes of its row.
    let first = TokenRow::of(first, at)
        .filter(|row| may_open || (row.marked > 0 && row.tokens.len() > 3))?;
    let is_small = |token: &Token| {
        token
            .symbols
            .bytes()
            .all(|byte| matches!(byte, b'1'..=b'4'))
    };
    let whole = size_of(first.tokens.len()).filter(|&size| match context.size {
        Some(known) => known == size,
        None => size > 4 || (first.tokens.iter().all(is_small) && first.marked > 0),
    });
    if let Some(size) = whole {
        let is_marks =
            first.marked > 1 && !first.is_even() && suit(std::slice::from_ref(&first), size);
        return is_marks.then(|| {
            (
                Draft::new(
                    first.at,
                    decode(&Vec::from_iter(&first.tokens), size, context),
                ),
                1,
            )
        });
    }
    // A board with a name or a solution beside it is no row, whatever follows.
    if first.tokens.len() > 2 * 25 {
        return None;
    }
    let (rows, taken) = gather(first, lines, at);
    let (size, at) = (width(&rows), rows[0].at);
    let marked: usize = rows.iter().map(|row| row.marked).sum();
    let is_empty_grid = size == 9 && rows[0].is_barred && rows[0].tokens[0].symbols.len() == 9;
    if marked == 0 || !is_size(size) || (rows.iter().all(TokenRow::is_even) && !is_empty_grid) {
        return None;
    }
    let cells = match rows.iter().position(|row| row.tokens.len() != size) {
        Some(row) => {
            let (number, found) = (row + 1, rows[row].tokens.len());
            let cause = format!(
                "row {number} of the pencil marks has {found} cells where {size} were expected"
            );
            Cells::flaw(rows[row].at, cause)
        }
        None if rows.len() != size => Cells::flaw(
            at,
            format!(
                "{} rows of pencil marks where {size} were expected",
                rows.len()
            ),
        ),
        None => decode(
            &Vec::from_iter(rows.iter().flat_map(|row| &row.tokens)),
            size,
            context,
        ),
    };
    let is_plain_with_slips =
        marked < PLAINLY_MARKED.max(rows.len() + 1) || rows.len() < 3 || !suit(&rows, size);
    let draft = match cells {
        Cells::Flaw(_) if is_plain_with_slips => return None,
        Cells::Marked(ref board) if board.marks.len() == 1 => {
            let cell = Cell::new(board.marks[0].0 / size, board.marks[0].0 % size);
            let doubt =
                format!("only {cell} has several digits, which are read as its pencil marks");
            Draft::new(at, cells).with_note(Problem::ambiguous(doubt))
        }
        _ => Draft::new(at, cells),
    };
    Some((draft, taken))
}

/// Whether two symbols stand side by side, as they do in any cell of candidates.
fn has_long_word(line: &str) -> bool {
    let mut pairs = line.as_bytes().windows(2);
    pairs.any(|pair| pair.iter().all(u8::is_ascii_alphanumeric))
}

/// A quick look at as many lines as a grid with this first row can take, which spares plain grids the full one.
fn is_long_word_ahead(first: &str, lines: LineAt<'_>) -> bool {
    let cells = first
        .bytes()
        .filter(|byte| byte.is_ascii_alphanumeric() || b"._,;\t".contains(byte));
    let mut ahead = (1..2 * cells.count().min(25)).map_while(|number| lines(number, false));
    ahead.any(|line| has_long_word(&line))
}

/// Whether few cells have a figure beyond the size, unlike those of a table of numbers.
fn suit(rows: &[TokenRow], size: usize) -> bool {
    let is_beyond = |c: char| c.to_digit(10).is_some_and(|digit| digit as usize > size);
    let tokens = rows.iter().flat_map(|row| &row.tokens);
    tokens
        .filter(|token| token.symbols.contains(is_beyond))
        .count()
        * 2
        <= size
}

fn width(rows: &[TokenRow]) -> usize {
    most_common(rows.iter().map(|row| row.tokens.len())).unwrap_or(0)
}

/// The rows of one grid, and how many lines they take.
fn gather(first: TokenRow, lines: LineAt<'_>, at: Position) -> (Vec<TokenRow>, usize) {
    let (mut rows, mut taken, mut gaps, mut is_spaced_out) = (vec![first], 1, 0, false);
    while (rows.len() < 4 || rows.len() < width(&rows).min(25)) && gaps < 4 {
        let is_sure = rows.iter().any(|row| row.marked > 1 && !row.is_even());
        let Some(line) = lines(taken + gaps, is_sure) else {
            break;
        };
        if is_gap(&line) {
            gaps += 1;
            continue;
        }
        let Some(row) = TokenRow::of(&line, at.down((taken + gaps) as u64)) else {
            break;
        };
        // A gap that parts no bands ends the grid, so that one which has lost a row takes none from the next.
        let size = width(&rows);
        let ends_band =
            (2..size).any(|tall| size.is_multiple_of(tall) && rows.len().is_multiple_of(tall));
        if taken == 1 && is_heading(&rows[0]) && row.is_barred {
            rows.clear();
        } else if rows.len() == 1 {
            is_spaced_out = gaps > 0;
        } else if gaps > 0 && !ends_band && !is_spaced_out {
            break;
        }
        rows.push(row);
        (taken, gaps) = (taken + gaps + 1, 0);
    }
    (rows, taken)
}

fn is_heading(row: &TokenRow) -> bool {
    !row.is_barred
        && counts_up(
            row.tokens
                .iter()
                .map(|token| Symbol::of_cell(&token.symbols)),
        )
}

/// The board with a token for each cell, or the first thing wrong with one.
fn decode(tokens: &[&Token], size: usize, context: Context<'_>) -> Cells {
    let mut marked = Marked::new(size);
    marked.symbols = context
        .options
        .symbols
        .unwrap_or_else(|| symbols_of(tokens));
    let digit = |symbol: char| {
        let value = symbol.to_digit(36)?;
        let digit = match marked.symbols {
            Symbols::Hex => value + 1,
            Symbols::Letters => value.checked_sub(9)?,
            _ => value,
        };
        (digit as usize <= size).then_some(digit as u8)
    };
    let mut cells = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let is_blank =
            token.symbols.is_empty() || (token.symbols == "0" && marked.symbols != Symbols::Hex);
        if is_blank {
            continue;
        }
        let digits: Option<Vec<u8>> = token.symbols.chars().map(digit).collect();
        match digits.and_then(Digits::of) {
            Some(digits) if digits.len() == token.symbols.len() => cells.push((index, digits)),
            _ => return Cells::flaw(token.at, why_no_marks(&token.symbols, index, size)),
        }
    }
    for (index, digits) in cells {
        marked.write(index, digits);
        marked
            .entered
            .extend(tokens[index].is_entry.then_some(index));
    }
    marked.into()
}

fn symbols_of(tokens: &[&Token]) -> Symbols {
    let any = |test: fn(&str) -> bool| tokens.iter().any(|token| test(&token.symbols));
    if !any(|symbols| symbols.contains(|c: char| c.is_ascii_digit())) {
        Symbols::Letters
    } else if tokens.len() > 81 && any(|symbols| symbols.len() > 1 && symbols.starts_with('0')) {
        Symbols::Hex
    } else {
        Symbols::Standard
    }
}
