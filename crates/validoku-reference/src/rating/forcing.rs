//! Rows 24 to 27: forcing chains.

use std::collections::{BTreeMap, VecDeque};

use super::nodes::{Choice, Kind, Link, Links, Node};
use super::position::{count, members};
use super::{Position, Step, patterns};

/// How an assumption spreads: one way for each row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Method {
    Nishio,
    Static,
    Dynamic,
    WithPatterns,
}

pub(super) fn best(position: &Position, method: Method) -> Option<Step> {
    let (name, value) = match method {
        Method::Nishio => ("nishio", 7.5),
        Method::Static => ("region_forcing_chains", 8.0),
        Method::Dynamic => ("dynamic_forcing_chains", 8.5),
        Method::WithPatterns => ("dynamic_forcing_chains_plus", 9.0),
    };
    let spread = |candidate, is_on| Branch::of(position, Node::new(candidate, is_on), method);
    let if_true =
        BTreeMap::from_iter((position.candidates().iter()).map(|&c| (c, spread(c, true))));
    let is_dynamic = matches!(method, Method::Dynamic | Method::WithPatterns);
    let mut choice = Choice::default();
    let agree = |choice: &mut Choice, branches: Vec<&Branch>, kind| {
        let is_of_cell = (method, kind) == (Method::Static, Kind::EveryDigit);
        let name = if is_of_cell {
            "cell_forcing_chains"
        } else {
            name
        };
        for (node, size) in agreements(&branches) {
            choice.offer(node.step(name), value, size, kind);
        }
    };
    for cell in position.cells() {
        let is_crowded = count(position.marks[cell]) >= 3;
        let tries_all = is_dynamic || method == Method::Static && is_crowded;
        for candidate in members(position.marks[cell]).map(|digit| (cell, digit)) {
            if method != Method::Static {
                let both = [&if_true[&candidate], &spread(candidate, false)];
                for branch in both {
                    if let Some(size) = branch.clash {
                        let step = branch.reached[0].opposite().step(name);
                        choice.offer(step, value, size, Kind::Contradiction);
                    }
                }
                if is_dynamic && is_crowded {
                    agree(&mut choice, both.to_vec(), Kind::EitherWay);
                }
            }
            for house in position.houses_of[cell] {
                let places = Link::House(house).options(position, candidate);
                if tries_all && places[0] == candidate {
                    let branches = places.iter().map(|place| &if_true[place]).collect();
                    agree(&mut choice, branches, Kind::EveryPlace);
                }
            }
        }
        if tries_all && position.marks[cell] != 0 {
            let branches = members(position.marks[cell]).map(|digit| &if_true[&(cell, digit)]);
            agree(&mut choice, branches.collect(), Kind::EveryDigit);
        }
    }
    choice.step()
}

/// The nodes that all the branches reach, true ones first, each with the size of its proof.
fn agreements(branches: &[&Branch]) -> Vec<(Node, usize)> {
    let mut nodes = branches[0].reached.clone();
    nodes.retain(|&node| branches.iter().all(|branch| branch.has(node)));
    nodes.sort_by_key(|node| !node.is_on);
    let size = |node| branches.iter().map(|branch| branch.size(&[node])).sum();
    nodes.into_iter().map(|node| (node, size(node))).collect()
}

/// What follows from an assumption, up to the first clash.
struct Branch<'a> {
    position: &'a Position,
    /// The nodes in the order of their discovery, from the assumption.
    reached: Vec<Node>,
    /// The parents of each node that was reached, by its index.
    parents: BTreeMap<usize, Vec<Node>>,
    /// The false nodes that await their turn, and the true ones.
    waiting: [VecDeque<Node>; 2],
    /// The size of the proof, if it clashes.
    clash: Option<usize>,
}

impl<'a> Branch<'a> {
    fn of(position: &'a Position, assumption: Node, method: Method) -> Self {
        let mut branch = Self {
            position,
            reached: Vec::new(),
            parents: BTreeMap::new(),
            waiting: Default::default(),
            clash: None,
        };
        let mut working = position.clone();
        branch.reach(assumption, Vec::new());
        while branch.clash.is_none()
            && let Some(node) = branch
                .waiting
                .iter_mut()
                .rev()
                .find_map(VecDeque::pop_front)
        {
            branch.follow(node, &working, method);
            if !node.is_on && method != Method::Static {
                working.erase(node.candidate);
            }
            if method == Method::WithPatterns && branch.waiting.iter().all(VecDeque::is_empty) {
                branch.use_patterns(&working);
            }
        }
        branch
    }

    fn follow(&mut self, node: Node, working: &Position, method: Method) {
        let links = match method {
            Method::Nishio => Links::X,
            _ => Links::Both,
        };
        for (next, link) in node.consequences(working, links) {
            let mut parents = vec![node];
            if next.is_on {
                let options = link.options(self.position, node.candidate).into_iter();
                let erased = options.filter(|&option| !working.has(option));
                parents.extend(erased.map(|option| Node::new(option, false)));
            }
            self.reach(next, parents);
        }
    }

    fn use_patterns(&mut self, working: &Position) {
        let kinds: [fn(&Position) -> Vec<patterns::Pattern>; 4] = [
            patterns::locked,
            |working| patterns::hidden_sets(working, 2),
            |working| patterns::naked_sets(working, 2),
            |working| patterns::fish(working, 2),
        ];
        let fruitful = (kinds.iter().map(|find| find(working))).find(|found| !found.is_empty());
        for pattern in fruitful.unwrap_or_default() {
            let erased = (self.position).candidates_among(pattern.cells, pattern.digits);
            let parents = Vec::from_iter(erased.into_iter().map(|c| Node::new(c, false)));
            for removed in pattern.step.remove {
                self.reach(Node::new(removed, false), parents.clone());
            }
        }
    }

    fn reach(&mut self, node: Node, parents: Vec<Node>) {
        if self.clash.is_some() || self.has(node) {
            return;
        }
        if self.has(node.opposite()) {
            self.clash = Some(1 + self.size(&parents) + self.size(&[node.opposite()]));
        } else {
            self.reached.push(node);
            self.parents.insert(node.index(self.position), parents);
            self.waiting[usize::from(node.is_on)].push_back(node);
        }
    }

    fn has(&self, node: Node) -> bool {
        self.parents.contains_key(&node.index(self.position))
    }

    /// The number of distinct nodes behind these, themselves included.
    fn size(&self, ends: &[Node]) -> usize {
        let (mut behind, mut pending) = (Vec::new(), ends.to_vec());
        while let Some(node) = pending.pop() {
            if !behind.contains(&node) {
                behind.push(node);
                pending.extend(&self.parents[&node.index(self.position)]);
            }
        }
        behind.len()
    }
}
