//! Workspace in stream order, from a cache of plain allocations.
//!
//! HIP's own pools are not used: in ROCm 6 and 7 they are reported to hand out memory that is then
//! zeroed under its user, and to run out of memory early. Nor are events: HIP reads an event's
//! stream whenever the event is used, and the program may have destroyed that stream by then.

use super::library::Runtime;
use super::sys;
use crate::backend::Handle;
use crate::backend::driver::{PER_THREAD_STREAM, allocated};
use crate::backend::library::call;
use crate::base::fork::Lock;
use crate::base::{Error, Result};
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::ptr::null_mut;

const SMALLEST_BLOCK: usize = 4096;
/// Bounds the search for a block.
const MOST_IDLE_BLOCKS: usize = 256;

/// A stream, and the thread if each has its own under that handle. A stream that gets the handle of
/// an earlier one may take its blocks: HIP finishes a stream before it frees it.
#[derive(Clone, Copy, PartialEq)]
struct User(Handle, Option<libc::pthread_t>);

impl User {
    fn of(stream: Handle) -> Self {
        // SAFETY: it has no arguments.
        Self(stream, (stream == PER_THREAD_STREAM).then(|| unsafe { libc::pthread_self() }))
    }
}

#[derive(Clone, Copy)]
struct Block {
    memory: Handle,
    bytes: usize,
    /// Whose enqueued work may still use it, and the count of releases before its own.
    last_use: Option<(User, u64)>,
}

#[derive(Default)]
struct Blocks {
    /// Oldest first.
    idle: Vec<Block>,
    lent: BTreeMap<Handle, Block>,
    releases: u64,
}

/// One device's. Its methods are called on that device.
#[derive(Default)]
pub struct Cache(Lock<Blocks>);

impl Cache {
    pub fn take(&self, runtime: &Runtime, bytes: usize, stream: Handle) -> Result<*mut c_void> {
        let block = match self.reuse(bytes, User::of(stream)) {
            Some(block) => block,
            None => Block::new(runtime, bytes)?,
        };
        self.0.lock().lent.insert(block.memory, block);
        Ok(block.memory.ptr())
    }

    /// A block that wastes little, and that no other stream may be using.
    fn reuse(&self, bytes: usize, user: User) -> Option<Block> {
        let fitting = bytes..=bytes.saturating_add(bytes / 4).max(SMALLEST_BLOCK);
        let idle = &mut self.0.lock().idle;
        let place = idle.iter().rposition(|block| {
            fitting.contains(&block.bytes) && block.last_use.is_none_or(|(last, _)| last == user)
        });
        place.map(|place| idle.remove(place))
    }

    /// Keeps at most `limit` idle bytes.
    pub fn give_back(
        &self,
        runtime: &Runtime,
        memory: *mut c_void,
        stream: Handle,
        limit: usize,
    ) -> Result<()> {
        let mut blocks = self.0.lock();
        let lent = blocks.lent.remove(&Handle::from_ptr(memory));
        let block = lent.ok_or_else(|| Error::not_allocated(memory, "workspace"))?;
        if block.bytes > limit {
            drop(blocks);
            return block.free(runtime);
        }
        let last_use = Some((User::of(stream), blocks.releases));
        blocks.idle.push(Block { last_use, ..block });
        blocks.releases += 1;
        drop(blocks);
        self.trim(runtime, limit)
    }

    /// Waits for a stream, or for all of them. Any stream may then have their idle blocks.
    pub fn settle(&self, stream: Option<Handle>, wait: impl Fn() -> Result<()>) -> Result<()> {
        let (awaited, earlier) = (stream.map(User::of), self.0.lock().releases);
        wait()?;
        for block in &mut self.0.lock().idle {
            block.last_use.take_if(|&mut (user, release)| {
                release < earlier && awaited.is_none_or(|awaited| awaited == user)
            });
        }
        Ok(())
    }

    pub fn trim(&self, runtime: &Runtime, limit: usize) -> Result<()> {
        let mut blocks = self.0.lock();
        let totals = blocks.idle.iter().rev().scan(0, |total, block| {
            *total += block.bytes;
            Some(*total)
        });
        let kept = totals.take(MOST_IDLE_BLOCKS).take_while(|&total| total <= limit).count();
        let surplus = blocks.idle.len() - kept;
        let surplus: Vec<_> = blocks.idle.drain(..surplus).collect();
        drop(blocks);
        let outcomes: Vec<_> = surplus.into_iter().map(|block| block.free(runtime)).collect();
        outcomes.into_iter().collect()
    }

    /// After a reset of the device, which frees the memory.
    pub fn forget_lost(&self) {
        *self.0.lock() = Blocks::default();
    }
}

impl Block {
    fn new(runtime: &Runtime, wanted: usize) -> Result<Self> {
        let (bytes, mut memory) = (wanted.max(SMALLEST_BLOCK), null_mut());
        // SAFETY: the output is a local.
        let outcome = unsafe { call!(runtime, hipMalloc(&mut memory, bytes)) };
        allocated(outcome, || Error::DeviceMemory(format!("{wanted} bytes of workspace")))?;
        Ok(Self { memory: Handle::from_ptr(memory), bytes, last_use: None })
    }

    fn free(self, runtime: &Runtime) -> Result<()> {
        // SAFETY: the block has no user, and hipFree waits for the work that is enqueued.
        unsafe { call!(runtime, hipFree(self.memory.ptr())) }
    }
}
