//! Large copies of pageable memory, staged through pinned buffers on several threads.
//!
//! The driver stages such a copy on one thread, whose `memcpy` is several times slower than the
//! bus. Here each thread fills one buffer while its other one is on the bus.

use super::handles::Lease;
use super::{Device, Queue};
use crate::backend::{Direction, Handle, HandleKind, Location, Transfer};
use crate::base::fork::Lock;
use crate::base::{Result, threads};
use std::sync::atomic::{AtomicUsize, Ordering};

const BUFFER_BYTES: usize = 2 << 20;
/// With two buffers each, this bounds the process's staging memory at 64 MiB.
const MAX_STAGES: usize = 16;
/// Below this the threads take longer to wake than they save.
const SMALLEST_COPY: usize = 16 << 20;
const SMALLEST_PIECE: usize = 1 << 20;
/// Pieces for each thread, at least, so that filling and sending overlap.
const PIECES_PER_STAGE: usize = 4;

/// Two pinned buffers, one after the other. Every device can use them, but they last only until
/// the one that allocated them is reset.
struct Buffers {
    memory: Handle,
    device: usize,
    generation: u64,
}

/// One thread's equipment.
struct Stage {
    device: usize,
    memory: Handle,
    stream: Handle,
    /// When each buffer left the bus.
    events: [Handle; 2],
}

struct Store {
    idle: Vec<Buffers>,
    lent: usize,
}

static STORE: Lock<Store> = Lock::new(Store { idle: Vec::new(), lent: 0 });

/// Does the whole copy and returns true, or does nothing if the driver's own copy is the better.
#[inline]
pub fn try_copy(queue: &Queue, transfer: &Transfer) -> Result<bool> {
    let host = match transfer.direction {
        _ if transfer.bytes() < SMALLEST_COPY => return Ok(false),
        Direction::Upload => transfer.source,
        Direction::Download => transfer.target,
        Direction::OnDevice | Direction::OnHost => return Ok(false),
    };
    let backend = queue.device().backend();
    if !backend.is_gpu()
        || threads::count() < 2
        || backend.is_capturing(queue.stream())
        || backend.locate(host.cast())? != Location::Pageable
    {
        return Ok(false);
    }
    copy_in_stages(queue, transfer, threads::count())
}

fn copy_in_stages(queue: &Queue, transfer: &Transfer, threads: usize) -> Result<bool> {
    let wanted =
        (transfer.bytes() / (PIECES_PER_STAGE * SMALLEST_PIECE)).clamp(2, threads.min(MAX_STAGES));
    let loan = Loan::new(queue.device(), wanted);
    // One thread is no faster than the driver.
    if loan.0.len() < 2 {
        return Ok(false);
    }
    let mut leases = Vec::new();
    let mut lease = |kind| Lease::new(queue.device(), kind).map(|it| leases.push_mut(it).handle());
    let stages = loan.0.iter().map(|buffers| {
        let (stream, events) = (
            lease(HandleKind::SideStream)?,
            [lease(HandleKind::Event)?, lease(HandleKind::Event)?],
        );
        Ok(Stage { device: queue.device().index(), memory: buffers.memory, stream, events })
    });
    let stages = stages.collect::<Result<Vec<_>>>()?;

    // Waiting here, and finishing before the return, keeps the copy's place in the queue.
    let backend = queue.device().backend();
    backend.record(stages[0].events[0], queue.stream())?;
    backend.sync_event(stages[0].events[0])?;

    let piece_bytes = transfer.bytes() / (PIECES_PER_STAGE * stages.len());
    let pieces = Pieces::new(transfer, piece_bytes.clamp(SMALLEST_PIECE, BUFFER_BYTES));
    let failure = Lock::new(None);
    threads::for_each(stages.len(), |index| {
        if let Err(error) = stages[index].work_on(&pieces) {
            failure.lock().get_or_insert(error);
        }
    });
    failure.lock().take().map_or(Ok(true), Err)
}

/// A copy cut into pieces that fit a buffer, handed out to whichever thread is free.
struct Pieces<'a> {
    whole: &'a Transfer<'a>,
    width: usize,
    height: usize,
    next: AtomicUsize,
}

impl<'a> Pieces<'a> {
    fn new(whole: &'a Transfer<'a>, bytes: usize) -> Self {
        let width = whole.width.min(bytes - bytes % 4096);
        Self { whole, width, height: bytes / width, next: AtomicUsize::new(0) }
    }

    fn take(&self) -> Option<Transfer<'a>> {
        let index = self.next.fetch_add(1, Ordering::Relaxed);
        let (across, whole) = (self.whole.width.div_ceil(self.width), self.whole);
        let (left, top) = (index % across * self.width, index / across * self.height);
        (top < whole.height).then(|| {
            whole.part(
                left..whole.width.min(left + self.width),
                top..whole.height.min(top + self.height),
            )
        })
    }
}

impl Stage {
    fn work_on(&self, pieces: &Pieces) -> Result<()> {
        let device = Device::enter(self.device)?;
        let copied = match pieces.whole.direction {
            Direction::Upload => self.upload(&device, pieces),
            _ => self.download(&device, pieces),
        };
        copied.and(device.backend().sync_stream(self.stream))
    }

    /// The next piece's two steps, through buffer 0 or 1.
    fn next<'a>(&self, pieces: &Pieces<'a>, buffer: usize) -> Option<(Transfer<'a>, Transfer<'a>)> {
        // SAFETY: a piece is no larger than a buffer.
        Some(unsafe { pieces.take()?.through(self.memory.ptr::<u8>().add(buffer * BUFFER_BYTES)) })
    }

    fn upload(&self, device: &Device, pieces: &Pieces) -> Result<()> {
        let mut buffer = 0;
        while let Some((pack, send)) = self.next(pieces, buffer) {
            device.backend().sync_event(self.events[buffer])?;
            // SAFETY: both sides are on the host, and the buffer has left the bus.
            unsafe { pack.run_on_host() };
            device.backend().enqueue_copy(&send, self.stream)?;
            device.backend().record(self.events[buffer], self.stream)?;
            buffer = 1 - buffer;
        }
        Ok(())
    }

    fn download(&self, device: &Device, pieces: &Pieces) -> Result<()> {
        let request = |buffer: usize| -> Result<Option<Transfer>> {
            let Some((fetch, unpack)) = self.next(pieces, buffer) else { return Ok(None) };
            device.backend().enqueue_copy(&fetch, self.stream)?;
            device.backend().record(self.events[buffer], self.stream)?;
            Ok(Some(unpack))
        };
        let (mut buffer, mut arriving) = (0, request(0)?);
        while let Some(unpack) = arriving {
            arriving = request(1 - buffer)?;
            device.backend().sync_event(self.events[buffer])?;
            // SAFETY: both sides are on the host, and the buffer has been filled.
            unsafe { unpack.run_on_host() };
            buffer = 1 - buffer;
        }
        Ok(())
    }
}

impl Buffers {
    fn new(device: &Device) -> Result<Self> {
        let memory = Handle::from_ptr(device.allocate_pinned(2 * BUFFER_BYTES)?);
        Ok(Self { memory, device: device.index(), generation: device.generation() })
    }
}

impl Drop for Buffers {
    fn drop(&mut self) {
        if let Some(device) =
            Device::enter_if_running(self.device).filter(|it| it.generation() == self.generation)
        {
            // SAFETY: no copy is using them. A failure has nobody to be reported to.
            let _ = unsafe { device.backend().free_pinned(self.memory.ptr()) };
        }
    }
}

/// The buffers of one copy, and how many it reserved.
struct Loan(Vec<Buffers>, usize);

impl Loan {
    /// Up to `wanted`: fewer when other copies hold the rest, or pinned memory is short.
    fn new(device: &Device, wanted: usize) -> Self {
        let mut store = STORE.lock();
        let reserved = wanted.min(MAX_STAGES - store.lent);
        store.lent += reserved;
        let left = store.idle.len().saturating_sub(reserved);
        let mut loan = Self(store.idle.split_off(left), reserved);
        drop(store);
        loan.0.retain(|it| device.backend().generation(it.device) == Some(it.generation));
        loan.0.extend((loan.0.len()..reserved).map_while(|_| Buffers::new(device).ok()));
        loan
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        let mut store = STORE.lock();
        store.lent -= self.1;
        store.idle.append(&mut self.0);
    }
}

/// Frees the buffers that no copy is using.
pub fn release_idle() {
    let idle = std::mem::take(&mut STORE.lock().idle);
    drop(idle);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Matrix, OnHost, View};
    use crate::runtime::Completion;

    /// The CPU back end never stages by itself, so this is where CI runs the code.
    #[test]
    fn staged_copies_move_the_matrix_and_nothing_else() -> Result<()> {
        let queue = Queue::default_stream()?;
        // One long run, runs longer than a piece, many short runs, and no gaps on the device.
        for (rows, cols, device_gap) in
            [(9_000_001, 1, 0), (3_000_017, 3, 5), (7, 400_003, 1), (4099, 2051, 0)]
        {
            let (shape, ld) = ((rows, cols), rows + 3);
            let mut sent: Vec<u8> = (0..ld * cols).map(|at| (at % 251) as u8).collect();
            let mut received = vec![255u8; ld * cols];
            let workspace = queue.workspace::<u8>((rows + device_gap, cols))?;
            let on_device: Matrix<u8> = workspace.matrix().block(0..rows, 0..cols);
            // SAFETY: each vector holds its matrix.
            let [from, to] = [&mut sent, &mut received]
                .map(|it| unsafe { View::<_, OnHost>::new(it.as_mut_ptr(), shape, ld) });
            let expected: Vec<u8> =
                (0..ld * cols).map(|at| if at % ld < rows { sent[at] } else { 255 }).collect();

            assert!(copy_in_stages(&queue, &Transfer::new(from, on_device), 3)?);
            queue.copy(on_device, to, Completion::Finished)?;
            assert!(received == expected, "upload of {rows} × {cols}");

            received.fill(255);
            assert!(copy_in_stages(&queue, &Transfer::new(on_device, to), 3)?);
            assert!(received == expected, "download of {rows} × {cols}");
        }
        Ok(())
    }
}
