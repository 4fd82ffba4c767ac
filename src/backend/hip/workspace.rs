//! Workspace in stream order, from a cache of plain allocations.
//!
//! HIP's own pools are not used: in ROCm 6 and 7 they are reported to hand out memory that is then
//! zeroed under its user, and to run out of memory early.

use super::library::Runtime;
use super::sys;
use crate::backend::Handle;
use crate::backend::driver::allocated;
use crate::backend::library::call;
use crate::base::fork::Lock;
use crate::base::{Error, Result};
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::ptr::null_mut;

const SMALLEST_BLOCK: usize = 4096;
/// Bounds the search for a block.
const MOST_IDLE_BLOCKS: usize = 256;

#[derive(Clone, Copy)]
struct Block {
    memory: Handle,
    bytes: usize,
    /// Where it was last used, and the end of that use.
    stream: Handle,
    released: Handle,
}

#[derive(Default)]
struct Blocks {
    /// Oldest first.
    idle: Vec<Block>,
    lent: BTreeMap<Handle, Block>,
}

/// One device's. Its methods are called on that device.
#[derive(Default)]
pub struct Cache(Lock<Blocks>);

impl Cache {
    pub fn take(&self, runtime: &Runtime, bytes: usize, stream: Handle) -> Result<*mut c_void> {
        let block = match self.reuse(runtime, bytes, stream) {
            Some(block) => block,
            None => Block::new(runtime, bytes)?,
        };
        // Even on its own stream: one handle can name several, such as each thread's default one.
        // SAFETY: the event is the block's, and the runtime has vetted the stream.
        unsafe { call!(runtime, hipStreamWaitEvent(stream.ptr(), block.released.ptr(), 0)) }
            .inspect_err(|_| self.0.lock().idle.push(block))?;
        self.0.lock().lent.insert(block.memory, block);
        Ok(block.memory.ptr())
    }

    /// A block that wastes little, and that makes `stream` wait for no other.
    fn reuse(&self, runtime: &Runtime, bytes: usize, stream: Handle) -> Option<Block> {
        let fitting = bytes..=bytes.saturating_add(bytes / 4).max(SMALLEST_BLOCK);
        // SAFETY: the event is the block's.
        let is_done =
            |it: &Block| unsafe { call!(runtime, hipEventQuery(it.released.ptr())) }.is_ok();
        let idle = &mut self.0.lock().idle;
        let own = idle.iter().rposition(|it| fitting.contains(&it.bytes) && it.stream == stream);
        let any = || idle.iter().position(|it| fitting.contains(&it.bytes) && is_done(it));
        own.or_else(any).map(|place| idle.remove(place))
    }

    /// Keeps at most `limit` idle bytes.
    pub fn give_back(
        &self,
        runtime: &Runtime,
        memory: *mut c_void,
        stream: Handle,
        limit: usize,
    ) -> Result<()> {
        let lent = self.0.lock().lent.remove(&Handle::from_ptr(memory));
        let block = lent.ok_or_else(|| Error::not_allocated(memory, "workspace"))?;
        // SAFETY: the event is the block's, and the runtime has vetted the stream.
        let recorded =
            unsafe { call!(runtime, hipEventRecord(block.released.ptr(), stream.ptr())) };
        if recorded.is_err() || block.bytes > limit {
            return block.free(runtime);
        }
        self.0.lock().idle.push(Block { stream, ..block });
        self.trim(runtime, limit)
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

    /// After a reset of the device, which frees memory and leaves events.
    pub fn forget_lost(&self, runtime: &Runtime) {
        let Blocks { idle, .. } = std::mem::take(&mut *self.0.lock());
        idle.into_iter().for_each(|block| _ = block.destroy_event(runtime));
    }
}

impl Block {
    fn new(runtime: &Runtime, wanted: usize) -> Result<Self> {
        let (bytes, mut memory, mut event) = (wanted.max(SMALLEST_BLOCK), null_mut(), null_mut());
        // SAFETY: the outputs are locals, and nothing has used the memory.
        unsafe {
            allocated(call!(runtime, hipMalloc(&mut memory, bytes)), || {
                Error::DeviceMemory(format!("{wanted} bytes of workspace"))
            })?;
            call!(runtime, hipEventCreateWithFlags(&mut event, sys::hipEventDisableTiming))
                .inspect_err(|_| _ = call!(runtime, hipFree(memory)))?;
        }
        let [memory, released] = [memory, event].map(Handle::from_ptr);
        Ok(Self { memory, bytes, stream: Handle::NULL, released })
    }

    fn free(self, runtime: &Runtime) -> Result<()> {
        // SAFETY: the block has no user, and hipFree waits for the work that is enqueued.
        unsafe { call!(runtime, hipFree(self.memory.ptr())) }.and(self.destroy_event(runtime))
    }

    fn destroy_event(self, runtime: &Runtime) -> Result<()> {
        // SAFETY: the event is the block's.
        unsafe { call!(runtime, hipEventDestroy(self.released.ptr())) }
    }
}
