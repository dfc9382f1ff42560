//! One set of rules from several sources: a record, its table's columns, and the options.

use crate::problem::Problem;
use validoku::variant::{Regions, Rule, Rules};

/// `base` with more rules, and with any `regions` in place of its boxes.
///
/// Named rules come first and once, so that the same puzzle is equal however it was given.
pub fn combined(
    base: &Rules,
    regions: Option<&Regions>,
    more: impl IntoIterator<Item = Rule>,
) -> Result<Rules, Problem> {
    if base
        .regions()
        .zip(regions)
        .is_some_and(|(own, given)| own != given)
    {
        return Err(Problem::misfit(
            "the puzzle has regions of its own, and other ones are given too",
        ));
    }
    let (mut named, mut others) = (Vec::new(), Vec::new());
    for rule in base.list().iter().cloned().chain(more) {
        match rule {
            Rule::Named(rule) => named.push(rule),
            rule => others.push(rule),
        }
    }
    named.sort_unstable();
    named.dedup();
    let classic = Rules::classic(base.shape());
    let mapped = regions
        .or(base.regions())
        .map(|regions| classic.with_regions(regions.clone()));
    (mapped.unwrap_or(Ok(classic)))
        .and_then(|rules| rules.with(named.into_iter().map(Rule::Named).chain(others)))
        .map_err(Problem::not_a_board)
}
