//! Where one call's work goes.

use super::{Device, handles, queue_table};
use crate::backend::{self, Handle, HandleKind, Kernels, Lane};
use crate::base::{HostMatrix, Matrix, OnDevice, Result, Scalar, View, settings};
use std::cell::Cell;

/// A stream on an entered device, whichever interface's handle named it.
pub struct Queue {
    device: Device,
    stream: Handle,
    /// Null until arithmetic needs one: a program that only copies pays for none.
    blas: Cell<Handle>,
    is_bound: bool,
    is_exact: bool,
    /// Null until a vendor's solver is called.
    pub(super) solver: Cell<Handle>,
}

impl Queue {
    /// The default stream of the thread's device.
    #[inline(always)]
    pub fn default_stream() -> Result<Self> {
        Ok(Self::new(Device::current()?, Handle::NULL, Handle::NULL))
    }

    /// A MAGMA queue; 0 is the default stream.
    #[inline(always)]
    pub fn at(address: usize) -> Result<Self> {
        if address == 0 {
            return Self::default_stream();
        }
        let slot = queue_table::find(address)?;
        Ok(Self::new(slot.enter()?, slot.stream(), slot.blas()))
    }

    /// A bare stream, for anything but arithmetic.
    pub fn of_stream(stream: Handle) -> Result<Self> {
        match stream {
            Handle::NULL => Self::default_stream(),
            _ => Ok(Self::new(handles::vet(HandleKind::Stream, stream)?, stream, Handle::NULL)),
        }
    }

    /// A bare BLAS handle, on the stream that it is set to.
    #[inline(always)]
    pub fn of_blas(blas: Handle) -> Result<Self> {
        let device = handles::vet(HandleKind::Blas, blas)?;
        let stream = device.backend().stream_of_blas(blas)?;
        Ok(Self::bound(device, stream, blas))
    }

    fn new(device: Device, stream: Handle, blas: Handle) -> Self {
        Self {
            device,
            stream,
            blas: Cell::new(blas),
            is_bound: false,
            is_exact: false,
            solver: Cell::default(),
        }
    }

    /// With a BLAS handle that is set to the stream.
    pub(super) fn bound(device: Device, stream: Handle, blas: Handle) -> Self {
        let mut queue = Self::new(device, stream, blas);
        queue.is_bound = true;
        queue
    }

    /// The same queue in full precision, whatever math mode its handle has.
    pub fn exact(mut self) -> Self {
        self.is_exact = true;
        self
    }

    pub fn device(&self) -> &Device {
        &self.device
    }

    pub(super) fn stream(&self) -> Handle {
        self.stream
    }

    /// Calls the back end's arithmetic for `T`.
    #[inline(always)]
    pub fn run<T: Scalar, X>(
        &self,
        call: impl FnOnce(&dyn Kernels<T>, Lane) -> Result<X>,
    ) -> Result<X> {
        if self.blas.get().is_null() {
            self.blas.set(queue_table::default_queue(&self.device)?.blas());
        }
        let Self { stream, is_bound, is_exact, .. } = *self;
        let lane = Lane { stream, blas: self.blas.get(), is_bound, is_exact, lender: self };
        call(backend::arithmetic(self.device.backend()), lane)
    }

    /// As `run`, but gives zero at once if there is nothing to do.
    pub fn unless<T: Scalar, X: Default>(
        &self,
        is_trivial: bool,
        call: impl FnOnce(&dyn Kernels<T>, Lane) -> Result<X>,
    ) -> Result<X> {
        if is_trivial { Ok(X::default()) } else { self.run(call) }
    }

    /// A host matrix as the device's, where the two are the same memory. The settings that exist to
    /// exercise a GPU's code paths turn this off.
    pub fn in_place<'a, T: Copy>(&self, host: HostMatrix<'a, T>) -> Option<Matrix<'a, T>> {
        let settings = settings::get();
        let is_shared = !self.device.backend().is_gpu()
            && !settings.portable_only
            && settings.workspace_limit == usize::MAX;
        // SAFETY: the CPU back end's device memory is the host's.
        is_shared.then(|| unsafe { Matrix::new(host.ptr(), host.shape(), host.ld()) })
    }

    pub fn sync(&self) -> Result<()> {
        self.device.backend().sync_stream(self.stream)
    }

    pub fn record(&self, event: Handle) -> Result<()> {
        handles::vet_on(&self.device, HandleKind::Event, event)?;
        self.device.backend().record(event, self.stream)
    }

    /// Makes later work wait for an event, which may be another device's.
    pub fn wait_for(&self, event: Handle) -> Result<()> {
        handles::vet(HandleKind::Event, event)?;
        self.device.backend().wait_for(self.stream, event)
    }

    /// Sets every byte of a single column.
    pub fn fill(&self, bytes: View<u8, OnDevice>, value: u8) -> Result<()> {
        assert_eq!(bytes.cols(), 1);
        if bytes.is_empty() {
            return Ok(());
        }
        // SAFETY: the view is valid on the device.
        unsafe { self.device.backend().fill(bytes.ptr(), value, bytes.rows(), self.stream) }
    }

    fn return_solver(&self, solver: Handle) {
        let (device, kind) = (&self.device, HandleKind::Solver);
        // It has memory of its own, which its work must be done with.
        match self.sync() {
            Ok(()) => _ = handles::give_back(device, kind, solver, handles::Holder::Library),
            Err(_) => handles::discard(device, kind, solver),
        }
    }
}

impl Drop for Queue {
    #[inline(always)]
    fn drop(&mut self) {
        let solver = self.solver.get();
        if !solver.is_null() {
            self.return_solver(solver);
        }
    }
}
