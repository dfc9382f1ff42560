//! A list as a row or as a board: of cells, of rows, or of one-hot flags.

use super::cell_objects::{cell, have_coordinates, in_stated_order, is_cell};
use super::{marks, row};
use crate::cells::numbers::{ArrayLayout, decode_numbers};
use crate::cells::sizes::{BEYOND_ROW, intended_size, most_common};
use crate::cells::symbol::{Symbol, WrittenCell, packed};
use crate::cells::written::Cells;
use crate::context::Context;
use crate::options::Encoding;
use crate::place::Position;
use crate::problem::Problem;
use crate::value::{Node, Value};

pub fn elided(at: Position) -> Problem {
    Problem::not_a_board("the array was printed with parts left out (`...`)")
        .with_advice("print all of it, or save it")
        .at(at)
}

/// The cells of a list that is mostly cells, or of a string that is one row.
pub fn row(node: &Node) -> Option<Vec<WrittenCell>> {
    match &node.value {
        Value::Text(text) if text.len() < 256 && !text.contains('\n') => {
            let moved = |cell| WrittenCell {
                at: node.at,
                in_string: true,
                ..cell
            };
            Some(row::cells_of(text)?.into_iter().map(moved).collect())
        }
        Value::List(items) => {
            let cells = items.iter().filter(|item| is_cell(item)).count();
            (cells * 3 > items.len() * 2 || items.is_empty())
                .then(|| items.iter().map(cell).collect())
        }
        _ => None,
    }
}

/// The one board that a list is, sound or damaged. `None` for several boards, and for what looks like none.
///
/// `nested` says whether it is an entry of another list.
pub fn board(list: &Node, nested: bool, context: Context<'_>) -> Option<Cells> {
    let Value::List(items) = &list.value else {
        return None;
    };
    if let Some(cells) = marks::lists::read(list, context) {
        return Some(cells);
    }
    let Some(cells) = row(list) else {
        return one_hot(list, nested, context).or_else(|| grid(items, list.at, context));
    };
    if have_coordinates(items) {
        return Some(in_stated_order(cells, items.iter(), list.at));
    }
    let sixteen = cells.len().abs_diff(16) <= 1 && context.size.is_none_or(|size| size == 4);
    let is_small_jigsaw = cells.len() == 25 && context.size == Some(5);
    // A table of constants has numbers that no board of its length could.
    let largest = cells.len().isqrt().max(9 * usize::from(!sixteen)) + 2;
    let is_table = cells
        .iter()
        .filter(|cell| matches!(cell.symbol, Symbol::Number(number) if number as usize > largest))
        .count()
        * 3
        > cells.len();
    ((cells.len() >= BEYOND_ROW || sixteen || is_small_jigsaw) && (nested || !is_table))
        .then(|| in_stated_order(cells, items.iter(), list.at))
}

/// Three equal axes are one-hot inside a fourth, or where the encoding says so.
fn one_hot(list: &Node, nested: bool, context: Context<'_>) -> Option<Cells> {
    let lengths = std::iter::successors(Some(list), |node| node.items().first())
        .map(|node| node.items().len());
    let axes = Vec::from_iter(
        [1].into_iter()
            .chain(lengths.take_while(|&length| length > 0)),
    );
    let asked = context.options.encoding == Some(Encoding::OneHot);
    let layout = ArrayLayout::of_batch(&axes, Some(Encoding::OneHot))
        .ok()
        .filter(|_| asked || (nested && axes.len() == 4))?;
    let (mut numbers, mut digits) = (Vec::new(), Vec::new());
    flags(list, &axes[1..], &mut numbers)?;
    Some(
        match decode_numbers(&numbers, layout.size, Encoding::OneHot, &mut digits) {
            Ok(()) => Cells::Digits(digits),
            Err(error) => Cells::flaw(list.at, error),
        },
    )
}

/// Appends the leaves of a regular array of zeros and ones.
fn flags(node: &Node, axes: &[usize], numbers: &mut Vec<f64>) -> Option<()> {
    match (&node.value, axes) {
        (&Value::Cell(Symbol::Number(flag @ (0.0 | 1.0))), []) => numbers.push(flag.into()),
        (Value::List(items), [length, inner @ ..]) if items.len() == *length => {
            items
                .iter()
                .try_for_each(|item| flags(item, inner, numbers))?;
        }
        _ => return None,
    }
    Some(())
}

/// A list of rows.
fn grid(items: &[Node], start: Position, context: Context<'_>) -> Option<Cells> {
    // Strings that are each as long as the list may have spaces for their blanks.
    let is_padded = |item: &Node| {
        item.text()
            .is_some_and(|text| text.len() == items.len() && !text.contains(['.', '0', ',', '|']))
    };
    let is_digits = |item: &Node| {
        item.text().is_some_and(|text| {
            text.bytes()
                .all(|byte| byte == b' ' || byte.is_ascii_digit())
        })
    };
    let padded = items.iter().filter(|item| is_padded(item)).count() + 1 >= items.len()
        && items.iter().all(is_digits);
    let row_of = |item: &Node| match item.text() {
        Some(text) if padded => Some(packed(&text.replace(' ', "."), item.at).collect()),
        _ => row(item),
    };
    let rows = Vec::from_iter(items.iter().take(64).map(row_of));
    let found = || rows.iter().flatten();
    let width = most_common(found().map(Vec::len))?;
    let flat_boards =
        width >= BEYOND_ROW || (width == 16 && context.are_4x4_boards(found().map(|row| &row[..])));
    if flat_boards
        || width < 4
        || found().count() * 2 <= rows.len()
        || (items.len() < 3 && width < 6)
    {
        return None;
    }
    if items.iter().any(|item| item.text() == Some("...")) {
        return Some(Cells::Flaw(elided(start)));
    }
    let as_row = |(item, row): (&Node, Option<Vec<WrittenCell>>)| {
        row.unwrap_or_else(|| match item.text() {
            Some(text) => packed(text, item.at.whole_line()).collect(),
            None => item.items().iter().map(cell).collect(),
        })
    };
    let rows = Vec::from_iter(
        items
            .iter()
            .zip(rows.into_iter().chain(std::iter::repeat(None)))
            .map(as_row),
    );
    let size = intended_size(context.size, items.len(), width);
    let cells = Cells::of_rows(
        items
            .iter()
            .zip(&rows)
            .map(|(item, row)| (item.at, &row[..])),
        size,
        context.size,
        start,
    );
    let entries = items.iter().flat_map(Node::items);
    Some(match cells {
        Cells::Written(cells) if entries.clone().count() == cells.len() => {
            in_stated_order(cells, entries, start)
        }
        cells => cells,
    })
}
