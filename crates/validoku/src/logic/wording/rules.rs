//! The grounds of a step that uses a variant rule.

use super::Teller;
use super::patterns::SEES;
use crate::logic::rules::{Finding, Ground, RuleUse, Source};
use crate::phrases::{all_of, joined, one_of};
use crate::pigeonhole::crowds;
use crate::variant::Rule;
use crate::{Cell, Digits, Unit};

/// More ways to fill a cage are not listed.
const MOST_WAYS: usize = 4;
/// A larger board has too many sets of digits to go through.
const LARGEST_LISTED: usize = 16;

impl Teller<'_> {
    pub(super) fn rule(self, used: &RuleUse) -> Vec<String> {
        let (name, given) = (used.rule.plain_name(used.shape), self.given(used));
        let ways = self.ways_of_cage(used);
        let lead = |rest: String| match given.is_empty() {
            true => rest[..1].to_ascii_uppercase() + &rest[1..],
            false => format!("There is {given}, so {rest}"),
        };
        let mut sentences = match &used.source {
            Source::Remainder { units, is_outside } => remainder(used, units, *is_outside),
            Source::Stated(_) if ways.is_some() => Vec::new(),
            Source::Stated(_) => vec![format!(
                "Look at {name}: {}.",
                used.rule.meaning(used.shape)
            )],
        };
        let has_ways = ways.is_some();
        sentences.extend(ways.map(|ways| match used.source {
            Source::Stated(_) => lead(format!("{name} can only be {ways}.")),
            Source::Remainder { .. } => lead(format!("that can only be {ways}.")),
        }));
        match &used.finding {
            Finding::Left(left) if has_ways && says_all(used, left) => {}
            Finding::Left(left) if has_ways => {
                sentences.push(format!("Then {}.", self.left(used, left)))
            }
            Finding::Left(left) if given.is_empty() => {
                sentences.push(format!("That means that {}.", self.left(used, left)))
            }
            // The conclusion lists the same digits.
            Finding::Left(left) if !left.iter().any(|left| is_told_by_own(used, left.1)) => {
                sentences.push(format!("There is {given}."))
            }
            Finding::Left(left) => sentences.push(lead(self.left(used, left) + ".")),
            Finding::Needs { digit, places } => {
                let need = format!("{} must be {}", one_of(places), self.digit(*digit));
                sentences.push(match (has_ways, given.is_empty()) {
                    (true, _) => format!("Then {need}."),
                    (_, true) => format!("That means that {need}."),
                    _ => lead(need + "."),
                });
                let them = if places.len() == 1 {
                    "that one"
                } else {
                    "each of them"
                };
                sentences.push(format!("That rules it out in any cell that {SEES} {them}."));
            }
            Finding::Reaches {
                unit,
                digit,
                places,
            } => {
                let targets = Vec::from_iter(self.step.remove.iter().map(|removed| removed.0));
                sentences.extend([
                    format!("The {} of {unit} can only go in {}.", self.digit(*digit), one_of(places)),
                    format!("Whichever it is, that rule or a shared row, column or box keeps it out of {}.", all_of(targets)),
                ]);
            }
        }
        sentences
    }

    /// Whether the sentences have said which digits are left, so that the conclusion need not list the others.
    pub(super) fn has_told_what_is_left(self, used: &RuleUse) -> bool {
        match &used.finding {
            Finding::Left(left) => left.iter().all(|&(_, digits)| is_told_by_own(used, digits)),
            _ => false,
        }
    }

    /// "5 in r1c1, no 3 in r1c2 or r1c3, and only 1 or 2 in r1c4".
    fn given(self, used: &RuleUse) -> String {
        let key = |ground: &Ground| (ground.cell, (ground.is_filled, ground.digits));
        let phrase = |((is_filled, digits), cells): ((bool, Digits), Vec<Cell>)| match is_filled {
            true => format!("{} in {}", all_of(self.digits(digits)), all_of(cells)),
            false if is_told_by_own(used, digits) => {
                format!(
                    "only {} left in {}",
                    one_of(self.digits(digits)),
                    all_of(cells)
                )
            }
            false => format!(
                "no {} left in {}",
                one_of(self.digits(others(used, digits))),
                one_of(cells)
            ),
        };
        clauses(
            grouped(used.grounds.iter().map(key))
                .into_iter()
                .map(phrase)
                .collect(),
        )
    }

    /// "r1c1 can only be 8 or 9, and r1c2 and r1c3 cannot be 5".
    fn left(self, used: &RuleUse, left: &[(Cell, Digits)]) -> String {
        let key = |&(cell, digits): &(Cell, Digits)| {
            // A digit that the cell's own row or column is said to hold goes without saying.
            let is_in_line = |ground: &&Ground| {
                ground.is_filled
                    && (ground.cell.row == cell.row || ground.cell.column == cell.column)
            };
            let held = used.grounds.iter().filter(is_in_line);
            let held = held.fold(0, |held, ground| held | ground.digits.0);
            let is_own = is_told_by_own(used, digits);
            let told = if is_own { digits } else { others(used, digits) };
            (cell, (is_own, Digits(told.0 & !held)))
        };
        let phrase = |((is_own, digits), cells): ((bool, Digits), Vec<Cell>)| {
            let verb = if is_own { "can only be" } else { "cannot be" };
            format!("{} {verb} {}", all_of(cells), one_of(self.digits(digits)))
        };
        clauses(
            grouped(left.iter().map(key))
                .into_iter()
                .map(phrase)
                .collect(),
        )
    }

    /// "8 and 9", or "1+4 or 2+3", for a cage that has few ways to its sum.
    fn ways_of_cage(self, used: &RuleUse) -> Option<String> {
        let sets = sets_of_cage(used)?;
        // Several ways are only a detour to a finding that rests on which cell takes which digit.
        if matches!(&used.finding, Finding::Left(left) if sets.len() > 1 && !says_all(used, left)) {
            return None;
        }
        let as_sum = |&set: &Digits| Vec::from_iter(self.digits(set)).join("+");
        Some(match sets[..] {
            [only] => all_of(self.digits(only)),
            _ => one_of(sets.iter().map(as_sum)),
        })
    }
}

/// Whether the ways to fill a cage are all that limits these cells.
fn says_all(used: &RuleUse, left: &[(Cell, Digits)]) -> bool {
    let sets = sets_of_cage(used).unwrap_or_default();
    let all = sets.iter().fold(0, |all, set| all | set.0);
    left.iter().all(|&(_, digits)| digits.0 == all)
}

fn sets_of_cage(used: &RuleUse) -> Option<Vec<Digits>> {
    let (
        Rule::KillerCage {
            cells,
            sum: Some(sum),
        },
        size @ ..=LARGEST_LISTED,
    ) = (&used.rule, used.shape.size())
    else {
        return None;
    };
    let open_in = |&cell: &Cell| {
        let ground = used.grounds.iter().find(|ground| ground.cell == cell);
        ground.map_or(u32::MAX, |ground| ground.digits.0)
    };
    let fits = |set: &Digits| {
        set.len() == cells.len()
            && set.iter().map(u32::from).sum::<u32>() == *sum
            && crowds(&Vec::from_iter(
                cells.iter().map(|cell| open_in(cell) & set.0),
            ))
            .next()
            .is_none()
    };
    let mut sets = Vec::from_iter((1..1 << size).map(Digits).filter(fits).take(MOST_WAYS + 1));
    sets.sort_by_key(|set| Vec::from_iter(set.iter()));
    let is_about_sum = !matches!(used.finding, Finding::Reaches { .. });
    (is_about_sum && (1..=MOST_WAYS).contains(&sets.len())).then_some(sets)
}

fn remainder(used: &RuleUse, units: &[Unit], is_outside: bool) -> Vec<String> {
    let (
        Rule::KillerCage {
            cells,
            sum: Some(sum),
        },
        [first, ..],
    ) = (&used.rule, units)
    else {
        return Vec::new();
    };
    let (size, cells) = (used.shape.size(), all_of(cells));
    let total = (units.len() * size * (size + 1) / 2) as u32;
    let area = match units {
        [_, .., last] => {
            let word = if units.len() == 2 { "and" } else { "to" };
            format!(
                "{}s {} {word} {}",
                first.kind(),
                first.index() + 1,
                last.index() + 1
            )
        }
        _ => first.to_string(),
    };
    vec![
        format!("The digits of {area} add up to {total}."),
        match is_outside {
            true => format!(
                "The cages that cover them add up to {}, so the {sum} that is over belongs outside, to {cells}.",
                total + sum
            ),
            false => format!(
                "The cages that lie wholly inside take {}, which leaves {sum} for {cells}.",
                total - sum
            ),
        },
    ]
}

/// Whether it is shorter to name these digits than the others.
fn is_told_by_own(used: &RuleUse, digits: Digits) -> bool {
    2 * digits.len() <= used.shape.size() + 1
}

fn others(used: &RuleUse, digits: Digits) -> Digits {
    Digits(Digits::all(used.shape).0 & !digits.0)
}

/// The cells of each key, in the order of their first.
fn grouped<K: PartialEq>(cells: impl Iterator<Item = (Cell, K)>) -> Vec<(K, Vec<Cell>)> {
    let mut groups: Vec<(K, Vec<Cell>)> = Vec::new();
    for (cell, key) in cells {
        match groups.iter_mut().find(|group| group.0 == key) {
            Some(group) => group.1.push(cell),
            None => groups.push((key, vec![cell])),
        }
    }
    groups
}

/// Clauses that have lists of their own take a comma before the last.
fn clauses(clauses: Vec<String>) -> String {
    let has_lists = clauses
        .iter()
        .any(|clause| clause.contains(" and ") || clause.contains(" or "));
    joined(clauses, if has_lists { ", and " } else { " and " })
}
