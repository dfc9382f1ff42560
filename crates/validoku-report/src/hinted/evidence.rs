//! What the grid adds to a step's own reason: the digits and cases that a reader would otherwise have to hunt for.

use super::picture::filled_together;
use super::position::Position;
use crate::draw::Candidate;
use crate::wording::{SpellDigit, listed};
use validoku::logic::{Step, Technique};
use validoku::{Cell, Digits};

#[derive(Default)]
pub(super) struct Evidence {
    /// The filled cells that make a single.
    pub(super) witnesses: Vec<Cell>,
    /// The blanks where a hidden single's digit was crossed out before.
    pub(super) crossed_out: Vec<Cell>,
    pub(super) remark: Option<String>,
    /// Sentences for a list.
    pub(super) cases: Vec<String>,
}

impl Evidence {
    pub(super) fn of(step: &Step, position: &Position, spell: SpellDigit) -> Self {
        let cases = match (step.technique, step.place) {
            (Technique::HiddenSingle, Some(placed)) => {
                return hidden_single(step, placed, position, spell);
            }
            (Technique::NakedSingle, Some(placed)) => return naked_single(placed, position, spell),
            (Technique::AlignedPairExclusion | Technique::AlignedTripletExclusion, _) => {
                exclusion(step, position, spell)
            }
            (Technique::XCycle | Technique::YCycle | Technique::MixedCycle, _) => {
                cycle(step, position, spell)
            }
            _ => Vec::new(),
        };
        Self {
            cases,
            ..Self::default()
        }
    }
}

/// The filled cells that keep a digit out of a cell.
fn blockers(position: &Position, (cell, digit): Candidate) -> impl Iterator<Item = Cell> {
    let blocks = move |&(other, own): &Candidate| own == digit && position.sees(cell, other);
    position.board.clues().filter(blocks).map(|(cell, _)| cell)
}

fn hidden_single(
    step: &Step,
    (target, digit): Candidate,
    position: &Position,
    spell: SpellDigit,
) -> Evidence {
    let (board, mut found) = (&position.board, Evidence::default());
    let cells = step
        .units()
        .into_iter()
        .flat_map(|unit| position.cells_of(unit));
    let others = cells.filter(|&cell| cell != target && board.get(cell).is_none());
    let mut others = Vec::from_iter(
        others.map(|cell| (cell, Vec::from_iter(blockers(position, (cell, digit))))),
    );
    // A blank with one blocker needs that one, which may then do for the rest.
    others.sort_by_key(|(_, blockers)| blockers.len());
    for (cell, blockers) in others {
        match blockers.first() {
            None => found.crossed_out.push(cell),
            Some(_)
                if blockers
                    .iter()
                    .any(|blocker| found.witnesses.contains(blocker)) => {}
            Some(&first) => found.witnesses.push(first),
        }
    }
    found.witnesses.sort_unstable();
    let (digit, witnesses, crossed_out) = (
        spell(digit),
        listed(&found.witnesses),
        listed(&found.crossed_out),
    );
    let blocked = format!("out of the other blanks by the {digit} in {witnesses}");
    found.remark = Some(match (witnesses.is_empty(), crossed_out.is_empty()) {
        (true, _) => format!("It is already crossed out in {crossed_out}."),
        (_, true) => format!("It is kept {blocked}."),
        _ => format!("It is already crossed out in {crossed_out}, and kept {blocked}."),
    });
    found
}

fn naked_single((cell, placed): Candidate, position: &Position, spell: SpellDigit) -> Evidence {
    let (mut found, mut seen, mut crossed_out) = (Evidence::default(), Vec::new(), Vec::new());
    for digit in Digits::all(position.board.shape())
        .iter()
        .filter(|&digit| digit != placed)
    {
        let distance =
            |other: &Cell| other.row.abs_diff(cell.row) + other.column.abs_diff(cell.column);
        let nearest = blockers(position, (cell, digit)).min_by_key(distance);
        found.witnesses.extend(nearest);
        if nearest.is_some() {
            &mut seen
        } else {
            &mut crossed_out
        }
        .push(spell(digit));
    }
    let verb = if crossed_out.len() == 1 { "is" } else { "are" };
    let held = format!("Its row, column and box hold {}", listed(&seen));
    found.remark = match (seen.is_empty(), crossed_out.is_empty()) {
        (true, _) => None,
        (_, true) => Some(held + "."),
        _ => Some(format!(
            "{held}; {} {verb} already crossed out.",
            listed(&crossed_out)
        )),
    };
    found
}

/// For each removed candidate, the two places of the loop of which one has its digit.
fn cycle(step: &Step, position: &Position, spell: SpellDigit) -> Vec<String> {
    let links = step.links();
    let case = |&(cell, digit): &Candidate| {
        let seen = |holds| {
            let mut claims = links.iter().map(|link| link.to);
            claims.find(|claim| {
                (claim.digit, claim.holds) == (digit, holds) && position.sees(cell, claim.cell)
            })
        };
        let (on, off, digit) = (seen(true)?.cell, seen(false)?.cell, spell(digit));
        Some(format!(
            "Either {on} or {off} is {digit}, so {cell} is not."
        ))
    };
    step.remove.iter().filter_map(case).collect()
}

/// Each way to fill the cells that has a removed candidate and no repeat, with the cell that it empties.
fn exclusion(step: &Step, position: &Position, spell: SpellDigit) -> Vec<String> {
    let (base, excluders) = step.cells.split_at(filled_together(step).len());
    let mut ways: Vec<Vec<Candidate>> = vec![Vec::new()];
    for &cell in base {
        let longer = |way: &Vec<Candidate>| {
            let fits = |&digit: &u8| {
                !way.iter()
                    .any(|&(other, own)| own == digit && position.sees(cell, other))
            };
            let digits = position.digits_of(cell).filter(fits);
            Vec::from_iter(digits.map(|digit| [&way[..], &[(cell, digit)]].concat()))
        };
        ways = ways.iter().flat_map(longer).collect();
    }
    ways.retain(|way| way.iter().any(|candidate| step.remove.contains(candidate)));
    let mut cases = Vec::new();
    for way in ways {
        let takes = |digit| way.iter().any(|&(_, own)| own == digit);
        let Some(&emptied) = excluders
            .iter()
            .find(|&&cell| position.digits_of(cell).all(takes))
        else {
            continue;
        };
        // Two of three cells may be enough, and then one sentence does for several ways.
        let needed = way
            .iter()
            .filter(|&&(_, digit)| position.digits_of(emptied).any(|own| own == digit));
        let entries =
            Vec::from_iter(needed.map(|&(cell, digit)| format!("{} in {cell}", spell(digit))));
        let case = format!("With {}, {emptied} has no digit left.", listed(&entries));
        if !cases.contains(&case) {
            cases.push(case);
        }
    }
    cases
}
