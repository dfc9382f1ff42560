//! The candidates of a position, numbered, and the groups of which exactly one member is true.

use crate::logic::Position;
use crate::logic::masks::members;
use crate::logic::step::{Cause, Node};
use std::cell::OnceCell;

/// The number of a candidate: by cell in reading order, then by digit. A 25x25 board has at most 15,625.
pub(super) type Id = u16;

/// The number of a cell, or after those, of a unit and a digit.
pub(super) type Group = u16;

pub(in crate::logic) struct Graph<'a> {
    pub(super) position: &'a Position<'a>,
    /// For each candidate, its cell and its digit.
    candidates: Vec<(u16, u8)>,
    /// For each candidate: the group of its cell, then those of its box, its row and its column.
    pub(super) groups_of: Vec<[Group; 4]>,
    /// Each group has room for as many members as there are digits.
    members: Vec<Id>,
    pub(super) lengths: Vec<u8>,
    /// For each candidate, a bit for each of its groups that has two members.
    pub(super) paired: Vec<u8>,
    rivals: OnceCell<Rivals>,
}

/// The rivals of each candidate, in the order of its groups.
pub(super) struct Rivals {
    ids: Vec<Id>,
    /// Where a candidate's rivals start, where those outside its cell start, and where they end.
    bounds: Vec<[u32; 3]>,
}

impl Rivals {
    #[inline(always)]
    pub(super) fn of(&self, id: Id, in_cell_too: bool) -> &[Id] {
        let bounds = self.bounds[usize::from(id)];
        &self.ids[bounds[usize::from(!in_cell_too)] as usize..bounds[2] as usize]
    }
}

impl<'a> Graph<'a> {
    pub(in crate::logic) fn new(position: &'a Position) -> Self {
        let layout = position.layout;
        let (size, cells) = (layout.size, layout.cell_count());
        let mut graph = Self {
            position,
            candidates: Vec::with_capacity(3 * cells),
            groups_of: Vec::with_capacity(3 * cells),
            members: vec![0; 4 * cells * size],
            lengths: vec![0; 4 * cells],
            paired: Vec::new(),
            rivals: OnceCell::new(),
        };
        for cell in 0..cells {
            let [block, row, column] = layout.units_of(cell).map(|unit| cells + unit * size);
            for digit in members(position.candidates(cell)) {
                let groups = [cell, block + digit, row + digit, column + digit];
                for group in groups {
                    let length = &mut graph.lengths[group];
                    graph.members[group * size + usize::from(*length)] =
                        graph.candidates.len() as Id;
                    *length += 1;
                }
                graph.candidates.push((cell as u16, digit as u8));
                graph.groups_of.push(groups.map(|group| group as Group));
            }
        }
        let paired = |groups: &[Group; 4]| {
            let is_pair = groups.map(|group| u8::from(graph.lengths[usize::from(group)] == 2));
            is_pair[0] | is_pair[1] << 1 | is_pair[2] << 2 | is_pair[3] << 3
        };
        graph.paired = graph.groups_of.iter().map(paired).collect();
        graph
    }

    /// The number of candidates.
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.candidates.len()
    }

    pub(super) fn ids(&self) -> std::ops::Range<Id> {
        0..self.len() as Id
    }

    /// The candidate's cell and digit.
    #[inline(always)]
    pub(super) fn locate(&self, id: Id) -> (usize, usize) {
        let (cell, digit) = self.candidates[usize::from(id)];
        (cell.into(), digit.into())
    }

    /// The candidates of a cell that are among these digits.
    pub(super) fn in_cell(&self, cell: usize, digits: u32) -> impl Iterator<Item = Id> {
        let ids = self.members(cell as Group).iter().copied();
        ids.filter(move |&id| digits >> self.locate(id).1 & 1 == 1)
    }

    #[inline(always)]
    pub(super) fn members(&self, group: Group) -> &[Id] {
        let group = usize::from(group);
        &self.members[group * self.position.layout.size..][..self.lengths[group].into()]
    }

    /// The other member of a group of two.
    #[inline(always)]
    pub(super) fn partner(&self, id: Id, group: Group) -> Id {
        let members = &self.members[usize::from(group) * self.position.layout.size..];
        members[0] ^ members[1] ^ id
    }

    pub(super) fn rivals(&self) -> &Rivals {
        self.rivals.get_or_init(|| {
            // Each rival is written before it is known to stay, which saves a branch that is hard to predict.
            let room = self
                .lengths
                .iter()
                .map(|&length| usize::from(length).pow(2))
                .sum();
            let (mut ids, mut bounds) = (vec![0; room], Vec::with_capacity(self.len()));
            let mut end = 0;
            for (id, groups) in self.ids().zip(&self.groups_of) {
                let mut ends = [0; 4];
                let start = end;
                for (kind, &group) in groups.iter().enumerate() {
                    for &rival in self.members(group) {
                        ids[end] = rival;
                        let is_in_box = self.groups_of[usize::from(rival)][1] == groups[1];
                        end += usize::from((rival != id) & ((kind < 2) | !is_in_box));
                    }
                    ends[kind] = end;
                }
                bounds.push([start, ends[0], end].map(|bound| bound as u32));
            }
            Rivals { ids, bounds }
        })
    }

    /// The first group that has both candidates.
    pub(super) fn shared_group(&self, id: Id, other: Id) -> Option<Group> {
        let [own, others] = [id, other].map(|id| self.groups_of[usize::from(id)]);
        own.into_iter().find(|group| others.contains(group))
    }

    /// What a group stands for.
    pub(super) fn cause(&self, group: Group) -> Cause {
        let layout = self.position.layout;
        match usize::from(group).checked_sub(layout.cell_count()) {
            Some(unit_and_digit) => Cause::Unit(layout.unit(unit_and_digit / layout.size)),
            None => Cause::Cell,
        }
    }

    pub(super) fn node(&self, id: Id, holds: bool, cause: Cause, parents: Vec<usize>) -> Node {
        let (cell, digit) = self.locate(id);
        Node {
            cell: self.position.layout.shape.cell_at(cell),
            digit: digit as u8 + 1,
            holds,
            cause,
            parents,
        }
    }
}
