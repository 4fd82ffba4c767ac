//! A device that the thread is working on, and its memory.

use super::{backend, handles};
use crate::backend::{Backend, Location, Properties, Visit};
use crate::base::{Error, Result};
use std::ffi::c_void;
use std::marker::PhantomData;

/// MAGMA's size for an empty allocation, which must still give a pointer that can be freed.
const SMALLEST_ALLOCATION: usize = 16;

/// An entered device. Dropping it gives the thread its own device back.
pub struct Device {
    backend: &'static dyn Backend,
    visit: Visit,
    stays_on_its_thread: PhantomData<*const ()>,
}

impl Device {
    #[inline(always)]
    pub fn current() -> Result<Self> {
        Self::visit(None)
    }

    #[inline(always)]
    pub fn enter(index: usize) -> Result<Self> {
        Self::visit(Some(index))
    }

    #[inline(always)]
    pub(super) fn visit(index: Option<usize>) -> Result<Self> {
        Self::of(backend()?, index)
    }

    #[inline(always)]
    pub(super) fn of(backend: &'static dyn Backend, index: Option<usize>) -> Result<Self> {
        Ok(Self { backend, visit: backend.enter(index)?, stays_on_its_thread: PhantomData })
    }

    /// The device, unless entering would start it: what a reset took needs no giving back.
    pub(super) fn enter_if_running(index: usize) -> Option<Self> {
        backend().ok()?.generation(index)?;
        Self::enter(index).ok()
    }

    /// A caller's device number as an index, if there is such a device.
    pub fn checked_index(device: impl Into<i64>) -> Result<usize> {
        let (device, count) = (device.into(), backend()?.device_count());
        let index = usize::try_from(device).ok().filter(|&index| index < count);
        index.ok_or(Error::NoSuchDevice { device, count })
    }

    /// Makes a device the thread's own.
    pub fn select(device: impl Into<i64>) -> Result<Self> {
        backend()?.set_device(Self::checked_index(device)?)?;
        Self::current()
    }

    /// The figures of the thread's device, which need not be started for this.
    pub fn current_properties() -> Result<&'static Properties> {
        let backend = backend()?;
        backend.properties(backend.current_device()?)
    }

    pub fn backend(&self) -> &'static dyn Backend {
        self.backend
    }

    pub fn index(&self) -> usize {
        self.visit.device
    }

    pub(super) fn generation(&self) -> u64 {
        self.visit.generation
    }

    pub fn sync(&self) -> Result<()> {
        self.backend.sync_device()
    }

    /// Free and total bytes.
    pub fn memory_info(&self) -> Result<(usize, usize)> {
        self.backend.memory_info()
    }

    /// Whether memory is anything but the host's pageable kind.
    pub fn can_address(&self, memory: *const c_void) -> Result<bool> {
        Ok(!matches!(self.backend.locate(memory)?, Location::Pageable))
    }

    pub fn allocate(&self, bytes: usize) -> Result<*mut c_void> {
        self.making_room(bytes, || self.backend.allocate(bytes.max(SMALLEST_ALLOCATION)))
    }

    pub fn allocate_pinned(&self, bytes: usize) -> Result<*mut c_void> {
        self.backend.allocate_pinned(bytes.max(SMALLEST_ALLOCATION))
    }

    /// Frees device memory, or does nothing for a null pointer.
    ///
    /// # Safety
    /// Nothing uses the memory afterwards.
    pub unsafe fn free(memory: *mut c_void) -> Result<()> {
        // SAFETY: the caller's promise.
        Self::releasing(memory, |backend| unsafe { backend.free(memory) })
    }

    /// # Safety
    /// Nothing uses the memory afterwards.
    pub unsafe fn free_pinned(memory: *mut c_void) -> Result<()> {
        // SAFETY: the caller's promise.
        Self::releasing(memory, |backend| unsafe { backend.free_pinned(memory) })
    }

    fn releasing(memory: *mut c_void, free: impl Fn(&dyn Backend) -> Result<()>) -> Result<()> {
        if memory.is_null() {
            return Ok(());
        }
        Self::current().and_then(|device| free(device.backend)).or_else(Error::unless_exiting)
    }

    /// Connects the first `count` devices in pairs where that is possible, and groups each with the
    /// first one that reaches it.
    pub fn connect_peers(count: usize) -> Result<Vec<Vec<usize>>> {
        let connect = |from, to| Self::enter(from)?.backend.connect(to);
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for device in 0..count {
            let mut home = None;
            for (index, group) in groups.iter().enumerate() {
                for &member in group {
                    if connect(member, device)? && connect(device, member)? {
                        home = home.or(Some(index));
                    }
                }
            }
            match home {
                Some(index) => groups[index].push(device),
                None => groups.push(vec![device]),
            }
        }
        Ok(groups)
    }

    /// If `attempt` finds no room for about `bytes`, gives back what we keep idle and tries again.
    pub(super) fn making_room<X>(
        &self,
        bytes: usize,
        attempt: impl Fn() -> Result<X>,
    ) -> Result<X> {
        match attempt() {
            // What is idle is a GPU's, and no help to the host beside it.
            Err(Error::DeviceMemory(_)) if self.backend.is_gpu() == backend()?.is_gpu() => {
                self.backend.trim_workspace();
                handles::free_up(self, bytes.saturating_sub(self.memory_info()?.0));
                attempt()
            }
            outcome => outcome,
        }
    }
}

impl Drop for Device {
    #[inline(always)]
    fn drop(&mut self) {
        if self.visit.previous.is_some() {
            self.backend.leave(self.visit);
        }
    }
}
