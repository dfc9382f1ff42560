//! The cells and gaps of a value that is a record, for a template.

use crate::free_form::literal::lexer::{Token, tokens};
use crate::table::columns::Use;
use crate::table::objects::Keys;
use crate::template::gap::Gap;
use crate::template::sketch::{Mark, Sketch};
use crate::unwrap::buffer::decode;
use std::ops::Range;

/// The lists in a gap must not take a record beyond the limit of levels.
const DEEPEST: usize = 8;

type Tokens<'a> = [(Token, &'a [u8])];

struct Marker<'a> {
    sketch: Sketch<'a>,
    size: usize,
    /// The names of the fields so far.
    names: Vec<String>,
}

/// The sketch of a text that is one sound value: an object that `keys` read, or else a board.
pub fn of_value<'a>(text: &'a [u8], keys: Option<&Keys>, size: usize) -> Option<Sketch<'a>> {
    let tokens = tokens(text).filter(|token| !matches!(token.0, Token::Comma | Token::Newline));
    let tokens = Vec::from_iter(tokens);
    let (value, _) = split_value(&tokens)?;
    let mut marker = Marker {
        sketch: Sketch::new(text),
        size,
        names: Vec::new(),
    };
    match keys {
        Some(keys) => marker.object(value, "", keys)?,
        None => marker.board(value, 0..size * size)?,
    }
    Some(marker.sketch)
}

/// The tokens of the first value, and the rest.
fn split_value<'t, 'a>(tokens: &'t Tokens<'a>) -> Option<(&'t Tokens<'a>, &'t Tokens<'a>)> {
    let mut depth = 0_usize;
    for (index, token) in tokens.iter().enumerate() {
        depth = match token.0 {
            Token::Open(_) if depth == DEEPEST => return None,
            Token::Open(_) => depth + 1,
            Token::Close(_) => depth.checked_sub(1)?,
            _ => depth,
        };
        if depth == 0 {
            return Some(tokens.split_at(index + 1));
        }
    }
    None
}

fn inside(string: &[u8]) -> Option<&[u8]> {
    match string {
        [b'"', inner @ .., b'"'] | [b'\'', inner @ .., b'\''] => Some(inner),
        _ => None,
    }
}

impl Marker<'_> {
    /// Fields are named as a plan names them, with `outer` before.
    fn object(&mut self, object: &Tokens<'_>, outer: &str, keys: &Keys) -> Option<()> {
        let mut rest = object.get(1..object.len() - 1)?;
        while let [(_, key), (Token::Assign(_), _), after @ ..] = rest {
            let name =
                outer.to_owned() + &decode(inside(key).filter(|name| !name.contains(&b'\\'))?);
            // A field that comes twice is looked at more closely the second time.
            if self.names.contains(&name) {
                return None;
            }
            let value;
            (value, rest) = split_value(after)?;
            match keys.use_of(&name, self.size * self.size) {
                _ if value[0].0 == Token::Open(b'{') => {
                    self.object(value, &(name.clone() + "."), keys)?
                }
                Use::Cell(cell) => self.board(value, cell..cell + 1)?,
                Use::Cells(cells) => self.board(value, cells)?,
                Use::Unread => self.unread(value, Gap::Value(key[0])),
                Use::Watched => {}
            }
            self.names.push(name);
        }
        rest.is_empty().then_some(())
    }

    /// Marks the cells of a value, if it has a scalar for each, or a string of all, or of each row of 9.
    fn board(&mut self, value: &Tokens<'_>, cells: Range<usize>) -> Option<()> {
        let scalars = || {
            value
                .iter()
                .filter(|token| matches!(token.0, Token::Word | Token::Quoted(_)))
        };
        let count = scalars().count();
        let each = cells.len().checked_div(count)?;
        for (start, &(_, scalar)) in cells.clone().step_by(each.max(1)).zip(scalars()) {
            match inside(scalar) {
                // A letter without quotes would turn strict JSON into a program's list.
                None if self.size > 9 && scalar != b"null" && scalar != b"None" => return None,
                _ if count == cells.len() => self.sketch.mark(scalar, Mark::Cell(start)),
                Some(symbols) if count == 1 || (count, self.size) == (9, 9) => {
                    self.sketch.mark_symbols(symbols, start..start + each)
                }
                _ => {}
            }
        }
        Some(())
    }

    /// A list over several lines is no gap, but its scalars are. Objects in it may have a meaning.
    fn unread(&mut self, value: &Tokens<'_>, gap: Gap) {
        let (first, last) = (value[0].1, value[value.len() - 1].1);
        let span = self.sketch.span_of(first).start..self.sketch.span_of(last).end;
        let text = self.sketch.text;
        if !self.sketch.mark_gap(&text[span], gap)
            && value.iter().all(|token| token.0 != Token::Open(b'{'))
        {
            for token in value {
                self.sketch.mark_gap(token.1, gap);
            }
        }
    }
}
