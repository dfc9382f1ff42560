//! An object for each cell, as apps save their games: its digit, whether that is a clue, and where it stands.

use super::marks::notes;
use crate::cells::sizes::size_of;
use crate::cells::symbol::{Symbol, WrittenCell};
use crate::cells::written::Cells;
use crate::place::Position;
use crate::problem::Problem;
use crate::value::Node;

// Names are compared in lower case, without `_` or a leading `is`.
const DIGIT: [&str; 6] = ["value", "val", "digit", "number", "num", "v"];
const GIVEN: [&str; 7] = [
    "fixed",
    "given",
    "clue",
    "readonly",
    "locked",
    "initial",
    "prefilled",
];
const EDITABLE: [&str; 1] = ["editable"];
const HIDDEN: [&str; 2] = ["hidden", "masked"];
const SHOWN: [&str; 3] = ["revealed", "visible", "shown"];
/// Beside one of these, the digit of an open cell is its solution.
const ENTRY: [&str; 6] = [
    "uservalue",
    "userinput",
    "playervalue",
    "guess",
    "entry",
    "input",
];
const ROW: [&str; 5] = ["row", "rowindex", "rowidx", "r", "y"];
const COLUMN: [&str; 7] = [
    "col",
    "column",
    "colindex",
    "columnindex",
    "colidx",
    "c",
    "x",
];
const PLACE: [&str; 8] = [
    "position",
    "pos",
    "coords",
    "coordinates",
    "index",
    "idx",
    "cellindex",
    "i",
];

fn is_one_of(name: &str, names: &[&str]) -> bool {
    let name = name.strip_prefix("is").unwrap_or(name);
    let plain = name
        .bytes()
        .filter(|&byte| byte != b'_')
        .map(|byte| byte.to_ascii_lowercase());
    names.iter().any(|known| known.bytes().eq(plain.clone()))
}

fn field<'a>(item: &'a Node, names: &[&str]) -> Option<&'a Node> {
    let named = |name: &&str| {
        item.fields()
            .iter()
            .find(|field| is_one_of(&field.0, &[name]))
    };
    names.iter().find_map(named).map(|field| &field.1)
}

fn number(node: &Node) -> Option<usize> {
    node.symbol()
        .filter(|symbol| matches!(symbol, Symbol::Number(_)))
        .map(Symbol::value)
}

fn flag(item: &Node, names: &[&str]) -> Option<bool> {
    let node = field(item, names)?;
    let word = || node.text()?.to_ascii_lowercase().parse().ok();
    number(node).map(|number| number > 0).or_else(word)
}

/// An object that also has a board is a record, whatever its `number` or its `x`.
fn is_small(item: &Node) -> bool {
    let is_small =
        |node: &Node| node.text().is_none_or(|text| text.len() < 16) && node.cell_count() < 16;
    item.is_object() && item.fields().iter().all(|field| is_small(&field.1))
}

/// Whether an entry of a list is a cell, bare or in an object. Writers often leave the digit out of a blank's object.
pub fn is_cell(item: &Node) -> bool {
    let is_known = |name: &str| {
        let lists: [&[&str]; 4] = [&GIVEN, &EDITABLE, &ROW, &COLUMN];
        lists.iter().any(|names| is_one_of(name, names))
            || name.ends_with("arks")
            || name == "notes"
    };
    match field(item, &DIGIT) {
        _ if !is_small(item) => item.symbol().is_some(),
        Some(digit) => digit.symbol().is_some(),
        None => item.fields().iter().all(|field| is_known(&field.0)),
    }
}

/// The cell that an entry of a list is.
pub fn cell(item: &Node) -> WrittenCell {
    let digit = field(item, &DIGIT).filter(|_| is_small(item));
    if !item.is_object() || (digit.is_none() && !is_cell(item)) {
        return item.as_cell();
    }
    let blank = WrittenCell::new(Symbol::EMPTY, item.at);
    let written = digit.map_or(blank, Node::as_cell);
    // `given` may be the clue itself. A 1 beside a digit is a flag, or that digit again.
    let is_clue = |given: &&Node| {
        number(given).is_some_and(|number| number > 1 || (number == 1 && written.symbol.is_blank()))
    };
    if let Some(clue) = field(item, &GIVEN).filter(is_clue) {
        return clue.as_cell();
    }
    let is_hidden = flag(item, &HIDDEN) == Some(true) || flag(item, &SHOWN) == Some(false);
    let entered =
        is_hidden || flag(item, &GIVEN) == Some(false) || flag(item, &EDITABLE) == Some(true);
    let shown = match field(item, &ENTRY) {
        Some(entry) if entered => entry.as_cell(),
        _ if is_hidden => blank,
        _ => written,
    };
    WrittenCell {
        entered,
        notes: notes::of_cell(item),
        ..shown
    }
}

/// The row and the column that a cell's object states.
fn coordinates(item: &Node) -> Option<[usize; 2]> {
    let named = |node: &Node| Some([number(field(node, &ROW)?)?, number(field(node, &COLUMN)?)?]);
    let within = || match field(item, &PLACE)? {
        place if place.is_object() => named(place),
        place => match place.items() {
            [row, column] => Some([number(row)?, number(column)?]),
            _ => None,
        },
    };
    let spelled = |node: &Node| {
        let (row, column) = node
            .text()?
            .strip_prefix(['r', 'R'])?
            .split_once(['c', 'C'])?;
        Some([row.parse().ok()?, column.parse().ok()?])
    };
    named(item)
        .or_else(within)
        .or_else(|| item.fields().iter().find_map(|field| spelled(&field.1)))
}

/// The cells in the order that their objects state, if they state one.
pub fn in_stated_order<'a>(
    cells: Vec<WrittenCell>,
    items: impl Iterator<Item = &'a Node> + Clone,
    at: Position,
) -> Cells {
    let sorted = |places: Vec<[usize; 2]>| {
        let mut placed = Vec::from_iter(places.into_iter().zip(cells.iter().copied()));
        placed.sort_by_key(|cell| cell.0);
        let (size, [first, _]) = (size_of(placed.len())?, placed[0].0);
        let is_in_place = |(index, cell): (usize, &([usize; 2], WrittenCell))| {
            cell.0 == [first + index / size, first + index % size]
                || cell.0 == [first + index, usize::MAX]
        };
        let fills = placed.iter().enumerate().all(is_in_place);
        fills.then(|| Cells::Written(placed.into_iter().map(|cell| cell.1).collect()))
    };
    if let Some(places) = items.clone().map(coordinates).collect::<Option<Vec<_>>>() {
        // With cells missing, nothing shows the size, nor whether rows count from 0 or from 1.
        return sorted(places).unwrap_or_else(|| Cells::Flaw(by_position().at(at)));
    }
    let index = |item: &Node| Some([number(field(item, &PLACE)?)?, usize::MAX]);
    let by_index = items
        .map(index)
        .collect::<Option<Vec<_>>>()
        .and_then(sorted);
    by_index.unwrap_or_else(|| Cells::of_written(cells))
}

/// Whether these are cells that each state their row and column.
pub fn have_coordinates(items: &[Node]) -> bool {
    items.len() > 9 && items.iter().all(|item| coordinates(item).is_some())
}

pub fn by_position() -> Problem {
    Problem::unsupported("a list of clues by row and column is not read")
        .with_advice("write the board out, with a blank for each open cell")
}
