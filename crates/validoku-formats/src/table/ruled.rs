//! A record's board under the rules that its other fields state.

use super::rules::Said;
use crate::cells::dialect::Dialect;
use crate::cells::marked::Marked;
use crate::cells::written::Cells;
use crate::context::Context;
use crate::draft::Draft;
use crate::problem::{Problem, excerpt};
use crate::variant::{combined, field};
use validoku::Shape;
use validoku::variant::{Regions, Rule, Rules};

/// All that the fields of one record say.
#[derive(Default)]
pub struct Statements {
    said: Vec<Said>,
    /// Whether the table has variants, so that each of its records has a size of its own.
    is_among_variants: bool,
    /// The error for a word that may be an unknown variant.
    doubt: Option<Problem>,
}

impl Statements {
    /// `is_about_rules` says whether the value's column has shown that it is.
    pub fn add(&mut self, said: Said, is_about_rules: bool) {
        self.is_among_variants |= is_about_rules;
        match said {
            Said::Other(problem) | Said::Doubt(problem) if is_about_rules => {
                self.said.push(Said::Flaw(problem))
            }
            Said::Doubt(problem) => self.doubt = Some(problem),
            said if said.shows_rules() => self.said.push(said),
            _ => {}
        }
    }

    /// The record that `read` finds, under these rules.
    pub fn bind(self, context: Context<'_>, read: impl FnOnce(Context<'_>) -> Draft) -> Draft {
        if self.said.is_empty() && !self.is_among_variants {
            let mut draft = read(context);
            let doubt = self.doubt.filter(|_| !context.options.drops_rules());
            let note = |doubt: Problem| {
                Problem::left_out(format!(
                    "{}, or no rule at all, and is left out",
                    doubt.cause()
                ))
            };
            draft.note = draft.note.or(doubt.map(note));
            return draft;
        }
        let regions = self.regions();
        let mapped = regions
            .as_ref()
            .ok()
            .and_then(|regions| Some(regions.as_ref()?.shape().size()));
        let size = context.options.given_size().or(mapped);
        let mut draft = read(Context { size, ..context });
        let cells = std::mem::replace(&mut draft.cells, Cells::Digits(Vec::new()));
        let bound = decoded(cells, size, context).and_then(|mut marked| {
            let size = marked.digits.len().isqrt();
            let shape = context
                .options
                .shape
                .map_or_else(|| Shape::of_any_size(size), Ok);
            let mut rules = marked
                .rules
                .take()
                .unwrap_or(Rules::classic(shape.map_err(Problem::not_a_board)?));
            if !context.options.drops_rules() {
                rules = self.rules(rules, regions?, context, &mut draft.note)?;
            }
            Ok(Cells::from(Marked {
                rules: Some(rules),
                ..marked
            }))
        });
        draft.cells = bound.unwrap_or_else(|problem| Cells::Flaw(problem.or_at(draft.at)));
        draft
    }

    fn regions(&self) -> Result<Option<Regions>, Problem> {
        let map = |said: &Said| match said {
            Said::Map(regions) => Some(Ok(regions.clone())),
            Said::Object(object) => field::regions(object).transpose(),
            Said::Rules(rules) => rules.regions().cloned().map(Ok),
            _ => None,
        };
        let mut maps: Vec<Regions> = self.said.iter().filter_map(map).collect::<Result<_, _>>()?;
        maps.dedup();
        match maps.len() {
            0 | 1 => Ok(maps.pop()),
            _ => Err(Problem::misfit(
                "this record has two maps of regions, which differ",
            )),
        }
    }

    fn rules(
        self,
        own: Rules,
        regions: Option<Regions>,
        context: Context<'_>,
        doubt: &mut Option<Problem>,
    ) -> Result<Rules, Problem> {
        let (mut list, mut names) = (Vec::new(), Vec::new());
        for said in self.said {
            match said {
                Said::Flaw(problem) => return Err(problem),
                Said::Prose(problem) if own.is_classic() => return Err(problem),
                Said::Names(named) => names.push(named),
                Said::Object(object) => list.extend(field::list(&object, own.shape(), doubt)?),
                Said::Rules(rules) if rules.shape().size() != own.shape().size() => {
                    return Err(Problem::misfit(
                        "the rules are for another size of grid than the board's",
                    ));
                }
                Said::Rules(rules) if rules != own => list.extend_from_slice(rules.list()),
                _ => {}
            }
        }
        let has_drawn = own
            .list()
            .iter()
            .chain(&list)
            .any(|rule| !matches!(rule, Rule::Named(_)));
        let has_map =
            regions.is_some() || own.regions().is_some() || context.options.regions.is_some();
        for named in names {
            if let Some(name) = named.drawn.filter(|_| !has_drawn) {
                let cause = format!(
                    "{} is a variant that its name alone does not define",
                    excerpt(&name)
                );
                return Err(
                    Problem::unsupported(cause).with_advice("give the puzzle as an f-puzzles link")
                );
            } else if named.is_jigsaw && !has_map {
                return Err(
                    Problem::misfit("this is a jigsaw, and it has no map of regions")
                        .with_advice("add a column named regions"),
                );
            }
            list.extend(named.rules.into_iter().map(Rule::Named));
        }
        if !has_map && !own.shape().has_boxes() && own.is_classic() {
            Shape::of_size(own.shape().size()).map_err(Problem::not_a_board)?;
        }
        combined(&own, regions.as_ref(), list)
    }
}

/// The cells as digits, at the `given` size or else at their own.
fn decoded(cells: Cells, given: Option<usize>, context: Context<'_>) -> Result<Marked, Problem> {
    let size = given.or(cells.size()).unwrap_or(9);
    let (dialect, mut digits) = (
        Dialect::of([cells.written()].into_iter(), size, context.options),
        Vec::new(),
    );
    dialect.decode(&cells, &mut digits)?;
    let written = cells.written().iter().zip(&digits).enumerate();
    let entered = written
        .filter(|(_, (cell, digit))| cell.entered && **digit != 0)
        .map(|entry| entry.0)
        .collect();
    Ok(match cells {
        Cells::Marked(marked) => *marked,
        _ => Marked {
            digits,
            entered,
            ..Marked::new(size)
        },
    })
}
