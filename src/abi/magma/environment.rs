//! Starting and stopping, versions, clocks and threads.

use crate::abi::prelude::*;
use crate::base::settings::{self, Variable};
use crate::base::{log, threads};
use crate::runtime::lifecycle;
use std::time::{SystemTime, UNIX_EPOCH};

/// Starts the runtime. Calls nest, and are optional: any other call starts it too.
#[routine(fortran(subroutine))]
fn magma_init() -> Result<Status> {
    lifecycle::init().map(|()| Status::SUCCESS)
}

/// Undoes one magma_init. The last gives back idle memory; the library still works afterwards.
#[routine(fortran(subroutine))]
fn magma_finalize() -> Result<Status> {
    lifecycle::finalize().map(|()| Status::SUCCESS)
}

/// The version of MAGMA that this library replaces. Skips any pointer that is NULL.
#[routine(fortran(scalars(major, minor, micro)))]
fn magma_version(
    major: Host<*mut Int>,
    minor: Host<*mut Int>,
    micro: Host<*mut Int>,
) -> Result<()> {
    for (place, number) in [major, minor, micro].into_iter().zip(MAGMA_VERSION) {
        if !place.value().is_null() {
            place.output()?.set(number);
        }
    }
    Ok(())
}

/// Prints the versions, the back end and its devices to stdout.
#[routine(fortran)]
fn magma_print_environment() -> Result<()> {
    let backend = runtime::backend()?;
    let [major, minor, micro] = MAGMA_VERSION;
    let mut text = format!(
        "% MAGMA {major}.{minor}.{micro} (magmars {}) {}-bit magma_int_t, {}-bit pointer.\n% Back end {}",
        env!("CARGO_PKG_VERSION"),
        Int::BITS,
        usize::BITS,
        backend.name().to_string_lossy(),
    );
    text.extend(backend.libraries().iter().map(|it| format!(", {} {}", it.name, it.version)));
    text += &format!(". Host threads {}.\n", threads::count());
    for index in 0..backend.device_count() {
        let device = backend.properties(index)?;
        text += &format!(
            "% device {index}: {}, {} MiB memory",
            device.name.to_string_lossy(),
            device.memory >> 20
        );
        if backend.is_gpu() {
            let (major, minor) = device.capability;
            text += &format!(", {} MHz clock, capability {major}.{minor}", device.clock_khz / 1000);
        }
        if backend.name() == c"hip" {
            text += &format!(", gcn arch {}", device.architecture);
        }
        text += "\n";
    }
    log::print(&text);
    Ok(())
}

pub(super) fn wall_seconds() -> f64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0.0, |time| time.as_secs_f64())
}

/// Wall-clock seconds since 1970.
#[routine]
fn magma_wtime() -> Result<f64> {
    Ok(wall_seconds())
}

/// Waits for a queue, then reads the wall clock.
#[routine]
fn magma_sync_wtime(queue: Arg<magma_queue_t>) -> Result<f64> {
    queue.get()?.sync().map(|()| wall_seconds())
}

/// The host threads that a program may use: ours, unless MAGMA_NUM_THREADS is set. As in MAGMA,
/// a value of that which is no positive number gives 1.
#[routine]
fn magma_get_parallel_numthreads() -> Result<Int> {
    const NAME: &str = "MAGMA_NUM_THREADS";
    if std::env::var_os(NAME).is_none() {
        return Ok(threads::count() as Int);
    }
    let asked = settings::or_warn(Variable::read(NAME).number(1..=Int::MAX as usize));
    Ok(asked.unwrap_or(1).min(settings::available_cores()) as Int)
}

/// The size of the smallest subproblems in MAGMA's divide and conquer, for workspace formulas.
#[routine]
fn magma_get_smlsize_divideconquer() -> Result<Int> {
    Ok(128)
}
