//! Arrays of pointers on the host.

use crate::backend::batched::pointers::{BatchPointers, Origins, Place};
use crate::backend::{Cpu, Lane};
use crate::base::{Result, Vector};

/// # Safety
/// The member exists.
unsafe fn address(origins: Origins, place: Place, member: usize) -> usize {
    // SAFETY: the caller's promise, and this back end's device memory is the host's.
    unsafe {
        let (row, col) = (place.row.of(member), place.col.of(member));
        let (origin, skipped) = match origins {
            Origins::After { first, stride, offsets } => {
                (first, member as isize * stride + offsets.of(member))
            }
            Origins::ListedOrNull(list) if *list.at(member) == 0 || row < 0 || col < 0 => return 0,
            Origins::Listed(list) | Origins::ListedOrNull(list) => (*list.at(member), 0),
        };
        let entries = skipped.wrapping_add(row + col * place.ld.of(member));
        origin.wrapping_add_signed(entries.wrapping_mul(place.entry_bytes as isize))
    }
}

impl BatchPointers for Cpu {
    fn find_addresses(
        &self,
        _: Lane,
        origins: Origins,
        place: Place,
        addresses: Vector<usize>,
    ) -> Result<()> {
        for member in 0..addresses.len() {
            // SAFETY: every array has an entry for each member.
            unsafe { *addresses.at(member) = address(origins, place, member) };
        }
        Ok(())
    }

    fn append_largest(&self, _: Lane, sizes: Vector<i32>) -> Result<()> {
        let last = sizes.len() - 1;
        // SAFETY: the indices are inside the vector.
        unsafe { *sizes.at(last) = (0..last).map(|index| *sizes.at(index)).fold(0, i32::max) };
        Ok(())
    }
}
