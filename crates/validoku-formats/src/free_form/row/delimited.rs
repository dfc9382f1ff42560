//! A row whose cells are fields, so that an empty one is a blank.

use super::caption::is_row_label;
use crate::cells::sizes::size_of;
use crate::cells::symbol::{Symbol, WrittenCell};
use crate::free_form::words::{Word, is_bar};
use crate::place::Position;

/// A cell in each field, where commas, semicolons, tabs or bars part them. An empty field is a blank.
pub fn in_fields(
    line: &str,
    body: std::ops::Range<usize>,
    words: &[Word<'_>],
    at: Position,
) -> Option<Vec<WrittenCell>> {
    let text = &line[body.clone()];
    let delimiter = [',', ';', '\t', '&']
        .into_iter()
        .find(|&delimiter| text.matches(delimiter).nth(2).is_some());
    let boxed = delimiter.is_none() && text.contains(']') && text.matches("][").nth(2).is_some();
    let delimiter = delimiter.or(boxed.then_some(']'));
    let cuts =
        text.match_indices(|c| delimiter.map_or_else(|| is_bar(c), |delimiter| c == delimiter));
    let (mut start, mut rest) = (body.start, words);
    let mut fields: Vec<(&[Word<'_>], usize)> = Vec::new();
    for (end, cut) in cuts
        .map(|(at, cut)| (body.start + at, cut.len()))
        .chain([(body.end, 0)])
    {
        let (within, after) = rest.split_at(rest.partition_point(|word| word.start < end));
        // These signs make no word, but a field that has one is not empty.
        if within.is_empty() && line[start..end].contains(['#', '/', '=', '<', '&']) {
            return None;
        }
        fields.push((within, end - start));
        (start, rest) = (end + cut, after);
    }
    if boxed {
        fields.pop();
    } else if delimiter.is_none() {
        // What is outside the frame is no cell, nor is the nothing inside a doubled bar.
        let (last, padded) = (
            fields.len() - 1,
            fields
                .iter()
                .any(|&(words, width)| words.len() == 1 && width > words[0].text.len()),
        );
        let kept = fields
            .iter()
            .enumerate()
            .filter(|&(index, &(words, width))| {
                !words.is_empty() || !(index == 0 || index == last || (padded && width == 0))
            });
        fields = kept.map(|(_, &field)| field).collect();
    }
    let fields: Vec<&[Word<'_>]> = fields.into_iter().map(|field| field.0).collect();
    cells_of_fields(&fields, at)
}

fn cells_of_fields(mut fields: &[&[Word<'_>]], at: Position) -> Option<Vec<WrittenCell>> {
    let is_cell = |field: &[Word<'_>]| field.len() == 1 && Symbol::of_word(field[0].text).is_some();
    let is_text = |field: &[Word<'_>]| {
        field.first().is_some_and(|word| {
            Symbol::of_word(word.text).is_none() && word.text.starts_with(char::is_alphabetic)
        })
    };
    let filled = fields.iter().filter(|field| is_cell(field)).count();
    if let [first, rest @ ..] = fields
        && is_text(first)
        && (filled > 1 || (is_row_label(first[0].text) && first.len() <= 2))
    {
        fields = rest;
    }
    let is_rating = |field: &[Word<'_>]| {
        size_of(filled).is_some_and(|size| size > 4) && !field.is_empty() && !is_cell(field)
    };
    while let [rest @ .., last] = fields
        && (is_text(last) || is_rating(last))
        && filled > 1
    {
        fields = rest;
    }
    let others = fields.iter().filter(|field| !field.is_empty()).count() - filled;
    if fields.len() < 4
        || fields.iter().any(|field| field.len() > 1)
        || (others > 0 && others * 2 > filled)
    {
        return None;
    }
    let cell = |field: &&[Word<'_>]| match field.first() {
        Some(word) => WrittenCell::new(Symbol::of_cell(word.text), word.at),
        None => WrittenCell::new(Symbol::EMPTY, at),
    };
    let mut cells: Vec<WrittenCell> = fields.iter().map(cell).collect();
    // Where blanks are written out, a last field that is empty is only a trailing delimiter.
    let empty = cells.iter().position(|cell| cell.symbol == Symbol::EMPTY);
    if empty == Some(cells.len() - 1)
        && cells.iter().filter(|cell| cell.symbol.is_blank()).count() > 1
    {
        cells.pop();
    }
    Some(cells)
}
