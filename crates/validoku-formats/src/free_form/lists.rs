//! A list as a row or as a board: of cells, of rows, of one-hot flags, or of an object for each cell.

use super::row;
use crate::cells::numbers::{ArrayLayout, decode_numbers};
use crate::cells::sizes::{BEYOND_ROW, intended_size, most_common, size_of};
use crate::cells::symbol::{Symbol, WrittenCell, packed};
use crate::cells::written::Cells;
use crate::context::Context;
use crate::options::Encoding;
use crate::place::Position;
use crate::problem::Problem;
use crate::value::{Node, Value};

/// The fields of a cell's object: its digit, whether that is a given, and where it stands.
const DIGIT: [&str; 6] = ["value", "val", "digit", "number", "num", "v"];
const IS_GIVEN: [&str; 8] = [
    "fixed", "given", "isGiven", "is_given", "isFixed", "clue", "readonly", "locked",
];
const IS_ENTRY: [&str; 2] = ["editable", "isEditable"];
const COORDINATES: [[&str; 2]; 4] = [["row", "col"], ["row", "column"], ["r", "c"], ["y", "x"]];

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
            let cells = items
                .iter()
                .filter(|item| digit_of(item).symbol().is_some() || is_blank_object(item))
                .count();
            (cells * 3 > items.len() * 2 || items.is_empty())
                .then(|| items.iter().map(cell).collect())
        }
        _ => None,
    }
}

fn digit_of(item: &Node) -> &Node {
    // An object that also has a board is a record, whatever its `number`.
    let is_small = |field: &(Box<str>, Node)| {
        field.1.text().is_none_or(|text| text.len() < 16) && field.1.cell_count() < 16
    };
    item.field(&DIGIT)
        .filter(|_| item.fields().iter().all(is_small))
        .unwrap_or(item)
}

/// Writers often leave the digit out of a blank's object.
fn is_blank_object(item: &Node) -> bool {
    let is_known = |name: &str| {
        IS_GIVEN
            .iter()
            .chain(&IS_ENTRY)
            .chain(COORDINATES.as_flattened())
            .any(|known| *known == name)
    };
    item.is_object()
        && item
            .fields()
            .iter()
            .all(|field| is_known(&field.0) || field.0.ends_with("arks") || &*field.0 == "notes")
}

fn cell(item: &Node) -> WrittenCell {
    if is_blank_object(item) {
        return WrittenCell::new(Symbol::EMPTY, item.at);
    }
    let is = |names: &[&str], word: &str| {
        item.field(names)
            .and_then(Node::text)
            .is_some_and(|text| text.eq_ignore_ascii_case(word))
    };
    WrittenCell {
        entered: is(&IS_GIVEN, "false") || is(&IS_ENTRY, "true"),
        ..digit_of(item).as_cell()
    }
}

/// The row and the column that a cell's object states.
fn coordinates(item: &Node) -> Option<[usize; 2]> {
    let number = |node: &Node| {
        node.symbol()
            .filter(|symbol| matches!(symbol, Symbol::Number(_)))
            .map(Symbol::value)
    };
    let named = |[row, column]: [&str; 2]| {
        Some([
            number(item.field(&[row])?)?,
            number(item.field(&[column])?)?,
        ])
    };
    COORDINATES.into_iter().find_map(named).or_else(|| {
        match item.field(&["position", "pos"])?.items() {
            [row, column] => Some([number(row)?, number(column)?]),
            _ => None,
        }
    })
}

/// The one board that a list is, sound or damaged. `None` for several boards, and for what looks like none.
///
/// `nested` says whether it is an entry of another list.
pub fn board(list: &Node, nested: bool, context: Context<'_>) -> Option<Cells> {
    let Value::List(items) = &list.value else {
        return None;
    };
    let Some(cells) = row(list) else {
        return one_hot(list, nested, context).or_else(|| grid(items, list.at, context));
    };
    if let Some(places) = items
        .iter()
        .map(coordinates)
        .collect::<Option<Vec<_>>>()
        .filter(|places| places.len() > 9)
    {
        return Some(in_stated_order(cells, places, list.at));
    }
    let sixteen = cells.len().abs_diff(16) <= 1 && context.size.is_none_or(|size| size == 4);
    // A table of constants has numbers that no board of its length could.
    let largest = cells.len().isqrt().max(9 * usize::from(!sixteen)) + 2;
    let is_table = cells
        .iter()
        .filter(|cell| matches!(cell.symbol, Symbol::Number(number) if number as usize > largest))
        .count()
        * 3
        > cells.len();
    ((cells.len() >= BEYOND_ROW || sixteen) && (nested || !is_table))
        .then(|| Cells::of_written(cells))
}

/// With cells missing, nothing shows the size, nor whether rows count from 0 or from 1.
fn in_stated_order(cells: Vec<WrittenCell>, places: Vec<[usize; 2]>, at: Position) -> Cells {
    let mut placed = Vec::from_iter(places.into_iter().zip(cells));
    placed.sort_by_key(|cell| cell.0);
    let [first, _] = placed[0].0;
    let fills = |size: usize| {
        (0..)
            .zip(&placed)
            .all(|(index, cell)| cell.0 == [first + index / size, first + index % size])
    };
    if size_of(placed.len()).is_some_and(fills) {
        return Cells::Written(placed.into_iter().map(|cell| cell.1).collect());
    }
    Cells::Flaw(by_position().at(at))
}

pub fn by_position() -> Problem {
    Problem::unsupported("a list of clues by row and column is not read")
        .with_advice("write the board out, with a blank for each open cell")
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
        start,
    );
    let places = items
        .iter()
        .flat_map(Node::items)
        .map(coordinates)
        .collect::<Option<Vec<_>>>();
    Some(match (cells, places) {
        (Cells::Written(cells), Some(places)) if places.len() == cells.len() => {
            in_stated_order(cells, places, start)
        }
        (cells, _) => cells,
    })
}
