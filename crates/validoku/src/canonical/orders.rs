//! Sets of orders of up to four things: the lines of a band or stack, or the bands or stacks of a board.

use crate::digits::set_bits;

/// Which thing comes first, second, and so on.
pub(super) type Order = [u8; 4];

/// Every order, arranged so that the first n! move only the first n things.
const ORDERS: [Order; 24] = {
    let mut orders = [[0, 1, 2, 3]; 24];
    let (mut things, mut known) = (2, 1);
    while things <= 4 {
        let mut index = known;
        while index < known * things {
            orders[index] = orders[index % known];
            orders[index].swap(index / known - 1, things - 1);
            index += 1;
        }
        known *= things;
        things += 1;
    }
    orders
};

/// A bit for each of [`ORDERS`].
#[derive(Clone, Copy, Default)]
pub(super) struct Orders(u32);

impl Orders {
    /// Every order of `N` things.
    #[inline(always)]
    pub(super) fn every<const N: usize>() -> &'static [Order] {
        &ORDERS[..[1, 1, 2, 6, 24][N]]
    }

    /// The least that `key` makes of any order of `N` things, and the orders that make it.
    #[inline(always)]
    pub(super) fn least<const N: usize>(key: impl Fn(&Order) -> u64) -> (u64, Self) {
        let mut keys = [0; ORDERS.len()];
        let keys = &mut keys[..Self::every::<N>().len()];
        for (slot, order) in keys.iter_mut().zip(&ORDERS) {
            *slot = key(order);
        }
        let least = keys.iter().fold(u64::MAX, |least, &key| least.min(key));
        let bits = keys
            .iter()
            .rfold(0, |bits, &key| bits << 1 | u32::from(key == least));
        (least, Self(bits))
    }

    /// The keys in ascending order, packed, and the orders that sort them.
    #[inline(always)]
    pub(super) fn ascending<const N: usize>(keys: [u16; N]) -> (u64, Self) {
        Self::least::<N>(|order| pack(16, order[..N].iter().map(|&i| keys[usize::from(i)])))
    }

    /// Of the orders that differ only by swapping equal things, keeps one.
    #[inline(always)]
    pub(super) fn without_twins<const N: usize>(self, thing: impl Fn(usize) -> u64) -> Self {
        if self.0.is_power_of_two() {
            return self;
        }
        let things: [u64; N] = std::array::from_fn(thing);
        let swaps_twins = |order: &Order| {
            let at = |place: usize| things[usize::from(order[place])];
            (0..N).any(|b| (0..b).any(|a| order[a] > order[b] && at(a) == at(b)))
        };
        let orders = Self::every::<N>().iter();
        Self(self.0 & orders.rfold(0, |bits, order| bits << 1 | u32::from(!swaps_twins(order))))
    }

    #[inline(always)]
    pub(super) fn iter(self) -> impl Iterator<Item = &'static Order> {
        set_bits(self.0.into()).map(|index| &ORDERS[index])
    }
}

/// Packs numbers of `bits` bits so that packs compare as their lists would.
#[inline(always)]
pub(super) fn pack(bits: u32, numbers: impl Iterator<Item = impl Into<u64>>) -> u64 {
    numbers.fold(0, |packed, number| packed << bits | number.into())
}
