//! `MAGMARS_CHECK`: whether an array is the kind of memory, and as long, as its routine needs.

use crate::backend::{Location, is_readable};
use crate::base::settings;
use std::sync::atomic::{AtomicBool, Ordering};

/// True until the first array has found the setting off.
static MAY_BE_ON: AtomicBool = AtomicBool::new(true);

#[inline(always)]
pub fn may_be_on() -> bool {
    MAY_BE_ON.load(Ordering::Relaxed)
}

/// What is wrong with `bytes` bytes at `address`, to follow "name = address".
#[cold]
pub fn problem(address: usize, bytes: usize, on_device: bool) -> Option<String> {
    if !settings::get().check_pointers {
        MAY_BE_ON.store(false, Ordering::Relaxed);
        return None;
    }
    // Before the runtime has started there is no device memory to mistake for the host's.
    let backend = if on_device { super::backend().ok() } else { super::started_backend() };
    let location = match backend {
        Some(backend) => backend.locate(std::ptr::without_provenance(address)).ok()?,
        None if on_device => return None,
        None => Location::Pageable,
    };
    match location {
        Location::Pageable if on_device => {
            Some("is not device memory or pinned host memory".into())
        }
        Location::Device(_) if !on_device => {
            Some("is device memory, where host memory is needed".into())
        }
        Location::Pageable => {
            let is_mapped = is_readable(address) && is_readable(address.saturating_add(bytes - 1));
            (!is_mapped).then(|| format!("does not point to {bytes} bytes of mapped host memory"))
        }
        Location::Device(range) | Location::Pinned(range) | Location::Managed(range) => {
            // The driver gives no range for some kinds of mapping.
            let left = if range.contains(&address) { range.end - address } else { bytes };
            (bytes > left)
                .then(|| format!("needs {bytes} bytes, but its allocation ends after {left}"))
        }
    }
}
