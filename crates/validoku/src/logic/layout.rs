//! A board's units, numbered in the order in which the scale scans them: boxes, then columns, then rows.

use super::masks::members;
use crate::shape::MAX_SIZE;
use crate::variant::Rules;
use crate::{Cell, Shape, Unit};
use std::sync::OnceLock;

/// Where a cell stands in one of its units.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    pub(super) unit: u8,
    pub(super) place: u8,
}

/// Two units that share some cells.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    pub(super) base: usize,
    pub(super) cover: usize,
    /// The places of those cells in each.
    pub(super) in_base: u32,
    pub(super) in_cover: u32,
    /// Which of [`Layout::segments`] they are.
    pub(super) segment: usize,
}

/// The cells that a box shares with a line.
pub(super) struct Segment {
    pub(super) cells: Vec<u16>,
    /// The two runs of segments that it is in: those of its line, by the line's number, and those that divide its box
    /// in the same direction, by the box's number for columns, and after all the units for rows.
    pub(super) runs: [usize; 2],
}

/// What a layout has for boxes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Boxes {
    OfShape,
    Regions,
    /// The rows once more, where some cell is in no box or region.
    Rows,
}

/// Cells are numbered in reading order, and so are the places of each unit.
pub(crate) struct Layout {
    pub(crate) shape: Shape,
    pub(crate) size: usize,
    pub(super) boxes: Boxes,
    /// The mask of every digit, and of every place.
    pub(crate) all: u32,
    cells: Vec<u16>,
    /// For each cell: in its box, its row and its column, which is the order of its peers.
    pub(super) seats: Vec<[Seat; 3]>,
    /// For each cell, a bit for each of its units.
    pub(super) unit_sets: Vec<u128>,
    peers: Vec<Vec<u16>>,
    /// In the order of the scale: box and column, box and row, column and box, row and box.
    pub(super) crossings: Vec<Crossing>,
    pub(super) segments: Vec<Segment>,
}

impl Layout {
    /// The layout with the shape's own boxes, made once.
    pub(crate) fn of(shape: Shape) -> &'static Self {
        const SIDES: usize = MAX_SIZE + 1;
        static LAYOUTS: [[OnceLock<Box<Layout>>; SIDES]; SIDES / 2] =
            [const { [const { OnceLock::new() }; SIDES] }; SIDES / 2];
        let layout = &LAYOUTS[shape.box_rows()][shape.box_columns()];
        layout.get_or_init(|| Box::new(Self::under(&Rules::classic(shape))))
    }

    /// The layout with the regions of some rules.
    pub(crate) fn under(rules: &Rules) -> Self {
        let shape = rules.shape();
        let regions: Option<Vec<usize>> = shape.cells().map(|cell| rules.region_of(cell)).collect();
        let boxes = match (&regions, rules.regions()) {
            (None, _) => Boxes::Rows,
            (_, None) => Boxes::OfShape,
            _ => Boxes::Regions,
        };
        let size = shape.size();
        let mut units = vec![Vec::new(); 3 * size];
        let mut seats = Vec::new();
        for (index, cell) in shape.cells().enumerate() {
            let block = regions.as_ref().map_or(cell.row, |regions| regions[index]);
            let own = [block, 2 * size + cell.row, size + cell.column];
            seats.push(own.map(|unit| {
                units[unit].push(index as u16);
                Seat {
                    unit: unit as u8,
                    place: units[unit].len() as u8 - 1,
                }
            }));
        }
        let unit_set = |seats: &[Seat; 3]| seats.iter().map(|seat| 1 << seat.unit).sum();
        let mut layout = Self {
            shape,
            size,
            boxes,
            all: (1 << size) - 1,
            cells: units.concat(),
            unit_sets: seats.iter().map(unit_set).collect(),
            seats,
            peers: Vec::new(),
            crossings: Vec::new(),
            segments: Vec::new(),
        };
        layout.peers = Vec::from_iter((0..size * size).map(|cell| layout.list_peers(cell)));
        layout.add_crossings();
        layout
    }

    fn list_peers(&self, cell: usize) -> Vec<u16> {
        let mut peers = Vec::new();
        for peer in self
            .units_of(cell)
            .iter()
            .flat_map(|&unit| self.cells_of(unit))
        {
            if peer != cell && !peers.contains(&(peer as u16)) {
                peers.push(peer as u16);
            }
        }
        peers
    }

    fn add_crossings(&mut self) {
        let size = self.size;
        let shared = |unit: usize, other: usize| {
            let cells = self.cells_of(unit).enumerate();
            cells.fold(0, |places, (place, cell)| {
                places | u32::from(self.is_in(cell, other)) << place
            })
        };
        let (mut crossings, mut segments) = (Vec::new(), Vec::new());
        for (lines, first_run) in [(size..2 * size, 0), (2 * size..3 * size, 3 * size)] {
            for (base, cover) in
                (0..size).flat_map(|base| lines.clone().map(move |line| (base, line)))
            {
                let (in_base, in_cover, segment) =
                    (shared(base, cover), shared(cover, base), segments.len());
                if in_base != 0 {
                    crossings.push(Crossing {
                        base,
                        cover,
                        in_base,
                        in_cover,
                        segment,
                    });
                    segments.push(Segment {
                        cells: self
                            .cells_at(base, in_base)
                            .map(|cell| cell as u16)
                            .collect(),
                        runs: [cover, first_run + base],
                    });
                }
            }
        }
        let mut turned = Vec::from_iter(crossings.iter().map(|crossing| Crossing {
            base: crossing.cover,
            cover: crossing.base,
            in_base: crossing.in_cover,
            in_cover: crossing.in_base,
            segment: crossing.segment,
        }));
        turned.sort_by_key(|crossing| (crossing.base, crossing.cover));
        crossings.extend(turned);
        (self.crossings, self.segments) = (crossings, segments);
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.seats.len()
    }

    pub(crate) fn unit_count(&self) -> usize {
        3 * self.size
    }

    #[inline(always)]
    pub(crate) fn cell_at(&self, unit: usize, place: usize) -> usize {
        self.cells[unit * self.size + place].into()
    }

    #[inline(always)]
    pub(crate) fn cells_of(&self, unit: usize) -> impl Iterator<Item = usize> + Clone {
        let cells = &self.cells[unit * self.size..][..self.size];
        cells.iter().map(|&cell| cell.into())
    }

    /// The cells at some places of a unit.
    #[inline(always)]
    pub(crate) fn cells_at(&self, unit: usize, places: u32) -> impl Iterator<Item = usize> + Clone {
        members(places).map(move |place| self.cell_at(unit, place))
    }

    /// The cell's box, row and column.
    #[inline(always)]
    pub(crate) fn units_of(&self, cell: usize) -> [usize; 3] {
        self.seats[cell].map(|seat| seat.unit.into())
    }

    /// The other cells of a cell's box, then of its row, then of its column.
    #[inline(always)]
    pub(super) fn peers(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        self.peers[cell].iter().map(|&peer| peer.into())
    }

    #[inline(always)]
    pub(super) fn is_in(&self, cell: usize, unit: usize) -> bool {
        self.unit_sets[cell] >> unit & 1 == 1
    }

    /// Whether two different cells share a unit.
    #[inline(always)]
    pub(super) fn sees(&self, cell: usize, other: usize) -> bool {
        cell != other && self.unit_sets[cell] & self.unit_sets[other] != 0
    }

    /// The units that hold all these cells, as box, row and column, each with the cells' places there.
    pub(super) fn shared_units(&self, cells: &[usize]) -> impl Iterator<Item = (usize, u32)> {
        (0..3).filter_map(move |kind| {
            let unit = self.seats[*cells.first()?][kind].unit;
            let mut seats = cells.iter().map(|&cell| self.seats[cell][kind]);
            let places = seats.try_fold(0, |places, seat| {
                (seat.unit == unit).then_some(places | 1 << seat.place)
            });
            Some((unit.into(), places?))
        })
    }

    pub(crate) fn unit(&self, number: usize) -> Unit {
        let block = if self.boxes == Boxes::Rows {
            Unit::Row
        } else {
            Unit::Box
        };
        [block, Unit::Column, Unit::Row][number / self.size](number % self.size)
    }

    pub(crate) fn number_of(&self, unit: Unit) -> usize {
        match unit {
            Unit::Box(index) => index,
            Unit::Column(column) => self.size + column,
            Unit::Row(row) => 2 * self.size + row,
        }
    }

    pub(crate) fn index_of(&self, cell: Cell) -> usize {
        cell.row * self.size + cell.column
    }

    /// The cells with these indices.
    pub(super) fn named(&self, cells: impl IntoIterator<Item = usize>) -> Vec<Cell> {
        Vec::from_iter(cells.into_iter().map(|cell| self.shape.cell_at(cell)))
    }
}
