//! A list of cells, or of rows of cells, in which a cell may be a list or a string of candidates.

use crate::cells::marked::{Marked, why_no_marks};
use crate::cells::sizes::{is_size, size_of};
use crate::cells::symbol::Symbol;
use crate::cells::written::Cells;
use crate::context::Context;
use crate::value::{Node, Value};
use validoku::Digits;

/// The board that a list is, sound or damaged, if its cells have candidates.
pub fn read(list: &Node, context: Context<'_>) -> Option<Cells> {
    let (size, cells) = cells_of(list).filter(|_| !context.wants_answers())?;
    if cells
        .clone()
        .all(|cell| matches!(cell.value, Value::Cell(_)))
    {
        return None;
    }
    let written = Vec::from_iter(cells.map(|cell| (cell, several_in(cell, size))));
    let lists = Vec::from_iter(written.iter().filter_map(|cell| cell.1.as_deref()));
    let count = |test: &dyn Fn(&[Symbol]) -> bool| lists.iter().filter(|list| test(list)).count();
    // Lists of one length are the rows of several boards, or coordinates.
    let is_even =
        lists.len() == written.len() && count(&|list| list.len() == lists[0].len()) == lists.len();
    let rows =
        count(&|list| list.len() >= size && !list.iter().map(|symbol| symbol.value()).eq(1..=size));
    let damaged = count(&|list| digits_of(list, size).is_none());
    let others = written
        .iter()
        .filter(|cell| cell.1.is_none() && cell.0.symbol().is_none())
        .count();
    let empty = count(&|list| list.is_empty());
    if damaged + empty == lists.len()
        || is_even
        || (rows + damaged + others) * 2 > size
        || empty * 2 > written.len() && lists.len() == written.len()
    {
        return None;
    }
    let rows = list.items().iter().filter(|_| list.items().len() == size);
    if let Some((number, row)) = (1..).zip(rows).find(|(_, row)| row.items().len() != size) {
        let found = row.items().len();
        return Some(Cells::flaw(
            row.at,
            format!(
                "row {number} of the pencil marks has {found} cells where {size} were expected"
            ),
        ));
    }
    let mut marked = Marked::new(size);
    for (index, (node, several)) in written.iter().enumerate() {
        let alone = [node.as_cell().symbol];
        let symbols = several.as_deref().unwrap_or(&alone);
        // Beside bare digits, an empty list is a cell with no marks yet.
        let is_blank = several.as_ref().map_or(alone[0].is_blank(), |list| {
            list.is_empty() && lists.len() < written.len()
        });
        match digits_of(symbols, size) {
            _ if is_blank => {}
            Some(digits) => marked.write(index, digits),
            None => {
                let cause = why_no_marks(&node.spelled(), index, size);
                return Some(Cells::flaw(node.at, cause));
            }
        }
    }
    Some(marked.into())
}

/// The size and the cells of a list of rows that are mostly as long as it is, or else of a flat one.
pub fn cells_of(list: &Node) -> Option<(usize, impl Iterator<Item = &Node> + Clone)> {
    let (items, count) = (list.items(), list.items().len());
    let rows = items
        .iter()
        .take(25)
        .filter(|row| row.items().len() == count)
        .count();
    let is_nested = is_size(count) && rows * 4 >= count * 3;
    let size = if is_nested { count } else { size_of(count)? };
    let cells = items.iter().flat_map(move |item| {
        if is_nested {
            item.items()
        } else {
            std::slice::from_ref(item)
        }
    });
    Some((size, cells))
}

/// The symbols of a cell that is a list of them, or a string of several.
fn several_in(cell: &Node, size: usize) -> Option<Vec<Symbol>> {
    let spelled = |text: &str| text.chars().take(size + 1).map(Symbol::of_char).collect();
    match &cell.value {
        Value::List(items) => Some(
            items
                .iter()
                .take(size + 1)
                .map(|item| item.as_cell().symbol)
                .collect(),
        ),
        Value::Text(text) => Some(spelled(text)),
        Value::Character(symbol @ Symbol::Number(10.0..)) if size <= 9 => {
            Some(spelled(&symbol.to_string()))
        }
        _ => None,
    }
}

/// The set, if the symbols are different digits of this size.
fn digits_of(symbols: &[Symbol], size: usize) -> Option<Digits> {
    let digit = |symbol: &Symbol| match *symbol {
        Symbol::Number(number) if number.fract() != 0.0 => 0,
        _ if symbol.value() > size => 0,
        _ => symbol.value() as u8,
    };
    Digits::of(symbols.iter().map(digit)).filter(|digits| digits.len() == symbols.len())
}
