//! The candidates that must be gone for a step to hold.

use super::Step;
use super::layout::Layout;
use super::rules::Finding;
use super::step::{Argument, Cause, Escape, Pattern};
use crate::digits::bit_of;
use crate::{Cell, Unit};

impl Step {
    /// Visits cells, each with some digits. The step holds as long as none of those that the cell lacked comes back.
    pub(super) fn premises(&self, layout: &Layout, visit: &mut dyn FnMut(usize, u32)) {
        let mut premises = Premises { layout, visit };
        let (cells, placed) = (
            &self.cells[..],
            self.place.map(|(cell, digit)| ([cell], bit_of(digit))),
        );
        match &self.pattern {
            Pattern::OnlyPlace { unit } => placed
                .into_iter()
                .for_each(|(cell, digit)| premises.in_unit(*unit, digit, &cell)),
            Pattern::OnlyDigit | Pattern::Wing { .. } | Pattern::Exclusion { .. } => {
                premises.in_cells(cells, u32::MAX)
            }
            Pattern::Rule(used) => {
                for ground in &used.grounds {
                    premises.in_cells(&[ground.cell], !ground.digits.0);
                }
                if let Finding::Reaches {
                    unit,
                    digit,
                    places,
                } = &used.finding
                {
                    premises.in_unit(*unit, bit_of(*digit), places);
                }
            }
            &Pattern::Locked {
                digit,
                base,
                cover,
                then,
            } => {
                let covered = Vec::from_iter(layout.cells_of(layout.number_of(cover)));
                let mut spared = layout.named(covered);
                premises.in_unit(base, bit_of(digit), &spared);
                spared.extend(self.place.map(|(cell, _)| cell));
                then.into_iter()
                    .for_each(|unit| premises.in_unit(unit, bit_of(digit), &spared));
            }
            Pattern::NakedSet { digits, .. } => premises.in_cells(cells, !digits.0),
            Pattern::HiddenSet { unit, digits } => {
                premises.in_unit(*unit, digits.0, cells);
                if let Some((cell, digit)) = placed {
                    premises.in_unit(*unit, digit, &[cells, &cell].concat());
                }
            }
            Pattern::Fish { digit, base, cover } => {
                let covered = cover
                    .iter()
                    .flat_map(|&unit| layout.cells_of(layout.number_of(unit)));
                let spared = layout.named(covered);
                base.iter()
                    .for_each(|&unit| premises.in_unit(unit, bit_of(*digit), &spared));
            }
            Pattern::Loop { extras, escape, .. } => {
                let roofs = Vec::from_iter(extras.iter().map(|&(cell, _)| cell));
                let floors = cells.iter().copied().filter(|cell| !roofs.contains(cell));
                premises.in_cells(&Vec::from_iter(floors), u32::MAX);
                premises.of_escape(&roofs, escape);
            }
            Pattern::Grave { .. } => {
                (0..layout.cell_count()).for_each(|cell| (premises.visit)(cell, u32::MAX))
            }
            Pattern::Chains { argument, branches } => {
                for node in branches.iter().flatten().filter(|node| node.holds) {
                    let cause = match (node.cause, argument) {
                        (Cause::Assumed, Argument::EveryDigit) => Cause::Cell,
                        (Cause::Assumed, &Argument::EveryPlace(unit)) => Cause::Unit(unit),
                        (cause, _) => cause,
                    };
                    match cause {
                        Cause::Cell => premises.in_cells(&[node.cell], u32::MAX),
                        Cause::Unit(unit) => premises.in_unit(unit, bit_of(node.digit), &[]),
                        Cause::Assumed | Cause::Pattern(_) => {}
                    }
                }
                self.nested
                    .iter()
                    .for_each(|step| step.premises(layout, premises.visit));
            }
            Pattern::Search => {}
        }
    }
}

struct Premises<'a> {
    layout: &'a Layout,
    visit: &'a mut dyn FnMut(usize, u32),
}

impl Premises<'_> {
    fn in_cells(&mut self, cells: &[Cell], digits: u32) {
        cells
            .iter()
            .for_each(|&cell| (self.visit)(self.layout.index_of(cell), digits));
    }

    fn in_unit(&mut self, unit: Unit, digits: u32, spared: &[Cell]) {
        let layout = self.layout;
        for cell in layout.cells_of(layout.number_of(unit)) {
            if !spared.iter().any(|&spared| layout.index_of(spared) == cell) {
                (self.visit)(cell, digits);
            }
        }
    }

    fn of_escape(&mut self, roofs: &[Cell], escape: &Escape) {
        match escape {
            Escape::OneCell => {}
            Escape::OneDigit { .. } => self.in_cells(roofs, u32::MAX),
            Escape::NakedSet { digits, others, .. } => {
                self.in_cells(&[roofs, others].concat(), !digits.0)
            }
            Escape::HiddenSet {
                unit,
                digits,
                others,
            } => self.in_unit(*unit, digits.0, &[roofs, others].concat()),
            &Escape::Confined { unit, digit } => self.in_unit(unit, bit_of(digit), roofs),
        }
    }
}
