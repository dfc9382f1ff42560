//! The variant puzzles to time: read from files, or made here.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::path::Path;
use validoku::generate::{Generator, Request};
use validoku::variant::{NamedRule, Rule, Rules};
use validoku::{Board, Cell, Shape};
use validoku_formats::internal::{Label, Target, write_puzzle};
use validoku_reference::{Rng, random};

const GENERATED: usize = 20;
const JIGSAW: &str =
    "111122333 111222333 114222233 444455563 444555666 475556666 777888996 777888999 778889999";
const LARGEST_CAGE: usize = 5;

pub struct Set {
    pub name: String,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    pub name: String,
    pub text: String,
    /// Its number of solutions, if that is stated.
    pub count: Option<u64>,
    /// What peers get, which may have fields of their own.
    object: Value,
}

impl Entry {
    /// Takes an object with `text`, and perhaps `name` and `count`, or else the puzzle itself.
    fn new(line: &str, number: usize) -> Result<Self> {
        let object = serde_json::from_str::<Value>(line).ok();
        let object = object.filter(|object| object.get("text").is_some());
        let object = object.unwrap_or_else(|| json!({ "text": line }));
        let text = object["text"].as_str();
        let text = text.with_context(|| format!("line {number}: `text` is no string"))?;
        Ok(Self {
            name: (object["name"].as_str()).map_or(format!("line {number}"), str::to_owned),
            text: text.to_owned(),
            count: object["count"].as_u64(),
            object,
        })
    }
}

impl Set {
    pub fn read(file: &Path) -> Result<Self> {
        let place = || file.display().to_string();
        let text = std::fs::read_to_string(file).with_context(place)?;
        let entries = (text.lines().zip(1..))
            .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
            .map(|(line, number)| Entry::new(line, number));
        let entries = entries.collect::<Result<Vec<_>>>().with_context(place)?;
        ensure!(!entries.is_empty(), "{}: no puzzle found", place());
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        let name = name.into_owned();
        Ok(Self { name, entries })
    }

    pub fn to_json_lines(&self) -> String {
        let line = |entry: &Entry| format!("{}\n", entry.object);
        self.entries.iter().map(line).collect()
    }
}

/// Minimal puzzles under each named rule, on a jigsaw, and with random cages.
pub fn generate(rng: &mut Rng) -> Result<Vec<Set>> {
    let classic = Rules::classic(Shape::CLASSIC);
    let mut sets = Vec::new();
    for &rule in NamedRule::ALL {
        let rules = classic.with([rule])?;
        sets.push(made_under(rule.name(), rng, |_| Ok(rules.clone()))?);
    }
    let jigsaw = classic.with_regions(JIGSAW.parse()?)?;
    sets.push(made_under("jigsaw", rng, |_| Ok(jigsaw.clone()))?);
    sets.push(made_under("killer", rng, |rng| {
        let made = Generator::new(&Request::new(rng.u64(..)))?.boards().next();
        let grid = made.and_then(|made| made.solution).context("no grid")?;
        Ok(classic.with(cages(&grid, rng))?)
    })?);
    Ok(sets)
}

fn made_under(
    name: &str,
    rng: &mut Rng,
    next_rules: impl Fn(&mut Rng) -> Result<Rules>,
) -> Result<Set> {
    let entry = |number| {
        let (mut request, rules) = (Request::new(rng.u64(..)), next_rules(rng)?);
        request.rules = Some(rules);
        let made = Generator::new(&request)?.boards().next();
        let puzzle = made.context("no puzzle came")?.to_puzzle();
        let mut link = Vec::new();
        write_puzzle(&mut link, Target::Fpuzzles, false, &puzzle, Label::Absent);
        let link = str::from_utf8(&link)?.trim_end();
        Entry::new(&json!({ "text": link, "count": 1 }).to_string(), number)
    };
    Ok(Set {
        name: name.to_owned(),
        entries: (1..=GENERATED).map(entry).collect::<Result<_>>()?,
    })
}

/// Cages that cover a full grid. Each grows from a random cell to its free neighbours.
fn cages(grid: &Board, rng: &mut Rng) -> Vec<Rule> {
    let size = grid.shape().size();
    let digit = |cell: &Cell| u32::from(grid.digits()[cell.row * size + cell.column]);
    let touches = |a: &Cell, b: &Cell| a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1;
    let order = random::shuffled(rng, size * size).into_iter();
    let mut free = Vec::from_iter(order.map(|index| Cell::new(index / size, index % size)));
    let mut cages = Vec::new();
    while let Some(first) = free.pop() {
        let mut cells = vec![first];
        for _ in 1..rng.usize(2..=LARGEST_CAGE) {
            let fits = |next: &Cell| {
                cells.iter().any(|cell| touches(cell, next))
                    && cells.iter().all(|cell| digit(cell) != digit(next))
            };
            let place = free.iter().position(fits);
            cells.extend(place.map(|place| free.swap_remove(place)));
        }
        let sum = Some(cells.iter().map(digit).sum());
        cages.push(Rule::KillerCage { cells, sum });
    }
    cages
}
