//! Where one call's work goes.

use super::{Device, handles, queue_table};
use crate::backend::{self, Blas, Handle, HandleKind, Lane};
use crate::base::{OnDevice, Result, Scalar, View};
use std::cell::Cell;

/// A stream on an entered device, whichever interface's handle named it.
pub struct Queue {
    device: Device,
    stream: Handle,
    /// Null until arithmetic needs one: a program that only copies pays for none.
    blas: Cell<Handle>,
    is_bound: bool,
}

impl Queue {
    /// The default stream of the thread's device.
    #[inline]
    pub fn default_stream() -> Result<Self> {
        Ok(Self::new(Device::current()?, Handle::NULL, Handle::NULL))
    }

    /// A MAGMA queue; 0 is the default stream.
    #[inline]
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
    #[inline]
    pub fn of_blas(blas: Handle) -> Result<Self> {
        let device = handles::vet(HandleKind::Blas, blas)?;
        let stream = device.backend().stream_of_blas(blas)?;
        Ok(Self { device, stream, blas: Cell::new(blas), is_bound: true })
    }

    fn new(device: Device, stream: Handle, blas: Handle) -> Self {
        Self { device, stream, blas: Cell::new(blas), is_bound: false }
    }

    pub fn device(&self) -> &Device {
        &self.device
    }

    pub(super) fn stream(&self) -> Handle {
        self.stream
    }

    /// The back end's arithmetic, and the lane to give it.
    #[inline]
    pub fn blas<T: Scalar>(&self) -> Result<(&'static dyn Blas<T>, Lane)> {
        if self.blas.get().is_null() {
            self.blas.set(queue_table::default_queue(&self.device)?.blas());
        }
        let lane = Lane { stream: self.stream, blas: self.blas.get(), is_bound: self.is_bound };
        Ok((backend::arithmetic(self.device.backend()), lane))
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
}
