//! What to draw of a step: no more candidates than it takes to check it.

use super::evidence::Evidence;
use super::labels::Labels;
use super::position::Position;
use crate::draw::{Arrow, Candidate, Emphasis, Highlight, Picture};
use validoku::Cell;
use validoku::logic::{Claim, Link, Role, Step, Technique};

/// More arrows than this are a tangle, and the letters serve better alone.
const MOST_ARROWS: usize = 36;

pub(super) fn is_single(step: &Step) -> bool {
    use Technique::{FullHouse, HiddenSingle, NakedSingle};
    matches!(step.technique, FullHouse | HiddenSingle | NakedSingle)
}

pub(super) fn of_step(
    step: &Step,
    position: &Position,
    labels: &Labels,
    evidence: &Evidence,
) -> Picture {
    match step.place {
        Some(placed) if is_single(step) => of_single(step, placed, position, evidence),
        _ if matches!(step.technique, Technique::Rule | Technique::InniesAndOuties) => {
            of_rule(step, position)
        }
        _ => of_pattern(step, position, labels),
    }
}

/// A single is found from the digits on the grid, with no pencil.
fn of_single(
    step: &Step,
    (cell, digit): Candidate,
    position: &Position,
    evidence: &Evidence,
) -> Picture {
    let mut board = position.board.clone();
    board
        .set(cell, Some(digit))
        .expect("a step is on its board");
    (position.picture().filled(&board))
        .highlighting(Highlight::Move, [cell])
        .highlighting(Highlight::Cause, evidence.witnesses.iter().copied())
        .highlighting(Highlight::Fault, evidence.crossed_out.iter().copied())
        .shading(step.units())
        .meaning(Some(Highlight::Move), Emphasis::Placed.meaning())
        .meaning(Some(Highlight::Cause), "a digit that rules out the rest")
        .meaning(Some(Highlight::Fault), "where it is already crossed out")
        .meaning(None, "where to look")
}

/// The rule is the pattern. Candidates are shown only in the cells that the step speaks of.
fn of_rule(step: &Step, position: &Position) -> Picture {
    let is_told = |&(cell, _): &Candidate| {
        step.cells.contains(&cell) || step.remove.iter().any(|removed| removed.0 == cell)
    };
    let shown = || position.candidates.iter().copied().filter(is_told);
    let with_role =
        |role| shown().filter(move |&(cell, digit)| step.role_of(cell, digit) == Some(role));
    let is_cause = |&cell: &Cell| step.rule().is_none() || position.board.get(cell).is_some();
    let cause = match step.rule() {
        Some(_) => "a digit that the rule works from",
        None => "the cells whose sum is left over",
    };
    (position.picture().with_candidates(shown()))
        .marking(step.rule(), "the rule to look at")
        .emphasising(Emphasis::Removed, step.remove.iter().copied())
        .emphasising(Emphasis::Alternative, with_role(Role::Alternative))
        .emphasising(Emphasis::Pattern, with_role(Role::Pattern))
        .highlighting(
            Highlight::Cause,
            step.cells.iter().copied().filter(is_cause),
        )
        .shading(step.units())
        .meaning(Some(Highlight::Cause), cause)
        .meaning(None, "where to look")
        .remarking(Some("Candidates are shown only where they matter."))
}

fn of_pattern(step: &Step, position: &Position, labels: &Labels) -> Picture {
    let (units, links) = (step.units(), step.links());
    let candidates = || position.candidates.iter().copied();
    let with_role =
        |role| candidates().filter(move |&(cell, digit)| step.role_of(cell, digit) == Some(role));
    let candidate_of = |claim: Claim| (claim.cell, claim.digit);
    let claims = || links.iter().flat_map(|link| [link.from, link.to]);
    let claimed = |holds| {
        claims()
            .filter(move |claim| claim.holds == holds)
            .map(candidate_of)
    };

    // A direct step lists no removals, but rests on those that leave its digit one place.
    let last_unit = Vec::from_iter(
        units
            .last()
            .into_iter()
            .flat_map(|&unit| position.cells_of(unit)),
    );
    let is_displaced = |&(cell, digit): &Candidate| {
        last_unit.contains(&cell)
            && step
                .place
                .is_some_and(|placed| placed.1 == digit && placed.0 != cell)
    };
    let removed = Vec::from_iter(
        candidates()
            .filter(is_displaced)
            .chain(step.remove.iter().copied()),
    );

    let (shown, remark) = match sole_digit(step) {
        Some(digit) => (
            Vec::from_iter(candidates().filter(|candidate| candidate.1 == digit)),
            Some("Only one digit's candidates are shown."),
        ),
        None if units.is_empty() => (position.candidates.clone(), None),
        None => (
            Vec::from_iter(candidates().filter(|candidate| last_unit.contains(&candidate.0))),
            Some("Candidates are shown only in the shaded cells."),
        ),
    };
    let arrow = |link: &Link| Arrow {
        from: candidate_of(link.from),
        to: candidate_of(link.to),
        is_strong: link.is_strong(),
    };
    (position.picture().with_candidates(shown))
        .emphasising(Emphasis::Placed, step.place)
        .emphasising(Emphasis::Removed, removed)
        .emphasising(Emphasis::Alternative, with_role(Role::Alternative))
        .emphasising(Emphasis::Pattern, with_role(Role::Pattern))
        .emphasising(Emphasis::Supposed, claimed(true))
        .emphasising(Emphasis::Denied, claimed(false))
        .labelling(labels.0.iter().copied())
        .linking(
            links
                .iter()
                .filter(|_| links.len() <= MOST_ARROWS)
                .map(arrow),
        )
        .highlighting(Highlight::Cause, filled_together(step).iter().copied())
        .shading(units)
        .meaning(Some(Highlight::Cause), "the cells to fill together")
        .meaning(None, "where to look")
        .remarking(remark)
}

/// The digit of a technique that looks at no other.
fn sole_digit(step: &Step) -> Option<u8> {
    use Technique::*;
    let is_on_one_digit = matches!(
        step.technique,
        DirectPointing
            | DirectClaiming
            | Pointing
            | Claiming
            | XWing
            | Swordfish
            | Jellyfish
            | XCycle
            | XChain
            | Nishio
    );
    let (_, digit) = step.place.or(step.remove.first().copied())?;
    is_on_one_digit.then_some(digit)
}

/// The cells whose combinations an exclusion goes through.
pub(super) fn filled_together(step: &Step) -> &[Cell] {
    match step.technique {
        Technique::AlignedPairExclusion => &step.cells[..2],
        Technique::AlignedTripletExclusion => &step.cells[..3],
        _ => &[],
    }
}
