//! MAGMA's queues.
//!
//! A queue handle is the address of a slot in one static table. So a wild handle fails a range
//! check, a stale one finds its slot marked free, and neither needs a lock.

use super::Device;
use super::handles::{self, Holder};
use crate::backend::{Handle, HandleKind};
use crate::base::fork::Lock;
use crate::base::{Error, Result};
use std::collections::{BTreeMap, VecDeque};
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, AtomicUsize};

const CAPACITY: usize = 1 << 16;
/// A freed slot is reused only after this many others, so that a stale handle stays stale.
const QUARANTINE: usize = 2048;
const MAGMA_BATCH_CHUNK: u32 = 65534;

/// A queue's handles, in the order of MAGMA's fields and of its ownership bits.
const KINDS: [HandleKind; 3] = [HandleKind::Stream, HandleKind::Blas, HandleKind::Sparse];
const STREAM: usize = 0;
const BLAS: usize = 1;
const SPARSE: usize = 2;

/// Up to `handles` this is MAGMA's own layout, which a real MAGMA under us reads and writes.
#[repr(C)]
pub struct Slot {
    ownership: AtomicU32,
    device: AtomicU32,
    batch_chunk: AtomicU32,
    /// MAGMA allocates the first; the others point into it.
    pointer_arrays: [AtomicUsize; 4],
    handles: [AtomicUsize; 3],
    generation: AtomicU64,
    live: AtomicBool,
    /// Ours for the life of the process; destroying it is an error.
    permanent: AtomicBool,
    has_run_batches: AtomicBool,
}

// SAFETY: atomics may be 0. All zeros also keeps the table out of the file and of memory.
static SLOTS: [Slot; CAPACITY] = unsafe { std::mem::zeroed() };
/// The number of slots ever used, and those freed since, oldest first.
static FREE: Lock<(usize, VecDeque<&Slot>)> = Lock::new((0, VecDeque::new()));

/// What a new queue borrows. It gets its own of each that is `None`.
#[derive(Clone, Copy, Default)]
pub struct Borrowed {
    pub stream: Option<Handle>,
    pub blas: Option<Handle>,
    pub sparse: Option<Handle>,
}

/// Makes a queue on `device`.
pub fn create(device: &Device, borrowed: Borrowed) -> Result<&'static Slot> {
    let borrowed = [borrowed.stream, borrowed.blas, borrowed.sparse];
    for (kind, handle) in KINDS.into_iter().zip(borrowed) {
        handle.filter(|it| !it.is_null()).map_or(Ok(()), |it| handles::vet_on(device, kind, it))?;
    }
    let slot = claim_slot()?;
    slot.device.store(device.index() as u32, Relaxed);
    slot.generation.store(device.generation(), Relaxed);
    slot.batch_chunk.store(MAGMA_BATCH_CHUNK, Relaxed);
    slot.ownership.store((0..3).map(|at| u32::from(borrowed[at].is_none()) << at).sum(), Relaxed);
    for (field, handle) in slot.handles.iter().zip(borrowed) {
        field.store(handle.unwrap_or(Handle::NULL).0, Relaxed);
    }
    let equipped = (0..3).try_for_each(|at| match borrowed[at] {
        Some(_) if at == STREAM => Ok(()),
        Some(handle) => device.backend().bind_stream(KINDS[at], handle, slot.stream()),
        None if at == SPARSE => Ok(()),
        None => slot.own_handle(device, at).map(|_| ()),
    });
    if let Err(error) = equipped {
        let _ = slot.release(Some(device));
        return Err(error);
    }
    slot.live.store(true, Release);
    Ok(slot)
}

fn claim_slot() -> Result<&'static Slot> {
    let (used, freed) = &mut *FREE.lock();
    if freed.len() <= QUARANTINE && *used < CAPACITY {
        *used += 1;
        return Ok(&SLOTS[*used - 1]);
    }
    freed.pop_front().ok_or_else(|| Error::Limit(format!("all {CAPACITY} queues are in use")))
}

/// The live queue at a caller's address.
#[inline(always)]
pub fn find(address: usize) -> Result<&'static Slot> {
    let offset = address.wrapping_sub(SLOTS.as_ptr().addr());
    match SLOTS.get(offset / size_of::<Slot>()).filter(|_| offset.is_multiple_of(size_of::<Slot>()))
    {
        Some(slot) if slot.live.load(Acquire) => Ok(slot),
        Some(_) => Err(invalid(address, "has been destroyed")),
        None => Err(invalid(address, "is not a queue of this library")),
    }
}

/// The one queue on a device's default stream.
pub fn default_queue(device: &Device) -> Result<&'static Slot> {
    static QUEUES: PermanentQueues = PermanentQueues::new();
    QUEUES.get(device, Borrowed { stream: Some(Handle::NULL), ..Borrowed::default() })
}

/// A queue for each device and stream, made when first needed. They outlive `magma_finalize`, because
/// another thread, which never called `magma_init`, may be using one.
pub struct PermanentQueues(Lock<BTreeMap<(usize, Option<Handle>), &'static Slot>>);

impl PermanentQueues {
    pub const fn new() -> Self {
        Self(Lock::new(BTreeMap::new()))
    }

    pub fn get(&self, device: &Device, borrowed: Borrowed) -> Result<&'static Slot> {
        let key = (device.index(), borrowed.stream);
        let is_current = |slot: &&Slot| slot.generation.load(Relaxed) == device.generation();
        if let Some(slot) = self.0.lock().get(&key).copied().filter(is_current) {
            return Ok(slot);
        }
        // Not under the lock: making a handle may need the loader's.
        let slot = create(device, borrowed)?;
        let mut queues = self.0.lock();
        if let Some(winner) = queues.get(&key).copied().filter(is_current) {
            drop(queues);
            return slot.destroy().map(|()| winner);
        }
        slot.permanent.store(true, Relaxed);
        queues.insert(key, slot);
        Ok(slot)
    }
}

#[cold]
fn invalid(address: usize, problem: &str) -> Error {
    Error::Invalid(format!("queue {address:#x} {problem}"))
}

impl Slot {
    pub fn address(&'static self) -> usize {
        std::ptr::from_ref(self).expose_provenance()
    }

    pub fn device(&self) -> usize {
        self.device.load(Relaxed) as usize
    }

    pub fn stream(&self) -> Handle {
        self.handle(STREAM)
    }

    pub fn blas(&self) -> Handle {
        self.handle(BLAS)
    }

    /// cuSPARSE is large, so it is loaded only for a caller that asks for this.
    pub fn sparse(&'static self) -> Result<Handle> {
        match self.handle(SPARSE) {
            Handle::NULL => self.own_handle(&self.enter()?, SPARSE),
            handle => Ok(handle),
        }
    }

    #[inline(always)]
    pub(super) fn enter(&'static self) -> Result<Device> {
        let device = Device::enter(self.device())?;
        if device.generation() != self.generation.load(Relaxed) {
            return Err(invalid(self.address(), "was lost when its device was reset"));
        }
        Ok(device)
    }

    pub fn destroy(&'static self) -> Result<()> {
        if self.permanent.load(Relaxed) {
            return Err(invalid(self.address(), "belongs to the library and cannot be destroyed"));
        }
        // A device that has been reset or shut down has nothing left to give back.
        let device = match self.enter() {
            Err(Error::Invalid(_) | Error::Exiting) => None,
            entered => Some(entered?),
        };
        if !self.live.swap(false, AcqRel) {
            return Err(invalid(self.address(), "has been destroyed"));
        }
        self.release(device.as_ref()).or_else(Error::unless_exiting)
    }

    /// Makes `destroy` wait even if the handles are borrowed. MAGMA's then frees its pointer arrays,
    /// which waits, and PyTorch counts on that before it reuses its own.
    pub fn note_batched_call(&self, device: &Device) {
        if !self.has_run_batches.load(Relaxed) && !device.backend().is_capturing(self.stream()) {
            self.has_run_batches.store(true, Relaxed);
        }
    }

    fn handle(&self, at: usize) -> Handle {
        Handle(self.handles[at].load(Acquire))
    }

    fn owns(&self, at: usize) -> bool {
        self.ownership.load(Relaxed) & (1 << at) != 0
    }

    fn own_handle(&self, device: &Device, at: usize) -> Result<Handle> {
        let handle = match at {
            STREAM => handles::take(device, KINDS[at], Holder::Library)?,
            _ => handles::take_bound(device, KINDS[at], self.stream())?,
        };
        // Two threads may ask for the sparse handle at once.
        if self.handles[at].compare_exchange(0, handle.0, AcqRel, Acquire).is_err() {
            handles::give_back(device, KINDS[at], handle, Holder::Library)?;
        }
        Ok(self.handle(at))
    }

    fn release(&'static self, device: Option<&Device>) -> Result<()> {
        let (mut outcome, has_run_batches) = (Ok(()), self.has_run_batches.swap(false, Relaxed));
        if let Some(device) = device {
            // MAGMA's destroy waits for the device, through cublasDestroy, and programs rely on it.
            if self.owns(BLAS) || self.owns(SPARSE) || has_run_batches {
                outcome = device.sync();
            }
            for at in (0..3).filter(|&at| self.owns(at) && !self.handle(at).is_null()) {
                outcome = outcome.and(handles::give_back(
                    device,
                    KINDS[at],
                    self.handle(at),
                    Holder::Library,
                ));
            }
            if let arrays @ 1.. = self.pointer_arrays[0].load(Relaxed) {
                // SAFETY: MAGMA allocated it for this queue alone.
                outcome = outcome.and(unsafe { device.backend().free(Handle(arrays).ptr()) });
            }
        }
        self.pointer_arrays.iter().chain(&self.handles).for_each(|field| field.store(0, Relaxed));
        FREE.lock().1.push_back(self);
        outcome
    }
}
