//! Row 22: chains and cycles with no branches.

use std::collections::VecDeque;

use super::nodes::{Choice, Kind, Links, Node};
use super::position::count;
use super::{Candidate, Position, Step};

pub(super) fn best(position: &Position) -> Option<Step> {
    let mut choice = Choice::default();
    for (links, kind, (cycle_name, cycle_value), chain) in [
        (Links::X, Kind::X, ("x_cycle", 6.5), Some(("x_chain", 6.6))),
        (Links::Y, Kind::Y, ("y_cycle", 6.5), None),
        (
            Links::Both,
            Kind::Mixed,
            ("mixed_cycle", 7.0),
            Some(("mixed_chain", 7.0)),
        ),
    ] {
        for candidate in position.candidates() {
            if links == Links::Y && count(position.marks[candidate.0]) != 2 {
                continue;
            }
            let on = Node::new(candidate, true);
            for cycle in paths(position, links, on, on) {
                if cycle.len() >= 4 {
                    let step = Step::removing(cycle_name, 0, seen_both_ways(position, &cycle));
                    choice.offer(step, cycle_value, cycle.len(), kind);
                }
            }
            for start in [on, on.opposite()] {
                if let Some((name, value)) = chain
                    && let Some(path) = paths(position, links, start, start.opposite()).first()
                {
                    choice.offer(start.opposite().step(name), value, path.len() + 1, kind);
                }
            }
        }
    }
    choice.step()
}

/// The paths that a breadth-first search finds from `start` to `goal`, less the goal. Each node is visited once, but
/// the search for a cycle visits a false node once for each path that does not hold it yet.
fn paths(position: &Position, links: Links, start: Node, goal: Node) -> Vec<Vec<Node>> {
    let mut is_visited = vec![false; Node::limit(position)];
    is_visited[start.index(position)] = true;
    let mut queue = VecDeque::from([vec![start]]);
    let mut found = Vec::new();
    while let Some(path) = queue.pop_front() {
        for (next, _) in path[path.len() - 1].consequences(position, links) {
            if next == goal {
                found.push(path.clone());
            }
            let may_repeat = start == goal && !next.is_on && !path.contains(&next);
            if may_repeat || !is_visited[next.index(position)] {
                is_visited[next.index(position)] = true;
                queue.push_back([&path[..], &[next]].concat());
            }
        }
    }
    found
}

/// The candidates in cells off the cycle that see both a true and a false node of their digit.
fn seen_both_ways(position: &Position, cycle: &[Node]) -> Vec<Candidate> {
    let mut found = position.candidates();
    found.retain(|&(cell, digit)| {
        let sees = |is_on: bool| {
            cycle.iter().any(|node| {
                let (its_cell, its_digit) = node.candidate;
                node.is_on == is_on && its_digit == digit && position.sees(cell, its_cell)
            })
        };
        sees(true) && sees(false) && cycle.iter().all(|node| node.candidate.0 != cell)
    });
    found
}
