//! Variant rules: the keywords `rules` and `regions`, and the class `Rules`.

use crate::options::{self, Arg, BoxArg, Hints, Whole};
use crate::puzzle::{box_keyword, shape_with_box};
use crate::value_error;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping, PyString, PyType};
use serde_json::Value;
use std::hash::{Hash, Hasher};
use std::sync::{Mutex, PoisonError};
use validoku::variant::{NamedRule, Regions, Rules};
use validoku::{Puzzle, Shape};
use validoku_formats::Problem;
use validoku_formats::internal::{Binder, Options, read_regions, rules_field, rules_object};

type Object<'py> = Bound<'py, PyAny>;

/// What a pickle holds: the box, and the keys as JSON.
type State = ((usize, usize), String);

/// What `rules` and `regions` say of every board of a call.
#[derive(Default)]
pub(crate) struct Ruling {
    /// The same, as the reader takes it.
    pub(crate) options: Options,
    /// A `Rules` that is all there is to it. Boards that share it share the work of preparing for a search.
    whole: Option<Rules>,
    binder: Mutex<Binder>,
}

impl Ruling {
    pub(crate) fn new(rules: Arg, regions: Arg) -> PyResult<Self> {
        let mut ruling = Self::default();
        match rules {
            None => {}
            Some(rules) if rules.is_exact_instance_of::<RulesObject>() => {
                let whole = rules.cast_exact::<RulesObject>()?.get().0.clone();
                ruling.add_keys(rules_object(&whole))?;
                ruling.options.shape = Some(whole.shape());
                ruling.whole = regions.is_none().then_some(whole);
            }
            Some(rules) if rules.cast::<PyMapping>().is_ok() => {
                let json: String = helper(rules, "as_json")?;
                ruling.add_keys(serde_json::from_str(&json).map_err(value_error)?)?;
            }
            Some(names) => ruling.add_names(names)?,
        }
        if let Some(regions) = regions {
            ruling.add_map(&helper(regions, "map_text")?)?;
        }
        Ok(ruling)
    }

    fn add_names(&mut self, names: &Object<'_>) -> PyResult<()> {
        let list = if names.is_instance_of::<PyString>() {
            names.extract()
        } else {
            listed(names)
        };
        let list: String = list.map_err(|_| {
            PyTypeError::new_err(
                "rules is names such as \"diagonal\", a Rules, or a dictionary of f-puzzles keys",
            )
        })?;
        if !list.trim().is_empty() {
            let names = Options::parse_rules(&list);
            self.options.rules =
                Some(names.map_err(|error| value_error(format!("rules: {error}")))?);
        }
        Ok(())
    }

    fn add_keys(&mut self, mut keys: serde_json::Map<String, Value>) -> PyResult<()> {
        if let Some(Value::String(map)) = keys.remove("regions") {
            self.add_map(&map)?;
        }
        self.options.rule_keys = keys;
        Ok(())
    }

    fn add_map(&mut self, text: &str) -> PyResult<()> {
        let map = read_regions(text).map_err(|error| value_error(format!("regions: {error}")))?;
        match *self.options.regions.get_or_insert_with(|| map.clone()) == map {
            true => Ok(()),
            false => Err(value_error(
                "the rules have regions of their own, and other ones are given too",
            )),
        }
    }

    /// The shape that they are for, if only one will do.
    pub(crate) fn shape(&self) -> Option<Shape> {
        let mapped = self.options.regions.as_ref().map(Regions::shape);
        self.options.shape.or(mapped)
    }

    /// The rules in force where a board states `own`.
    pub(crate) fn rules(&self, own: Rules) -> PyResult<Rules> {
        if let Some(whole) =
            (self.whole.as_ref()).filter(|whole| own.is_classic() && own.shape() == whole.shape())
        {
            return Ok(whole.clone());
        }
        let mut binder = self.binder.lock().unwrap_or_else(PoisonError::into_inner);
        let refused = |problem: Problem| value_error(problem.cause());
        binder.rules(own, &self.options).map_err(refused)
    }

    /// The puzzle under these rules as well as its own.
    pub(crate) fn bind(&self, puzzle: Puzzle) -> PyResult<Puzzle> {
        let own = puzzle.rules().cloned();
        let rules = self.rules(own.unwrap_or_else(|| Rules::classic(puzzle.shape())))?;
        puzzle.with_rules(rules).map_err(value_error)
    }
}

/// A collection of names, with commas between them. An iterator is none: a second use would find it empty.
fn listed(names: &Object<'_>) -> PyResult<String> {
    let mut list: Vec<String> = Vec::with_capacity(names.len()?.min(NamedRule::ALL.len()));
    for name in names.try_iter()? {
        list.push(name?.extract()?);
    }
    Ok(list.join(","))
}

/// The text that a function of `_rules.py` makes of an object.
fn helper(object: &Object<'_>, name: &str) -> PyResult<String> {
    let module = object.py().import("validoku._rules")?;
    module.call_method1(name, (object,))?.extract()
}

/// Variant rules for one size of grid, to give to any function as `rules`.
///
/// `rules` is names such as "diagonal", a dictionary of f-puzzles keys, or a `Rules` to add to. More keys come as
/// keywords. A cell is "R1C1", or (row, column) from 0. The size is 9 unless `regions`, `size` or `box` gives another.
///
/// >>> Rules("diagonal", size=4, killercage=[{"cells": [(0, 0), (0, 1)], "value": 3}])
/// Rules({'diagonal': True, 'killercage': [{'cells': ['R1C1', 'R1C2'], 'value': '3'}]}, size=4)
#[pyclass(name = "Rules", module = "validoku", frozen, eq, hash)]
pub(crate) struct RulesObject(pub(crate) Rules);

#[pymethods]
impl RulesObject {
    #[new]
    #[pyo3(signature = (rules=None, *, regions=None, size=None, r#box=None, **keys))]
    fn new(
        rules: Arg,
        regions: Arg,
        size: Option<Whole>,
        r#box: BoxArg,
        keys: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let hints = Hints::new(r#box, None, rules, regions)?;
        let shape = match size {
            Some(Whole(size)) => hints
                .with_any_size()
                .shape_of(options::natural("size", size)?)?,
            None => hints.shape.unwrap_or(Shape::CLASSIC),
        };
        let keyed = Ruling::new(keys.map(Bound::as_any), None)?;
        keyed.rules(hints.rules_on(shape)?).map(Self)
    }

    /// The number of rows of the grid.
    #[getter]
    fn size(&self) -> usize {
        self.0.shape().size()
    }

    /// The jigsaw's map on one line, or `None` where the regions are the boxes.
    #[getter]
    fn regions(&self) -> Option<String> {
        self.0.regions().map(Regions::to_string)
    }

    /// The f-puzzles keys, with `True` under each name and any map under "regions".
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        py.import("json")?.call_method1("loads", (self.state().1,))
    }

    /// The `rules` field of the command's JSON.
    fn _field(&self) -> String {
        rules_field(&self.0).to_string()
    }

    pub(crate) fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let size = match self.size() {
            9 => String::new(),
            size => format!(", size={size}"),
        };
        let sides = box_keyword(self.0.shape());
        Ok(format!("Rules({}{size}{sides})", self.to_dict(py)?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (State,))> {
        Ok((
            py.get_type::<Self>().getattr("_from_pickle")?,
            (self.state(),),
        ))
    }

    /// Stored pickles call this by its name, with this state.
    #[classmethod]
    fn _from_pickle(_class: &Bound<'_, PyType>, state: State) -> PyResult<Self> {
        let mut ruling = Ruling::default();
        ruling.add_keys(serde_json::from_str(&state.1).map_err(value_error)?)?;
        ruling
            .rules(Rules::classic(shape_with_box(state.0)?))
            .map(Self)
    }
}

impl RulesObject {
    /// `None` for classic rules. That a grid of a prime size has no boxes is a rule of its own.
    pub(crate) fn of(puzzle: &Puzzle) -> Option<Self> {
        let boxless = || (!puzzle.shape().has_boxes()).then(|| Rules::classic(puzzle.shape()));
        puzzle.rules().cloned().or_else(boxless).map(Self)
    }

    /// The keys are sorted, so it does not depend on the order in which they were added.
    fn state(&self) -> State {
        let (shape, keys) = (self.0.shape(), Value::from(rules_object(&self.0)));
        ((shape.box_rows(), shape.box_columns()), keys.to_string())
    }
}

impl PartialEq for RulesObject {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 || self.state() == other.state()
    }
}

impl Hash for RulesObject {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.state().hash(hasher);
    }
}
