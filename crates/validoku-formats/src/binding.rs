//! The rules that each record is under: its own, and those of the options.

use crate::options::Options;
use crate::problem::Problem;
use crate::variant::{combined, field};
use validoku::Shape;
use validoku::variant::{Rule, Rules};

/// Remembers the latest answer, so that records under the same rules share the work of preparing for a search.
#[derive(Default)]
pub struct Binder(Option<(Rules, Rules)>);

impl Binder {
    /// The rules in force for a record that states `own`.
    pub fn rules(&mut self, own: Rules, options: &Options) -> Result<Rules, Problem> {
        if let Some((_, rules)) = self.0.as_ref().filter(|latest| latest.0 == own) {
            return Ok(rules.clone());
        }
        let size = own.shape().size();
        if let Some(given) = options.given_size().filter(|&given| given != size) {
            return Err(Problem::misfit(format!(
                "this puzzle is {size}x{size}, where {given}x{given} was expected"
            )));
        }
        let mut base = own.clone();
        if options.drops_rules() {
            if options.regions.is_none() {
                Shape::of_size(size).map_err(Problem::not_a_board)?;
            }
            base = Rules::classic(own.shape());
        }
        let named = options.rules.iter().flatten().copied().map(Rule::Named);
        let keyed = field::strict_list(&options.rule_keys, own.shape())?;
        let rules = combined(&base, options.regions.as_ref(), named.chain(keyed))?;
        self.0 = Some((own, rules.clone()));
        Ok(rules)
    }
}
