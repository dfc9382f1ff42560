//! The rules under each key of f-puzzles JSON.

use super::entry::{Entry, Object, field, is_on, number, shown};
use crate::problem::Problem;
use crate::variant::refusals::unknown_rule;
use serde_json::Value;
use std::cell::RefCell;
use validoku::Shape;
use validoku::variant::{Direction, Line, Rule};

const FLAGS: [Rule; 6] = [
    Rule::PositiveDiagonal,
    Rule::NegativeDiagonal,
    Rule::AntiKnight,
    Rule::AntiKing,
    Rule::DisjointGroups,
    Rule::NonConsecutive,
];

pub const NEGATIVES: [(&str, Rule); 3] = [
    ("ratio", Rule::NegativeRatio),
    ("difference", Rule::NegativeDifference),
    ("xv", Rule::NegativeXv),
];

pub const DIRECTIONS: [(&str, Direction); 4] = [
    ("UL", Direction::UpLeft),
    ("UR", Direction::UpRight),
    ("DL", Direction::DownLeft),
    ("DR", Direction::DownRight),
];

/// The rules of one entry.
type Reader = fn(Entry<'_>) -> Result<Vec<Rule>, Problem>;

/// An entry with a blank clue or no cells states nothing.
const LISTS: [(&str, Reader); 32] = [
    ("killercage", cage),
    ("extraregion", |entry| group(entry, Rule::ExtraRegion)),
    ("littlekillersum", little_killer),
    ("arrow", arrows),
    ("thermometer", |entry| lines(entry, Line::Thermometer)),
    ("slowthermometer", |entry| {
        lines(entry, Line::SlowThermometer)
    }),
    ("palindrome", |entry| lines(entry, Line::Palindrome)),
    ("betweenline", |entry| lines(entry, Line::Between)),
    ("lockout", |entry| lines(entry, Line::Lockout)),
    ("renban", |entry| lines(entry, Line::Renban)),
    ("nabner", |entry| lines(entry, Line::Nabner)),
    ("whispers", |entry| {
        lines(entry, Line::Whispers(entry.value()?))
    }),
    ("regionsumline", |entry| lines(entry, Line::RegionSum)),
    ("entropicline", |entry| lines(entry, Line::Entropic)),
    ("modularline", |entry| lines(entry, Line::Modular)),
    ("zipperline", |entry| lines(entry, Line::Zipper)),
    ("doublearrow", |entry| lines(entry, Line::DoubleArrow)),
    ("difference", |entry| {
        let (cells, value) = (entry.pair()?, entry.value()?.unwrap_or(1));
        Ok(vec![Rule::Difference { cells, value }])
    }),
    ("ratio", |entry| {
        let (cells, value) = (entry.pair()?, entry.value()?.unwrap_or(2));
        Ok(vec![Rule::Ratio { cells, value }])
    }),
    ("xv", xv),
    ("odd", |entry| Ok(vec![Rule::Odd(entry.cell()?)])),
    ("even", |entry| Ok(vec![Rule::Even(entry.cell()?)])),
    ("minimum", |entry| Ok(vec![Rule::Minimum(entry.cell()?)])),
    ("maximum", |entry| Ok(vec![Rule::Maximum(entry.cell()?)])),
    ("quadruple", quadruple),
    ("clone", |entry| {
        let (cells, copies) = (entry.cells("cells")?, entry.cells("cloneCells")?);
        Ok(vec![Rule::Clone { cells, copies }])
    }),
    ("sandwichsum", |entry| {
        let side = entry.side()?;
        Ok(Vec::from_iter(
            entry.value()?.map(|sum| Rule::Sandwich { side, sum }),
        ))
    }),
    ("xsum", |entry| {
        let side = entry.side()?;
        Ok(Vec::from_iter(
            entry.value()?.map(|sum| Rule::XSum { side, sum }),
        ))
    }),
    ("skyscraper", |entry| {
        let side = entry.side()?;
        Ok(Vec::from_iter(
            entry.value()?.map(|count| Rule::Skyscraper { side, count }),
        ))
    }),
    ("rowindexer", |entry| group(entry, Rule::RowIndexer)),
    ("columnindexer", |entry| group(entry, Rule::ColumnIndexer)),
    ("boxindexer", |entry| group(entry, Rule::BoxIndexer)),
];

pub fn is_rule(key: &str) -> bool {
    key == "negative"
        || FLAGS.iter().any(|rule| rule.key() == key)
        || LISTS.iter().any(|list| list.0 == key)
}

/// The rules under the known keys, in an order that does not depend on that of the keys.
pub fn rules(
    object: &Object,
    shape: Shape,
    doubt: &mut Option<Problem>,
) -> Result<Vec<Rule>, Problem> {
    let mut rules = Vec::new();
    for rule in FLAGS {
        rules.extend(is_on(object, rule.key())?.then_some(rule));
    }
    for name in list(object, "negative")?
        .iter()
        .filter(|&name| name != "foglight")
    {
        let known = NEGATIVES.into_iter().find(|negative| name == negative.0);
        let unknown = || unknown_rule(&format!("negative {}", name.as_str().unwrap_or_default()));
        rules.push(known.ok_or_else(unknown)?.1);
    }
    for (key, read) in LISTS {
        for (number, value) in (1..).zip(list(object, key)?) {
            let fields = value.as_object().ok_or_else(|| {
                Problem::not_a_board(format!("{key} {number}: {} is not an object", shown(value)))
            })?;
            let entry = Entry {
                key,
                number,
                fields,
                shape,
                asked: &RefCell::default(),
            };
            rules.extend(read(entry)?);
            *doubt = entry.unread().or(doubt.take());
            if let Some(text) = label_of_cage(entry) {
                *doubt = Some(Problem::left_out(format!(
                    "{key} {number}: {} is not a whole number, so it is not read as a sum",
                    shown(text)
                )));
            }
        }
    }
    Ok(rules)
}

fn list<'a>(object: &'a Object, key: &str) -> Result<&'a [Value], Problem> {
    match field(object, key) {
        None => Ok(&[]),
        Some(Value::Array(items)) => Ok(items),
        Some(other) => Err(Problem::not_a_board(format!(
            "{key}: {} is not a list",
            shown(other)
        ))),
    }
}

fn label_of_cage(entry: Entry<'_>) -> Option<&Value> {
    field(entry.fields, "value")
        .filter(|value| entry.key == "killercage" && number(value).is_none())
}

fn group(
    entry: Entry<'_>,
    rule: impl FnOnce(Vec<validoku::Cell>) -> Rule,
) -> Result<Vec<Rule>, Problem> {
    if !entry.fields.contains_key("cells") {
        return Err(entry.flaw("it has no cells"));
    }
    let cells = entry.cells("cells")?;
    Ok(Vec::from_iter((!cells.is_empty()).then(|| rule(cells))))
}

fn cage(entry: Entry<'_>) -> Result<Vec<Rule>, Problem> {
    let sum = entry.get("value").and_then(number).filter(|&sum| sum > 0);
    group(entry, |cells| Rule::KillerCage { cells, sum })
}

fn lines(entry: Entry<'_>, kind: Line) -> Result<Vec<Rule>, Problem> {
    Ok(Vec::from_iter(
        entry
            .lines()?
            .into_iter()
            .map(|cells| Rule::Line { kind, cells }),
    ))
}

fn arrows(entry: Entry<'_>) -> Result<Vec<Rule>, Problem> {
    let bulb = entry.cells("cells")?;
    // The editor leaves a line of one cell where a bulb was only clicked.
    let lines = entry
        .lines()?
        .into_iter()
        .filter(|line| line.len() > 1 || !bulb.contains(&line[0]));
    Ok(Vec::from_iter(lines.map(|line| Rule::Arrow {
        bulb: bulb.clone(),
        line,
    })))
}

fn little_killer(entry: Entry<'_>) -> Result<Vec<Rule>, Problem> {
    let named = |direction: &(&str, Direction)| {
        entry
            .get("direction")
            .is_some_and(|name| name == direction.0)
    };
    let (_, direction) = (DIRECTIONS.into_iter().find(named))
        .ok_or_else(|| entry.flaw("its direction is none of UL, UR, DL and DR"))?;
    let ((row, column), (down, across)) = (entry.place()?, direction.step());
    let start = entry.on_grid((
        row.saturating_add_signed(down),
        column.saturating_add_signed(across),
    ))?;
    let rule = |sum| Rule::LittleKiller {
        start,
        direction,
        sum,
    };
    let (listed, diagonal) = (entry.cells("cells")?, rule(0).cells(entry.shape));
    let is_diagonal =
        listed.len() == diagonal.len() && diagonal.iter().all(|cell| listed.contains(cell));
    if !listed.is_empty() && !is_diagonal {
        return Err(entry.flaw("its cells are not the diagonal that it points along"));
    }
    Ok(Vec::from_iter(entry.value()?.map(rule)))
}

fn xv(entry: Entry<'_>) -> Result<Vec<Rule>, Problem> {
    let cells = entry.pair()?;
    let rule = |value: &Value| match value.as_str().map(str::trim) {
        Some("X" | "x") => Ok(Rule::X(cells)),
        Some("V" | "v") => Ok(Rule::V(cells)),
        _ => Err(entry.flaw(format!("{} is neither X nor V", shown(value)))),
    };
    entry.get("value").into_iter().map(rule).collect()
}

fn quadruple(entry: Entry<'_>) -> Result<Vec<Rule>, Problem> {
    let digit = |value| Ok(entry.number_in(value)?.try_into().unwrap_or(u8::MAX));
    let digits = entry
        .list("values")?
        .iter()
        .map(digit)
        .collect::<Result<_, Problem>>()?;
    group(entry, |cells| Rule::Quadruple { cells, digits })
}
