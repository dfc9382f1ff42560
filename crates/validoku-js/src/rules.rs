//! The options `rules` and `regions`, and the same keys of a puzzle.

use crate::arguments::Arguments;
use crate::fault::Fault;
use serde_json::{Map, Value};
use validoku::Puzzle;
use validoku::variant::{NamedRule, Regions, Rules};
use validoku_formats::internal::{Binder, Options, read_regions};

/// Rules as they were given. They become [`Rules`] once a board gives the size.
#[derive(Clone, Default)]
pub struct Stated {
    /// Whether a board's own rules are dropped.
    is_classic: bool,
    pub regions: Option<Regions>,
    sets: Vec<Map<String, Value>>,
}

impl Stated {
    pub fn of(options: &Arguments) -> Result<Self, Fault> {
        Self::default().and(options)
    }

    /// These rules and those of an object, unless these are classic.
    pub fn and(mut self, object: &Arguments) -> Result<Self, Fault> {
        if self.is_classic {
            return Ok(self);
        }
        self.add_regions(object.get("regions"))?;
        let names = match object.get("rules") {
            None => return Ok(self),
            Some(Value::Object(set)) => {
                self.add_regions(set.get("regions").filter(|map| !map.is_null()))?;
                self.sets.push(set.clone());
                return Ok(self);
            }
            Some(Value::Array(names)) => names.iter().map(Value::as_str).collect(),
            Some(names) => names
                .as_str()
                .map(|names| Vec::from_iter(names.split_terminator(','))),
        };
        let names =
            names.ok_or_else(|| object.unexpected("rules", "names of rules, or an object"))?;
        if matches!(names[..], [name] if name.eq_ignore_ascii_case("classic")) {
            self.is_classic = true;
            return Ok(self);
        }
        let key = |name: &str| match name.parse::<NamedRule>() {
            Ok(rule) => Ok((rule.name().to_owned(), true.into())),
            Err(error) => Err(Fault::of_option("rules", error)),
        };
        self.sets
            .push(names.into_iter().map(key).collect::<Result<_, _>>()?);
        Ok(self)
    }

    fn add_regions(&mut self, map: Option<&Value>) -> Result<(), Fault> {
        let regions = match map {
            None => return Ok(()),
            Some(Value::String(text)) => read_regions(text),
            Some(Value::Array(rows)) => {
                let cells = rows.iter().flat_map(|row| {
                    row.as_array()
                        .map_or(std::slice::from_ref(row), Vec::as_slice)
                });
                Regions::new(
                    cells
                        .map(|label| Some(label).filter(|&label| !label.is_null() && label != ".")),
                )
            }
            Some(_) => return Err(Fault::of_option("regions", "expected a string or an array")),
        };
        let regions = regions.map_err(|error| Fault::of_option("regions", error))?;
        if *self.regions.get_or_insert_with(|| regions.clone()) != regions {
            return Err(Fault::of_option("regions", "two different maps are given"));
        }
        Ok(())
    }

    /// Only what a reader must know: the regions, which may make the size prime, and whether to drop a board's rules.
    pub fn for_reading(&self) -> Self {
        Self {
            sets: Vec::new(),
            ..self.clone()
        }
    }

    /// The same, as options of the reader.
    pub fn tell(&self, options: Options) -> Options {
        Options {
            rules: self.is_classic.then(Vec::new),
            regions: self.regions.clone(),
            ..options
        }
    }

    /// The puzzle under these rules as well as its own.
    pub fn bind(&self, puzzle: Puzzle) -> Result<Puzzle, Fault> {
        if self.regions.is_none() && self.sets.is_empty() {
            return Ok(puzzle);
        }
        let add = |rules: Rules, keys: &Map<String, Value>| {
            let options = Options {
                rule_keys: keys.clone(),
                regions: self.regions.clone(),
                ..Options::default()
            };
            let added = Binder::default().rules(rules, &options);
            added.map_err(|problem| Fault::of_option("rules", problem.cause()))
        };
        let own = puzzle.rules().cloned();
        let own = own.unwrap_or_else(|| Rules::classic(puzzle.shape()));
        let rules = match &self.sets[..] {
            [] => add(own, &Map::new()),
            sets => sets.iter().try_fold(own, add),
        };
        Ok(puzzle.with_rules(rules?)?)
    }
}
