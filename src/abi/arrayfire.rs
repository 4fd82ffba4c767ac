//! ArrayFire's CUDA functions. A real ArrayFire in the process answers them itself: its users need
//! the stream that it computes on.

use super::boundary::Outcome;
use super::prelude::*;
use super::vendor::Vendor;
use crate::backend::Library;
use crate::runtime::placement;
use crate::runtime::queue_table::{Borrowed, PermanentQueues, Slot};
use std::ffi::CStr;

#[allow(non_camel_case_types)]
#[repr(transparent)]
#[derive(Clone, Copy, PartialEq)]
pub struct af_err(c_int);

#[allow(non_camel_case_types)]
type cublasMath_t = c_int;

const AF_SUCCESS: af_err = af_err(0);
const AF_ERR_NO_MEM: af_err = af_err(101);
const AF_ERR_RUNTIME: af_err = af_err(103);
const AF_ERR_ARG: af_err = af_err(202);
const AF_ERR_NOT_SUPPORTED: af_err = af_err(301);

impl Outcome for af_err {
    type C = Self;
    const CARRIES_ERRORS: bool = true;

    fn success(self) -> Self {
        self
    }

    fn failure(error: &Error) -> Self {
        match error {
            Error::Argument { .. } | Error::NoSuchDevice { .. } => AF_ERR_ARG,
            Error::HostMemory(_) | Error::DeviceMemory(_) => AF_ERR_NO_MEM,
            Error::NotSupported(_) => AF_ERR_NOT_SUPPORTED,
            _ => AF_ERR_RUNTIME,
        }
    }
}

type Getter<X> = unsafe extern "C" fn(*mut X, c_int) -> af_err;
type Setter = unsafe extern "C" fn(c_int) -> af_err;

/// The real ArrayFire's function. Python loads it where only a search by file name finds it.
///
/// # Safety
/// `F` is the function's type.
unsafe fn real<F>(name: &CStr) -> Option<F> {
    let in_file = |stem| Library::already_loaded(stem)?.address(name.to_str().ok()?);
    // SAFETY: the name is a C string.
    let next =
        || Some(unsafe { libc::dlsym(libc::RTLD_NEXT, name.as_ptr()) }).filter(|it| !it.is_null());
    let address = ["af", "afcuda"].into_iter().find_map(in_file).or_else(next)?;
    // SAFETY: the caller's promise.
    Some(unsafe { std::mem::transmute_copy(&address) })
}

/// What a real ArrayFire's getter says of device `id`.
///
/// # Safety
/// The getter gives an `X`.
unsafe fn ask_real<X: Default>(name: &CStr, id: Arg<c_int>) -> Result<Option<X>> {
    let mut answer = X::default();
    // SAFETY: the caller's promise, and the output is a local.
    match unsafe { real::<Getter<X>>(name).map(|get| get(&mut answer, id.value())) } {
        None => Ok(None),
        Some(AF_SUCCESS) => Ok(Some(answer)),
        Some(af_err(code)) => {
            Err(id.illegal(format_args!("is refused by ArrayFire with error {code}")))
        }
    }
}

fn native_id(id: Arg<c_int>) -> Result<usize> {
    let order = placement::fastest_first()?;
    let native = order.get(id.size()?).copied();
    native.ok_or_else(|| {
        id.illegal(format_args!("is not less than the device count, {}", order.len()))
    })
}

/// The device's stream and internal handle.
fn queue_of(device: &runtime::Device, stream: Option<Handle>) -> Result<&'static Slot> {
    static QUEUES: PermanentQueues = PermanentQueues::new();
    QUEUES.get(device, Borrowed { stream, ..Borrowed::default() })
}

/// The stream of the device with ArrayFire's id `id`.
#[routine]
fn afcu_get_stream(stream: Host<*mut cudaStream_t>, id: Arg<c_int>) -> Result<af_err> {
    // SAFETY: that is its type.
    if let Some(get) = unsafe { real::<Getter<_>>(c"afcu_get_stream") } {
        // SAFETY: the arguments are the caller's.
        return Ok(unsafe { get(stream.value(), id.value()) });
    }
    Vendor::Cuda.require()?;
    stream.output()?.set(queue_of(&runtime::Device::enter(native_id(id)?)?, None)?.stream());
    Ok(AF_SUCCESS)
}

/// The native number of the device with ArrayFire's id `id`. ArrayFire counts from the fastest.
#[routine]
fn afcu_get_native_id(nativeid: Host<*mut c_int>, id: Arg<c_int>) -> Result<af_err> {
    // SAFETY: that is its type.
    if let Some(get) = unsafe { real::<Getter<_>>(c"afcu_get_native_id") } {
        // SAFETY: the arguments are the caller's.
        return Ok(unsafe { get(nativeid.value(), id.value()) });
    }
    nativeid.output()?.set(native_id(id)? as c_int);
    Ok(AF_SUCCESS)
}

/// Makes the device with this native number the calling thread's own.
#[routine]
fn afcu_set_native_id(nativeid: c_int) -> Result<af_err> {
    // SAFETY: that is its type.
    match unsafe { real::<Setter>(c"afcu_set_native_id").map(|set| set(nativeid)) } {
        Some(passed_on) => Ok(passed_on),
        None => runtime::Device::select(nativeid).map(|_| AF_SUCCESS),
    }
}

/// Sets the math mode of the current device's internal handle, which magmars_arrayfire_queue uses.
#[routine]
fn afcu_cublasSetMathMode(mode: Arg<cublasMath_t>) -> Result<af_err> {
    // SAFETY: that is its type.
    let passed_on =
        unsafe { real::<Setter>(c"afcu_cublasSetMathMode").map(|set| set(mode.value())) };
    if let Some(refusal) = passed_on.filter(|&status| status != AF_SUCCESS) {
        return Ok(refusal);
    }
    // cuBLAS stores any number. Its modes are 0 to 4, and 16 is a flag that joins them.
    mode.require(
        passed_on.is_some() || (0..=4).contains(&(mode.value() & !16)),
        "is not a math mode",
    )?;
    if let Err(refusal @ Error::NotSupported(_)) = Vendor::Cuda.require() {
        return passed_on.ok_or(refusal);
    }
    let device = runtime::Device::current()?;
    let stream = if passed_on.is_some() { real_stream_on(device.index()) } else { None };
    if passed_on.is_some() && stream.is_none() {
        return Ok(AF_SUCCESS);
    }
    device.backend().set_math_mode(queue_of(&device, stream)?.blas(), mode.value())?;
    Ok(AF_SUCCESS)
}

/// A real ArrayFire's stream on a native device.
fn real_stream_on(native: usize) -> Option<Handle> {
    let ids = 0..runtime::backend().ok()?.device_count() as c_int;
    let (mut found, mut stream) = (-1, Handle::NULL);
    // SAFETY: those are their types, and the outputs are locals.
    unsafe {
        let get_native_id = real::<Getter<c_int>>(c"afcu_get_native_id")?;
        let id = ids
            .into_iter()
            .find(|&id| get_native_id(&mut found, id) == AF_SUCCESS && found == native as c_int)?;
        (real::<Getter<Handle>>(c"afcu_get_stream")?(&mut stream, id) == AF_SUCCESS)
            .then_some(stream)
    }
}

/// A queue on the stream and the internal handle of the device with ArrayFire's id `id`.
/// It belongs to the library: do not destroy it.
#[routine]
fn magmars_arrayfire_queue(id: Arg<c_int>, queue: Host<*mut magma_queue_t>) -> Result<Status> {
    let queue = queue.cleared(magma_queue_t::NULL)?;
    // SAFETY: it gives an int.
    let (native, stream) = match unsafe { ask_real::<c_int>(c"afcu_get_native_id", id)? } {
        Some(native) => {
            Vendor::Cuda.require()?;
            // SAFETY: it gives a stream.
            let stream = unsafe { ask_real(c"afcu_get_stream", id)? };
            (runtime::Device::checked_index(native)?, stream)
        }
        None => (native_id(id)?, None),
    };
    queue.set(magma_queue_t(queue_of(&runtime::Device::enter(native)?, stream)?.address()));
    Ok(Status::SUCCESS)
}
