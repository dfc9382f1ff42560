//! Finds pigeons that have too few holes between them, by bipartite matching.

use crate::digits::set_bits;
use crate::shape::MAX_SIZE;

/// Some pigeons, and the one hole fewer that they may use, each as a mask.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Crowd {
    pub(crate) pigeons: u32,
    pub(crate) holes: u32,
}

/// Given the mask of holes open to each pigeon, a crowd for each pigeon that cannot be housed.
pub(crate) fn crowds(open: &[u32]) -> impl Iterator<Item = Crowd> {
    let mut tenants = [None; MAX_SIZE];
    (0..open.len()).filter_map(move |pigeon| {
        let mut tried = Crowd {
            pigeons: 0,
            holes: 0,
        };
        (!house(open, &mut tenants, pigeon, &mut tried)).then_some(tried)
    })
}

/// Finds the pigeon a hole, moving others along if need be. Where it fails, what it tried is a crowd.
fn house(open: &[u32], tenants: &mut [Option<u8>], pigeon: usize, tried: &mut Crowd) -> bool {
    let fresh = open[pigeon] & !tried.holes;
    tried.pigeons |= 1 << pigeon;
    tried.holes |= fresh;
    let mut holes = set_bits(fresh.into());
    let vacant = holes.clone().find(|&hole| tenants[hole].is_none());
    let found = vacant.or_else(|| {
        holes.find(|&hole| {
            tenants[hole].is_some_and(|tenant| house(open, tenants, tenant.into(), tried))
        })
    });
    found
        .inspect(|&hole| tenants[hole] = Some(pigeon as u8))
        .is_some()
}
