//! Tables of a shape's units and peers, made once.

use crate::Shape;
use crate::shape::MAX_SIZE;
use std::sync::OnceLock;

/// Cells are numbered in reading order, and units as in [`Shape::units`]. With no boxes, the rows come twice.
pub(crate) struct Geometry {
    pub(crate) shape: Shape,
    pub(crate) size: usize,
    /// The mask of every digit.
    pub(crate) all: u32,
    peer_count: usize,
    peers: Vec<u16>,
    cells_by_unit: Vec<u16>,
    units_by_cell: Vec<[u8; 3]>,
    unit_masks: Vec<u128>,
}

impl Geometry {
    pub(crate) fn of(shape: Shape) -> &'static Self {
        static TABLES: [[OnceLock<Box<Geometry>>; MAX_SIZE + 1]; MAX_SIZE / 2 + 1] =
            [const { [const { OnceLock::new() }; _] }; _];
        TABLES[shape.box_rows()][shape.box_columns()].get_or_init(|| Box::new(Self::new(shape)))
    }

    fn new(shape: Shape) -> Self {
        let size = shape.size();
        let units_by_cell: Vec<[u8; 3]> = shape
            .cells()
            .map(|cell| shape.units_of(cell))
            .map(|units| [0, 1, 2].map(|kind| (kind * size + units[kind].index()) as u8))
            .collect();
        let unit_masks: Vec<u128> = units_by_cell
            .iter()
            .map(|units| units.iter().map(|unit| 1 << unit).sum())
            .collect();
        let cells = 0..shape.cell_count();
        let sees = |a: usize, b: usize| a != b && unit_masks[a] & unit_masks[b] != 0;
        let peers: Vec<u16> = cells
            .clone()
            .flat_map(|cell| cells.clone().filter(move |&other| sees(cell, other)))
            .map(|peer| peer as u16)
            .collect();
        let cells_by_unit = shape
            .units()
            .cycle()
            .take(3 * size)
            .flat_map(|unit| shape.cells_of(unit))
            .map(|cell| (cell.row * size + cell.column) as u16)
            .collect();
        Self {
            shape,
            size,
            all: (1 << size) - 1,
            peer_count: peers.len() / cells.len(),
            peers,
            cells_by_unit,
            units_by_cell,
            unit_masks,
        }
    }

    /// The other cells of a cell's row, column and box.
    #[inline]
    pub(crate) fn peers(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        let peers = &self.peers[cell * self.peer_count..][..self.peer_count];
        peers.iter().map(|&peer| peer.into())
    }

    #[inline]
    pub(crate) fn cells_of(&self, unit: usize) -> impl Iterator<Item = usize> + Clone {
        let cells = &self.cells_by_unit[unit * self.size..][..self.size];
        cells.iter().map(|&cell| cell.into())
    }

    #[inline]
    pub(crate) fn units_of(&self, cell: usize) -> [usize; 3] {
        self.units_by_cell[cell].map(usize::from)
    }

    /// A bit for each of the cell's units.
    #[inline]
    pub(super) fn unit_mask(&self, cell: usize) -> u128 {
        self.unit_masks[cell]
    }
}
