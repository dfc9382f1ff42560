//! The bytes of a page, which hold their share of the allowance for as long as any value points into them.

use super::codec::Codec;
use super::header::Header;
use super::problems::damaged;
use crate::problem::Problem;
use crate::storage::Storage;
use crate::unwrap::memory::{Lease, MemoryBudget};
use bytes::Bytes;
use std::io::Read;
use std::sync::{Arc, Mutex, PoisonError};

struct Buffer {
    bytes: Vec<u8>,
    _lease: Lease,
}

impl Buffer {
    fn zeroed(len: usize, budget: &MemoryBudget) -> Result<Self, Problem> {
        let lease = budget.lease(len + size_of::<Self>())?;
        let mut bytes = Vec::new();
        // A large file's allowance may be more than the process can have.
        bytes.try_reserve_exact(len).map_err(|_| {
            Problem::limit("the Parquet file needs more memory than there is")
                .with_advice("write it with smaller pages or row groups")
        })?;
        bytes.resize(len, 0);
        Ok(Self {
            bytes,
            _lease: lease,
        })
    }
}

impl AsRef<[u8]> for Buffer {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

/// Reads and unpacks the page that `body` begins with.
pub fn read(
    mut body: Storage,
    header: &Header,
    codec: Codec,
    budget: &MemoryBudget,
) -> Result<Bytes, Problem> {
    let mut packed = Buffer::zeroed(header.packed_size, budget)?;
    body.read_exact(&mut packed.bytes)?;
    if let Some(expected) = header.crc {
        let mut crc = flate2::Crc::new();
        crc.update(&packed.bytes);
        if crc.sum() != expected {
            return Err(damaged("a page does not match its checksum"));
        }
    }
    if codec == Codec::None || header.details.is_stored {
        return Ok(Bytes::from_owner(packed));
    }
    let mut page = Buffer::zeroed(header.size, budget)?;
    let (levels, packed_values) = packed.bytes.split_at(header.details.level_bytes());
    let (page_levels, values) = page.bytes.split_at_mut(levels.len());
    page_levels.copy_from_slice(levels);
    codec.unpack(packed_values, values)?;
    Ok(Bytes::from_owner(page))
}

/// The leases for what the library copies out of each page, such as strings that it builds from prefixes.
/// They last as long as the batch.
#[derive(Clone, Default)]
pub struct Copies(Arc<Mutex<Vec<Lease>>>);

impl Copies {
    pub fn add(&self, lease: Lease) {
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push(lease);
    }

    /// Gives back all but the lease of the page that is still being read.
    pub fn release(&self) {
        let mut leases = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let finished = leases.len().saturating_sub(1);
        leases.drain(..finished);
    }
}
