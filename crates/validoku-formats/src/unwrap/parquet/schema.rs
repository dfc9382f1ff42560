//! A Parquet file's schema, flattened to its leaf columns.

use super::problems::damaged;
use super::scalar::{Clock, Meaning};
use super::thrift::Field;
use crate::limits::{LEVELS, PARQUET_COLUMNS};
use crate::problem::Problem;
use crate::unwrap::memory::Lease;
use parquet::basic::Type as Physical;

const REQUIRED: u8 = 0;
const REPEATED: u8 = 2;

/// A column that holds values.
#[derive(Clone)]
pub struct Leaf {
    /// Its path without the groups that only wrap lists.
    pub name: String,
    pub physical: Physical,
    /// The bytes in a value, if they are a fixed-length array, and otherwise 0.
    pub width: usize,
    pub meaning: Meaning,
    /// The definition level of a value that is there.
    pub present: i16,
    /// For each level of lists, the definition level at which the list has an entry.
    pub lists: Vec<i16>,
    pub clock: Clock,
    /// The way from a row to its values: the name of each field, and `None` for each list.
    pub steps: Vec<Option<String>>,
}

impl Leaf {
    /// Old writers put a length before each value of a fixed width, and the library copies such a page.
    pub fn copied_bytes(&self, plain: &[u8]) -> usize {
        let has_lengths = self.width > 0 && plain.starts_with(&(self.width as u32).to_le_bytes());
        if has_lengths { plain.len() } else { 0 }
    }
}

/// An entry of the schema, which lists its tree depth first.
#[derive(Default)]
struct Element {
    name: String,
    physical: Option<usize>,
    width: i32,
    repetition: Option<u8>,
    children: usize,
    converted: Option<i32>,
    scale: i32,
    logical: Option<Meaning>,
    clock: Option<Clock>,
}

/// What an element has from the groups above it.
#[derive(Clone, Default)]
struct Path {
    name: String,
    present: i16,
    lists: Vec<i16>,
    steps: Vec<Option<String>>,
    /// Whether it ends in a repeated group whose one child is the entry of a list.
    wraps_entry: bool,
}

pub fn read(list: Field<'_>, lease: &mut Lease) -> Result<Vec<Leaf>, Problem> {
    let mut leaves = Vec::new();
    // The groups that are open, and how many children each still has to come.
    let mut groups: Vec<(Path, usize)> = Vec::new();
    let mut count = 0;
    list.items(|item| {
        let element = Element::read(item)?;
        count += 1;
        if count == 1 {
            groups.push((Path::default(), element.children));
            return Ok(());
        }
        while groups.pop_if(|(_, left)| *left == 0).is_some() {}
        check_size(count, groups.len())?;
        let is_top = groups.len() == 1;
        let (parent, left) = groups.last_mut().ok_or_else(misshapen)?;
        *left -= 1;
        let path = parent.child(&element, is_top)?;
        match element.physical {
            Some(physical) if element.children == 0 => {
                // The reader keeps copies of the names.
                lease.grow(2 * size_of::<Leaf>() + 6 * path.name.len() + 64 * path.steps.len())?;
                leaves.push(element.leaf(physical, path)?);
            }
            _ => groups.push((path, element.children)),
        }
        Ok(())
    })?;
    if count == 0 || groups.iter().any(|(_, left)| *left > 0) {
        return Err(misshapen());
    }
    Ok(leaves)
}

fn check_size(elements: usize, depth: usize) -> Result<(), Problem> {
    let excess = if elements > PARQUET_COLUMNS {
        format!("has more columns than the limit of {PARQUET_COLUMNS}")
    } else if depth > LEVELS {
        format!("nests its columns deeper than the limit of {LEVELS} levels")
    } else {
        return Ok(());
    };
    Err(Problem::limit(format!("the Parquet file {excess}")))
}

fn misshapen() -> Problem {
    damaged("its list of columns does not add up")
}

impl Path {
    fn child(&self, element: &Element, is_top: bool) -> Result<Self, Problem> {
        let mut path = self.clone();
        match element.name.as_str() {
            name if is_top => path.name = name.into(),
            "list" | "element" | "item" | "array" => {}
            name => path.name = format!("{}.{name}", self.name),
        }
        let repetition = element.repetition.filter(|&code| code <= REPEATED);
        let repetition = repetition.ok_or_else(misshapen)?;
        path.present += i16::from(repetition != REQUIRED);
        path.lists
            .extend((repetition == REPEATED).then_some(path.present));
        let is_list = repetition == REPEATED;
        let is_wrapper = !is_top && path.name == self.name && (is_list || self.wraps_entry);
        path.steps
            .extend((!is_wrapper).then(|| Some(element.name.clone())));
        path.steps.extend(is_list.then_some(None));
        path.wraps_entry = is_list && element.children == 1;
        Ok(path)
    }
}

impl Element {
    fn read(item: Field<'_>) -> Result<Self, Problem> {
        let mut element = Self::default();
        item.fields(|id, field| {
            match id {
                1 => element.physical = Some(field.number()?),
                2 => element.width = field.number()?,
                3 => element.repetition = Some(field.number()?),
                4 => element.name = field.name()?,
                5 => element.children = field.number()?,
                6 => element.converted = Some(field.number()?),
                7 => element.scale = field.number()?,
                10 => (element.logical, element.clock) = logical_meaning(field)?,
                _ => field.skip()?,
            }
            Ok(())
        })?;
        Ok(element)
    }

    fn leaf(&self, physical: usize, path: Path) -> Result<Leaf, Problem> {
        let physical = physical_type(physical)?;
        let width = match physical {
            Physical::FIXED_LEN_BYTE_ARRAY => self.width.try_into().map_err(|_| misshapen())?,
            _ => 0,
        };
        let meaning = self.logical.unwrap_or(match self.converted {
            Some(5) => Meaning::Decimal { scale: self.scale },
            Some(6) => Meaning::DATE,
            Some(7 | 8) => Meaning::TIME,
            Some(9 | 10) => Meaning::TIMESTAMP,
            Some(11..=14) => Meaning::Unsigned,
            Some(21) => Meaning::INTERVAL,
            _ => Meaning::Plain,
        });
        Ok(Leaf {
            name: path.name,
            physical,
            width,
            meaning,
            present: path.present,
            lists: path.lists,
            clock: self.clock.unwrap_or(Clock {
                per_second: if matches!(self.converted, Some(7 | 9)) {
                    1_000
                } else {
                    1_000_000
                },
                is_utc: true,
            }),
            steps: path.steps,
        })
    }
}

pub fn physical_type(code: usize) -> Result<Physical, Problem> {
    let types = [
        Physical::BOOLEAN,
        Physical::INT32,
        Physical::INT64,
        Physical::INT96,
        Physical::FLOAT,
        Physical::DOUBLE,
        Physical::BYTE_ARRAY,
        Physical::FIXED_LEN_BYTE_ARRAY,
    ];
    let known = types.get(code).copied();
    known.ok_or_else(|| damaged("a column is of no known type"))
}

/// Reads a `LogicalType`. Those that change nothing about a value give `None`.
fn logical_meaning(union: Field<'_>) -> Result<(Option<Meaning>, Option<Clock>), Problem> {
    let (mut meaning, mut per_second, mut is_utc) = (None, None, false);
    union.fields(|kind, details| {
        let (mut scale, mut is_signed) = (0, true);
        details.fields(|id, field| {
            match (kind, id) {
                (5, 1) => scale = field.number()?,
                (7 | 8, 1) => is_utc = field.flag()?,
                (7 | 8, 2) => field.fields(|unit, empty| {
                    per_second = (1..=3).contains(&unit).then(|| 1_000_i64.pow(unit as u32));
                    empty.skip()
                })?,
                (10, 2) => is_signed = field.flag()?,
                _ => field.skip()?,
            }
            Ok(())
        })?;
        meaning = match kind {
            5 => Some(Meaning::Decimal { scale }),
            6 => Some(Meaning::DATE),
            7 => Some(Meaning::TIME),
            8 => Some(Meaning::TIMESTAMP),
            10 if !is_signed => Some(Meaning::Unsigned),
            14 => Some(Meaning::UUID),
            15 => Some(Meaning::Float16),
            _ => None,
        };
        Ok(())
    })?;
    Ok((
        meaning,
        per_second.map(|per_second| Clock { per_second, is_utc }),
    ))
}
